// A colour map says what each colour of the palette becomes in each of 32 shades. Its last shade
// gives the filter's darkness. Whatever that does not explain goes into the filter's table: each
// colour, shaded as the renderer would, leads to what the map has for it.
#include "art/color_maps.h"

#include <stoa/text.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    COLORS = 256,
    SHADES = 32,
    SIDE = STOA_COLOR_TABLE_SIDE,
    CELLS = SIDE * SIDE * SIDE,
    MAX_TABLES = 256, // For one map, at 128 KB each.
};

// These are of 255. A palette has few colours, so even a plain map misses by about 8 on the whole,
// and by 28 for its worst colour.
#define BLACK 20
#define MOST_MISS_WITHOUT_TABLE 14
#define MOST_MISS_OF_A_COLOR 56

typedef struct color {
    float channels[3];
} color;

static color color_of(stoa_pixel pixel) {
    return (color){{(float)(pixel & 255), (float)(pixel >> 8 & 255), (float)(pixel >> 16 & 255)}};
}

static stoa_pixel pixel_of(color from) {
    stoa_pixel pixel = 0xff000000;
    for (int i = 0; i < 3; i++)
        pixel |= (stoa_pixel)fminf(fmaxf(from.channels[i] + 0.5f, 0), 255) << 8 * i;
    return pixel;
}

static color mix(color from, color to, float share) {
    for (int i = 0; i < 3; i++) from.channels[i] += (to.channels[i] - from.channels[i]) * share;
    return from;
}

static color color_of_cell(uint32_t cell) {
    const float step = 255.0f / (SIDE - 1);
    uint32_t red = cell % SIDE, green = cell / SIDE % SIDE, blue = cell / SIDE / SIDE;
    return (color){{(float)red * step, (float)green * step, (float)blue * step}};
}

typedef struct shades {
    const palette *palette;
    const uint8_t *rows;
    color darkness;
} shades;

// An entry is a shade times COLORS, plus a colour.
static color wanted(const shades *map, uint32_t entry) {
    return color_of(map->palette->colors[map->rows[entry]]);
}

static stoa_pixel rendered(const shades *map, uint32_t entry) {
    uint32_t shade = entry / COLORS;
    return pixel_of(
        mix(color_of(map->palette->colors[entry % COLORS]), map->darkness, (float)shade / SHADES));
}

static color darkness_of(const shades *map) {
    color mean = {0};
    for (uint32_t i = 0; i < COLORS; i++)
        mean = mix(mean, wanted(map, (SHADES - 1) * COLORS + i), 1.0f / (float)(i + 1));
    bool is_black = fmaxf(fmaxf(mean.channels[0], mean.channels[1]), mean.channels[2]) <= BLACK;
    return is_black ? (color){0} : mean;
}

// Roots of mean squares.
typedef struct misses {
    float whole, worst_color;
} misses;

static misses misses_of(const shades *map, const stoa_pixel *table) {
    misses found = {0};
    for (uint32_t index = 0; index < COLORS; index++) {
        float squares = 0;
        for (uint32_t entry = index; entry < SHADES * COLORS; entry += COLORS) {
            stoa_pixel pixel = rendered(map, entry);
            color shown = color_of(table ? table[stoa_color_table_index(pixel)] : pixel);
            color right = wanted(map, entry);
            for (int i = 0; i < 3; i++) {
                float gap = shown.channels[i] - right.channels[i];
                squares += gap * gap / (3 * SHADES);
            }
        }
        found.whole += squares / COLORS;
        found.worst_color = fmaxf(found.worst_color, squares);
    }
    return (misses){sqrtf(found.whole), sqrtf(found.worst_color)};
}

// A cell that no entry falls in takes the colour of the nearest that one does.
static bool fill_table(const shades *map, stoa_pixel *table, stoa_arena *scratch) {
    uint32_t *queue = stoa_arena_take(scratch, CELLS, sizeof *queue), queued = 0;
    uint32_t *counts = stoa_arena_zeroed(scratch, CELLS, sizeof *counts);
    color *means = stoa_arena_zeroed(scratch, CELLS, sizeof *means);
    if (!queue || !counts || !means) return false;
    for (uint32_t entry = 0; entry < SHADES * COLORS; entry++) {
        uint32_t cell = stoa_color_table_index(rendered(map, entry));
        if (!counts[cell]++) queue[queued++] = cell;
        means[cell] = mix(means[cell], wanted(map, entry), 1 / (float)counts[cell]);
        table[cell] = pixel_of(means[cell]);
    }
    for (uint32_t next = 0; next < queued; next++) {
        uint32_t cell = queue[next];
        for (uint32_t step = 1; step < CELLS; step *= SIDE) {
            uint32_t along = cell / step % SIDE;
            uint32_t beside[] = {along ? cell - step : cell, along < SIDE - 1 ? cell + step : cell};
            for (int i = 0; i < 2; i++) {
                if (counts[beside[i]]++) continue;
                table[beside[i]] = table[cell];
                queue[queued++] = beside[i];
            }
        }
    }
    return true;
}

static const pack_entry *find_lump(const stoa_packs *packs, const char *name) {
    char path[PACK_MAX_PATH];
    snprintf(path, sizeof path, "colormaps/%s.lmp", name);
    const pack_entry *lump = stoa__later_entry(stoa__packs_find(packs, SPACE_GLOBAL, name),
                                               stoa__packs_find(packs, SPACE_PATH, path));
    // After its shades come one for invulnerability and a spare, and some editors add a few bytes.
    size_t rows = lump ? lump->bytes.size / COLORS : 0;
    return rows >= SHADES && rows <= SHADES + 2 ? lump : NULL;
}

