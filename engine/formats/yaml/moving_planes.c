// Finds the floors, ceilings and slabs that a YAML level moves, for what depends on that.
#include "reading.h"

#include <stoa/storeys.h>

#include <stdlib.h>

typedef struct survey {
    stoa_map *map;
    bool *moves; // By sector.
} survey;

static void note_moving(const survey *work, uint32_t sector) {
    if (sector >= work->map->source.sector_count) return;
    for (stoa_pieces all = stoa_pieces_of(work->map->level, sector); all.first < all.end;
         all.first++)
        work->moves[all.first] = true;
}

static bool is_slab(const stoa_map *map, uint32_t sector) {
    return map->source.sectors[sector].flags & STOA_SECTOR_SLAB;
}

// What a trigger without a target acts on, or STOA_NONE.
static uint32_t own_sector(const stoa_map *map, const stoa_trigger *trigger) {
    if (trigger->line == STOA_NONE) return trigger->action.other;
    if (trigger->shape && is_slab(map, trigger->shape - 1)) return trigger->shape - 1;
    const stoa_line_desc *line = &map->source.lines[trigger->line];
    return line->two_sided ? line->back.sector : STOA_NONE;
}

static int by_value(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

// `tags` has room for one for each trigger.
static void note_triggers(const survey *work, uint32_t *tags) {
    const stoa_map *map = work->map;
    size_t count = 0;
    bool spreads = false; // Stairs and donuts go on to sectors that they do not name.
    for (uint32_t i = 0; i < map->trigger_count; i++) {
        const stoa_trigger *trigger = &map->triggers[i];
        if (trigger->action.kind > STOA_DO_DONUT) continue;
        spreads |= trigger->action.kind >= STOA_DO_STAIRS;
        if (trigger->target)
            tags[count++] = trigger->target;
        else
            note_moving(work, own_sector(map, trigger));
    }
    qsort(tags, count, sizeof *tags, by_value);
    for (uint32_t i = 0; i < map->special_count; i++)
        if (bsearch(&map->specials[i].tag, tags, count, sizeof *tags, by_value))
            note_moving(work, map->specials[i].sector);
    for (uint32_t i = 0; spreads && i < map->source.sector_count; i++)
        work->moves[i] |= !is_slab(map, i);
}

static uint32_t ground_of(const stoa_thing *thing) {
    return thing->slab ? thing->slab - 1 : thing->sector;
}

static void note_platforms(const survey *work) {
    for (uint32_t i = 0; i < work->map->thing_count; i++)
        if (stoa_yaml_find(work->map->things[i].components, "platform"))
            note_moving(work, ground_of(&work->map->things[i]));
}

// Actors and game code may move whatever has a name or a tag.
static void note_names_and_tags(const survey *work) {
    const stoa_map *map = work->map;
    for (uint32_t i = 0; i < map->shape_count; i++)
        note_moving(work, map->shapes[i].slab ? map->shapes[i].slab - 1 : map->shapes[i].sector);
    for (uint32_t i = 0; i < map->special_count; i++)
        if (map->specials[i].tag) note_moving(work, map->specials[i].sector);
}

enum {
    ABOVE = 1 << 0,
    BELOW = 1 << 1,
    BETWEEN = 1 << 2,
};

// Where a slab is at the corners of a sector. One that is flush with the floor can still be stood
// on.
static uint32_t sides_in(const stoa_level *level, uint32_t sector, uint32_t control,
                         bool is_water) {
    stoa_space space = stoa_level_at_rest(level);
    const stoa_sector *own = &stoa_level_sectors(level)[sector];
    uint32_t sides = 0;
    for (uint32_t i = own->first_wall; i < own->first_wall + own->wall_count; i++) {
        stoa_vec2 at = stoa_level_walls(level)[i].start;
        double top = stoa_floor_at(space, control, at.x, at.y);
        double floor = stoa_floor_at(space, sector, at.x, at.y);
        if (top < floor || (is_water && top == floor))
            sides |= BELOW;
        else if (stoa_ceiling_at(space, control, at.x, at.y) >=
                 stoa_ceiling_at(space, sector, at.x, at.y))
            sides |= ABOVE;
        else
            sides |= BETWEEN;
    }
    return sides;
}

static void warn_if_hidden(const survey *work, const stoa_polygon *slab, uint32_t control) {
    bool is_water = slab->slab_flags & STOA_SLAB_WATER;
    uint32_t count, sides = 0;
    const uint32_t *covered = stoa_level_slab_sectors(work->map->level, control, &count);
    for (uint32_t i = 0; i < count && !(sides & BETWEEN); i++)
        sides |= work->moves[covered[i]]
                     ? BETWEEN
                     : sides_in(work->map->level, covered[i], control, is_water);
    if (sides == ABOVE || sides == BELOW)
        stoa_map_warn(work->map, "%s: the %s is wholly %s, and nothing moves it", slab->name,
                      is_water ? "water" : "slab",
                      sides == ABOVE ? "above the ceiling" : "under the floor");
}

// A solid one stays with its barrier, a decal with its surface, and one that moves goes its own
// way.
static bool may_ride(const stoa_thing *thing) {
    return thing->kind == STOA_THING_DECORATION && !thing->look.is_decal &&
           thing->look.alignment != STOA_ALIGN_CEILING && !thing->solid.blocks_bodies &&
           !thing->solid.blocks_shots && !stoa_yaml_find(thing->components, "body") &&
           !stoa_yaml_find(thing->components, "velocity") &&
           !stoa_yaml_find(thing->components, "parent");
}

bool stoa__follow_moving_planes(level_reader *reader, const stoa_plan *plan) {
    stoa_map *map = reader->map;
    const survey work = {
        map, stoa_arena_zeroed(&reader->scratch, map->source.sector_count, sizeof(bool))};
    uint32_t *tags = stoa_arena_take(&reader->scratch, map->trigger_count, sizeof *tags);
    if (!work.moves || !tags) return stoa_fail_memory(reader->err);
    note_triggers(&work, tags);
    note_platforms(&work);
    const stoa_polygon *polygons = reader->polygons.items;
    for (uint32_t i = 0; i < reader->polygons.count; i++) {
        uint32_t control = plan->sectors[i];
        if (polygons[i].is_slab && !polygons[i].group && control != STOA_NONE &&
            !work.moves[control])
            warn_if_hidden(&work, &polygons[i], control);
    }
    note_names_and_tags(&work);
    for (stoa_thing *thing = map->things; thing < map->things + map->thing_count; thing++)
        if (may_ride(thing) && work.moves[ground_of(thing)]) thing->flags |= STOA_THING_RIDES_FLOOR;
    return true;
}
