#include "cells.h"

#include <stoa/utf8.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define UPPER_HALF "\xe2\x96\x80" // U+2580
#define LOWER_HALF "\xe2\x96\x84" // U+2584
// A terminal that knows these shows all that is between them at once.
#define BEGIN_UPDATE "\x1b[?2026h"
#define END_UPDATE "\x1b[?2026l"

#define UNKNOWN UINT32_MAX      // Equals no colour and no place.
#define LETTER (UINT32_MAX - 1) // The bottom of a cell of the caption.

enum {
    MAX_CELL_BYTES = 64, // A move, two colours and a character.
    FIRST_CUBE_COLOR = 16,
    CUBE_WHITE = 231,
    FIRST_GREY = 232,
};

// The text so far, and the state in which it leaves the terminal.
typedef struct pen {
    char *at;
    stoa_terminal_style style;
    uint32_t column, row, foreground, background;
} pen;

static void put_text(pen *pen, const char *text) {
    pen->at = mempcpy(pen->at, text, strlen(text));
}

// A frame holds some 150,000 of these, which is too many for printf.
static void put_number(pen *pen, uint32_t number, char after) {
    int digits = 1 + (number > 9) + (number > 99) + (number > 999) + (number > 9999);
    for (int place = digits - 1; place >= 0; place--, number /= 10)
        pen->at[place] = (char)('0' + number % 10);
    pen->at[digits] = after;
    pen->at += digits + 1;
}

// layer is 38 for the foreground and 48 for the background.
static void put_color(pen *pen, uint32_t layer, uint32_t color, char after) {
    put_number(pen, layer, ';');
    if (pen->style == STOA_TERMINAL_256_COLORS) {
        put_text(pen, "5;");
        put_number(pen, color, after);
        return;
    }
    put_text(pen, "2;");
    put_number(pen, color & 255, ';');
    put_number(pen, color >> 8 & 255, ';');
    put_number(pen, color >> 16, after);
}

static void put_colors(pen *pen, uint32_t foreground, uint32_t background) {
    bool new_foreground = foreground != pen->foreground;
    bool new_background = background != pen->background;
    if (new_foreground || new_background) put_text(pen, "\x1b[");
    if (new_foreground) put_color(pen, 38, foreground, new_background ? ';' : 'm');
    if (new_background) put_color(pen, 48, background, 'm');
    pen->foreground = foreground;
    pen->background = background;
}

// Picks the character that keeps most of the colours already set.
static void put_halves(pen *pen, stoa__cell cell) {
    if (cell.top == cell.bottom) {
        put_colors(pen, pen->foreground, cell.top);
        put_text(pen, " ");
    } else if (cell.top == pen->background || cell.bottom == pen->foreground) {
        put_colors(pen, cell.bottom, cell.top);
        put_text(pen, LOWER_HALF);
    } else {
        put_colors(pen, cell.top, cell.bottom);
        put_text(pen, UPPER_HALF);
    }
}

static void put_letter(pen *pen, uint32_t letter) {
    put_colors(pen, pen->style == STOA_TERMINAL_256_COLORS ? CUBE_WHITE : 0xffffff,
               pen->style == STOA_TERMINAL_256_COLORS ? FIRST_CUBE_COLOR : 0);
    if (letter >= 0x80) *pen->at++ = (char)(0xc0 | letter >> 6);
    *pen->at++ = (char)(letter >= 0x80 ? 0x80 | (letter & 0x3f) : letter);
}

static void put_cell(pen *pen, uint32_t column, uint32_t row, stoa__cell cell) {
    if (column != pen->column || row != pen->row) {
        put_text(pen, "\x1b[");
        put_number(pen, row + 1, ';');
        put_number(pen, column + 1, 'H');
    }
    if (pen->style == STOA_TERMINAL_ASCII)
        *pen->at++ = (char)cell.top;
    else if (cell.bottom == LETTER)
        put_letter(pen, cell.top);
    else
        put_halves(pen, cell);
    pen->column = column + 1;
    pen->row = row;
}

// The xterm palette is a cube with levels 0, 95, 135 ... 255, then greys 8, 18 ... 238.
static uint32_t nearest_palette_color(stoa_pixel pixel) {
    int channels[3] = {(int)(pixel & 255), (int)(pixel >> 8 & 255), (int)(pixel >> 16 & 255)};
    int grey_step = ((channels[0] + channels[1] + channels[2]) / 3 - 3) / 10;
    if (grey_step > 23) grey_step = 23;
    int cube_color = 0, cube_error = 0, grey_error = 0;
    for (int i = 0; i < 3; i++) {
        int step = channels[i] < 48 ? 0 : channels[i] < 115 ? 1 : (channels[i] - 35) / 40;
        int cube_off = channels[i] - (step ? 55 + 40 * step : 0);
        int grey_off = channels[i] - (8 + 10 * grey_step);
        cube_color = 6 * cube_color + step;
        cube_error += cube_off * cube_off;
        grey_error += grey_off * grey_off;
    }
    return (uint32_t)(grey_error < cube_error ? FIRST_GREY + grey_step
                                              : FIRST_CUBE_COLOR + cube_color);
}

