// ZDoom's TEXTURES, which builds pictures from patches in text:
//
//     Texture "NAME", 128, 64 { XScale 2  Patch "PATCH", 0, 0 { FlipX } }
#include "art/library.h"
#include "scanner.h"

#include <stoa/text.h>

#include <math.h>
#include <stdlib.h>

enum {
    MAX_INCLUDES = 256,   // In one pack.
    MAX_BYTES = 64 << 20, // Likewise.
    MAX_NUMBER = 32767,   // A size, an offset or a scale.
};

typedef struct text_reader {
    stoa_art *art;
    const pack *from;
    STOA_ARRAY(const pack_entry *) queue; // The files to read, those included among them.
    const pack_entry *file;               // The one in hand.
    uint32_t includes;
    size_t bytes; // Read so far.
    scanner scan;
    stoa_error fault;
} text_reader;

static bool expected(text_reader *reader, const char *wanted) {
    return stoa__scan_fail(&reader->scan, wanted, &reader->fault);
}

static bool read_number(text_reader *reader, double *value) {
    if (!stoa__scan_number(&reader->scan, value)) return expected(reader, "a number");
    *value = fmin(fmax(*value, -MAX_NUMBER), MAX_NUMBER);
    return true;
}

static bool read_pair(text_reader *reader, double *x, double *y) {
    return read_number(reader, x) &&
           (stoa__scan_mark(&reader->scan, ',') || expected(reader, "','")) &&
           read_number(reader, y);
}

// NAME, X, Y
static bool read_heading(text_reader *reader, const char **name, int32_t *x, int32_t *y) {
    if (!stoa__art_has_room(reader->art, &reader->fault)) return false;
    if (!stoa__scan_at_name(&reader->scan)) return expected(reader, "a name");
    *name = stoa_arena_print(&reader->art->arena, "%s", reader->scan.text);
    if (!*name) return stoa_fail_memory(&reader->fault);
    stoa__scan_next(&reader->scan);
    double first = 0, second = 0;
    if (!stoa__scan_mark(&reader->scan, ',')) return expected(reader, "','");
    if (!read_pair(reader, &first, &second)) return false;
    *x = (int32_t)first;
    *y = (int32_t)second;
    return true;
}

// Passes over a token that has no meaning here, or a whole block.
static bool skip(text_reader *reader) {
    scanner *scan = &reader->scan;
    if (stoa__scan_mark(scan, '{')) return stoa__scan_skip_block(scan) || expected(reader, "'}'");
    if (scan->kind == TOKEN_END || scan->kind == TOKEN_BAD) return expected(reader, "'}'");
    stoa__scan_next(scan);
    return true;
}

// As skip, with a warning for a word that other engines do not know either.
static bool skip_property(text_reader *reader) {
    static const char *const known[] = {"WorldPanning", "NoDecals", "NullTexture", "NoTrim",
                                        "Offset2"};
    const scanner *scan = &reader->scan;
    bool unknown = scan->kind == TOKEN_WORD && (uint8_t)*scan->text >= 'A';
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        unknown &= !stoa_same_name(scan->text, known[i]);
    if (unknown && reader->art->faults.count < STOA_MAP_MAX_NOTES) {
        expected(reader, "a property");
        if (!stoa__art_note_fault(reader->art, reader->file, &reader->fault))
            return stoa_fail_memory(&reader->fault);
    }
    return skip(reader);
}

// The ways to blend a patch but these count as recolouring, which is reported as unsupported.
static void read_style(scanner *scan, definition *defined, bool *translucent) {
    *translucent = stoa__scan_word(scan, "Translucent");
    if (!*translucent && !stoa__scan_word(scan, "Copy") && !stoa__scan_word(scan, "CopyAlpha"))
        defined->recolored = true;
}

static bool read_patch_options(text_reader *reader, definition *defined, patch_use *use) {
    scanner *scan = &reader->scan;
    double alpha = 1, degrees = 0;
    bool translucent = false, read = true;
    while (read && !stoa__scan_mark(scan, '}')) {
        if (stoa__scan_word(scan, "FlipX"))
            use->flip_x = true;
        else if (stoa__scan_word(scan, "FlipY"))
            use->flip_y = true;
        else if (stoa__scan_word(scan, "UseOffsets"))
            use->use_origin = true;
        else if (stoa__scan_word(scan, "Rotate"))
            read = read_number(reader, &degrees);
        else if (stoa__scan_word(scan, "Alpha"))
            read = read_number(reader, &alpha);
        else if (stoa__scan_word(scan, "Translucent"))
            translucent = true;
        else if (stoa__scan_word(scan, "Style"))
            read_style(scan, defined, &translucent);
        else if (stoa__scan_word(scan, "Translation") || stoa__scan_word(scan, "Blend"))
            defined->recolored = true;
        else
            read = defined->recolored ? skip(reader) : skip_property(reader);
    }
    use->quarter_turns = (uint32_t)lround(degrees / 90) & 3;
    if (translucent) use->alpha = (float)fmin(fmax(alpha, 0), 1);
    return read;
}

