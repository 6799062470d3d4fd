// Makes a polygon from an item's `box`, `polygon` or `circle`, its `edges` and its setting.
#include "reading.h"

#include <stoa/text.h>
#include <stoa/trig.h>

#include <math.h>

enum {
    MAX_CORNERS_IN_ALL = 1000000,
    DEFAULT_CIRCLE_SIDES = 16
};

static const char *const shape_keys[] = {
    "edges", "solid", "trigger",  "faces_out", "damage",  "secret", "ends_level", "light_pattern",
    "slab",  "water", "friction", "wind",      "current", "push",   NULL};

static stoa_vec2 *take_corners(level_reader *reader, const stoa_yaml_node *node, uint32_t count,
                               stoa_polygon *polygon) {
    if (count > MAX_CORNERS_IN_ALL - reader->corners) {
        stoa__fail_limit(reader, node, MAX_CORNERS_IN_ALL, "corners");
        return NULL;
    }
    reader->corners += count;
    stoa_vec2 *corners = stoa_arena_take(&reader->scratch, count, sizeof *corners);
    if (!corners) stoa_fail_memory(reader->err);
    polygon->corners = corners;
    polygon->corner_count = count;
    return corners;
}

static stoa_vec2 placed(const level_setting *setting, double x, double y) {
    stoa__turn_to_level(setting, &x, &y);
    return (stoa_vec2){(float)(setting->x + x), (float)(setting->y + y)};
}

static bool read_box(level_reader *reader, const stoa_yaml_node *node, const level_setting *setting,
                     stoa_polygon *polygon) {
    float box[4];
    if (!stoa_yaml_floats(node, box, 4, reader->err)) return false;
    if (box[0] >= box[2] || box[1] >= box[3])
        return stoa_yaml_fail(node, reader->err,
                              "expected [west, south, east, north], each less than its opposite");
    stoa_vec2 *corners = take_corners(reader, node, 4, polygon);
    for (int i = 0; corners && i < 4; i++)
        corners[i] = placed(setting, box[i == 1 || i == 2 ? 2 : 0], box[i < 2 ? 1 : 3]);
    return corners != NULL;
}

static bool read_polygon(level_reader *reader, const stoa_yaml_node *node,
                         const level_setting *setting, stoa_polygon *polygon) {
    if (!stoa_yaml_expect(node, STOA_YAML_LIST, reader->err)) return false;
    stoa_vec2 *corners = take_corners(reader, node, node->count, polygon);
    for (uint32_t i = 0; corners && i < node->count; i++) {
        float point[2];
        if (!stoa_yaml_floats(&node->items[i], point, 2, reader->err)) return false;
        corners[i] = placed(setting, point[0], point[1]);
    }
    return corners != NULL;
}

// The radius is to the middle of each edge, and edge 0 faces east, so that boxes can abut it.
static bool read_circle(level_reader *reader, const stoa_yaml_node *node,
                        const level_setting *setting, stoa_polygon *polygon) {
    stoa_error *err = reader->err;
    const stoa_yaml_node *size = node;
    int64_t sides = DEFAULT_CIRCLE_SIDES;
    double radius = 0;
    if (node->kind == STOA_YAML_MAP &&
        (!stoa_yaml_check_keys(node, (const char *const[]){"radius", "sides", NULL}, err) ||
         !(size = stoa_yaml_require(node, "radius", err)) ||
         !stoa_yaml_integer(stoa_yaml_find(node, "sides"), 3, STOA_POLYGON_MAX_CORNERS, &sides,
                            err)))
        return false;
    if (!stoa_yaml_double(size, &radius, err)) return false;
    if (radius <= 0) return stoa_yaml_fail(size, err, "a radius must be more than 0");
    stoa_vec2 *corners = take_corners(reader, node, (uint32_t)sides, polygon);
    double step = 360 / (double)sides, reach = radius / stoa_cos(step / 2);
    for (int i = 0; corners && i < sides; i++)
        corners[i] =
            placed(setting, reach * stoa_cos((i - 0.5) * step), reach * stoa_sin((i - 0.5) * step));
    return corners != NULL;
}

static bool number_texture(level_reader *reader, const texture_use *use, bool flat,
                           uint32_t *number) {
    const char *name = use->name->text;
    const stoa_texture_name *known = reader->textures.items;
    for (*number = 1; *number <= reader->textures.count; ++*number)
        if (known[*number - 1].flat == flat && stoa_same_name(known[*number - 1].name, name) &&
            stoa__monitor_node(reader, *number) == use->monitor)
            return true;
    if (*number > MAX_LEVEL_TEXTURES)
        return stoa__fail_limit(reader, use->name, MAX_LEVEL_TEXTURES, "textures");
    stoa_texture_name *fresh = stoa__append(reader, &reader->textures, sizeof *fresh);
    if (fresh) *fresh = (stoa_texture_name){name, flat};
    return fresh && (!use->monitor || stoa__add_monitor(reader, use->monitor, *number));
}

