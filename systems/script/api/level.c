// Questions about the level, and sounds in it.
#include "api/api.h"

#include <stoa/nearby.h>
#include <stoa/perception.h>
#include <stoa/scope_space.h>
#include <stoa/sight.h>
#include <stoa/sounds.h>
#include <stoa/standing.h>
#include <stoa/trig.h>

#include <math.h>

// Instructions.
enum {
    PLACE_COST = 50,
    RAY_COST = 500,
    LIGHT_COST = 2000,
    PATH_COST = 50000,
};

static const stoa_map *map_of(lua_State *lua) {
    return interpreter_of(lua)->scripts->stage->host.rules->map;
}

static stoa_space space_of(lua_State *lua) {
    return stoa_space_of(interpreter_of(lua)->call.tick, map_of(lua)->level);
}

static float within_range(lua_State *lua, double length) {
    if (!(fabs(length) <= STOA_LEVEL_MAX_COORDINATE))
        stoa__raise(lua, "expected a number from -%d to %d", STOA_LEVEL_MAX_COORDINATE,
                    STOA_LEVEL_MAX_COORDINATE);
    return (float)length;
}

float stoa__check_length(lua_State *lua, int index, float usual) {
    return lua_isnoneornil(lua, index)
               ? usual
               : within_range(lua, luaL_checknumber(lua, lua_absindex(lua, index)));
}

static stoa_vec3 check_point(lua_State *lua, int index) {
    vector point = stoa__check_vector(lua, index);
    return (stoa_vec3){within_range(lua, point.x), within_range(lua, point.y),
                       within_range(lua, point.z)};
}

static void push_point(lua_State *lua, stoa_vec3 point) {
    stoa__push_vector(lua, (vector){point.x, point.y, point.z});
}

stoa_place stoa__check_place(lua_State *lua, int index) {
    stoa__charge(lua, PLACE_COST);
    if (!stoa__to_entity(lua, index).bits) {
        stoa_vec3 point = check_point(lua, index);
        return (stoa_place){point, stoa_space_sector_at(space_of(lua), point)};
    }
    const stoa_position *position =
        stoa_read(interpreter_of(lua)->call.tick, stoa__check_entity(lua, index), stoa_position);
    if (!position)
        stoa__raise(
            lua, "this entity has no position. One that was just spawned gets it as the tick ends");
    return (stoa_place){position->at, position->sector};
}

static int nothing(lua_State *lua) {
    lua_pushnil(lua);
    return 1;
}

// In an action, the game's own context has a broad phase that is up to date.
static stoa_rules_context rules_of(lua_State *lua) {
    const interpreter *self = interpreter_of(lua);
    stoa_rules_context *outer = self->call.action ? self->call.action->ctx : NULL;
    return outer ? *outer
                 : stoa_rules_context_of(self->call.tick, self->scripts->stage->host.rules);
}

// Bringing it up to date looks at every body, so that is done once in a call.
static stoa_broad_phase *bodies_of(lua_State *lua) {
    interpreter *self = interpreter_of(lua);
    if (self->call.action && self->call.action->ctx)
        return stoa_rules_broad_phase(self->call.action->ctx);
    if (!self->bodies) self->bodies = stoa_broad_phase_of(self->call.tick);
    return self->bodies;
}

static int level_name(lua_State *lua) {
    stoa__tick_of(lua, false);
    lua_pushstring(lua, map_of(lua)->name);
    return 1;
}

// YAW [PITCH], in degrees.
static int direction(lua_State *lua) {
    luaL_checknumber(lua, 1);
    double yaw = stoa__check_length(lua, 1, 0), pitch = stoa__check_length(lua, 2, 0);
    stoa__push_vector(lua, (vector){stoa_cos(yaw) * stoa_cos(pitch),
                                    stoa_sin(yaw) * stoa_cos(pitch), stoa_sin(pitch)});
    return 1;
}

