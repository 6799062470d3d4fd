#include "build_engine/tiles.h"

#include <stdio.h>

enum {
    HEADER_BYTES = 16,
    BYTES_FOR_EACH_TILE = 8, // In three tables: width, height, and animation with origin.
};

bool stoa__is_tile_file(const pack_entry *entry) {
    return !entry->wad && entry->space == SPACE_GLOBAL && stoa__has_extension(entry->path, "art");
}

tile_name stoa__tile_name(uint32_t number) {
    tile_name name;
    snprintf(name.text, sizeof name.text, "TILE%04u", number);
    return name;
}

static build_tile describe(const tile_file *file, size_t index) {
    const uint8_t *tables = file->bytes.data + HEADER_BYTES;
    const uint8_t *animation = tables + 4 * (file->count + index);
    return (build_tile){
        .number = file->first + (uint32_t)index,
        .width = u16_at(tables + 2 * index),
        .height = u16_at(tables + 2 * (file->count + index)),
        .shift_x = (int8_t)animation[1],
        .shift_y = (int8_t)animation[2],
        .run = {.order = animation[0] >> 6, .more = animation[0] & 63, .pace = animation[3] & 15}};
}

bool stoa__tiles_open(const pack_entry *entry, tile_file *file, stoa_error *err) {
    byte_span bytes = entry->bytes;
    if (span_starts(bytes, "BUILDART")) bytes = (byte_span){bytes.data + 8, bytes.size - 8};
    if (bytes.size < HEADER_BYTES || u32_at(bytes.data) != 1)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "not a Build ART file of version 1");
    uint32_t first = u32_at(bytes.data + 8), last = u32_at(bytes.data + 12);
    if (first > last || last >= BUILD_TILE_COUNT)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "claims to hold tiles %u to %u", first, last);
    *file = (tile_file){.bytes = bytes, .first = first, .count = last - first + 1};
    uint64_t end = file->offset = HEADER_BYTES + (size_t)BYTES_FOR_EACH_TILE * file->count;
    for (uint32_t i = 0; end <= bytes.size && i < file->count; i++) {
        build_tile tile = describe(file, i);
        end += (uint64_t)tile.width * tile.height;
    }
    return end <= bytes.size || stoa_fail(err, STOA_ERR_BAD_DATA, "is truncated");
}

bool stoa__tiles_next(tile_file *file, build_tile *tile) {
    while (file->next < file->count) {
        *tile = describe(file, file->next++);
        tile->texels = file->bytes.data + file->offset;
        file->offset += (size_t)tile->width * tile->height;
        if (tile->width && tile->height) return true;
    }
    return false;
}
