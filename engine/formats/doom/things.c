// Sorts Doom's things into starts, lights and actors.
#include "doom/doom_map.h"

#include <math.h>

enum {
    DEATHMATCH_START = 11,
    FIFTH_PLAYER_START = 4001,
    FIRST_POLYOBJECT_THING = 9300,
    // Point lights, then additive ones from 9810, subtractive from 9820, attenuated from 9830, and
    // the same four kinds of spot light. The last digit picks steady, pulsing, flickering and so
    // on.
    FIRST_LIGHT = 9800,
    FIRST_SUBTRACTIVE_LIGHT = 9820,
    FIRST_SPOT_LIGHT = 9840,
    LAST_LIGHT = 9874,
    LIGHT_STYLES = 5,
};

static bool is_within(int32_t type, int32_t first, int32_t count) {
    return type >= first && type < first + count;
}

// Lost souls (3006) are left out, as in Doom.
static bool counts_as_kill(int32_t type) {
    return type == 7 || type == 9 || type == 16 || type == 58 || is_within(type, 64, 6) ||
           type == 71 || type == 72 || type == 84 || is_within(type, 3001, 5);
}

static bool is_light(int32_t type) {
    return type >= FIRST_LIGHT && type <= LAST_LIGHT && type % 10 < LIGHT_STYLES &&
           !is_within(type, FIRST_SUBTRACTIVE_LIGHT, 10) &&
           !is_within(type, FIRST_SUBTRACTIVE_LIGHT + FIRST_SPOT_LIGHT - FIRST_LIGHT, 10);
}

static void make_light(stoa_map *map, const doom_thing *from, stoa_thing *thing) {
    if (from->type % 10) stoa_map_unsupported(map, "pulsing and flickering of lights");
    if (from->type >= FIRST_SPOT_LIGHT) stoa_map_unsupported(map, "the cones of spot lights");
    thing->kind = STOA_THING_LIGHT;
    thing->number = 0;
    thing->color = (stoa_rgb){(float)from->args[0] / 255, (float)from->args[1] / 255,
                              (float)from->args[2] / 255};
    // Editors show an intensity, which is half the distance that the light reaches.
    thing->radius = 2 * fminf(fmaxf((float)from->args[3], 0), STOA_LEVEL_MAX_COORDINATE);
}

static stoa_thing make_thing(stoa_map *map, const doom_thing *from) {
    stoa_thing thing = {.number = (uint32_t)from->type,
                        .position = {from->x, from->y, 0},
                        .height = from->height,
                        .yaw = from->angle,
                        .sector = STOA_NONE,
                        .skills = from->skills,
                        .flags = from->flags,
                        .tag = (uint32_t)from->id,
                        .scale = fmaxf(from->scale, 0)};
    if (is_within(from->type, 1, 4) || is_within(from->type, FIFTH_PLAYER_START, 4)) {
        thing.kind = STOA_THING_PLAYER_START;
        if (from->type >= FIFTH_PLAYER_START) thing.number -= FIFTH_PLAYER_START - 5;
    } else if (from->type == DEATHMATCH_START) {
        thing.kind = STOA_THING_DEATHMATCH_START;
    } else if (is_light(from->type)) {
        make_light(map, from, &thing);
    } else if (is_within(from->type, FIRST_POLYOBJECT_THING, 4)) {
        stoa_map_unsupported(map, "polyobjects");
    }
    if (from->special) stoa_map_unsupported(map, "specials on things");
    return thing;
}

bool stoa__doom_make_things(doom_map *doom) {
    stoa_map *map = doom->map;
    map->things = stoa_arena_take(&map->arena, doom->things.count, sizeof *map->things);
    if (!map->things) return stoa_fail_memory(doom->err);
    for (uint32_t i = 0; i < doom->things.count; i++) {
        const doom_thing *from = &doom->things.items[i];
        if (fmaxf(fmaxf(fabsf(from->x), fabsf(from->y)), fabsf(from->height)) >
            STOA_LEVEL_MAX_COORDINATE)
            return stoa_fail(doom->err, STOA_ERR_LIMIT,
                             "thing %u is not within %d units of the origin", i,
                             STOA_LEVEL_MAX_COORDINATE);
        map->things[map->thing_count++] = make_thing(map, from);
        if (!counts_as_kill(from->type) || !(from->flags & STOA_THING_SINGLE)) continue;
        for (int skill = 0; skill < 5; skill++)
            map->counts.kills[skill] += from->skills >> skill & 1;
    }
    return true;
}
