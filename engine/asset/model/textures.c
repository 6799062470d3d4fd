// Makes each texture once. What a material does to all its texels is done here, and not as it is
// drawn.
#include "import.h"

#include <stoa/image.h>
#include <stoa/vector_math.h>

#define ALPHA 0xff000000U

static bool is_same_image(const stoa__image_source *a, const stoa__image_source *b) {
    if (!a->name || !b->name) return a->name == b->name;
    return !strcmp(a->name, b->name) && a->base == b->base && a->gain == b->gain;
}

static bool is_same_recipe(const stoa__texture_recipe *a, const stoa__texture_recipe *b) {
    return a->keeps_alpha == b->keeps_alpha && a->least_alpha == b->least_alpha &&
           a->channel == b->channel && is_same_image(&a->color, &b->color) &&
           is_same_image(&a->opacity, &b->opacity);
}

// Leaves the image empty if there is none, with a warning if there should be.
static void decode(stoa__import *import, stoa__image_source source, stoa_image *image) {
    *image = (stoa_image){0};
    stoa_error why;
    if (!source.name) return;
    if (import->texels >= STOA_MODEL_MAX_TEXELS)
        stoa_fail(&why, STOA_ERR_LIMIT, "the model has %d texels already", STOA_MODEL_MAX_TEXELS);
    else if ((source.bytes ||
              stoa__import_read_beside(import, source.name, &source.bytes, &source.size, &why)) &&
             stoa_image_decode(source.bytes, source.size, image, &why))
        return;
    stoa__import_warn(import, "texture %s: %s", source.name, why.message);
}

// Of an image that is stretched over another's size. An empty one is white.
static stoa_pixel pixel_at(const stoa_image *image, const stoa_texture_desc *over, size_t x,
                           size_t y) {
    if (!image->rows) return UINT32_MAX;
    if (image->height != over->height) y = y * image->height / over->height;
    if (image->width != over->width) x = x * image->width / over->width;
    return image->rows[y * image->width + x];
}

static void tabulate(const stoa__image_source *source, bool is_there, uint32_t table[256]) {
    float base = is_there ? source->base * 255 : 0, gain = is_there ? source->gain : 1;
    for (int i = 0; i < 256; i++)
        table[i] = (uint32_t)stoa_clamp(base + gain * (float)i + 0.5f, 0, 255);
}

static char usual_channel(const stoa_image *image) {
    for (size_t i = 0; i < (size_t)image->width * image->height; i++)
        if (image->rows[i] < ALPHA) return 'm';
    return 'l';
}

static uint32_t channel_of(stoa_pixel pixel, char channel) {
    uint32_t red = pixel & 255, green = pixel >> 8 & 255, blue = pixel >> 16 & 255;
    switch (channel) {
    case 'r': return red;
    case 'g': return green;
    case 'b': return blue;
    case 'm': return pixel >> 24;
    default: return (54 * red + 183 * green + 19 * blue) / 256;
    }
}

static stoa_texture *combine(const stoa__texture_recipe *recipe, const stoa_image *color,
                             const stoa_image *opacity) {
    stoa_texture_desc desc = {
        .width = color->width > opacity->width ? color->width : opacity->width,
        .height = color->height > opacity->height ? color->height : opacity->height};
    if (!desc.width || !desc.height) desc.width = desc.height = 1;
    stoa_pixel *rows = malloc((size_t)desc.width * desc.height * sizeof *rows), *to = rows;
    if (!rows) return NULL;
    uint32_t shades[256], alphas[256];
    tabulate(&recipe->color, color->rows, shades);
    tabulate(&recipe->opacity, opacity->rows, alphas);
    char channel = recipe->channel;
    if (!channel) channel = usual_channel(opacity);
    for (size_t y = 0; y < desc.height; y++) {
        for (size_t x = 0; x < desc.width; x++) {
            stoa_pixel pixel = pixel_at(color, &desc, x, y);
            uint32_t alpha = pixel >> 24;
            if (recipe->opacity.name)
                alpha = alphas[channel_of(pixel_at(opacity, &desc, x, y), channel)];
            if (!recipe->keeps_alpha) alpha = alpha >= recipe->least_alpha ? 255 : 0;
            *to++ = shades[pixel & 255] | shades[pixel >> 8 & 255] << 8 |
                    shades[pixel >> 16 & 255] << 16 | alpha << 24;
        }
    }
    desc.rows = rows;
    stoa_texture *texture = stoa_texture_create(&desc, NULL);
    free(rows);
    return texture;
}

const stoa_texture *stoa__import_texture(stoa__import *import, const stoa__texture_recipe *recipe) {
    for (uint32_t i = 0; i < import->textures.count; i++)
        if (is_same_recipe(&import->textures.items[i].recipe, recipe))
            return import->textures.items[i].texture;
    stoa_image color, opacity;
    decode(import, recipe->color, &color);
    decode(import, recipe->opacity, &opacity);
    stoa_texture *texture = recipe->color.name && !color.rows ? stoa__model_chequer(NULL)
                                                              : combine(recipe, &color, &opacity);
    stoa_image_release(&color);
    stoa_image_release(&opacity);
    if (!texture || !stoa_array_add(import->textures, (stoa__made_texture){*recipe, texture})) {
        stoa_texture_destroy(texture);
        return NULL;
    }
    import->texels += (size_t)texture->width * texture->height;
    return texture;
}
