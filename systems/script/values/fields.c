// From a field to a value of Lua's, and back. What goes into the world is checked as YAML is.
#include "sandbox/sandbox.h"
#include "values/values.h"

#include <stoa/inspect.h>
#include <stoa/list.h>
#include <stoa/text.h>

#include <float.h>
#include <math.h>

// By stoa_field_kind. Lua has no number past the first half of a uint64_t, so that one wraps.
static const struct {
    int64_t low, high;
} limits[] = {{0, 1},
              {INT8_MIN, INT8_MAX},
              {INT16_MIN, INT16_MAX},
              {INT32_MIN, INT32_MAX},
              {INT64_MIN, INT64_MAX},
              {0, UINT8_MAX},
              {0, UINT16_MAX},
              {0, UINT32_MAX},
              {INT64_MIN, INT64_MAX}};

static lua_Integer load_integer(stoa_field_kind kind, const void *address) {
    switch (kind) {
    case STOA_FIELD_INT8: return *(const int8_t *)address;
    case STOA_FIELD_INT16: return *(const int16_t *)address;
    case STOA_FIELD_INT32: return *(const int32_t *)address;
    case STOA_FIELD_UINT8: return *(const uint8_t *)address;
    case STOA_FIELD_UINT16: return *(const uint16_t *)address;
    case STOA_FIELD_UINT32: return *(const uint32_t *)address;
    default: return *(const int64_t *)address;
    }
}

static void save_integer(const node *part, void *address, lua_Integer value) {
    switch (part->size) {
    case 1: *(uint8_t *)address = (uint8_t)value; break;
    case 2: *(uint16_t *)address = (uint16_t)value; break;
    case 4: *(uint32_t *)address = (uint32_t)value; break;
    default: *(int64_t *)address = value;
    }
}

static void push_integer(lua_State *lua, const stoa_field *field, const void *address) {
    lua_Integer value = load_integer(field->kind, address);
    const stoa_enum_name *named = field->names;
    while (named && named->name && named->value != value) named++;
    if (field->asset)
        lua_pushstring(
            lua, stoa_value_asset(
                     interpreter_of(lua)->scripts->stage->host.world,
                     (stoa_value){.shape = STOA_SHAPE_SINGLE, .field = field, .address = address}));
    else if (named && named->name)
        lua_pushstring(lua, named->name);
    else
        lua_pushinteger(lua, value);
}

void stoa__push_single(lua_State *lua, const node *part, const unsigned char *address) {
    const void *value = address;
    switch (part->field->kind) {
    case STOA_FIELD_BOOL: lua_pushboolean(lua, *(const bool *)value); break;
    case STOA_FIELD_FLOAT: lua_pushnumber(lua, *(const float *)value); break;
    case STOA_FIELD_DOUBLE: lua_pushnumber(lua, *(const double *)value); break;
    case STOA_FIELD_ENTITY: stoa__push_entity(lua, *(const stoa_entity *)value); break;
    case STOA_FIELD_STRING: lua_pushlstring(lua, value, strnlen(value, part->size)); break;
    case STOA_FIELD_GROWING_STRING:
        lua_pushstring(lua, stoa_string_text(*(const stoa_string *)value));
        break;
    default: push_integer(lua, part->field, value);
    }
}

static _Noreturn void refuse(lua_State *lua, const node *part, const char *wanted, int index) {
    stoa__raise(lua, "%s takes %s, not %.80s", part->name, wanted,
                lua_type(lua, index) == LUA_TSTRING
                    ? lua_pushfstring(lua, "\"%s\"", lua_tostring(lua, index))
                    : stoa__to_text(lua, index, NULL));
}

static void check_range(lua_State *lua, const node *part, double value, double largest) {
    double low = part->field->range.low, high = part->field->range.high;
    if (low == 0 && high == 0) low = -(high = largest);
    if (!(value >= low && value <= high))
        stoa__raise(lua, "%s must be from %g to %g, not %g", part->name, low, high,
                    isnan(value) ? NAN : value);
}

