#include "map/skies.h"

#include <stoa/text.h>

static bool is_same_picture(const char *one, const char *other) {
    return one && other ? stoa_same_name(one, other) : one == other;
}

bool stoa__is_same_sky(const stoa_map_sky *one, const stoa_map_sky *other) {
    for (int face = 0; face < 6; face++)
        if (!is_same_picture(one->cube[face], other->cube[face])) return false;
    stoa_panorama_layout a = one->layout, b = other->layout;
    return is_same_picture(one->panorama, other->panorama) && a.offset.x == b.offset.x &&
           a.offset.y == b.offset.y && a.flipped == b.flipped && a.centered == b.centered &&
           one->scroll.x == other->scroll.x && one->scroll.y == other->scroll.y &&
           one->follows_line == other->follows_line && one->line == other->line;
}

uint32_t stoa__add_sky(stoa_map *map, const stoa_map_sky *sky) {
    for (uint32_t i = 0; i < map->more_sky_count; i++)
        if (stoa__is_same_sky(&map->more_skies[i], sky)) return i + 1;
    if (!map->more_skies)
        map->more_skies = stoa_arena_take(&map->arena, MAX_MORE_SKIES, sizeof *sky);
    if (!map->more_skies || map->more_sky_count == MAX_MORE_SKIES) {
        stoa_map_warn(map, "there is room for %u skies: the rest show the first",
                      map->more_sky_count + 1);
        return 0;
    }
    map->more_skies[map->more_sky_count] = *sky;
    return ++map->more_sky_count;
}
