// A shape's `slab` and `water`. Each is read into a setting, whose floor is the slab's top and
// whose ceiling is its underside.
#include "reading.h"

#include <math.h>

#define USUAL_THICKNESS 16

// Water with no `bottom` reaches this far down, so that it fills whatever lies under it.
#define WATER_DEPTH 65536

#define SLAB_KEYS                                                                                  \
    "top", "bottom", "top_slope", "bottom_slope", "top_texture", "bottom_texture", "translucency", \
        "light", "tint", "fog"

typedef struct slab_reader {
    level_reader *level;
    const stoa_yaml_node *node; // A height, or a mapping.
    level_setting setting;
    bool is_water;
} slab_reader;

static const stoa_yaml_node *value_of(const slab_reader *reader, const char *key) {
    return stoa_yaml_find(reader->node, key);
}

static bool read_height(slab_reader *reader, const stoa_yaml_node *node, plane_setting *plane) {
    float height = 0;
    if (!stoa__read_bounded(reader->level, node, -STOA_LEVEL_MAX_COORDINATE,
                            STOA_LEVEL_MAX_COORDINATE, &height))
        return false;
    if (node) plane->height = height + reader->setting.lift;
    return true;
}

static bool read_slope(slab_reader *reader, const char *key, plane_setting *plane) {
    float slope[2];
    if (!value_of(reader, key)) return true;
    if (!stoa_yaml_floats(value_of(reader, key), slope, 2, reader->level->err)) return false;
    plane->slope_x = slope[0];
    plane->slope_y = slope[1];
    stoa__turn_to_level(&reader->setting, &plane->slope_x, &plane->slope_y);
    return true;
}

// The underside takes the top's slope and texture, unless it has its own.
static bool read_planes(slab_reader *reader) {
    static const stoa_yaml_node water = {.text = "pool_water"};
    level_reader *level = reader->level;
    level_setting *setting = &reader->setting;
    const stoa_yaml_node *top = reader->node->kind == STOA_YAML_MAP
                                    ? stoa_yaml_require(reader->node, "top", level->err)
                                    : reader->node;
    plane_setting *upper = &setting->floor, *lower = &setting->ceiling;
    float lower_light = lower->light;
    *upper = (plane_setting){.pivot_x = setting->x,
                             .pivot_y = setting->y,
                             .texture =
                                 reader->is_water ? (texture_use){.name = &water} : upper->texture,
                             .light = upper->light};
    if (!top || !read_height(reader, top, upper) || !read_slope(reader, "top_slope", upper) ||
        !stoa__read_texture(level, value_of(reader, "top_texture"), &upper->texture))
        return false;
    *lower = *upper;
    lower->light = lower_light;
    lower->height = fmax(upper->height - (reader->is_water ? WATER_DEPTH : USUAL_THICKNESS),
                         -STOA_LEVEL_MAX_COORDINATE);
    setting->headroom = NAN;
    if (!read_height(reader, value_of(reader, "bottom"), lower) ||
        !read_slope(reader, "bottom_slope", lower) ||
        !stoa__read_texture(level, value_of(reader, "bottom_texture"), &lower->texture))
        return false;
    if (!(fabs(upper->height) <= STOA_LEVEL_MAX_COORDINATE &&
          fabs(lower->height) <= STOA_LEVEL_MAX_COORDINATE))
        return stoa__fail_limit(level, reader->node, STOA_LEVEL_MAX_COORDINATE, "units of height");
    return lower->height <= upper->height ||
           stoa_yaml_fail(reader->node, level->err, "the `bottom` is above the `top`");
}

static bool read_color(const slab_reader *reader, const char *key, stoa_rgb *color) {
    float parts[3] = {color->r, color->g, color->b};
    if (!stoa_yaml_floats(value_of(reader, key), parts, 3, reader->level->err)) return false;
    *color = (stoa_rgb){parts[0], parts[1], parts[2]};
    return true;
}

// What fills water, or lies under any other slab.
static bool read_light(const slab_reader *reader, stoa_polygon *polygon) {
    level_reader *level = reader->level;
    stoa_sector *control = &polygon->sector;
    if (reader->is_water) {
        control->tint = (stoa_rgb){0.55f, 0.8f, 0.9f};
        control->fog = (stoa_rgb){0.04f, 0.16f, 0.22f};
        control->fog_distance = 320;
        polygon->translucency = 0.4f;
    } else if (value_of(reader, "light") || value_of(reader, "tint") || value_of(reader, "fog")) {
        polygon->slab_flags |= STOA_SLAB_LIGHTS_BELOW;
    }
    return stoa__read_bounded(level, value_of(reader, "light"), 0, 1, &control->light) &&
           read_color(reader, "tint", &control->tint) &&
           stoa__read_fog(level, value_of(reader, "fog"), control) &&
           stoa__read_bounded(level, value_of(reader, "translucency"), 0, 1,
                              &polygon->translucency);
}

