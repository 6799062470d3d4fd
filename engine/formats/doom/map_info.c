// The sky and the music of a map. MAPINFO, ZMAPINFO and UMAPINFO differ, but in each they are the
// names after `sky1` or `skytexture`, and `music`, that follow `map NAME`.
#include "doom/doom_map.h"
#include "scanner.h"

#include <stoa/text.h>

#include <stdio.h>
#include <stdlib.h>

static const char *sky_by_map_name(const char *name) {
    static const char *const skies[] = {"SKY1", "SKY2", "SKY3", "SKY4"};
    if ((name[0] | 0x20) == 'e' && name[1] >= '1' && name[1] <= '4' && (name[2] | 0x20) == 'm')
        return skies[name[1] - '1'];
    bool numbered = strlen(name) == 5 && (name[0] | 0x20) == 'm';
    long number = numbered ? strtol(name + 3, NULL, 10) : 0;
    return skies[number < 12 ? 0 : number < 21 ? 1 : 2];
}

// Hexen writes `map 7` for MAP07.
static bool names_map(const char *word, const char *map) {
    char numbered[16];
    snprintf(numbered, sizeof numbered, "MAP%s%.8s", strlen(word) == 1 ? "0" : "", word);
    return stoa_same_name(word, map) || stoa_same_name(numbered, map);
}

typedef struct map_choices {
    const char *sky, *music;
} map_choices;

// `choice` is NULL in the block of another map.
static bool read_choice(stoa_map *map, scanner *scan, const char **choice) {
    static const char alias[] = "$MUSIC_"; // ZDoom's way to name a track of Doom's.
    stoa__scan_mark(scan, '=');
    if (!choice || !stoa__scan_at_name(scan)) return true;
    bool is_alias = strncasecmp(scan->text, alias, strlen(alias)) == 0;
    *choice = stoa_arena_print(&map->arena, "%s", scan->text + (is_alias ? strlen(alias) : 0));
    stoa__scan_next(scan);
    return *choice;
}

// Fills in what a later pack has not chosen.
static bool read_choices(stoa_map *map, byte_span text) {
    scanner scan;
    map_choices own = {0}, usual = {0}, *block = NULL;
    for (stoa__scan_begin_lenient(&scan, text); scan.kind != TOKEN_END && scan.kind != TOKEN_BAD;) {
        if (stoa__scan_word(&scan, "map")) {
            block = names_map(scan.text, map->name) ? &own : NULL;
        } else if (stoa__scan_word(&scan, "defaultmap") ||
                   stoa__scan_word(&scan, "adddefaultmap")) {
            block = &usual;
        } else if (stoa__scan_word(&scan, "clusterdef") || stoa__scan_mark(&scan, '}')) {
            block = NULL; // What follows may name the music of the story between maps.
        } else if (stoa__scan_word(&scan, "sky1") || stoa__scan_word(&scan, "skytexture")) {
            if (!read_choice(map, &scan, block ? &block->sky : NULL)) return false;
        } else if (stoa__scan_word(&scan, "music")) {
            if (!read_choice(map, &scan, block ? &block->music : NULL)) return false;
        } else {
            stoa__scan_next(&scan);
        }
    }
    if (!map->sky.panorama) map->sky.panorama = own.sky ? own.sky : usual.sky;
    if (!map->music) map->music = own.music ? own.music : usual.music;
    return true;
}

bool stoa__doom_choose_sky(doom_map *doom) {
    static const char *const lumps[] = {"ZMAPINFO", "MAPINFO", "UMAPINFO"};
    stoa_map *map = doom->map;
    for (uint32_t i = 3 * doom->packs->all.count; i > 0; i--) {
        const pack *from = doom->packs->all.items[(i - 1) / 3];
        const pack_entry *entry = stoa__pack_find(from, SPACE_GLOBAL, lumps[2 - (i - 1) % 3]);
        byte_span text;
        if (!entry) continue;
        if (!stoa__packs_bytes(doom->packs, entry, &doom->scratch, &text, doom->err)) return false;
        if (!read_choices(map, text)) return stoa_fail_memory(doom->err);
    }
    if (!map->sky.panorama) map->sky.panorama = sky_by_map_name(map->name);
    return true;
}
