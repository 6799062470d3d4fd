#include "blend.h"

// The compiler makes this as wide as the processor that it is inlined for. Returns how many it did.
static inline __attribute__((always_inline)) size_t blend_eights(stoa_pixel *pixels, size_t count,
                                                                 stoa_pixel color) {
    typedef uint32_t eight __attribute__((vector_size(32)));
    typedef uint16_t halves __attribute__((vector_size(32)));
    uint32_t weight = (color >> 24) + (color >> 31), kept = 256 - weight;
    const eight none = {0};
    halves red_blue = (halves)(none + (color & 0xff00ff) * weight);
    halves green = (halves)(none + (color >> 8 & 0xff) * weight);
    halves keeps_red_blue = (halves)(none + (kept | kept << 16));
    halves keeps_green_alpha = (halves)(none + (kept | 256u << 16));
    size_t done = 0;
    for (; done + 8 <= count; done += 8) {
        halves under;
        memcpy(&under, pixels + done, sizeof under);
        under = ((under & 0xff) * keeps_red_blue + red_blue) >> 8 |
                (((under >> 8) * keeps_green_alpha + green) & 0xff00);
        memcpy(pixels + done, &under, sizeof under);
    }
    return done;
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static size_t blend_eights_avx2(stoa_pixel *pixels, size_t count,
                                                                stoa_pixel color) {
    return blend_eights(pixels, count, color);
}
#endif

// A flash of pain covers the whole frame.
static size_t blend_most(stoa_pixel *pixels, size_t count, stoa_pixel color) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return blend_eights_avx2(pixels, count, color);
#endif
    return blend_eights(pixels, count, color);
}

void stoa__blend_color(stoa_pixel *pixels, size_t count, stoa_pixel color) {
    for (size_t done = blend_most(pixels, count, color); done < count; done++)
        pixels[done] = blend(pixels[done], color, color >> 24);
}

void stoa__blend_pixels(stoa_pixel *pixels, size_t count, const stoa_pixel *colors) {
    size_t done = 0;
    for (; done + 4 <= count; done += 4) {
        quad over = load_quad(colors + done);
        blend_quad(pixels + done, over, in_both_halves(over >> 24));
    }
    for (; done < count; done++)
        pixels[done] = blend(pixels[done], colors[done], colors[done] >> 24);
}

void stoa__tint_pixels(stoa_pixel *pixels, size_t count, stoa_pixel tint) {
    quad_halves by = (quad_halves)((quad){0} + tint);
    for (size_t done = 0; done < count; done += 4) {
        quad_halves four = (quad_halves)load_quad(pixels + done);
        four = scale_halves(four & 255, by & 255) | scale_halves(four >> 8, by >> 8) << 8;
        memcpy(pixels + done, &four, sizeof four);
    }
}
