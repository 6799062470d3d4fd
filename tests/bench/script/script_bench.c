// A Lua system that moves many entities, against the same loop over plain tables in an interpreter
// with no budgets. The rest of the tick is timed without the system, and taken off.
#include "require.h"
#include "scratch.h"
#include "session.h"
#include "whole_game.h"

#include <stoa/clock.h>

#include <lauxlib.h>

#include <math.h>
#include <stdio.h>

enum {
    ROUNDS = 15,
    TICKS = 10, // In a round.
};

typedef struct mover_case {
    const char *name;
    const char *place;             // The component that is moved.
    const char *body, *plain_body; // NULL if the second is the same.
} mover_case;

#define BY_AXIS                                                                                    \
    "local at, way = p.at, v.way at.x = at.x + way.x * dt at.y = at.y + way.y * dt at.z = at.z + " \
    "way.z * dt"
#define BY_PATH                                                                                    \
    "p.at.x = p.at.x + v.way.x * dt p.at.y = p.at.y + v.way.y * dt p.at.z = p.at.z + v.way.z * dt"

static const mover_case cases[] = {
    {"own fields x and y", "spot", "p.x = p.x + v.x * dt p.y = p.y + v.y * dt", NULL},
    {"position, by vector", "position", "p.at = p.at + v.way * dt", BY_PATH},
    {"position, by axis", "position", BY_AXIS, NULL},
    {"position, by whole paths", "position", BY_PATH, NULL},
};

static stoa_session *open_movers(test_scratch *folder, options *given, const mover_case *one,
                                 uint32_t count, bool moves) {
    test_scratch_text(folder, "pack/levels/room.yaml",
                      "items: [{box: [-8000, -8000, 8000, 8000]}, {start: 1}]");
    test_scratch_text(
        folder, "pack/scripts/move.lua",
        stoa_arena_print(
            &folder->arena,
            "stoa.component('spot', {x = 0.0, y = 0.0}) stoa.component('drift', {x = 1.0, y = 2.0, "
            "way = stoa.vec(1, 2, 0)})\n"
            "stoa.system('make', function() for i = 1, stoa.tick() < 10 and %u or 0 do\n"
            "  stoa.spawn(nil, {i %% 999, i // 999}, {components = {spot = {}, drift = {}}}) end "
            "end)\n"
            "stoa.system('move', {reads = 'drift', writes = '%s'}, function() local dt = stoa.dt\n"
            "  if %s then for _, p, v in stoa.each('%s', 'drift') do %s end end end)",
            count / 10, one->place, moves ? "true" : "false", one->place, one->body));
    *given = (options){.modules = &whole_game,
                       .command = COMMAND_PROFILE,
                       .files = {{test_scratch_path(folder, "pack")}, 1}};
    stoa_error err;
    stoa_session *game = stoa_session_open(given, &(stoa_scenario){.skill = 3, .tour = true}, &err);
    if (!game) fprintf(stderr, "%s\n", err.message);
    TEST_REQUIRE(game);
    return game;
}

static double milliseconds_since(uint64_t start) {
    return (double)(stoa_clock_now() - start) / STOA_MILLISECOND / TICKS;
}

static double time_ticks(const stoa_session *game) {
    uint64_t start = stoa_clock_now();
    for (int i = 0; i < TICKS; i++) TEST_REQUIRE(stoa_world_step(game->world, NULL));
    return milliseconds_since(start);
}

static double time_plain(lua_State *lua) {
    uint64_t start = stoa_clock_now();
    for (int i = 0; i < TICKS; i++) {
        lua_pushvalue(lua, -1);
        lua_call(lua, 0, 0);
    }
    return milliseconds_since(start);
}

static void compare(const mover_case *one, uint32_t count) {
    test_scratch folder = test_scratch_create();
    options for_moving, for_still;
    stoa_session *moving = open_movers(&folder, &for_moving, one, count, true);
    stoa_session *still = open_movers(&folder, &for_still, one, count, false);
    lua_State *lua = luaL_newstate();
    TEST_REQUIRE(!luaL_dostring(
        lua, stoa_arena_print(&folder.arena,
                              "local ps, vs = {}, {} for i = 1, %u do ps[i] = {x = 0.0, y = 0.0, "
                              "at = {x = 0.0, y = 0.0, z = 0.0}}\n"
                              "vs[i] = {x = 1.0, y = 2.0, way = {x = 1.0, y = 2.0, z = 0.0}} end\n"
                              "return function() local dt = 1 / 35 for i = 1, #ps do local p, v = "
                              "ps[i], vs[i] %s end end",
                              count, one->plain_body ? one->plain_body : one->body)));
    time_ticks(moving);
    time_ticks(still);
    double with = INFINITY, without = INFINITY, plain = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        with = fmin(with, time_ticks(moving));
        without = fmin(without, time_ticks(still));
        plain = fmin(plain, time_plain(lua));
    }
    printf("%-26s %7u entities: %7.3f ms a tick, plain tables %6.3f, %.1f times\n", one->name,
           count, with - without, plain, (with - without) / plain);
    lua_close(lua);
    stoa_session_close(moving);
    stoa_session_close(still);
    test_scratch_destroy(&folder);
}

int main(void) {
    for (uint32_t count = 1000; count <= 100000; count *= 10)
        for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) compare(&cases[i], count);
}
