#include "font.h"

#include <stoa/arena.h>
#include <stoa/embedded.h>

#include <ft2build.h>
#include FT_FREETYPE_H

#include <math.h>
#include <stdlib.h>
#include <string.h>

extern const stoa_embedded_file stoa__built_in_font[];

enum {
    SLOT_BITS = 12,
    SLOT_COUNT = 1 << SLOT_BITS,
    CACHE_BYTES = 16 << 20,
    SUBPIXELS = 64, // FreeType's unit.
};

typedef struct slot {
    uint32_t character, size; // A size of 0 marks a free slot.
    stoa__glyph glyph;
} slot;

struct stoa__font {
    FT_Library library;
    FT_Face face;
    uint32_t face_size;
    stoa_arena coverage;
    size_t cached_glyphs, cached_bytes;
    slot slots[SLOT_COUNT];
};

stoa__font *stoa__font_create(const void *bytes, size_t size, stoa_error *err) {
    stoa__font *font = calloc(1, sizeof *font);
    if (!font || FT_Init_FreeType(&font->library)) {
        free(font);
        stoa_fail_memory(err);
        return NULL;
    }
    if (!bytes) {
        bytes = stoa__built_in_font->bytes;
        size = stoa__built_in_font->size;
    }
    if (FT_New_Memory_Face(font->library, bytes, (FT_Long)size, 0, &font->face) ||
        !FT_IS_SCALABLE(font->face)) {
        stoa__font_destroy(font);
        stoa_fail(err, STOA_ERR_BAD_DATA, "the font is not a TrueType or OpenType outline font");
        return NULL;
    }
    return font;
}

void stoa__font_destroy(stoa__font *font) {
    if (!font) return;
    FT_Done_FreeType(font->library);
    stoa_arena_release(&font->coverage);
    free(font);
}

stoa__line_metrics stoa__font_line(const stoa__font *font, uint32_t size) {
    float scale = (float)size / (float)font->face->units_per_EM;
    return (stoa__line_metrics){(int)lroundf((float)font->face->ascender * scale),
                                (int)ceilf((float)font->face->height * scale)};
}

// A glyph that FreeType cannot draw is left empty.
static bool rasterise(stoa__font *font, uint32_t character, uint32_t size, stoa__glyph *glyph) {
    *glyph = (stoa__glyph){0};
    if (size != font->face_size && FT_Set_Pixel_Sizes(font->face, 0, size)) return true;
    font->face_size = size;
    if (FT_Load_Char(font->face, character,
                     FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT))
        return true;
    const FT_GlyphSlotRec *drawn = font->face->glyph;
    const FT_Bitmap *bitmap = &drawn->bitmap;
    unsigned rows = (bitmap->rows + STOA__GLYPH_ROWS - 1) / STOA__GLYPH_ROWS * STOA__GLYPH_ROWS;
    uint8_t *coverage = stoa_arena_zeroed(&font->coverage, bitmap->width, rows);
    if (!coverage) return false;
    *glyph = (stoa__glyph){.left = drawn->bitmap_left,
                           .top = -drawn->bitmap_top,
                           .width = (int)bitmap->width,
                           .height = (int)rows,
                           .advance = (int)((drawn->advance.x + SUBPIXELS / 2) / SUBPIXELS),
                           .coverage = coverage};
    for (int x = 0; x < glyph->width; x++, coverage += rows)
        for (int y = 0; y < (int)bitmap->rows; y++)
            coverage[y] = bitmap->buffer[y * bitmap->pitch + x];
    return true;
}

static void forget_glyphs(stoa__font *font) {
    memset(font->slots, 0, sizeof font->slots);
    stoa_arena_release(&font->coverage);
    font->cached_glyphs = font->cached_bytes = 0;
}

const stoa__glyph *stoa__font_glyph(stoa__font *font, uint32_t character, uint32_t size) {
    if (font->cached_glyphs > SLOT_COUNT / 2 || font->cached_bytes > CACHE_BYTES)
        forget_glyphs(font);
    uint32_t index = (character << 11 ^ size) * 0x9e3779b9U >> (32 - SLOT_BITS);
    for (; font->slots[index].size; index = (index + 1) % SLOT_COUNT)
        if (font->slots[index].character == character && font->slots[index].size == size)
            return &font->slots[index].glyph;

    stoa__glyph glyph;
    if (!rasterise(font, character, size, &glyph)) return NULL;
    font->slots[index] = (slot){character, size, glyph};
    font->cached_glyphs++;
    font->cached_bytes += (size_t)glyph.width * (size_t)glyph.height;
    return &font->slots[index].glyph;
}
