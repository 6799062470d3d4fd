#include <stoa/barriers.h>
#include <stoa/groups.h>
#include <stoa/standing.h>
#include <stoa/vector_math.h>

#include <stddef.h>

#define ROUNDING 0.125f // Map units.

stoa_storey stoa_standing_room(stoa_space space, stoa_place place) {
    place.position.z += ROUNDING;
    return stoa_storey_at(space, place, STOA_SLAB_PASSABLE);
}

// Goes to the storey on top of the slab that is this one's ceiling.
static stoa_storey storey_over(stoa_space space, stoa_place place, stoa_storey under) {
    stoa_vec3 *at = &place.position;
    const stoa_slab *slab = &stoa_level_slabs(space.level, NULL)[under.ceiling.slab];
    double thickness = stoa_plane_at(space, stoa_slab_top(slab), at->x, at->y) -
                       stoa_plane_at(space, stoa_slab_bottom(slab), at->x, at->y);
    at->z = (float)(under.ceiling.height + fmax(thickness, 0));
    return stoa_standing_room(space, place);
}

stoa_storey stoa_room_for(stoa_space space, stoa_place place, float height) {
    stoa_storey storey = stoa_standing_room(space, place);
    for (int i = 0; i < STOA_MAX_STOREYS && storey.ceiling.slab != STOA_NONE; i++) {
        if (storey.ceiling.height > place.position.z &&
            storey.ceiling.height - storey.floor.height >= height)
            break;
        storey = storey_over(space, place, storey);
    }
    return storey;
}

// The top of the highest solid sprite under a place.
static float deck_under(const stoa_level *level, stoa_place place) {
    const stoa_barrier *all = stoa_level_barriers(level, NULL);
    uint32_t count = 0;
    const uint32_t *near = all ? stoa_sector_barriers(level, place.sector, &count) : NULL;
    float highest = -INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        const stoa_barrier *deck = &all[near[i]];
        if (deck->blocks_bodies && deck->top <= place.position.z + ROUNDING &&
            stoa_barrier_distance(deck, place.position.x, place.position.y) == 0)
            highest = stoa_max(highest, deck->top);
    }
    return highest;
}

stoa_place stoa_on_floor(stoa_space space, stoa_place place, float height) {
    float floor = stoa_max((float)stoa_room_for(space, place, height).floor.height,
                           deck_under(space.level, place));
    place.position.z = floor + height / 2; // A body is in the sector that holds its middle.
    stoa_place middle = stoa_through_planes(space, place);
    middle.position.z = floor + (middle.position.z - place.position.z);
    return middle;
}

stoa_place stoa_since_rest(stoa_space space, stoa_place place) {
    stoa_space rest = stoa_level_at_rest(space.level);
    stoa_plane_id floor = stoa_standing_room(rest, place).floor.plane;
    stoa_vec3 was = place.position, *now = &place.position;
    place = stoa_carried_place(space, place, &(float){0});
    now->z += (float)(stoa_plane_at(space, floor, now->x, now->y) -
                      stoa_plane_at(rest, floor, was.x, was.y));
    return place;
}

uint32_t stoa_list_storeys(stoa_space space, uint32_t sector, stoa_vec2 at,
                           stoa_storey found[STOA_MAX_STOREYS]) {
    stoa_place place = {stoa_with_z(at, (float)stoa_floor_at(space, sector, at.x, at.y)), sector};
    uint32_t count = 0;
    found[count++] = stoa_standing_room(space, place);
    for (const stoa_slab *slabs = stoa_level_slabs(space.level, NULL); count < STOA_MAX_STOREYS;
         count++) {
        uint32_t lid = found[count - 1].ceiling.slab;
        if (lid == STOA_NONE || slabs[lid].sector != sector) break;
        found[count] = storey_over(space, place, found[count - 1]);
    }
    return count;
}