static bool is_blend(const char *name) {
    return strlen(name) == 8 && strspn(name, "0123456789abcdefABCDEF") == 8;
}

bool stoa__is_color_map(const stoa_packs *packs, const char *name, bool may_be_blend) {
    return find_lump(packs, name) || stoa_same_name(name, "WATERMAP") ||
           (may_be_blend && is_blend(name));
}

typedef struct filter_loader {
    stoa_art *art;
    stoa_map *map;
    name_table names; // Of those loaded so far.
    STOA_ARRAY(stoa_color_filter) loaded;
    uint32_t tables;
    bool out_of_memory;
} filter_loader;

static stoa_pixel *new_table(filter_loader *work) {
    if (work->tables++ >= MAX_TABLES) {
        stoa_map_warn(work->map, "only %d colour maps are used", MAX_TABLES);
        return NULL;
    }
    stoa_pixel *table = stoa_arena_take(&work->map->arena, CELLS, sizeof *table);
    work->out_of_memory |= !table;
    return table;
}

static stoa_color_filter filter_of_lump(filter_loader *work, const pack_entry *lump) {
    stoa_art *art = work->art;
    byte_span bytes;
    stoa_error fault;
    stoa_arena_reset(&art->scratch);
    if (!stoa__packs_bytes(art->packs, lump, &art->scratch, &bytes, &fault)) {
        stoa_map_warn(work->map, "%s", fault.message);
        return (stoa_color_filter){0};
    }
    if (!art->doom_palette.present || bytes.size / COLORS < SHADES) return (stoa_color_filter){0};
    shades map = {.palette = &art->doom_palette, .rows = bytes.data};
    map.darkness = darkness_of(&map);
    misses plain = misses_of(&map, NULL);
    stoa_pixel *table = plain.whole > MOST_MISS_WITHOUT_TABLE ? new_table(work) : NULL;
    if (table && !fill_table(&map, table, &art->scratch)) {
        work->out_of_memory = true;
        table = NULL;
    }
    if ((table ? misses_of(&map, table) : plain).worst_color > MOST_MISS_OF_A_COLOR)
        stoa_map_unsupported(work->map, "colours that %s shades unlike the rest", lump->name);
    const float *dark = map.darkness.channels;
    return (stoa_color_filter){{dark[0] / 255, dark[1] / 255, dark[2] / 255}, table};
}

// Boom's WATERMAP turns warm colours green, and brightens the rest a little.
static color under_water(color from) {
    const float *in = from.channels;
    float level = 0.3f * in[0] + 0.59f * in[1] + 0.11f * in[2], most = fmaxf(in[0], in[1]);
    float warmth = fminf(fmaxf((most - in[2]) / (0.2f * most + 1), 0), 1);
    return mix(mix((color){0}, from, 1.15f), (color){{0.7f * level, 1.6f * level, 0.6f * level}},
               warmth);
}

static stoa_color_filter filter_without_lump(filter_loader *work, const char *name) {
    stoa_pixel *table = new_table(work);
    bool blends = is_blend(name);
    uint32_t argb = blends ? (uint32_t)strtoul(name, NULL, 16) : 0;
    color over = color_of(__builtin_bswap32(argb) >> 8);
    for (uint32_t cell = 0; table && cell < CELLS; cell++)
        table[cell] = pixel_of(blends ? mix(color_of_cell(cell), over, (float)(argb >> 24) / 255)
                                      : under_water(color_of_cell(cell)));
    return (stoa_color_filter){.table = table};
}

static stoa_color_filter filter_of(filter_loader *work, const char *name) {
    if (!name) name = "COLORMAP";
    uint32_t known = stoa__name_get(&work->names, 0, name);
    if (known < work->loaded.count) return work->loaded.items[known];
    const stoa_packs *packs = work->art->packs;
    const pack_entry *lump = find_lump(packs, name);
    stoa_color_filter filter = {0};
    if (lump)
        filter = filter_of_lump(work, lump);
    else if (stoa__is_color_map(packs, name, true))
        filter = filter_without_lump(work, name);
    else if (stoa__packs_find(packs, SPACE_GLOBAL, name))
        stoa_map_unsupported(work->map, "a %s that does not have 32 shades", name);
    work->out_of_memory |= !stoa_array_add(work->loaded, filter) ||
                           !stoa__name_put(&work->names, 0, name, work->loaded.count - 1);
    return filter;
}

bool stoa__load_color_maps(stoa_art *art, stoa_map *map, stoa_map_art *out) {
    filter_loader work = {.art = art, .map = map};
    stoa_color_map_art *all = stoa_arena_take(&map->arena, map->color_map_count, sizeof *all);
    out->filter = filter_of(&work, NULL);
    for (uint32_t i = 0; all && i < map->color_map_count; i++) {
        all[i].under = filter_of(&work, map->color_maps[i].under);
        all[i].between = filter_of(&work, map->color_maps[i].between);
        all[i].over = filter_of(&work, map->color_maps[i].over);
    }
    out->color_maps = all;
    free(work.loaded.items);
    stoa__name_table_release(&work.names);
    return all && !work.out_of_memory;
}
