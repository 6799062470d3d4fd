// The tags and specials of sectors. The low bits of a special pick an effect, and the rest are
// Boom's flags, which ZDoom moves up by three.
#include "doom/forces.h"
#include "doom/specials.h"

#include <stdlib.h>

enum {
    DOOM_EFFECT_BITS = 5,
    HEXEN_EFFECT_BITS = 8,
    DAMAGE_FLAGS = 3, // The rest count from the end of the effect.
    SECRET_FLAG = 4,
    FRICTION_FLAG = 8,
    PUSH_FLAG = 16,
    HEXEN_FLAGS = 31,
    // Boom set aside the next two to silence a sector, and never used them. Then come MBF21's.
    DEATH_FLAG = 128, // The damage flags then pick a kind of death.
    KILLS_MONSTERS_FLAG = 256,
    DOOM_FLAGS = HEXEN_FLAGS | DEATH_FLAG | KILLS_MONSTERS_FLAG,
};

static const struct {
    int32_t doom, hexen; // -1 where a numbering lacks it.
    stoa_sector_special does;
} effects[] = {
    {0, 0, {0}},
    {1, 65, {.light = STOA_LIGHT_BLINK}},
    {2, 66, {.light = STOA_LIGHT_STROBE}},
    {3, 67, {.light = STOA_LIGHT_SLOW_STROBE}},
    {4, 68, {.light = STOA_LIGHT_STROBE, .damage = 20}},
    {5, 69, {.damage = 10}},
    {7, 71, {.damage = 5}},
    {8, 72, {.light = STOA_LIGHT_GLOW}},
    {9, -1, {.secret = true}},
    {11, 75, {.damage = 20, .ends_level = true}},
    {12, 76, {.light = STOA_LIGHT_SYNCED_SLOW_STROBE}},
    {13, 77, {.light = STOA_LIGHT_SYNCED_STROBE}},
    {-1, 79, {0}}, // Ice; see forces.c.
    {16, 80, {.damage = 20}},
    {17, 81, {.light = STOA_LIGHT_FLICKER}},
    {-1, 82, {.damage = 5}},
    {-1, 83, {.damage = 8}},
    {-1, 85, {.damage = 4}},
    {-1, 104, {.light = STOA_LIGHT_STROBE, .damage = 5}},
    {-1, 115, {.damage = 10000}},
};

static const struct {
    int32_t doom, hexen;
    stoa_trigger_action action;
} timed_doors[] = {
    {10, 74, {STOA_DO_DOOR, .direction = STOA_DOWN, .cycle = STOA_CYCLE_STAY, .delay = 30}},
    {14, 78, {STOA_DO_DOOR, .delay = 300}},
};

static bool read_effect(doom_map *doom, int32_t effect, stoa_sector_special *out) {
    bool hexen = doom->hexen_numbers;
    uint32_t sector = out->sector;
    for (size_t i = 0; i < sizeof effects / sizeof *effects; i++) {
        if (effect != (hexen ? effects[i].hexen : effects[i].doom)) continue;
        *out = effects[i].does;
        // Beside any of Boom's flags only its light counts, but for the strobe that hurts.
        if (!hexen && effect != doom->sectors.items[sector].special && !out->light)
            *out = (stoa_sector_special){0};
        out->sector = sector;
        return true;
    }
    for (size_t i = 0; i < sizeof timed_doors / sizeof *timed_doors; i++) {
        if (effect != (hexen ? timed_doors[i].hexen : timed_doors[i].doom)) continue;
        stoa_trigger timer = {STOA_NONE, STOA_WHEN_STARTING, .action = timed_doors[i].action};
        timer.action.other = sector;
        stoa__add_trigger(doom, timer);
        return true;
    }
    return false;
}

static uint32_t effects_of(uint32_t flags) {
    static const uint32_t deaths[] = {STOA_EFFECT_SPARES_SUITS, 0, STOA_EFFECT_DEATH_EXITS,
                                      STOA_EFFECT_DEATH_EXITS | STOA_EFFECT_SECRET_EXIT};
    return (flags & FRICTION_FLAG ? STOA_EFFECT_FRICTION : 0) |
           (flags & PUSH_FLAG ? STOA_EFFECT_PUSH : 0) |
           (flags & DEATH_FLAG ? STOA_EFFECT_KILLS_PLAYERS | deaths[flags & DAMAGE_FLAGS] : 0) |
           (flags & KILLS_MONSTERS_FLAG ? STOA_EFFECT_KILLS_MONSTERS : 0);
}

static stoa_sector_special read_special(doom_map *doom, uint32_t index) {
    static const uint32_t damages[] = {0, 5, 10, 20};
    const doom_sector *sector = &doom->sectors.items[index];
    int bits = doom->hexen_numbers ? HEXEN_EFFECT_BITS : DOOM_EFFECT_BITS;
    int32_t effect = sector->special & ((1 << bits) - 1);
    uint32_t flags = (uint32_t)sector->special >> bits;
    uint32_t known = doom->hexen_numbers ? HEXEN_FLAGS : DOOM_FLAGS;
    stoa_sector_special special = {.sector = index};
    if (!read_effect(doom, effect, &special) || flags & ~known)
        stoa_map_unsupported(doom->map, "sector special %d", sector->special);
    if (!special.damage) special.damage = damages[flags & DAMAGE_FLAGS];
    special.effects = effects_of(flags & known) | stoa__friction_effect(doom, sector);
    if (special.effects & STOA_EFFECT_KILLS_PLAYERS) special.damage = 0;
    // Boom takes the damage from a door that waits.
    if (!doom->hexen_numbers && is_listed(NUMBERS(10, 14), effect)) special.damage = 0;
    if (sector->damage > 0) special.damage = (uint32_t)sector->damage;
    if (sector->damage < 0) stoa_map_unsupported(doom->map, "sectors that heal");
    if (flags & SECRET_FLAG) special.secret = true;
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
        if (!special.tag && (special.light || special.damage || special.secret || special.effects))
            map->specials[map->special_count++] = special;
    }
    return true;
}

int32_t stoa__hexen_sector_special_for(const stoa_sector_special *special) {
    int32_t secret = special->secret ? SECRET_FLAG << HEXEN_EFFECT_BITS : 0;
    for (size_t i = 0; i < sizeof effects / sizeof *effects; i++)
        if (effects[i].does.light == special->light &&
            effects[i].does.ends_level == special->ends_level)
            return secret | effects[i].hexen;
    return secret;
}
