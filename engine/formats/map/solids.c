#include "map/solids.h"

#include <stoa/barriers.h>
#include <stoa/vector_math.h>

#include <stdlib.h>

static bool is_solid(const stoa_thing *thing) {
    return thing->kind == STOA_THING_DECORATION && thing->sector != STOA_NONE &&
           (thing->solid.blocks_bodies || thing->solid.blocks_shots) && thing->solid.size.x > 0 &&
           thing->solid.size.y > 0;
}

static stoa_barrier barrier_of(const stoa_level *level, const stoa_thing *thing) {
    const stoa_thing_look *look = &thing->look;
    stoa_picture_edges edges =
        stoa_picture_edges_of((stoa_picture_layout){.size = thing->solid.size,
                                                    .origin = thing->solid.origin,
                                                    .alignment = look->alignment,
                                                    .scale = thing->scale,
                                                    .stretch = look->stretch,
                                                    .flip_x = look->flip_x,
                                                    .centered = look->centered});
    stoa_vec2 facing = stoa_heading(thing->yaw), at = stoa_xy(thing->position);
    stoa_vec2 right = stoa_picture_right(look->alignment, facing);
    stoa_barrier made = {
        .centre = stoa_add_scaled(at, right, (float)(edges.left + edges.right) / 2),
        .axis = right,
        .half_length = (float)fabs(edges.right - edges.left) / 2,
        .bottom = thing->position.z + (float)edges.bottom,
        .top = thing->position.z + (float)edges.top,
        .sector = thing->sector,
        .group = stoa_level_sectors(level)[thing->slab ? thing->slab - 1 : thing->sector].group,
        .blocks_bodies = thing->solid.blocks_bodies,
        .blocks_shots = thing->solid.blocks_shots};
    if (look->alignment == STOA_ALIGN_CAMERA) {
        made.centre = at;
        made.axis = (stoa_vec2){1, 0};
        made.half_length = made.half_width = thing->radius > 0 ? thing->radius : made.half_length;
    } else if (look->alignment != STOA_ALIGN_WALL) {
        made.centre = stoa_add_scaled(made.centre, facing, (float)(edges.top + edges.bottom) / 2);
        made.half_width = (float)(edges.top - edges.bottom) / 2;
        made.bottom = made.top = thing->position.z;
    }
    return made;
}

bool stoa__add_solids(stoa_map *map, stoa_error *err) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < map->thing_count; i++) count += is_solid(&map->things[i]);
    if (!count || stoa_level_barriers(map->level, NULL)) return true;
    stoa_barrier *barriers = calloc(count, sizeof *barriers), *next = barriers;
    if (!barriers) return stoa_fail_memory(err);
    for (uint32_t i = 0; i < map->thing_count; i++)
        if (is_solid(&map->things[i])) *next++ = barrier_of(map->level, &map->things[i]);
    bool added = stoa_level_add_barriers(map->level, barriers, count, err);
    free(barriers);
    return added;
}
