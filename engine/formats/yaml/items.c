// Walks the tree of items: templates, repetition, placing and things.
#include "reading.h"

#include <math.h>
#include <string.h>

enum {
    MAX_COPIES = 500000, // Of all items together, so that nested repeats cannot run for ever.
    MAX_ITEM_DEPTH = 32,
};

// clang-format off
static const char *const item_keys[] = {
    "use", "at", "turn", "repeat", "items",               // Any item.
    "box", "circle", "polygon", "solid", "edges", "name", // A shape.
    "trigger", "faces_out", "tag", "damage", "secret", "ends_level", "light_pattern",
    "slab", "water", "moves", "friction", "wind", "current", "push",
    "start", "actor", "landing", "components", "height", "in", "on", "ambush", // A thing.
    "dormant", "friendly", "entrance", "sprite", "decal",
    // Inherited.
    "floor", "floor_slope", "floor_texture", "floor_light",
    "ceiling", "ceiling_slope", "ceiling_texture", "ceiling_light", "headroom",
    "walls", "sides", "texture_scale", "light", "tint", "layer", "gravity",
    "sky", "fog", "floor_glow", "ceiling_glow",
    NULL,
};
// clang-format on

void *stoa__append(level_reader *reader, growing *array, size_t size) {
    if (array->count == array->capacity) {
        uint32_t capacity = array->capacity ? 2 * array->capacity : 16;
        void *items = stoa_arena_take(&reader->scratch, capacity, size);
        if (!items) {
            stoa_fail_memory(reader->err);
            return NULL;
        }
        if (array->count) memcpy(items, array->items, array->count * size);
        *array = (growing){items, array->count, capacity};
    }
    return memset((char *)array->items + array->count++ * size, 0, size);
}

bool stoa__fail_limit(level_reader *reader, const stoa_yaml_node *place, int most,
                      const char *what) {
    stoa_yaml_fail(place, reader->err, "a level has at most %d %s", most, what);
    if (reader->err) reader->err->code = STOA_ERR_LIMIT;
    return false;
}

const stoa_yaml_node *stoa__item_value(const level_item *item, const char *key) {
    const stoa_yaml_node *value = NULL;
    for (uint32_t i = 0; i < item->count && !value; i++) value = stoa_yaml_find(item->maps[i], key);
    return value;
}

bool stoa__is_shape(const level_item *item) {
    return stoa__item_value(item, "box") || stoa__item_value(item, "circle") ||
           stoa__item_value(item, "polygon");
}

static bool gather_templates(level_reader *reader, const stoa_yaml_node *map, level_item *item) {
    for (;;) {
        if (!stoa_yaml_check_keys(map, item_keys, reader->err)) return false;
        item->maps[item->count++] = map;
        const stoa_yaml_node *use = stoa_yaml_find(map, "use");
        if (!use) return true;
        if (!stoa_yaml_expect(use, STOA_YAML_SCALAR, reader->err)) return false;
        if (item->count == MAX_TEMPLATE_CHAIN)
            return stoa__fail_limit(reader, use, MAX_TEMPLATE_CHAIN - 1, "templates in a chain");
        map = stoa_yaml_find(reader->templates, use->text);
        if (!map) return stoa_yaml_fail(use, reader->err, "`templates` has none of this name");
    }
}

// A shift of [x, y] or [x, y, lift], and then a turn.
typedef struct placing {
    float shift[3];
    double turn;
} placing;

static bool read_placing(level_reader *reader, const stoa_yaml_node *shift,
                         const stoa_yaml_node *turn, placing *placing) {
    uint32_t count = shift && shift->count >= 3 ? 3 : 2;
    return stoa_yaml_floats(shift, placing->shift, count, reader->err) &&
           stoa_yaml_double(turn, &placing->turn, reader->err);
}

static level_setting moved(level_setting setting, placing by, double times) {
    double x = by.shift[0] * times, y = by.shift[1] * times;
    stoa__turn_to_level(&setting, &x, &y);
    setting.x += x;
    setting.y += y;
    setting.lift += by.shift[2] * times;
    setting.floor.height += by.shift[2] * times;
    setting.turn = fmod(setting.turn + fmod(by.turn, 360) * times, 360);
    return setting;
}

