// The metamethods that entities, vectors and references share.
#include "values/values.h"

#include <stoa/inspect.h>
#include <stoa/list.h>

#include <math.h>

void stoa__grow_roots(lua_State *lua) {
    interpreter *self = interpreter_of(lua);
    self->shortage = "the limit of 2,097,152 vectors and references in one call";
    if (self->roots.count >= MOST_HANDLES ||
        !stoa__array_reserve(self->roots, self->roots.count + 1))
        stoa__check_budgets(lua, LUA_ERRMEM);
}

void stoa__push_copy(lua_State *lua, uint32_t number, const void *value) {
    const node *own = &interpreter_of(lua)->nodes[number];
    stoa__push_part(lua, number, memcpy(stoa__scratch(lua, 1, own->size), value, own->size),
                    (stoa_entity){0}, false);
}

void stoa__detach_part(lua_State *lua) {
    const interpreter *self = interpreter_of(lua);
    handle part = bits_at(lua, -1);
    if (!part || is_entity(part) || !root_of(self, part)->is_item) return;
    lua_pop(lua, 1);
    stoa__push_copy(lua, (uint32_t)(node_of(self, part) - self->nodes),
                    address_of(lua, part, false));
}

static uint32_t length_of(lua_State *lua, handle sequence) {
    const node *own = node_of(interpreter_of(lua), sequence);
    return own->shape == NODE_LIST ? ((const any_list *)address_of(lua, sequence, false))->count
                                   : own->count;
}

// A list's items are shared with its copies, so each write makes new ones.
static unsigned char *items_of(lua_State *lua, handle sequence, bool writes) {
    const interpreter *self = interpreter_of(lua);
    const node *own = node_of(self, sequence);
    unsigned char *address = address_of(lua, sequence, writes);
    if (own->shape == NODE_ARRAY) return address;
    any_list *list = (any_list *)address;
    if (!writes) return (unsigned char *)list->items;
    size_t size = self->nodes[own->first].size;
    stoa__charge_growth(lua, list->count * size);
    unsigned char *items = stoa__list_write(stoa_scope_of(self->call.tick), list, size);
    if (!items) stoa__check_budgets(lua, LUA_ERRMEM);
    return items;
}

unsigned char *stoa__address_of_item(lua_State *lua, handle part, bool writes) {
    const interpreter *self = interpreter_of(lua);
    root base = *root_of(self, part);
    const node *sequence = node_of(self, base.item.sequence);
    if (base.item.index >= length_of(lua, base.item.sequence))
        stoa__raise(lua, "this was item %u of %s, which no longer has so many", base.item.index + 1,
                    sequence->name);
    return items_of(lua, base.item.sequence, writes) +
           (size_t)base.item.index * self->nodes[sequence->first].size;
}

static _Noreturn void refuse_write(lua_State *lua, const node *part) {
    const stoa_system_desc *access = interpreter_of(lua)->access;
    const node *whole = whole_of(part);
    if (access && whole->type->role <= STOA_ROLE_SINGLETON &&
        !stoa__lists_type(access->writes, whole->type))
        stoa__raise(lua, "add \"%s\" to the `writes` of the system %s", whole->name, access->name);
    stoa__raise(lua,
                "%s cannot be changed: it belongs to an event, an argument, the input or an item "
                "that was removed",
                part->name);
}

void stoa__begin_write(lua_State *lua, handle part) {
    interpreter *self = interpreter_of(lua);
    root *base = root_of(self, part);
    if (!base->is_writable && (uint32_t)part < self->loaded_roots)
        stoa__raise(lua, "this vector was made as the script loaded, so it cannot change: copy it "
                         "with stoa.vec");
    if (!base->is_writable && self->call.frame) stoa__tick_of(lua, true);
    if (!base->is_writable) refuse_write(lua, node_of(self, part));
    if (!stoa_array_add(self->moved, (uint32_t)part)) stoa__check_budgets(lua, LUA_ERRMEM);
    base->has_moved = true;
}

void stoa__refuse_field(lua_State *lua, const node *whole, int key) {
    const interpreter *self = interpreter_of(lua);
    char names[400] = "";
    for (uint32_t i = 0; i < whole->count; i++)
        stoa_print((stoa_printer){.text = names, .size = sizeof names}, "%s%s", i ? ", " : "",
                   self->nodes[whole->first + i].name);
    stoa__raise(lua, "%s has no field `%.64s`; it has %s", whole->name,
                lua_isstring(lua, key) ? lua_tostring(lua, key) : luaL_typename(lua, key),
                *names ? names : "none");
}

