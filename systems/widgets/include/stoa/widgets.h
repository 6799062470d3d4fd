// Panels, text, pictures, bars and tables for menus and HUDs, in immediate mode: a drawer divides
// the frame into boxes, and each widget adds itself to the draw list at once. Nothing is kept from
// one frame to the next. docs/screens.md has an example.
#pragma once

#include <stoa/art.h>
#include <stoa/draw_list.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

#define STOA_UI_INK STOA_RGBA(236, 230, 216, 255)
#define STOA_UI_DIM STOA_RGBA(160, 152, 140, 255)
#define STOA_UI_GOLD STOA_RGBA(255, 200, 84, 255)
#define STOA_UI_RED STOA_RGBA(232, 64, 48, 255)

// The colour, with its alpha multiplied by an opacity from 0 to 1.
stoa_pixel stoa_fade(stoa_pixel color, float opacity);

// Smoothstep: rises from 0 to 1 as `part` does, gently at both ends, and stays within them.
float stoa_ease(float part);

// Boxes

// The mouse, in one frame.
typedef struct stoa_pointer {
    stoa_vec2 at; // Pixels.
    bool present; // False until it has moved, and while it turns the view.
    bool clicked; // The left button went down at `at`.
} stoa_pointer;

// A box in the frame. All lengths are in its units, and places are from its top left corner. It is
// a plain value, and a box made from it inherits its units, opacity and pointer.
typedef struct stoa_ui {
    stoa_draw_list *list;
    stoa_vec2 corner; // Pixels.
    float unit;       // Pixels.
    float width, height;
    float opacity; // Of all that is drawn in it. It starts as 1.
    stoa_pointer pointer;
    bool is_point; // It has no size, and does not limit the text that is aligned on it.
} stoa_ui;

// The whole frame, in the largest units that make it at least this wide and high. With 0 for both,
// a unit is a pixel.
stoa_ui stoa_ui_begin(stoa_draw_list *list, float width, float height);

// The same for a frame of a given size. It cannot be drawn in, but tells any thread where things
// are.
stoa_ui stoa_ui_layout(stoa_vec2 frame, float width, float height);

// The largest box of this shape that fits, in the middle of the frame.
stoa_ui stoa_ui_page(stoa_draw_list *list, float width, float height);

// The same box, with its unit rounded to whole pixels, and at least `least_pixels` of them.
stoa_ui stoa_ui_snap(stoa_ui ui, float least_pixels);

// Each of these takes a strip off the box, and returns it: a row off the top or a column off the
// left or, for a negative length, off the bottom or the right. It is no larger than what is left.
stoa_ui stoa_ui_row(stoa_ui *ui, float height);
stoa_ui stoa_ui_column(stoa_ui *ui, float width);

// What is left inside margins of x at both sides, and y above and below.
stoa_ui stoa_ui_pad(stoa_ui ui, float x, float y);

// A box of this size within it. An anchor of (0, 0) is the top left, and (1, 1) the bottom right.
stoa_ui stoa_ui_align(stoa_ui ui, stoa_vec2 anchor, float width, float height);

// A box, or a point, at any place.
stoa_ui stoa_ui_at(stoa_ui ui, float x, float y, float width, float height);
stoa_ui stoa_ui_point(stoa_ui ui, float x, float y);

stoa_rect stoa_ui_pixels(stoa_ui ui);

// Shapes

void stoa_ui_fill(stoa_ui ui, stoa_pixel color); // At least a pixel each way.
void stoa_ui_line(stoa_ui ui, stoa_vec2 from, stoa_vec2 to, float thickness, stoa_pixel color);

// Dark glass with a fine edge. Returns the box inside its padding.
stoa_ui stoa_ui_panel(stoa_ui ui, float padding);

// A plain backing, aligned in the box, for contents of this size. Returns the box for them.
stoa_ui stoa_ui_backing(stoa_ui ui, stoa_vec2 anchor, stoa_vec2 size, float padding,
                        stoa_pixel color);

// Fills a share of the box, from 0 to 1: from the left or, if it is taller than wide, the bottom.
// `behind` fills the whole of it first.
void stoa_ui_bar(stoa_ui ui, float share, stoa_pixel color, stoa_pixel behind);

// Text

typedef struct stoa_ui_style {
    float size;       // To the em; 0 means 8.
    stoa_pixel color; // 0 means STOA_UI_INK.
    float align;      // 0 is left, 0.5 centred and 1 right.
    bool serif;
    bool no_shadow;
    float least_pixels; // Text is never smaller. 0 lets it shrink to half of its size.
    float line_spacing; // Of wrapped text and tables; 0 means 1.
} stoa_ui_style;

// One line, of up to 1,023 bytes, midway up the box. If it is too wide it shrinks, and at its
// smallest is cut short with an ellipsis. Returns the box that it takes.
__attribute__((format(printf, 3, 4))) stoa_ui stoa_ui_label(stoa_ui ui, stoa_ui_style style,
                                                            const char *format, ...);

// Wrapped to the box's width, from its top. If it is too long it shrinks, and at its smallest is
// cut short with an ellipsis. Returns the height that it takes.
float stoa_ui_text(stoa_ui ui, stoa_ui_style style, const char *text);

