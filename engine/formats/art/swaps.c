#include "art/swaps.h"

#include <stoa/yaml.h>

#include <math.h>
#include <stdlib.h>

enum {
    NEWEST_VERSION = 1,
    LOOKUP_TABLE_BYTES = 257, // Its number, and then the new index of each colour.
    MAX_PAIRS = 65536,
};

#define COLOR_BITS 0xffffffu

// -1 for a swap that is not a number.
static long number_of(const char *swap) {
    size_t digits = strspn(swap, "0123456789");
    return digits && digits < 10 && !swap[digits] ? strtol(swap, NULL, 10) : -1;
}

bool stoa__tile_palette(stoa_art *art, const char *swap, palette *out, stoa_error *err) {
    *out = art->build_palette;
    long number = swap ? number_of(swap) : -1;
    const pack_entry *entry = stoa__packs_find(art->packs, SPACE_PATH, "LOOKUP.DAT");
    if (number < 0 || !entry) return true;
    byte_span bytes;
    if (!stoa__packs_bytes(art->packs, entry, &art->scratch, &bytes, err)) return false;
    if (!bytes.size || !span_holds(bytes, 1, (size_t)bytes.data[0] * LOOKUP_TABLE_BYTES)) {
        stoa_fail(err, STOA_ERR_BAD_DATA, "is truncated");
        return stoa__fail_in_entry(art->packs, entry, err);
    }
    for (size_t i = 0; i < bytes.data[0]; i++) {
        const uint8_t *table = bytes.data + 1 + i * LOOKUP_TABLE_BYTES;
        for (int index = 0; *table == number && index < 256; index++)
            out->colors[index] = art->build_palette.colors[table[1 + index]];
    }
    return true;
}

typedef struct color_pair {
    stoa_pixel from, to; // Without alpha.
    uint32_t order;      // Of two for one colour, the later counts.
} color_pair;

typedef struct remap {
    color_pair *pairs; // In order of `from`.
    uint32_t pair_count;
    // For the colours that are in no pair:
    float hues[2], turn; // Degrees.
    float saturation, tint[3];
} remap;

static int by_color(const void *one, const void *other) {
    const color_pair *a = one, *b = other;
    return (a->from > b->from) - (a->from < b->from);
}

static int by_color_and_order(const void *one, const void *other) {
    const color_pair *a = one, *b = other;
    return a->from != b->from ? by_color(one, other)
                              : (a->order > b->order) - (a->order < b->order);
}

static void add_pair(remap *map, stoa_pixel from, stoa_pixel to) {
    map->pairs[map->pair_count] = (color_pair){from & COLOR_BITS, to & COLOR_BITS, map->pair_count};
    map->pair_count++;
}

static void sort_pairs(remap *map) {
    qsort(map->pairs, map->pair_count, sizeof *map->pairs, by_color_and_order);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < map->pair_count; i++)
        if (i + 1 == map->pair_count || map->pairs[i + 1].from != map->pairs[i].from)
            map->pairs[kept++] = map->pairs[i];
    map->pair_count = kept;
}

static bool read_color(const stoa_yaml_node *place, const char *text, stoa_pixel *color,
                       stoa_error *err) {
    text += *text == '#';
    if (strlen(text) != 6 || strspn(text, "0123456789abcdefABCDEF") != 6)
        return stoa_yaml_fail(place, err, "expected colours as six hex digits, such as ff8000");
    *color = __builtin_bswap32((uint32_t)strtoul(text, NULL, 16)) >> 8;
    return true;
}

