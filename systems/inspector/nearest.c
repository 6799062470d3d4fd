#include "nearest.h"

#include <math.h>
#include <stdlib.h>

// Ties go by id, so that the choice does not flicker.
static int nearer_first(const void *one, const void *other) {
    const struct stoa__neighbour *a = one, *b = other;
    if (a->distance_squared != b->distance_squared)
        return a->distance_squared < b->distance_squared ? -1 : 1;
    return (a->entity.bits > b->entity.bits) - (a->entity.bits < b->entity.bits);
}

void stoa__nearest_trim(stoa__nearest *nearest) {
    qsort(nearest->items, nearest->count, sizeof *nearest->items, nearer_first);
    if (nearest->count <= STOA__MOST_NEAREST) return;
    nearest->count = STOA__MOST_NEAREST;
    nearest->cutoff = nearest->items[STOA__MOST_NEAREST - 1].distance_squared;
}

void stoa__nearest_offer(stoa__nearest *nearest, stoa_entity entity, stoa_vec3 at) {
    float x = at.x - nearest->eye.x, y = at.y - nearest->eye.y;
    float squared = stoa_same_entity(entity, nearest->favourite) ? -1 : x * x + y * y;
    if (isnan(squared) || (nearest->cutoff > 0 && squared > nearest->cutoff)) return;
    nearest->items[nearest->count++] = (struct stoa__neighbour){entity, squared};
    if (nearest->count == 2 * STOA__MOST_NEAREST) stoa__nearest_trim(nearest);
}
