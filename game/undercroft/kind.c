// Undercroft as a kind of campaign: each level is generated from the seed and the floor.
#include "campaign/kind.h"
#include "undercroft/floor/floor.h"

#include <stoa/components.h>
#include <stoa/map_tools.h>

#include <string.h>

// 0 if the map is no floor.
static uint32_t depth_of(const scenario *start) {
    return strlen(start->map) == strlen("floor1") ? (uint32_t)(start->map[5] - '0') : 0;
}

static stoa_map *make_map(session *game, const char **title, stoa_error *err) {
    scenario *start = &game->start;
    stoa_arena scratch = {0};
    floor_text floor;
    stoa_map *map =
        floor_generate(game->stack.packs, start->seed.value, depth_of(start), &scratch, &floor, err)
            ? floor_load(start->map, floor.yaml, floor.size, err)
            : NULL;
    if (map) *title = stoa_arena_print(&map->arena, "%s", floor.title);
    stoa_arena_release(&scratch);
    return map;
}

static const stoa_chapter *describe(const scenario *start, stoa_map *map, const char *title) {
    stoa_chapter chapter = {.here = {map->name, title, "", depth_of(start) - 1},
                            .exit.to = {"", "", ""},
                            .secret_exit.to = {"", "", ""},
                            .intermission_picture = "INTERPIC",
                            .intermission_music = ""};
    return title ? stoa_arena_copy(&map->arena, &chapter, 1, sizeof chapter) : NULL;
}

static bool open_level(session *game, const stoa_save *save, stoa_error *err) {
    (void)save;
    const char *title = NULL;
    stoa_map *map = make_map(game, &title, err);
    if (!map) return false;
    const stoa_chapter *chapter = describe(&game->start, map, title);
    if ((chapter || stoa_fail_memory(err)) &&
        (!game->finds_every_fault || stoa_map_check(map, err)))
        return session_enter(game, map, chapter, err);
    stoa_map_destroy(map);
    return false;
}

const campaign_kind undercroft_campaign = {
    .name = UNDERCROFT_KIND,
    .open_level = open_level,
    .carried = {STOA_TYPES(stoa_health, stoa_armor, stoa_inventory)},
};