// The same, but only its first characters show, each where it will be when all do.
float stoa_ui_typed_text(stoa_ui ui, stoa_ui_style style, const char *text, size_t characters);

// The width and height that stoa_ui_text would take.
stoa_vec2 stoa_ui_text_size(stoa_ui ui, stoa_ui_style style, const char *text);

// A label that pulses, to ask for a key.
void stoa_ui_prompt(stoa_ui ui, stoa_ui_style style, float seconds, const char *text);

// Breaks UTF-8 into lines: at each line feed, after the last word that fits, and between the
// characters of a word that is too long for any line. Spaces at a break are dropped.
//
//     for (stoa_wrap wrap = {.text = text, .width = 40}; stoa_wrap_next(&wrap);)
//         printf("%.*s\n", wrap.length, wrap.line);
typedef struct stoa_wrap {
    const char *text;      // What is left.
    float width;           // Pixels or, with no list, characters. 0 is any.
    stoa_draw_list *list;  // Measures the text.
    stoa_text_style style; // For the list.

    const char *line; // These three describe the last line.
    int length;       // Bytes.
    float line_width;
} stoa_wrap;

// Returns false when no text is left.
bool stoa_wrap_next(stoa_wrap *wrap);

// Pictures. Any picture may be NULL.

// Doom's pictures are made for pixels this much taller than wide.
#define STOA_DOOM_PIXEL_ASPECT 1.2f

// A pack's picture. NULL if the packs lack it, or the name is empty.
__attribute__((format(printf, 2, 3))) const stoa_texture *
stoa_find_picture(stoa_art *art, const char *format, ...);

// Shows it whole, as large as fits, in the middle of the box. One that is 200 high has Doom's
// pixels. stoa_ui_fit only tells where it would be.
void stoa_ui_picture(stoa_ui ui, const stoa_texture *picture);
stoa_ui stoa_ui_fit(stoa_ui ui, const stoa_texture *picture);

// Stretches it over the box, multiplied by the tint.
void stoa_ui_image(stoa_ui ui, const stoa_texture *picture, stoa_pixel tint);

// A pack's pictures of "0123456789%:-".
typedef struct stoa_numerals {
    const stoa_texture *pictures[13];
} stoa_numerals;

// The digits are named `digits` and then 0 to 9.
stoa_numerals stoa_find_numerals(stoa_art *art, const char *digits, const char *percent,
                                 const char *colon, const char *minus);

// In the numerals if they have every character, and otherwise as a label.
__attribute__((format(printf, 4, 5))) void stoa_ui_number(stoa_ui ui, stoa_ui_style style,
                                                          const stoa_numerals *numerals,
                                                          const char *format, ...);

// Tables and lists

#define STOA_TABLE_MAX_COLUMNS 16

// Each column is as wide as its cells. The widest takes any room to spare, or gives way.
typedef struct stoa_table {
    const char *const *cells;            // Row by row. NULL is an empty cell.
    uint32_t rows, columns;              // 0 columns means 1: a list.
    const char *const *headings;         // One for each column, or NULL.
    float align[STOA_TABLE_MAX_COLUMNS]; // As in a style.
    uint32_t selected;                   // A row to highlight, from 1, or 0.
    stoa_ui_style style;
} stoa_table;

// Shows as many rows as fit, scrolled to the selected one, and highlights the one under the
// pointer. Returns the row that was clicked, from 1, or 0.
uint32_t stoa_ui_table(stoa_ui ui, const stoa_table *table);

// The width and height that all of it needs.
stoa_vec2 stoa_ui_table_size(stoa_ui ui, const stoa_table *table);

// The mouse

// Carries the mouse from the thread that takes events to the one that draws. It starts as {0}.
typedef struct stoa_mouse {
    struct {
        uint64_t moved_to, clicked_at;
    } internal;
} stoa_mouse;

struct stoa_display_event;
void stoa_mouse_respond(stoa_mouse *mouse, const struct stoa_display_event *event);

// For the `pointer` of a frame's first box. It gives each click once.
stoa_pointer stoa_mouse_take(stoa_mouse *mouse);

bool stoa_ui_contains(stoa_ui ui, stoa_vec2 pixel);
bool stoa_ui_hovered(stoa_ui ui);
bool stoa_ui_clicked(stoa_ui ui);

// A centred label that lights up under the pointer. Returns whether it was clicked.
bool stoa_ui_button(stoa_ui ui, stoa_ui_style style, const char *text);

// The text form, for a terminal's caption

// Each of the functions appends to `text`, which must hold a string. What there is no room for is
// left out, and never part of a character.
typedef struct stoa_printer {
    char *text;
    size_t size;      // Bytes.
    uint32_t columns; // For wrapped text and tables; 0 is any number.
} stoa_printer;

__attribute__((format(printf, 2, 3))) void stoa_print(stoa_printer out, const char *format, ...);

// Every line ends in a line feed.
void stoa_print_text(stoa_printer out, const char *text);
void stoa_print_table(stoa_printer out, const stoa_table *table);

STOA_END_DECLS
