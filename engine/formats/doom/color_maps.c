// Boom's colour maps, which the side of a deep water line names in place of textures. One swaps
// each colour of the palette for another, in 32 rows from bright to dark. Here it becomes a tint,
// and fog if it fades to a colour.
#include "doom/storeys.h"

#include <stoa/text.h>

#include <math.h>

enum {
    COLORS = 256,
    ROWS = 32,
};

#define FOG_DISTANCE 512
#define DARK 0.08f // A last row that is no brighter than this is black.

typedef struct color_map {
    bool is_found;
    stoa_rgb tint, fog;
} color_map;

// The mean colour that a row gives or, with no row, that of the palette.
static stoa_rgb mean_color(const uint8_t *palette, const uint8_t *row) {
    uint32_t sums[3] = {0};
    for (size_t i = 0; i < COLORS; i++)
        for (size_t channel = 0; channel < 3; channel++)
            sums[channel] += palette[3 * (row ? (size_t)row[i] : i) + channel];
    const float full = 255 * COLORS;
    return (stoa_rgb){(float)sums[0] / full, (float)sums[1] / full, (float)sums[2] / full};
}

static float share_left(float after, float before) {
    return before > 0 ? fminf(fmaxf(after / before, 1.0f / 255), 1) : 1;
}

static color_map measure(const uint8_t *palette, const uint8_t *rows) {
    stoa_rgb plain = mean_color(palette, NULL), bright = mean_color(palette, rows);
    return (color_map){.is_found = true,
                       .tint = {share_left(bright.r, plain.r), share_left(bright.g, plain.g),
                                share_left(bright.b, plain.b)},
                       .fog = mean_color(palette, rows + (size_t)(ROWS - 1) * COLORS)};
}

static const pack_entry *find_lump(doom_map *doom, const char *name) {
    const char *path = stoa_arena_print(&doom->scratch, "colormaps/%s.lmp", name);
    return stoa__later_entry(stoa__packs_find(doom->packs, SPACE_GLOBAL, name),
                             path ? stoa__packs_find(doom->packs, SPACE_PATH, path) : NULL);
}

// A part that names a colour map has no texture.
static bool take_color_map(doom_map *doom, uint32_t texture, stoa_wall_part *part,
                           color_map *found) {
    if (!texture) return true;
    const char *name = doom->map->source.textures[texture - 1].name;
    const pack_entry *lump = find_lump(doom, name);
    const pack_entry *colors = stoa__packs_find(doom->packs, SPACE_GLOBAL, "PLAYPAL");
    byte_span rows = {0}, palette = {0};
    if (lump && colors &&
        (!stoa__packs_bytes(doom->packs, lump, &doom->scratch, &rows, doom->err) ||
         !stoa__packs_bytes(doom->packs, colors, &doom->scratch, &palette, doom->err)))
        return false;
    bool is_rows =
        rows.size % COLORS == 0 && rows.size / COLORS >= ROWS && rows.size / COLORS <= ROWS + 2;
    if (is_rows && palette.size / 3 >= COLORS)
        *found = measure(palette.data, rows.data);
    else if (stoa_same_name(name, "WATERMAP")) // Boom has this one built in.
        *found = (color_map){.is_found = true, .tint = {0.35f, 0.5f, 1}};
    if (found->is_found) part->texture = 0;
    return true;
}

static void apply(color_map colors, stoa_sector *sector) {
    if (!colors.is_found) return;
    sector->tint = colors.tint;
    if (fmaxf(fmaxf(colors.fog.r, colors.fog.g), colors.fog.b) <= DARK) return;
    sector->fog = colors.fog;
    sector->fog_distance = FOG_DISTANCE;
}

// A control sector has one light for both sides, so the map for under the water wins.
bool stoa__doom_apply_color_maps(doom_map *doom, uint32_t line) {
    const doom_side *side = &doom->sides.items[doom->lines.items[line].front];
    stoa_wall_look *look = &doom->made_lines[line].front.look;
    color_map over = {0}, between = {0}, under = {0};
    if (!take_color_map(doom, side->upper.texture, &look->upper, &over) ||
        !take_color_map(doom, side->middle.texture, &look->middle, &between) ||
        !take_color_map(doom, side->lower.texture, &look->lower, &under))
        return false;
    apply(under.is_found ? under : over, &doom->made_sectors[side->sector]);
    const tagged *at, *end;
    for (stoa__tag_range(doom, &doom->sector_tags, doom->lines.items[line].args[0], &at, &end);
         at != end; at++)
        apply(between, &doom->made_sectors[at->index]);
    return true;
}
