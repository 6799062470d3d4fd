// The actions of the game's that triggers call, and those that serve levels.
#include "actions/actions.h"

#include <stoa/list.h>
#include <stoa/names.h>
#include <stoa/text.h>

#include <string.h>

bool stoa_specials_bind(stoa_specials *specials, const stoa_action_registry *registry,
                        const stoa_world *world, stoa_error *err) {
    if (!specials->first_call) return true;
    const stoa_map *map = specials->map;
    struct bound_trigger *bound =
        stoa_arena_zeroed(&specials->arena, map->trigger_count, sizeof *bound);
    if (!bound) return stoa_fail_memory(err);
    stoa_bind_desc call = {.other_keys = stoa_trigger_own_keys,
                           .user = STOA_FOR_TRIGGERS,
                           .world = world,
                           .arena = &specials->arena};
    stoa_bind_desc condition = call;
    condition.other_keys = NULL;
    for (uint32_t i = 0; i < map->trigger_count; i++) {
        call.mapping = map->triggers[i].call;
        condition.mapping = map->triggers[i].condition;
        if ((call.mapping && !stoa_actions_bind(registry, &call, &bound[i].call, err)) ||
            (condition.mapping &&
             !stoa_actions_bind(registry, &condition, &bound[i].condition, err)))
            return false;
    }
    specials->bound = bound;
    return true;
}

static bool has_name(const stoa_map *map, const char *name) {
    for (uint32_t i = 0; i < map->thing_count; i++)
        if (map->things[i].label && stoa_same_name(map->things[i].label, name)) return true;
    for (uint32_t i = 0; i < map->shape_count; i++)
        if (stoa_same_name(map->shapes[i].name, name)) return true;
    return false;
}

// An actor serves every level, so its names cannot be checked.
static bool read_name(void *map, const stoa_yaml_node *node, stoa_action_user user, void *value,
                      stoa_error *err) {
    if (!stoa_yaml_expect(node, STOA_YAML_SCALAR, err)) return false;
    if (user == STOA_FOR_TRIGGERS && !has_name(map, node->text))
        return stoa_yaml_fail(node, err, "no thing or shape is named \"%.80s\"", node->text);
    stoa_name_arg *name = value;
    name->text.internal.items = node->text;
    name->text.internal.count = (uint32_t)strlen(node->text) + 1;
    return true;
}

typedef struct signal_args {
    char name[sizeof((stoa_level_signal){0}.name)];
    int32_t args[4];
} signal_args;
STOA_STRUCT(signal_args, STOA_FIELDS(STOA_FIELD(signal_args, name), STOA_FIELD(signal_args, args)));

static const char *send_signal(const stoa_action_call *call) {
    const signal_args *given = call->args;
    stoa_level_signal signal = {.by = call->self};
    memcpy(signal.name, given->name, sizeof signal.name);
    memcpy(signal.args, given->args, sizeof signal.args);
    stoa_scope_emit(stoa_scope_of(call->tick), stoa_type_of(stoa_level_signal), &signal);
    return NULL;
}

typedef struct remove_args {
    stoa_name_arg target;
} remove_args;
STOA_STRUCT(remove_args, STOA_FIELDS(STOA_STRUCT_FIELD(remove_args, target, stoa_name_arg)));

static const char *remove_named(const stoa_action_call *call) {
    const remove_args *args = call->args;
    const char *name = stoa_string_text(args->target.text);
    for (stoa_query each = stoa_each(call->tick, stoa_thing_name); stoa_next_named(&each, name);)
        stoa_destroy(call->tick, each.entity);
    return NULL;
}

bool stoa_add_level_actions(stoa_action_registry *registry, const stoa_specials *specials,
                            stoa_error *err) {
    static const stoa_action_def actions[] = {
        {.name = "signal", .run = send_signal, .args = stoa_type_of(signal_args), .required = 1},
        {.name = "remove", .run = remove_named, .args = stoa_type_of(remove_args), .required = 1},
    };
    stoa_argument_reader names = {
        .type = stoa_type_of(stoa_name_arg), .read = read_name, .context = (void *)specials->map};
    return stoa_actions_add_reader(registry, &names, err) &&
           stoa_actions_add_all(registry, actions, sizeof actions / sizeof *actions, NULL, err) &&
           stoa__add_sector_actions(registry, specials, err);
}
