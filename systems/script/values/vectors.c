#include "values/values.h"

#include <stoa/trig.h>

#include <math.h>

static int give(lua_State *lua, double x, double y, double z) {
    double *axes = push_root(lua, OWN_VECTOR_NODE, true)->vector;
    axes[0] = x;
    axes[1] = y;
    axes[2] = z;
    return 1;
}

void stoa__push_vector(lua_State *lua, vector value) {
    give(lua, value.x, value.y, value.z);
}

static vector read_table(lua_State *lua, int index) {
    static const char *const names[][3] = {{"x", "y", "z"}, {"r", "g", "b"}};
    double axes[3] = {0};
    index = lua_absindex(lua, index);
    for (int i = 0, top = lua_gettop(lua); i < 3; i++, lua_settop(lua, top)) {
        bool is_given = lua_geti(lua, index, i + 1) || lua_getfield(lua, index, names[0][i]) ||
                        lua_getfield(lua, index, names[1][i]);
        if (lua_type(lua, -1) != LUA_TNUMBER && (is_given || i < 2))
            stoa__raise(lua, "expected a vector: two or three numbers");
        axes[i] = lua_tonumber(lua, -1);
    }
    return (vector){axes[0], axes[1], axes[2]};
}

vector stoa__check_vector(lua_State *lua, int index) {
    const interpreter *self = interpreter_of(lua);
    handle part = bits_at(lua, index);
    if (!part && lua_istable(lua, index)) return read_table(lua, index);
    if (!part || is_entity(part) || node_of(self, part)->shape != NODE_VECTOR)
        stoa__raise(lua, "expected a vector, not %s%s",
                    is_entity(part)               ? "an "
                    : lua_isnoneornil(lua, index) ? ""
                                                  : "a ",
                    is_entity(part) ? "entity"
                    : part          ? node_of(self, part)->name
                                    : luaL_typename(lua, index));
    const node *own = node_of(self, part);
    if (!own->field) {
        const double *axes = root_of(self, part)->vector;
        return (vector){axes[0], axes[1], axes[2]};
    }
    const float *axes = (const float *)address_of(lua, part, false);
    return (vector){axes[0], axes[1], own->count > 2 ? axes[2] : 0};
}

int stoa__make_vector(lua_State *lua) {
    if (lua_isuserdata(lua, 1) || lua_istable(lua, 1)) {
        vector other = stoa__check_vector(lua, 1);
        return give(lua, other.x, other.y, other.z);
    }
    return give(lua, luaL_optnumber(lua, 1, 0), luaL_optnumber(lua, 2, 0),
                luaL_optnumber(lua, 3, 0));
}

static int add(lua_State *lua) {
    vector a = stoa__check_vector(lua, 1), b = stoa__check_vector(lua, 2);
    return give(lua, a.x + b.x, a.y + b.y, a.z + b.z);
}

static int subtract(lua_State *lua) {
    vector a = stoa__check_vector(lua, 1), b = stoa__check_vector(lua, 2);
    return give(lua, a.x - b.x, a.y - b.y, a.z - b.z);
}

static int negate(lua_State *lua) {
    vector a = stoa__check_vector(lua, 1);
    return give(lua, -a.x, -a.y, -a.z);
}

static double check_factor(lua_State *lua, int index) {
    int is_number;
    double factor = lua_tonumberx(lua, index, &is_number);
    if (!is_number) stoa__raise(lua, "a vector is multiplied or divided only by a number");
    return factor;
}

static int multiply(lua_State *lua) {
    int first = bits_at(lua, 1) ? 1 : 2;
    vector a = stoa__check_vector(lua, first);
    double factor = check_factor(lua, 3 - first);
    return give(lua, a.x * factor, a.y * factor, a.z * factor);
}

static int divide(lua_State *lua) {
    vector a = stoa__check_vector(lua, 1);
    double divisor = check_factor(lua, 2);
    return give(lua, a.x / divisor, a.y / divisor, a.z / divisor);
}

static double dot(vector a, vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static int dot_product(lua_State *lua) {
    vector a = stoa__check_vector(lua, 1);
    lua_pushnumber(lua, dot(a, stoa__check_vector(lua, 2)));
    return 1;
}

static int length(lua_State *lua) {
    vector a = stoa__check_vector(lua, 1);
    lua_pushnumber(lua, sqrt(dot(a, a)));
    return 1;
}

static int unit(lua_State *lua) {
    vector a = stoa__check_vector(lua, 1);
    double size = sqrt(dot(a, a));
    return size > 0 ? give(lua, a.x / size, a.y / size, a.z / size) : give(lua, 0, 0, 0);
}

static int yaw(lua_State *lua) {
    vector a = stoa__check_vector(lua, 1);
    lua_pushnumber(lua, isfinite(a.x) && isfinite(a.y) ? stoa_atan2(a.y, a.x) : NAN);
    return 1;
}

int stoa__vector_method(lua_State *lua) {
    static const luaL_Reg methods[] = {
        {"length", length}, {"unit", unit}, {"dot", dot_product}, {"yaw", yaw}};
    if (lua_isnumber(lua, 2) || !lua_isstring(lua, 2))
        return lua_pushnil(lua), 1; // So that ipairs ends.
    const char *key = lua_tostring(lua, 2);
    for (size_t i = 0; i < sizeof methods / sizeof *methods; i++)
        if (!strcmp(key, methods[i].name)) return lua_pushcfunction(lua, methods[i].func), 1;
    stoa__raise(lua, "a vector has no `%.64s`; it has x, y, z, length(), unit(), dot() and yaw()",
                key);
}

void stoa__open_vectors(lua_State *lua) {
    static const luaL_Reg operators[] = {{"__add", add},    {"__sub", subtract},
                                         {"__unm", negate}, {"__mul", multiply},
                                         {"__div", divide}, {0}};
    luaL_setfuncs(lua, operators, 0);
}
