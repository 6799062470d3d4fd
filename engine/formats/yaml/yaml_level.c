// The top of a YAML level, and what is left to do once its items have been read.
#include "yaml_level.h"

#include "reading.h"

#include <stoa/private/travel.h>
#include <stoa/space.h>

#include <math.h>
#include <string.h>

enum {
    NEWEST_VERSION = 1
};

static const char *copy_text(stoa_arena *arena, const char *text) {
    return stoa_arena_copy(arena, text, strlen(text) + 1, 1);
}

// Things keep nodes, and textures and actors their names, so the tree moves into the map's arena.
static bool adopt_node(stoa_arena *arena, stoa_yaml_node *node, const char *file) {
    stoa_yaml_node *items = stoa_arena_copy(arena, node->items, node->count, sizeof *items);
    const char *key = node->key ? copy_text(arena, node->key) : NULL;
    const char *text = copy_text(arena, node->text);
    if (!items || !text || (node->key && !key)) return false;
    *node = (stoa_yaml_node){node->kind, node->line, file, key, text, items, .count = node->count};
    for (uint32_t i = 0; i < node->count; i++)
        if (!adopt_node(arena, &items[i], file)) return false;
    return true;
}

const stoa_yaml_node *stoa__keep_yaml(stoa_arena *arena, const stoa_yaml_node *root) {
    stoa_yaml_node *kept = stoa_arena_copy(arena, root, 1, sizeof *root);
    const char *file = copy_text(arena, root->file);
    return kept && file && adopt_node(arena, kept, file) ? kept : NULL;
}

static bool read_lighting(level_reader *reader, const stoa_yaml_node *root) {
    const stoa_yaml_node *sun = stoa_yaml_find(root, "sun");
    float ambient[3] = {0}, color[3] = {0}, direction[3] = {0, 0, -1};
    if (!stoa_yaml_floats(stoa_yaml_find(root, "ambient"), ambient, 3, reader->err) ||
        !stoa_yaml_check_keys(sun, (const char *const[]){"color", "direction", NULL},
                              reader->err) ||
        !stoa_yaml_floats(stoa_yaml_find(sun, "color"), color, 3, reader->err) ||
        !stoa_yaml_floats(stoa_yaml_find(sun, "direction"), direction, 3, reader->err))
        return false;
    reader->map->ambient = (stoa_rgb){ambient[0], ambient[1], ambient[2]};
    reader->map->sun = (stoa_rgb){color[0], color[1], color[2]};
    reader->map->sun_direction = (stoa_vec3){direction[0], direction[1], direction[2]};
    return true;
}

static bool aim_portals(level_reader *reader) {
    const stoa_polygon *polygons = reader->polygons.items;
    const pending_portal *portals = reader->portals.items;
    for (uint32_t i = 0; i < reader->portals.count; i++) {
        const stoa_yaml_node *to = portals[i].to;
        stoa_edge *edge = portals[i].edge;
        if (to->kind != STOA_YAML_LIST || to->count != 2)
            return stoa_yaml_fail(to, reader->err, "expected [the name of a shape, its edge]");
        edge->portal = true;
        if (!stoa__find_shape(reader, &to->items[0], &edge->portal_polygon) ||
            !stoa__read_edge_name(reader, to, to->items[1].text,
                                  polygons[edge->portal_polygon].corner_count, &edge->portal_edge))
            return false;
    }
    return true;
}

// Easily done, by raising a floor past an inherited ceiling.
static void warn_of_buried_shapes(level_reader *reader, const stoa_plan *plan) {
    stoa_space space = stoa_level_at_rest(reader->map->level);
    const stoa_polygon *polygons = reader->polygons.items;
    for (uint32_t i = 0; i < reader->polygons.count; i++) {
        bool buried = plan->sectors[i] != STOA_NONE &&
                      !(plan->level.sectors[plan->sectors[i]].flags & STOA_SECTOR_SLAB);
        for (uint32_t j = 0; buried && j < polygons[i].corner_count; j++) {
            stoa_vec2 at = polygons[i].corners[j];
            buried = stoa_floor_at(space, plan->sectors[i], at.x, at.y) >
                     stoa_ceiling_at(space, plan->sectors[i], at.x, at.y);
        }
        if (buried)
            stoa_map_warn(reader->map, "%s: the floor is above the ceiling", polygons[i].name);
    }
}

// A fault of one shape already begins with its file and line.
static bool fail_in_file(stoa_error *err, const char *file) {
    return err && strncmp(err->message, file, strlen(file)) != 0 && stoa_fail_in(err, "%s", file);
}