static bool read_patch(text_reader *reader, definition *defined) {
    patch_use use = {.alpha = 1};
    if (!read_heading(reader, &use.name, &use.x, &use.y)) return false;
    if (stoa__scan_mark(&reader->scan, '{') && !read_patch_options(reader, defined, &use))
        return false;
    defined->patch_count++;
    return stoa_array_add(reader->art->patches, use) || stoa_fail_memory(&reader->fault);
}

static bool read_scale(text_reader *reader, float *scale) {
    double value = 1;
    if (!read_number(reader, &value)) return false;
    *scale = (float)fmax(fabs(value), 1.0 / 256);
    return true;
}

static bool read_body(text_reader *reader, definition *defined) {
    scanner *scan = &reader->scan;
    bool read = true;
    while (read && !stoa__scan_mark(scan, '}')) {
        if (stoa__scan_word(scan, "XScale")) {
            read = read_scale(reader, &defined->scale.x);
        } else if (stoa__scan_word(scan, "YScale")) {
            read = read_scale(reader, &defined->scale.y);
        } else if (stoa__scan_word(scan, "Offset")) {
            double x = 0, y = 0;
            read = read_pair(reader, &x, &y);
            defined->has_origin = true;
            defined->origin = (stoa_vec2){(float)x, (float)y};
        } else if (stoa__scan_word(scan, "Patch") || stoa__scan_word(scan, "Graphic") ||
                   stoa__scan_word(scan, "Sprite")) {
            read = read_patch(reader, defined);
        } else {
            read = skip_property(reader);
        }
    }
    return read;
}

static bool read_definition(text_reader *reader, definition_kind kind) {
    definition defined = {.kind = kind,
                          .pack = reader->from->number,
                          .scale = {1, 1},
                          .first_patch = reader->art->patches.count};
    stoa__scan_word(&reader->scan, "optional");
    return read_heading(reader, &defined.name, &defined.width, &defined.height) &&
           (!stoa__scan_mark(&reader->scan, '{') || read_body(reader, &defined)) &&
           (stoa__art_define(reader->art, defined) || stoa_fail_memory(&reader->fault));
}

static bool read_include(text_reader *reader) {
    char path[PACK_MAX_PATH];
    const pack_entry *entry =
        stoa__scan_at_name(&reader->scan) && stoa__tidy_path(reader->scan.text, path)
            ? stoa__pack_find(reader->from, SPACE_PATH, path)
            : NULL;
    if (!entry) return expected(reader, "the path of a file in this pack");
    stoa__scan_next(&reader->scan);
    if (++reader->includes > MAX_INCLUDES)
        return stoa_fail(&reader->fault, STOA_ERR_LIMIT, "more than %d files are included",
                         MAX_INCLUDES);
    for (uint32_t i = 0; i < reader->queue.count; i++)
        if (reader->queue.items[i] == entry) return true;
    return stoa_array_add(reader->queue, entry) || stoa_fail_memory(&reader->fault);
}

static bool read_statement(text_reader *reader) {
    static const char *const words[] = {
        [DEFINES_WALL] = "WallTexture", [DEFINES_TEXTURE] = "Texture", [DEFINES_FLAT] = "Flat",
        [DEFINES_SPRITE] = "Sprite",    [DEFINES_GRAPHIC] = "Graphic",
    };
    for (definition_kind kind = DEFINES_WALL; kind <= DEFINES_GRAPHIC; kind++)
        if (stoa__scan_word(&reader->scan, words[kind])) return read_definition(reader, kind);
    return stoa__scan_word(&reader->scan, "#include") ? read_include(reader) : skip(reader);
}

static bool read_file(text_reader *reader, const pack_entry *entry) {
    byte_span text;
    reader->file = entry;
    reader->bytes += entry->bytes.size;
    if (entry->bytes.size > MAX_BYTES || reader->bytes > MAX_BYTES)
        return stoa_fail(&reader->fault, STOA_ERR_LIMIT, "TEXTURES comes to more than %d MB",
                         MAX_BYTES >> 20);
    stoa_arena_reset(&reader->art->scratch);
    if (!stoa__entry_bytes(reader->from, entry, &reader->art->scratch, &text, &reader->fault))
        return false;
    stoa__scan_begin(&reader->scan, text);
    while (reader->scan.kind != TOKEN_END)
        if (!read_statement(reader)) return false;
    return true;
}

bool stoa__read_texture_texts(stoa_art *art, const pack *from) {
    text_reader reader = {.art = art, .from = from};
    bool fine = true;
    for (uint32_t i = 0; fine && i < from->entries.count; i++)
        if (stoa__is_text_named(&from->entries.items[i], "TEXTURES"))
            fine = stoa_array_add(reader.queue, &from->entries.items[i]);
    for (uint32_t i = 0; fine && i < reader.queue.count; i++)
        fine = read_file(&reader, reader.queue.items[i]) ||
               stoa__art_note_fault(art, reader.queue.items[i], &reader.fault);
    free(reader.queue.items);
    return fine;
}
