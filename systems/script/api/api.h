// The functions of the table `stoa` that scripts call as they run. api.lua describes them.
#pragma once

#include "values/values.h"

// What a group of them touches. NULL ends each list.
typedef struct api_access {
    const stoa_type *reads[12], *writes[2], *sends[2];
} api_access;
extern const api_access stoa__api_access[CALLS_COUNT];

// api.c

// Adds them all to the table on top of the stack.
void stoa__open_api(lua_State *lua);
// Raises an error unless the call may use the group. Returns its tick.
stoa_tick *stoa__use(lua_State *lua, api_group group);

// Each adds its own to that table.
void stoa__open_world_api(lua_State *lua);
void stoa__open_actor_api(lua_State *lua);
void stoa__open_level_api(lua_State *lua);
void stoa__open_draw_api(lua_State *lua);

int stoa__bind(lua_State *lua); // actors.c

// level.c. An entity's position, or a point. Its sector is STOA_NONE outside the level.
stoa_place stoa__check_place(lua_State *lua, int index);

// A number that is within the range of coordinates, or `usual` for nil.
float stoa__check_length(lua_State *lua, int index, float usual);
