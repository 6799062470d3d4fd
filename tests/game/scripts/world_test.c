// Components, systems, actions and sequences, as scripts declare and use them.
#include "samples.h"
#include "scripting.h"

#include <stoa/components.h>
#include <stoa/file.h>
#include <stoa/names.h>
#include <stoa/script.h>

#include <stdlib.h>

#define RICH                                                                                       \
    "stoa.singleton('rich', {n = 1, x = 0.5, on = true, text = 'hi', at = stoa.vec(1, 2, 3),"      \
    "who = stoa.entity, mood = stoa.enum('calm', 'angry'), inner = {low = 4},"                     \
    "stops = stoa.list{at = stoa.vec(), wait = 7, tags = stoa.list('')},"                          \
    "share = stoa.field(0.0, {range = {0, 1}})})"

SCRIPT_TEST(world, every_kind_of_field_is_read_and_written) {
    expect_passes(try_in_tick(
        RICH,
        "local r = stoa.world.rich\n"
        "assert(r.n == 1 and r.x == 0.5 and r.on and r.text == 'hi' and r.at.z == 3 and not "
        "r.who)\n"
        "assert(r.mood == 'calm' and r.inner.low == 4 and #r.stops == 0)\n"
        "stoa.world.rich = {n = 2.0, who = player, mood = 'angry', at = {5, 6}, inner = {low = "
        "9}}\n"
        "assert(r.n == 2 and r.who == player and r.mood == 'angry' and r.at.y == 6 and r.x == "
        "0.5)\n"
        "r.stops = {{wait = 3}, {tags = {'a'}}, {wait = 1}} table.insert(r.stops[2].tags, 'b')\n"
        "table.sort(r.stops, function(a, b) return a.wait < b.wait end)\n"
        "r.stops[1].at.x = 8 assert(r.stops[1].at.x == 8 and r.stops[3].tags[2] == 'b')\n"
        "assert(table.remove(r.stops, 1).wait == 1 and #r.stops == 2 and r.stops[1].wait == 3)\n"
        "local copy = stoa.vec(r.at) r.at = r.at * 2 - {1, 1, 1} assert(copy.x == 5 and r.at.x == "
        "9)\n"
        "player.inventory.ammo[2] = 17 assert(player.inventory.ammo[2] == 17)\n"
        "for _, s in stoa.each('sector_state') do assert(s.ceiling == 256) end"));
    cr_expect_eq(singleton_number(ring.world, "rich", "stops[1].wait"), 7);
    cr_expect_eq(PART(ring.player, stoa_inventory)->ammo[1], 17);
}

// A key with a zero and more after it is a long string, which takes no shortcut, and is read as far
// as that zero.
SCRIPT_TEST(world, the_shortcut_to_a_number_gives_what_the_metamethods_do) {
    expect_passes(try_in_tick(
        RICH, "local r, at = stoa.world.rich, player.position.at\n"
              "local function try(whole, key, value) return pcall(function() whole[key] = value "
              "end), whole[key] end\n"
              "for _, part in ipairs{{r, 'n'}, {r, 'x'}, {r, 'share'}, {r, 'mood'}, {r.inner, "
              "'low'}, {r.at, 'y'}, {at, 'z'},\n"
              "    {stoa.vec(), 'x'}, {player.position, 'sector'}, {stoa.input(player), 'yaw'}, "
              "{player.body, 'radius'}} do\n"
              "  for _, value in ipairs{0, 1, -7, 0.1, 3.0, 1e6, 1 << 31, 1e39, 'a'} do\n"
              "    local whole, key = part[1], part[2] local old = whole[key]\n"
              "    local quick, a = try(whole, key, value) try(whole, key, old)\n"
              "    local slow, b = try(whole, key .. ('\\0'):rep(50), value) try(whole, key, old)\n"
              "    assert(quick == slow and a == b and math.type(a) == math.type(b), key .. value) "
              "end end"));
}

