// The tags and specials of sectors. The low bits of a special pick an effect, and the rest are
// Boom's flags, which ZDoom moves up by three.
#include "doom/specials.h"

#include <stdlib.h>

enum {
    DOOM_EFFECT_BITS = 5,
    HEXEN_EFFECT_BITS = 8,
    DAMAGE_FLAGS = 3, // These three count from the end of the effect.
    SECRET_FLAG = 4,
    KNOWN_FLAGS = 7,
    DOOM_SECRET = 9,
};

static const struct {
    int32_t doom, hexen; // -1 where a numbering lacks it.
    const char *light;
    uint32_t damage;
} effects[] = {
    {0, 0, NULL, 0},           {1, 65, "blink", 0},        {2, 66, "strobe", 0},
    {3, 67, "slow_strobe", 0}, {4, 68, "strobe", 20},      {5, 69, NULL, 10},
    {7, 71, NULL, 5},          {8, 72, "glow", 0},         {DOOM_SECRET, -1, NULL, 0},
    {11, 75, NULL, 20},        {12, 76, "slow_strobe", 0}, {13, 77, "strobe", 0},
    {16, 80, NULL, 20},        {17, 81, "flicker", 0},     {-1, 82, NULL, 5},
    {-1, 83, NULL, 8},         {-1, 85, NULL, 4},          {-1, 104, "strobe", 5},
    {-1, 115, NULL, 10000},
};

static bool read_effect(bool hexen, int32_t effect, stoa_sector_special *out) {
    for (size_t i = 0; i < sizeof effects / sizeof *effects; i++) {
        if (effect != (hexen ? effects[i].hexen : effects[i].doom)) continue;
        out->light = effects[i].light;
        out->damage = effects[i].damage;
        return true;
    }
    return false;
}

static stoa_sector_special read_special(doom_map *doom, uint32_t index) {
    static const uint32_t damages[] = {0, 5, 10, 20};
    const doom_sector *sector = &doom->sectors.items[index];
    int bits = doom->hexen_numbers ? HEXEN_EFFECT_BITS : DOOM_EFFECT_BITS;
    int32_t effect = sector->special & ((1 << bits) - 1);
    uint32_t flags = (uint32_t)sector->special >> bits;
    stoa_sector_special special = {.sector = index};
    if (!read_effect(doom->hexen_numbers, effect, &special) || flags > KNOWN_FLAGS)
        stoa_map_unsupported(doom->map, "sector special %d", sector->special);
    if (!special.damage) special.damage = damages[flags & DAMAGE_FLAGS];
    if (sector->damage > 0) special.damage = (uint32_t)sector->damage;
    special.secret = flags & SECRET_FLAG || (!doom->hexen_numbers && effect == DOOM_SECRET);
    return special;
}

static int by_bearer(const void *left, const void *right) {
    const tagged *a = left, *b = right;
    if (a->index != b->index) return a->index < b->index ? -1 : 1;
    return (a->tag > b->tag) - (a->tag < b->tag);
}

bool stoa__doom_sector_specials(doom_map *doom) {
    stoa_map *map = doom->map;
    uint32_t tag_count = doom->sector_tags.count;
    tagged *tags =
        stoa_arena_copy(&doom->scratch, doom->sector_tags.items, tag_count, sizeof *tags);
    map->specials = stoa_arena_take(&map->arena, (size_t)doom->sectors.count + tag_count,
                                    sizeof *map->specials);
    if (!tags || !map->specials) return stoa_fail_memory(doom->err);
    qsort(tags, tag_count, sizeof *tags, by_bearer);
    for (uint32_t i = 0, next = 0; i < doom->sectors.count; i++) {
        stoa_sector_special special = read_special(doom, i);
        map->counts.secrets += special.secret;
        for (; next < tag_count && tags[next].index == i; next++) {
            special.tag = (uint32_t)tags[next].tag;
            map->specials[map->special_count++] = special;
        }
        if (!special.tag && (special.light || special.damage || special.secret))
            map->specials[map->special_count++] = special;
    }
    return true;
}

int32_t stoa__hexen_sector_special_for(const stoa_sector_special *special) {
    int32_t secret = special->secret ? SECRET_FLAG << HEXEN_EFFECT_BITS : 0;
    for (size_t i = 0; special->light && i < sizeof effects / sizeof *effects; i++)
        if (effects[i].light && strcmp(effects[i].light, special->light) == 0)
            return secret | effects[i].hexen;
    return secret;
}
