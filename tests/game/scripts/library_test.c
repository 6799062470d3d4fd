// Lua's own library, where scripts have another in its place.
#include "sampling.h"
#include "scripting.h"

#include <lauxlib.h>
#include <lualib.h>

#include <math.h>

double stoa__script_pow(double base, double exponent);

SCRIPT_TEST(library, keys_and_sorts_have_one_order) {
    expect_passes(try_in_tick(
        "",
        "local t, seen = {b = 1, a = 1, [2] = 1, [1.5] = 1, [true] = 1, [player] = 1, B = 1}, {}\n"
        "for key in pairs(t) do seen[#seen + 1] = key == player and 'player' or tostring(key) t.b "
        "= nil end\n"
        "assert(table.concat(seen, ' ') == 'true 1.5 2 B a player')\n"
        "assert(next(t) == true and next(t, 2) == 'B' and next(t, player) == nil and next{} == "
        "nil)\n"
        "local list = {} for i = 1, 300 do list[i] = {key = math.random(9), i = i} end\n"
        "table.sort(list, function(a, b) return a.key < b.key end)\n"
        "for i = 2, 300 do local a, b = list[i - 1], list[i]\n"
        "  assert(a.key < b.key or (a.key == b.key and a.i < b.i)) end\n"
        "assert(tostring({}) == 'table' and ('%s %s'):format(print, 0 / 0) == 'function nan')\n"
        "assert(tostring(-(0 / 0)) == 'nan' and ('%%p'):format() == '%p')"));
    expect_error(try_in_tick("", "for _ in pairs{[{}] = 1} do end"), "has no order");

    expect_error(try_in_tick("", "string.format('%10p', {})"), "cannot print addresses");
    expect_error(try_in_tick("", "setmetatable({}, {__gc = print})"), "cannot have __gc");
    expect_error(try_in_tick("", "local mt = {} setmetatable({}, mt) mt.__mode = 'v'"),
                 "cannot have __mode");
    expect_error(try_in_tick("", "math.randomseed(1)"), "leave this call out");
    expect_error(try_script("math.random()", "", 0), "needs a tick");
}

SCRIPT_TEST(library, tables_are_handled_as_the_manual_says) {
    expect_passes(try_in_tick(
        "",
        "local t = {1, 2, 3} table.insert(t, 4) table.insert(t, 1, 0)\n"
        "assert(table.remove(t, 2) == 1 and table.remove(t) == 4 and table.concat(t, ',') == "
        "'0,2,3')\n"
        "assert(table.remove{} == nil and not pcall(table.insert, t, 9, 1) and not "
        "pcall(table.concat, {{}}))\n"
        "assert(table.concat(table.move({1, 2, 3}, 1, 3, 2)) == '1123')\n"
        "assert(table.concat(table.move({1, 2, 3}, 2, 3, 1)) == '233')\n"
        "assert(table.pack(nil, nil).n == 2 and table.pack(5, 6)[2] == 6 and table.unpack(t, 2, 2) "
        "== 2)\n"
        "assert(select(2, pcall(error, 'x')) == 'x' and select(3, pcall(math.modf, 1.5)) == 0.5)\n"
        "assert(select(2, xpcall(error, function(e) return e .. '!' end, 'x')) == 'x!')\n"
        "assert(select(2, xpcall(math.max, error, 1, 7)) == 7)"));
}

