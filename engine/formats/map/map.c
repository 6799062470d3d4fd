// What every map goes through, whatever it was read from.
#include "map/solids.h"

#include <stoa/private/map_copy.h>
#include <stoa/private/travel.h>
#include <stoa/storeys.h>
#include <stoa/vector_math.h>

#include <math.h>
#include <stdlib.h>

// Map units: the room that a player needs.
#define PLAYER_HEIGHT 56
#define PLAYER_RADIUS 16

stoa_map *stoa_map_create(const char *name, const char *format, stoa_error *err) {
    stoa_map *map = calloc(1, sizeof *map);
    if (map) {
        map->name = stoa_arena_print(&map->arena, "%s", name);
        map->format = stoa_arena_print(&map->arena, "%s", format);
        map->sun_direction = (stoa_vec3){0, 0, -1};
        if (map->name && map->format) return map;
    }
    stoa_map_destroy(map);
    stoa_fail_memory(err);
    return NULL;
}

void stoa_map_release(stoa_map *map) {
    stoa_level_destroy(map->level);
    stoa_arena_release(&map->arena);
    *map = (stoa_map){0};
}

void stoa_map_destroy(stoa_map *map) {
    if (map) stoa_map_release(map);
    free(map);
}

stoa_map stoa_map_shallow_copy(const stoa_map *original) {
    stoa_map copy = *original;
    copy.arena = (stoa_arena){0};
    // With no room in a list, the next note moves it to the copy's arena.
    copy.warnings.capacity = copy.unsupported.capacity = copy.skipped.capacity = 0;
    return copy;
}

static stoa_plane_id floor_of(const stoa_level *level, const stoa_thing *thing) {
    const stoa_sector *sector = &stoa_level_sectors(level)[thing->sector];
    uint32_t count;
    const stoa_slab *slabs = stoa_level_slabs(level, &count);
    for (uint32_t i = sector->first_slab; i < sector->first_slab + sector->slab_count; i++)
        if (slabs[i].control + 1 == thing->slab) return stoa_slab_top(&slabs[i]);
    return (stoa_plane_id){.sector = thing->sector};
}

// The control sector, from 1, of the floor of a roaming shape that is over the sector's own; or 0.
static uint32_t deck_under(const stoa_level *level, const stoa_thing *thing) {
    const stoa_sector *sector = &stoa_level_sectors(level)[thing->sector];
    stoa_space space = stoa_level_at_rest(level);
    stoa_vec3 at = thing->position;
    for (uint32_t i = sector->first_slab; i < sector->first_slab + sector->slab_count; i++) {
        const stoa_slab *slab = &stoa_level_slabs(level, NULL)[i];
        if (slab->flags & STOA_SLAB_DECK && stoa_slab_covers(space, slab, at.x, at.y) &&
            stoa_floor_at(space, slab->control, at.x, at.y) >=
                stoa_floor_at(space, thing->sector, at.x, at.y))
            return slab->control + 1;
    }
    return 0;
}

// A picture on a wall may lie a little inside it, by rounding.
static bool is_in_its_sector(const stoa_level *level, const stoa_thing *thing) {
    if (thing->sector >= stoa_level_sector_count(level)) return false;
    stoa_space space = stoa_level_at_rest(level);
    stoa_vec2 at = stoa_xy(thing->position);
    if (stoa_sector_contains(space, thing->sector, at)) return true;
    if (thing->look.alignment != STOA_ALIGN_WALL) return false;
    stoa_vec2 ahead = stoa_heading(thing->yaw);
    return stoa_sector_contains(space, thing->sector, stoa_add_scaled(at, ahead, 0.5f)) ||
           stoa_sector_contains(space, thing->sector, stoa_add_scaled(at, ahead, -0.5f));
}

