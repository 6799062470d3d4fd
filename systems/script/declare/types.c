// Components, singletons and events. A field is declared by its default: 0 is a whole number, 0.0
// any number, and so on. stoa.entity, stoa.enum, stoa.list and stoa.field say what a default
// cannot.
#include "sandbox/sandbox.h"
#include "values/values.h"

#include <stoa/text.h>

enum {
    MOST_FIELDS = 256, // Of one struct, and names of one enum.
    DEEPEST_FIELD = 8,
};

// A marked table has its kind and its value as items 1 and 2, and for stoa.field its options as 3.
typedef enum mark_kind {
    MARK_NONE,
    MARK_ENTITY,
    MARK_ENUM,
    MARK_LIST,
    MARK_OPTIONS,
} mark_kind;

typedef struct field_draft {
    stoa_field *field;
    declared_type **nested;
    stoa_yaml_node usual; // Its `text` is NULL if it has no default.
    int depth;
} field_draft;

static int mark(lua_State *lua, mark_kind kind) {
    lua_settop(lua, 2);
    lua_createtable(lua, 3, 0);
    lua_pushinteger(lua, kind);
    lua_rawseti(lua, 3, 1);
    lua_insert(lua, 1);
    lua_rawseti(lua, 1, 3);
    lua_rawseti(lua, 1, 2);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_FIELD_MARK);
    lua_setmetatable(lua, 1);
    return 1;
}

static mark_kind mark_of(lua_State *lua, int index) {
    int top = lua_gettop(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_FIELD_MARK);
    bool is_marked =
        lua_istable(lua, index) && lua_getmetatable(lua, index) && lua_rawequal(lua, -1, -2);
    lua_Integer kind = is_marked && lua_rawgeti(lua, index, 1) ? lua_tointeger(lua, -1) : 0;
    lua_settop(lua, top);
    return kind > 0 && kind <= MARK_OPTIONS ? (mark_kind)kind : MARK_NONE;
}

static int entity_field(lua_State *lua) {
    return mark(lua, MARK_ENTITY);
}

static int enum_field(lua_State *lua) {
    int count = lua_gettop(lua);
    lua_createtable(lua, count, 0);
    lua_insert(lua, 1);
    for (; count; count--) lua_rawseti(lua, 1, count);
    return mark(lua, MARK_ENUM);
}

static int list_field(lua_State *lua) {
    luaL_checkany(lua, 1);
    return mark(lua, MARK_LIST);
}

static int field_with_options(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TTABLE);
    return mark(lua, MARK_OPTIONS);
}

static void read_names(lua_State *lua, int list, stoa_field *field) {
    size_t count = lua_istable(lua, list) ? lua_rawlen(lua, list) : 0;
    if (!count || count > MOST_FIELDS)
        stoa__raise(lua, "the enum %s needs 1 to %d names", field->name, MOST_FIELDS);
    stoa_enum_name *names = stoa__declare_memory(lua, (count + 1) * sizeof *names);
    for (size_t i = 0; i < count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, list, (lua_Integer)i + 1);
        names[i] = (stoa_enum_name){.name = stoa__declare_name(lua, -1, "an enum's name"),
                                    .value = (int64_t)i};
    }
    field->kind = STOA_FIELD_INT32;
    field->names = names;
}

static void read_options(lua_State *lua, int options, stoa_field *field) {
    stoa__check_options(lua, options,
                        (const char *const[]){"range", "unit", "formerly", "parent", NULL});
    field->unit = stoa__text_option(lua, options, "unit");
    field->formerly = stoa__text_option(lua, options, "formerly");
    field->parent = stoa__flag_option(lua, options, "parent", false);
    if (!stoa__push_option(lua, options, "range")) return;
    vector range = stoa__check_vector(lua, -1);
    field->range.low = range.x;
    field->range.high = range.y;
}

static declared_type *read_struct(lua_State *lua, int index, const char *name, int depth);
static void read_field(lua_State *lua, int index, field_draft *draft);

static void read_marked(lua_State *lua, int index, mark_kind kind, field_draft *draft) {
    stoa_field *field = draft->field;
    lua_rawgeti(lua, index, 3);
    lua_rawgeti(lua, index, 2);
    int value = lua_gettop(lua);
    if (kind == MARK_ENTITY) field->kind = STOA_FIELD_ENTITY;
    if (kind == MARK_ENUM) read_names(lua, value, field);
    if (kind == MARK_LIST || kind == MARK_OPTIONS) read_field(lua, value, draft);
    if (kind == MARK_OPTIONS) read_options(lua, value - 1, field);
    if (kind != MARK_LIST) return;
    if (field->list)
        stoa__raise(lua, "%s is a list of lists: put the inner one in a table", field->name);
    field->list = true;
    draft->usual.text = NULL;
}

static void read_field(lua_State *lua, int index, field_draft *draft) {
    stoa_field *field = draft->field;
    if (++draft->depth > 2 * DEEPEST_FIELD)
        stoa__raise(lua, "%s is nested too deeply", field->name);
    luaL_checkstack(lua, 16, NULL);
    mark_kind marked = mark_of(lua, index);
    int type = lua_type(lua, index);
    if (marked) {
        read_marked(lua, index, marked, draft);
    } else if (type == LUA_TTABLE) {
        field->kind = STOA_FIELD_STRUCT;
        *draft->nested = read_struct(lua, index, field->name, draft->depth);
        if (!(*draft->nested)->desc.fields->name)
            stoa__raise(lua, "%s is an empty table. For a list, write stoa.list(0) or the like",
                        field->name);
    } else {
        draft->usual = stoa__declare_yaml(lua, index);
        field->vector = type == LUA_TLIGHTUSERDATA ? STOA_VECTOR_XYZ : STOA_VECTOR_NONE;
        field->kind = field->vector               ? STOA_FIELD_FLOAT
                      : type == LUA_TBOOLEAN      ? STOA_FIELD_BOOL
                      : type == LUA_TSTRING       ? STOA_FIELD_GROWING_STRING
                      : lua_isinteger(lua, index) ? STOA_FIELD_INT32
                                                  : STOA_FIELD_DOUBLE;
    }
}

