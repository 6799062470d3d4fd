// What a stranger's script cannot do.
#include "scripting.h"

SCRIPT_TEST(sandbox, there_are_no_files_processes_code_or_debugging) {
    expect_passes(try_in_tick(
        "", "for _, name in ipairs{'io', 'os', 'package', 'debug', 'coroutine', 'load', 'loadfile',"
            "'dofile', 'collectgarbage', 'warn'} do assert(_G[name] == nil, name) end\n"
            "assert(not string.dump and not ('').dump and not getmetatable(''))\n"
            "assert(not getmetatable(player))"));
    expect_error(try_script("require 'os'", "", 0),
                 "scripts/test.lua:1: no pack has scripts/os.lua");
    expect_error(try_script("require '../../etc/passwd'", "", 0), "no pack has");
    expect_error(try_script("\033LuaT", "", 0), "must be text");
}

SCRIPT_TEST(sandbox, no_loop_outlasts_the_budget_of_instructions) {
    static const char *const loops[] = {
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "xpcall(function() while true do end end, function() while true do end end)",
        "local x <close> = setmetatable({}, {__close = function() ::a:: goto a end}) ::b:: goto b",
        "string.rep('', math.maxinteger)",
        "string.find(('a'):rep(60), ('a*'):rep(30) .. 'b')",
        "('a'):rep(60):gsub(('a-'):rep(30) .. 'b', '')",
        "for _ in ('a'):rep(60):gmatch(('.*'):rep(30) .. 'b') do end",
        "table.move({}, 1, math.maxinteger - 1, 2)",
        "table.insert(setmetatable({}, {__len = function() return 1 << 30 end}), 1, 0)",
        "table.sort(setmetatable({}, {__len = function() return 1 << 30 end}))",
        "table.concat(setmetatable({}, {__index = function() return '' end}), '', 1, 1 << 40)",
        "local s = ('x'):rep(400000) while true do local _ = s .. s end",
        "local t = {} for i = 1, 9999 do t[i] = i end while true do next(t) end",
        "while true do stoa.spawn() end",
        "while true do stoa.trace(player, {900, 0, 0}) end",
    };
    for (size_t i = 0; i < sizeof loops / sizeof *loops; i++) {
        const char *error = try_in_tick(
            "", stoa_arena_print(&ring.folder.arena, "pcall(function() %s end)", loops[i]));
        cr_expect(strstr(error, "scripts/test.lua:4: it has gone past"), "%s: %s", loops[i], error);
    }
    expect_error(try_script("\nwhile true do end", "", 0),
                 "scripts/test.lua:2: it has gone past its budget of 50000000");
}

SCRIPT_TEST(sandbox, the_budget_is_for_all_of_a_file_s_calls_in_one_tick) {
    static const char *const format =
        "for i = 1, %d do stoa.system('s' .. i, function() for _ = 1, 18000000 do end end) end";
    expect_passes(try_script(stoa_arena_print(&ring.folder.arena, format, 2), "", 2));
    expect_error(try_script(stoa_arena_print(&ring.folder.arena, format, 3), "", 1),
                 "in the system s3 of scripts/test.lua:1");
}

SCRIPT_TEST(sandbox, no_pcall_hides_a_lack_of_memory) {
    expect_error(
        try_in_tick("", "pcall(function() local t = {} for i = 1, 1e9 do t[i] = {} end end)"),
        "64 MiB of memory");
    expect_error(
        try_in_tick("", "pcall(function() local s = 'x' while true do s = s .. s end end)"),
        "1 MiB on a string");
    expect_error(try_in_tick("", "pcall(function() for i = 1, 3000000 do stoa.vec() end end)"),
                 "vectors and references");
    expect_error(try_script("t = {} for i = 1, 1e9 do t[i] = {} end", "", 0),
                 "scripts/test.lua: it has gone past its budget of 64 MiB");
    expect_passes(
        try_in_tick("", "local s = ('x'):rep(100000) for i = 1, 1000 do local _ = s .. i end"));
    expect_error(try_in_tick("stoa.singleton('big', {items = stoa.list(0)})",
                             "for i = 1, 70000 do stoa.world.big.items[i] = i end"),
                 "at most 65536 items");
    expect_error(try_in_tick("", "local function f() return 1 + f() end f()"), "64 MiB of memory");
}

SCRIPT_TEST(sandbox, a_script_that_fills_the_world_is_named) {
    write_script("calm", "stoa.system('calm', function() stoa.spawn() end)");
    expect_error(
        try_script("stoa.system('fill', function() for i = 1, 200000 do stoa.spawn() end end)", "",
                   12),
        "scripts/test.lua: it has grown the world past");
}

SCRIPT_TEST(sandbox, actions_cannot_call_each_other_for_ever) {
    expect_error(try_in_tick("local again = stoa.bind{action = 'again'} stoa.action('again', "
                             "function() again() end)",
                             "again()"),
                 "more than 8 deep");
}