// The part of a struct that the key at 2 names.
static inline handle member_of(lua_State *lua, handle whole) {
    const interpreter *self = interpreter_of(lua);
    const char *key = lua_tostring(lua, 2);
    uint32_t number = key ? layout_part(&self->scripts->stage->tree, node_of(self, whole), key) : 0;
    if (!number) stoa__refuse_field(lua, node_of(self, whole), 2);
    return handle_of((uint32_t)whole, number);
}

static lua_Integer check_index(lua_State *lua, const node *sequence) {
    int is_whole = false;
    lua_Integer index = lua_type(lua, 2) == LUA_TNUMBER ? lua_tointegerx(lua, 2, &is_whole) : 0;
    if (!is_whole) stoa__raise(lua, "the items of %s go by whole numbers", sequence->name);
    return index;
}

// The axis that the key at 2 names, or -1. A number becomes a string, which is slower but rare.
static inline int axis_of_key(lua_State *lua) {
    static const uint8_t axes[UINT8_MAX + 1] = {['x'] = 1, 2,         3,         ['1'] = 1, 2,
                                                3,         ['r'] = 1, ['g'] = 2, ['b'] = 3};
    const char *key = lua_tostring(lua, 2);
    return key && key[0] && !key[1] ? axes[(unsigned char)*key] - 1 : -1;
}

static int get_item(lua_State *lua, handle sequence) {
    const interpreter *self = interpreter_of(lua);
    const node *own = node_of(self, sequence), *item = &self->nodes[own->first];
    lua_Integer index = check_index(lua, own) - 1;
    if (index < 0 || index >= length_of(lua, sequence)) {
        lua_pushnil(lua);
    } else if (item->shape == NODE_SINGLE) {
        stoa__push_single(lua, item, items_of(lua, sequence, false) + (size_t)index * item->size);
    } else {
        root *made = push_root(lua, own->first, root_of(self, sequence)->is_writable);
        made->is_item = true;
        made->item.sequence = sequence;
        made->item.index = (uint32_t)index;
    }
    return 1;
}

int stoa__get_part(lua_State *lua) {
    const interpreter *self = interpreter_of(lua);
    handle whole = bits_at(lua, 1);
    if (is_entity(whole)) return stoa__get_component(lua);
    const node *own = node_of(self, whole);
    if (own->shape == NODE_VECTOR) {
        int axis = axis_of_key(lua);
        if (axis < 0) return stoa__vector_method(lua);
        lua_pushnumber(lua, !own->field ? root_of(self, whole)->vector[axis]
                            : axis < (int)own->count
                                ? ((const float *)address_of(lua, whole, false))[axis]
                                : 0);
        return 1;
    }
    if (own->shape != NODE_STRUCT)
        return own->shape == NODE_WORLD ? stoa__get_component(lua) : get_item(lua, whole);
    handle part = member_of(lua, whole);
    if (node_of(self, part)->shape == NODE_SINGLE)
        stoa__push_single(lua, node_of(self, part), address_of(lua, part, false));
    else
        push_bits(lua, part);
    return 1;
}

static void set_axis(lua_State *lua, handle whole) {
    const interpreter *self = interpreter_of(lua);
    const node *own = node_of(self, whole);
    int axis = axis_of_key(lua);
    if (axis < 0 || axis >= (int)own->count || lua_type(lua, 3) != LUA_TNUMBER)
        stoa__raise(lua, "%s takes only numbers, as %s", own->name,
                    own->count > 2 ? "x, y and z" : "x and y");
    double value = lua_tonumber(lua, 3);
    if (own->field) {
        stoa__store_float(lua, own, address_of(lua, whole, true) + (size_t)axis * sizeof(float),
                          value);
        return;
    }
    if (!root_of(self, whole)->is_writable) stoa__begin_write(lua, whole);
    root_of(self, whole)->vector[axis] = value;
}

