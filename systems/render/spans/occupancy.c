#include "occupancy.h"

#include "numbers.h"

#include <stoa/array.h>
#include <stoa/storeys.h>
#include <stoa/vector_math.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_PARTS = 1024,
    RADIUS_STEP = 8, // Map units. Rounding up to it keeps a footprint through an animation.
};

static bool add_part(overlap *print, occupant part) {
    for (uint32_t i = 0; i < print->count; i++)
        if (print->parts[i].sector == part.sector && print->parts[i].link == part.link) return true;
    if (print->count == MAX_PARTS) return true;
    if (!stoa__reserve(&print->parts, &print->capacity, print->count + 1, sizeof part))
        return false;
    print->parts[print->count++] = part;
    return true;
}

// A wall that moves may come within reach while the circle stays the same.
static bool is_within(const stoa_wall *wall, stoa_vec3 centre, double radius) {
    if (wall->flags & STOA_WALL_MOVES) return true;
    double x = (double)centre.x - wall->start.x, y = (double)centre.y - wall->start.y;
    double run_x = (double)wall->end.x - wall->start.x, run_y = (double)wall->end.y - wall->start.y;
    double along = clamp((x * run_x + y * run_y) / (run_x * run_x + run_y * run_y), 0, 1);
    x -= along * run_x;
    y -= along * run_y;
    return x * x + y * y <= radius * radius;
}

// Adds the sectors over and under a part, whatever the thing's height.
static bool spread_through_planes(overlap *print, stoa_space space, occupant from) {
    for (int ceiling = 0; ceiling < 2 && from.link == STOA_NONE; ceiling++) {
        stoa_plane_id plane = {.sector = from.sector, .ceiling = ceiling};
        uint32_t beyond = stoa_sector_beyond(space, plane, print->centre.x, print->centre.y);
        if (beyond != STOA_NONE &&
            !add_part(print,
                      (occupant){from.thing, stoa_plane_link(space.level, plane), beyond, NULL}))
            return false;
    }
    return true;
}

// Adds the sectors beside one part, through any opening but only one portal.
static bool spread(overlap *print, const stoa_level *level, occupant from) {
    stoa_vec3 at = {print->centre.x, print->centre.y, 0};
    if (from.link != STOA_NONE) at = stoa_link_point(&stoa_level_links(level)[from.link], at);
    float radius = print->radius;
    stoa_box box = {{at.x - radius, at.y - radius}, {at.x + radius, at.y + radius}};
    for (uint32_t index = STOA_NONE;
         (index = stoa_sector_next_wall(level, from.sector, box, index)) != STOA_NONE;) {
        const stoa_wall *wall = &stoa_level_walls(level)[index];
        bool portal = wall->link != STOA_NONE;
        if (wall->behind == STOA_NONE || (portal && from.link != STOA_NONE)) continue;
        occupant next = {from.thing, portal ? wall->link : from.link, wall->behind, NULL};
        if (is_within(wall, at, radius) && !add_part(print, next)) return false;
    }
    return true;
}

bool stoa__occupy_circle(occupancy *map, stoa_space space, uint32_t thing, stoa_vec3 at,
                         uint32_t sector, float reach) {
    if (sector >= map->sector_count) return true;
    overlap *print = &map->overlaps[thing];
    float radius = (float)((int)stoa_clamp(reach / RADIUS_STEP, 0, 1e6f) + 1) * RADIUS_STEP;
    if (!print->count || print->parts[0].sector != sector || print->radius != radius ||
        print->centre.x != at.x || print->centre.y != at.y) {
        *print = (overlap){{at.x, at.y}, radius, 0, print->capacity, print->parts};
        bool whole = add_part(print, (occupant){thing, STOA_NONE, sector, NULL});
        for (uint32_t i = 0; whole && i < print->count; i++)
            whole = spread(print, space.level, print->parts[i]) &&
                    spread_through_planes(print, space, print->parts[i]);
        if (!whole) {
            print->count = 0;
            return false;
        }
    }
    for (occupant *part = print->parts; part < print->parts + print->count; part++) {
        part->next = map->first[part->sector];
        map->first[part->sector] = part;
    }
    return true;
}

static float sprite_reach(const stoa_scene_sprite *sprite) {
    float reach = 0;
    const stoa_texture *const *views = sprite->pose->views;
    for (int i = 0; i < 8; i++) {
        if (i && views[i] == views[0]) continue;
        float wider = GREATER(views[i]->origin.x, views[i]->size.x - views[i]->origin.x);
        reach = GREATER(wider, reach);
    }
    reach *= scale_of(sprite->scale) * scale_of(sprite->stretch.x);
    if (sprite->alignment < STOA_ALIGN_FLOOR) return reach;
    stoa_picture_edges edges = edges_of(sprite, views[0]);
    return (float)hypot(reach, GREATER(fabs(edges.top), fabs(edges.bottom)));
}

float stoa__model_reach(const stoa_scene_model *model) {
    stoa_vec3 low = model->pose.low, high = model->pose.high;
    float x = GREATER(-low.x, high.x), y = GREATER(-low.y, high.y);
    float z = model->pitch != 0 ? GREATER(-low.z, high.z) : 0;
    return sqrtf(x * x + y * y + z * z) * scale_of(model->scale);
}

bool stoa__occupancy_begin(occupancy *map, const stoa_level *level, uint32_t thing_count) {
    if (map->level != stoa_level_fingerprint(level)) {
        stoa__occupancy_release(map);
        map->sector_count = stoa_level_sector_count(level);
        map->first = calloc(map->sector_count, sizeof(occupant *));
        if (!map->first) return false;
        map->level = stoa_level_fingerprint(level);
    }
    memset(map->first, 0, map->sector_count * sizeof(occupant *));
    uint32_t had = map->overlap_count;
    if (thing_count <= had) return true;
    if (!stoa__reserve(&map->overlaps, &map->overlap_count, thing_count, sizeof *map->overlaps))
        return false;
    memset(map->overlaps + had, 0, (map->overlap_count - had) * sizeof *map->overlaps);
    return true;
}

bool stoa__occupy(occupancy *map, const stoa_scene *scene) {
    if (!stoa__occupancy_begin(map, scene->space.level, scene->sprite_count + scene->model_count))
        return false;
    for (uint32_t i = 0; i < scene->sprite_count; i++) {
        const stoa_scene_sprite *sprite = &scene->sprites[i];
        if (!stoa__occupy_circle(map, scene->space, i, sprite->position, sprite->sector,
                                 sprite_reach(sprite)))
            return false;
    }
    for (uint32_t i = 0; i < scene->model_count; i++) {
        const stoa_scene_model *model = &scene->models[i];
        if (!stoa__occupy_circle(map, scene->space, scene->sprite_count + i, model->position,
                                 model->sector, stoa__model_reach(model)))
            return false;
    }
    return true;
}

void stoa__occupancy_release(occupancy *map) {
    for (uint32_t i = 0; i < map->overlap_count; i++) free(map->overlaps[i].parts);
    free(map->overlaps);
    free(map->first);
    memset(map, 0, sizeof *map);
}
