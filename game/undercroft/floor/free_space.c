#include "floor/free_space.h"

#include <stoa/space.h>

#include <math.h>

enum {
    PLAYER_STEP = 24,
    PLAYER_HEIGHT = 56,
    LEVEL_ENOUGH = 8,
    PROP_RADIUS = 32, // Allowed for each thing that a room has placed itself.
    MAX_CLAIMS = 2048,
};

// How far the floor rises through a wall, or INFINITY if a body of this height cannot pass.
static double rise_through(stoa_space space, const stoa_wall *wall, stoa_vec2 at, double height) {
    if (wall->behind == STOA_NONE || wall->flags & (STOA_WALL_BLOCKS | STOA_WALL_BLOCKS_PLAYERS))
        return INFINITY;
    double here = stoa_floor_at(space, wall->sector, at.x, at.y);
    double there = stoa_floor_at(space, wall->behind, at.x, at.y);
    return stoa_ceiling_at(space, wall->behind, at.x, at.y) - fmax(here, there) < height
               ? INFINITY
               : there - here;
}

static void spread(free_space *floor, uint32_t *queue, uint32_t first) {
    const stoa_level *level = floor->map->level;
    if (first == STOA_NONE || floor->usable[first]) return;
    uint32_t count = 1;
    floor->usable[queue[0] = first] = true;
    for (uint32_t next = 0; next < count; next++) {
        const stoa_sector *sector = &stoa_level_sectors(level)[queue[next]];
        const stoa_wall *walls = stoa_level_walls(level) + sector->first_wall;
        for (const stoa_wall *wall = walls; wall < walls + sector->wall_count; wall++) {
            if (wall->behind == STOA_NONE || floor->usable[wall->behind]) continue;
            stoa_vec2 middle = {(wall->start.x + wall->end.x) / 2,
                                (wall->start.y + wall->end.y) / 2};
            if (wall->link != STOA_NONE ||
                rise_through(stoa_level_at_rest(level), wall, middle, PLAYER_HEIGHT) <= PLAYER_STEP)
                floor->usable[queue[count++] = wall->behind] = true;
        }
    }
}

// Nothing is put where it hurts, moves, is secret or ends the floor.
static void rule_out_specials(free_space *floor) {
    const stoa_map *map = floor->map;
    for (const stoa_sector_special *special = map->specials;
         special < map->specials + map->special_count; special++)
        if (special->damage || special->tag || special->secret)
            floor->usable[special->sector] = false;
    for (uint32_t i = 0; i < map->trigger_count; i++) {
        const stoa_trigger *trigger = &map->triggers[i];
        if (trigger->action.kind != STOA_DO_EXIT || trigger->line == STOA_NONE) continue;
        const stoa_line_desc *line = &map->source.lines[trigger->line];
        if (line->two_sided) floor->usable[line->back.sector] = false;
    }
}

bool free_space_find(generator *gen, const floor_layout *layout, const stoa_map *map,
                     free_space *out) {
    uint32_t sectors = stoa_level_sector_count(map->level),
             capacity = map->thing_count + MAX_CLAIMS;
    uint32_t *queue = stoa_arena_take(&gen->arena, sectors, sizeof *queue);
    *out = (free_space){map, stoa_arena_zeroed(&gen->arena, sectors, sizeof(bool)),
                        stoa_arena_take(&gen->arena, capacity, sizeof(footprint)), 0, capacity};
    if (!queue || !out->usable || !out->taken) return generator_fail_memory(gen);
    for (const floor_room *room = layout->rooms; room < layout->rooms + layout->room_count; room++)
        for (int32_t side = 0; side < SIDE_COUNT; side++) {
            if (room->links[side] == NO_ROOM) continue;
            placement door = door_of(room, side);
            stoa_vec2 inside = {(float)(door.x - side_steps[side][0]),
                                (float)(door.y - side_steps[side][1])};
            uint32_t sector = stoa_level_sector_at(map->level, inside);
            if (sector == STOA_NONE ||
                fabs(stoa_floor_at(stoa_level_at_rest(map->level), sector, inside.x, inside.y) -
                     door.z) > PLAYER_STEP)
                return generator_fail(
                    gen, stoa_yaml_find(room->kind->root, "size"),
                    "the room's floor must reach each door, at the door's height");
            spread(out, queue, sector);
        }
    rule_out_specials(out);
    for (const stoa_thing *thing = map->things; thing < map->things + map->thing_count; thing++)
        if (thing->name || thing->kind == STOA_THING_PLAYER_START)
            out->taken[out->taken_count++] =
                (footprint){{thing->position.x, thing->position.y},
                            thing->tag == FLOOR_TAG_BOSS ? 4 * PROP_RADIUS : PROP_RADIUS,
                            0};
    return true;
}

static stoa_vec2 nearest_on(const stoa_wall *wall, stoa_vec2 at) {
    float x = wall->end.x - wall->start.x, y = wall->end.y - wall->start.y;
    float share = ((at.x - wall->start.x) * x + (at.y - wall->start.y) * y) / (x * x + y * y);
    share = share < 0 ? 0 : share > 1 ? 1 : share;
    return (stoa_vec2){wall->start.x + share * x, wall->start.y + share * y};
}

static bool is_within(stoa_vec2 a, stoa_vec2 b, float distance) {
    return fabsf(a.x - b.x) < distance && fabsf(a.y - b.y) < distance;
}

static bool is_clear_of_walls(const free_space *floor, footprint wanted) {
    const stoa_level *level = floor->map->level;
    const stoa_wall *walls = stoa_level_walls(level), *end = walls + stoa_level_wall_count(level);
    for (const stoa_wall *wall = walls; wall < end; wall++) {
        stoa_vec2 near = nearest_on(wall, wanted.at);
        if (is_within(near, wanted.at, wanted.radius) &&
            (wall->link != STOA_NONE || !floor->usable[wall->sector] ||
             rise_through(stoa_level_at_rest(level), wall, near, wanted.height) > LEVEL_ENOUGH))
            return false;
    }
    return true;
}

bool free_space_claim(free_space *floor, footprint wanted) {
    stoa_space space = stoa_level_at_rest(floor->map->level);
    stoa_vec2 at = wanted.at;
    uint32_t sector = stoa_level_sector_at(space.level, at);
    if (floor->taken_count == floor->taken_capacity || sector == STOA_NONE ||
        !floor->usable[sector] ||
        stoa_ceiling_at(space, sector, at.x, at.y) - stoa_floor_at(space, sector, at.x, at.y) <
            wanted.height)
        return false;
    for (uint32_t i = 0; i < floor->taken_count; i++)
        if (is_within(floor->taken[i].at, at, floor->taken[i].radius + wanted.radius)) return false;
    if (!is_clear_of_walls(floor, wanted)) return false;
    floor->taken[floor->taken_count++] = wanted;
    return true;
}

bool free_space_is_near_a_portal(const free_space *floor, stoa_vec2 at, float distance) {
    const stoa_level *level = floor->map->level;
    const stoa_wall *walls = stoa_level_walls(level), *end = walls + stoa_level_wall_count(level);
    for (const stoa_wall *wall = walls; wall < end; wall++)
        if (wall->link != STOA_NONE && wall->behind != STOA_NONE &&
            is_within(nearest_on(wall, at), at, distance))
            return true;
    return false;
}
