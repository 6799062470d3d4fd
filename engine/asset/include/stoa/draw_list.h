// Flat drawing over a frame: rectangles, lines, images and text, each over those before it. Places
// and sizes are frame pixels, from the top left. One thread uses a list at a time.
#pragma once

#include <stoa/frame.h>
#include <stoa/linkage.h>

#include <stddef.h>

STOA_BEGIN_DECLS

// Each channel is 0 to 255; an alpha of 255 is opaque.
#define STOA_RGBA(r, g, b, a)                                                                      \
    ((stoa_pixel)(r) | (stoa_pixel)(g) << 8 | (stoa_pixel)(b) << 16 | (stoa_pixel)(a) << 24)
#define STOA_WHITE STOA_RGBA(255, 255, 255, 255)

// Pixels. Larger text is drawn at this size.
#define STOA_TEXT_MAX_SIZE 1024

typedef struct stoa_draw_list stoa_draw_list;

typedef struct stoa_draw_list_desc {
    const void *font; // A TrueType or OpenType file, borrowed; NULL means DejaVu Sans Mono.
    size_t font_size; // Bytes.
} stoa_draw_list_desc;

// desc may be NULL. On failure, fills err and returns NULL.
stoa_draw_list *stoa_draw_list_create(const stoa_draw_list_desc *desc, stoa_error *err);
void stoa_draw_list_destroy(stoa_draw_list *list);

// Empties the list, and notes the size of the frame to come for whoever places things by it.
void stoa_draw_list_reset(stoa_draw_list *list, uint32_t width, uint32_t height);
stoa_vec2 stoa_draw_list_size(const stoa_draw_list *list);

// Draws the list into the frame. It fails only if memory ran out, here or since the last reset.
bool stoa_draw_list_paint(stoa_draw_list *list, stoa_frame *frame, stoa_error *err);

typedef struct stoa_rect {
    float x, y, width, height;
} stoa_rect;

// Covers the pixels whose centres are inside.
void stoa_draw_rect(stoa_draw_list *list, stoa_rect rect, stoa_pixel color);

// With smooth edges and round ends.
void stoa_draw_line(stoa_draw_list *list, stoa_vec2 from, stoa_vec2 to, float thickness,
                    stoa_pixel color);

// Stretches the texture over rect, multiplied by tint. Borrows it until the next reset.
void stoa_draw_image(stoa_draw_list *list, const stoa_texture *texture, stoa_rect rect,
                     stoa_pixel tint);

// Copies another frame, pixel for pixel, with its top left corner at `at`: the fastest way to show
// what seldom changes. Borrows it until the next reset.
void stoa_draw_frame(stoa_draw_list *list, const stoa_frame *source, stoa_vec2 at);

typedef struct stoa_text_style {
    float size;       // Pixels to the em; 0 means 16.
    stoa_pixel color; // 0 means white.
    stoa_vec2 anchor; // The point of the text's box that is placed: (0, 0) is its top left corner,
                      // (1, 1) its bottom right.
    bool shadow;      // Keeps it readable over any picture.
    bool serif;       // In DejaVu Serif Bold, as for a heading, whatever the list's font.
} stoa_text_style;

// Draws formatted UTF-8, with a new line for each '\n', and returns the box that it takes. A
// malformed byte shows as U+FFFD.
__attribute__((format(printf, 4, 5))) stoa_rect
stoa_draw_text(stoa_draw_list *list, stoa_vec2 at, stoa_text_style style, const char *format, ...);

// The width and height of that box.
stoa_vec2 stoa_measure_text(stoa_draw_list *list, stoa_text_style style, const char *text);

// How much one character adds to the width of a line.
float stoa_measure_character(stoa_draw_list *list, stoa_text_style style, uint32_t character);

STOA_END_DECLS
