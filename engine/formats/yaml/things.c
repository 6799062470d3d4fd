// Finds the sector and the storey that each thing of a YAML level stands in.
#include "reading.h"

#include <stoa/storeys.h>

uint32_t stoa__sector_of_shape(const level_reader *reader, const stoa_plan *plan, uint32_t polygon,
                               stoa_vec2 at) {
    stoa_space space = stoa_level_at_rest(reader->map->level);
    uint32_t own = plan->sectors[polygon], count;
    if (own == STOA_NONE) return STOA_NONE;
    const uint32_t *covered = stoa_level_slab_sectors(space.level, own, &count);
    for (uint32_t i = 0; i < count; i++)
        if (stoa_sector_contains(space, covered[i], at)) return covered[i];
    for (stoa_pieces all = stoa_pieces_of(space.level, own); all.first < all.end; all.first++)
        if (stoa_sector_contains(space, all.first, at)) return all.first;
    return STOA_NONE;
}

// The polygon, from 1, of the slab that it stands on. `in` takes it off any that it inherits.
static bool find_slab(level_reader *reader, const pending_thing *pending, uint32_t *slab) {
    *slab = pending->in ? 0 : pending->slab;
    if (!pending->on) return true;
    if (pending->in)
        return stoa_yaml_fail(pending->on, reader->err, "a thing has this or `in`, but not both");
    if (!stoa__find_shape(reader, pending->on, slab)) return false;
    return ((const stoa_polygon *)reader->polygons.items)[(*slab)++].is_slab ||
           stoa_yaml_fail(pending->on, reader->err, "this shape is no slab: write `in`");
}

// Among sectors that overlap, a thing stands in the one that `in` names, or else in the one nearest
// to the floor height that it inherits.
static bool place_thing(level_reader *reader, const stoa_plan *plan, const pending_thing *pending,
                        stoa_thing *thing) {
    stoa_space space = stoa_level_at_rest(reader->map->level);
    stoa_vec2 at = {thing->position.x, thing->position.y};
    uint32_t slab, shape = 0;
    if (!find_slab(reader, pending, &slab) ||
        (pending->in && !stoa__find_shape(reader, pending->in, &shape)))
        return false;
    const stoa_polygon *named = (const stoa_polygon *)reader->polygons.items + shape;
    if (pending->in && named->is_slab && !(named->slab_flags & STOA_SLAB_PASSABLE))
        return stoa_yaml_fail(pending->in, reader->err, "this shape is a slab: write `on`");
    thing->sector = slab || pending->in
                        ? stoa__sector_of_shape(reader, plan, slab ? slab - 1 : shape, at)
                        : stoa_space_sector_at(space, thing->position);
    if (thing->sector == STOA_NONE || !stoa_sector_contains(space, thing->sector, at))
        return stoa_yaml_fail(pending->item, reader->err, "(%g, %g) is outside %s", at.x, at.y,
                              slab          ? "the slab that it is on"
                              : pending->in ? "the shape that `in` names"
                                            : "the level");
    if (slab) thing->slab = plan->sectors[slab - 1] + 1;
    if (stoa_level_sectors(space.level)[thing->sector].slab_count)
        thing->flags |= STOA_THING_IN_STOREY;
    return true;
}

bool stoa__place_things(level_reader *reader, const stoa_plan *plan) {
    stoa_map *map = reader->map;
    const pending_thing *pending = reader->things.items;
    map->things = stoa_arena_take(&map->arena, reader->things.count, sizeof *map->things);
    if (!map->things) return stoa_fail_memory(reader->err);
    for (uint32_t i = 0; i < reader->things.count; i++) {
        map->things[i] = pending[i].thing;
        if (!place_thing(reader, plan, &pending[i], &map->things[i])) return false;
        map->thing_count++;
    }
    return true;
}
