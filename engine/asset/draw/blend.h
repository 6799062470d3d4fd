// Lays one colour over another. The alpha of what is under stays as it is.
#pragma once

#include <stoa/texture.h>

#include <stddef.h>
#include <string.h>

// a * b / 255, rounded.
static inline uint32_t scale(uint32_t a, uint32_t b) {
    return (a * b + 127) / 255;
}

// Red and blue share one multiplication.
static inline stoa_pixel blend(stoa_pixel under, stoa_pixel over, uint32_t alpha) {
    uint32_t weight = alpha + (alpha >> 7); // 0 to 256.
    uint32_t red_blue = (over & 0xff00ff) * weight + (under & 0xff00ff) * (256 - weight);
    uint32_t green = (over & 0xff00) * weight + (under & 0xff00) * (256 - weight);
    return (under & 0xff000000) | (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

// Four pixels, whole or as 16-bit halves that each have room for a channel times a weight.
typedef uint32_t quad __attribute__((vector_size(16)));
typedef uint16_t quad_halves __attribute__((vector_size(16)));

static inline quad load_quad(const stoa_pixel *pixels) {
    quad loaded;
    memcpy(&loaded, pixels, sizeof loaded);
    return loaded;
}

static inline quad_halves in_both_halves(quad small) {
    return (quad_halves)(small | small << 16);
}

// These two give the same bytes as scale and blend.

static inline quad_halves scale_halves(quad_halves a, quad_halves b) {
    return (a * b + 127) / 255;
}

static inline void blend_quad(stoa_pixel *pixels, quad over, quad_halves alpha) {
    quad under = load_quad(pixels);
    quad_halves weight = alpha + (alpha >> 7), rest = 256 - weight;
    quad_halves red_blue = ((quad_halves)over & 255) * weight + ((quad_halves)under & 255) * rest;
    quad_halves green = ((quad_halves)over >> 8) * weight + ((quad_halves)under >> 8) * rest;
    under = (under & 0xff000000) | (quad)(red_blue >> 8) | ((quad)green & 0xff00);
    memcpy(pixels, &under, sizeof under);
}

// Lays a colour over a run of pixels, by its own alpha.
void stoa__blend_color(stoa_pixel *pixels, size_t count, stoa_pixel color);

// The same with a colour for each pixel.
void stoa__blend_pixels(stoa_pixel *pixels, size_t count, const stoa_pixel *colors);

// Multiplies each channel by the tint's. It may change up to three pixels past the end.
void stoa__tint_pixels(stoa_pixel *pixels, size_t count, stoa_pixel tint);
