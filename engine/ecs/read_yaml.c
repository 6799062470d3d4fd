// Fills a struct from YAML, by its field list.
#include "state.h"

#include <stoa/list.h>
#include <stoa/private/world.h>
#include <stoa/text.h>

#include <stdio.h>

typedef struct filling {
    const stoa_world *world; // Or NULL.
    const stoa_edit_desc *desc;
    stoa_arena *arena; // For lists and strings.
    bool lacks_memory;
    stoa_error *err;
} filling;

static bool read_value(filling *fill, stoa_value to, const stoa_yaml_node *node);

static bool check_range(const stoa_yaml_node *node, const stoa_field *field, const void *element,
                        stoa_error *err) {
    double low = field->range.low, high = field->range.high;
    if (low == 0 && high == 0) return true;
    // A limit such as 0.1 is rounded as the number was.
    bool is_float = field->kind == STOA_FIELD_FLOAT;
    long double number = stoa__load_number(field->kind, element);
    if (number >= (is_float ? (float)low : low) && number <= (is_float ? (float)high : high))
        return true;
    return stoa_yaml_fail(node, err, "%s is out of range: it goes from %.15g to %.15g%s%s",
                          node->text, low, high, field->unit ? " " : "",
                          field->unit ? field->unit : "");
}

static bool read_number(const stoa_yaml_node *node, stoa_field_kind kind, void *element,
                        stoa_error *err) {
    if (kind == STOA_FIELD_BOOL) return stoa_yaml_bool(node, element, err);
    if (kind == STOA_FIELD_FLOAT) return stoa_yaml_float(node, element, err);
    if (kind == STOA_FIELD_DOUBLE) return stoa_yaml_double(node, element, err);
    int64_t number = 0;
    if (!stoa_yaml_integer(node, INT64_MIN, INT64_MAX, &number, err)) return false;
    return stoa__store_number(kind, element, number) ||
           stoa_yaml_fail(node, err, "%s is out of range", node->text);
}

typedef struct choices {
    char text[1024];
    size_t used;
} choices;

static void add_choice(choices *all, const char *name, int length) {
    if (all->used < sizeof all->text)
        all->used += (size_t)snprintf(all->text + all->used, sizeof all->text - all->used, "%s%.*s",
                                      all->used ? ", " : "", length, name);
}

// A number does too, as files that are older than the names have those.
static bool read_enum(const filling *fill, const stoa_field *field, const stoa_yaml_node *node,
                      void *element) {
    if (stoa__store_text(fill->world, field, element, node->text, NULL) ||
        read_number(node, field->kind, element, NULL))
        return true;
    choices all = {0};
    for (const stoa_enum_name *at = field->names; at->name; at++)
        add_choice(&all, at->name, STOA__LONGEST_NAME);
    return stoa_yaml_fail(node, fill->err, "\"%.80s\" is not one of %s", node->text, all.text);
}

static bool read_single(const filling *fill, stoa_value to, const stoa_yaml_node *node) {
    const stoa_field *field = to.field;
    const stoa_edit_desc *desc = fill->desc;
    void *element = (void *)to.address;
    if (field->kind == STOA_FIELD_ENTITY && !desc->find_entity)
        return stoa_yaml_fail(node, fill->err, "an entity cannot be given in a file");
    if (stoa__is_number(field->kind) && !field->asset && !field->names)
        return read_number(node, field->kind, element, fill->err) &&
               check_range(node, field, element, fill->err);
    if (!stoa_yaml_expect(node, STOA_YAML_SCALAR, fill->err)) return false;
    if (field->names)
        return read_enum(fill, field, node, element) &&
               check_range(node, field, element, fill->err);
    if (field->asset && !fill->world)
        return stoa_yaml_fail(node, fill->err, "an asset cannot be given in this file");
    const char *text = stoa_arena_print(fill->arena, "%s", node->text);
    if (!text) return stoa_fail_memory(fill->err);
    stoa_error reason;
    bool stored = field->kind == STOA_FIELD_ENTITY
                      ? desc->find_entity(desc->context, node->text, element, &reason)
                      : stoa__store_text(fill->world, field, element, text, &reason);
    return stored || stoa_yaml_fail(node, fill->err, "%s", reason.message);
}