void stoa__store_float(lua_State *lua, const node *part, unsigned char *address, double value) {
    check_range(lua, part, value, part->is_position ? STOA_LEVEL_MAX_COORDINATE : FLT_MAX);
    *(float *)address = (float)value;
}

static const char *check_text(lua_State *lua, const node *part, int index, size_t room) {
    size_t length;
    if (lua_type(lua, index) != LUA_TSTRING) refuse(lua, part, "a string", index);
    const char *text = lua_tolstring(lua, index, &length);
    if (length >= room || strlen(text) != length)
        stoa__raise(lua, "%s takes at most %zu bytes, none of them zero", part->name, room - 1);
    return text;
}

// Loading is for between ticks, and what happens to be loaded differs after a save.
static uint32_t asset_named(lua_State *lua, const char *kind, const char *name) {
    const declarations *declared = &interpreter_of(lua)->scripts->declared;
    stoa__charge(lua, declared->assets.count);
    for (uint32_t i = 0; i < declared->assets.count; i++) {
        const declared_asset *asset = &declared->assets.items[i];
        if (stoa_same_name(asset->name, name) && stoa_same_name(asset->kind, kind))
            return asset->number;
    }
    if (!*name) return 0;
    stoa__raise(lua,
                "write stoa.preload(\"%s\", \"%.80s\") outside any function, so that it is loaded "
                "with the level",
                kind, name);
}

static lua_Integer enum_value(lua_State *lua, const node *part, int index) {
    char names[400] = "one of ";
    for (const stoa_enum_name *named = part->field->names; named->name; named++) {
        stoa__charge(lua, 1);
        if (lua_type(lua, index) == LUA_TSTRING &&
            stoa_same_name(named->name, lua_tostring(lua, index)))
            return named->value;
    }
    for (const stoa_enum_name *named = part->field->names; named->name; named++)
        stoa_print((stoa_printer){.text = names, .size = sizeof names}, "%s%s",
                   named == part->field->names ? "" : ", ", named->name);
    refuse(lua, part, names, index);
}

static lua_Integer check_integer(lua_State *lua, const node *part, int index) {
    const stoa_field *field = part->field;
    if (field->asset) return asset_named(lua, field->asset, check_text(lua, part, index, 4096));
    if (field->names) return enum_value(lua, part, index);
    int is_whole = false;
    lua_Integer value =
        lua_type(lua, index) == LUA_TNUMBER ? lua_tointegerx(lua, index, &is_whole) : 0;
    if (!is_whole)
        refuse(lua, part, "a whole number (a field that is declared as 0.0 takes any)", index);
    if (value < limits[field->kind].low || value > limits[field->kind].high)
        stoa__raise(lua, "%s must be from %lld to %lld, not %lld", part->name,
                    (long long)limits[field->kind].low, (long long)limits[field->kind].high,
                    (long long)value);
    check_range(lua, part, (double)value, DBL_MAX);
    return value;
}

