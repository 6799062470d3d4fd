// Pictures, and the words and numbers that a pack has pictures of.
#include "pictures.h"

#include <stoa/private/widgets.h>

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char numeral_characters[] = "0123456789%:-";

const stoa_texture *stoa_find_picture(stoa_art *art, const char *format, ...) {
    char name[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    return *name ? stoa_art_texture(art, (stoa_texture_name){name, false}, NULL) : NULL;
}

stoa_ui stoa__scale_picture(stoa_ui ui, const stoa_texture *picture,
                            float (*choose)(float, float)) {
    stoa_vec2 size = picture->size;
    if (size.y == 200) size.y *= STOA_DOOM_PIXEL_ASPECT;
    float scale = choose(ui.width / size.x, ui.height / size.y);
    return stoa_ui_align(ui, (stoa_vec2){0.5f, 0.5f}, size.x * scale, size.y * scale);
}

stoa_ui stoa_ui_fit(stoa_ui ui, const stoa_texture *picture) {
    return picture ? stoa__scale_picture(ui, picture, fminf) : ui;
}

void stoa_ui_image(stoa_ui ui, const stoa_texture *picture, stoa_pixel tint) {
    if (picture) stoa_draw_image(ui.list, picture, stoa_ui_pixels(ui), stoa_fade(tint, ui.opacity));
}

void stoa_ui_picture(stoa_ui ui, const stoa_texture *picture) {
    stoa_ui_image(stoa_ui_fit(ui, picture), picture, STOA_WHITE);
}

// Side by side, each from a whole pixel.
static void draw_as_label(stoa_ui ui, float align, const stoa_texture *const *pictures,
                          size_t count) {
    float width = 0;
    for (size_t i = 0; i < count; i++) width += pictures[i]->size.x;
    float scale = !ui.is_point && width > ui.width ? ui.width / width : 1;
    float x = (ui.width - width * scale) * align;
    for (size_t i = 0; i < count; i++) {
        float height = pictures[i]->size.y * scale * STOA_DOOM_PIXEL_ASPECT;
        stoa_ui place =
            stoa_ui_at(ui, x, (ui.height - height) / 2, pictures[i]->size.x * scale, height);
        place.corner = (stoa_vec2){roundf(place.corner.x), roundf(place.corner.y)};
        stoa_ui_image(place, pictures[i], STOA_WHITE);
        x += place.width;
    }
}

void stoa_ui_picture_label(stoa_ui ui, stoa_ui_style style, const stoa_texture *picture,
                           const char *text) {
    if (picture)
        draw_as_label(ui, style.align, &picture, 1);
    else
        stoa_ui_label(ui, style, "%s", text);
}

stoa_numerals stoa_find_numerals(stoa_art *art, const char *digits, const char *percent,
                                 const char *colon, const char *minus) {
    stoa_numerals found = {{[10] = stoa_find_picture(art, "%s", percent),
                            stoa_find_picture(art, "%s", colon),
                            stoa_find_picture(art, "%s", minus)}};
    for (int i = 0; i < 10; i++) found.pictures[i] = stoa_find_picture(art, "%s%d", digits, i);
    return found;
}

void stoa_ui_number(stoa_ui ui, stoa_ui_style style, const stoa_numerals *numerals,
                    const char *format, ...) {
    char text[24];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    const stoa_texture *pictures[sizeof text];
    size_t count = 0;
    for (; text[count]; count++) {
        const char *known = strchr(numeral_characters, text[count]);
        pictures[count] = known ? numerals->pictures[known - numeral_characters] : NULL;
        if (!pictures[count]) break;
    }
    if (text[count])
        stoa_ui_label(ui, style, "%s", text);
    else
        draw_as_label(ui, style.align, pictures, count);
}
