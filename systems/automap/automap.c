// What an automap knows of its level.
#include "automap.h"

#include <stoa/widgets.h>

#include <math.h>
#include <stdlib.h>

#define FIRST_SPAN 1800.0f

static stoa_pixel mark_of(const stoa_trigger *trigger) {
    uint32_t keys = trigger->keys & STOA_LOCK_ANY;
    if (keys && !(keys & ~(uint32_t)STOA_LOCK_BLUE)) return STOA_RGBA(70, 130, 255, 255);
    if (keys && !(keys & ~(uint32_t)STOA_LOCK_YELLOW)) return STOA_RGBA(255, 236, 40, 255);
    if (keys && !(keys & ~(uint32_t)STOA_LOCK_RED)) return STOA_RGBA(255, 48, 40, 255);
    if (keys) return STOA_WHITE;
    if (trigger->action.kind == STOA_DO_EXIT) return STOA_RGBA(70, 230, 110, 255);
    if (trigger->action.kind == STOA_DO_TELEPORT && trigger->who != STOA_BY_MONSTERS)
        return STOA_RGBA(190, 110, 255, 255);
    return 0;
}

static bool survey(stoa_automap *automap) {
    const stoa_map *map = automap->desc.map;
    const stoa_wall *walls = stoa_level_walls(map->level);
    uint32_t lines = 0;
    for (uint32_t i = 0; i < automap->wall_count; i++) {
        stoa_vec2 at = walls[i].start;
        automap->least = (stoa_vec2){fminf(automap->least.x, at.x), fminf(automap->least.y, at.y)};
        automap->most = (stoa_vec2){fmaxf(automap->most.x, at.x), fmaxf(automap->most.y, at.y)};
        if (walls[i].line != STOA_NONE && walls[i].line >= lines) lines = walls[i].line + 1;
    }
    stoa_pixel *by_line = calloc(lines + 1, sizeof *by_line);
    if (!by_line) return false;
    for (const stoa_trigger *next = map->triggers; next < map->triggers + map->trigger_count;
         next++)
        if (next->line < lines && !by_line[next->line]) by_line[next->line] = mark_of(next);
    for (uint32_t i = 0; i < automap->wall_count; i++)
        if (walls[i].line != STOA_NONE &&
            !(walls[i].flags & (STOA_WALL_DISGUISED | STOA_WALL_UNMAPPED)))
            automap->marks[i] = by_line[walls[i].line];
    free(by_line);
    return true;
}

stoa_automap *stoa_automap_create(const stoa_automap_desc *desc, stoa_error *err) {
    uint32_t count = stoa_level_wall_count(desc->map->level);
    stoa_vec2 start = {desc->map->start.position.x, desc->map->start.position.y};
    stoa_automap *automap = malloc(sizeof *automap);
    if (automap)
        *automap = (stoa_automap){.desc = *desc,
                                  .wall_count = count,
                                  .seen = calloc(count + 1, sizeof(bool)),
                                  .marks = calloc(count + 1, sizeof(stoa_pixel)),
                                  .least = start,
                                  .most = start,
                                  .follows = true,
                                  .middle = start,
                                  .span = FIRST_SPAN};
    if (automap && automap->seen && automap->marks && survey(automap) &&
        stoa__find_layers(desc->map->level, &automap->layers))
        return automap;
    stoa_automap_destroy(automap);
    stoa_fail_memory(err);
    return NULL;
}

void stoa_automap_destroy(stoa_automap *automap) {
    if (!automap) return;
    free(automap->seen);
    free(automap->marks);
    free(automap->layers);
    free(automap);
}

bool *stoa_automap_seen(stoa_automap *automap) {
    return automap->seen;
}
