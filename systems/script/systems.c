// The systems that scripts declare, and the one that calls their handlers.
#include "api/api.h"
#include "script_state.h"
#include "values/values.h"

#include <stoa/components.h>
#include <stoa/console.h>
#include <stoa/game_flow.h>
#include <stoa/names.h>
#include <stoa/private/world.h>
#include <stoa/text.h>

#include <stdio.h>

#define LARGEST_WORLD (1u << 30) // Bytes.
#define MOST_ENTITIES 2000000

static void run_system(stoa_tick *tick) {
    const handler *system = stoa_tick_context(tick);
    if (stoa_tick_number(tick) % system->system->every == 0)
        stoa__call_script(
            &(script_call){.scripts = system->scripts, .declared = system, .tick = tick});
}

typedef struct one_event {
    const stoa_type *type;
    const void *value;
} one_event;

static int push_event(lua_State *lua, void *context) {
    const one_event *event = context;
    stoa__push_copy(lua, stoa__type_named(lua, stoa_type_name(event->type), STOA_ROLE_EVENT),
                    event->value);
    return 1;
}

static int push_signal(lua_State *lua, void *context) {
    const stoa_level_signal *signal = ((const one_event *)context)->value;
    stoa__push_entity(lua, signal->by);
    for (int i = 0; i < 4; i++) lua_pushinteger(lua, signal->args[i]);
    return 5;
}

static int push_words(lua_State *lua, void *context) {
    const stoa_script_command *command = ((const one_event *)context)->value;
    stoa_words words;
    stoa_words_split(&words, command->line);
    stoa__push_entity(lua, command->player);
    for (uint32_t i = 1; i < words.count; i++) lua_pushstring(lua, words.word[i]);
    return words.count ? (int)words.count : 1;
}

static bool is_for(const handler *one, const void *event) {
    if (one->kind == HANDLER_EVENT) return true;
    if (one->kind == HANDLER_SIGNAL)
        return stoa_same_name(((const stoa_level_signal *)event)->name, one->entry.name);
    stoa_words words;
    stoa_words_split(&words, ((const stoa_script_command *)event)->line);
    return stoa_same_name(words.word[0], one->entry.name);
}

// What a handler sends may move the queue. It is answered in the next tick, so `count` is how many
// there were before any handler ran.
static void answer(script_call call, const stoa_type *type, size_t count) {
    handler_kind kind = call.declared->kind;
    call.push = kind == HANDLER_EVENT    ? push_event
                : kind == HANDLER_SIGNAL ? push_signal
                                         : push_words;
    for (size_t i = 0; i < count; i++) {
        const char *queue = stoa_scope_read_all(stoa_scope_of(call.tick), type, NULL);
        one_event event = {type, queue + i * type->size};
        call.context = &event;
        if (is_for(call.declared, event.value)) stoa__call_script(&call);
    }
}

static const stoa_type *type_answered_by(const layout *tree, const handler *one) {
    if (one->kind == HANDLER_SIGNAL) return stoa_type_of(stoa_level_signal);
    if (one->kind == HANDLER_COMMAND) return stoa_type_of(stoa_script_command);
    return one->kind == HANDLER_EVENT
               ? tree->nodes.items[stoa__layout_type(tree, one->entry.name)].type
               : NULL;
}

static void check_size(stoa_scripts *scripts, stoa_tick *tick) {
    const stoa_world *world = stoa_tick_current(tick);
    if (stoa_world_bytes(world) <= LARGEST_WORLD && stoa_world_entities(world) <= MOST_ENTITIES)
        return;
    stoa_scripts *acting = acting_scripts(scripts);
    script_file *worst = acting->files.items;
    pthread_mutex_lock(&acting->lock);
    for (script_file *file = worst; file < acting->files.items + acting->files.count; file++)
        if (file->added > worst->added) worst = file;
    bool has_grown = worst->added;
    worst->added = 0;
    pthread_mutex_unlock(&acting->lock);
    if (!has_grown) return;
    stoa_error why;
    stoa_fail(&why, STOA_ERR_LIMIT, "%s: it has grown the world past 1 GiB or %d entities",
              worst->path, MOST_ENTITIES);
    stoa__script_failed(scripts, acting, (uint32_t)(worst - acting->files.items), tick, &why);
}

static void run_handlers(stoa_tick *tick) {
    stoa_scripts *scripts = stoa_tick_context(tick);
    const declarations *declared = &acting_scripts(scripts)->declared;
    const layout *tree = &scripts->stage->tree;
    size_t counts[MOST_DECLARATIONS];
    uint32_t handlers = declared->handlers.count;
    for (uint32_t i = 0; i < handlers; i++) {
        const stoa_type *type = type_answered_by(tree, declared->handlers.items[i]);
        counts[i] = 0;
        if (type) stoa_scope_read_all(stoa_scope_of(tick), type, &counts[i]);
    }
    for (uint32_t i = 0; i < handlers; i++) {
        script_call call = {
            .scripts = scripts, .declared = declared->handlers.items[i], .tick = tick};
        if (call.declared->kind == HANDLER_START && !stoa_tick_number(tick))
            stoa__call_script(&call);
        if (counts[i]) answer(call, type_answered_by(tree, call.declared), counts[i]);
    }
    stoa__advance_sequences(scripts, tick);
    check_size(scripts, tick);
}