SCRIPT_TEST(library, patterns_match_as_the_manual_says) {
    static const char *const cases[][2] = {
        {"('hello'):find('l')", "3 3"},
        {"('hello'):find('l+', -2)", "4 4"},
        {"('a.b'):find('.', 1, true)", "2 2"},
        {"('abc'):find('', 10)", "nil"},
        {"('abc'):find('', 4)", "4 3"},
        {"('abc'):find('(b)()')", "2 2 b 3"},
        {"(' a b '):match('^%s*(.-)%s*$')", "a b"},
        {"('k=10'):match('(%a+)=(%d+)')", "k 10"},
        {"('ba'):match('^a')", "nil"},
        {"('f(a(b)c)d'):match('%b()')", "(a(b)c)"},
        {"('|a|b|'):match('%b||')", "|a|"},
        {"('THE (quick) fox'):gsub('%f[%a]%a+', '%0!')", "THE! (quick!) fox! 3"},
        {"('say \"hi\" now'):match('([\"\\'])(.-)%1')", "\" hi"},
        {"('a]-^b'):gsub('[]^-]', '')", "ab 3"},
        {"('a1_B'):gsub('[^%l0-9]', '.')", "a1.. 2"},
        {"('a b'):gsub('%S', '%%%1')", "%a %b 2"},
        {"('abc'):gsub('%w*', '-')", "- 1"},
        {"('abc'):gsub('', '-')", "-a-b-c- 4"},
        {"('aaa'):gsub('^a', 'b')", "baa 1"},
        {"('abc'):gsub('.', {a = 1, b = false}, 2)", "1bc 2"},
        {"('a b'):gsub('(%a)', string.upper)", "A B 2"},
        {"('colour color'):gsub('colou?r', 'x')", "x x 2"},
        {"('a$b'):match('a$b')", "a$b"},
        {"('a\\0b'):find('%c')", "2 2"},
        {"pcall(string.find, 'a', '[a')",
         "false scripts/test.lua:4: malformed pattern: a ] is missing"},
        {"pcall(string.find, 'a', '(a')",
         "false scripts/test.lua:4: malformed pattern: a ( is not closed"},
        {"pcall(string.find, 'a', 'a%')",
         "false scripts/test.lua:4: malformed pattern: it ends with %"},
        {"(function() local s = '' for a, b in ('a=1,,b='):gmatch('(%w*)=?(%w*)') do s = s .. a .. "
         "':' .. b .. ';' end return s end)()",
         "a:1;:;b:;"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_passes(
            try_in_tick("local function all(...) local t = table.pack(...) for i = 1, t.n do t[i] "
                        "= tostring(t[i]) end return table.concat(t, ' ') end",
                        stoa_arena_print(&ring.folder.arena,
                                         "local got = all(%s) assert(got == [==[%s]==], got)",
                                         cases[i][0], cases[i][1])));
}

// It makes its patterns by a generator of its own, and sums up all that they give.
static const char pattern_trials[] =
    "local seed, sum = %u, 0\n"
    "local function pick(list) seed = (seed * 1103515245 + 12345) %% 2147483648 return list[seed "
    "// 65536 %% #list + 1] end\n"
    "local function join(list, count) local s = '' for _ = 1, count do s = s .. pick(list) end "
    "return s end\n"
    "local function note(ok, ...) local s = 'error' if ok then s = '' for _, v in ipairs{...} do s "
    "= s .. v .. ',' end end\n"
    "  for i = 1, #s do sum = (sum * 31 + s:byte(i)) %% 1000000007 end end\n"
    "local parts = {'a', 'b', '.', '%%a', '%%D', '[ab]', '[^a-c]', '[]%%]]', '*', '+', '-', '?', "
    "'(', ')', '()', '(a*)', '(.-)',\n"
    "  '^', '$', '%%1', '%%bab', '%%f[a]', '%%', '[', '1', '%%s'}\n"
    "for _ = 1, 3000 do\n"
    "  local text, pattern = join({'a', 'a', 'b', '1', ' ', ']', '^', '-'}, pick{0, 2, 5, 9}), "
    "join(parts, pick{1, 2, 3, 4, 6})\n"
    "  note(pcall(string.match, text, pattern, pick{1, 2, -3, 7}))\n"
    "  note(pcall(string.find, text, '()' .. pattern))\n"
    "  note(pcall(string.gsub, text, pattern, pick{'<%%0>', '%%1', ''}))\n"
    "  note(pcall(function() local s = '' for a in text:gmatch(pattern) do s = s .. a .. ';' end "
    "return s end))\n"
    "end\n";

SCRIPT_TEST(library, seeded_patterns_give_what_lua_s_own_matcher_gives) {
    for (unsigned seed = 1; seed <= (test_full() ? 100 : 3); seed++) {
        const char *trials = stoa_arena_print(&ring.folder.arena, pattern_trials, seed);
        lua_State *lua = luaL_newstate();
        luaL_requiref(lua, "_G", luaopen_base, true);
        luaL_requiref(lua, "string", luaopen_string, true);
        cr_assert(
            !luaL_dostring(lua, stoa_arena_print(&ring.folder.arena, "%s return sum", trials)),
            "%s", lua_tostring(lua, -1));
        expect_passes(try_in_tick("", stoa_arena_print(&ring.folder.arena, "%s assert(sum == %lld)",
                                                       trials, lua_tointeger(lua, -1))));
        lua_close(lua);
    }
}

SCRIPT_TEST(library, the_maths_is_close_to_the_c_library_s_and_exact_where_it_can_be) {
    test_random random = {21};
    char code[40000] = "local function close(a, b) assert(math.abs(a - b) <= 2e-13 * math.max(1, "
                       "math.abs(b)), a .. ' ' .. b) end\n";
    for (int i = 0; i < 60; i++) {
        double x = test_between(&random, -20, 20), y = test_between(&random, 0.01, 30),
               unit = x / 20;
        stoa_print((stoa_printer){.text = code, .size = sizeof code},
                   "do local x, y = %a, %a close(math.sin(x), %a) close(math.cos(x), %a) "
                   "close(math.exp(x), %a) close(math.log(y), %a) "
                   "close(y ^ x, %a) close(math.atan(x, y), %a) close(math.asin(x / 20), %a) "
                   "close(math.acos(x / 20), %a) end\n",
                   x, y, sin(x), cos(x), exp(x), log(y), pow(y, x), atan2(x, y), asin(unit),
                   acos(unit));
    }
    expect_passes(try_in_tick("", code));
    expect_passes(try_in_tick(
        "", "assert(2 ^ 10 == 1024 and 10 ^ -2 == 0.01 and 9 ^ 0.5 == 3 and (-2) ^ 3 == -8 and 0 ^ "
            "0 == 1)\n"
            "assert(math.log(1000, 10) == 3 and math.log(0) == -math.huge and math.exp(0) == 1)\n"
            "assert(2 ^ 2000 == math.huge and 0 ^ 1.5 == 0 and (-8) ^ 0.3 ~= (-8) ^ 0.3)"));
    // Lua folds a power of constants as it compiles, and that must not be the C library's either.
    double base = 1.1;
    while (pow(base, 7.3) == stoa__script_pow(base, 7.3)) base += 0.1;
    expect_passes(try_in_tick(
        "",
        stoa_arena_print(&ring.folder.arena,
                         "local x = tonumber('%a') assert(%a ^ 7.3 == %a and x ^ 7.3 == %a)", base,
                         base, stoa__script_pow(base, 7.3), stoa__script_pow(base, 7.3))));
}
