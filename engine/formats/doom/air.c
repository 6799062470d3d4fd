// What is seen through a sector and over it: its fog, the glow of its planes, and its sky.
#include "doom/air.h"

#include "doom/storeys.h"

#include <stoa/private/sky.h>

#include <math.h>

enum {
    BOOM_SKY = 271,
    BOOM_SKY_FLIPPED = 272,
    DOOM_STATIC_COLOR = 334,
    SECTOR_SET_FADE = 213,
};

// The second argument of STATIC_INIT.
enum {
    INIT_COLOR = 1,
    INIT_SKY = 255,
};

// Without a density of its own, fog is as dense as its sector is dark, but no thinner than this.
#define LEAST_DENSITY 60

stoa_rgb stoa__doom_color(doom_color color) {
    uint32_t packed = (uint32_t)color.packed;
    return (stoa_rgb){(float)(packed >> 16 & 255) / 255 + color.extra.r,
                      (float)(packed >> 8 & 255) / 255 + color.extra.g,
                      (float)(packed & 255) / 255 + color.extra.b};
}

stoa_rgb stoa__doom_tint(doom_color color) {
    stoa_rgb tint = stoa__doom_color(color);
    // Black would be taken for the default, which is white.
    if (tint.r == 0 && tint.g == 0 && tint.b == 0) tint.b = 1.0f / 255;
    return tint;
}

// Black is no fog.
static void set_fog(doom_map *doom, uint32_t sector, doom_color color) {
    const doom_sector *from = &doom->sectors.items[sector];
    stoa_sector *made = &doom->made_sectors[sector];
    float density = from->fog_density > 0 ? fmaxf(from->fog_density, 1e-3f)
                                          : fmaxf(510 * (1 - made->light), LEAST_DENSITY);
    bool is_foggy = color.packed & 0xffffff;
    made->fog = is_foggy ? stoa__doom_color(color) : (stoa_rgb){0};
    made->fog_distance = is_foggy ? (float)(DOOM_FOG_DISTANCE / density) : 0;
}

// A colour of 0 leaves the glow to GLDEFS, and -1 forbids it.
static void dress_plane(const doom_plane *from, stoa_plane *made) {
    made->sky_number = from->sky_number;
    if (from->glow.packed <= 0 || !(from->glow_height > 0)) return;
    made->glow = stoa__doom_color(from->glow);
    made->glow_reach = from->glow_height;
}

void stoa__doom_dress_air(doom_map *doom, uint32_t sector) {
    const doom_sector *from = &doom->sectors.items[sector];
    stoa_sector *made = &doom->made_sectors[sector];
    dress_plane(&from->floor, &made->floor);
    dress_plane(&from->ceiling, &made->ceiling);
    int32_t usual = made->ceiling.sky && doom->outside_fog ? doom->outside_fog : doom->fog;
    set_fog(doom, sector, from->fade.packed ? from->fade : (doom_color){.packed = usual});
}

bool stoa__doom_parse_color(const char *text, int32_t *color) {
    static const char digits[] = "0123456789abcdefABCDEF";
    uint32_t packed = 0;
    text += *text == '#';
    bool is_spaced = strchr(text, ' ');
    for (int channel = 0; channel < 3; channel++) {
        text += strspn(text, " ");
        size_t length = strspn(text, digits);
        if (is_spaced ? length < 1 || length > 2 : length < 2) return false;
        uint32_t level = 0;
        for (size_t i = 0; i < length && i < 2; i++, text++)
            level = level * 16 + (uint32_t)(*text <= '9' ? *text - '0' : (*text | 0x20) - 'a' + 10);
        packed = packed << 8 | level;
    }
    if (text[strspn(text, " ")]) return false;
    *color = (int32_t)packed;
    return true;
}

static const char *name_of(const doom_map *doom, doom_part part) {
    return part.texture ? doom->map->source.textures[part.texture - 1].name : "";
}

// The sectors of a line's tag, one at a time. Here a tag of 0 means all that have none.
typedef struct tag_walk {
    const tagged *at, *end;
    uint32_t next_untagged, sector;
} tag_walk;

static tag_walk walk_tag(doom_map *doom, int32_t tag) {
    tag_walk walk = {.next_untagged = STOA_NONE};
    if (tag) {
        stoa__tag_range(doom, &doom->sector_tags, tag, &walk.at, &walk.end);
    } else if (doom->tags_visited <= DOOM_MAX_TAG_VISITS) {
        doom->tags_visited += doom->sectors.count;
        walk.next_untagged = 0;
    }
    return walk;
}

static bool next_sector(const doom_map *doom, tag_walk *walk) {
    while (walk->next_untagged < doom->sectors.count)
        if (!doom->sectors.items[walk->sector = walk->next_untagged++].tag) return true;
    if (walk->at == walk->end) return false;
    walk->sector = walk->at++->index;
    return true;
}

