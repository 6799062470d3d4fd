#include "medium.h"

#include <math.h>

// The heights between which a body is under water, from its feet.
typedef struct wet_span {
    double low, high;
} wet_span;

// `feet` may be beyond the sector's planes. Where waters overlap, they count once.
static void add_waters(stoa_space space, stoa_place feet, float height, wet_span *wet) {
    const stoa_sector *sector = &stoa_level_sectors(space.level)[feet.sector];
    stoa_vec3 at = feet.position;
    for (uint32_t i = sector->first_slab; i < sector->first_slab + sector->slab_count; i++) {
        const stoa_slab *slab = &stoa_level_slabs(space.level, NULL)[i];
        if (!(slab->flags & STOA_SLAB_WATER) || !stoa_slab_covers(space, slab, at.x, at.y))
            continue;
        double low = fmax(stoa_plane_at(space, stoa_slab_bottom(slab), at.x, at.y) - at.z, 0);
        double high = fmin(stoa_plane_at(space, stoa_slab_top(slab), at.x, at.y) - at.z, height);
        if (low < high) *wet = (wet_span){fmin(wet->low, low), fmax(wet->high, high)};
    }
}

float stoa__immersion(stoa_space space, stoa_place place, float height) {
    wet_span wet = {INFINITY, -INFINITY};
    add_waters(space, place, height, &wet);
    for (int end = 0; end < 2; end++) {
        stoa_place beyond = place;
        beyond.position.z += (float)end * height;
        beyond = stoa_through_planes(space, beyond);
        beyond.position.z -= (float)end * height;
        if (beyond.sector != place.sector) add_waters(space, beyond, height, &wet);
    }
    return wet.low < wet.high ? (float)((wet.high - wet.low) / height) : 0;
}
