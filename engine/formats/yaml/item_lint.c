// Warns of the keys of items and edges that nothing would use. A template may serve items of
// several kinds, so only an item's own keys count.
#include "reading.h"

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

// Those that only the inside of a shape takes.
#define INSIDE_KEYS                                                                                \
    "floor_slope", "floor_texture", "floor_light", "ceiling", "ceiling_slope", "ceiling_texture",  \
        "ceiling_light", "headroom", "walls", "light", "tint", "sky", "fog", "floor_glow",         \
        "ceiling_glow", "gravity"

static void warn_of(stoa_map *map, const stoa_yaml_node *holder, const char *const keys[],
                    const char *why) {
    for (; *keys; keys++) {
        const stoa_yaml_node *node = stoa_yaml_find(holder, *keys);
        if (node) stoa_map_warn_at(map, node, "is not used %s", why);
    }
}

void stoa__lint_item(stoa_map *map, const level_item *item) {
    const stoa_yaml_node *own = item->maps[0];
    bool is_shape = stoa__is_shape(item);
    bool solid = false;
    stoa_yaml_bool(stoa__item_value(item, "solid"), &solid, NULL);
    if (!stoa__item_value(item, "actor"))
        warn_of(map, own, KEYS("ambush", "dormant", "friendly"), "without an `actor`");
    if (!stoa__item_value(item, "start")) warn_of(map, own, KEYS("entrance"), "without a `start`");
    if (solid)
        warn_of(map, own,
                KEYS("damage", "secret", "ends_level", "light_pattern", "friction", "wind",
                     "current", "push"),
                "by a solid");
    if (stoa__item_value(item, "items")) return;
    if (stoa__item_value(item, "slab")) {
        warn_of(map, own, KEYS("floor", "floor_slope", "ceiling", "ceiling_slope", "headroom"),
                "by a slab, which has a `top` and a `bottom`");
        warn_of(map, own, KEYS("ceiling_texture", "gravity"), "by a slab");
        warn_of(map, own, KEYS("light", "tint", "fog"), "by a slab, unless it is within `slab`");
        return;
    }
    if (solid) warn_of(map, own, KEYS(INSIDE_KEYS), "by a solid");
    if (!is_shape)
        warn_of(map, own, KEYS(INSIDE_KEYS, "sides", "texture_scale", "layer"),
                "without a shape or `items`");
    if (is_shape && !solid && stoa__item_value(item, "headroom"))
        warn_of(map, own, KEYS("ceiling", "ceiling_slope"), "beside `headroom`");
}

void stoa__lint_edge(stoa_map *map, const stoa_yaml_node *edge) {
    if (!stoa_yaml_find(edge, "screen"))
        warn_of(map, edge, KEYS("fill", "translucency"), "without a `screen`");
}

void stoa__lint_level(stoa_map *map, const stoa_yaml_node *root) {
    const stoa_yaml_node *sun = stoa_yaml_find(root, "sun");
    if (!stoa_yaml_find(sun, "color")) warn_of(map, sun, KEYS("direction"), "without a `color`");
}
