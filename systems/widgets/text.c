// Labels and wrapped text.
#include "text.h"

#include <stoa/utf8.h>

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#define DEFAULT_SIZE 8.0f
#define ELLIPSIS "…"

stoa_text_style stoa__text_style(stoa_ui ui, stoa_ui_style style) {
    float size = roundf((style.size > 0 ? style.size : DEFAULT_SIZE) * ui.unit);
    stoa_pixel color = stoa_fade(style.color ? style.color : STOA_UI_INK, ui.opacity);
    return (stoa_text_style){
        .size = fminf(fmaxf(size, fmaxf(ceilf(style.least_pixels), 1)), STOA_TEXT_MAX_SIZE),
        .color = color ? color : STOA_RGBA(1, 1, 1, 0), // The draw list takes 0 for white.
        .anchor = {style.align, 0},
        .shadow = !style.no_shadow,
        .serif = style.serif};
}

float stoa__line_height(stoa_ui ui, stoa_text_style font, float line_spacing) {
    float height = stoa_measure_text(ui.list, font, "").y;
    return fmaxf(roundf(height * (line_spacing > 0 ? line_spacing : 1)), 1);
}

static float smallest_size(stoa_text_style full, stoa_ui_style style) {
    return ceilf(style.least_pixels > 0 ? style.least_pixels : full.size / 2);
}

static float room_for(stoa_ui ui, float length) {
    return ui.is_point ? INFINITY : length * ui.unit + STOA__ROUNDING;
}

// Draws as much of the text's first line as fits with an ellipsis after it.
static stoa_rect draw_cut_short(stoa_ui ui, stoa_vec2 at, stoa_text_style font, const char *text) {
    float room = room_for(ui, ui.width) - stoa_measure_text(ui.list, font, ELLIPSIS).x;
    const char *end = text;
    for (const char *next = text; *next && *next != '\n'; end = next) {
        room -= stoa_measure_character(ui.list, font, stoa_utf8_next(&next));
        if (room < 0) break;
    }
    return stoa_draw_text(ui.list, at, font, "%.*s" ELLIPSIS, (int)(end - text), text);
}

stoa_ui stoa_ui_label(stoa_ui ui, stoa_ui_style style, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    stoa_text_style font = stoa__text_style(ui, style);
    font.anchor.y = 0.5f;
    float room = room_for(ui, ui.width), smallest = smallest_size(font, style);
    float width = ui.is_point ? 0 : stoa_measure_text(ui.list, font, text).x;
    // Letters are whole pixels wide, so one step in proportion may not be enough.
    while (width > room && font.size > smallest) {
        font.size = fmaxf(fminf(floorf(font.size * room / width), font.size - 1), smallest);
        width = stoa_measure_text(ui.list, font, text).x;
    }
    stoa_vec2 at = stoa_ui_point(ui, ui.width * style.align, ui.height / 2).corner;
    stoa_rect taken = width > room ? draw_cut_short(ui, at, font, text)
                                   : stoa_draw_text(ui.list, at, font, "%s", text);
    ui.corner = (stoa_vec2){taken.x, taken.y};
    return stoa_ui_at(ui, 0, 0, taken.width / ui.unit, taken.height / ui.unit);
}

void stoa_ui_prompt(stoa_ui ui, stoa_ui_style style, float seconds, const char *text) {
    ui.opacity *= 0.75f + 0.25f * sinf(seconds * 4);
    stoa_ui_label(ui, style, "%s", text);
}

// How a text is set in a box. Lengths are pixels.
typedef struct paragraph {
    stoa_wrap wrap; // Holding the first line, which is often the only one.
    float line_height, width;
    size_t lines; // Those that fit.
    bool is_cut_short;
} paragraph;

static paragraph set_paragraph(stoa_ui ui, stoa_ui_style style, const char *text) {
    stoa_text_style font = stoa__text_style(ui, style);
    for (float smallest = smallest_size(font, style);;) {
        paragraph set = {
            .wrap = {.text = text, .width = room_for(ui, ui.width), .list = ui.list, .style = font},
            .line_height = stoa__line_height(ui, font, style.line_spacing)};
        float most_lines = fmaxf(floorf(room_for(ui, ui.height) / set.line_height), 1);
        for (stoa_wrap wrap = set.wrap; stoa_wrap_next(&wrap); set.lines++) {
            set.is_cut_short = (float)set.lines >= most_lines;
            if (set.is_cut_short) break;
            if (!set.lines) set.wrap = wrap;
            set.width = fmaxf(set.width, wrap.line_width);
        }
        if (!set.is_cut_short || font.size <= smallest) return set;
        font.size = fmaxf(floorf(font.size * 0.93f), smallest);
    }
}

// `end` is where the text stops showing, or NULL.
static float draw_paragraph(stoa_ui ui, stoa_ui_style style, const char *text, const char *end) {
    paragraph set = set_paragraph(ui, style, text);
    stoa_wrap *wrap = &set.wrap;
    stoa_vec2 pen = stoa_ui_point(ui, ui.width * style.align, 0).corner;
    stoa_text_style from_left = wrap->style;
    from_left.anchor.x = 0;
    for (size_t i = 1; i <= set.lines; i++, stoa_wrap_next(wrap)) {
        if (end && end < wrap->line + wrap->length) {
            pen.x -= style.align * wrap->line_width;
            if (end > wrap->line)
                stoa_draw_text(ui.list, pen, from_left, "%.*s", (int)(end - wrap->line),
                               wrap->line);
            break;
        }
        if (set.is_cut_short && i == set.lines)
            draw_cut_short(ui, pen, wrap->style, wrap->line);
        else
            stoa_draw_text(ui.list, pen, wrap->style, "%.*s", wrap->length, wrap->line);
        pen.y += set.line_height;
    }
    return (float)set.lines * set.line_height / ui.unit;
}

float stoa_ui_text(stoa_ui ui, stoa_ui_style style, const char *text) {
    return draw_paragraph(ui, style, text, NULL);
}

float stoa_ui_typed_text(stoa_ui ui, stoa_ui_style style, const char *text, size_t characters) {
    return draw_paragraph(ui, style, text, text ? text + stoa_utf8_bytes(text, characters) : NULL);
}

stoa_vec2 stoa_ui_text_size(stoa_ui ui, stoa_ui_style style, const char *text) {
    paragraph set = set_paragraph(ui, style, text);
    return (stoa_vec2){set.width / ui.unit, (float)set.lines * set.line_height / ui.unit};
}