SCRIPT_TEST(sandbox, state_outside_components_is_an_error_that_says_what_to_do) {
    static const char *const cases[][3] = {
        {"", "count = 1", "scripts/test.lua:4: `count` is a global"},
        {"count = 0", "count = count + 1", "`count` is a global"},
        {"local count = 0", "if false then count = 1 end",
         "scripts/test.lua:4: this changes the local `count`"},
        {"local n = 0", "local function f() return function() n = 1 end end", "the local `n`"},
        {"local function counter() local n = 0 return function() n = n + 1 end end local f = "
         "counter()",
         "f()", "the local `n`"},
        {"local seen = {}", "seen[player] = true", "made as the script loaded"},
        {"local deep = {{a = {1}}}", "deep[1].a[1] = 2", "made as the script loaded"},
        {"local list = {}", "table.insert(list, 1)", "made as the script loaded"},
        {"local list = {2, 1}", "table.sort(list)", "made as the script loaded"},
        {"local t = {}", "rawset(t, 'a', 1)", "Keep a in a component"},
        {"local t = setmetatable({}, {__index = {}})", "getmetatable(t).__index.a = 1",
         "Keep a in"},
        {"local t = setmetatable({}, {__index = function(self) self.a = 1 end})", "local _ = t.b",
         "Keep a in"},
        {"local t = {[{}] = 1}", "math.a = 1", "Keep a in"},
        {"", "stoa.a = 1", "Keep a in"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *error = try_in_tick(cases[i][0], cases[i][1]);
        cr_expect(strstr(error, cases[i][2]) && strstr(error, "stoa.singleton"), "%s: %s",
                  cases[i][1], error);
    }
    expect_error(try_in_tick("local t = {}", "setmetatable(t, {})"), "cannot be changed");
    expect_error(try_in_tick("local v = stoa.vec()", "v.x = 1"), "copy it with stoa.vec");
    expect_error(try_in_tick("local f = ('ab'):gmatch('.')", "f()"), "iterator");
    expect_error(try_in_tick("local f = pairs{1}", "f()"), "iterator");
    expect_error(try_in_tick("", "stoa.component('late')"), "outside any function");
    expect_error(try_script("stoa.players()", "", 0), "no world while scripts load");
}

SCRIPT_TEST(sandbox, constant_tables_and_classes_work_as_in_lua) {
    expect_passes(try_in_tick(
        "local Base = {} Base.__index = Base function Base:twice() return 2 * self.n end\n"
        "Base.__add = function(a, b) return a.n + b.n end\n"
        "local Kind = setmetatable({}, Base) Kind.__index = Kind local one = setmetatable({n = 1}, "
        "Kind)\n"
        "local list, n = {'a', 'b', 'c', k = 1}, 0 for i = 1, 3 do n = n + i end",
        "local two = setmetatable({n = 2}, Base)\n"
        "assert(one:twice() == 2 and two:twice() == 4 and two + one == 3 and n == 6)\n"
        "assert(getmetatable(two) == Base and getmetatable(one) == Kind and not "
        "getmetatable(list))\n"
        "assert(#list == 3 and rawlen(list) == 3 and rawget(list, 2) == 'b' and next(list) == 1)\n"
        "assert(table.concat(list) == 'abc' and select('#', table.unpack(list)) == 3)\n"
        "local count = 0 for _ in pairs(list) do count = count + 1 end assert(count == 4)"));
}

SCRIPT_TEST(sandbox, files_are_read_as_editors_save_them) {
    expect_passes(try_script("stoa.component('a')\nreturn 1\n", "", 0));
    uint64_t digest = ring.game->start.actors_digest;
    write_script(".#test", "nonsense");
    write_script("stoa.d", "---@meta\nnonsense");
    expect_passes(try_script("\xef\xbb\xbfstoa.component('a')\r\nreturn 1\r\n", "", 0));
    cr_expect_eq(ring.game->start.actors_digest, digest);
    expect_passes(try_script("stoa.component('b')\nreturn 1\n", "", 0));
    cr_expect_neq(ring.game->start.actors_digest, digest);
    expect_error(try_script("#!/usr/bin/lua\r\n\r\nx = = 1", "", 0), "scripts/test.lua:3:");
    test_scratch_write(&ring.folder, "pack/scripts/WIDE.LUA", "\xff\xfex\0", 4);
    expect_error(try_script("", "", 0), "scripts/WIDE.LUA: it has zero bytes, as UTF-16 does");
}

SCRIPT_TEST(sandbox, each_file_has_its_own_globals_and_may_require_others) {
    write_script("a", "secret = 1 return {answer = 42}");
    write_script("lib/unused", "error('it ran')");
    write_script("lib/sums", "return function(a, b) return a + b end");
    expect_passes(try_in_tick("local sum = require 'lib.sums'",
                              "assert(not secret and sum(require('a').answer, 1) == 43)"));
    expect_error(try_in_tick("", "require 'lib/unused'"), "outside any function");
    expect_error(try_script("require 'test'", "", 0), "still loading");
}
