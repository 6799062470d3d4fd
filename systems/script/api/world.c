// Queries, events, players and their input.
#include "api/api.h"
#include "sandbox/sandbox.h"
#include "script_state.h"

#include <stoa/components.h>
#include <stoa/names.h>
#include <stoa/private/world.h>

#include <stdio.h>

enum {
    SEARCH_COST = 200 // Instructions, for what looks through a short list.
};

typedef struct script_query {
    stoa_query query;
    uint32_t count;
    struct {
        uint32_t node, size;
        const stoa_type *type;
        unsigned char *values; // Of the span, or NULL.
        bool writes;
    } terms[STOA_MAX_QUERY_TYPES];
} script_query;

static int next_entity(lua_State *lua) {
    script_query *each = lua_touserdata(lua, lua_upvalueindex(1));
    if (!stoa_next(&each->query)) return 0;
    uint32_t row = each->query.internal.row;
    push_bits(lua, each->query.entity.bits);
    for (uint32_t i = 0; i < each->count; i++) {
        if (!row)
            each->terms[i].values =
                each->terms[i].writes ? stoa_query_write(&each->query, each->terms[i].type)
                                      : (void *)stoa_query_read(&each->query, each->terms[i].type);
        if (each->terms[i].values)
            stoa__push_part(lua, each->terms[i].node,
                            each->terms[i].values + (size_t)row * each->terms[i].size,
                            each->query.entity, each->terms[i].writes);
        else
            lua_pushnil(lua);
    }
    return 1 + (int)each->count;
}

// NAME, ["!NAME" | "?NAME" | NAME]...
static int each(lua_State *lua) {
    stoa_tick *tick = stoa__tick_of(lua, false);
    int count = lua_gettop(lua);
    if (count < 1 || count > STOA_MAX_QUERY_TYPES)
        stoa__raise(lua, "stoa.each takes the names of 1 to %d components", STOA_MAX_QUERY_TYPES);
    const stoa_type *types[2 * STOA_MAX_QUERY_TYPES + 1] = {0}, **next = types;
    script_query *made = lua_newuserdatauv(lua, sizeof *made, 0);
    made->count = 0;
    stoa__charge(lua, SEARCH_COST);
    for (int i = 1; i <= count; i++) {
        const char *name = luaL_checkstring(lua, i);
        bool is_excluded = *name == '!', is_optional = *name == '?';
        if (i == 1 && (is_excluded || is_optional))
            stoa__raise(lua, "the first component of stoa.each must be one that is needed");
        uint32_t number =
            stoa__type_named(lua, name + (is_excluded || is_optional), STOA_ROLE_COMPONENT);
        const stoa_type *type = interpreter_of(lua)->nodes[number].type;
        for (const stoa_type **other = types; other < next; other++)
            if (*other == type) stoa__raise(lua, "stoa.each names %s twice", stoa_type_name(type));
        if (is_excluded || is_optional)
            *next++ = is_excluded ? stoa_type_of(stoa_without) : stoa_type_of(stoa_optional);
        *next++ = type;
        if (is_excluded && !interpreter_of(lua)->call.frame) continue;
        bool writes = stoa__check_readable(lua, type);
        if (is_excluded) continue;
        made->terms[made->count].node = number;
        made->terms[made->count].size = type->size;
        made->terms[made->count].type = type;
        made->terms[made->count++].writes = writes;
    }
    made->query = stoa_scope_query(stoa_scope_of(tick), types);
    lua_pushcclosure(lua, next_entity, 1);
    return 1;
}

typedef struct event_queue {
    const stoa_type *type;
    uint32_t node;
    size_t next, count;
} event_queue;

// Sending may move the queue, so it is looked up each time.
static int next_event(lua_State *lua) {
    event_queue *queue = lua_touserdata(lua, lua_upvalueindex(1));
    if (queue->next == queue->count) return 0;
    const char *all =
        stoa_scope_read_all(stoa_scope_of(interpreter_of(lua)->call.tick), queue->type, NULL);
    stoa__push_copy(lua, queue->node, all + queue->next++ * queue->type->size);
    return 1;
}

