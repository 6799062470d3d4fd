// The sky, fog and music of a map: those that a MAPINFO gives, or else the sky that its name
// implies.
#include "doom/air.h"
#include "info/reader.h"

#include <stdlib.h>

static const char *sky_by_map_name(const char *name) {
    static const char *const skies[] = {"SKY1", "SKY2", "SKY3", "SKY4"};
    if ((name[0] | 0x20) == 'e' && name[1] >= '1' && name[1] <= '4' && (name[2] | 0x20) == 'm')
        return skies[name[1] - '1'];
    bool numbered = strlen(name) == 5 && (name[0] | 0x20) == 'm';
    long number = numbered ? strtol(name + 3, NULL, 10) : 0;
    return skies[number < 12 ? 0 : number < 21 ? 1 : 2];
}

static void read_fog(stoa_map *map, const char *text, int32_t *color) {
    if (text && *text && !stoa__doom_parse_color(text, color))
        stoa_map_unsupported(map, "the fog colour \"%.60s\", which is not \"RR GG BB\"", text);
}

bool stoa__doom_choose_sky(doom_map *doom) {
    stoa_map *map = doom->map;
    stoa_level_info given;
    if (!stoa__read_map_info(doom->packs, map->name, &doom->scratch, &given, doom->err))
        return false;
    if (given.sky && !*given.sky) given.sky = NULL;
    if (given.music && !*given.music) given.music = NULL;
    if (!(doom->info = stoa_arena_copy(&doom->scratch, &given, 1, sizeof given)))
        return stoa_fail_memory(doom->err);
    map->sky.panorama =
        given.sky ? stoa_arena_print(&map->arena, "%s", given.sky) : sky_by_map_name(map->name);
    map->music = given.music ? stoa_arena_print(&map->arena, "%s", given.music) : NULL;
    read_fog(map, given.fog, &doom->fog);
    read_fog(map, given.outside_fog, &doom->outside_fog);
    stoa__doom_make_skies(doom);
    return (map->sky.panorama && (map->music || !given.music)) || stoa_fail_memory(doom->err);
}