SCRIPT_TEST(world, a_wrong_value_or_name_is_an_error_that_names_the_line) {
    static const char *const cases[][2] = {
        {"r.n = 0.5", "n takes a whole number"},
        {"r.n = 1 << 40", "n must be from -2147483648 to 2147483647"},
        {"r.x = 0 / 0", "x must be from"},
        {"r.share = 2", "share must be from 0 to 1, not 2"},
        {"r.mood = 'sad'", "mood takes one of calm, angry, not \"sad\""},
        {"r.who = 1", "who takes an entity or nil"},
        {"r.inner = {low = 1, z = 1, high = 2}", "inner has no field `high`; it has low"},
        {"local _ = r.nn", "rich has no field `nn`"},
        {"local _ = player.helth", "there is no component called `helth`"},
        {"r.stops[2] = {}", "stops has 0 items"},
        {"r.stops = {{}} local s = r.stops[1] r.stops = {} s.wait = 1", "this was item 1 of stops"},
        {"player.position.sector = 9", "only the engine sets sector"},
        {"player.position.at.x = 1e9", "at must be from -131072"},
        {"player.sprite = {pose = 'BAR1A'}", "write stoa.preload(\"pose\", \"BAR1A\")"},
        {"stoa.destroy(player)", "a player, a sector or a trigger cannot"},
        {"stoa.input(player).fire = true", "fire cannot be changed"},
        {"stoa.spawn('dummy', {9999, 0})", "that is outside the level"},
        {"stoa.spawn('zom' .. 'bie', player)", "write \"zombie\" out in full"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_error(
            try_in_tick(RICH, stoa_arena_print(&ring.folder.arena, "local r = stoa.world.rich %s",
                                               cases[i][0])),
            stoa_arena_print(&ring.folder.arena, "scripts/test.lua:4: %s", cases[i][1]));
    expect_error(
        try_script("local function f() error('boom') end\nstoa.system('s', function()\nf() end)",
                   "", 1),
        "scripts/test.lua:1: boom; traceback: scripts/test.lua:1 in f, from scripts/test.lua:3; in "
        "the system s of scripts/test.lua:2");
    expect_error(try_script("\nstoa.component('health')", "", 0),
                 "scripts/test.lua:2: the game already has a type called health");
    expect_error(try_script("stoa.system('s', {reads = {'nope'}}, print)", "", 0),
                 "scripts/test.lua:1: there is no type called nope");
    expect_error(try_script("stoa.system('s', {fase = 'move'}, print)", "", 0),
                 "there is no option `fase`");
    expect_error(try_script("\nstoa.bind{action = 'chance', od = 1}", "", 0),
                 "scripts/test.lua:2:");
    static const char *const clashes[] = {
        "stoa.system('render', print)",      "stoa.hud('triggers', print)",
        "stoa.command('spawn', print)",      "stoa.button('jump')",
        "stoa.button('a', {keys = 'nope'})", "stoa.system('a', print) stoa.hud('a', print)"};
    for (size_t i = 0; i < sizeof clashes / sizeof *clashes; i++)
        expect_error(try_script(clashes[i], "", 0), "scripts/test.lua:1: ");
    expect_error(try_script("stoa.on_event('nope', print)", "", 0),
                 "there is no event called nope");
}

SCRIPT_TEST(world, a_system_touches_only_what_it_declares) {
    static const char *const cases[][2] = {
        {"local _ = e.armor", "add \"armor\" to the `reads` of the system s"},
        {"e.health.points = 1", "add \"health\" to the `writes`"},
        {"stoa.emit('damage')", "add \"damage\" to the `sends`"},
        {"stoa.trace(e, {1, 0})", "add \"trace\" to the `calls`"},
        {"stoa.enter(e, 'pain')", "this may touch anything"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_error(try_script(stoa_arena_print(&ring.folder.arena,
                                                 "stoa.system('s', {reads = 'health'}, function() "
                                                 "for e in stoa.each('health') do %s end end)",
                                                 cases[i][0]),
                                "", 1),
                     cases[i][1]);
    static const char *const calls[][2] = {{"spawn", "'dummy', e"},
                                           {"named", "'a'"},
                                           {"players", ""},
                                           {"actor", "e"},
                                           {"signal", "'a'"},
                                           {"say", "'a'"},
                                           {"sound", "'a', e"},
                                           {"near", "e, 99"},
                                           {"sees", "e, e"},
                                           {"trace", "e, {9, 0}"},
                                           {"find_path", "e, {99, 0}"},
                                           {"light_at", "e"},
                                           {"floor_at", "e"},
                                           {"has_room", "e"}};
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++)
        expect_passes(
            try_script(stoa_arena_print(&ring.folder.arena,
                                        "stoa.system('s', {calls = '%s'}, function() for e in "
                                        "stoa.each('player') do stoa.%s(%s) end end)",
                                        calls[i][0], calls[i][0], calls[i][1]),
                       "", 2));
}

SCRIPT_TEST(world, the_level_answers_questions) {
    expect_passes(try_script(
        "stoa.on_start(function() local player, dummy = stoa.players()[1], stoa.named('it')[1]\n"
        "local hit = stoa.trace(player, stoa.direction(0) * 2000)\n"
        "assert(hit.kind == 'body' and hit.entity == dummy and math.abs(hit.at.x - 180) < 1)\n"
        "assert(stoa.trace(player, {-2048, 0}).share == 0.5 and not stoa.trace({5000, 0}, {1, "
        "0}))\n"
        "assert(stoa.near(player, 190)[1] == dummy and #stoa.near(player, 170) == 0)\n"
        "assert(stoa.sees(player, dummy) and stoa.actor(dummy) == 'dummy' and stoa.level() == "
        "'ring')\n"
        "assert(not stoa.has_room(dummy) and stoa.has_room{0, 400} and stoa.floor_at{0, 650} == "
        "16)\n"
        "assert(stoa.light_at{-500, 0, 30} > stoa.light_at{500, 0, 30})\n"
        "local corners, length = stoa.find_path({0, -300}, {0, -700}) assert(#corners > 2 and "
        "length > 450)\n"
        "dummy.position.at = {0, 650, 40} assert(stoa.near({0, 650}, 9)[1] == dummy) "
        "stoa.sound('pistol', dummy) end)",
        "- {box: [-100, -520, 100, -480], solid: true}\n- {box: [-100, 600, 100, 700], floor: 16}\n"
        "- {at: [-500, 0], height: 60, components: {point_light: {}}}\n- {actor: dummy, name: it, "
        "at: [200, 0]}\n",
        0));
    uint32_t sector = PART(stoa_find_named(ring.world, "it"), stoa_position)->sector;
    ring_run(1);
    cr_expect(heard("pistol") &&
              PART(stoa_find_named(ring.world, "it"), stoa_position)->sector != sector);
}

SCRIPT_TEST(world, the_manual_s_first_script_burns_a_zombie_down) {
    size_t size;
    char *manual = stoa_file_read(TEST_SOURCE_DIR "/docs/scripts.md", 1 << 20, &size, NULL);
    char *script = strstr(manual, "```lua\n") + strlen("```lua\n");
    *strstr(script, "```") = '\0';
    size_t lines = 0;
    for (const char *at = script; (at = strchr(at, '\n')); at++) lines++;
    cr_expect_lt(lines, 20);
    expect_passes(try_script(script, "- {actor: zombie, at: [900, 0]}\n", 0));
    free(manual);
    stoa_entity zombie = ring_find("zombie", 0);
    ring_hurt(zombie, ring.player, 1);
    uint32_t ticks;
    RUN_UNTIL(ticks, 8 * 35, HEALTH(zombie) <= 0);
    cr_expect_gt(ticks, 5 * 35);
}

SCRIPT_TEST(world, actors_weapons_and_triggers_call_actions_and_scripts_call_the_game_s) {
    test_scratch_text(
        &ring.folder, "pack/actors/healer.yaml",
        "health: {points: 10, full: 30}\nbody: {radius: 9}\nhunter: {}\nstates:\n"
        "  rest: {ticks: 1, action: heal, points: 5, branch: {well: spit}, next: rest}\n"
        "  spit: [{ticks: 1, action: spit}, {sprite: POSS, frames: A}]\n");
    test_scratch_text(&ring.folder, "pack/weapons/pistol.yaml",
                      "slot: 2\nstates:\n  ready: {sprite: PISG, frames: A, ticks: 1, action: "
                      "ready, next: ready}\n"
                      "  fire: {frames: A, ticks: 99, action: zap, next: ready}\n");
    expect_passes(try_script(
        "stoa.action('heal', {args = {points = 1}, results = {'well'}}, function(self, args)\n"
        "  if self.health.points >= self.health.full then return 'well' end\n"
        "  self.health.points = self.health.points + args.points end)\n"
        "local drop = stoa.bind{action = 'spawn', actor = 'shells', range = 64}\n"
        "local shoot = stoa.bind{action = 'hitscan', damage = 77}\n"
        "stoa.action('spit', function(self) drop(self) end)\n"
        "stoa.action('zap', {users = 'weapons'}, function(self) shoot(self) end)",
        "- {actor: healer, at: [0, 300]}\n- {actor: dummy, at: [300, 0]}\n"
        "- {box: [-900, 0, -800, 64], trigger: {when: starting, action: signal, name: go}}\n",
        30));
    cr_expect(HEALTH(ring_find("healer", 0)) == 30 && ring_count("shells") == 1);
    ring.input.fire = true;
    ring_run(10);
    cr_expect_eq(HEALTH(ring_find("dummy", 0)), DUMMY_HEALTH - 77);
    expect_error(try_script("stoa.action('heal', {args = {pts = 1}}, print)", "", 0),
                 "healer.yaml:5: points");
}

SCRIPT_TEST(world, a_signal_starts_a_sequence_whose_steps_wait_in_turn) {
    expect_passes(try_script(
        "stoa.singleton('log', {ticks = stoa.list(0)})\n"
        "local function note(by) assert(by.player) table.insert(stoa.world.log.ticks, stoa.tick()) "
        "end\n"
        "stoa.on_start(function() stoa.signal('Go', stoa.players()[1], 7) end)\n"
        "stoa.on_signal('go', function(by, n) assert(n == 7) stoa.start('scene', by) end)\n"
        "stoa.system('later', function() if stoa.tick() == 50 then stoa.signal('more') end end)\n"
        "stoa.sequence('scene', {note, {wait = 1}, note, {wait = 'more'}, note,\n"
        "  {wait = function() return stoa.tick() == 60 end}, note,\n"
        "  {action = 'spawn', actor = 'dummy', at = 'spot'}, {action = 'floor', target = 'pit', "
        "offset = 8},\n"
        "  function() return false end, note})",
        "- {box: [200, 0, 300, 64], name: pit}\n- {name: spot, at: [0, 300]}\n", 90));
    static const double expected[] = {2, 37, 51, 60};
    for (size_t i = 0; i < 4; i++)
        cr_expect_eq(singleton_number(ring.world, "log",
                                      stoa_arena_print(&ring.folder.arena, "ticks[%zu]", i)),
                     expected[i]);
    cr_expect(ring_count("dummy") == 1 &&
              stoa_read_all(ring.world, stoa_sector_state, NULL)[1].floor == 8);
}

SCRIPT_TEST(world, buttons_and_commands_reach_scripts) {
    expect_passes(try_script(
        "stoa.singleton('n', {held = 0, said = 0}) stoa.button('leap', {keys = {'w', 'x'}})\n"
        "stoa.component('mine', {a = 3}, {players = true})\n"
        "stoa.system('s', function() for p in stoa.each('mine') do\n"
        "  if stoa.held(p, 'leap') then stoa.world.n.held = stoa.world.n.held + 1 end end end)\n"
        "stoa.command('add', function(p, a, b) stoa.world.n.said = p.mine.a + a + #b end)",
        "", 2));
    ring.input.buttons = 1u << entry_index(&ring.game->modules->input_actions, "leap");
    strcpy(ring.input.command, "ADD 10 \"two words\"");
    ring_run(1);
    cr_expect(singleton_number(ring.world, "n", "held") == 1 &&
              singleton_number(ring.world, "n", "said") == 22);

    settings chosen = settings_defaults(&ring.game->modules->settings),
             plain = settings_defaults(&ring.given.modules->settings);
    cr_expect_str_eq(
        settings_keys_text(&chosen, action_named(&chosen, "scripts.leap")->action).text, "x");
    const char *file = "bindings: {use: h, scripts.leap: [h, j]}";
    cr_assert(settings_parse(&chosen, "", file, strlen(file), NULL));
    cr_expect_str_eq(
        settings_keys_text(&chosen, action_named(&chosen, "scripts.leap")->action).text, "j");
    cr_expect(settings_parse(&plain, "", file, strlen(file), NULL), "without the pack");
}

SCRIPT_TEST(world, a_line_that_would_run_a_script_sends_a_signal) {
    sample wad = sample_udmf_wad(
        &ring.folder.arena,
        &(sample_udmf){
            .lines = {"special = 80; arg0 = 5; arg2 = 11; arg4 = 13; playercross = true;",
                      "special = 226; arg0str = \"Gate\"; playeruse = true;"}});
    write_script("test", "stoa.singleton('n', {sum = 0})\n"
                         "stoa.on_signal('script 5', function(by, a, b, c) stoa.world.n.sum = "
                         "by.player and a + b + c end)");
    ring.given.files =
        (word_list){{test_scratch_path(&ring.folder, "pack"),
                     test_scratch_write(&ring.folder, "map.wad", wad.data, wad.size)},
                    2};
    ring.start.no_monsters = true;
    stoa_error err;
    cr_assert((ring.game = stoa_session_open(&ring.given, &ring.start, &err)), "%s", err.message);
    const stoa_map_notes *lacking = &ring.game->map->unsupported;
    cr_assert_eq(lacking->count, 1);
    cr_expect_str_eq(lacking->lines[0], "script Gate (no stoa.on_signal answers it)");
    ring.world = ring.game->world;
    ring.input.forward = 1;
    uint32_t ticks;
    RUN_UNTIL(ticks, 70, singleton_number(ring.world, "n", "sum") == 24);
}

SCRIPT_TEST(world, the_annotations_have_every_function_type_and_action) {
    expect_passes(try_script(
        RICH
        " stoa.action('heal', {args = {points = 1}}, print)\n"
        "stoa.singleton('api', {names = stoa.list('')})\n"
        "stoa.on_start(function() local names = stoa.world.api.names\n"
        "for k, v in pairs(stoa) do if type(v) == 'function' then table.insert(names, k) end end\n"
        "for k in pairs(stoa.draw) do table.insert(names, 'draw.' .. k) end end)",
        "", 1));
    char *text = stoa_script_annotations(ring.world, &ring.game->actions, &ring.game->actors);
    char *manual =
        stoa_file_read(TEST_SOURCE_DIR "/docs/script-api.md", 1 << 20, &(size_t){0}, NULL);
    const stoa_type *api = stoa_world_find_type(ring.world, "api");
    stoa_value names = stoa_value_find(
        stoa_value_of(api, stoa_scope_read_all(stoa_scope_of(ring.world), api, NULL)), "names");
    cr_expect_gt(stoa_value_count(names), 40);
    for (stoa_value name = {0}; stoa_value_next(names, &name);) {
        const char *own = stoa_value_text(name);
        cr_expect(strstr(text, stoa_arena_print(&ring.folder.arena, "function stoa.%s(", own)),
                  "%s", own);
        cr_expect(strstr(manual, stoa_arena_print(&ring.folder.arena, "`%s(", own)) ||
                      !strcmp(own, "bind") ||
                      strstr(manual, stoa_arena_print(&ring.folder.arena, "`stoa.%s(", own)),
                  "%s", own);
    }
    static const char *const lines[] = {
        "---@field mood (\"calm\"|\"angry\")\n",
        "---@field stops {at: Vector, tags: string[], wait: integer}[]\n",
        "---@field health? health\n", "---| \"death\"\n",
        "---@field action \"heal\"\n---@field points? integer\n"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        cr_expect(strstr(text, lines[i]), "%s", lines[i]);
    free(text);
    free(manual);
}
