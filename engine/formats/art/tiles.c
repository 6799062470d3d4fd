// Build's tiles as pictures.
#include "art/library.h"

enum {
    CLEAR_INDEX = 255
};

static bool define_tile(stoa_art *art, const pack *from, build_tile tile) {
    return stoa__art_define(
        art, (definition){
                 .name = stoa_arena_print(&art->arena, "%s", stoa__tile_name(tile.number).text),
                 .kind = DEFINES_TEXTURE,
                 .pack = from->number,
                 .width = tile.width,
                 .height = tile.height,
                 .scale = {1, 1},
                 .has_origin = true,
                 .origin = {(float)((tile.width >> 1) + tile.shift_x),
                            (float)(tile.height + tile.shift_y)},
                 .tile = tile.texels,
                 .run = tile.run,
             });
}

bool stoa__read_tile_files(stoa_art *art, const pack *from) {
    for (uint32_t i = 0; i < from->entries.count; i++) {
        const pack_entry *entry = &from->entries.items[i];
        tile_file file = {0};
        stoa_error fault;
        if (!stoa__is_tile_file(entry)) continue;
        if (!stoa__tiles_open(entry, &file, &fault)) {
            if (!stoa__art_note_fault(art, entry, &fault)) return false;
            continue;
        }
        for (build_tile tile; stoa__tiles_next(&file, &tile);)
            if (!define_tile(art, from, tile)) return false;
    }
    return true;
}

bool stoa__paint_tile(const palette *colors, const uint8_t *texels, picture *onto,
                      stoa_error *err) {
    if (!colors->present)
        return stoa_fail(err, STOA_ERR_NOT_FOUND, "needs a palette, and no pack holds PALETTE.DAT");
    for (size_t x = 0; x < onto->width; x++)
        for (size_t y = 0; y < onto->height; y++, texels++)
            if (*texels != CLEAR_INDEX) onto->rows[y * onto->width + x] = colors->colors[*texels];
    return true;
}