// The value is made whole before it goes in, as it may be another item of the same list.
static void set_item(lua_State *lua, handle sequence) {
    const interpreter *self = interpreter_of(lua);
    const node *own = node_of(self, sequence), *item = &self->nodes[own->first];
    lua_Integer index = check_index(lua, own) - 1, count = length_of(lua, sequence);
    bool is_list = own->shape == NODE_LIST;
    if (index < 0 || index >= count + is_list)
        stoa__raise(lua, "%s has %d items, so there is no place for item %lld", own->name,
                    (int)count, (long long)index + 1);
    if (is_list && lua_isnil(lua, 3) && index >= count - 1) {
        ((any_list *)address_of(lua, sequence, true))->count = (uint32_t)index;
        return;
    }
    const unsigned char *value = stoa__make_value(lua, item, 3, NULL);
    if (index > length_of(lua, sequence) - !is_list)
        stoa__raise(lua, "%s has changed meanwhile", own->name);
    if (index == length_of(lua, sequence))
        stoa__append_item(lua, own, address_of(lua, sequence, true), value);
    else
        memcpy(items_of(lua, sequence, true) + (size_t)index * item->size, value, item->size);
}

int stoa__set_part(lua_State *lua) {
    const interpreter *self = interpreter_of(lua);
    handle whole = bits_at(lua, 1);
    node_shape shape = is_entity(whole) ? NODE_WORLD : node_of(self, whole)->shape;
    if (shape == NODE_VECTOR) {
        set_axis(lua, whole);
    } else if (shape == NODE_STRUCT) {
        handle part = member_of(lua, whole);
        stoa__store(lua, node_of(self, part), address_of(lua, part, true), 3);
    } else if (shape == NODE_WORLD) {
        stoa__set_component(lua);
    } else {
        set_item(lua, whole);
    }
    return 0;
}

static int length(lua_State *lua) {
    handle whole = bits_at(lua, 1);
    node_shape shape = is_entity(whole) ? NODE_WORLD : node_of(interpreter_of(lua), whole)->shape;
    if (shape != NODE_LIST && shape != NODE_ARRAY)
        stoa__raise(lua, "only a list or an array has a length in items");
    lua_pushinteger(lua, length_of(lua, whole));
    return 1;
}

void stoa__push_part_names(lua_State *lua, int index) {
    const interpreter *self = interpreter_of(lua);
    handle whole = bits_at(lua, index);
    if (is_entity(whole) || node_of(self, whole)->shape == NODE_WORLD)
        stoa__raise(lua,
                    "an entity's components, and the singletons, can only be asked for by name");
    const node *own = node_of(self, whole);
    uint32_t count = length_of(lua, whole);
    stoa__charge(lua, count);
    lua_createtable(lua, (int)count, 0);
    for (uint32_t i = 0; i < count; i++) {
        if (own->shape == NODE_STRUCT)
            lua_pushstring(lua, self->nodes[own->first + i].name);
        else if (own->shape == NODE_VECTOR)
            lua_pushlstring(lua, &"xyz"[i], 1);
        else
            lua_pushinteger(lua, i + 1);
        lua_rawseti(lua, -2, i + 1);
    }
}

static double printable(double number) {
    return isnan(number) ? NAN : number;
}

static int to_string(lua_State *lua) {
    handle whole = bits_at(lua, 1);
    if (is_entity(whole)) {
        lua_pushstring(lua, stoa_entity_name((stoa_entity){whole}).text);
    } else if (node_of(interpreter_of(lua), whole)->shape == NODE_VECTOR) {
        vector value = stoa__check_vector(lua, 1);
        lua_pushfstring(lua, "(%f, %f, %f)", printable(value.x), printable(value.y),
                        printable(value.z));
    } else {
        lua_pushstring(lua, node_of(interpreter_of(lua), whole)->name);
    }
    return 1;
}

void stoa__open_values(lua_State *lua) {
    static const luaL_Reg methods[] = {{"__index", stoa__get_part},
                                       {"__newindex", stoa__set_part},
                                       {"__len", length},
                                       {"__tostring", to_string},
                                       {0}};
    push_root(lua, WORLD_NODE, false);
    luaL_newlib(lua, methods);
    stoa__open_vectors(lua);
    lua_setmetatable(lua, -2);
    lua_setfield(lua, -2, "world");
    lua_pushcfunction(lua, stoa__make_vector);
    lua_setfield(lua, -2, "vec");
}
