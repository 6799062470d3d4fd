#include "undercroft/screens/sheet.h"

#include "rules.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

stoa_pixel faded(stoa_pixel color, float opacity) {
    float alpha = (float)(color >> 24) * fminf(fmaxf(opacity, 0), 1);
    return (color & 0xffffff) | (stoa_pixel)alpha << 24;
}

float ease(float part) {
    float held = fminf(fmaxf(part, 0), 1);
    return held * held * (3 - 2 * held);
}

void sheet_fit(sheet *on, stoa_vec2 frame) {
    on->unit = fminf(frame.x / BOARD_WIDTH, frame.y / BOARD_HEIGHT);
    on->corner = (stoa_vec2){(frame.x - BOARD_WIDTH * on->unit) / 2,
                             (frame.y - BOARD_HEIGHT * on->unit) / 2};
}

static stoa_vec2 pixel_at(const sheet *on, stoa_vec2 point) {
    return (stoa_vec2){on->corner.x + point.x * on->unit, on->corner.y + point.y * on->unit};
}

static stoa_rect pixels_of(const sheet *on, stoa_rect area) {
    stoa_vec2 at = pixel_at(on, (stoa_vec2){area.x, area.y});
    return (stoa_rect){at.x, at.y, fmaxf(area.width * on->unit, 1),
                       fmaxf(area.height * on->unit, 1)};
}

void sheet_fill(const sheet *on, stoa_rect area, stoa_pixel color) {
    stoa_draw_rect(on->list, pixels_of(on, area), faded(color, on->opacity));
}

void sheet_cover(const sheet *on, stoa_pixel color) {
    stoa_vec2 frame = stoa_draw_list_size(on->list);
    stoa_draw_rect(on->list, (stoa_rect){0, 0, frame.x, frame.y}, faded(color, on->opacity));
}

void sheet_line(const sheet *on, stoa_vec2 from, stoa_vec2 to, float thickness, stoa_pixel color) {
    stoa_draw_line(on->list, pixel_at(on, from), pixel_at(on, to), thickness * on->unit,
                   faded(color, on->opacity));
}

void sheet_image(const sheet *on, const stoa_texture *picture, stoa_rect area, stoa_pixel tint) {
    if (picture) stoa_draw_image(on->list, picture, pixels_of(on, area), faded(tint, on->opacity));
}

static stoa_text_style style_of(const sheet *on, lettering style) {
    return (stoa_text_style){.size = roundf(style.size * on->unit),
                             .color = faded(style.color, on->opacity),
                             .anchor = {style.anchor, 0.5f},
                             .shadow = true,
                             .serif = style.serif};
}

static float width_of(const sheet *on, lettering style, const char *text) {
    return stoa_measure_text(on->list, style_of(on, style), text).x / on->unit;
}

void sheet_text(const sheet *on, float x, float y, lettering style, const char *format, ...) {
    char text[320];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    float width = style.room > 0 ? width_of(on, style, text) : 0;
    if (width > style.room) style.size *= style.room / width;
    // Sizes and letters are whole pixels, so it may still be too wide.
    while (width > style.room && style.size * on->unit > 2 &&
           width_of(on, style, text) > style.room)
        style.size -= 1 / on->unit;
    stoa_draw_text(on->list, pixel_at(on, (stoa_vec2){x, y}), style_of(on, style), "%s", text);
}

// The bytes of as many words as fit, and at least one.
static size_t line_length(const sheet *on, lettering style, const char *text) {
    for (size_t fits = strcspn(text, " ");;) {
        size_t longer = text[fits] ? fits + 1 + strcspn(text + fits + 1, " ") : fits;
        char line[256];
        snprintf(line, sizeof line, "%.*s", (int)longer, text);
        if (longer == fits || width_of(on, style, line) > style.room) return fits;
        fits = longer;
    }
}

void sheet_paragraph(const sheet *on, float x, float y, lettering style, const char *text) {
    for (int line = 0; *text; line++) {
        size_t length = line == 2 ? strlen(text) : line_length(on, style, text);
        sheet_text(on, x, y + (float)line * style.size * 1.3f, style, "%.*s", (int)length, text);
        text += length + (text[length] == ' ');
    }
}

void sheet_icon(const sheet *on, uint32_t relic_actor, stoa_vec2 centre, float side) {
    const session *game = on->view->game;
    if (!relic_of(&game->actors, relic_actor)) return;
    const actor *kind = &game->actors.actors[relic_actor];
    uint32_t shown = kind->frame_count ? game->actors.frames[kind->first_frame].pose : 0;
    const stoa_sprite_pose *pose = stoa_catalog_pose(game->catalog, shown);
    if (!pose) return;
    stoa_vec2 size = pose->views[0]->size;
    float scale = side / fmaxf(size.x, size.y);
    sheet_image(on, pose->views[0],
                (stoa_rect){centre.x - size.x * scale / 2, centre.y - size.y * scale / 2,
                            size.x * scale, size.y * scale},
                STOA_WHITE);
}

void sheet_prompt(const sheet *on, const char *text) {
    stoa_pixel color = faded(INK, 0.75f + 0.25f * sinf(on->seconds * 4));
    sheet_text(on, PAGE_MIDDLE, 227, (lettering){6.5f, color, 0.5f, .room = PAGE_WIDTH}, "%s",
               text);
}

clock_text clock_of(uint64_t ticks) {
    uint64_t seconds = ticks / TICK_RATE;
    clock_text clock;
    snprintf(clock.text, sizeof clock.text, "%" PRIu64 ":%02" PRIu64, seconds / 60, seconds % 60);
    return clock;
}