// [first, last, new first, new last] among Doom's colours. Either run may go backwards.
static bool read_range(const stoa_yaml_node *node, const palette *doom, remap *map,
                       stoa_error *err) {
    int64_t ends[4];
    if (node->kind != STOA_YAML_LIST || node->count != 4)
        return stoa_yaml_fail(node, err, "expected [first, last, new first, new last]");
    if (!doom->present) return stoa_yaml_fail(node, err, "no pack holds PLAYPAL");
    for (int i = 0; i < 4; i++)
        if (!stoa_yaml_integer(&node->items[i], 0, 255, &ends[i], err)) return false;
    int64_t steps = llabs(ends[1] - ends[0]), direction = ends[1] < ends[0] ? -1 : 1;
    for (int64_t i = 0; i <= steps; i++)
        add_pair(map, doom->colors[ends[0] + i * direction],
                 doom->colors[ends[2] + (steps ? (ends[3] - ends[2]) * i / steps : 0)]);
    return true;
}

static bool read_pairs(stoa_art *art, const stoa_yaml_node *root, remap *map, stoa_error *err) {
    const stoa_yaml_node *ranges = stoa_yaml_find(root, "ranges");
    const stoa_yaml_node *colors = stoa_yaml_find(root, "colors");
    if (!stoa_yaml_expect(ranges, STOA_YAML_LIST, err) ||
        !stoa_yaml_expect(colors, STOA_YAML_MAP, err))
        return false;
    size_t range_count = ranges ? ranges->count : 0, color_count = colors ? colors->count : 0;
    if (range_count > 256) return stoa_yaml_fail(ranges, err, "more than 256");
    if (color_count > MAX_PAIRS) return stoa_yaml_fail(colors, err, "more than %d", MAX_PAIRS);
    map->pairs =
        stoa_arena_take(&art->scratch, 256 * range_count + color_count, sizeof *map->pairs);
    if (!map->pairs) return stoa_fail_memory(err);
    for (size_t i = 0; i < range_count; i++)
        if (!read_range(&ranges->items[i], &art->doom_palette, map, err)) return false;
    for (size_t i = 0; i < color_count; i++) {
        const stoa_yaml_node *pair = &colors->items[i];
        stoa_pixel from = 0, to = 0;
        if (!read_color(pair, pair->key, &from, err) || !read_color(pair, pair->text, &to, err))
            return false;
        add_pair(map, from, to);
    }
    sort_pairs(map);
    return true;
}

static bool read_remap(stoa_art *art, const stoa_yaml_node *root, remap *map, stoa_error *err) {
    static const char *const keys[] = {"version", "colors",     "ranges", "hues",
                                       "turn",    "saturation", "tint",   NULL};
    *map = (remap){.hues = {0, 360}, .saturation = 1, .tint = {1, 1, 1}};
    return stoa_yaml_check_keys(root, keys, err) &&
           stoa_yaml_check_version(root, NEWEST_VERSION, err) &&
           stoa_yaml_floats(stoa_yaml_find(root, "hues"), map->hues, 2, err) &&
           stoa_yaml_float(stoa_yaml_find(root, "turn"), &map->turn, err) &&
           stoa_yaml_float(stoa_yaml_find(root, "saturation"), &map->saturation, err) &&
           stoa_yaml_floats(stoa_yaml_find(root, "tint"), map->tint, 3, err) &&
           read_pairs(art, root, map, err);
}

// From 0 up to 360.
static double around(double degrees) {
    return degrees - 360 * floor(degrees / 360);
}

static stoa_pixel adjust(const remap *map, stoa_pixel color) {
    double red = color & 255, green = color >> 8 & 255, blue = color >> 16;
    double high = fmax(fmax(red, green), blue), chroma = high - fmin(fmin(red, green), blue);
    double hue = chroma == 0     ? 0
                 : high == red   ? 60 * (green - blue) / chroma
                 : high == green ? 120 + 60 * (blue - red) / chroma
                                 : 240 + 60 * (red - green) / chroma;
    double width = (double)map->hues[1] - map->hues[0];
    if (width < 360 && (chroma == 0 || around(hue - map->hues[0]) > around(width))) return color;
    chroma = fmin(fmax(chroma * map->saturation, 0), high);
    stoa_pixel result = 0;
    for (int i = 0; i < 3; i++) {
        // A channel is full within 60 degrees of its own hue, and least from 120 on.
        double away = fabs(around(hue + map->turn - 120 * i + 180) - 180);
        double value = (high - chroma * fmin(fmax(away / 60 - 1, 0), 1)) * map->tint[i];
        result |= (stoa_pixel)(fmin(fmax(value, 0), 255) + 0.5) << 8 * i;
    }
    return result;
}

