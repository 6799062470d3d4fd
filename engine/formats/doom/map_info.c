// The sky and the music of a map: those that a MAPINFO gives, or else the sky that its name
// implies.
#include "doom/doom_map.h"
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

bool stoa__doom_choose_sky(doom_map *doom) {
    stoa_map *map = doom->map;
    sky_and_music given;
    if (!stoa__read_sky_and_music(doom->packs, map->name, &doom->scratch, &given, doom->err))
        return false;
    map->sky.panorama =
        given.sky ? stoa_arena_print(&map->arena, "%s", given.sky) : sky_by_map_name(map->name);
    map->music = given.music ? stoa_arena_print(&map->arena, "%s", given.music) : NULL;
    return (map->sky.panorama && (map->music || !given.music)) || stoa_fail_memory(doom->err);
}