// Gives a list items that may be written: the first `kept` of its own, then new ones.
static bool remake_list(filling *fill, stoa_value list, size_t kept, size_t count) {
    size_t size = stoa__item_size(list.field);
    unsigned char *items =
        count <= STOA_MAX_LIST_ITEMS ? stoa_arena_take(fill->arena, count, size) : NULL;
    if (items && kept) memcpy(items, stoa__load_list(list.address).items, kept * size);
    for (size_t i = kept; items && i < count; i++)
        stoa__item_defaults(list.field, items + i * size);
    stoa__store_list((void *)list.address,
                     (stoa__list){.items = items, .count = items ? (uint32_t)count : 0});
    fill->lacks_memory |= !items;
    return items || stoa_fail_memory(fill->err);
}

static void open_list(void *fill, stoa_value list, size_t index) {
    size_t count = stoa_value_count(list);
    if (index <= count) remake_list(fill, list, count, count + (index == count));
}

// An array of vectors may also be written as all their numbers in a row.
static bool read_flat_vectors(filling *fill, stoa_value to, const stoa_yaml_node *node) {
    uint32_t width = stoa__vector_width(to.field);
    for (uint32_t i = 0; i < node->count; i++)
        if (!read_single(fill, stoa_value_item(stoa_value_item(to, i / width), i % width),
                         &node->items[i]))
            return false;
    return true;
}

static bool read_items(filling *fill, stoa_value to, const stoa_yaml_node *node) {
    bool is_sequence = to.shape == STOA_SHAPE_SEQUENCE && to.field;
    if (is_sequence && to.field->list &&
        !(stoa_yaml_expect(node, STOA_YAML_LIST, fill->err) &&
          remake_list(fill, to, 0, node->count)))
        return false;
    size_t count = stoa_value_count(to);
    if (count == 1 && node->kind == STOA_YAML_SCALAR)
        return read_value(fill, stoa_value_item(to, 0), node);
    if (is_sequence && to.field->vector && count && node->kind == STOA_YAML_LIST &&
        node->count == count * stoa__vector_width(to.field))
        return read_flat_vectors(fill, to, node);
    if (node->kind != STOA_YAML_LIST || node->count != count)
        return stoa_yaml_fail(node, fill->err, "expected a list of %zu values", count);
    const stoa_yaml_node *next = node->items;
    for (stoa_value item = {0}; stoa_value_next(to, &item);)
        if (!read_value(fill, item, next++)) return false;
    return true;
}

static bool refuse_key(const filling *fill, stoa_value whole, const stoa_yaml_node *node) {
    choices all = {0};
    for (stoa_value part = {0}; stoa_value_next(whole, &part);)
        add_choice(&all, part.name, part.name_length);
    const char *name = whole.field ? whole.field->name : stoa_type_name(fill->desc->type);
    return stoa_yaml_fail(node, fill->err, "%s has no such field; it has %s", name,
                          all.used ? all.text : "none");
}

// What a struct that has presets is given as, or its `kind`. Otherwise NULL.
static const stoa_yaml_node *preset_named_in(stoa_value whole, const stoa_yaml_node *node) {
    if (!whole.internal.type || whole.internal.prefix || !whole.internal.type->presets) return NULL;
    return node->kind == STOA_YAML_SCALAR ? node : stoa_yaml_find(node, "kind");
}

static bool read_preset(const filling *fill, stoa_value to, const stoa_yaml_node *name) {
    if (!stoa_yaml_expect(name, STOA_YAML_SCALAR, fill->err)) return false;
    const stoa_type *type = to.internal.type;
    choices all = {0};
    for (const stoa_preset *at = type->presets; at->name; at++) {
        if (stoa_same_name(at->name, name->text)) {
            memcpy((void *)to.address, at->value, type->size);
            return true;
        }
        add_choice(&all, at->name, STOA__LONGEST_NAME);
    }
    return stoa_yaml_fail(name, fill->err, "\"%.80s\" is not one of %s", name->text, all.text);
}

