// Most of the time of `p.at.x` is Lua's, in calling a metamethod. The build sends those calls here
// (see CMakeLists.txt), where a plain number or a part is reached at once. All else goes on to Lua,
// and so to handles.c, which would give the same results.
#include "values/values.h"

#include <math.h>

_Static_assert(LUA_VERSION_NUM == 504, "each version of Lua lays its values out in its own way");

// A value as Lua 5.4 holds it.
typedef struct tagged_value {
    union {
        uint64_t bits;
        lua_CFunction function;
        lua_Integer integer;
        lua_Number number;
        const char *object;
    };
    uint8_t tag;
} tagged_value;

enum {
    TAG_LIGHT_USERDATA = 2,
    TAG_INTEGER = 3,
    TAG_FLOAT = 19,
    TAG_C_FUNCTION = 22,
    TAG_SHORT_STRING = 68,
    STRING_HEADER_BYTES = 24,
};

// Lua's own, and what its interpreter calls in their place.
void luaT_callTMres(lua_State *lua, const tagged_value *method, const tagged_value *whole,
                    const tagged_value *key, tagged_value *result);
void luaT_callTM(lua_State *lua, const tagged_value *method, const tagged_value *whole,
                 const tagged_value *key, const tagged_value *value);
void stoa__lua_get(lua_State *lua, const tagged_value *method, const tagged_value *whole,
                   const tagged_value *key, tagged_value *result);
void stoa__lua_set(lua_State *lua, const tagged_value *method, const tagged_value *whole,
                   const tagged_value *key, const tagged_value *value);

typedef struct found_part {
    const node *own; // NULL if it is not one of the simple cases.
    root *base;
    void *address;
    stoa_field_kind kind;
} found_part;

static inline found_part find_part(lua_State *lua, const tagged_value *method,
                                   lua_CFunction expected, const tagged_value *whole,
                                   const tagged_value *key) {
    if (method->tag != TAG_C_FUNCTION || method->function != expected ||
        key->tag != TAG_SHORT_STRING || is_entity(whole->bits))
        return (found_part){0};
    const interpreter *self = interpreter_of(lua);
    const char *name = key->object + STRING_HEADER_BYTES;
    const node *own = node_of(self, whole->bits);
    root *base = root_of(self, whole->bits);
    if (base->is_item) return (found_part){0};
    if (own->shape == NODE_VECTOR) {
        uint32_t axis = (uint32_t)(*name - 'x');
        if (axis >= own->count || name[1]) return (found_part){0};
        return own->field ? (found_part){own, base,
                                         base->direct.address + own->offset + axis * sizeof(float),
                                         STOA_FIELD_FLOAT}
                          : (found_part){own, base, &base->vector[axis], STOA_FIELD_DOUBLE};
    }
    uint32_t number =
        own->shape == NODE_STRUCT ? layout_part(&self->scripts->stage->tree, own, name) : 0;
    if (!number) return (found_part){0};
    own = &self->nodes[number];
    return (found_part){own, base, base->direct.address + own->offset,
                        own->shape == NODE_SINGLE ? own->field->kind : STOA_FIELD_STRUCT};
}

void stoa__lua_get(lua_State *lua, const tagged_value *method, const tagged_value *whole,
                   const tagged_value *key, tagged_value *result) {
    found_part part = find_part(lua, method, stoa__get_part, whole, key);
    if (part.kind == STOA_FIELD_FLOAT || part.kind == STOA_FIELD_DOUBLE) {
        result->number =
            part.kind == STOA_FIELD_FLOAT ? *(float *)part.address : *(double *)part.address;
        result->tag = TAG_FLOAT;
    } else if (part.kind == STOA_FIELD_STRUCT) {
        result->bits =
            handle_of((uint32_t)whole->bits, (uint32_t)(part.own - interpreter_of(lua)->nodes));
        result->tag = TAG_LIGHT_USERDATA;
    } else if (part.kind == STOA_FIELD_INT32 && !part.own->field->names &&
               !part.own->field->asset) {
        result->integer = *(int32_t *)part.address;
        result->tag = TAG_INTEGER;
    } else {
        luaT_callTMres(lua, method, whole, key, result);
    }
}

static inline bool takes_any(const found_part *part) {
    const stoa_field *field = part->own->field;
    return part->base->is_writable &&
           (!field || (field->range.low == 0 && field->range.high == 0 && !field->read_only &&
                       !field->names && !field->asset));
}

void stoa__lua_set(lua_State *lua, const tagged_value *method, const tagged_value *whole,
                   const tagged_value *key, const tagged_value *value) {
    found_part part = find_part(lua, method, stoa__set_part, whole, key);
    bool is_open = part.own && takes_any(&part);
    // No field takes less.
    bool is_small = value->tag == TAG_FLOAT && fabs(value->number) <= STOA_LEVEL_MAX_COORDINATE;
    if (is_open && is_small && part.kind == STOA_FIELD_FLOAT) {
        if (part.own->is_position && !part.base->has_moved) stoa__begin_write(lua, whole->bits);
        *(float *)part.address = (float)value->number;
    } else if (is_open && is_small && part.kind == STOA_FIELD_DOUBLE) {
        *(double *)part.address = value->number;
    } else if (is_open && part.kind == STOA_FIELD_INT32 && value->tag == TAG_INTEGER &&
               value->integer == (int32_t)value->integer) {
        *(int32_t *)part.address = (int32_t)value->integer;
    } else {
        luaT_callTM(lua, method, whole, key, value);
    }
}
