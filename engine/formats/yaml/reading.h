// A YAML level is a tree of items. Walking it (items.c) hands each item a setting from its parent,
// which the item changes (setting.c) before it adds a polygon (shape.c) or a thing.
#pragma once

#include <stoa/map.h>
#include <stoa/polygons.h>
#include <stoa/yaml.h>

enum {
    MAX_TEMPLATE_CHAIN = 8,
    MAX_LEVEL_TEXTURES = 4096,
};

// An item and the templates that it uses, nearest first.
typedef struct level_item {
    const stoa_yaml_node *maps[MAX_TEMPLATE_CHAIN];
    uint32_t count;
} level_item;

// A texture as the file gives it.
typedef struct texture_use {
    const stoa_yaml_node *name; // NULL is none.
    stoa_vec2 offset;
    float scale; // Map units for each of the texture's own; 0 leaves it to `texture_scale`.
    const stoa_yaml_node *monitor; // The whole of it, if it has a `camera`.
} texture_use;

typedef struct plane_setting {
    double height; // At the pivot.
    double pivot_x, pivot_y, slope_x, slope_y;
    texture_use texture;
    float light;
} plane_setting;

// A fog or a glow. With a length of 0 there is none.
typedef struct colored_length {
    stoa_rgb color;
    float length;
} colored_length;

typedef struct air_setting {
    colored_length fog, floor_glow, ceiling_glow;
    uint32_t sky_number;
} air_setting;

// All that an item inherits.
typedef struct level_setting {
    double x, y, turn; // Where its origin is, and the degrees that its axes are turned by.
    double lift;       // Added to the floor heights that it gives.
    plane_setting floor, ceiling;
    float headroom; // If not NaN, puts the ceiling this far above the floor.
    texture_use walls, sides;
    float texture_scale, light;
    stoa_rgb tint;
    air_setting air;
    uint32_t layer;
    float gravity;            // As in stoa_sector.
    uint32_t slab;            // The polygon, from 1, that things stand on.
    const stoa_yaml_node *on; // The name of another slab that they stand on, or NULL.
} level_setting;

// An array that grows in the scratch arena.
typedef struct growing {
    void *items;
    uint32_t count, capacity;
} growing;

typedef struct shape_name {
    const stoa_yaml_node *name;
    uint32_t polygon;
} shape_name;

// A portal's far end and a thing's sector may be named before they are reached.
typedef struct pending_portal {
    stoa_edge *edge;
    const stoa_yaml_node *to;
} pending_portal;

typedef struct pending_thing {
    stoa_thing thing;
    const stoa_yaml_node *item, *in, *on;
    uint32_t slab; // As in its setting.
} pending_thing;

// A trigger, before there are lines to put it on.
typedef struct pending_trigger {
    stoa_trigger trigger;
    const stoa_yaml_node *node;
    uint32_t polygon;                  // STOA_NONE for one of the whole level.
    uint32_t edge;                     // STOA_NONE for one of the whole polygon.
    const stoa_yaml_node *target_name; // Of a shape, which is yet to be given a tag; or NULL.
    uint32_t moved_tag;                // In place of its target, if it moves one shape's walls.
} pending_trigger;

// Past every tag that a file can give.
#define MOVED_SHAPE_TAG(polygon) ((uint32_t)INT32_MAX + 1 + (polygon))

// What a shape needs if it turns out to move.
typedef struct shape_frame {
    uint32_t polygon, end; // Its children's polygons come before `end`.
    stoa_vec2 origin;
    double turn;
    const stoa_yaml_node *item, *moves, *solid_tag;
    bool is_moved;
    uint32_t tag; // Its own, if it is moved by that.
} shape_frame;

typedef struct level_reader {
    stoa_map *map;
    stoa_error *err;
    stoa_arena scratch;
    const stoa_yaml_node *templates, *skies;
    uint64_t seed, draws;
    uint32_t copies, corners; // So far, against their limits.
    uint32_t steps;           // Of sequences, so far. They come first among the map's triggers.
    growing polygons, textures, names, portals, things, triggers;
    growing monitors;
    growing specials, forces; // With polygons in place of sectors.
    growing frames, groups, waypoints;
    // By wall group, once the level has been built. If more of them must roam, it is read again.
    bool *roaming, has_new_roamers;
} level_reader;

// Returns zeroed room for one more item, or fails and returns NULL.
void *stoa__append(level_reader *reader, growing *array, size_t size);

// The value of a key in the item or, failing that, its templates; else NULL.
const stoa_yaml_node *stoa__item_value(const level_item *item, const char *key);

bool stoa__read_items(level_reader *reader, const stoa_yaml_node *list,
                      const level_setting *setting, int depth);
bool stoa__read_setting(level_reader *reader, const level_item *item, level_setting *setting);
bool stoa__read_texture(level_reader *reader, const stoa_yaml_node *node, texture_use *use);
bool stoa__read_shape(level_reader *reader, const level_item *item, const level_setting *setting);

// Gives a polygon the heights, textures and light of a setting; and the latest polygon a name.
bool stoa__dress(level_reader *reader, const level_setting *setting, stoa_polygon *polygon);
bool stoa__note_name(level_reader *reader, const stoa_yaml_node *name);

