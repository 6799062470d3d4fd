// Whether a body is where it may be, by looking at every wall of a level that has no layers.
#pragma once

#include <stoa/components/body.h>
#include <stoa/components/position.h>
#include <stoa/storeys.h>
#include <stoa/vector_math.h>

// Map units by which it may reach into anything.
#define TEST_BODY_SLACK 0.6f

// A slab that roams counts if it is at `spot`.
static inline bool test_fits_heights(stoa_space space, uint32_t sector, stoa_vec3 at,
                                     stoa_vec2 spot, float height) {
    float feet = at.z + TEST_BODY_SLACK, head = at.z + height - TEST_BODY_SLACK;
    const stoa_sector *own = &stoa_level_sectors(space.level)[sector];
    for (uint32_t i = 0; i < own->slab_count; i++) {
        const stoa_slab *slab = &stoa_level_slabs(space.level, NULL)[own->first_slab + i];
        if (!(slab->flags & STOA_SLAB_PASSABLE) && stoa_slab_covers(space, slab, spot.x, spot.y) &&
            stoa_plane_at(space, stoa_slab_top(slab), at.x, at.y) > feet &&
            stoa_plane_at(space, stoa_slab_bottom(slab), at.x, at.y) < head)
            return false;
    }
    return stoa_floor_at(space, sector, at.x, at.y) <= feet &&
           stoa_ceiling_at(space, sector, at.x, at.y) >= head;
}

// Near a wall's closest point, and off its ends, so that it lies within a sharp corner.
static inline stoa_vec2 test_just_behind(stoa_wall wall, stoa_vec2 at) {
    stoa_vec2 along = stoa_with_length(stoa_delta(wall.start, wall.end), 1);
    stoa_vec2 edge = stoa_closest_point(stoa_add_scaled(wall.start, along, 0.25f),
                                        stoa_add_scaled(wall.end, along, -0.25f), at);
    return stoa_add_scaled(edge, (stoa_vec2){-along.y, along.x}, 0.01f);
}

// What is wrong, or NULL.
static inline const char *test_misplaced(stoa_space space, const stoa_body *body,
                                         stoa_position position) {
    stoa_vec2 at = stoa_xy(position.at);
    if (position.sector >= stoa_level_sector_count(space.level)) return "outside the level";
    if (!stoa_sector_contains(space, position.sector, at)) return "not in its sector";
    if (!test_fits_heights(space, position.sector, position.at, at, body->height))
        return "in a floor, a ceiling or a slab";
    for (uint32_t i = 0; i < stoa_level_wall_count(space.level); i++) {
        if (stoa_level_walls(space.level)[i].flags & STOA_WALL_COPY) continue;
        stoa_wall wall = stoa_space_wall(space, i);
        if (stoa_segment_distance(wall.start, wall.end, at) >= body->radius - TEST_BODY_SLACK)
            continue;
        if (wall.behind == STOA_NONE) return "in a wall";
        // The outline of a slab that roams may be in any sector.
        stoa_vec2 spot = test_just_behind(wall, at);
        if (wall.behind == wall.sector) wall.behind = position.sector;
        if (!test_fits_heights(space, wall.behind, position.at, spot, body->height))
            return "in a ledge, a beam or the side of a slab";
    }
    return NULL;
}

static inline bool test_bodies_overlap(const stoa_body *a, stoa_vec3 here, const stoa_body *b,
                                       stoa_vec3 there) {
    return a->solid && b->solid && here.z + a->height > there.z + TEST_BODY_SLACK &&
           there.z + b->height > here.z + TEST_BODY_SLACK &&
           stoa_distance(stoa_xy(here), stoa_xy(there)) < a->radius + b->radius - TEST_BODY_SLACK;
}
