#include <stoa/private/box_set.h>
#include <stoa/vector_math.h>

#include <string.h>

#define BAND_WIDTH 128.0f // Map units.

enum {
    MASK_BITS = 64
};

typedef struct bands {
    uint32_t first, count;
} bands;

static uint32_t band_of(float coordinate) {
    const float most = STOA_LEVEL_MAX_COORDINATE;
    return (uint32_t)(int32_t)((stoa_clamp(coordinate, -most, most) + most) / BAND_WIDTH);
}

// At least one.
static bands bands_between(float low, float high) {
    uint32_t first = band_of(low), last = band_of(high);
    uint32_t count = last < first ? 1 : last - first + 1;
    return (bands){first, count < STOA__BOX_BANDS ? count : STOA__BOX_BANDS};
}

static void mark(uint64_t *masks, bands span, uint32_t box) {
    for (uint32_t i = 0; i < span.count; i++)
        masks[(span.first + i) % STOA__BOX_BANDS] |= UINT64_C(1) << box % MASK_BITS;
}

static uint64_t marked(const uint64_t *masks, bands span) {
    uint64_t mask = 0;
    for (uint32_t i = 0; i < span.count; i++) mask |= masks[(span.first + i) % STOA__BOX_BANDS];
    return mask;
}

static stoa_box joined(stoa_box a, stoa_box b) {
    return (stoa_box){{stoa_min(a.low.x, b.low.x), stoa_min(a.low.y, b.low.y)},
                      {stoa_max(a.high.x, b.high.x), stoa_max(a.high.y, b.high.y)}};
}

void stoa__box_set_add(stoa__box_set *set, stoa_box box) {
    if (!set->count) {
        set->bounds = box;
        memset(set->columns, 0, sizeof set->columns);
        memset(set->rows, 0, sizeof set->rows);
    }
    if (set->count == STOA__MAX_BOXES) box = joined(box, set->boxes[--set->count]);
    set->bounds = joined(set->bounds, box);
    mark(set->columns, bands_between(box.low.x, box.high.x), set->count);
    mark(set->rows, bands_between(box.low.y, box.high.y), set->count);
    set->boxes[set->count++] = box;
}

bool stoa__box_set_search(const stoa__box_set *set, stoa_vec3 at, float radius) {
    uint64_t mask = marked(set->columns, bands_between(at.x - radius, at.x + radius)) &
                    marked(set->rows, bands_between(at.y - radius, at.y + radius));
    for (; mask; mask &= mask - 1)
        for (uint32_t i = (uint32_t)__builtin_ctzll(mask); i < set->count; i += MASK_BITS)
            if (stoa__box_is_near(&set->boxes[i], at, radius)) return true;
    return false;
}
