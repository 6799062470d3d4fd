// Build's tiles that take turns with others: an ART file marks a tile as the first of a run, and a
// switch shows the next tile when it is pressed.
#include "art/animations.h"
#include "build_engine/duke/switches.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    BUILD_TICKS_A_SECOND = 120,
    TICS_A_SECOND = 35,
};

typedef struct tile_reference {
    uint32_t number;
    const char *swap; // With its "@", or empty.
} tile_reference;

static bool names_tile(const char *name, tile_reference *tile) {
    if (strncmp(name, "TILE", 4) != 0) return false;
    char *end;
    unsigned long number = strtoul(name + 4, &end, 10);
    *tile = (tile_reference){(uint32_t)number, end};
    return end > name + 4 && number < BUILD_TILE_COUNT && (!*end || *end == '@');
}

// NULL if it is missing.
static const stoa_texture *load(stoa_art *art, tile_reference tile, uint32_t number) {
    char name[64];
    snprintf(name, sizeof name, "%s%s", stoa__tile_name(number).text, tile.swap);
    return stoa_art_texture(art, (stoa_texture_name){.name = name}, NULL);
}

const stoa_texture *stoa__pressed_tile(stoa_art *art, const char *name) {
    tile_reference tile;
    if (!names_tile(name, &tile)) return NULL;
    const duke_switch *kind = stoa__duke_switch((uint16_t)tile.number);
    if (!kind) return NULL;
    return load(art, tile, tile.number == kind->tile ? tile.number + 1 : kind->tile);
}

bool stoa__animate_tile(stoa_art *art, const char *name, stoa_arena *arena,
                        stoa_texture_animation *out) {
    tile_reference tile;
    out->frame_count = 0;
    if (!names_tile(name, &tile)) return true;
    const definition *defined =
        stoa__art_find(art, USE_WALL, stoa__tile_name(tile.number).text).defined;
    if (!defined || !defined->run.order || !defined->run.more) return true;
    tile_run run = defined->run;
    uint32_t count = run.order == TILES_TO_AND_FRO ? 2u * run.more : run.more + 1u;
    const stoa_texture **frames = stoa_arena_take(arena, count, sizeof(void *));
    if (!frames) return false;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t step = i > run.more ? count - i : i;
        frames[i] =
            load(art, tile, run.order == TILES_BACKWARDS ? tile.number - step : tile.number + step);
        if (!frames[i]) return true;
    }
    uint32_t tics =
        (((uint32_t)TICS_A_SECOND << run.pace) + BUILD_TICKS_A_SECOND / 2) / BUILD_TICKS_A_SECOND;
    *out = (stoa_texture_animation){
        .texture = out->texture, .frames = frames, .frame_count = count, .tics = tics ? tics : 1};
    return true;
}