// How many of a texture's own units fit in one map unit.
static float density(const texture_use *use, const level_setting *setting) {
    return 1 / (use->scale != 0 ? use->scale : setting->texture_scale);
}

static bool make_part(level_reader *reader, const texture_use *use, const level_setting *setting,
                      stoa_wall_part *part) {
    float scale = density(use, setting);
    *part = (stoa_wall_part){.offset = {use->offset.x * scale, use->offset.y * scale},
                             .scale = {scale, scale}};
    return !use->name || number_texture(reader, use, false, &part->texture);
}

static bool make_plane(level_reader *reader, const plane_setting *from,
                       const level_setting *setting, stoa_plane *plane) {
    float scale = density(&from->texture, setting);
    *plane = (stoa_plane){
        .height = (float)from->height,
        .intercept = (float)(0 - from->slope_x * from->pivot_x - from->slope_y * from->pivot_y),
        .slope = {(float)from->slope_x, (float)from->slope_y},
        .sky = stoa_same_name(from->texture.name->text, "sky"),
        .u_axis = {scale, 0},
        .v_axis = {0, -scale},
        .offset = {from->texture.offset.x * scale, from->texture.offset.y * scale},
        .light = from->light,
    };
    return plane->sky || number_texture(reader, &from->texture, true, &plane->texture);
}

bool stoa__dress(level_reader *reader, const level_setting *setting, stoa_polygon *polygon) {
    plane_setting ceiling = setting->ceiling;
    if (!isnan(setting->headroom)) {
        ceiling = setting->floor;
        ceiling.height += setting->headroom;
        ceiling.texture = setting->ceiling.texture;
        ceiling.light = setting->ceiling.light;
    }
    polygon->layer = setting->layer;
    polygon->sector.light = setting->light;
    polygon->sector.tint = setting->tint;
    polygon->sector.gravity = setting->gravity;
    if (!make_part(reader, &setting->sides, setting, &polygon->sides)) return false;
    if (polygon->solid) return true;
    if (!make_part(reader, &setting->walls, setting, &polygon->walls) ||
        !make_plane(reader, &setting->floor, setting, &polygon->sector.floor) ||
        !make_plane(reader, &ceiling, setting, &polygon->sector.ceiling))
        return false;
    stoa__dress_air(&setting->air, &polygon->sector);
    return true;
}

bool stoa__read_edge_name(level_reader *reader, const stoa_yaml_node *place, const char *name,
                          uint32_t corners, uint32_t *edge) {
    const char *const compass[] = {"south", "east", "north", "west"};
    for (*edge = 0; corners == 4 && *edge < 4; ++*edge)
        if (stoa_same_name(name, compass[*edge])) return true;
    const char *end;
    double number = stoa_read_number(name, &end);
    if (end == name || *end || !(number >= 0 && number < corners) || number != floor(number))
        return stoa_yaml_fail(place, reader->err, "expected an edge from 0 to %u%s", corners - 1,
                              corners == 4 ? ", or south, east, north or west" : "");
    *edge = (uint32_t)number;
    return true;
}

static bool read_edge(level_reader *reader, const stoa_yaml_node *node,
                      const level_setting *setting, stoa_edge *edge) {
    const char *const keys[] = {
        "blocks",         "blocks_monsters", "fill",         "mirror", "muffles", "horizon",
        "blocks_players", "blocks_shots",    "blocks_sight", // As the flags.
        "texture",        "screen",          "translucency", "portal", "trigger", NULL};
    const uint32_t flags[] = {
        STOA_WALL_BLOCKS,         STOA_WALL_BLOCKS_MONSTERS,
        STOA_WALL_REPEAT_MIDDLE,  STOA_WALL_MIRROR,
        STOA_WALL_MUFFLES,        STOA_WALL_HORIZON,
        STOA_WALL_BLOCKS_PLAYERS, STOA_WALL_BLOCKS_HITSCAN | STOA_WALL_BLOCKS_PROJECTILES,
        STOA_WALL_BLOCKS_SIGHT};
    if (!stoa_yaml_check_keys(node, keys, reader->err)) return false;
    stoa__lint_edge(reader->map, node);
    for (size_t i = 0; i < sizeof flags / sizeof flags[0]; i++) {
        bool set = false;
        if (!stoa_yaml_bool(stoa_yaml_find(node, keys[i]), &set, reader->err)) return false;
        if (set) edge->flags |= flags[i];
    }
    texture_use wall = {0}, screen = {0};
    if (!stoa__read_texture(reader, stoa_yaml_find(node, "texture"), &wall) ||
        !stoa__read_texture(reader, stoa_yaml_find(node, "screen"), &screen) ||
        !make_part(reader, &wall, setting, &edge->wall) ||
        !make_part(reader, &screen, setting, &edge->screen) ||
        !stoa__read_bounded(reader, stoa_yaml_find(node, "translucency"), 0, 1,
                            &edge->translucency) ||
        !stoa__read_triggers(reader, stoa_yaml_find(node, "trigger"), reader->polygons.count - 1,
                             edge->index))
        return false;
    const stoa_yaml_node *to = stoa_yaml_find(node, "portal");
    if (!to) return true;
    pending_portal *portal = stoa__append(reader, &reader->portals, sizeof *portal);
    if (portal) *portal = (pending_portal){edge, to};
    return portal != NULL;
}

