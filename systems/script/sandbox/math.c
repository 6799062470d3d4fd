// The library `math`, and `^`. The C library's results differ between processors, so these use only
// operations that IEEE 754 defines exactly.
#include "sandbox/sandbox.h"

#include <stoa/trig.h>

#include <lualib.h>

#include <math.h>

#define DEGREES (180 / M_PI) // In a radian.
// ln 2 in two parts, of which the first times any exponent is exact.
#define LN2_HIGH 0x1.62e42feep-1
#define LN2_LOW 0x1.a39ef35793c76p-33

static double exponential(double x) {
    if (isnan(x)) return x;
    if (fabs(x) > 800) return x > 0 ? HUGE_VAL : 0;
    double halvings = floor(x / M_LN2 + 0.5), rest = x - halvings * LN2_HIGH - halvings * LN2_LOW;
    double sum = 1;
    for (int term = 16; term; term--) sum = 1 + sum * rest / term;
    return ldexp(sum, (int)halvings);
}

// By the series of 2 artanh((m - 1) / (m + 1)), for a mantissa near 1.
static double logarithm(double x) {
    if (x == 0) return -HUGE_VAL;
    if (!(x > 0) || isinf(x)) return x > 0 ? x : NAN;
    int exponent;
    double mantissa = frexp(x, &exponent);
    if (mantissa < M_SQRT1_2) mantissa *= 2, exponent--;
    double ratio = (mantissa - 1) / (mantissa + 1), sum = 0;
    for (int power = 25; power > 0; power -= 2) sum = sum * ratio * ratio + 1.0 / power;
    return exponent * LN2_HIGH + (2 * ratio * sum + exponent * LN2_LOW);
}

// Lua's `^` calls this; see CMakeLists.txt. Whole powers and square roots are as exact as can be.
double stoa__script_pow(double base, double exponent);
double stoa__script_pow(double base, double exponent) {
    if (exponent == 0.5 && base >= 0) return sqrt(base);
    if (base == 1) return 1;
    if (exponent != floor(exponent)) return exponential(exponent * logarithm(base));
    if (fabs(exponent) > 1100)
        return (base < 0 && fmod(exponent, 2) != 0 && isfinite(exponent) ? -1 : 1) *
               (base == -1 ? 1 : exponential(exponent * logarithm(fabs(base))));
    double power = 1;
    for (unsigned bits = (unsigned)fabs(exponent); bits; bits /= 2) {
        if (bits % 2) power *= base;
        base *= base;
    }
    return exponent < 0 ? 1 / power : power;
}

static int result(lua_State *lua, double value) {
    lua_pushnumber(lua, value);
    return 1;
}

static double sine(double radians) {
    return isfinite(radians * DEGREES) ? stoa_sin(radians * DEGREES) : NAN;
}

static double cosine(double radians) {
    return isfinite(radians * DEGREES) ? stoa_cos(radians * DEGREES) : NAN;
}

static double angle_of(double y, double x) {
    if (isnan(x) || isnan(y)) return NAN;
    if (isinf(x) || isinf(y))
        return stoa_atan2(isinf(y) ? copysign(1, y) : 0, isinf(x) ? copysign(1, x) : 0) / DEGREES;
    return stoa_atan2(y, x) / DEGREES;
}

static int math_sin(lua_State *lua) {
    return result(lua, sine(luaL_checknumber(lua, 1)));
}

static int math_cos(lua_State *lua) {
    return result(lua, cosine(luaL_checknumber(lua, 1)));
}

static int math_tan(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    return result(lua, sine(x) / cosine(x));
}

static int math_asin(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    return result(lua, angle_of(x, sqrt((1 - x) * (1 + x))));
}

static int math_acos(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    return result(lua, angle_of(sqrt((1 - x) * (1 + x)), x));
}

static int math_atan(lua_State *lua) {
    return result(lua, angle_of(luaL_checknumber(lua, 1), luaL_optnumber(lua, 2, 1)));
}

static int math_exp(lua_State *lua) {
    return result(lua, exponential(luaL_checknumber(lua, 1)));
}

// A whole power of the base gives a whole number, as people count on for digits and bits.
static int math_log(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    if (lua_isnoneornil(lua, 2)) return result(lua, logarithm(x));
    double base = luaL_checknumber(lua, 2), value = logarithm(x) / logarithm(base);
    double whole = floor(value + 0.5);
    return result(lua, isfinite(value) && stoa__script_pow(base, whole) == x ? whole : value);
}

static int math_random(lua_State *lua) {
    const script_call *call = &interpreter_of(lua)->call;
    if (!call->tick)
        stoa__raise(lua, "math.random needs a tick: call it in a system, an action or a handler");
    stoa_random *random = stoa_tick_random(call->tick);
    int count = lua_gettop(lua);
    if (!count) return result(lua, (double)(stoa_random_bits(random) >> 11) * 0x1p-53);
    lua_Integer low = count > 1 ? luaL_checkinteger(lua, 1) : 1,
                high = luaL_checkinteger(lua, count > 1 ? 2 : 1);
    luaL_argcheck(lua, low <= high, count > 1 ? 2 : 1, "interval is empty");
    uint64_t span = (uint64_t)high - (uint64_t)low, bits;
    do bits = stoa_random_bits(random) >> __builtin_clzll(span | 1);
    while (bits > span);
    bits += (uint64_t)low;
    lua_pushinteger(lua, (lua_Integer)bits);
    return 1;
}

static int math_randomseed(lua_State *lua) {
    stoa__raise(lua, "math.random is seeded by the world and the tick, so that demos replay; leave "
                     "this call out");
}

void stoa__open_math_library(lua_State *lua) {
    static const char *const kept[] = {
        "abs",  "ceil", "floor", "fmod", "huge", "maxinteger", "mininteger", "max", "min",
        "modf", "pi",   "sqrt",  "deg",  "rad",  "tointeger",  "type",       "ult"};
    static const luaL_Reg own[] = {{"sin", math_sin},
                                   {"cos", math_cos},
                                   {"tan", math_tan},
                                   {"asin", math_asin},
                                   {"acos", math_acos},
                                   {"atan", math_atan},
                                   {"exp", math_exp},
                                   {"log", math_log},
                                   {"random", math_random},
                                   {"randomseed", math_randomseed},
                                   {0}};
    luaopen_math(lua);
    luaL_newlib(lua, own);
    for (size_t i = 0; i < sizeof kept / sizeof *kept; i++) {
        lua_getfield(lua, -2, kept[i]);
        lua_setfield(lua, -2, kept[i]);
    }
    lua_remove(lua, -2);
}
