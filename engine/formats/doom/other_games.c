#include "doom/other_games.h"

#include "art/library.h"

#include <stoa/private/map_needs.h>
#include <stoa/text.h>

#define NOTE_START "the game "
// Kinds of thing and pictures that only one game has. A single one may be a slip.
#define LEAST_SIGNS 2

// Of things' numbers. {0} ends a list.
typedef struct number_range {
    uint16_t first, last;
} number_range;

typedef struct other_game {
    const char *name;
    const char *base_lumps[3]; // Its base pack has one of them, and no game above it does.
    const char *flats, *walls; // As for stoa__matches_any.
    bool has_hexen_format;
    number_range own[12];  // Those that mean nothing in Doom, Boom or ZDoom.
    number_range alien[4]; // Those of Doom's that mean nothing in it.
} other_game;

static const other_game games[] = {
    {.name = "Strife",
     .base_lumps = {"ENDSTRF", "XLATAB"},
     .flats = "F_SKY001 F_[A-Z][A-Z][A-Z][A-Z]* P_SPLATR",
     .walls = "BRKGRY[0-9][0-9] BRKBRN[0-9][0-9] BIGSTN[0-9][0-9] CONCRT[0-9][0-9]",
     .own = {{97, 117}, {128, 139}, {150, 236}}},
    {.name = "Hexen",
     .base_lumps = {"WINNOWR", "FOGMAP"},
     .flats = "F_0[0-9][0-9] X_0[01][0-9]",
     .walls = "FOREST[0-9][0-9] CASTLE[0-9][0-9] CAVE[0-9][0-9] SWAMP[0-9][0-9] MONK[0-9][0-9] "
              "PRTL[0-9][0-9] WINN[0-9][0-9] TOMB[0-9][0-9]",
     .has_hexen_format = true,
     .own = {{93, 124},
             {254, 254},
             {8000, 8009},
             {8020, 8052},
             {8060, 8104},
             {8200, 8200},
             {8500, 8509},
             {10011, 10011},
             {10030, 10030},
             {10060, 10060},
             {10080, 10080}},
     .alien = {{2001, 2049}, {3003, 3006}}},
    {.name = "Heretic",
     .base_lumps = {"MUS_E1M1", "TINTTAB"},
     .flats = "FLOOR[0-3][0-9] FLAT5[0-2][0-9] FLT????[1-4] FLATHUH[1-4]",
     .walls = "GRSTNPB* SNDBLCKS SNDCHNKS SNDPLAIN CTYSTUC? CTYSTCI? SQPEB? MOSSRCK1 LOOSERCK "
              "RCKSNMUD BRWNRCKS SKULLSB? TRISTON? CSTLRCK CSTLMOSS DOORWOOD DOORSTON WOODWL",
     .own = {{90, 96}, {1200, 1209}},
     .alien = {{2006, 2034}, {2045, 2049}, {3001, 3006}}},
};

#define GAMES_END (games + sizeof games / sizeof *games)

void stoa__list_other_game(stoa_map *map, const char *name) {
    for (const other_game *game = games; game < GAMES_END; game++) {
        if (!stoa_same_name(game->name, name) || stoa_map_other_game(map)) continue;
        stoa_map_notes *notes = &map->unsupported;
        uint32_t before = notes->count;
        stoa_map_unsupported(map, NOTE_START "%s, for which this map was made", game->name);
        if (notes->count == before) return;
        const char *note = notes->lines[before];
        memmove((void *)(notes->lines + 1), (const void *)notes->lines, before * sizeof note);
        notes->lines[0] = note;
    }
}

const char *stoa_map_other_game(const stoa_map *map) {
    const char *note = map->unsupported.count ? map->unsupported.lines[0] : "";
    if (strncmp(note, NOTE_START, strlen(NOTE_START)) != 0) return NULL;
    for (const other_game *game = games; game < GAMES_END; game++) {
        if (!strncmp(note + strlen(NOTE_START), game->name, strlen(game->name))) return game->name;
    }
    return NULL;
}

// The map's own pack if that is a base pack, and else the first: any later one only lends its art.
static const other_game *game_of_base(const stoa_map *map, const stoa_packs *packs) {
    uint32_t index;
    const pack *base = NULL;
    if (stoa_packs_find_map(packs, map->name, &index, NULL)) stoa__packs_map(packs, index, &base);
    for (uint32_t i = 0; (!base || !base->is_base) && i < packs->all.count; i++)
        base = packs->all.items[i];
    for (const other_game *game = games; base && base->is_base && game < GAMES_END; game++)
        for (const char *const *lump = game->base_lumps; *lump; lump++)
            if (stoa__pack_find(base, SPACE_GLOBAL, *lump)) return game;
    return NULL;
}

// Maps for Doom often borrow the art of these games, but then they bring it with them.
static uint32_t count_pictures(const stoa_map *map, const stoa_art *art, const other_game *game) {
    uint32_t count = 0;
    for (uint32_t i = 1; i <= stoa_level_texture_count(map->level); i++) {
        stoa_texture_name used = stoa_level_texture(map->level, i);
        art_source source = stoa__art_find(art, used.flat ? USE_FLAT : USE_WALL, used.name);
        count += stoa__source_pack(source) == STOA_NONE &&
                 stoa__matches_any(used.flat ? game->flats : game->walls, used.name);
    }
    return count;
}

static bool is_among(const number_range *ranges, uint32_t number) {
    while (ranges->first && (number < ranges->first || number > ranges->last)) ranges++;
    return ranges->first;
}

// Kinds of thing. With is_known, only those that it does not know.
static uint32_t count_things(const stoa_map *map, const number_range *ranges,
                             stoa_thing_test *is_known, const void *context) {
    uint8_t seen[(UINT16_MAX + 1) / 8] = {0};
    uint32_t count = 0;
    for (uint32_t i = 0; i < map->thing_count; i++) {
        uint32_t number = map->things[i].number;
        if (map->things[i].kind != STOA_THING_ACTOR || !is_among(ranges, number) ||
            seen[number / 8] >> number % 8 & 1)
            continue;
        seen[number / 8] |= (uint8_t)(1 << number % 8);
        count += !is_known || !is_known(context, number);
    }
    return count;
}

// Any number might be one of those.
static bool has_foreign_actors(const stoa_map *map) {
    for (uint32_t i = 0; i < map->unsupported.count; i++) {
        const char *note = map->unsupported.lines[i];
        if (!strcmp(note, "DEHACKED things") || !strcmp(note, "DECORATE") ||
            !strcmp(note, "ZSCRIPT"))
            return true;
    }
    return false;
}

void stoa_map_find_other_game(stoa_map *map, const stoa_art *art, stoa_thing_test *is_known,
                              const void *context) {
    bool is_doom = !strcmp(map->format, "doom"), is_hexen = !strcmp(map->format, "hexen");
    if (!is_doom && !is_hexen && strcmp(map->format, "udmf") != 0) return;
    const other_game *best = game_of_base(map, art->packs);
    uint32_t most = best ? UINT32_MAX : LEAST_SIGNS - 1;
    for (const other_game *game = games; game < GAMES_END; game++) {
        uint32_t signs = count_pictures(map, art, game);
        if (!has_foreign_actors(map) && (game->has_hexen_format ? !is_doom : !is_hexen))
            signs += count_things(map, game->own, is_known, context);
        if (signs <= most || signs <= count_things(map, game->alien, NULL, NULL)) continue;
        most = signs;
        best = game;
    }
    if (best) stoa__list_other_game(map, best->name);
}
