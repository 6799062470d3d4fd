// The keys of an item that its shape takes and its children inherit.
#include "reading.h"

#include <stoa/trig.h>

#include <math.h>
#include <xxhash.h>

void stoa__turn_to_level(const level_setting *setting, double *x, double *y) {
    double cosine = stoa_cos(setting->turn), sine = stoa_sin(setting->turn);
    double turned_x = *x * cosine - *y * sine;
    *y = *x * sine + *y * cosine;
    *x = turned_x;
}

// From 0 up to but not including 1. It depends on the seed and the number of draws before it.
static double draw(level_reader *reader) {
    uint64_t number = reader->draws++;
    return (double)(XXH3_64bits_withSeed(&number, sizeof number, reader->seed) >> 11) * 0x1p-53;
}

// A number, or {from, to, step} for one at random.
static bool read_amount(level_reader *reader, const stoa_yaml_node *node, double *amount) {
    stoa_error *err = reader->err;
    if (!node || node->kind != STOA_YAML_MAP) return stoa_yaml_double(node, amount, err);
    double from = 0, to = 0, step = 0;
    if (!stoa_yaml_check_keys(node, (const char *const[]){"from", "to", "step", NULL}, err) ||
        !stoa_yaml_require(node, "from", err) || !stoa_yaml_require(node, "to", err) ||
        !stoa_yaml_double(stoa_yaml_find(node, "from"), &from, err) ||
        !stoa_yaml_double(stoa_yaml_find(node, "to"), &to, err) ||
        !stoa_yaml_double(stoa_yaml_find(node, "step"), &step, err))
        return false;
    if (to < from || step < 0)
        return stoa_yaml_fail(node, err, "`to` is below `from`, or `step` is negative");
    double share = draw(reader);
    *amount = from + (step > 0 ? step * floor(share * (floor((to - from) / step) + 1))
                               : share * (to - from));
    return true;
}

bool stoa__read_bounded(level_reader *reader, const stoa_yaml_node *node, double low, double high,
                        float *value) {
    double amount = *value;
    if (!read_amount(reader, node, &amount)) return false;
    if (node && !(amount >= low && amount <= high))
        return stoa_yaml_fail(node, reader->err, "must be from %g to %g", low, high);
    *value = (float)amount;
    return true;
}

static bool read_scale(level_reader *reader, const stoa_yaml_node *node, float *scale) {
    return stoa__read_bounded(reader, node, 1.0 / 256, 256, scale);
}

bool stoa__read_texture(level_reader *reader, const stoa_yaml_node *node, texture_use *use) {
    if (!node) return true;
    stoa_error *err = reader->err;
    if (node->kind == STOA_YAML_LIST && node->count > 0)
        node = &node->items[(uint32_t)(draw(reader) * node->count)];
    if (stoa_yaml_find(node, "camera")) return stoa__read_monitor(reader, node, use);
    *use = (texture_use){0};
    const stoa_yaml_node *name = node;
    if (node->kind == STOA_YAML_MAP) {
        float offset[2] = {0};
        if (!stoa_yaml_check_keys(node, (const char *const[]){"name", "offset", "scale", NULL},
                                  err) ||
            !(name = stoa_yaml_require(node, "name", err)) ||
            !stoa_yaml_floats(stoa_yaml_find(node, "offset"), offset, 2, err) ||
            !read_scale(reader, stoa_yaml_find(node, "scale"), &use->scale))
            return false;
        use->offset = (stoa_vec2){offset[0], offset[1]};
    }
    use->name = name;
    return *name->text || stoa_yaml_fail(name, err, "needs the name of a texture");
}

typedef struct plane_keys {
    const char *height, *slope, *texture, *light;
} plane_keys;

// A new height is level unless the same item gives it a slope.
static bool read_plane(level_reader *reader, const level_item *item, plane_keys keys, double lift,
                       const level_setting *setting, plane_setting *plane) {
    const stoa_yaml_node *height = stoa__item_value(item, keys.height);
    const stoa_yaml_node *slope = stoa__item_value(item, keys.slope);
    float level_height = 0, gradient[2] = {0};
    if (!stoa__read_bounded(reader, height, -STOA_LEVEL_MAX_COORDINATE, STOA_LEVEL_MAX_COORDINATE,
                            &level_height) ||
        !stoa_yaml_floats(slope, gradient, 2, reader->err))
        return false;
    if (height) plane->height = level_height + lift;
    if (height || slope) {
        plane->pivot_x = setting->x;
        plane->pivot_y = setting->y;
        plane->slope_x = gradient[0];
        plane->slope_y = gradient[1];
        stoa__turn_to_level(setting, &plane->slope_x, &plane->slope_y);
    }
    return stoa__read_texture(reader, stoa__item_value(item, keys.texture), &plane->texture) &&
           stoa__read_bounded(reader, stoa__item_value(item, keys.light), -1, 1, &plane->light);
}

static bool read_heights(level_reader *reader, const level_item *item, level_setting *setting) {
    const plane_keys floor = {"floor", "floor_slope", "floor_texture", "floor_light"};
    const plane_keys ceiling = {"ceiling", "ceiling_slope", "ceiling_texture", "ceiling_light"};
    if (stoa__item_value(item, "ceiling")) setting->headroom = NAN;
    return read_plane(reader, item, floor, setting->lift, setting, &setting->floor) &&
           read_plane(reader, item, ceiling, 0, setting, &setting->ceiling) &&
           stoa__read_bounded(reader, stoa__item_value(item, "headroom"), 0,
                              STOA_LEVEL_MAX_COORDINATE, &setting->headroom);
}

bool stoa__read_setting(level_reader *reader, const level_item *item, level_setting *setting) {
    float tint[3] = {setting->tint.r, setting->tint.g, setting->tint.b};
    int64_t layer = setting->layer;
    if (!read_heights(reader, item, setting) || !stoa__read_air(reader, item, &setting->air) ||
        !stoa__read_texture(reader, stoa__item_value(item, "walls"), &setting->walls) ||
        !stoa__read_texture(reader, stoa__item_value(item, "sides"), &setting->sides) ||
        !read_scale(reader, stoa__item_value(item, "texture_scale"), &setting->texture_scale) ||
        !stoa__read_bounded(reader, stoa__item_value(item, "light"), 0, 1, &setting->light) ||
        !stoa_yaml_floats(stoa__item_value(item, "tint"), tint, 3, reader->err) ||
        !stoa_yaml_integer(stoa__item_value(item, "layer"), 0, STOA_POLYGON_MAX_LAYERS - 1, &layer,
                           reader->err))
        return false;
    setting->tint = (stoa_rgb){tint[0], tint[1], tint[2]};
    setting->layer = (uint32_t)layer;
    const stoa_yaml_node *gravity = stoa__item_value(item, "gravity");
    if (!stoa__read_bounded(reader, gravity, 0, STOA_MOST_GRAVITY, &setting->gravity)) return false;
    if (gravity) setting->gravity = fmaxf(setting->gravity, STOA_LEAST_GRAVITY);
    return true;
}