// Makes the latest polygon a slab, in place of dressing it and reading its edges.
bool stoa__read_slab(level_reader *reader, const level_item *item, const level_setting *setting,
                     stoa_polygon *polygon);

// Adds a slab of water with the outline of the latest polygon. `node` may be NULL.
bool stoa__read_water(level_reader *reader, const stoa_yaml_node *node,
                      const level_setting *setting);

// The sector at a point in which a polygon shows or, for a slab, lies; or STOA_NONE.
uint32_t stoa__sector_of_shape(const level_reader *reader, const stoa_plan *plan, uint32_t polygon,
                               stoa_vec2 at);
bool stoa__place_things(level_reader *reader, const stoa_plan *plan);
void stoa__lint_slabs(level_reader *reader, const stoa_plan *plan);

// Once things, names and triggers are placed: lets sprites ride the floors that may move, and warns
// of slabs that are out of sight for good.
bool stoa__follow_moving_planes(level_reader *reader, const stoa_plan *plan);

// Reads an item's `sprite` or `decal`, if it has one, into the thing that the item has made.
bool stoa__read_picture(level_reader *reader, const level_item *item, stoa_thing *thing);

bool stoa__read_skies(level_reader *reader, const stoa_yaml_node *root);
bool stoa__read_air(level_reader *reader, const level_item *item, air_setting *air);
bool stoa__read_fog(level_reader *reader, const stoa_yaml_node *node, stoa_sector *sector);
void stoa__dress_air(const air_setting *air, stoa_sector *sector); // After its planes are made.

// Monitors, in the order of use. The node of a texture that is none is NULL.
bool stoa__read_monitor(level_reader *reader, const stoa_yaml_node *node, texture_use *use);
const stoa_yaml_node *stoa__monitor_node(const level_reader *reader, uint32_t texture);
bool stoa__add_monitor(level_reader *reader, const stoa_yaml_node *node, uint32_t texture);
void stoa__fit_monitors_to_planes(level_reader *reader);
bool stoa__fit_monitors_to_walls(level_reader *reader, stoa_level_desc *level);
bool stoa__place_monitors(level_reader *reader);

// The specials and triggers of the latest polygon; a trigger or a list of them, or NULL; and what
// becomes of them all once there is a plan.
bool stoa__read_machines(level_reader *reader, const level_item *item, stoa_polygon *polygon);
bool stoa__read_triggers(level_reader *reader, const stoa_yaml_node *node, uint32_t polygon,
                         uint32_t edge);
bool stoa__place_machines(level_reader *reader, const stoa_plan *plan);

// Likewise its friction and pushes.
bool stoa__read_forces(level_reader *reader, const level_item *item, const level_setting *setting);
bool stoa__place_forces(level_reader *reader, const stoa_plan *plan);

// Reads pending->node: what stoa__read_trigger does, and the keys that only a YAML level has.
bool stoa__read_level_trigger(level_reader *reader, pending_trigger *pending, bool is_step);

// False if the action is not one that moves walls; the keys of any other are left alone.
bool stoa__read_wall_kind(const stoa_yaml_node *action, stoa_trigger *trigger);
bool stoa__read_wall_keys(level_reader *reader, pending_trigger *pending);

// For shapes that move: once an item's children have been read; before the plan is made; once the
// triggers have been placed; and once there is a level.
bool stoa__note_frame(level_reader *reader, const level_item *item, const level_setting *setting,
                      uint32_t polygon);
bool stoa__make_groups(level_reader *reader);
bool stoa__tag_groups(level_reader *reader);
bool stoa__check_groups(level_reader *reader);

// Once the items have been read: sorts the shapes' names, and finds a shape by one.
bool stoa__sort_names(level_reader *reader);
bool stoa__find_shape(level_reader *reader, const stoa_yaml_node *name, uint32_t *polygon);
bool stoa__place_names(level_reader *reader, const stoa_plan *plan);

// Whether the item has an outline, and so a `name` is the shape's.
bool stoa__is_shape(const level_item *item);

// Whether a trigger goes on the lines of its shape or edge, and not in the level as a whole.
bool stoa__is_on_lines(const pending_trigger *pending);

// These warn of keys that would do nothing. A walled trigger is one whose lines are all solid.
void stoa__lint_level(stoa_map *map, const stoa_yaml_node *root);
void stoa__lint_item(stoa_map *map, const level_item *item);
void stoa__lint_edge(stoa_map *map, const stoa_yaml_node *edge);
void stoa__lint_trigger(stoa_map *map, const pending_trigger *pending);
void stoa__lint_walled_trigger(stoa_map *map, const pending_trigger *pending);

// An edge of a shape with this many corners, by number or, for four, by compass point.
bool stoa__read_edge_name(level_reader *reader, const stoa_yaml_node *place, const char *name,
                          uint32_t corners, uint32_t *edge);

// Turns a vector from an item's axes to the level's.
void stoa__turn_to_level(const level_setting *setting, double *x, double *y);

// A number from low to high, which may be given as a random range. A NULL node keeps *value.
bool stoa__read_bounded(level_reader *reader, const stoa_yaml_node *node, double low, double high,
                        float *value);

// Fails with STOA_ERR_LIMIT: a level has at most `most` of `what`.
bool stoa__fail_limit(level_reader *reader, const stoa_yaml_node *place, int most,
                      const char *what);