// `all` stands for each edge that is not named.
static bool read_edges(level_reader *reader, const stoa_yaml_node *node,
                       const level_setting *setting, stoa_polygon *polygon) {
    if (!node || polygon->corner_count < 3) return true;
    if (!stoa_yaml_expect(node, STOA_YAML_MAP, reader->err)) return false;
    const stoa_yaml_node *all = stoa_yaml_find(node, "all");
    const stoa_yaml_node **named =
        stoa_arena_zeroed(&reader->scratch, polygon->corner_count, sizeof(void *));
    stoa_edge *edges = stoa_arena_zeroed(&reader->scratch,
                                         all ? polygon->corner_count : node->count, sizeof *edges);
    if (!named || !edges) return stoa_fail_memory(reader->err);
    for (const stoa_yaml_node *entry = node->items; entry < node->items + node->count; entry++) {
        uint32_t index;
        if (entry == all) continue;
        if (!stoa__read_edge_name(reader, entry, entry->key, polygon->corner_count, &index))
            return false;
        if (named[index]) return stoa_yaml_fail(entry, reader->err, "this edge is given twice");
        named[index] = entry;
    }
    polygon->edges = edges;
    for (uint32_t index = 0; index < polygon->corner_count; index++) {
        if (!named[index] && !all) continue;
        stoa_edge *edge = &edges[polygon->edge_count++];
        edge->index = index;
        if (!read_edge(reader, named[index] ? named[index] : all, setting, edge)) return false;
    }
    return true;
}

bool stoa__note_name(level_reader *reader, const stoa_yaml_node *name) {
    if (!name) return true;
    if (!stoa_yaml_expect(name, STOA_YAML_SCALAR, reader->err)) return false;
    shape_name *entry = stoa__append(reader, &reader->names, sizeof *entry);
    if (entry) *entry = (shape_name){name, reader->polygons.count - 1};
    return entry != NULL;
}

bool stoa__read_shape(level_reader *reader, const level_item *item, const level_setting *setting) {
    const stoa_yaml_node *box = stoa__item_value(item, "box"),
                         *circle = stoa__item_value(item, "circle");
    const stoa_yaml_node *outline = stoa__item_value(item, "polygon"),
                         *edges = stoa__item_value(item, "edges");
    const stoa_yaml_node *name = stoa__item_value(item, "name"),
                         *solid = stoa__item_value(item, "solid");
    const stoa_yaml_node *place = item->maps[0];
    int shapes = (box != NULL) + (circle != NULL) + (outline != NULL);
    bool needs_shape = stoa__item_value(item, "tag") && !stoa__item_value(item, "actor");
    for (const char *const *key = shape_keys; *key; key++)
        needs_shape |= stoa__item_value(item, *key) != NULL;
    if (shapes == 0 && !needs_shape) return true;
    if (shapes != 1)
        return stoa_yaml_fail(place, reader->err,
                              "a shape needs exactly one of `box`, `circle` and `polygon`");
    if (!(fabs(setting->floor.height) <= STOA_LEVEL_MAX_COORDINATE))
        return stoa__fail_limit(reader, place, STOA_LEVEL_MAX_COORDINATE, "units of height");
    stoa_polygon *polygon = stoa__append(reader, &reader->polygons, sizeof *polygon);
    if (!polygon) return false;
    polygon->name = stoa_arena_print(&reader->scratch, "%s:%u", place->file, place->line);
    bool outlined = box      ? read_box(reader, box, setting, polygon)
                    : circle ? read_circle(reader, circle, setting, polygon)
                             : read_polygon(reader, outline, setting, polygon);
    return outlined && stoa_yaml_bool(solid, &polygon->solid, reader->err) &&
           (stoa__item_value(item, "slab") ? stoa__read_slab(reader, item, setting, polygon)
                                           : stoa__dress(reader, setting, polygon) &&
                                                 read_edges(reader, edges, setting, polygon)) &&
           stoa__note_name(reader, name) && stoa__read_machines(reader, item, polygon) &&
           stoa__read_forces(reader, item, setting) &&
           stoa__read_water(reader, stoa__item_value(item, "water"), setting);
}