static void apply(const remap *map, picture *onto) {
    stoa_pixel *end = onto->rows + (size_t)onto->width * onto->height;
    for (stoa_pixel *texel = onto->rows; texel < end; texel++) {
        if (*texel <= COLOR_BITS) continue;
        color_pair sought = {.from = *texel & COLOR_BITS};
        const color_pair *pair =
            bsearch(&sought, map->pairs, map->pair_count, sizeof sought, by_color);
        *texel = (*texel & ~COLOR_BITS) | (pair ? pair->to : adjust(map, sought.from));
    }
}

static const pack_entry *find_file(stoa_art *art, const char *swap, const char *extension) {
    const char *path = stoa_arena_print(&art->scratch, "palettes/%s.%s", swap, extension);
    return path ? stoa__packs_find(art->packs, SPACE_PATH, path) : NULL;
}

// Roughly what Duke Nukem 3D's best-known tables do. Those for uniforms and cards change only blue.
static void apply_usual_table(long number, picture *onto) {
    static const struct usual_table {
        long number;
        bool only_blue;
        float turn, saturation, tint[3];
    } tables[] = {
        {1, false, 0, 0, {0.35f, 0.4f, 1}},   {2, false, 0, 0, {1, 0.25f, 0.2f}},
        {4, false, 0, 0, {0, 0, 0}},          {6, false, 0, 0, {0.3f, 1.3f, 0.3f}},
        {7, false, 0, 0, {1, 0.9f, 0.25f}},   {8, false, 0, 0, {0.35f, 0.9f, 0.3f}},
        {10, true, 120, 1, {0.8f, 1, 1}},     {11, true, -120, 1, {1, 0.8f, 1}},
        {12, true, 0, 0, {1, 1, 1}},          {13, true, 0, 0, {0.4f, 0.4f, 0.4f}},
        {14, true, -120, 1, {1, 0.5f, 1}},    {15, true, 150, 0.7f, {0.7f, 0.7f, 0.7f}},
        {16, true, 0, 1, {0.5f, 0.5f, 0.5f}}, {21, true, 120, 1, {1, 1, 1}},
        {23, true, 180, 1, {1, 1, 1}},
    };
    for (const struct usual_table *at = tables; at < tables + sizeof tables / sizeof *at; at++) {
        if (at->number != number) continue;
        color_pair none = {.order = 0};
        apply(&(remap){.pairs = &none,
                       .hues = {at->only_blue ? 200 : 0, at->only_blue ? 270 : 360},
                       .turn = at->turn,
                       .saturation = at->saturation,
                       .tint = {at->tint[0], at->tint[1], at->tint[2]}},
              onto);
    }
}

bool stoa__swap_colors(stoa_art *art, const char *swap, picture *onto, stoa_error *err) {
    const pack_entry *entry = find_file(art, swap, "yaml");
    if (!entry) entry = find_file(art, swap, "yml");
    if (!entry && !stoa__packs_find(art->packs, SPACE_PATH, "LOOKUP.DAT"))
        apply_usual_table(number_of(swap), onto);
    if (!entry)
        return number_of(swap) >= 0 ||
               stoa_fail(err, STOA_ERR_BAD_DATA, "no pack holds palettes/%s.yaml", swap);
    byte_span bytes;
    if (!stoa__packs_bytes(art->packs, entry, &art->scratch, &bytes, err)) return false;
    stoa_yaml *document = stoa_yaml_parse(entry->path, bytes.data, bytes.size, err);
    remap map;
    bool read = document && read_remap(art, stoa_yaml_root(document), &map, err);
    stoa_yaml_destroy(document);
    if (read) apply(&map, onto);
    return read;
}
