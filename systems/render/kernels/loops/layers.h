// The kernels that lay see-through pixels over others.
#pragma once

#include "kernels/lanes.h"

TARGET static void cut_out(stoa_pixel *out, const stoa_pixel *pixels, uint32_t count) {
    for (size_t i = 0; i < count; i += LANES) {
        words over = up_to(load(pixels + i), count - i);
        store_rows(out + i, choose(over, over, load(out + i)), count - i);
    }
}

// How much of each pixel shows, 0 to FULL_LIGHT, in both halves of its lane.
INLINED words share_of(words pixels, uint32_t opacity) {
    words alpha = (pixels >> 24) + (pixels >> 31);
    return in_both_halves(multiply_and_add_halves(alpha, each(opacity)) >> 8);
}

INLINED halves weigh(halves over, halves under, halves share) {
    return over * share + under * (FULL_LIGHT - share);
}

TARGET static void blend(stoa_pixel *out, const stoa_pixel *pixels, uint32_t count,
                         uint32_t opacity) {
    for (size_t i = 0; i < count; i += LANES) {
        words over = up_to(load(pixels + i), count - i), under = load(out + i);
        halves share = (halves)share_of(over, opacity);
        store_rows(out + i,
                   pixels_of(weigh(red_blue_of(over), red_blue_of(under), share),
                             weigh(green_alpha_of(over), green_alpha_of(under), share)),
                   count - i);
    }
}

TARGET static void add(stoa_pixel *out, const stoa_pixel *pixels, uint32_t count,
                       uint32_t opacity) {
    for (size_t i = 0; i < count; i += LANES) {
        words over = up_to(load(pixels + i), count - i), share = share_of(over, opacity);
        store_rows(out + i, add_bytes_saturating(load(out + i), light_up(over, share, share)),
                   count - i);
    }
}

static void use_layer_loops(kernels *set) {
    set->cut_out = cut_out;
    set->blend = blend;
    set->add = add;
}
