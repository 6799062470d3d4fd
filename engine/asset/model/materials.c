// Reduces a material to one texture and one colour, drawn in the cheapest way that is right.
#include "import.h"

#include <stoa/vector_math.h>

// A plain material that emits more than this glows.
#define GLOWING 0.5f

static float srgb_of(float light) {
    return light <= 0.0031308f ? 12.92f * light
           : light < 1         ? 1.055f * powf(light, 1 / 2.4f) - 0.055f
                               : 1;
}

static float emission_of(const stoa__material *material) {
    return fmaxf(material->emitted.r, fmaxf(material->emitted.g, material->emitted.b));
}

static bool shows_emission(const stoa__material *material) {
    return !material->texture.color.name && emission_of(material) > GLOWING;
}

stoa_rgb stoa__tinted_color(const stoa__material *material, vec4 tint) {
    stoa_rgb emitted = material->emitted;
    vec4 color = shows_emission(material) ? (vec4){emitted.r, emitted.g, emitted.b, 1}
                                          : material->color * tint;
    for (int i = 0; i < 3; i++) {
        color[i] = stoa_clamp(color[i], 0, 1);
        if (material->is_linear) color[i] = srgb_of(color[i]);
    }
    return (stoa_rgb){color[0], color[1], color[2]};
}

static uint32_t least_alpha_to_show(float opacity, float cutoff) {
    uint32_t alpha = 0;
    while (alpha < 256 && !((float)alpha / 255 * opacity >= cutoff)) alpha++;
    return alpha;
}

// The copy shares the texels.
static const stoa_texture *without_mipmaps(stoa__import *import, const stoa_texture *texture) {
    stoa_texture *copy = stoa_arena_copy(&import->stored->arena, texture, 1, sizeof *texture);
    if (copy) copy->smaller = NULL;
    return copy;
}

bool stoa__import_look(stoa__import *import, const stoa__material *material, vec4 tint,
                       bool alpha_varies, stoa_model_mesh *mesh) {
    float opacity = stoa_clamp(material->color[3] * tint[3], 0, 1);
    stoa__alpha_mode mode = material->alpha_mode;
    if (mode == STOA__MASK && !(material->cutoff > 0)) mode = STOA__OPAQUE;
    stoa__texture_recipe recipe = material->texture;
    recipe.keeps_alpha = mode == STOA__BLEND || (mode == STOA__MASK && alpha_varies);
    if (mode == STOA__MASK && !alpha_varies)
        recipe.least_alpha = least_alpha_to_show(opacity, material->cutoff);
    const stoa_texture *texture = stoa__import_texture(import, &recipe);
    if (texture && material->no_mipmaps) texture = without_mipmaps(import, texture);
    if (!texture) return stoa_fail_memory(import->err);

    mesh->texture = texture;
    mesh->color = mesh->has_colors ? (stoa_rgb){1, 1, 1} : stoa__tinted_color(material, tint);
    mesh->two_sided = material->two_sided;
    mesh->glows = material->unlit || shows_emission(material);
    mesh->wrap_u = material->wrap_u;
    mesh->wrap_v = material->wrap_v;
    mesh->cutout = mode != STOA__OPAQUE;
    mesh->blends = recipe.keeps_alpha && (texture->soft || opacity < 1 || alpha_varies);
    if (mesh->blends) mesh->translucency = 1 - opacity;
    if (mesh->blends && mode == STOA__MASK) mesh->cutoff = material->cutoff;
    if (emission_of(material) > 0 && !mesh->glows)
        stoa__import_leave_out(import, "emission that is faint or over a texture");
    return true;
}