static uint32_t brightness(stoa_pixel pixel) {
    return 77 * (pixel & 255) + 150 * (pixel >> 8 & 255) + 29 * (pixel >> 16 & 255);
}

static uint32_t ramp_character(stoa_pixel top, stoa_pixel bottom) {
    static const char ramp[] = " .,:;-=+*x#%@";
    // The root spends more of the ramp on the dim colours that most of a level has.
    float level = sqrtf((float)(brightness(top) + brightness(bottom)) / (2 << 16));
    return (uint32_t)ramp[(size_t)(level * (sizeof ramp - 1))];
}

static stoa__cell cell_of(stoa_terminal_style style, stoa_pixel top, stoa_pixel bottom) {
    switch (style) {
    case STOA_TERMINAL_ASCII: return (stoa__cell){ramp_character(top, bottom), 0};
    case STOA_TERMINAL_256_COLORS:
        return (stoa__cell){nearest_palette_color(top), nearest_palette_color(bottom)};
    default: return (stoa__cell){top & 0xffffff, bottom & 0xffffff};
    }
}

// Keeps to characters that are sure to print, and to take one cell: Latin, Greek and Cyrillic.
static stoa__cell letter_cell(stoa_terminal_style style, uint32_t letter) {
    bool accented = (letter > 0xad && letter < 0x300) || (letter >= 0x3a3 && letter < 0x483) ||
                    (letter >= 0x391 && letter < 0x3a2);
    bool fits = (letter >= ' ' && letter <= '~') || (accented && style != STOA_TERMINAL_ASCII);
    return (stoa__cell){fits ? letter : '?', LETTER};
}

void stoa__cells_forget(stoa__cells *cells) {
    free(cells->shown);
    cells->shown = NULL;
    cells->columns = cells->rows = 0;
}

static bool resize(stoa__cells *cells, uint32_t columns, uint32_t rows) {
    if (columns == cells->columns && rows == cells->rows) return true;
    stoa__cells_forget(cells);
    size_t count = (size_t)columns * rows;
    stoa__cell *shown =
        malloc(count * (sizeof *shown + MAX_CELL_BYTES) + sizeof BEGIN_UPDATE END_UPDATE);
    if (!shown) return false;
    for (size_t i = 0; i < count; i++) shown[i] = (stoa__cell){UNKNOWN, UNKNOWN};
    cells->columns = columns;
    cells->rows = rows;
    cells->shown = shown;
    cells->text = (char *)(shown + count);
    return true;
}

// The source pixel under the centre of one of count.
static size_t stretched(uint32_t index, uint32_t count, uint32_t source_count) {
    return (2 * index + 1) * source_count / (2 * count);
}

const char *stoa__cells_update(stoa__cells *cells, const stoa_frame *frame, const char *caption,
                               stoa__extent size, size_t *length) {
    if (!resize(cells, size.width, size.height / 2)) return NULL;
    pen pen = {cells->text, cells->style, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN};
    put_text(&pen, BEGIN_UPDATE);
    stoa__cell *shown = cells->shown;
    for (uint32_t row = 0; row < cells->rows; row++) {
        size_t top = stretched(2 * row, size.height, frame->height);
        size_t bottom = stretched(2 * row + 1, size.height, frame->height);
        for (uint32_t column = 0; column < cells->columns; column++, shown++) {
            const stoa_pixel *pixels =
                frame->pixels + stretched(column, size.width, frame->width) * frame->stride;
            stoa__cell cell = *caption && *caption != '\n'
                                  ? letter_cell(cells->style, stoa_utf8_next(&caption))
                                  : cell_of(cells->style, pixels[top], pixels[bottom]);
            if (cell.top == shown->top && cell.bottom == shown->bottom) continue;
            put_cell(&pen, column, row, cell);
            *shown = cell;
        }
        caption += strcspn(caption, "\n");
        if (*caption) caption++;
    }
    put_text(&pen, END_UPDATE);
    *length = pen.row == UNKNOWN ? 0 : (size_t)(pen.at - cells->text);
    return cells->text;
}