// A key is a path: `floor.height: 8` does as `floor: {height: 8}` does, even for a former name.
static bool read_mapping(filling *fill, stoa_value whole, const stoa_yaml_node *mapping,
                         const char *parent) {
    for (uint32_t i = 0; i < mapping->count; i++) {
        const stoa_yaml_node *node = &mapping->items[i];
        if (!*parent && node == preset_named_in(whole, mapping)) continue;
        char path[2 * STOA__LONGEST_NAME];
        snprintf(path, sizeof path, "%s%s%s", parent, *parent ? "." : "", node->key);
        stoa_value part = *path ? stoa__value_find(whole, path, open_list, fill) : (stoa_value){0};
        if (fill->lacks_memory) return false;
        bool goes_on = !part.field && node->kind == STOA_YAML_MAP && node->count;
        if (!part.shape && !goes_on) return refuse_key(fill, whole, node);
        if (!(goes_on ? read_mapping(fill, whole, node, path) : read_value(fill, part, node)))
            return false;
    }
    return true;
}

static bool read_value(filling *fill, stoa_value to, const stoa_yaml_node *node) {
    if (to.shape == STOA_SHAPE_SINGLE) return read_single(fill, to, node);
    if (to.shape == STOA_SHAPE_SEQUENCE ||
        (to.shape == STOA_SHAPE_VECTOR && node->kind != STOA_YAML_MAP))
        return read_items(fill, to, node);
    if (node->kind == STOA_YAML_SCALAR && !*node->text) return true;
    const stoa_yaml_node *preset = preset_named_in(to, node);
    if (preset && !read_preset(fill, to, preset)) return false;
    return preset == node ||
           (stoa_yaml_expect(node, STOA_YAML_MAP, fill->err) && read_mapping(fill, to, node, ""));
}

static bool read_copy(filling *fill, void *copy) {
    const stoa_edit_desc *desc = fill->desc;
    const char *path = desc->path ? desc->path : "";
    stoa_value part = stoa__value_find(stoa_value_of(desc->type, copy), path, open_list, fill);
    if (fill->lacks_memory) return false;
    if (!part.shape)
        return stoa_fail(fill->err, STOA_ERR_NOT_FOUND, "%s has no field \"%s\"",
                         stoa_type_name(desc->type), path);
    return !desc->yaml || read_value(fill, part, desc->yaml);
}

// Returns a changed copy of the value, in the arena, or NULL.
static void *read_over(filling fill, const void *value) {
    void *copy = stoa_arena_copy(fill.arena, value, 1, fill.desc->type->size);
    return (copy || stoa_fail_memory(fill.err)) && read_copy(&fill, copy) ? copy : NULL;
}

bool stoa_read_yaml(const stoa_type *type, const stoa_yaml_node *mapping, void *value,
                    stoa_arena *arena, stoa_error *err) {
    const stoa_edit_desc desc = {.type = type, .yaml = mapping};
    void *copy = read_over((filling){.desc = &desc, .arena = arena, .err = err}, value);
    if (copy) memcpy(value, copy, type->size);
    return copy;
}

static bool edit(const stoa_world *world, void *value, const stoa_edit_desc *desc,
                 stoa__ownership how, stoa_error *err) {
    stoa_arena scratch = {0};
    void *copy =
        read_over((filling){.world = world, .desc = desc, .arena = &scratch, .err = err}, value);
    // New lists are no part of the state until a value of the world holds them.
    stoa__heap *heap = (stoa__heap *)&world->heap;
    bool read = copy && (stoa__own_lists(heap, how, desc->type, copy, 1) || stoa_fail_memory(err));
    if (read) memcpy(value, copy, desc->type->size);
    stoa_arena_release(&scratch);
    return read;
}

bool stoa_world_edit(stoa_world *world, void *value, const stoa_edit_desc *desc, stoa_error *err) {
    return edit(world, value, desc, STOA__ADOPT, err);
}

bool stoa_world_read_yaml(const stoa_world *world, const stoa_type *type,
                          const stoa_yaml_node *mapping, void *value, stoa_error *err) {
    const stoa__map *map = stoa__directory_find(&world->directory, type);
    bool is_in_world =
        map && (uintptr_t)value - (uintptr_t)map->values < (size_t)map->count * type->size;
    return edit(world, value, &(stoa_edit_desc){.type = type, .yaml = mapping},
                is_in_world ? STOA__ADOPT : STOA__PIN, err);
}

bool stoa_world_skips_component(const stoa_world *world, const stoa_yaml_node *entry) {
    if (!world->desc.skip_component || stoa_world_find_type(world, entry->key)) return false;
    world->desc.skip_component(world->desc.context, entry);
    return true;
}
