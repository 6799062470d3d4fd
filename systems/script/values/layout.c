#include "values/layout.h"

#include <stoa/components.h>
#include <stoa/inspect.h>
#include <stoa/list.h>

static bool add_parts(layout *tree, uint32_t whole, const stoa_type *type, const char *prefix);

// Returns the first, or 0.
static uint32_t add_nodes(layout *tree, uint32_t count) {
    uint32_t first = tree->nodes.count;
    return stoa_array_extend(tree->nodes, first + count) ? first : 0;
}

static uint32_t item_size(const stoa_field *field) {
    static const uint8_t sizes[] = {1, 1, 2, 4, 8, 1, 2, 4, 8, 4, 8, 8};
    if (!field->list) return field->size / (field->length ? field->length : 1);
    if (field->members) return field->members->size;
    if (field->vector) return field->vector == STOA_VECTOR_XY ? 8 : 12;
    return field->kind == STOA_FIELD_GROWING_STRING ? sizeof(stoa_string) : sizes[field->kind];
}

static bool fill_item(layout *tree, uint32_t number) {
    node *item = &tree->nodes.items[number];
    const stoa_field *field = item->field;
    item->size = item_size(field);
    item->type = field->members;
    item->shape = field->members ? NODE_STRUCT : field->vector ? NODE_VECTOR : NODE_SINGLE;
    item->count = field->vector ? item->size / (uint32_t)sizeof(float) : 0;
    return !field->members || add_parts(tree, number, field->members, "");
}

static bool fill_field(layout *tree, uint32_t number) {
    node whole = tree->nodes.items[number];
    if (!whole.field->list && !whole.field->length) return fill_item(tree, number);
    if (!(whole.first = add_nodes(tree, 1))) return false;
    whole.shape = whole.field->list ? NODE_LIST : NODE_ARRAY;
    whole.count = whole.field->length;
    whole.size = whole.field->size;
    tree->nodes.items[number] = whole;
    tree->nodes.items[whole.first] = (node){.name = whole.name, .field = whole.field};
    return fill_item(tree, whole.first);
}

// The length of a field's name up to the next dot after a prefix, if it is the first to have that
// much of it. Otherwise 0.
static size_t begins_part(const stoa_type *type, const stoa_field *field, const char *prefix) {
    size_t start = strlen(prefix);
    if (strncmp(field->name, prefix, start) != 0) return 0;
    size_t end = start + strcspn(field->name + start, ".");
    for (const stoa_field *other = type->fields; field->name[end] && other < field; other++)
        if (!strncmp(other->name, field->name, end + 1)) return 0;
    return end;
}

static bool add_parts(layout *tree, uint32_t whole, const stoa_type *type, const char *prefix) {
    uint32_t count = 0, offset = tree->nodes.items[whole].offset;
    for (const stoa_field *field = type->fields; field && field->name; field++)
        count += begins_part(type, field, prefix) != 0;
    uint32_t next = tree->nodes.items[whole].first = tree->nodes.count;
    tree->nodes.items[whole].count = count;
    if (!add_nodes(tree, count)) return false;
    for (const stoa_field *field = type->fields; field && field->name; field++) {
        size_t end = begins_part(type, field, prefix), start = strlen(prefix);
        if (!end) continue;
        if (!field->name[end]) {
            tree->nodes.items[next] = (node){
                .name = field->name + start, .field = field, .offset = offset + field->offset};
            if (!fill_field(tree, next++)) return false;
            continue;
        }
        const char *name =
            stoa_arena_print(&tree->names, "%.*s", (int)(end - start), field->name + start);
        const char *longer = stoa_arena_print(&tree->names, "%.*s", (int)end + 1, field->name);
        tree->nodes.items[next] = (node){.name = name, .offset = offset, .shape = NODE_STRUCT};
        if (!name || !longer || !add_parts(tree, next++, type, longer)) return false;
    }
    return true;
}

uint32_t stoa__layout_add(layout *tree, const stoa_type *type) {
    uint32_t whole = add_nodes(tree, 1);
    if (!whole) return 0;
    tree->nodes.items[whole] = (node){
        .name = stoa_type_name(type), .type = type, .size = type->size, .shape = NODE_STRUCT};
    if (!add_parts(tree, whole, type, "")) return 0;
    if (type != stoa_type_of(stoa_position)) return whole;
    node *nodes = tree->nodes.items;
    nodes[whole].is_position = nodes[layout_part(tree, &nodes[whole], "at")].is_position = true;
    return whole;
}

static uint32_t *slot_for(const layout *tree, const char *name) {
    uint32_t hash = 0;
    for (const char *at = name; *at; at++) hash = hash * 31 + (unsigned char)*at;
    for (;; hash++) {
        uint32_t *slot = &tree->by_name[hash & tree->mask];
        if (!*slot || !strcmp(tree->nodes.items[*slot].name, name)) return slot;
    }
}

uint32_t stoa__layout_type(const layout *tree, const char *name) {
    return *slot_for(tree, name);
}

bool stoa__layout_build(layout *tree, const stoa_world *world) {
    stoa__layout_release(tree);
    uint32_t count = 0;
    while (stoa_world_type(world, count)) count++;
    while (tree->mask <= 4 * count) tree->mask = 2 * tree->mask + 1;
    tree->by_name = calloc(tree->mask + 1, sizeof *tree->by_name);
    if (!tree->by_name ||
        !stoa_array_add(tree->nodes, (node){.name = "vector", .count = 3, .shape = NODE_VECTOR}) ||
        !stoa_array_add(tree->nodes, (node){.name = "world", .shape = NODE_WORLD}))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t whole = stoa__layout_add(tree, stoa_world_type(world, i));
        if (!whole) return false;
        *slot_for(tree, tree->nodes.items[whole].name) = whole;
    }
    return true;
}

void stoa__layout_release(layout *tree) {
    free(tree->nodes.items);
    free(tree->by_name);
    stoa_arena_release(&tree->names);
    *tree = (layout){0};
}