// Returns its number or, with a warning, 0.
static uint32_t add_sky(stoa_map *map, const stoa_map_sky *sky) {
    if (!map->more_skies)
        map->more_skies = stoa_arena_take(&map->arena, STOA__MAX_MORE_SKIES, sizeof *sky);
    if (!map->more_skies || map->more_sky_count == STOA__MAX_MORE_SKIES) {
        stoa_map_warn(map, "there is room for %u skies: the rest show the first",
                      map->more_sky_count + 1);
        return 0;
    }
    map->more_skies[map->more_sky_count] = *sky;
    return ++map->more_sky_count;
}

// Doom draws its own sky from right to left, and so does a line that says "flipped".
static void transfer_sky(doom_map *doom, uint32_t index, const doom_side *side, bool as_doom) {
    stoa_map_sky sky = {
        .panorama = name_of(doom, side->upper),
        .layout = {.offset = {(side->offset.x + side->upper.offset.x) / STOA__SKY_LINE_UNITS,
                              side->offset.y + side->upper.offset.y},
                   .flipped = !as_doom},
        .follows_line = true,
        .line = index};
    uint32_t number = 0;
    for (tag_walk walk = walk_tag(doom, doom->lines.items[index].args[0]);
         *sky.panorama && next_sector(doom, &walk);) {
        stoa_sector *sector = &doom->made_sectors[walk.sector];
        if (!number && (sector->floor.sky || sector->ceiling.sky))
            number = add_sky(doom->map, &sky);
        if (sector->floor.sky) sector->floor.sky_number = number;
        if (sector->ceiling.sky) sector->ceiling.sky_number = number;
    }
}

// The names of the side's upper and lower textures are the colours of the light and the fog.
static void set_colors(doom_map *doom, uint32_t index, const doom_side *side) {
    doom_color light = {0}, fog = {0};
    bool has_light = stoa__doom_parse_color(name_of(doom, side->upper), &light.packed);
    bool has_fog = stoa__doom_parse_color(name_of(doom, side->lower), &fog.packed);
    if (has_light) doom->made_lines[index].front.look.upper.texture = 0;
    if (has_fog) doom->made_lines[index].front.look.lower.texture = 0;
    for (tag_walk walk = walk_tag(doom, doom->lines.items[index].args[0]);
         next_sector(doom, &walk);) {
        if (has_light) doom->made_sectors[walk.sector].tint = stoa__doom_tint(light);
        if (has_fog) set_fog(doom, walk.sector, fog);
    }
}

// Fog does not change in play, so only a line that nothing can set off is taken to mean "from the
// start".
static bool set_fade(doom_map *doom, const doom_line *line) {
    uint32_t crossing = STOA_WHEN_CROSSED | MONSTER_CROSSES;
    uint32_t ways = line->activation & ~(uint32_t)ACTIVATION_MODIFIERS;
    if (ways & ~(line->back == STOA_NONE ? crossing : 0)) return false;
    doom_color color = {0};
    for (int i = 1; i <= 3; i++) color.packed = color.packed << 8 | (line->args[i] & 255);
    for (tag_walk walk = walk_tag(doom, line->args[0]); next_sector(doom, &walk);)
        set_fog(doom, walk.sector, color);
    return true;
}

bool stoa__doom_air_special(doom_map *doom, uint32_t index) {
    const doom_line *line = &doom->lines.items[index];
    bool hexen = doom->hexen_numbers;
    if (hexen && line->special == SECTOR_SET_FADE) return set_fade(doom, line);
    bool is_init = hexen && line->special == STATIC_INIT;
    bool is_sky = hexen ? is_init && line->args[1] == INIT_SKY
                        : line->special == BOOM_SKY || line->special == BOOM_SKY_FLIPPED;
    bool is_color =
        hexen ? is_init && line->args[1] == INIT_COLOR : line->special == DOOM_STATIC_COLOR;
    if (line->front == STOA_NONE) return is_sky || is_color;
    const doom_side *side = &doom->sides.items[line->front];
    if (is_sky)
        transfer_sky(doom, index, side, hexen ? line->args[2] != 0 : line->special != BOOM_SKY);
    if (is_color) set_colors(doom, index, side);
    return is_sky || is_color;
}

static stoa_map_sky make_sky(const doom_sky *from) {
    stoa_map_sky sky = {.panorama = from->panorama,
                        .layout = {.offset = from->offset,
                                   .flipped = from->flags & SKY_FLIPPED,
                                   .centered = from->flags & SKY_CENTERED},
                        .scroll = from->scroll,
                        .follows_line = from->line != STOA_NONE,
                        .line = from->line != STOA_NONE ? from->line : 0};
    int faces = 0;
    while (faces < 6 && from->cube[faces]) faces++;
    if (faces == 6) memcpy(sky.cube, from->cube, sizeof sky.cube);
    return sky;
}

void stoa__doom_make_skies(doom_map *doom) {
    stoa_map *map = doom->map;
    if (!doom->skies.count) return;
    stoa_map_sky first = make_sky(doom->skies.items);
    map->sky.layout = first.layout;
    map->sky.scroll = first.scroll;
    for (uint32_t i = 1; i < doom->skies.count; i++) {
        stoa_map_sky sky = make_sky(&doom->skies.items[i]);
        if (!add_sky(map, &sky)) return;
    }
}
