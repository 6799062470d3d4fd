// Bringing what scripts have declared into a world.
#include "scripts.h"

#include <stoa/inspect.h>
#include <stoa/private/world.h>

static bool define(stoa_world *world, declared_type *type, stoa_error *err) {
    stoa_field *fields = (stoa_field *)type->desc.fields;
    for (size_t i = 0; fields[i].name; i++) {
        if (!type->nested[i]) continue;
        if (!define(world, type->nested[i], err)) return false;
        fields[i].members = type->nested[i]->defined;
    }
    return (type->defined = stoa_world_define(world, &type->desc, type->defaults, err));
}

static bool define_types(stoa_scripts *scripts, stoa_world *world, stoa_error *err) {
    const declarations *declared = &scripts->declared;
    for (uint32_t i = 0; i < declared->types.count; i++) {
        declared_type *type = declared->types.items[i];
        if (stoa_world_find_type(world, type->desc.name))
            return stoa_fail(err, STOA_ERR_BAD_DATA, "%s: the game already has a type called %s",
                             type->place, type->desc.name);
        if (!define(world, type, err)) return stoa_fail_in(err, "%s", type->place);
    }
    for (uint32_t i = 0; i < declared->handlers.count; i++) {
        const handler *one = declared->handlers.items[i];
        if (one->action && one->action->args && !define(world, one->action->args, err))
            return stoa_fail_in(err, "%s", one->entry.place);
    }
    return true;
}

// The game's own actors are loaded only for levels that have them, or for scripts that name them.
static void require_actors(const stoa_scripts *scripts, stoa_actor_library *library) {
    for (uint32_t i = 1; i < library->actor_count; i++)
        library->actors[i].required |=
            !library->actors[i].is_weapon && stoa_scripts_mention(scripts, library->actors[i].name);
}

bool stoa_scripts_attach(stoa_scripts *scripts, const stoa_script_host *host, stoa_error *err) {
    scripts->own_stage.host = *host;
    scripts->stage = &scripts->own_stage;
    for (uint32_t i = 0; i < scripts->printed.count; i++)
        host->print(host->context, scripts->printed.items[i]);
    scripts->printed.count = 0;
    require_actors(scripts, host->rules->actors);
    bool finds_paths = stoa_scripts_mention(scripts, "find_path") ||
                       stoa_scripts_mention(scripts, "path_follower");
    return (!finds_paths ||
            stoa_world_register(host->world, stoa_type_of(stoa_path_follower), err)) &&
           define_types(scripts, host->world, err) && stoa__add_script_systems(scripts, err);
}

// What a trigger names must be in the level, but a script serves every level. So that is an error
// only once the script makes the call.
static bool bind_call(stoa_scripts *scripts, declared_call *call, stoa_error *err) {
    const stoa_script_host *host = &scripts->stage->host;
    const char *name = stoa_yaml_find(call->mapping, "action")->text;
    const stoa_action_user users[] = {STOA_FOR_WEAPONS, STOA_FOR_ACTORS, STOA_FOR_TRIGGERS};
    stoa_bound_action *bound[] = {&call->for_weapons, &call->for_actors, &call->for_triggers};
    stoa_bind_desc desc = {
        .mapping = call->mapping, .world = host->world, .arena = &scripts->bound};
    bool is_known = stoa_actions_find(host->actions, name, UINT32_MAX), is_usable = false;
    stoa_error why;
    call->refusal = NULL;
    for (size_t i = 0; i < 3; i++) {
        desc.user = users[i];
        *bound[i] = (stoa_bound_action){0};
        const stoa_action_def *def = stoa_actions_find(host->actions, name, desc.user);
        if (!def && (is_known || desc.user != STOA_FOR_ACTORS)) continue;
        if (stoa_actions_bind(host->actions, &desc, bound[i], &why))
            is_usable = true;
        else if (desc.user == STOA_FOR_TRIGGERS && strstr(why.message, "is named"))
            is_usable = (call->refusal = stoa_arena_print(&scripts->bound, "%s", why.message));
    }
    return is_usable || stoa_fail(err, why.code, "%s", why.message);
}

bool stoa__bind_declared(stoa_scripts *scripts, stoa_error *err) {
    declarations *declared = &scripts->declared;
    const script_stage *stage = scripts->stage;
    stoa_arena_reset(&scripts->bound);
    for (uint32_t i = 0; i < declared->calls.count; i++)
        if (!bind_call(scripts, &declared->calls.items[i], err)) return false;
    for (uint32_t i = 0; i < declared->assets.count; i++) {
        declared_asset *asset = &declared->assets.items[i];
        if (!stoa_world_find_asset(stage->host.world, asset->kind, asset->name, &asset->number,
                                   err))
            return stoa_fail_in(err, "%s", asset->place);
    }
    for (uint32_t i = 0; i < declared->handlers.count; i++) {
        const handler *one = declared->handlers.items[i];
        if (one->kind != HANDLER_EVENT) continue;
        uint32_t event = stoa__layout_type(&stage->tree, one->entry.name);
        if (!event || stage->tree.nodes.items[event].type->role != STOA_ROLE_EVENT)
            return stoa_fail(err, STOA_ERR_NOT_FOUND, "%s: there is no event called %s",
                             one->entry.place, one->entry.name);
    }
    return true;
}

void stoa_scripts_set_up_player(const stoa_scripts *scripts, stoa_entity player) {
    stoa_scope *scope = stoa_scope_of(scripts->stage->host.world);
    for (uint32_t i = 0; i < scripts->declared.types.count; i++) {
        const declared_type *type = scripts->declared.types.items[i];
        if (type->is_for_players && !stoa_scope_read(scope, player, type->defined))
            stoa_scope_add(scope, player, type->defined, NULL);
    }
}

bool stoa_scripts_start(stoa_scripts *scripts, const stoa_navigation *navigation, stoa_error *err) {
    script_stage *stage = &scripts->own_stage;
    stage->navigation = navigation;
    if (!stoa__layout_build(&stage->tree, stage->host.world)) return stoa_fail_memory(err);
    for (uint32_t i = 0; i < scripts->declared.handlers.count; i++) {
        const handler *one = scripts->declared.handlers.items[i];
        if (one->action && one->action->args &&
            !(one->action->args_node = stoa__layout_add(&stage->tree, one->action->args->defined)))
            return stoa_fail_memory(err);
    }
    return stoa__bind_declared(scripts, err);
}