// Its fields are in order of name.
static declared_type *read_struct(lua_State *lua, int index, const char *name, int depth) {
    lua_Integer count = stoa__push_keys(lua, index);
    int keys = lua_gettop(lua);
    if (count > MOST_FIELDS) stoa__raise(lua, "%s has more than %d fields", name, MOST_FIELDS);
    declared_type *type = stoa__declare_memory(lua, sizeof *type);
    stoa_field *fields = stoa__declare_memory(lua, (size_t)(count + 1) * sizeof *fields);
    stoa_yaml_node *defaults = stoa__declare_memory(lua, (size_t)(count + 1) * sizeof *defaults);
    *type = (declared_type){.desc = {.name = name, .role = STOA_ROLE_STRUCT, .fields = fields},
                            .nested =
                                stoa__declare_memory(lua, (size_t)count * sizeof(declared_type *)),
                            .place = stoa__declare_place(lua)};
    *defaults = (stoa_yaml_node){
        .kind = STOA_YAML_MAP, .file = type->place, .text = "", .items = defaults + 1};
    for (lua_Integer i = 0; i < count; i++, lua_settop(lua, keys)) {
        lua_rawgeti(lua, keys, i + 1);
        fields[i].name = stoa__declare_name(lua, -1, "a field's name");
        lua_rawget(lua, index);
        field_draft draft = {.field = &fields[i], .nested = &type->nested[i], .depth = depth};
        read_field(lua, keys + 1, &draft);
        draft.usual.key = fields[i].name;
        if (draft.usual.text) defaults[++defaults->count] = draft.usual;
    }
    type->defaults = defaults->count ? defaults : NULL;
    lua_settop(lua, keys - 1);
    return type;
}

declared_type *stoa__declare_struct(lua_State *lua, int index, const char *name) {
    if (!lua_istable(lua, index) || mark_of(lua, index))
        stoa__raise(lua, "the fields of %s must be a table of names and defaults", name);
    return read_struct(lua, lua_absindex(lua, index), name, 0);
}

static bool holds_entity(const declared_type *type) {
    for (size_t i = 0; type->desc.fields[i].name; i++)
        if (type->desc.fields[i].kind == STOA_FIELD_ENTITY ||
            (type->nested[i] && holds_entity(type->nested[i])))
            return true;
    return false;
}

// NAME [FIELDS [OPTIONS]]
static int declare_type(lua_State *lua) {
    static const char *const options[][5] = {{"formerly", "replicate", "carried", "players"},
                                             {"formerly", "replicate", "carried"},
                                             {"formerly"}};
    stoa_type_role role = (stoa_type_role)lua_tointeger(lua, lua_upvalueindex(1));
    declarations *declared = stoa__declaring(lua);
    const char *name = stoa__declare_name(lua, 1, "a type's name");
    for (uint32_t i = 0; i < declared->types.count; i++)
        if (stoa_same_name(declared->types.items[i]->desc.name, name))
            stoa__raise(lua, "%s is already declared, at %s", name,
                        declared->types.items[i]->place);
    lua_settop(lua, 3);
    if (lua_isnil(lua, 2)) {
        lua_newtable(lua);
        lua_replace(lua, 2);
    }
    stoa__check_options(lua, 3, options[role]);
    declared_type *type = stoa__declare_struct(lua, 2, name);
    type->desc.role = role;
    type->desc.formerly = stoa__text_option(lua, 3, "formerly");
    type->desc.replicate = stoa__flag_option(lua, 3, "replicate", role != STOA_ROLE_EVENT);
    type->is_carried = stoa__flag_option(lua, 3, "carried", false);
    type->is_for_players = stoa__flag_option(lua, 3, "players", false);
    if (type->is_carried && holds_entity(type))
        stoa__raise(lua,
                    "%s holds an entity, which would mean another in the next level, so it cannot "
                    "be `carried`",
                    name);
    if (!stoa_array_add(declared->types, type)) stoa__check_budgets(lua, LUA_ERRMEM);
    return 0;
}

void stoa__open_types(lua_State *lua) {
    static const char *const roles[] = {"component", "singleton", "event"};
    static const luaL_Reg marks[] = {
        {"enum", enum_field}, {"list", list_field}, {"field", field_with_options}, {0}};
    luaL_setfuncs(lua, marks, 0);
    lua_pushcfunction(lua, entity_field);
    lua_call(lua, 0, 1);
    lua_setfield(lua, -2, "entity");
    for (int role = STOA_ROLE_COMPONENT; role <= STOA_ROLE_EVENT; role++) {
        lua_pushinteger(lua, role);
        lua_pushcclosure(lua, declare_type, 1);
        lua_setfield(lua, -2, roles[role]);
    }
    // Or a script could reach the mark, and change it.
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_FIELD_MARK);
    lua_pushliteral(lua, "field");
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 1);
}
