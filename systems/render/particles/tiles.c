// Puts a layer's splats in the order of painting, and lists them by tile.
#include "particles.h"

#include <stoa/vector_math.h>

#include <string.h>

enum {
    DIGITS = 256
};

// 16 bits that grow with the inverse depth: 4 of its exponent and 12 of its fraction.
static uint32_t key_of(const splat *shape) {
    float inv_depth = stoa_clamp(shape->inv_depth, 0x1p-15f, 1);
    uint32_t bits;
    memcpy(&bits, &inv_depth, sizeof bits);
    return bits >> 11 & 0xffff;
}

// A radix sort from far to near, which keeps the order of equals. Returns false if there is no
// memory.
static bool sort(particle_set *set, uint32_t *order, uint32_t count) {
    uint16_t *keys = stoa_arena_take(&set->arena, count, sizeof *keys);
    uint32_t *by_low = stoa_arena_take(&set->arena, count, sizeof *by_low);
    if (!keys || !by_low) return false;
    uint32_t first = order[0], low[DIGITS + 1] = {0}, high[DIGITS + 1] = {0};
    for (uint32_t i = 0; i < count; i++) {
        keys[i] = (uint16_t)key_of(&set->splats.items[first + i]);
        low[keys[i] % DIGITS + 1]++;
        high[keys[i] / DIGITS + 1]++;
    }
    for (uint32_t i = 1; i < DIGITS; i++) {
        low[i] += low[i - 1];
        high[i] += high[i - 1];
    }
    for (uint32_t i = 0; i < count; i++) by_low[low[keys[i] % DIGITS]++] = i;
    for (uint32_t i = 0; i < count; i++)
        order[high[keys[by_low[i]] / DIGITS]++] = first + by_low[i];
    return true;
}

static row_range rows_in_either(row_range one, row_range other) {
    return (row_range){LESSER(one.top, other.top), GREATER(one.bottom, other.bottom)};
}

bool stoa__fill_tiles(particle_set *set, particle_layer *layer, uint32_t first,
                      uint32_t tile_count) {
    const splat *splats = set->splats.items;
    uint32_t count = set->splats.count - first, any_blended = 0;
    uint32_t *order = stoa_arena_take(&set->arena, count, sizeof *order);
    tile *tiles = layer->tiles = stoa_arena_take(&set->arena, tile_count, sizeof *tiles);
    if (!order || !tiles) return false;
    for (uint32_t i = 0; i < tile_count; i++) tiles[i] = (tile){.rows = {UINT16_MAX, 0}};
    for (uint32_t i = 0; i < count; i++) {
        const splat *shape = &splats[order[i] = first + i];
        any_blended |= shape->color >> 24;
        for (tile *at = tiles + shape->x0 / TILE; at <= tiles + (shape->x1 - 1) / TILE; at++) {
            at->count++;
            at->rows = rows_in_either(at->rows, shape->rows);
        }
    }
    // What is only added comes to the same in any order.
    if (any_blended && !sort(set, order, count)) return false;
    for (uint32_t i = 0; i < tile_count; i++) {
        set->rows[i] = rows_in_either(set->rows[i], tiles[i].rows);
        tiles[i].splats = stoa_arena_take(&set->arena, tiles[i].count, sizeof(uint32_t));
        if (!tiles[i].splats) return false;
        tiles[i].count = 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        const splat *shape = &splats[order[i]];
        for (tile *at = tiles + shape->x0 / TILE; at <= tiles + (shape->x1 - 1) / TILE; at++)
            at->splats[at->count++] = order[i];
    }
    return true;
}
