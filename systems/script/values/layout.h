// The field lists of a world's types as one tree, in which a part is found without arithmetic.
#pragma once

#include <stoa/arena.h>
#include <stoa/array.h>
#include <stoa/world.h>

typedef enum node_shape {
    NODE_VECTOR,
    NODE_SINGLE, // A number, an entity or a string.
    NODE_STRUCT,
    NODE_ARRAY,
    NODE_LIST,
    NODE_WORLD, // stoa.world, whose parts are the singletons.
} node_shape;

// The first nodes, which belong to no type.
enum {
    OWN_VECTOR_NODE, // One that a script has made.
    WORLD_NODE,
};

typedef struct node {
    const char *name;        // The last part of its path.
    const stoa_field *field; // NULL for a whole value, and for `floor` in floor.height.
    const stoa_type *type;   // Of a whole value or a declared struct.
    uint32_t offset;         // Bytes into the whole value, or into the item that it lies in.
    uint32_t size;
    uint32_t first; // A struct's parts are in a row. An array or a list has one, for any item.
    uint32_t count; // Of a struct's parts, an array's items or a vector's floats.
    node_shape shape;
    bool is_position; // It is stoa_position, or its `at`.
} node;

typedef struct layout {
    STOA_ARRAY(node) nodes;
    uint32_t *by_name; // A hash table of the types' nodes. 0 is an empty slot.
    uint32_t mask;
    stoa_arena names;
} layout;

// Starts it afresh. False for want of memory.
bool stoa__layout_build(layout *tree, const stoa_world *world);
// Adds a type that the world does not list. Returns its node, or 0 for want of memory.
uint32_t stoa__layout_add(layout *tree, const stoa_type *type);
void stoa__layout_release(layout *tree);

// A type's nodes follow its own.
static inline const node *whole_of(const node *part) {
    while (part->field || !part->type) part--;
    return part;
}

// Each gives a node's number, or 0.
uint32_t stoa__layout_type(const layout *tree, const char *name);

static inline uint32_t layout_part(const layout *tree, const node *whole, const char *name) {
    for (uint32_t i = whole->first; i < whole->first + whole->count; i++) {
        const char *own = tree->nodes.items[i].name, *given = name;
        while (*own && *own == *given) own++, given++;
        if (*own == *given) return i;
    }
    return 0;
}