static bool build(level_reader *reader, const stoa_yaml_node *items) {
    stoa_map *map = reader->map;
    const stoa_polygon *polygons = reader->polygons.items;
    bool any_open = false;
    for (uint32_t i = 0; i < reader->polygons.count; i++)
        any_open |= !polygons[i].solid && !polygons[i].is_slab;
    if (!any_open)
        return stoa_yaml_fail(items, reader->err, "needs a shape that is not solid or a slab");
    stoa_polygons_desc desc = {.polygons = polygons,
                               .polygon_count = reader->polygons.count,
                               .textures = stoa_arena_copy(&map->arena, reader->textures.items,
                                                           reader->textures.count,
                                                           sizeof(stoa_texture_name)),
                               .texture_count = reader->textures.count,
                               .groups = reader->groups.items,
                               .group_count = reader->groups.count};
    if (!desc.textures) return stoa_fail_memory(reader->err);
    stoa_plan plan;
    stoa__fit_monitors_to_planes(reader);
    if (!stoa_polygons_plan(&desc, &map->arena, &plan, reader->err))
        return fail_in_file(reader->err, items->file);
    if (!stoa__fit_monitors_to_walls(reader, &plan.level)) return false;
    map->source = plan.level;
    if (!stoa__place_machines(reader, &plan) || !stoa__tag_groups(reader) ||
        !stoa_map_bound_travel(map, reader->err))
        return false;
    map->level = stoa_level_create(&map->source, reader->err);
    if (!map->level) return fail_in_file(reader->err, items->file);
    map->counts = (stoa_map_counts){.lines = plan.level.line_count,
                                    .sides = stoa_level_wall_count(map->level),
                                    .sectors = plan.level.sector_count,
                                    .things = reader->things.count,
                                    .secrets = map->counts.secrets};
    warn_of_buried_shapes(reader, &plan);
    stoa__lint_slabs(reader, &plan);
    return stoa__check_groups(reader) &&
           (reader->has_new_roamers ||
            (stoa__place_things(reader, &plan) && stoa__place_names(reader, &plan) &&
             stoa__place_monitors(reader) && stoa__follow_moving_planes(reader, &plan)));
}

static bool read_level(level_reader *reader, const stoa_yaml_node *root) {
    static const stoa_yaml_node stone = {.text = "limestone"}, flags = {.text = "flagstones"};
    const level_setting defaults = {
        .floor = {.texture.name = &flags},
        .ceiling = {.height = 128, .texture.name = &stone},
        .headroom = NAN,
        .walls.name = &stone,
        .texture_scale = 1,
        .light = 0.75f,
    };
    const char *const keys[] = {"version", "seed",     "sky",   "ambient", "sun", "templates",
                                "music",   "triggers", "items", "skies",   NULL};
    stoa_error *err = reader->err;
    int64_t seed = 0;
    reader->templates = stoa_yaml_find(root, "templates");
    if (!stoa_yaml_check_version(root, NEWEST_VERSION, err) ||
        !stoa_yaml_check_keys(root, keys, err) ||
        !stoa_yaml_integer(stoa_yaml_find(root, "seed"), 0, INT64_MAX, &seed, err) ||
        !stoa_yaml_text(stoa_yaml_find(root, "music"), &reader->map->music, err) ||
        !stoa_yaml_expect(reader->templates, STOA_YAML_MAP, err) ||
        !stoa__read_skies(reader, root) || !read_lighting(reader, root))
        return false;
    reader->seed = (uint64_t)seed;
    stoa__lint_level(reader->map, root);
    const stoa_yaml_node *items = stoa_yaml_require(root, "items", err);
    return items && stoa__read_items(reader, items, &defaults, 0) && stoa__sort_names(reader) &&
           stoa__read_triggers(reader, stoa_yaml_find(root, "triggers"), STOA_NONE, STOA_NONE) &&
           aim_portals(reader) && stoa__make_groups(reader) && build(reader, items);
}

bool stoa__read_yaml_level(stoa_map *map, const stoa_pack_file *file, stoa_error *err) {
    stoa_yaml *document = stoa_yaml_parse(file->path, file->data, file->size, err);
    if (!document) return false;
    const stoa_yaml_node *root = stoa__keep_yaml(&map->arena, stoa_yaml_root(document));
    stoa_yaml_destroy(document);
    if (!root) return stoa_fail_memory(err);
    stoa_map empty = *map;
    for (bool *roaming = NULL;;) {
        level_reader reader = {.map = map, .err = err, .roaming = roaming};
        bool read = read_level(&reader, root);
        stoa_arena_release(&reader.scratch);
        if (!read || !reader.has_new_roamers) return read;
        roaming = reader.roaming;
        stoa_level_destroy(map->level);
        empty.arena = map->arena;
        *map = empty;
    }
}