static void store_single(lua_State *lua, const node *part, unsigned char *address, int index) {
    stoa_field_kind kind = part->field->kind;
    int type = lua_type(lua, index);
    if ((kind == STOA_FIELD_FLOAT || kind == STOA_FIELD_DOUBLE) && type != LUA_TNUMBER)
        refuse(lua, part, "a number", index);
    if (part->field->read_only) stoa__raise(lua, "only the engine sets %s", part->name);
    switch (kind) {
    case STOA_FIELD_BOOL:
        if (type != LUA_TBOOLEAN) refuse(lua, part, "true or false", index);
        *(bool *)address = lua_toboolean(lua, index);
        break;
    case STOA_FIELD_FLOAT: stoa__store_float(lua, part, address, lua_tonumber(lua, index)); break;
    case STOA_FIELD_DOUBLE:
        check_range(lua, part, lua_tonumber(lua, index), DBL_MAX);
        *(double *)address = lua_tonumber(lua, index);
        break;
    case STOA_FIELD_ENTITY:
        if (type != LUA_TNIL && !stoa__to_entity(lua, index).bits)
            refuse(lua, part, "an entity or nil", index);
        if (type != LUA_TNIL) stoa__guard_level_entity(lua, stoa__to_entity(lua, index), part);
        *(stoa_entity *)address = stoa__to_entity(lua, index);
        break;
    case STOA_FIELD_STRING:
        strncpy((char *)address, check_text(lua, part, index, part->size), part->size);
        break;
    case STOA_FIELD_GROWING_STRING: {
        const char *text = check_text(lua, part, index, MOST_LIST_ITEMS);
        stoa__charge_growth(lua, strlen(text) + 64);
        *(stoa_string *)address = stoa_string_print(stoa__tick_of(lua, true), "%s", text);
        break;
    }
    default: save_integer(part, address, check_integer(lua, part, index));
    }
}

void stoa__append_item(lua_State *lua, const node *list, unsigned char *address,
                       const void *value) {
    size_t size = interpreter_of(lua)->nodes[list->first].size;
    uint32_t count = ((const any_list *)address)->count;
    if (count >= MOST_LIST_ITEMS)
        stoa__raise(lua, "%s may have at most %d items", list->name, MOST_LIST_ITEMS);
    // An append to a list that was cut short, or that has a longer copy, copies it. Whether it does
    // differs after a load, so only memory is counted for that, and not instructions.
    const unsigned char *before = ((const any_list *)address)->items;
    stoa__list_splice(stoa_scope_of(stoa__tick_of(lua, true)), address, size, STOA__END, 0, value,
                      1);
    if (before != ((const any_list *)address)->items)
        interpreter_of(lua)->added += 2 * (count * size);
    stoa__charge_growth(lua, 2 * size);
}

static void store_sequence(lua_State *lua, const node *part, unsigned char *address, int index) {
    const node *item = &interpreter_of(lua)->nodes[part->first];
    stoa__push_contents(lua, index);
    size_t count = lua_rawlen(lua, -1),
           most = part->shape == NODE_LIST ? MOST_LIST_ITEMS : part->count;
    if (count > most) stoa__raise(lua, "%s takes at most %zu items", part->name, most);
    unsigned char *items = stoa__scratch(lua, count, item->size);
    for (size_t i = 0; i < count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, (lua_Integer)i + 1);
        if (item->type) stoa_type_defaults(item->type, items + i * item->size);
        stoa__store(lua, item, items + i * item->size, lua_gettop(lua));
    }
    lua_pop(lua, 1);
    stoa__charge_growth(lua, count * item->size);
    if (part->shape == NODE_ARRAY)
        memcpy(address, items, count * item->size);
    else
        stoa__list_splice(stoa_scope_of(stoa__tick_of(lua, true)), address, item->size, 0,
                          STOA__END, items, count);
}

static void store_preset(lua_State *lua, const node *part, unsigned char *address, int index) {
    const stoa_preset *preset = part->type->presets;
    while (preset->name && !(lua_type(lua, index) == LUA_TSTRING &&
                             stoa_same_name(preset->name, lua_tostring(lua, index))))
        preset++;
    if (!preset->name) refuse(lua, part, "a table, or the name of one of its kinds", index);
    memcpy(address, preset->value, part->size);
}

// Of several unknown keys, it names the least, as Lua's own order is not the same everywhere.
static _Noreturn void refuse_keys(lua_State *lua, const node *part, int table) {
    const layout *tree = &interpreter_of(lua)->scripts->stage->tree;
    for (lua_Integer i = 1, count = stoa__push_keys(lua, table); i <= count; i++, lua_pop(lua, 1))
        if (lua_rawgeti(lua, -1, i) != LUA_TSTRING ||
            !layout_part(tree, part, lua_tostring(lua, -1)))
            break;
    stoa__refuse_field(lua, part, lua_gettop(lua));
}

