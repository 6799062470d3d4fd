// An entity's components and the world's singletons, by name, as far as the call may touch them.
#include "values/values.h"

#include <stoa/components.h>
#include <stoa/inspect.h>
#include <stoa/private/world.h>
#include <stoa/scope_space.h>

stoa_tick *stoa__tick_of(lua_State *lua, bool changes) {
    const script_call *call = &interpreter_of(lua)->call;
    if (!call->tick)
        stoa__raise(
            lua, "there is no world while scripts load: do this in a system, or in stoa.on_start");
    if (changes && call->frame)
        stoa__raise(lua, "a HUD layer only looks: it cannot change the world");
    return call->tick;
}

stoa_entity stoa__check_entity(lua_State *lua, int index) {
    stoa_entity entity = stoa__to_entity(lua, index);
    if (!entity.bits) luaL_typeerror(lua, index, "entity");
    const stoa_tick *tick = stoa__tick_of(lua, false);
    if (interpreter_of(lua)->call.frame ? !stoa_alive(tick, entity)
                                        : stoa_world_has_destroyed(stoa_tick_current(tick), entity))
        stoa__raise(lua, "the entity %s has been destroyed; stoa.alive tells",
                    stoa_entity_name(entity).text);
    return entity;
}

bool stoa__lists_type(const stoa_type *const list[STOA_MAX_ACCESS], const stoa_type *type) {
    for (size_t i = 0; i < STOA_MAX_ACCESS && list[i]; i++)
        if (list[i] == type) return true;
    return false;
}

uint32_t stoa__type_named(lua_State *lua, const char *name, stoa_type_role role) {
    static const char *const roles[] = {"component", "singleton", "event", "input", "struct"};
    const interpreter *self = interpreter_of(lua);
    stoa__tick_of(lua, false);
    uint32_t number = stoa__layout_type(&self->scripts->stage->tree, name);
    if (!number) stoa__raise(lua, "there is no %s called `%.64s`", roles[role], name);
    if (self->nodes[number].type->role != role)
        stoa__raise(lua, "`%s` is no %s, but one of the %ss", name, roles[role],
                    roles[self->nodes[number].type->role]);
    return number;
}

bool stoa__check_readable(lua_State *lua, const stoa_type *type) {
    const interpreter *self = interpreter_of(lua);
    if (self->call.frame && (!(type->snapshot || type->replicate) || type->role == STOA_ROLE_EVENT))
        stoa__raise(lua, "a HUD layer sees no events, and only what is replicated; so not %s",
                    stoa_type_name(type));
    if (!self->access) return !self->call.frame;
    if (stoa__lists_type(self->access->writes, type)) return true;
    if (!stoa__lists_type(self->access->reads, type))
        stoa__raise(lua, "add \"%s\" to the `reads` of the system %s", stoa_type_name(type),
                    self->access->name);
    return false;
}

static uint32_t type_of_key(lua_State *lua, stoa_entity entity) {
    if (lua_type(lua, 2) != LUA_TSTRING)
        stoa__raise(lua, "a component or a singleton goes by its name");
    return stoa__type_named(lua, lua_tostring(lua, 2),
                            entity.bits ? STOA_ROLE_COMPONENT : STOA_ROLE_SINGLETON);
}

int stoa__get_component(lua_State *lua) {
    const interpreter *self = interpreter_of(lua);
    stoa_entity entity = stoa__to_entity(lua, 1);
    uint32_t number = type_of_key(lua, entity);
    const stoa_type *type = self->nodes[number].type;
    bool writes = stoa__check_readable(lua, type);
    stoa_scope *scope = stoa_scope_of(self->call.tick);
    const void *value = entity.bits ? writes ? stoa_scope_write(scope, entity, type)
                                             : stoa_scope_read(scope, entity, type)
                        : writes ? stoa_scope_write_all(scope, type, NULL)
                                    : stoa_scope_read_all(scope, type, NULL);
    if (value)
        stoa__push_part(lua, number, (void *)value, entity, writes);
    else
        lua_pushnil(lua);
    return 1;
}

static const stoa_type *const level_types[STOA_MAX_ACCESS] = {STOA_TYPES(
    stoa_sector_state, stoa_sector_status, stoa_sector_look, stoa_trigger_state, stoa_player)};

// Only a merge adds or removes a component, so asking the world itself races with nothing.
static bool is_of_level(const stoa_tick *tick, stoa_entity entity) {
    const stoa_world *world = stoa_tick_current(tick);
    return stoa_read(world, entity, stoa_sector_state) ||
           stoa_read(world, entity, stoa_sector_status) ||
           stoa_read(world, entity, stoa_trigger_state);
}