void stoa_scripts_command(stoa_scripts *scripts, stoa_entity player, const char *line) {
    stoa_script_command command = {.player = player};
    snprintf(command.line, sizeof command.line, "%s", line);
    stoa_scope_emit(stoa_scope_of(scripts->stage->host.world), stoa_type_of(stoa_script_command),
                    &command);
}

static bool declare(const stoa_type **list, const stoa_type *type, stoa_error *err) {
    size_t i = 0;
    while (i < STOA_MAX_ACCESS && list[i] && list[i] != type) i++;
    if (i == STOA_MAX_ACCESS)
        return stoa_fail(err, STOA_ERR_LIMIT, "a system reads or writes at most %d types",
                         STOA_MAX_ACCESS);
    list[i] = type;
    return true;
}

static bool declare_all(const stoa_type **list, const stoa_type *const *types, stoa_error *err) {
    for (; *types; types++)
        if (!declare(list, *types, err)) return false;
    return true;
}

static bool declare_named(const stoa_world *world, const stoa_type **list, const char *const *names,
                          stoa_error *err) {
    for (size_t i = 0; i < STOA_MAX_ACCESS && names[i]; i++) {
        const stoa_type *type = stoa_world_find_type(world, names[i]);
        if (!type)
            return stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no type called %s", names[i]);
        if (!declare(list, type, err)) return false;
    }
    return true;
}

static bool add_system(stoa_world *world, handler *one, stoa_error *err) {
    stoa_system_desc *desc = &one->system->desc;
    *desc = (stoa_system_desc){.name = one->entry.name,
                               .run = run_system,
                               .context = one,
                               .phase = desc->phase,
                               .after = desc->after,
                               .before = desc->before,
                               .exclusive = desc->exclusive};
    if (!declare_named(world, desc->reads, one->system->reads, err) ||
        !declare_named(world, desc->writes, one->system->writes, err) ||
        !declare_named(world, desc->sends, one->system->sends, err))
        return false;
    for (api_group group = 0; group < CALLS_COUNT; group++) {
        const api_access *needs = &stoa__api_access[group];
        if (one->system->calls >> group & 1 && !(declare_all(desc->reads, needs->reads, err) &&
                                                 declare_all(desc->writes, needs->writes, err) &&
                                                 declare_all(desc->sends, needs->sends, err)))
            return false;
    }
    // See stoa__settle_positions.
    if (stoa__lists_type(desc->writes, stoa_type_of(stoa_position)) &&
        !(declare(desc->reads, stoa_type_of(stoa_sector_state), err) &&
          declare(desc->writes, stoa_type_of(stoa_body), err)))
        return false;
    if (!declare(desc->reads, stoa_type_of(stoa_player), err)) return false; // For stoa.held.
    stoa_system_desc in_level = stoa_only_in_level(*desc);
    return stoa_world_add_system(world, &in_level, err);
}

bool stoa__add_script_systems(stoa_scripts *scripts, stoa_error *err) {
    stoa_world *world = scripts->stage->host.world;
    stoa_system_desc handlers = stoa_only_in_level(
        (stoa_system_desc){.name = "script_handlers",
                           .run = run_handlers,
                           .context = scripts,
                           .phase = STOA_PHASE_LEVEL,
                           .exclusive = true,
                           .writes = {STOA_TYPES(stoa_script_sequence, stoa_script_command)}});
    if (!stoa_world_add_system(world, &handlers, err)) return false;
    for (api_group group = 0; group < CALLS_COUNT; group++) {
        const api_access *needs = &stoa__api_access[group];
        const stoa_type *const *lists[] = {needs->reads, needs->writes, needs->sends};
        for (size_t i = 0; i < 3; i++)
            for (const stoa_type *const *type = lists[i]; *type; type++)
                if (!stoa_world_register(world, *type, err)) return false;
    }
    for (uint32_t i = 0; i < scripts->declared.handlers.count; i++) {
        handler *one = scripts->declared.handlers.items[i];
        if (one->system && !add_system(world, one, err))
            return stoa_fail_in(err, "%s", one->entry.place);
    }
    // Play adds a system for each layer, and an error then would end the game.
    for (uint32_t i = 0; i < scripts->declared.handlers.count; i++) {
        const handler *one = scripts->declared.handlers.items[i];
        if (one->kind == HANDLER_HUD && stoa_world_has_system(world, one->entry.name))
            return stoa_fail(err, STOA_ERR_BAD_DATA, "%s: a system is called %s too",
                             one->entry.place, one->entry.name);
    }
    return true;
}
