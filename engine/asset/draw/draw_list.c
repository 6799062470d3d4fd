#include <stoa/private/draw_list.h>

#include "font.h"
#include "paint.h"

#include <stoa/arena.h>
#include <stoa/embedded.h>
#include <stoa/utf8.h>

#include <xxhash.h>

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

extern const stoa_embedded_file stoa__serif_font[];

enum {
    DEFAULT_TEXT_SIZE = 16,
    TAB_SPACES = 4,
};

typedef enum shape {
    SHAPE_RECT,
    SHAPE_LINE,
    SHAPE_IMAGE,
    SHAPE_FRAME,
    SHAPE_TEXT,
} shape;

typedef struct command {
    struct command *next;
    shape shape;
    stoa_pixel color;
    stoa_rect rect;     // Of all but a line and a frame.
    stoa_vec2 from, to; // Of a line. `from` is also a frame's corner.
    float size;         // A line's thickness, or the size of text.
    const stoa_texture *texture;
    const stoa_frame *source;
    const char *text;
    bool serif;
} command;

struct stoa_draw_list {
    stoa__font *font, *serif_font;
    stoa_vec2 size;
    stoa_arena arena;
    command *first, **end;
    bool out_of_memory;
};

stoa_draw_list *stoa_draw_list_create(const stoa_draw_list_desc *desc, stoa_error *err) {
    stoa__font *font = stoa__font_create(desc ? desc->font : NULL, desc ? desc->font_size : 0, err);
    if (!font) return NULL;
    stoa__font *serif = stoa__font_create(stoa__serif_font->bytes, stoa__serif_font->size, NULL);
    stoa_draw_list *list = serif ? malloc(sizeof *list) : NULL;
    if (!list) {
        stoa__font_destroy(font);
        stoa__font_destroy(serif);
        stoa_fail_memory(err);
        return NULL;
    }
    *list = (stoa_draw_list){.font = font, .serif_font = serif, .end = &list->first};
    return list;
}

void stoa_draw_list_destroy(stoa_draw_list *list) {
    if (!list) return;
    stoa__font_destroy(list->font);
    stoa__font_destroy(list->serif_font);
    stoa_arena_release(&list->arena);
    free(list);
}

void stoa_draw_list_reset(stoa_draw_list *list, uint32_t width, uint32_t height) {
    stoa_arena_reset(&list->arena);
    list->size = (stoa_vec2){(float)width, (float)height};
    list->first = NULL;
    list->end = &list->first;
    list->out_of_memory = false;
}

stoa_vec2 stoa_draw_list_size(const stoa_draw_list *list) {
    return list->size;
}

static void append(stoa_draw_list *list, command wanted) {
    command *added = stoa_arena_copy(&list->arena, &wanted, 1, sizeof wanted);
    list->out_of_memory |= !added;
    if (!added) return;
    *list->end = added;
    list->end = &added->next;
}

void stoa_draw_rect(stoa_draw_list *list, stoa_rect rect, stoa_pixel color) {
    append(list, (command){.shape = SHAPE_RECT, .color = color, .rect = rect});
}

void stoa_draw_line(stoa_draw_list *list, stoa_vec2 from, stoa_vec2 to, float thickness,
                    stoa_pixel color) {
    append(
        list,
        (command){.shape = SHAPE_LINE, .color = color, .from = from, .to = to, .size = thickness});
}

void stoa_draw_image(stoa_draw_list *list, const stoa_texture *texture, stoa_rect rect,
                     stoa_pixel tint) {
    append(list, (command){.shape = SHAPE_IMAGE, .color = tint, .rect = rect, .texture = texture});
}

void stoa_draw_frame(stoa_draw_list *list, const stoa_frame *source, stoa_vec2 at) {
    append(list, (command){.shape = SHAPE_FRAME, .from = at, .source = source});
}

// It runs for each character that is measured, so it makes no call to the maths library.
static uint32_t whole_text_size(float size) {
    if (size >= STOA_TEXT_MAX_SIZE) return STOA_TEXT_MAX_SIZE;
    if (size >= 1) return ((uint32_t)(2 * size) + 1) / 2;
    return size > 0 ? 1 : DEFAULT_TEXT_SIZE;
}

