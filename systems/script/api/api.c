#include "api/api.h"

#include <stoa/components.h>
#include <stoa/names.h>
#include <stoa/perception.h>

#define READS_PLACES STOA_TYPES(stoa_position, stoa_sector_state)

const char *const stoa__api_groups[] = {"spawn",     "named",    "players",  "actor",    "signal",
                                        "say",       "sound",    "near",     "sees",     "trace",
                                        "find_path", "light_at", "floor_at", "has_room", NULL};

const api_access stoa__api_access[CALLS_COUNT] = {
    [CALLS_SPAWN] = {.reads = {READS_PLACES}, .writes = {STOA_TYPES(stoa_totals)}},
    [CALLS_NAMED] = {.reads = {STOA_TYPES(stoa_thing_name)}},
    [CALLS_PLAYERS] = {.reads = {STOA_TYPES(stoa_player)}},
    [CALLS_ACTOR] = {.reads = {STOA_TYPES(stoa_actor_kind, stoa_actor_state)}},
    [CALLS_SIGNAL] = {.sends = {STOA_TYPES(stoa_level_signal)}},
    [CALLS_SAY] = {.sends = {STOA_TYPES(stoa_message)}},
    [CALLS_SOUND] = {.reads = {READS_PLACES}, .sends = {STOA_TYPES(stoa_sound)}},
    [CALLS_NEAR] = {.reads = {READS_PLACES, STOA_TYPES(stoa_body)}},
    [CALLS_SEES] = {.reads = {STOA_READS_BODIES}},
    [CALLS_TRACE] = {.reads = {READS_PLACES, STOA_TYPES(stoa_body)}},
    [CALLS_FIND_PATH] = {.reads = {STOA_READS_PATHS}},
    [CALLS_LIGHT_AT] = {.reads = {STOA_READS_LIGHT}},
    [CALLS_FLOOR_AT] = {.reads = {READS_PLACES}},
    [CALLS_HAS_ROOM] = {.reads = {READS_PLACES, STOA_TYPES(stoa_body)}},
};

stoa_tick *stoa__use(lua_State *lua, api_group group) {
    interpreter *self = interpreter_of(lua);
    const api_access *needs = &stoa__api_access[group];
    stoa_tick *tick = stoa__tick_of(lua, needs->writes[0] || needs->sends[0]);
    for (const stoa_type *const *type = needs->reads; self->call.frame && *type; type++)
        stoa__check_readable(lua, *type);
    if (self->access && !(self->calls >> group & 1))
        stoa__raise(lua, "add \"%s\" to the `calls` of the system %s", stoa__api_groups[group],
                    self->access->name);
    stoa__settle_positions(self);
    return tick;
}

void stoa__open_api(lua_State *lua) {
    uint32_t tick_rate = interpreter_of(lua)->scripts->tick_rate;
    lua_pushinteger(lua, tick_rate);
    lua_setfield(lua, -2, "tick_rate");
    lua_pushnumber(lua, 1.0 / tick_rate);
    lua_setfield(lua, -2, "dt");
    stoa__open_world_api(lua);
    stoa__open_actor_api(lua);
    stoa__open_level_api(lua);
    stoa__open_draw_api(lua);
}