static void store_struct(lua_State *lua, const node *part, unsigned char *address, int index) {
    const node *nodes = interpreter_of(lua)->nodes;
    stoa__push_contents(lua, index);
    int table = lua_gettop(lua);
    size_t unread = 0;
    for (lua_pushnil(lua); unread <= part->count + 1 && lua_next(lua, table); lua_pop(lua, 1))
        unread++;
    lua_settop(lua, table);
    lua_pushliteral(lua, "kind");
    if (part->type && part->type->presets && lua_rawget(lua, table) != LUA_TNIL) {
        store_preset(lua, part, address, table + 1);
        unread--;
    }
    for (const node *member = &nodes[part->first];
         unread && member < &nodes[part->first + part->count]; member++) {
        lua_settop(lua, table);
        lua_pushstring(lua, member->name);
        stoa__charge(lua, 4);
        if (lua_rawget(lua, table) == LUA_TNIL) continue;
        stoa__store(lua, member, address + (member->offset - part->offset), table + 1);
        unread--;
    }
    if (unread) refuse_keys(lua, part, table);
    lua_settop(lua, table - 1);
}

static bool is_alike(const node *a, const node *b) {
    if (a->shape != b->shape || a->size != b->size) return false;
    if (a->shape == NODE_STRUCT) return a->type && a->type == b->type;
    return a->field == b->field;
}

void stoa__store(lua_State *lua, const node *part, unsigned char *address, int index) {
    if (part->shape == NODE_SINGLE) {
        store_single(lua, part, address, index);
        return;
    }
    if (part->shape == NODE_VECTOR) {
        vector value = stoa__check_vector(lua, index);
        stoa__store_float(lua, part, address, value.x);
        stoa__store_float(lua, part, address + sizeof(float), value.y);
        if (part->count > 2) stoa__store_float(lua, part, address + 2 * sizeof(float), value.z);
        return;
    }
    luaL_checkstack(lua, 8, NULL);
    handle other = bits_at(lua, index);
    if (other && !is_entity(other) && is_alike(part, node_of(interpreter_of(lua), other))) {
        stoa__charge_growth(lua, part->size);
        memmove(address, address_of(lua, other, false), part->size);
    } else if (lua_istable(lua, index)) {
        (part->shape == NODE_STRUCT ? store_struct : store_sequence)(lua, part, address, index);
    } else if (part->shape == NODE_STRUCT && part->type && part->type->presets) {
        store_preset(lua, part, address, index);
    } else {
        refuse(lua, part, "a table", index);
    }
}

// A sector's number cannot be given, so it follows the point beside it, as in a blast.
static void find_sector(lua_State *lua, const node *type, unsigned char *value) {
    const script_stage *stage = interpreter_of(lua)->scripts->stage;
    const node *nodes = stage->tree.nodes.items,
               *sector = &nodes[layout_part(&stage->tree, type, "sector")];
    if (!sector->field || !sector->field->read_only || type->is_position) return;
    for (const node *point = &nodes[type->first]; point < &nodes[type->first + type->count];
         point++) {
        if (point->shape != NODE_VECTOR || point->count != 3) continue;
        uint32_t found = stoa_space_sector_at(stoa_level_at_rest(stage->host.rules->map->level),
                                              *(stoa_vec3 *)(value + point->offset));
        if (found == STOA_NONE) stoa__raise(lua, "%s is outside the level", point->name);
        *(uint32_t *)(value + sector->offset) = found;
        return;
    }
}

unsigned char *stoa__make_value(lua_State *lua, const node *type, int index, const void *base) {
    unsigned char *value = stoa__scratch(lua, 1, type->size);
    if (base)
        memcpy(value, base, type->size);
    else if (type->type)
        stoa_type_defaults(type->type, value);
    stoa__store(lua, type, value, index);
    if (!type->field && lua_istable(lua, index)) find_sector(lua, type, value);
    return value;
}