// NAME [PLACE]
static int sound(lua_State *lua) {
    stoa_tick *tick = stoa__use(lua, CALLS_SOUND);
    const char *name = luaL_checkstring(lua, 1);
    luaL_argcheck(lua, lua_rawlen(lua, 1) < STOA_SOUND_NAME_SIZE, 1, "more than 31 bytes");
    stoa_sound played = {.source = stoa__to_entity(lua, 2), .everywhere = lua_isnoneornil(lua, 2)};
    if (!played.everywhere) played.at = stoa__check_place(lua, 2).position;
    stoa__charge_growth(lua, 64 * sizeof played);
    stoa_sound_play(tick, name, played);
    return 0;
}

// PLACE REACH
static int near(lua_State *lua) {
    stoa__use(lua, CALLS_NEAR);
    stoa_place place = stoa__check_place(lua, 1);
    luaL_checknumber(lua, 2);
    float reach = fmaxf(stoa__check_length(lua, 2, 0), 0);
    stoa_entity self = stoa__to_entity(lua, 1);
    stoa_space space = space_of(lua);
    lua_newtable(lua);
    if (place.sector == STOA_NONE) return 1;
    stoa__charge(lua, RAY_COST);
    stoa_nearby search;
    stoa_nearby_begin(&search, space.level, bodies_of(lua), place, reach);
    lua_Integer count = 0;
    for (const stoa_broad_phase_body *other; (other = stoa_nearby_next(&search));) {
        double x = other->place.position.x - place.position.x,
               y = other->place.position.y - place.position.y;
        stoa__charge(lua, 16);
        if (stoa_same_entity(other->entity, self) || sqrt(x * x + y * y) > reach + other->radius)
            continue;
        stoa__push_entity(lua, other->entity);
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

// LOOKER TARGET
static int sees(lua_State *lua) {
    stoa__use(lua, CALLS_SEES);
    stoa_rules_context ctx = rules_of(lua);
    stoa_body_info looker = stoa_body_info_of(&ctx, stoa__check_entity(lua, 1));
    stoa_body_info target = stoa_body_info_of(&ctx, stoa__check_entity(lua, 2));
    stoa__charge(lua, RAY_COST);
    if (looker.entity.bits && target.entity.bits) stoa_perceive(&ctx, &looker, &target);
    lua_pushboolean(lua, looker.entity.bits && target.entity.bits &&
                             stoa_body_sees(&ctx, &looker, &target));
    return 1;
}

static bool is_other(const stoa_broad_phase_body *member, const void *shooter) {
    return !stoa_same_entity(member->entity, *(const stoa_entity *)shooter);
}

// FROM WAY. An entity's ray starts at the middle of its body, and does not hit that.
static int trace(lua_State *lua) {
    static const char *const kinds[] = {"nothing", "wall", "floor", "ceiling", "barrier"};
    stoa_tick *tick = stoa__use(lua, CALLS_TRACE);
    stoa_entity shooter = stoa__to_entity(lua, 1), victim;
    stoa_shot_desc shot = {
        .from = stoa__check_place(lua, 1), .stops = is_other, .context = &shooter};
    shot.way = check_point(lua, 2);
    if (shot.from.sector == STOA_NONE) return nothing(lua);
    const stoa_body *body = stoa_read(tick, shooter, stoa_body);
    if (body) shot.from = stoa_place_raised(shot.from, body->height / 2);
    stoa__charge(lua, RAY_COST);
    stoa_hit hit = stoa_shoot(space_of(lua), bodies_of(lua), &shot, &victim);
    lua_createtable(lua, 0, 4);
    lua_pushstring(lua, victim.bits ? "body" : kinds[hit.kind]);
    lua_setfield(lua, -2, "kind");
    push_point(lua, hit.place.position);
    lua_setfield(lua, -2, "at");
    lua_pushnumber(lua, hit.share);
    lua_setfield(lua, -2, "share");
    stoa__push_entity(lua, victim);
    lua_setfield(lua, -2, "entity");
    return 1;
}

// FROM TO [OPTIONS]. Gives the corners and the length.
static int find_path(lua_State *lua) {
    stoa_tick *tick = stoa__use(lua, CALLS_FIND_PATH);
    interpreter *self = interpreter_of(lua);
    const stoa_navigation *navigation = self->scripts->stage->navigation;
    if (!navigation)
        stoa__raise(lua, "write `find_path` out in full, so that the level's paths are prepared");
    lua_settop(lua, 3);
    stoa__check_options(lua, 3,
                        (const char *const[]){"drops", "doors", "lifts", "teleports", NULL});
    stoa_path_desc desc = {.from = stoa__check_place(lua, 1)};
    desc.to = stoa__check_place(lua, 2);
    desc.options.drops = stoa__flag_option(lua, 3, "drops", false);
    desc.options.doors = stoa__flag_option(lua, 3, "doors", false);
    desc.options.lifts = stoa__flag_option(lua, 3, "lifts", false);
    desc.options.teleports = stoa__flag_option(lua, 3, "teleports", false);
    stoa__charge(lua, PATH_COST);
    if (desc.from.sector == STOA_NONE || desc.to.sector == STOA_NONE) return nothing(lua);
    if (!stoa_find_path(tick, navigation, &desc, &self->path, NULL))
        stoa__check_budgets(lua, LUA_ERRMEM);
    if (!self->path.count) return nothing(lua);
    lua_createtable(lua, (int)self->path.count, 0);
    for (uint32_t i = 0; i < self->path.count; i++) {
        push_point(lua, self->path.points[i].place.position);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_pushnumber(lua, self->path.length);
    return 2;
}

// PLACE. Gives the brightness and the colour.
static int light_at(lua_State *lua) {
    stoa_tick *tick = stoa__use(lua, CALLS_LIGHT_AT);
    stoa_place place = stoa__check_place(lua, 1);
    stoa__charge(lua, LIGHT_COST);
    stoa_rgb color = stoa_light_at(tick, map_of(lua), place);
    lua_pushnumber(lua, stoa_luma(color));
    stoa__push_vector(lua, (vector){color.r, color.g, color.b});
    return 2;
}

// PLACE. Gives the heights of the floor and the ceiling.
static int floor_at(lua_State *lua) {
    stoa__use(lua, CALLS_FLOOR_AT);
    stoa_place place = stoa__check_place(lua, 1);
    if (place.sector == STOA_NONE) return nothing(lua);
    stoa_storey room = stoa_room_for(space_of(lua), place, 0);
    lua_pushnumber(lua, room.floor.height);
    lua_pushnumber(lua, room.ceiling.height);
    return 2;
}

// PLACE [RADIUS [HEIGHT]]
static int has_room(lua_State *lua) {
    stoa__use(lua, CALLS_HAS_ROOM);
    stoa_place place = stoa__check_place(lua, 1);
    float radius = fminf(fmaxf(stoa__check_length(lua, 2, 20), 0), STOA_MAX_BODY_RADIUS);
    float height = fmaxf(stoa__check_length(lua, 3, 56), 0);
    stoa_rules_context ctx = rules_of(lua);
    ctx.broad_phase = bodies_of(lua);
    stoa__charge(lua, RAY_COST);
    lua_pushboolean(lua, place.sector != STOA_NONE && stoa_has_room(&ctx, place, radius, height));
    return 1;
}

void stoa__open_level_api(lua_State *lua) {
    static const luaL_Reg functions[] = {{"level", level_name},
                                         {"direction", direction},
                                         {"sound", sound},
                                         {"near", near},
                                         {"sees", sees},
                                         {"trace", trace},
                                         {"find_path", find_path},
                                         {"light_at", light_at},
                                         {"floor_at", floor_at},
                                         {"has_room", has_room},
                                         {0}};
    luaL_setfuncs(lua, functions, 0);
}
