// The names of a level's shapes.
#include "reading.h"

#include <stoa/storeys.h>
#include <stoa/text.h>

#include <stdlib.h>

static int by_name(const void *a, const void *b) {
    return stoa_compare_names(((const shape_name *)a)->name->text,
                              ((const shape_name *)b)->name->text);
}

bool stoa__sort_names(level_reader *reader) {
    shape_name *names = reader->names.items;
    if (!names) return true;
    qsort(names, reader->names.count, sizeof *names, by_name);
    for (uint32_t i = 1; i < reader->names.count; i++)
        if (by_name(&names[i - 1], &names[i]) == 0)
            return stoa_yaml_fail(names[i].name, reader->err,
                                  "the shape of line %u has this name too",
                                  names[i - 1].name->line);
    return true;
}

bool stoa__find_shape(level_reader *reader, const stoa_yaml_node *name, uint32_t *polygon) {
    if (!stoa_yaml_expect(name, STOA_YAML_SCALAR, reader->err)) return false;
    const shape_name *found = reader->names.items
                                  ? bsearch(&(shape_name){name, 0}, reader->names.items,
                                            reader->names.count, sizeof *found, by_name)
                                  : NULL;
    if (!found) return stoa_yaml_fail(name, reader->err, "no shape has this name");
    *polygon = found->polygon;
    return true;
}

// The mean of its corners or, where that is outside, the middle of a cell of a grid over it.
static stoa_place place_inside(const level_reader *reader, const stoa_plan *plan,
                               uint32_t polygon) {
    enum {
        CELLS = 16
    };
    const stoa_level *level = reader->map->level;
    const stoa_polygon *shape = (const stoa_polygon *)reader->polygons.items + polygon;
    double x = 0, y = 0;
    for (uint32_t i = 0; i < shape->corner_count; i++) {
        x += shape->corners[i].x;
        y += shape->corners[i].y;
    }
    stoa_vec2 at = {(float)(x / shape->corner_count), (float)(y / shape->corner_count)};
    uint32_t sector = plan->sectors[polygon], count;
    stoa_box box = stoa_moved_box(level, sector);
    for (int row = 0; row < CELLS; row++) {
        for (int column = 0; column < CELLS; column++) {
            uint32_t found = stoa__sector_of_shape(reader, plan, polygon, at);
            if (found != STOA_NONE) return (stoa_place){{at.x, at.y, 0}, found};
            at = (stoa_vec2){box.low.x + (box.high.x - box.low.x) * ((float)column + 0.5f) / CELLS,
                             box.low.y + (box.high.y - box.low.y) * ((float)row + 0.5f) / CELLS};
        }
    }
    if (shape->is_slab) sector = *stoa_level_slab_sectors(level, sector, &count);
    at = stoa_level_walls(level)[stoa_level_sectors(level)[sector].first_wall].start;
    return (stoa_place){{at.x, at.y, 0}, sector};
}

// A solid that stays still has no place.
static void place_solid(stoa_map *map, const char *name, uint32_t group) {
    uint32_t count = 0;
    const uint32_t *walls = group ? stoa_level_group_walls(map->level, group, &count) : NULL;
    if (!count) return;
    const stoa_wall *wall = &stoa_level_walls(map->level)[walls[0]];
    stoa_vec2 at = wall->start;
    float floor = (float)stoa_floor_at(stoa_level_at_rest(map->level), wall->sector, at.x, at.y);
    map->shapes[map->shape_count++] = (stoa_named_shape){.name = name,
                                                         .position = {at.x, at.y, floor},
                                                         .sector = wall->sector,
                                                         .group = group,
                                                         .is_solid = true};
}

bool stoa__place_names(level_reader *reader, const stoa_plan *plan) {
    stoa_map *map = reader->map;
    const shape_name *names = reader->names.items;
    const stoa_polygon *polygons = reader->polygons.items;
    map->shapes = stoa_arena_take(&map->arena, reader->names.count, sizeof *map->shapes);
    if (!map->shapes) return stoa_fail_memory(reader->err);
    for (uint32_t i = 0; i < reader->names.count; i++) {
        uint32_t sector = plan->sectors[names[i].polygon];
        uint32_t group = polygons[names[i].polygon].group;
        if (polygons[names[i].polygon].solid) place_solid(map, names[i].name->text, group);
        if (sector == STOA_NONE) continue;
        stoa_place place = place_inside(reader, plan, names[i].polygon);
        stoa_vec3 at = place.position;
        at.z = (float)stoa_floor_at(stoa_level_at_rest(map->level), sector, at.x, at.y);
        map->shapes[map->shape_count++] =
            (stoa_named_shape){.name = names[i].name->text,
                               .position = at,
                               .sector = place.sector,
                               .slab = polygons[names[i].polygon].is_slab ? sector + 1 : 0,
                               .group = group};
    }
    return true;
}