static bool read_flags(const slab_reader *reader, uint32_t *flags) {
    static const struct {
        const char *key;
        uint32_t flag;
    } switches[] = {{"passable", STOA_SLAB_PASSABLE},
                    {"see_through", STOA_SLAB_SEE_THROUGH},
                    {"shoot_through", STOA_SLAB_SHOOT_THROUGH},
                    {"invisible", STOA_SLAB_INVISIBLE}};
    for (size_t i = 0; i < sizeof switches / sizeof *switches; i++) {
        bool is_set = *flags & switches[i].flag;
        if (!stoa_yaml_bool(value_of(reader, switches[i].key), &is_set, reader->level->err))
            return false;
        *flags = is_set ? *flags | switches[i].flag : *flags & ~switches[i].flag;
    }
    return true;
}

static bool make_slab(slab_reader *reader, stoa_polygon *polygon) {
    polygon->is_slab = true;
    polygon->slab_flags = reader->is_water ? STOA_SLAB_LIQUID : 0;
    if (!read_planes(reader)) return false;
    if (reader->is_water) reader->setting.sides = reader->setting.floor.texture;
    if (!stoa__dress(reader->level, &reader->setting, polygon) || !read_light(reader, polygon))
        return false;
    if (polygon->translucency > 0) polygon->slab_flags |= STOA_SLAB_SEE_THROUGH;
    return read_flags(reader, &polygon->slab_flags);
}

// A slab's edge takes only a trigger.
static bool read_edges(level_reader *reader, const stoa_yaml_node *edges, uint32_t corners) {
    if (!stoa_yaml_expect(edges, STOA_YAML_MAP, reader->err)) return false;
    for (uint32_t i = 0; edges && corners >= 3 && i < edges->count; i++) {
        const stoa_yaml_node *entry = &edges->items[i];
        uint32_t edge;
        if (!stoa__read_edge_name(reader, entry, entry->key, corners, &edge) ||
            !stoa_yaml_check_keys(entry, (const char *const[]){"trigger", NULL}, reader->err) ||
            !stoa__read_triggers(reader, stoa_yaml_find(entry, "trigger"),
                                 reader->polygons.count - 1, edge))
            return false;
    }
    return true;
}

static bool check_keys(const slab_reader *reader, const char *const keys[]) {
    return reader->node->kind != STOA_YAML_MAP ||
           stoa_yaml_check_keys(reader->node, keys, reader->level->err);
}

bool stoa__read_slab(level_reader *reader, const level_item *item, const level_setting *setting,
                     stoa_polygon *polygon) {
    const char *const keys[] = {SLAB_KEYS,       "water",     "passable", "see_through",
                                "shoot_through", "invisible", NULL};
    slab_reader slab = {reader, stoa__item_value(item, "slab"), *setting, false};
    if (polygon->solid)
        return stoa_yaml_fail(slab.node, reader->err, "a shape is this or `solid`, but not both");
    return check_keys(&slab, keys) &&
           stoa_yaml_bool(value_of(&slab, "water"), &slab.is_water, reader->err) &&
           make_slab(&slab, polygon) &&
           read_edges(reader, stoa__item_value(item, "edges"), polygon->corner_count);
}

bool stoa__read_water(level_reader *reader, const stoa_yaml_node *node,
                      const level_setting *setting) {
    const char *const keys[] = {SLAB_KEYS, "name",    "tag",     "damage",
                                "secret",  "trigger", "current", NULL};
    slab_reader slab = {reader, node, *setting, true};
    if (!node) return true;
    if (!check_keys(&slab, keys)) return false;
    stoa_polygon *water = stoa__append(reader, &reader->polygons, sizeof *water);
    if (!water) return false;
    const stoa_polygon *shape = water - 1;
    *water = (stoa_polygon){
        .corners = shape->corners, .corner_count = shape->corner_count, .name = shape->name};
    return make_slab(&slab, water) && stoa__note_name(reader, value_of(&slab, "name")) &&
           stoa__read_machines(reader, &(level_item){{node}, 1}, water) &&
           stoa__read_forces(reader, &(level_item){{node}, 1}, setting);
}

void stoa__lint_slabs(level_reader *reader, const stoa_plan *plan) {
    const stoa_polygon *polygons = reader->polygons.items;
    for (uint32_t i = 0; i < reader->polygons.count; i++) {
        if (polygons[i].is_slab && plan->sectors[i] == STOA_NONE)
            stoa_map_warn(reader->map, "%s: the slab lies over no open shape of its layer",
                          polygons[i].name);
        if (plan->hidden_in[i] != STOA_NONE)
            stoa_map_warn(reader->map,
                          "%s: this shape crosses the open air of a taller one (%s), which cannot "
                          "see another `layer`: for a bridge or a storey, write `slab`",
                          polygons[i].name, polygons[plan->hidden_in[i]].name);
    }
}