static int events(lua_State *lua) {
    uint32_t number = stoa__type_named(lua, luaL_checkstring(lua, 1), STOA_ROLE_EVENT);
    const interpreter *self = interpreter_of(lua);
    event_queue *queue = lua_newuserdatauv(lua, sizeof *queue, 0);
    *queue = (event_queue){.type = self->nodes[number].type, .node = number};
    stoa__check_readable(lua, queue->type);
    stoa_scope_read_all(stoa_scope_of(self->call.tick), queue->type, &queue->count);
    lua_pushcclosure(lua, next_event, 1);
    return 1;
}

static int emit(lua_State *lua) {
    stoa_tick *tick = stoa__tick_of(lua, true);
    const interpreter *self = interpreter_of(lua);
    const node *event =
        &self->nodes[stoa__type_named(lua, luaL_checkstring(lua, 1), STOA_ROLE_EVENT)];
    if (self->access && !stoa__lists_type(self->access->sends, event->type) &&
        !stoa__lists_type(self->access->writes, event->type))
        stoa__raise(lua, "add \"%s\" to the `sends` of the system %s", event->name,
                    self->access->name);
    lua_settop(lua, 2);
    if (lua_isnil(lua, 2)) lua_newtable(lua);
    stoa__charge_growth(lua, event->size + 64);
    stoa_scope_emit(stoa_scope_of(tick), event->type,
                    stoa__make_value(lua, event, lua_gettop(lua), NULL));
    return 0;
}

static int tick_number(lua_State *lua) {
    lua_pushinteger(lua, (lua_Integer)stoa_tick_number(stoa__tick_of(lua, false)));
    return 1;
}

static int alive(lua_State *lua) {
    const stoa_tick *tick = stoa__tick_of(lua, false);
    stoa_entity entity = stoa__to_entity(lua, 1);
    if (!entity.bits && !lua_isnil(lua, 1)) luaL_typeerror(lua, 1, "entity or nil");
    lua_pushboolean(lua, entity.bits &&
                             (interpreter_of(lua)->call.frame
                                  ? stoa_alive(tick, entity)
                                  : !stoa_world_has_destroyed(stoa_tick_current(tick), entity)));
    return 1;
}

static int destroy(lua_State *lua) {
    stoa_tick *tick = stoa__tick_of(lua, true);
    stoa_entity entity = stoa__check_entity(lua, 1);
    stoa__charge(lua, SEARCH_COST);
    if (stoa__is_permanent(tick, entity))
        stoa__raise(lua, "a player, a sector or a trigger cannot be destroyed");
    stoa_destroy(tick, entity);
    return 0;
}

