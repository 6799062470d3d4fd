// Sorts Doom's things into starts, lights and actors.
#include "doom/forces.h"
#include "doom/polyobjects.h"
#include "doom/specials.h"
#include "yaml/yaml_level.h"

#include <stoa/yaml.h>

#include <math.h>

enum {
    FIRST_RAISED_LANDING = 9043,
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

// Editors show an intensity, which is half the distance that the light reaches.
static float radius_of(float intensity) {
    return 2 * fminf(fmaxf(intensity, 0), STOA_LEVEL_MAX_COORDINATE);
}

// A light goes between the intensities of its last two arguments, and its angle says how.
static stoa_pulse pulse_of(const doom_thing *from) {
    enum {
        STEADY,
        PULSING,
        FLICKERING,
        BY_SECTOR
    };
    float tics = fmaxf(from->angle, 1), radius = radius_of(from->args[3]);
    stoa_pulse pulse = {.period = TICS(tics), .growth = radius_of(from->args[4]) - radius};
    switch (from->type % 10) {
    case STEADY: return (stoa_pulse){0};
    case PULSING: pulse.wave = STOA_WAVE_SINE; break;
    case FLICKERING:
        pulse.wave = STOA_WAVE_FLICKER;
        pulse.period = TICS(1);
        pulse.share = fminf(fmaxf(from->angle / 360, 0), 1);
        break;
    case BY_SECTOR: // The argument is in eighths of the sector's light.
        pulse.wave = STOA_WAVE_SECTOR;
        pulse.growth =
            radius_of(from->args[3] > 0 ? 255 * fminf(from->args[3] / 8, 1) : 255) - radius;
        break;
    default: pulse.wave = STOA_WAVE_RANDOM;
    }
    return pulse;
}

static void make_light(stoa_map *map, const doom_thing *from, stoa_thing *thing) {
    if (from->type >= FIRST_SPOT_LIGHT) stoa_map_unsupported(map, "the cones of spot lights");
    thing->kind = STOA_THING_LIGHT;
    thing->number = 0;
    thing->color = (stoa_rgb){from->args[0] / 255, from->args[1] / 255, from->args[2] / 255};
    thing->radius = radius_of(from->args[3]);
    thing->pulse = pulse_of(from);
}

static stoa_thing make_thing(stoa_map *map, const doom_thing *from) {
    stoa_thing thing = {.number = (uint32_t)from->type,
                        .position = {from->x, from->y, 0},
                        .height = from->height,
                        .yaw = from->angle,
                        .sector = from->sector,
                        .skills = from->skills,
                        .flags = from->flags,
                        .tag = (uint32_t)from->id,
                        .label = from->label};
    const char *name = from->picture ? from->picture : from->actor; // From an export.
    if (is_within(from->type, 1, 4) || is_within(from->type, FIFTH_PLAYER_START, 4)) {
        thing.kind = STOA_THING_PLAYER_START;
        if (from->type >= FIFTH_PLAYER_START) thing.number -= FIFTH_PLAYER_START - 5;
        // A hub's other ways in are not spare starts, on which a game would stand dolls.
        thing.entrance = (uint32_t)fminf(fmaxf(from->args[0], 0), INT16_MAX);
        if (thing.entrance) thing.flags &= ~(uint32_t)STOA_THING_ALL_MODES;
    } else if (from->type == DEATHMATCH_START) {
        thing.kind = STOA_THING_DEATHMATCH_START;
    } else if (from->type == TELEPORT_LANDING || is_within(from->type, FIRST_RAISED_LANDING, 2)) {
        thing.kind = STOA_THING_LANDING;
        thing.number = 0;
    } else if (is_light(from->type)) {
        make_light(map, from, &thing);
    } else if (name && from->type == MAP_SPOT) {
        thing.kind = from->picture ? STOA_THING_DECORATION : STOA_THING_ACTOR;
        thing.name = name;
    }
    if (name && !thing.name)
        stoa_map_warn(map, "the thing at (%g, %g) has been given type %d, so it is no longer %s",
                      from->x, from->y, from->type, name);
    if (from->type == MAP_SPOT || stoa__is_slope_thing(from->type) || stoa__is_pusher(from->type) ||
        stoa__is_sector_action(from->type)) {
        thing.number = 0;
        if (!thing.name && !from->components) thing.kind = STOA_THING_MARKER;
    }
    for (int i = thing.entrance ? 1 : 0; i < DOOM_ARGS && !from->special; i++)
        if (from->args[i] != 0 &&
            (thing.kind == STOA_THING_ACTOR || thing.kind == STOA_THING_PLAYER_START))
            stoa_map_note(map, &map->skipped, "the arguments of thing type %d", from->type);
    stoa__doom_thing_look(map, from, &thing);
    return thing;
}

static bool read_components(stoa_map *map, const char *text, stoa_thing *thing, stoa_error *err) {
    stoa_yaml *document = stoa_yaml_parse("user_components", text, strlen(text), err);
    if (!document) return false;
    thing->components = stoa__keep_yaml(&map->arena, stoa_yaml_root(document));
    stoa_yaml_destroy(document);
    return thing->components || stoa_fail_memory(err);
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
        doom_thing spot = {
            .x = from->x, .y = from->y, .type = MAP_SPOT, .id = from->id, .sector = STOA_NONE};
        if (stoa__is_polyobject_thing(doom, from->type)) from = &spot;
        map->things[map->thing_count++] = make_thing(map, from);
        if (from->components && !read_components(map, from->components, &map->things[i], doom->err))
            return stoa_fail_in(doom->err, "thing %u", i);
        if (!counts_as_kill(from->type) || from->flags & STOA_THING_FRIENDLY ||
            !(from->flags & STOA_THING_SINGLE))
            continue;
        for (int skill = 0; skill < 5; skill++)
            map->counts.kills[skill] += from->skills >> skill & 1;
    }
    return true;
}
