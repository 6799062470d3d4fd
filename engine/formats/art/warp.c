#include "art/warp.h"

#include <stoa/trig.h>

#include <math.h>
#include <stdio.h>

// One axis of a texture.
typedef struct axis {
    uint32_t texels;
    float size; // Map units.
} axis;

// For each texel along one axis, the texels by which its line slides along the other. A whole
// number of waves fits, so that the texture still tiles.
static uint32_t *slides(axis along, axis across, bool ripples, double degrees, stoa_arena *arena) {
    double length = ripples ? 32 : 64, height = ripples ? 2 : 4; // Map units.
    double waves = fmax(round(along.size / length), 1);
    uint32_t *all = stoa_arena_take(arena, along.texels, sizeof *all);
    for (uint32_t i = 0; all && i < along.texels; i++) {
        double slide = height * stoa_sin(degrees + 360 * waves * i / along.texels);
        long texels = lround(slide * across.texels / across.size) % (long)across.texels;
        all[i] = (uint32_t)(texels + (long)across.texels);
    }
    return all;
}

static bool distort(const stoa_texture *plain, bool ripples, uint32_t frame, stoa_arena *arena,
                    picture *out, stoa_error *err) {
    axis u = {plain->width, plain->size.x}, v = {plain->height, plain->size.y};
    double degrees = 360.0 * frame / WARP_FRAMES;
    const uint32_t *by_row = slides(v, u, ripples, degrees, arena);
    const uint32_t *by_column = slides(u, v, ripples, degrees + 90, arena);
    if (!by_row || !by_column) return stoa_fail_memory(err);
    if (!stoa__picture_blank(u.texels, v.texels, arena, out, err)) return false;
    out->size = plain->size;
    for (size_t y = 0; y < v.texels; y++)
        for (size_t x = 0; x < u.texels; x++)
            out->rows[y * u.texels + x] = plain->texels[(x + by_row[y]) % u.texels * plain->stride +
                                                        (y + by_column[x]) % v.texels];
    return true;
}

const stoa_texture *stoa__warped(stoa_art *art, stoa_texture_name name, bool ripples,
                                 uint32_t frame, stoa_error *err) {
    char key[PACK_MAX_PATH + 32];
    snprintf(key, sizeof key, "%d %d %u %s", name.flat, ripples, frame, name.name);
    const stoa_texture *kept = stoa__art_kept(art, USE_WARP, key);
    if (kept) return kept;
    const stoa_texture *plain = stoa_art_texture(art, name, err);
    if (!plain) return NULL;
    if ((uint64_t)plain->width * plain->height > WARP_MAX_TEXELS) {
        stoa_fail(err, STOA_ERR_LIMIT, "it has more than %d texels", WARP_MAX_TEXELS);
        return NULL;
    }
    picture made;
    stoa_arena_reset(&art->scratch);
    return stoa__art_has_texels(art, err) &&
                   distort(plain, ripples, frame, &art->scratch, &made, err)
               ? stoa__art_keep(art, USE_WARP, key, &made, err)
               : NULL;
}