static int named(lua_State *lua) {
    stoa_tick *tick = stoa__use(lua, CALLS_NAMED);
    const char *name = luaL_checkstring(lua, 1);
    size_t all;
    stoa_read_all(tick, stoa_thing_name, &all);
    stoa__charge(lua, SEARCH_COST + all);
    lua_newtable(lua);
    lua_Integer count = 0;
    for (stoa_query query = stoa_each(tick, stoa_thing_name); stoa_next_named(&query, name);) {
        stoa__push_entity(lua, query.entity);
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

// In the order of their slots.
static int players(lua_State *lua) {
    stoa_tick *tick = stoa__use(lua, CALLS_PLAYERS);
    stoa_entity slots[STOA_MAX_PLAYERS] = {0};
    for (stoa_query query = stoa_each(tick, stoa_player); stoa_next(&query);) {
        stoa__charge(lua, 8);
        slots[stoa_row_read(&query, stoa_player)->slot % STOA_MAX_PLAYERS] = query.entity;
    }
    lua_newtable(lua);
    for (lua_Integer slot = 0, count = 0; slot < STOA_MAX_PLAYERS; slot++) {
        if (!slots[slot].bits) continue;
        stoa__push_entity(lua, slots[slot]);
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

// STOA_NONE for what is no player, such as the body of one who has left.
static uint32_t check_slot(lua_State *lua) {
    stoa_entity entity = stoa__check_entity(lua, 1);
    const stoa_tick *tick = stoa__tick_of(lua, false);
    if (interpreter_of(lua)->call.frame) stoa__raise(lua, "a HUD layer does not see the input");
    const stoa_player *player = stoa_read(tick, entity, stoa_player);
    size_t slots;
    stoa_read_all(tick, stoa_input, &slots);
    return player && player->slot < slots ? player->slot : STOA_NONE;
}

static int input(lua_State *lua) {
    uint32_t slot = check_slot(lua);
    if (slot == STOA_NONE) return 0;
    const stoa_input *all = stoa_read_all(interpreter_of(lua)->call.tick, stoa_input, NULL);
    stoa__push_part(lua, stoa__type_named(lua, "input", STOA_ROLE_INPUT), (void *)&all[slot],
                    (stoa_entity){0}, false);
    return 1;
}

static int held(lua_State *lua) {
    uint32_t slot = check_slot(lua);
    const interpreter *self = interpreter_of(lua);
    const char *name = luaL_checkstring(lua, 2);
    stoa__charge(lua, SEARCH_COST);
    if (!stoa__find_handler(&self->call.scripts->declared, HANDLER_BUTTON, name))
        stoa__raise(lua, "no script has declared stoa.button(\"%.64s\")", name);
    const stoa_script_host *host = &self->scripts->stage->host;
    lua_pushboolean(lua,
                    slot != STOA_NONE && host->is_held(host->context, self->call.tick, slot, name));
    return 1;
}

static stoa_entity optional_entity(lua_State *lua, int index) {
    if (!lua_isnoneornil(lua, index) && !stoa__to_entity(lua, index).bits)
        luaL_typeerror(lua, index, "entity or nil");
    return stoa__to_entity(lua, index);
}

// NAME [BY [NUMBER...]]
static int send_signal(lua_State *lua) {
    stoa_tick *tick = stoa__use(lua, CALLS_SIGNAL);
    stoa_level_signal signal = {.by = optional_entity(lua, 2)};
    luaL_argcheck(lua,
                  (size_t)snprintf(signal.name, sizeof signal.name, "%s",
                                   luaL_checkstring(lua, 1)) < sizeof signal.name,
                  1, "more than 63 bytes");
    for (int i = 0; i < 4; i++) signal.args[i] = (int32_t)luaL_optinteger(lua, 3 + i, 0);
    stoa__charge_growth(lua, 8 * sizeof signal);
    stoa_scope_emit(stoa_scope_of(tick), stoa_type_of(stoa_level_signal), &signal);
    return 0;
}

// TEXT [PLAYER]
static int say(lua_State *lua) {
    stoa_tick *tick = stoa__use(lua, CALLS_SAY);
    stoa_message message = {.to = optional_entity(lua, 2)};
    stoa_print((stoa_printer){.text = message.text, .size = sizeof message.text}, "%.200s",
               luaL_checkstring(lua, 1));
    stoa__charge_growth(lua, 8 * sizeof message);
    stoa_scope_emit(stoa_scope_of(tick), stoa_type_of(stoa_message), &message);
    return 0;
}

// NAME [BY]
static int start_sequence(lua_State *lua) {
    stoa_tick *tick = stoa__tick_of(lua, true);
    const declarations *declared = &interpreter_of(lua)->scripts->declared;
    stoa_script_sequence running = {.by = optional_entity(lua, 2)};
    stoa__charge_growth(lua, 8 * sizeof running + declared->handlers.count);
    const handler *first = stoa__find_handler(declared, HANDLER_STEP, luaL_checkstring(lua, 1));
    if (!first)
        stoa__raise(lua, "no script has declared stoa.sequence(\"%.64s\")", lua_tostring(lua, 1));
    snprintf(running.name, sizeof running.name, "%s", first->entry.name);
    stoa_entity entity = stoa_spawn(tick);
    stoa_scope_add(stoa_scope_of(tick), entity, stoa_type_of(stoa_script_sequence), &running);
    stoa__push_entity(lua, entity);
    return 1;
}

void stoa__open_world_api(lua_State *lua) {
    static const luaL_Reg functions[] = {{"each", each},
                                         {"events", events},
                                         {"emit", emit},
                                         {"tick", tick_number},
                                         {"alive", alive},
                                         {"destroy", destroy},
                                         {"named", named},
                                         {"players", players},
                                         {"input", input},
                                         {"held", held},
                                         {"signal", send_signal},
                                         {"say", say},
                                         {"start", start_sequence},
                                         {0}};
    luaL_setfuncs(lua, functions, 0);
}
