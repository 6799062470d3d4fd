#include "transpose.h"

#include <stoa/texture.h>

#include <stdlib.h>

static uint32_t halved(uint32_t size) {
    return size > 1 ? size / 2 : 1;
}

// One allocation holds the header, the texels and the visible ranges.
static stoa_texture *allocate(uint32_t width, uint32_t height, stoa_pixel **texels) {
    uint32_t stride = height + STOA_TEXTURE_PADDING;
    size_t count = (size_t)width * stride;
    stoa_texture *texture =
        malloc(sizeof *texture + count * sizeof(stoa_pixel) + width * sizeof(stoa_texel_range));
    if (!texture) return NULL;
    *texels = (stoa_pixel *)(texture + 1);
    *texture =
        (stoa_texture){.width = width, .height = height, .stride = stride, .texels = *texels};
    return texture;
}

static stoa_texel_range visible_range(const stoa_pixel *column, uint32_t height) {
    uint32_t first = 0, end = height;
    while (end && !(column[end - 1] >> 24)) end--;
    while (first < end && !(column[first] >> 24)) first++;
    return (stoa_texel_range){(uint16_t)first, (uint16_t)end};
}

// Derives the padding, the visible ranges and the kinds of alpha from the texels.
static void finish(stoa_texture *texture, stoa_pixel *texels) {
    stoa_texel_range *visible = (void *)(texels + (size_t)texture->width * texture->stride);
    for (uint32_t u = 0; u < texture->width; u++) {
        stoa_pixel *column = texels + (size_t)u * texture->stride;
        stoa_pixel common = UINT32_MAX, partial = 0;
        for (uint32_t v = 0; v < texture->height; v++) {
            common &= column[v];
            partial |= (column[v] + (1u << 24)) >> 25; // Zero for an alpha of 0 or 255.
        }
        texture->masked |= common >> 24 != 255;
        texture->soft |= partial != 0;
        visible[u] = visible_range(column, texture->height);
        for (uint32_t v = 0; v < STOA_TEXTURE_PADDING; v++) column[texture->height + v] = column[v];
    }
    texture->visible = visible;
}

// From about a thousand texels, or all.
static uint8_t highlight_of(const stoa_texture_desc *desc) {
    uint32_t counts[256] = {0}, total = 0;
    size_t size = (size_t)desc->width * desc->height;
    for (size_t i = 0; i < size; i += size / 1024 | 1) {
        stoa_pixel texel = desc->rows[i];
        uint32_t most = texel & 255;
        for (int shift = 8; shift <= 16; shift += 8)
            if ((texel >> shift & 255) > most) most = texel >> shift & 255;
        counts[most] += texel >> 31;
        total += texel >> 31;
    }
    uint8_t level = 255;
    for (uint32_t brighter = counts[level]; level && brighter * 10 <= total;)
        brighter += counts[--level];
    return level;
}

// Weighs colour by alpha, so that clear texels do not darken an edge. A hard edge stays hard.
// One of the four is not clear.
static stoa_pixel average(const stoa_pixel quad[4], bool soft) {
    uint32_t weight = 0, sums[3] = {0};
    for (int i = 0; i < 4; i++) {
        uint32_t alpha = quad[i] >> 24;
        weight += alpha;
        for (int channel = 0; channel < 3; channel++)
            sums[channel] += (quad[i] >> 8 * channel & 255) * alpha;
    }
    uint32_t alpha = (weight + 2) / 4;
    stoa_pixel mean = (soft ? alpha : alpha >= 128 ? 255 : 0) << 24;
    for (int channel = 0; channel < 3; channel++)
        mean |= (sums[channel] + weight / 2) / weight << 8 * channel;
    return mean;
}

// What `average` gives where all four alphas are 255, two channels at a time.
static stoa_pixel average_opaque(stoa_pixel a, stoa_pixel b, stoa_pixel c, stoa_pixel d) {
    const uint32_t mask = 0xff00ff, half = 0x20002;
    uint32_t red_blue = (a & mask) + (b & mask) + (c & mask) + (d & mask) + half;
    uint32_t green_alpha =
        (a >> 8 & mask) + (b >> 8 & mask) + (c >> 8 & mask) + (d >> 8 & mask) + half;
    return (red_blue >> 2 & mask) | (green_alpha >> 2 & mask) << 8;
}

// A column of one texel has it again below, in its padding.
static void shrink_columns(const stoa_texture *from, const stoa_pixel *left,
                           const stoa_pixel *right, stoa_pixel *restrict to, size_t height) {
    for (size_t v = 0; v < height; v++)
        to[v] = average_opaque(left[2 * v], left[2 * v + 1], right[2 * v], right[2 * v + 1]);
    for (size_t v = 0; from->masked && v < height; v++) {
        stoa_pixel quad[4] = {left[2 * v], left[2 * v + 1], right[2 * v], right[2 * v + 1]};
        if ((quad[0] & quad[1] & quad[2] & quad[3]) >> 24 == 255) continue;
        to[v] = (quad[0] | quad[1] | quad[2] | quad[3]) >> 24 ? average(quad, from->soft) : quad[0];
    }
}

static stoa_texture *shrink(const stoa_texture *from) {
    stoa_pixel *texels;
    stoa_texture *to = allocate(halved(from->width), halved(from->height), &texels);
    if (!to) return NULL;
    to->size = from->size;
    to->origin = from->origin;
    to->highlight = from->highlight;
    for (uint32_t u = 0; u < to->width; u++) {
        const stoa_pixel *left = from->texels + (size_t)2 * u * from->stride;
        shrink_columns(from, left, from->width > 1 ? left + from->stride : left,
                       texels + (size_t)u * to->stride, to->height);
    }
    finish(to, texels);
    return to;
}

stoa_texture *stoa_texture_create(const stoa_texture_desc *desc, stoa_error *err) {
    uint32_t width = desc->width, height = desc->height;
    if (!width || !height || width > STOA_TEXTURE_MAX_SIZE || height > STOA_TEXTURE_MAX_SIZE) {
        stoa_fail(err, STOA_ERR_LIMIT, "a texture of %ux%u: each side must be 1 to %d", width,
                  height, STOA_TEXTURE_MAX_SIZE);
        return NULL;
    }
    stoa_pixel *texels;
    stoa_texture *texture = allocate(width, height, &texels);
    if (!texture) {
        stoa_fail_memory(err);
        return NULL;
    }
    texture->size = (stoa_vec2){desc->size.x > 0 ? desc->size.x : (float)width,
                                desc->size.y > 0 ? desc->size.y : (float)height};
    texture->origin = desc->origin;
    texture->highlight = highlight_of(desc);
    stoa__transpose(desc->rows, width, texels, texture->stride, width, height);
    finish(texture, texels);

    for (stoa_texture *last = texture; last->width > 1 || last->height > 1;) {
        stoa_texture *smaller = shrink(last);
        if (!smaller) {
            stoa_texture_destroy(texture);
            stoa_fail_memory(err);
            return NULL;
        }
        last->smaller = smaller;
        last = smaller;
    }
    return texture;
}

void stoa_texture_destroy(stoa_texture *texture) {
    while (texture) {
        stoa_texture *smaller = (stoa_texture *)texture->smaller;
        free(texture);
        texture = smaller;
    }
}
