// An item's `sprite` or `decal`.
#include "reading.h"

#include <stoa/vector_math.h>

// Map units by which a picture on a wall is moved out of it, so as to be inside the room.
#define OFF_THE_WALL (1.0f / 64)

#define LOOK_KEYS                                                                                  \
    "picture", "alignment", "size", "scale", "stretch", "flip_x", "flip_y", "translucency",        \
        "additive", "glows", "light"

static bool read_pair(level_reader *reader, const stoa_yaml_node *node, double high,
                      stoa_vec2 *pair) {
    if (node && (node->kind != STOA_YAML_LIST || node->count != 2))
        return stoa_yaml_fail(node, reader->err, "expected [across, down]");
    return !node || (stoa__read_bounded(reader, &node->items[0], 1.0 / 256, high, &pair->x) &&
                     stoa__read_bounded(reader, &node->items[1], 1.0 / 256, high, &pair->y));
}

static bool read_look(level_reader *reader, const stoa_yaml_node *node, stoa_thing *thing) {
    static const char *const alignments[] = {"camera", "wall", "floor", "ceiling", NULL};
    stoa_thing_look *look = &thing->look;
    const struct {
        const char *key;
        bool *value;
    } flags[] = {{"flip_x", &look->flip_x},
                 {"flip_y", &look->flip_y},
                 {"centered", &look->centered},
                 {"one_sided", &look->one_sided},
                 {"additive", &look->additive},
                 {"glows", &look->glows},
                 {"blocks", &thing->solid.blocks_bodies},
                 {"blocks_shots", &thing->solid.blocks_shots}};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        if (!stoa_yaml_bool(stoa_yaml_find(node, flags[i].key), flags[i].value, reader->err))
            return false;
    uint32_t alignment = look->is_decal ? STOA_ALIGN_WALL : STOA_ALIGN_CAMERA;
    if (!stoa_yaml_choice(stoa_yaml_find(node, "alignment"), alignments, &alignment, reader->err))
        return false;
    look->alignment = (stoa_alignment)alignment;
    return read_pair(reader, stoa_yaml_find(node, "size"), 16384, &thing->solid.size) &&
           read_pair(reader, stoa_yaml_find(node, "stretch"), 256, &look->stretch) &&
           stoa__read_bounded(reader, stoa_yaml_find(node, "scale"), 1.0 / 256, 256,
                              &thing->scale) &&
           stoa__read_bounded(reader, stoa_yaml_find(node, "translucency"), 0, 1,
                              &look->translucency) &&
           stoa__read_bounded(reader, stoa_yaml_find(node, "light"), -1, 1, &look->light);
}

// An actor brings its own pictures, and may move.
static bool check_use(const stoa_yaml_node *node, const stoa_yaml_node *picture, bool is_actor,
                      const stoa_thing *thing, stoa_error *err) {
    bool blocks = thing->solid.blocks_bodies || thing->solid.blocks_shots;
    bool has_size = thing->solid.size.x > 0;
    if (is_actor && (picture || has_size || blocks || thing->look.is_decal))
        return stoa_yaml_fail(
            node, err,
            "an `actor` is no `decal`, and its `sprite` has no `picture`, `size`, "
            "`blocks` or `blocks_shots`");
    if (!is_actor && !(picture && *picture->text))
        return stoa_yaml_fail(node, err, "needs the name of a `picture`");
    if (blocks && !has_size) return stoa_yaml_fail(node, err, "one that blocks needs a `size`");
    return !thing->look.is_decal || thing->look.alignment != STOA_ALIGN_CAMERA ||
           stoa_yaml_fail(node, err, "its `alignment` is wall, floor or ceiling");
}

bool stoa__read_picture(level_reader *reader, const level_item *item, stoa_thing *thing) {
    static const char *const decal_keys[] = {LOOK_KEYS, NULL};
    static const char *const sprite_keys[] = {LOOK_KEYS, "centered",     "one_sided",
                                              "blocks",  "blocks_shots", NULL};
    stoa_error *err = reader->err;
    const stoa_yaml_node *sprite = stoa__item_value(item, "sprite");
    const stoa_yaml_node *decal = stoa__item_value(item, "decal"), *node = decal ? decal : sprite;
    if (!node) return true;
    if (sprite && decal) return stoa_yaml_fail(decal, err, "an item is a `sprite` or a `decal`");
    if (thing->kind == STOA_THING_PLAYER_START || thing->kind == STOA_THING_LANDING)
        return stoa_yaml_fail(node, err, "a start or a landing has no picture");
    bool is_name = node->kind == STOA_YAML_SCALAR, is_actor = thing->name;
    const stoa_yaml_node *picture = is_name ? node : stoa_yaml_find(node, "picture");
    thing->look.is_decal = decal;
    if ((!is_name && !stoa_yaml_check_keys(node, decal ? decal_keys : sprite_keys, err)) ||
        !read_look(reader, node, thing) || !check_use(node, picture, is_actor, thing, err))
        return false;
    if (thing->look.alignment == STOA_ALIGN_WALL) {
        stoa_vec2 at =
            stoa_add_scaled(stoa_xy(thing->position), stoa_heading(thing->yaw), OFF_THE_WALL);
        thing->position = stoa_with_z(at, thing->position.z);
    }
    if (is_actor) return true;
    thing->kind = STOA_THING_DECORATION;
    thing->name = picture->text;
    thing->solid.origin = (stoa_vec2){thing->solid.size.x / 2, thing->solid.size.y};
    return true;
}