bool stoa__is_permanent(const stoa_tick *tick, stoa_entity entity) {
    return is_of_level(tick, entity) || stoa_read(stoa_tick_current(tick), entity, stoa_player);
}

static void settle(stoa_space space, stoa_position *position) {
    if (position->sector >= stoa_level_sector_count(space.level) ||
        !stoa_sector_contains(space, position->sector, (stoa_vec2){position->at.x, position->at.y}))
        position->sector = stoa_space_sector_at(space, position->at);
}

static stoa_space space_of(const interpreter *self) {
    return stoa_space_of(self->call.tick, self->scripts->stage->host.rules->map->level);
}

// NULL for one of the game's.
static const declared_type *declaration_of(lua_State *lua, const stoa_type *type) {
    const declarations *declared = &interpreter_of(lua)->call.scripts->declared;
    stoa__charge(lua, declared->types.count);
    for (uint32_t i = 0; i < declared->types.count; i++)
        if (declared->types.items[i]->defined == type) return declared->types.items[i];
    return NULL;
}

void stoa__guard_level_entity(lua_State *lua, stoa_entity entity, const node *part) {
    if (!is_of_level(interpreter_of(lua)->call.tick, entity)) return;
    const stoa_type *type = whole_of(part)->type;
    bool is_harmless = declaration_of(lua, type);
    for (const stoa_field *field = type->fields; field && field->name; field++)
        is_harmless &= !field->parent;
    if (!is_harmless)
        stoa__raise(
            lua, "a sector or a trigger goes only with a script's own types, and with no `parent`");
}

static const stoa_type *check_structure(lua_State *lua, uint32_t number) {
    const stoa_type *type = interpreter_of(lua)->nodes[number].type;
    if (stoa__lists_type(level_types, type))
        stoa__raise(lua, "only the engine adds or removes a %s", stoa_type_name(type));
    return type;
}

void stoa__add_component(lua_State *lua, stoa_entity entity, uint32_t number, int index,
                         const void *base) {
    const interpreter *self = interpreter_of(lua);
    const stoa_type *type = check_structure(lua, number);
    stoa__charge_growth(lua, type->size + 64);
    if (lua_isboolean(lua, index) && lua_toboolean(lua, index)) {
        lua_newtable(lua);
        index = lua_gettop(lua);
    }
    void *value = stoa__make_value(lua, &self->nodes[number], index, base);
    if (type == stoa_type_of(stoa_position)) {
        stoa__check_readable(lua, stoa_type_of(stoa_sector_state));
        settle(space_of(self), value);
    }
    stoa_scope_add(stoa_scope_of(self->call.tick), entity, type, value);
}

void stoa__set_component(lua_State *lua) {
    stoa_tick *tick = stoa__tick_of(lua, true);
    if (!stoa__to_entity(lua, 1).bits) {
        stoa__get_component(lua);
        handle whole = bits_at(lua, -1);
        stoa__store(lua, node_of(interpreter_of(lua), whole), address_of(lua, whole, true), 3);
        return;
    }
    stoa_entity entity = stoa__check_entity(lua, 1);
    uint32_t number = type_of_key(lua, entity);
    if (lua_toboolean(lua, 3)) {
        stoa__guard_level_entity(lua, entity, &interpreter_of(lua)->nodes[number]);
        stoa__add_component(lua, entity, number, 3, NULL);
        return;
    }
    const stoa_type *type = check_structure(lua, number);
    const declared_type *declared = declaration_of(lua, type);
    if (declared && declared->is_for_players)
        stoa__raise(lua, "every player has a %s, so it cannot be removed", type->name);
    stoa__charge(lua, 64);
    stoa_scope_remove(stoa_scope_of(tick), entity, type);
}

void stoa__settle_positions(interpreter *self) {
    if (!self->moved.count) return;
    stoa_tick *tick = self->call.tick;
    stoa_space space = space_of(self);
    const stoa_rules_context *rules = self->call.action ? self->call.action->ctx : NULL;
    stoa_broad_phase *bodies = rules ? rules->broad_phase : self->bodies;
    for (uint32_t i = 0; i < self->moved.count; i++) {
        root *moved = &self->roots.items[self->moved.items[i]];
        moved->has_moved = false;
        settle(space, (stoa_position *)moved->direct.address);
        stoa_body *body = stoa_write(tick, moved->direct.entity, stoa_body);
        if (body) body->resting = false; // Or it would hang in the air.
        if (body && bodies) stoa_broad_phase_update(bodies, tick, moved->direct.entity);
    }
    self->moved.count = 0;
}