static bool read_thing(level_reader *reader, const level_item *item, const level_setting *setting) {
    stoa_error *err = reader->err;
    const stoa_yaml_node *start = stoa__item_value(item, "start"),
                         *actor = stoa__item_value(item, "actor");
    const stoa_yaml_node *components = stoa__item_value(item, "components");
    const stoa_yaml_node *height = stoa__item_value(item, "height"),
                         *in = stoa__item_value(item, "in");
    const stoa_yaml_node *on = stoa__item_value(item, "on");
    const stoa_yaml_node *name = stoa__is_shape(item) ? NULL : stoa__item_value(item, "name");
    bool landing = false;
    if (!stoa_yaml_bool(stoa__item_value(item, "landing"), &landing, err)) return false;
    if (landing && (start || actor))
        return stoa_yaml_fail(start ? start : actor, err, "a landing is no `start` and no `actor`");
    bool has_picture = stoa__item_value(item, "sprite") || stoa__item_value(item, "decal");
    if (!start && !actor && !components && !landing && !name && !has_picture)
        return !(height || in) ||
               stoa_yaml_fail(height ? height : in, err,
                              "is only for a `start`, an `actor` or `components`");
    if (start && (actor || components))
        return stoa_yaml_fail(start, err, "a start has no `actor` and no `components`");
    if (start && name) return stoa_yaml_fail(name, err, "a start has no name");
    pending_thing *pending = stoa__append(reader, &reader->things, sizeof *pending);
    if (!pending) return false;
    stoa_thing thing = {
        .kind = start                 ? STOA_THING_PLAYER_START
                : landing             ? STOA_THING_LANDING
                : actor || components ? STOA_THING_ACTOR
                                      : STOA_THING_MARKER,
        .position = {(float)setting->x, (float)setting->y, (float)setting->floor.height},
        .yaw = (float)(setting->turn < 0 ? setting->turn + 360 : setting->turn),
        .skills = STOA_ALL_SKILLS,
        .flags = STOA_THING_ALL_MODES,
        .components = components,
    };
    int64_t player = 0, tag = 0, entrance = 0;
    bool ambush = false, dormant = false, friendly = false;
    if (!stoa_yaml_integer(start, 1, 64, &player, err) ||
        !stoa_yaml_integer(stoa__item_value(item, "tag"), 1, INT32_MAX, &tag, err) ||
        !stoa_yaml_bool(stoa__item_value(item, "ambush"), &ambush, err) ||
        !stoa_yaml_bool(stoa__item_value(item, "friendly"), &friendly, err) ||
        !stoa_yaml_bool(stoa__item_value(item, "dormant"), &dormant, err) ||
        !stoa_yaml_integer(stoa__item_value(item, "entrance"), 0, INT16_MAX, &entrance, err) ||
        !stoa_yaml_text(actor, &thing.name, err) || !stoa_yaml_text(name, &thing.label, err) ||
        !stoa_yaml_expect(components, STOA_YAML_MAP, err) ||
        !stoa__read_bounded(reader, height, -STOA_LEVEL_MAX_COORDINATE, STOA_LEVEL_MAX_COORDINATE,
                            &thing.height))
        return false;
    thing.number = (uint32_t)player;
    thing.tag = (uint32_t)tag;
    if (ambush) thing.flags |= STOA_THING_AMBUSH;
    if (friendly) thing.flags |= STOA_THING_FRIENDLY;
    if (dormant) thing.flags |= STOA_THING_DORMANT;
    thing.entrance = start ? (uint32_t)entrance : 0;
    if (thing.entrance) thing.flags &= ~(uint32_t)STOA_THING_ALL_MODES; // No doll stands on it.
    *pending =
        (pending_thing){thing, item->maps[0], in, on || in ? on : setting->on, setting->slab};
    return stoa__read_picture(reader, item, &pending->thing);
}

static bool read_copy(level_reader *reader, const level_item *item, const level_setting *outer,
                      int depth) {
    if (++reader->copies > MAX_COPIES)
        return stoa__fail_limit(reader, item->maps[0], MAX_COPIES, "items, counting repeats");
    placing at = {0};
    if (!read_placing(reader, stoa__item_value(item, "at"), stoa__item_value(item, "turn"), &at))
        return false;
    level_setting setting = moved(*outer, at, 1);
    uint32_t shape = reader->polygons.count;
    if (!stoa__read_setting(reader, item, &setting) || !stoa__read_shape(reader, item, &setting))
        return false;
    // An item's own thing is on its slab. Its children are too, if they can stand there.
    bool is_slab = stoa__item_value(item, "slab");
    if (is_slab) setting.slab = shape + 1;
    if (is_slab || stoa__item_value(item, "on")) setting.on = stoa__item_value(item, "on");
    if (!read_thing(reader, item, &setting)) return false;
    if (is_slab && ((stoa_polygon *)reader->polygons.items)[shape].slab_flags & STOA_SLAB_PASSABLE)
        setting.slab = outer->slab;
    return stoa__read_items(reader, stoa__item_value(item, "items"), &setting, depth + 1) &&
           stoa__note_frame(reader, item, &setting, shape);
}

// Each repeat of the list makes copies of all that the later ones make.
static bool read_repeats(level_reader *reader, const level_item *item,
                         const stoa_yaml_node *repeats, uint32_t repeat_count,
                         const level_setting *outer, int depth) {
    if (depth > MAX_ITEM_DEPTH)
        return stoa__fail_limit(reader, item->maps[0], MAX_ITEM_DEPTH,
                                "items and repeats within each other");
    if (repeat_count == 0) return read_copy(reader, item, outer, depth);
    stoa_error *err = reader->err;
    int64_t count = 0;
    placing step = {0};
    if (!stoa_yaml_check_keys(repeats, (const char *const[]){"count", "step", "turn", NULL}, err) ||
        !stoa_yaml_require(repeats, "count", err) ||
        !stoa_yaml_integer(stoa_yaml_find(repeats, "count"), 1, MAX_COPIES, &count, err) ||
        !read_placing(reader, stoa_yaml_find(repeats, "step"), stoa_yaml_find(repeats, "turn"),
                      &step))
        return false;
    for (int i = 0; i < count; i++) {
        level_setting setting = moved(*outer, step, i);
        if (!read_repeats(reader, item, repeats + 1, repeat_count - 1, &setting, depth + 1))
            return false;
    }
    return true;
}

bool stoa__read_items(level_reader *reader, const stoa_yaml_node *list,
                      const level_setting *setting, int depth) {
    if (!stoa_yaml_expect(list, STOA_YAML_LIST, reader->err)) return false;
    for (uint32_t i = 0; list && i < list->count; i++) {
        level_item item = {0};
        if (!gather_templates(reader, &list->items[i], &item)) return false;
        stoa__lint_item(reader->map, &item);
        const stoa_yaml_node *repeat = stoa__item_value(&item, "repeat");
        bool several = repeat && repeat->kind == STOA_YAML_LIST;
        if (!read_repeats(reader, &item, several ? repeat->items : repeat,
                          several ? repeat->count : repeat != NULL, setting, depth))
            return false;
    }
    return true;
}
