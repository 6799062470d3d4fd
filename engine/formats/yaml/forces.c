// A shape's `friction`, `wind`, `current` and `push`.
#include "reading.h"

#include <math.h>

#define MOST_SPEED 10000 // Map units a second.
#define MOST_FRICTION 2  // Times the usual. It is that of Boom's deepest mud.

static bool add(level_reader *reader, stoa_sector_force force) {
    force.sector = reader->polygons.count - 1;
    stoa_sector_force *kept = stoa__append(reader, &reader->forces, sizeof *kept);
    stoa_sector_special *special = stoa__append(reader, &reader->specials, sizeof *special);
    if (!kept || !special) return false;
    *kept = force;
    *special = (stoa_sector_special){
        .sector = force.sector,
        .effects = force.kind == STOA_FORCE_FRICTION ? STOA_EFFECT_FRICTION : STOA_EFFECT_PUSH};
    return true;
}

// Turned as the item is.
static bool read_vector(level_reader *reader, const stoa_yaml_node *node,
                        const level_setting *setting, float most, stoa_vec2 *vector) {
    float given[2];
    if (!stoa_yaml_floats(node, given, 2, reader->err)) return false;
    if (fabsf(given[0]) > most || fabsf(given[1]) > most)
        return stoa_yaml_fail(node, reader->err, "expected numbers from %g to %g", -most, most);
    double x = given[0], y = given[1];
    stoa__turn_to_level(setting, &x, &y);
    *vector = (stoa_vec2){(float)x, (float)y};
    return true;
}

static bool read_friction(level_reader *reader, const stoa_yaml_node *node) {
    stoa_sector_force force = {.kind = STOA_FORCE_FRICTION};
    return !node || (stoa__read_bounded(reader, node, 0, MOST_FRICTION, &force.amount) &&
                     add(reader, force));
}

static bool read_flow(level_reader *reader, const stoa_yaml_node *node,
                      const level_setting *setting, stoa_force_kind kind) {
    stoa_sector_force force = {.kind = kind};
    return !node ||
           (read_vector(reader, node, setting, MOST_SPEED, &force.velocity) && add(reader, force));
}

static bool read_push(level_reader *reader, const stoa_yaml_node *node,
                      const level_setting *setting) {
    if (!node) return true;
    stoa_error *err = reader->err;
    stoa_sector_force force = {.kind = STOA_FORCE_POINT};
    const stoa_yaml_node *at = stoa_yaml_find(node, "at"), *speed, *radius;
    if (!stoa_yaml_check_keys(node, (const char *const[]){"at", "speed", "radius", NULL}, err) ||
        !(speed = stoa_yaml_require(node, "speed", err)) ||
        !(radius = stoa_yaml_require(node, "radius", err)) ||
        !stoa__read_bounded(reader, speed, -MOST_SPEED, MOST_SPEED, &force.amount) ||
        !stoa__read_bounded(reader, radius, 1, STOA_LEVEL_MAX_COORDINATE, &force.radius) ||
        (at && !read_vector(reader, at, setting, STOA_LEVEL_MAX_COORDINATE, &force.point)))
        return false;
    force.point.x += (float)setting->x;
    force.point.y += (float)setting->y;
    return add(reader, force);
}

bool stoa__read_forces(level_reader *reader, const level_item *item, const level_setting *setting) {
    return read_friction(reader, stoa__item_value(item, "friction")) &&
           read_flow(reader, stoa__item_value(item, "wind"), setting, STOA_FORCE_WIND) &&
           read_flow(reader, stoa__item_value(item, "current"), setting, STOA_FORCE_CURRENT) &&
           read_push(reader, stoa__item_value(item, "push"), setting);
}

bool stoa__place_forces(level_reader *reader, const stoa_plan *plan) {
    stoa_map *map = reader->map;
    map->forces = stoa_arena_take(&map->arena, reader->forces.count, sizeof *map->forces);
    if (!map->forces) return stoa_fail_memory(reader->err);
    for (uint32_t i = 0; i < reader->forces.count; i++) {
        stoa_sector_force force = ((const stoa_sector_force *)reader->forces.items)[i];
        force.sector = plan->sectors[force.sector];
        if (force.sector != STOA_NONE) map->forces[map->force_count++] = force;
    }
    return true;
}
