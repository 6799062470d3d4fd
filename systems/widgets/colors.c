#include <stoa/private/widgets.h>

#include <math.h>

static float saturate(float value) {
    return fminf(fmaxf(value, 0), 1);
}

stoa_pixel stoa_fade(stoa_pixel color, float opacity) {
    return (color & 0xffffff) | (stoa_pixel)((float)(color >> 24) * saturate(opacity)) << 24;
}

float stoa_ease(float part) {
    part = saturate(part);
    return part * part * (3 - 2 * part);
}

stoa_pixel stoa_player_color(uint32_t slot) {
    static const stoa_pixel colors[] = {
        0xff58c860, 0xffb4b4b4, 0xff5890c8, 0xff4848e8, 0xfff09858, 0xff50dcf0,
        0xffe070c0, 0xffd0d050, 0xff3088ff, 0xffc098ff, 0xff50f0b8, 0xffffb0b0,
        0xff889830, 0xffb0e0f8, 0xff8050c0, 0xffffffff,
    };
    return colors[slot % (sizeof colors / sizeof *colors)];
}
