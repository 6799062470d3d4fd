// Glyphs, which FreeType draws afresh for each size, and a cache of them.
#pragma once

#include <stoa/error.h>

#include <stddef.h>
#include <stdint.h>

typedef struct stoa__font stoa__font;

// A glyph is padded below to a multiple of this many rows, which are painted at once.
#define STOA__GLYPH_ROWS 4

// Everything is in whole pixels, which keeps stems sharp.
typedef struct stoa__glyph {
    int left, top; // From the pen on the baseline to the corner of the coverage, with y down.
    int width, height;
    int advance;
    const uint8_t *coverage; // Column by column, as a frame is.
} stoa__glyph;

typedef struct stoa__line_metrics {
    int ascent, height;
} stoa__line_metrics;

// Borrows the bytes; NULL means the built-in font.
stoa__font *stoa__font_create(const void *bytes, size_t size, stoa_error *err);
void stoa__font_destroy(stoa__font *font);

stoa__line_metrics stoa__font_line(const stoa__font *font, uint32_t size);

// The glyph lasts until the next call. Returns NULL if there is no memory.
const stoa__glyph *stoa__font_glyph(stoa__font *font, uint32_t character, uint32_t size);