// Returns the size of the text's box, and paints the text if there is a frame.
static stoa_vec2 set_text(stoa_draw_list *list, const command *text, stoa_frame *frame) {
    uint32_t size = whole_text_size(text->size);
    stoa__font *font = text->serif ? list->serif_font : list->font;
    stoa__line_metrics line = stoa__font_line(font, size);
    stoa_vec2 pen = {0, (float)line.ascent}, box = {0, (float)line.height};
    if (frame) stoa__paint_expect(frame, text->rect);
    for (const char *at = text->text; *at;) {
        uint32_t character = stoa_utf8_next(&at);
        if (character == '\n') {
            pen = (stoa_vec2){0, pen.y + (float)line.height};
            box.y += (float)line.height;
        }
        bool tab = character == '\t';
        if (character < ' ' && !tab) continue;
        const stoa__glyph *glyph = stoa__font_glyph(font, tab ? ' ' : character, size);
        list->out_of_memory |= !glyph;
        if (!glyph) break;
        stoa_vec2 place = {text->rect.x + pen.x, text->rect.y + pen.y};
        if (frame) stoa__paint_glyph(frame, glyph, place, text->color);
        pen.x += (float)(glyph->advance * (tab ? TAB_SPACES : 1));
        if (pen.x > box.x) box.x = pen.x;
    }
    return box;
}

stoa_vec2 stoa_measure_text(stoa_draw_list *list, stoa_text_style style, const char *text) {
    return set_text(list, &(command){.size = style.size, .text = text, .serif = style.serif}, NULL);
}

float stoa_measure_character(stoa_draw_list *list, stoa_text_style style, uint32_t character) {
    bool tab = character == '\t';
    if (character < ' ' && !tab) return 0;
    const stoa__glyph *glyph = stoa__font_glyph(style.serif ? list->serif_font : list->font,
                                                tab ? ' ' : character, whole_text_size(style.size));
    list->out_of_memory |= !glyph;
    return glyph ? (float)(glyph->advance * (tab ? TAB_SPACES : 1)) : 0;
}

static command shadow_of(command text) {
    float offset = ceilf((float)whole_text_size(text.size) / 24);
    text.rect.x += offset;
    text.rect.y += offset;
    text.color &= STOA_RGBA(0, 0, 0, 255);
    return text;
}

stoa_rect stoa_draw_text(stoa_draw_list *list, stoa_vec2 at, stoa_text_style style,
                         const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    command text = {.shape = SHAPE_TEXT,
                    .color = style.color ? style.color : STOA_WHITE,
                    .size = style.size,
                    .serif = style.serif,
                    .text = stoa_arena_print_list(&list->arena, format, arguments)};
    va_end(arguments);
    list->out_of_memory |= !text.text;
    if (!text.text) return (stoa_rect){at.x, at.y, 0, 0};

    stoa_vec2 box = set_text(list, &text, NULL);
    text.rect = (stoa_rect){roundf(at.x - style.anchor.x * box.x),
                            roundf(at.y - style.anchor.y * box.y), box.x, box.y};
    if (style.shadow) append(list, shadow_of(text));
    append(list, text);
    return text.rect;
}

uint64_t stoa_draw_list_digest(const stoa_draw_list *list) {
    uint64_t digest = 0;
    for (const command *at = list->first; at; at = at->next) {
        const float places[] = {at->rect.x, at->rect.y, at->rect.width, at->rect.height, at->from.x,
                                at->from.y, at->to.x,   at->to.y,       at->size};
        const uint64_t looks[] = {at->shape, at->color, at->serif, (uintptr_t)at->texture};
        digest = XXH3_64bits_withSeed(places, sizeof places, digest);
        digest = XXH3_64bits_withSeed(looks, sizeof looks, digest);
        if (at->text) digest = XXH3_64bits_withSeed(at->text, strlen(at->text), digest);
    }
    return digest;
}

bool stoa_draw_list_paint(stoa_draw_list *list, stoa_frame *frame, stoa_error *err) {
    for (const command *at = list->first; at; at = at->next) {
        switch (at->shape) {
        case SHAPE_RECT: stoa__paint_rect(frame, at->rect, at->color); break;
        case SHAPE_LINE: stoa__paint_line(frame, at->from, at->to, at->size, at->color); break;
        case SHAPE_IMAGE: stoa__paint_image(frame, at->texture, at->rect, at->color); break;
        case SHAPE_FRAME: stoa__paint_frame(frame, at->source, at->from); break;
        case SHAPE_TEXT: set_text(list, at, frame); break;
        }
    }
    return !list->out_of_memory || stoa_fail_memory(err);
}
