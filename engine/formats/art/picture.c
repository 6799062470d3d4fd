#include "art/picture.h"

#include <stoa/image.h>

enum {
    PATCH_HEADER_BYTES = 8,
    END_OF_COLUMN = 255,
    POST_OVERHEAD = 4, // Its first row, its length, and a spare byte at each end of its texels.
    PNG_SIGNATURE_BYTES = 8,
    PNG_CHUNK_OVERHEAD = 12,
};

bool stoa__picture_blank(int64_t width, int64_t height, stoa_arena *arena, picture *out,
                         stoa_error *err) {
    *out = (picture){(uint32_t)width, (uint32_t)height, .rows = NULL};
    if (width < 1 || height < 1 || width > STOA_TEXTURE_MAX_SIZE || height > STOA_TEXTURE_MAX_SIZE)
        return stoa_fail(err, STOA_ERR_LIMIT, "a picture of %lldx%lld: each side must be 1 to %d",
                         (long long)width, (long long)height, STOA_TEXTURE_MAX_SIZE);
    out->rows = stoa_arena_zeroed(arena, (size_t)(width * height), sizeof *out->rows);
    return out->rows || stoa_fail_memory(err);
}

bool stoa__palette_decode(byte_span bytes, uint32_t full, palette *out, stoa_error *err) {
    if (bytes.size < 3 * 256)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "a palette of %zu bytes, not 768", bytes.size);
    for (int i = 0; i < 256; i++) {
        out->colors[i] = 0xff000000;
        for (int channel = 0; channel < 3; channel++)
            out->colors[i] |= ((bytes.data[3 * i + channel] & full) * 255 + full / 2) / full
                              << 8 * channel;
    }
    return out->present = true;
}

// How many columns of a patch start between its table of columns and its end.
static size_t sound_columns(byte_span bytes) {
    if (bytes.size < PATCH_HEADER_BYTES) return 0;
    size_t width = u16_at(bytes.data), table_end = PATCH_HEADER_BYTES + 4 * width, count = 0;
    if (!u16_at(bytes.data + 2) || table_end >= bytes.size) return 0;
    for (size_t x = 0; x < width; x++) {
        uint32_t offset = u32_at(bytes.data + PATCH_HEADER_BYTES + 4 * x);
        count += offset >= table_end && offset < bytes.size;
    }
    return count;
}

// A patch has no signature, but its table of columns tells it.
static bool is_patch(byte_span bytes) {
    size_t count = sound_columns(bytes);
    return count && count == u16_at(bytes.data);
}

// A byte cannot count past row 254, so in a tall patch a post that does not start below the last
// one is placed from there. Returns false if the column is damaged, after drawing what there is.
static bool decode_column(byte_span bytes, uint32_t x, const palette *colors, picture *out) {
    size_t at = u32_at(bytes.data + PATCH_HEADER_BYTES + 4 * (size_t)x);
    if (at < PATCH_HEADER_BYTES + 4 * (size_t)out->width || at >= bytes.size) return false;
    int64_t top = -1;
    for (uint32_t posts = 0; at < bytes.size && bytes.data[at] != END_OF_COLUMN; posts++) {
        if (!span_holds(bytes, at, 3) || posts > out->height + 255) return false;
        size_t length = bytes.data[at + 1], held = bytes.size - at - 3;
        top = bytes.data[at] <= top ? top + bytes.data[at] : bytes.data[at];
        for (size_t i = 0; i < length && i < held && top + (int64_t)i < out->height; i++)
            out->rows[((size_t)top + i) * out->width + x] = colors->colors[bytes.data[at + 3 + i]];
        if (held < length) return false;
        at += length + POST_OVERHEAD;
    }
    return true;
}

static bool decode_patch(byte_span bytes, const palette *colors, stoa_arena *arena, picture *out,
                         stoa_error *err) {
    if (!stoa__picture_blank(u16_at(bytes.data), u16_at(bytes.data + 2), arena, out, err))
        return false;
    out->has_origin = true;
    out->origin = (stoa_vec2){i16_at(bytes.data + 4), i16_at(bytes.data + 6)};
    for (uint32_t x = 0; x < out->width; x++)
        if (!decode_column(bytes, x, colors, out)) out->damage = "some columns are damaged";
    return true;
}

// A raw flat is only texels, so its size gives its width. Heretic's and Hexen's scrolling flats
// have spare rows. Returns 0 for a size that no flat has.
static uint32_t flat_width(size_t size) {
    if (size == 64 * 65 || size == 64 * 128) return 64;
    for (size_t width = 8; width <= 1024; width *= 2)
        if (size == width * width) return (uint32_t)width;
    return 0;
}

// Doom takes any lump among the flats for one of 64 by 64. A short one repeats here.
static bool decode_flat(byte_span bytes, const palette *colors, stoa_arena *arena, picture *out,
                        stoa_error *err) {
    uint32_t width = flat_width(bytes.size) ? flat_width(bytes.size) : 64;
    if (!stoa__picture_blank(width, width, arena, out, err)) return false;
    for (size_t i = 0; i < (size_t)width * width; i++)
        out->rows[i] = colors->colors[bytes.data[i < bytes.size ? i : i % bytes.size]];
    if (!flat_width(bytes.size)) out->damage = "it is not the size of a flat";
    return true;
}

static uint32_t big_endian_at(const uint8_t *at) {
    return __builtin_bswap32(u32_at(at));
}

// Doom editors keep a PNG's origin in a chunk called grAb.
static void read_png_origin(byte_span png, picture *out) {
    for (uint64_t at = PNG_SIGNATURE_BYTES; span_holds(png, at, PNG_CHUNK_OVERHEAD + 8);
         at += (uint64_t)big_endian_at(png.data + at) + PNG_CHUNK_OVERHEAD) {
        if (memcmp(png.data + at + 4, "grAb", 4) != 0) continue;
        out->has_origin = true;
        out->origin = (stoa_vec2){(int16_t)big_endian_at(png.data + at + 8),
                                  (int16_t)big_endian_at(png.data + at + 12)};
    }
}

static bool decode_image(byte_span bytes, stoa_arena *arena, picture *out, stoa_error *err) {
    stoa_image image;
    if (!stoa_image_decode(bytes.data, bytes.size, &image, err)) return false;
    *out = (picture){image.width, image.height,
                     .rows = stoa_arena_copy(arena, image.rows, (size_t)image.width * image.height,
                                             sizeof *image.rows)};
    stoa_image_release(&image);
    if (span_starts(bytes, "\x89PNG")) read_png_origin(bytes, out);
    return out->rows || stoa_fail_memory(err);
}

bool stoa__picture_decode(byte_span bytes, bool flat, const palette *colors, stoa_arena *arena,
                          picture *out, stoa_error *err) {
    bool has_signature = span_starts(bytes, "\x89PNG") || span_starts(bytes, "\xff\xd8\xff");
    bool as_flat = !has_signature && flat_width(bytes.size) && (flat || !is_patch(bytes));
    if (!as_flat && (has_signature || !is_patch(bytes))) {
        if (decode_image(bytes, arena, out, err)) return true;
        // With no signature, it may yet be a flat or a patch that is damaged.
        as_flat = flat && bytes.size >= 64;
        if (has_signature || !colors->present || (err && err->code != STOA_ERR_BAD_DATA) ||
            (!as_flat && !sound_columns(bytes)))
            return false;
    }
    if (!colors->present)
        return stoa_fail(err, STOA_ERR_NOT_FOUND, "needs a palette, and no pack holds PLAYPAL");
    return (as_flat ? decode_flat : decode_patch)(bytes, colors, arena, out, err);
}
