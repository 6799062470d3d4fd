#include "doom/transfers.h"

#include "art/color_maps.h"

#include <stoa/text.h>

#include <math.h>

// What Boom's translucent lines let through, without a table.
#define BOOM_TRANSLUCENCY 0.34f

enum {
    COLORS = 256
};

// The planes start with the light that their sources start with.
void stoa__doom_transfer_light(doom_map *doom, uint32_t line, bool to_ceiling) {
    uint32_t source = doom->made_lines[line].front.sector;
    const tagged *at, *end;
    for (stoa__tag_range(doom, &doom->sector_tags, doom->lines.items[line].args[0], &at, &end);
         at != end; at++) {
        stoa_sector *sector = &doom->made_sectors[at->index];
        (to_ceiling ? &sector->ceiling : &sector->floor)->light =
            doom->made_sectors[source].light - sector->light;
        doom_sector *record = &doom->sectors.items[at->index];
        (to_ceiling ? &record->ceiling : &record->floor)->light_source = source + 1;
    }
}

static void set_translucency(stoa_line_desc *line, float translucency) {
    if (line->two_sided)
        line->front.look.translucency = line->back.look.translucency = translucency;
}

void stoa__doom_make_translucent(doom_map *doom, uint32_t line, float translucency) {
    int32_t id = doom->lines.items[line].args[0];
    if (!id) set_translucency(&doom->made_lines[line], translucency);
    const tagged *at, *end;
    for (stoa__tag_range(doom, &doom->line_ids, id, &at, &end); at != end; at++)
        set_translucency(&doom->made_lines[at->index], translucency);
}

static const char *name_of(const doom_map *doom, const stoa_wall_part *part) {
    return part->texture ? doom->map->source.textures[part->texture - 1].name : "";
}

// A table gives a colour for each pair: its row is the one behind, and its column the one in
// front. The shares of the two are the slopes of the result's brightness against theirs.
static float translucency_of_table(doom_map *doom, const pack_entry *lump) {
    const pack_entry *colors = stoa__packs_find(doom->packs, SPACE_GLOBAL, "PLAYPAL");
    byte_span table, rgb;
    if (!colors || !stoa__packs_bytes(doom->packs, lump, &doom->scratch, &table, NULL) ||
        !stoa__packs_bytes(doom->packs, colors, &doom->scratch, &rgb, NULL) ||
        rgb.size / 3 < COLORS || table.size / COLORS < COLORS)
        return BOOM_TRANSLUCENCY;
    double levels[COLORS], mean = 0, spread = 1e-9, behind = 0, in_front = 0, result = 0;
    for (size_t i = 0; i < COLORS; i++) {
        levels[i] = rgb.data[3 * i] + rgb.data[3 * i + 1] + rgb.data[3 * i + 2];
        mean += levels[i] / COLORS;
    }
    for (size_t i = 0; i < (size_t)COLORS * COLORS; i++) {
        double back = levels[i / COLORS] - mean, front = levels[i % COLORS] - mean;
        spread += back * back;
        behind += back * levels[table.data[i]];
        in_front += front * levels[table.data[i]];
        result += levels[table.data[i]] / COLORS / COLORS;
    }
    if (fabs(result - mean) > 0.15 * mean || behind + in_front < 0.5 * spread)
        stoa_map_unsupported(doom->map, "translucency that brightens or darkens, as by %s",
                             lump->name);
    return (float)(fmax(behind, 0) / (fmax(behind, 0) + fmax(in_front, 0) + 1e-9));
}

static const pack_entry *find_table(const doom_map *doom, const char *name) {
    const pack_entry *lump = stoa__packs_find(doom->packs, SPACE_GLOBAL, name);
    return lump && lump->bytes.size == (size_t)COLORS * COLORS ? lump : NULL;
}

float stoa__doom_boom_translucency(doom_map *doom, uint32_t line) {
    stoa_wall_part *middle = &doom->made_lines[line].front.look.middle;
    const char *name = name_of(doom, middle);
    const pack_entry *lump = find_table(doom, name);
    if (lump || stoa_same_name(name, "TRANMAP")) middle->texture = 0;
    if (!lump) lump = find_table(doom, "TRANMAP");
    if (!lump) return BOOM_TRANSLUCENCY;
    // Kept as its bits, since every line of a map may name the same table.
    union {
        uint32_t bits;
        float value;
    } known = {stoa__name_get(&doom->translucencies, 0, lump->name)};
    if (known.bits == STOA_NONE) known.value = translucency_of_table(doom, lump);
    doom->out_of_memory |= !stoa__name_put(&doom->translucencies, 0, lump->name, known.bits);
    return known.value;
}

// A part that names a colour map has no texture. The side's record has parts that the line lacks.
static const char *take_color_map(doom_map *doom, doom_part given, stoa_wall_part *part) {
    const char *name = name_of(doom, &(stoa_wall_part){.texture = given.texture});
    if (!stoa__is_color_map(doom->packs, name, doom->hexen_numbers)) return NULL;
    part->texture = 0;
    return name;
}

void stoa__doom_take_color_maps(doom_map *doom, uint32_t line) {
    const doom_side *side = &doom->sides.items[doom->lines.items[line].front];
    stoa_wall_look *look = &doom->made_lines[line].front.look;
    stoa_color_maps found = {.control = side->sector,
                             .under = take_color_map(doom, side->lower, &look->lower),
                             .between = take_color_map(doom, side->middle, &look->middle),
                             .over = take_color_map(doom, side->upper, &look->upper)};
    if (found.under || found.between || found.over)
        doom->out_of_memory |= !stoa_array_add(doom->color_maps, found);
}

// With no `transfers`, this only counts.
static uint32_t list_light_transfers(const doom_map *doom, stoa_light_transfer *transfers) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < 2 * doom->sectors.count; i++) {
        const doom_sector *sector = &doom->sectors.items[i / 2];
        uint32_t source = (i % 2 ? &sector->ceiling : &sector->floor)->light_source;
        if (source && transfers)
            transfers[count] =
                (stoa_light_transfer){.sector = i / 2, .source = source - 1, .ceiling = i % 2};
        count += source != 0;
    }
    return count;
}

bool stoa__doom_finish_transfers(doom_map *doom) {
    stoa_map *map = doom->map;
    map->light_transfers =
        stoa_arena_take(&map->arena, list_light_transfers(doom, NULL), sizeof(stoa_light_transfer));
    map->color_maps = stoa_arena_copy(&map->arena, doom->color_maps.items, doom->color_maps.count,
                                      sizeof(stoa_color_maps));
    if (!map->light_transfers || !map->color_maps || doom->out_of_memory)
        return stoa_fail_memory(doom->err);
    map->light_transfer_count = list_light_transfers(doom, map->light_transfers);
    map->color_map_count = doom->color_maps.count;
    return true;
}
