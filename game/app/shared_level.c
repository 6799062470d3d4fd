#include "shared_level.h"

#include <stoa/digest.h>
#include <stoa/private/map_copy.h>

#include <stdlib.h>

static void count_broken_textures(shared_level *shared, stoa_art *art) {
    const stoa_level *level = shared->map.level;
    for (uint32_t i = 1; i <= stoa_level_texture_count(level); i++) {
        stoa_error why;
        if (stoa_art_texture(art, stoa_level_texture(level, i), &why) ||
            why.code == STOA_ERR_NOT_FOUND)
            continue;
        shared->broken_art_count++;
        shared->broken_art = why;
    }
}

shared_level *shared_level_create(stoa_map *map, const stoa_chapter *chapter, stoa_art *art,
                                  stoa_error *err) {
    stoa_map_art pictures;
    if (!stoa_art_for_map(art, map, &pictures, err)) return NULL;
    shared_level *level = malloc(sizeof *level);
    if (!level) {
        stoa_fail_memory(err);
        return NULL;
    }
    *level = (shared_level){.users = 1,
                            .map = *map,
                            .chapter = chapter,
                            .index = STOA_NONE,
                            .digest = stoa_map_digest(map),
                            .art = pictures};
    *map = stoa_map_shallow_copy(&level->map);
    count_broken_textures(level, art);
    return level;
}

stoa_map *shared_level_join(shared_level *level, stoa_error *err) {
    stoa_map *copy = malloc(sizeof *copy);
    if (!copy) {
        stoa_fail_memory(err);
        return NULL;
    }
    *copy = stoa_map_shallow_copy(&level->map);
    level->users++;
    return copy;
}

void shared_level_leave(shared_level *level, stoa_map *copy) {
    if (!level) return;
    stoa_arena_release(&copy->arena);
    free(copy);
    if (--level->users) return;
    stoa_navigation_destroy(level->navigation);
    stoa_specials_destroy(level->specials);
    stoa_map_release(&level->map);
    free(level);
}

stoa_navigation *shared_level_navigation(shared_level *level, uint32_t skill, uint32_t mode,
                                         stoa_error *err) {
    if (!level->specials) level->specials = stoa_specials_create(&level->map, &level->art, err);
    if (level->specials && !level->navigation &&
        stoa_specials_choose_landings(level->specials, skill, mode, err))
        level->navigation = stoa_navigation_create(
            &(stoa_nav_desc){.map = &level->map, .specials = level->specials}, err);
    return level->navigation;
}
