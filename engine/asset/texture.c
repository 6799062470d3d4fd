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

// Derives the padding, the visible ranges and the kinds of alpha from the texels.
static void finish(stoa_texture *texture, stoa_pixel *texels) {
    stoa_texel_range *visible = (void *)(texels + (size_t)texture->width * texture->stride);
    for (uint32_t u = 0; u < texture->width; u++) {
        stoa_pixel *column = texels + (size_t)u * texture->stride;
        stoa_texel_range range = {0};
        for (uint32_t v = 0; v < texture->height; v++) {
            uint32_t alpha = column[v] >> 24;
            texture->masked |= alpha != 255;
            if (!alpha) continue;
            texture->soft |= alpha != 255;
            if (!range.end) range.first = (uint16_t)v;
            range.end = (uint16_t)(v + 1);
        }
        visible[u] = range;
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
static stoa_pixel average(const stoa_pixel quad[4], bool soft) {
    uint32_t weight = 0, sums[3] = {0};
    for (int i = 0; i < 4; i++) {
        uint32_t alpha = quad[i] >> 24;
        weight += alpha;
        for (int channel = 0; channel < 3; channel++)
            sums[channel] += (quad[i] >> 8 * channel & 255) * alpha;
    }
    if (!weight) return quad[0];
    uint32_t alpha = (weight + 2) / 4;
    stoa_pixel mean = (soft ? alpha : alpha >= 128 ? 255 : 0) << 24;
    for (int channel = 0; channel < 3; channel++)
        mean |= (sums[channel] + weight / 2) / weight << 8 * channel;
    return mean;
}

static stoa_texture *shrink(const stoa_texture *from) {
    stoa_pixel *texels;
    stoa_texture *to = allocate(halved(from->width), halved(from->height), &texels);
    if (!to) return NULL;
    to->size = from->size;
    to->origin = from->origin;
    to->highlight = from->highlight;
    for (uint32_t u = 0; u < to->width; u++) {
        const stoa_pixel *left =
            from->texels + (size_t)(u * from->width / to->width) * from->stride;
        const stoa_pixel *right = from->width > 1 ? left + from->stride : left;
        for (uint32_t v = 0; v < to->height; v++) {
            uint32_t row = v * from->height / to->height;
            stoa_pixel quad[4] = {left[row], left[row + 1], right[row], right[row + 1]};
            texels[(size_t)u * to->stride + v] = average(quad, from->soft);
        }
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
    for (uint32_t u = 0; u < width; u++)
        for (uint32_t v = 0; v < height; v++)
            texels[(size_t)u * texture->stride + v] = desc->rows[(size_t)v * width + u];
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
