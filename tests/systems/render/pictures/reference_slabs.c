// Where the reference's rays meet slabs: each by itself, with no notion of storeys.
#include "reference.h"

#include <stoa/storeys.h>

static double over(const stoa_ray *ray, stoa_plane_id plane, double z, double rise, double t) {
    return z + ray->rise + t * rise -
           stoa_plane_at(ray->space, plane, ray->x + t * ray->dx, ray->y + t * ray->dy);
}

bool reference_has_slab(const stoa_ray *ray, double entry, const stoa_slab *slab) {
    double middle = (entry + ray->t) / 2;
    return stoa_slab_covers(ray->space, slab, ray->x + middle * ray->dx, ray->y + middle * ray->dy);
}

uint32_t reference_slab_faces(const stoa_ray *ray, double entry, double z, double rise,
                              slab_face *faces) {
    const stoa_sector *sector = &stoa_level_sectors(ray->space.level)[ray->sector];
    uint32_t count = 0, slab_count;
    const stoa_slab *slabs = stoa_level_slabs(ray->space.level, &slab_count);
    for (uint32_t i = sector->first_slab; i < sector->first_slab + sector->slab_count; i++) {
        const stoa_slab *slab = &slabs[i];
        if (!reference_has_slab(ray, entry, slab)) continue;
        if (over(ray, stoa_slab_top(slab), z, rise, entry) < 0 &&
            over(ray, stoa_slab_bottom(slab), z, rise, entry) > 0)
            faces[count++] = (slab_face){.t = entry, .slab = slab, .is_side = true, .enters = true};
        for (int is_top = 0; is_top < 2; is_top++) {
            stoa_plane_id plane = is_top ? stoa_slab_top(slab) : stoa_slab_bottom(slab);
            double before = over(ray, plane, z, rise, entry),
                   after = over(ray, plane, z, rise, ray->t);
            if ((before > 0) == (after > 0)) continue;
            faces[count++] = (slab_face){.t = entry + (ray->t - entry) * before / (before - after),
                                         .slab = slab,
                                         .is_top = is_top,
                                         .enters = (before > 0) == is_top};
        }
    }
    return count;
}
