// How scripts see the world's values. Entities, vectors and references to the parts of values are
// all light userdata, so making one takes no memory of Lua's. An entity is its id. The others are
// handles: a root of the interpreter, which lasts for the call, and a node of the layout.
#pragma once

#include "interpreter.h"

// A living entity's generation is odd, so its id has this bit, and no handle does.
#define ENTITY_BIT (STOA__SLOT_BITS + STOA__LOW_LANE_BITS)

enum {
    MOST_LIST_ITEMS = 65536, // Also the bytes of a string in a component.
};

typedef uint64_t handle;

static inline handle handle_of(uint32_t root_number, uint32_t node_number) {
    return (uint64_t)node_number << (ENTITY_BIT + 1) | root_number;
}

static inline bool is_entity(uint64_t bits) {
    return bits >> ENTITY_BIT & 1;
}

static inline const node *node_of(const interpreter *self, handle part) {
    return &self->nodes[part >> (ENTITY_BIT + 1)];
}

static inline root *root_of(const interpreter *self, handle part) {
    return &self->roots.items[(uint32_t)part];
}

static inline void push_bits(lua_State *lua, uint64_t bits) {
    lua_pushlightuserdata(lua, (void *)(uintptr_t)bits); // NOLINT(performance-no-int-to-ptr)
}

// 0 for any other value, which is no handle: the first root is the world's.
static inline uint64_t bits_at(lua_State *lua, int index) {
    return (uintptr_t)lua_touserdata(lua, index);
}

// handles.c

// Sets the metatable of them all, and adds `vec` and `world` to the table on top of the stack.
void stoa__open_values(lua_State *lua);
void stoa__grow_roots(lua_State *lua);
int stoa__get_part(lua_State *lua); // Their __index and __newindex.
int stoa__set_part(lua_State *lua);

// Pushes a handle to a node of a new root, for the caller to fill in. Building one elsewhere and
// copying it stalls the processor. Pointers to other roots do not last past this.
static inline root *push_root(lua_State *lua, uint32_t node_number, bool is_writable) {
    interpreter *self = interpreter_of(lua);
    if (self->roots.count == self->roots.capacity) stoa__grow_roots(lua);
    push_bits(lua, handle_of(self->roots.count, node_number));
    root *made = &self->roots.items[self->roots.count++];
    made->is_item = made->has_moved = false;
    made->is_writable = is_writable;
    return made;
}

static inline void stoa__push_part(lua_State *lua, uint32_t node_number, void *address,
                                   stoa_entity entity, bool is_writable) {
    root *made = push_root(lua, node_number, is_writable);
    made->direct.address = address;
    made->direct.entity = entity;
}

// Pushes a reference to a copy, which cannot be changed.
void stoa__push_copy(lua_State *lua, uint32_t node_number, const void *value);
// If the top of the stack is an item of a list or an array, makes it such a copy.
void stoa__detach_part(lua_State *lua);
// Pushes a list of the keys of a reference or a vector.
void stoa__push_part_names(lua_State *lua, int index);

// For the key at an index, which the struct lacks.
_Noreturn void stoa__refuse_field(lua_State *lua, const node *whole, int key);

unsigned char *stoa__address_of_item(lua_State *lua, handle part, bool writes);
void stoa__begin_write(lua_State *lua, handle part);

// Not for a vector that a script has made.
static inline unsigned char *address_of(lua_State *lua, handle part, bool writes) {
    const interpreter *self = interpreter_of(lua);
    const root *base = root_of(self, part);
    const node *own = node_of(self, part);
    if (writes && (!base->is_writable || (own->is_position && !base->has_moved)))
        stoa__begin_write(lua, part);
    return (base->is_item ? stoa__address_of_item(lua, part, writes) : base->direct.address) +
           own->offset;
}

// entities.c

// None if it is no entity.
static inline stoa_entity stoa__to_entity(lua_State *lua, int index) {
    uint64_t bits = bits_at(lua, index);
    return (stoa_entity){is_entity(bits) ? bits : 0};
}

// nil for none.
static inline void stoa__push_entity(lua_State *lua, stoa_entity entity) {
    if (is_entity(entity.bits))
        push_bits(lua, entity.bits);
    else
        lua_pushnil(lua);
}

// An entity that is alive, or has just been spawned.
stoa_entity stoa__check_entity(lua_State *lua, int index);
// The tick of the call. It is an error to ask while the scripts load, or to change anything in a
// HUD.
stoa_tick *stoa__tick_of(lua_State *lua, bool changes);

bool stoa__lists_type(const stoa_type *const list[STOA_MAX_ACCESS], const stoa_type *type);
// The node of a type, which must exist and have that role.
uint32_t stoa__type_named(lua_State *lua, const char *name, stoa_type_role role);
// Raises an error unless the call may read it. Returns whether it may write it too.
bool stoa__check_readable(lua_State *lua, const stoa_type *type);

// The part at 1 is an entity or the world, and the key at 2 is a type's name.
int stoa__get_component(lua_State *lua);
void stoa__set_component(lua_State *lua);
// Adds the value at an index, laid over `base` or, if that is NULL, over the type's defaults.
void stoa__add_component(lua_State *lua, stoa_entity entity, uint32_t number, int index,
                         const void *base);
// Whether the entity is a player, or a sector or a trigger of the level, which cannot go.
bool stoa__is_permanent(const stoa_tick *tick, stoa_entity entity);

// For one that is given a component, or put in a field. The engine's systems may destroy those, so
// it is an error if that is a sector or a trigger.
void stoa__guard_level_entity(lua_State *lua, stoa_entity entity, const node *part);

// Finds the sectors of the positions that the call has changed, and wakes their bodies.
void stoa__settle_positions(interpreter *self);

// fields.c

void stoa__push_single(lua_State *lua, const node *part, const unsigned char *address);
// Writes the value at an index of the stack. A table sets only the fields that it names.
void stoa__store(lua_State *lua, const node *part, unsigned char *address, int index);
void stoa__store_float(lua_State *lua, const node *part, unsigned char *address, double value);
// A whole value in scratch memory, for the index to be stored in.
unsigned char *stoa__make_value(lua_State *lua, const node *type, int index, const void *base);

// The layout of a STOA_LIST.
typedef STOA_LIST(unsigned char) any_list;

void stoa__append_item(lua_State *lua, const node *list, unsigned char *address, const void *value);

// vectors.c

typedef struct vector {
    double x, y, z;
} vector;

// Adds their operators to the metatable on top of the stack.
void stoa__open_vectors(lua_State *lua);
int stoa__make_vector(lua_State *lua);
void stoa__push_vector(lua_State *lua, vector value);
// A vector, a reference to one, or a table such as {1, 2, 3} or {x = 1, y = 2}.
vector stoa__check_vector(lua_State *lua, int index);
// Pushes the method that the key at 2 names.
int stoa__vector_method(lua_State *lua);