static void place(const stoa_level *level, stoa_thing *thing) {
    stoa_vec2 at = {thing->position.x, thing->position.y};
    if (!is_in_its_sector(level, thing)) thing->sector = stoa_level_sector_at(level, at);
    thing->position.z = thing->height;
    if (thing->sector == STOA_NONE) return;
    stoa_space space = stoa_level_at_rest(level);
    if (!thing->slab) thing->slab = deck_under(level, thing);
    thing->position.z += (float)stoa_plane_at(space, floor_of(level, thing), at.x, at.y);
    bool is_for_player = thing->kind == STOA_THING_PLAYER_START ||
                         thing->kind == STOA_THING_DEATHMATCH_START ||
                         thing->kind == STOA_THING_LANDING;
    if (stoa_level_sectors(level)[thing->sector].slab_count &&
        (is_for_player || thing->kind == STOA_THING_ACTOR))
        thing->position.z = stoa_clear_of_slabs(space, (stoa_place){thing->position, thing->sector},
                                                is_for_player ? PLAYER_HEIGHT : 0);
}

// Higher is better; 0 will not do.
static int rank_as_start(const stoa_thing *thing) {
    if (thing->sector == STOA_NONE) return 0;
    if (thing->kind == STOA_THING_PLAYER_START)
        return (thing->number == 1 ? 4 : 2) + !thing->entrance;
    return thing->kind == STOA_THING_DEATHMATCH_START;
}

// Tries a step inwards from the middle of each wall, and prefers long walls with headroom.
static bool find_open_place(const stoa_level *level, stoa_thing *start) {
    stoa_space space = stoa_level_at_rest(level);
    const stoa_wall *walls = stoa_level_walls(level);
    double best = 0;
    for (uint32_t i = 0; i < stoa_level_wall_count(level); i++) {
        const stoa_wall *wall = &walls[i];
        double dx = (double)wall->end.x - wall->start.x, dy = (double)wall->end.y - wall->start.y;
        double length = sqrt(dx * dx + dy * dy);
        for (int step = 2 * PLAYER_RADIUS; step > 0 && length > best; step /= 4) {
            stoa_vec2 at = {(float)(wall->start.x + dx / 2 + dy / length * step),
                            (float)(wall->start.y + dy / 2 - dx / length * step)};
            double headroom = stoa_ceiling_at(space, wall->sector, at.x, at.y) -
                              stoa_floor_at(space, wall->sector, at.x, at.y);
            bool roomy = step > PLAYER_RADIUS && headroom >= PLAYER_HEIGHT;
            double score = roomy ? length : length / STOA_LEVEL_MAX_COORDINATE;
            if (score <= best || !stoa_sector_contains(stoa_level_at_rest(level), wall->sector, at))
                continue;
            best = score;
            *start = (stoa_thing){.kind = STOA_THING_DEATHMATCH_START,
                                  .position = {at.x, at.y, 0},
                                  .yaw = (float)stoa_atan2(-dx, dy),
                                  .sector = wall->sector};
        }
    }
    place(level, start);
    return best > 0;
}

static bool choose_start(stoa_map *map, stoa_error *err) {
    int best = 0;
    for (uint32_t i = 0; i < map->thing_count; i++) {
        int rank = rank_as_start(&map->things[i]);
        if (rank == 0 || rank < best) continue;
        best = rank;
        map->start = map->things[i];
    }
    if (best == 0 && !find_open_place(map->level, &map->start))
        return stoa_fail(err, STOA_ERR_BAD_DATA, "no sector encloses any room to stand in");
    stoa_thing *start = &map->start;
    if (start->kind != STOA_THING_PLAYER_START || start->number != 1)
        stoa_map_warn(map, "there is no start for player 1 inside the level: starting at (%g, %g)",
                      start->position.x, start->position.y);
    start->kind = STOA_THING_PLAYER_START;
    start->number = 1;
    return true;
}

bool stoa_map_finish(stoa_map *map, stoa_error *err) {
    if (!map->level && stoa_map_bound_travel(map, err))
        map->level = stoa_level_create(&map->source, err);
    if (!map->level) return false;
    for (uint32_t i = 0; i < map->thing_count; i++) place(map->level, &map->things[i]);
    return stoa__add_solids(map, err) && choose_start(map, err);
}
