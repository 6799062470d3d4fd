// The sky of a map. MAPINFO, ZMAPINFO and UMAPINFO differ, but in each a map's sky is the name
// after `sky1` or `skytexture` that follows `map NAME`.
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

static bool read_sky(stoa_map *map, byte_span text) {
    scanner scan;
    bool applies = false;
    for (stoa__scan_begin(&scan, text); scan.kind != TOKEN_END && scan.kind != TOKEN_BAD;) {
        if (stoa__scan_word(&scan, "map")) {
            applies = names_map(scan.text, map->name);
        } else if (stoa__scan_word(&scan, "defaultmap") ||
                   stoa__scan_word(&scan, "adddefaultmap")) {
            applies = map->sky.panorama == NULL;
        } else if (stoa__scan_word(&scan, "sky1") || stoa__scan_word(&scan, "skytexture")) {
            stoa__scan_mark(&scan, '=');
            if (!applies || !stoa__scan_at_name(&scan)) continue;
            map->sky.panorama = stoa_arena_print(&map->arena, "%s", scan.text);
            if (!map->sky.panorama) return false;
            stoa__scan_next(&scan);
        } else {
            stoa__scan_next(&scan);
        }
    }
    return true;
}

bool stoa__doom_choose_sky(doom_map *doom) {
    static const char *const lumps[] = {"ZMAPINFO", "MAPINFO", "UMAPINFO"};
    stoa_map *map = doom->map;
    for (uint32_t i = 3 * doom->packs->all.count; !map->sky.panorama && i > 0; i--) {
        const pack *from = doom->packs->all.items[(i - 1) / 3];
        const pack_entry *entry = stoa__pack_find(from, SPACE_GLOBAL, lumps[2 - (i - 1) % 3]);
        byte_span text;
        if (!entry) continue;
        if (!stoa__packs_bytes(doom->packs, entry, &doom->scratch, &text, doom->err)) return false;
        if (!read_sky(map, text)) return stoa_fail_memory(doom->err);
    }
    if (!map->sky.panorama) map->sky.panorama = sky_by_map_name(map->name);
    return true;
}
