#include <stoa/actions.h>
#include <stoa/text.h>

#include <stdio.h>
#include <string.h>

typedef struct stoa__action_entry {
    stoa_action_def def;
    struct stoa__action_entry *earlier;
} action_entry;

typedef struct stoa__reader_entry {
    stoa_argument_reader reader;
    struct stoa__reader_entry *earlier;
} reader_entry;

static uint32_t count_fields(const stoa_type *type) {
    uint32_t count = 0;
    while (type && type->fields && type->fields[count].name) count++;
    return count;
}

bool stoa_actions_add(stoa_action_registry *registry, const stoa_action_def *def, stoa_error *err) {
    if (!def->name || !*def->name || !def->run)
        return stoa_fail(err, STOA_ERR_USAGE, "an action needs a name and a function");
    uint32_t fields = count_fields(def->args);
    if (fields > STOA_MAX_ACTION_ARGS)
        return stoa_fail(err, STOA_ERR_LIMIT, "action %s: it has more than %d arguments", def->name,
                         STOA_MAX_ACTION_ARGS);
    if (def->required > fields)
        return stoa_fail(err, STOA_ERR_USAGE, "action %s: it requires %u arguments, but has %u",
                         def->name, def->required, fields);
    action_entry *entry = stoa_arena_take(&registry->internal.arena, 1, sizeof *entry);
    if (!entry) return stoa_fail_memory(err);
    *entry = (action_entry){*def, registry->internal.actions};
    if (!def->users) entry->def.users = STOA_FOR_ACTORS | STOA_FOR_WEAPONS | STOA_FOR_TRIGGERS;
    registry->internal.actions = entry;
    return true;
}

bool stoa_actions_add_all(stoa_action_registry *registry, const stoa_action_def *defs, size_t count,
                          void *context, stoa_error *err) {
    for (size_t i = 0; i < count; i++) {
        stoa_action_def def = defs[i];
        def.context = context;
        if (!stoa_actions_add(registry, &def, err)) return false;
    }
    return true;
}

bool stoa_actions_add_reader(stoa_action_registry *registry, const stoa_argument_reader *reader,
                             stoa_error *err) {
    reader_entry *entry = stoa_arena_take(&registry->internal.arena, 1, sizeof *entry);
    if (!entry) return stoa_fail_memory(err);
    *entry = (reader_entry){*reader, registry->internal.readers};
    registry->internal.readers = entry;
    return true;
}

void stoa_actions_release(stoa_action_registry *registry) {
    stoa_arena_release(&registry->internal.arena);
    *registry = (stoa_action_registry){0};
}

const stoa_action_def *stoa_actions_find(const stoa_action_registry *registry, const char *name,
                                         uint32_t users) {
    for (const action_entry *at = registry->internal.actions; at; at = at->earlier)
        if (at->def.users & users && stoa_same_name(at->def.name, name)) return &at->def;
    return NULL;
}

const stoa_action_def *stoa_actions_next(const stoa_action_registry *registry,
                                         const stoa_action_def *def) {
    const action_entry *next =
        def ? ((const action_entry *)def)->earlier : registry->internal.actions;
    return next ? &next->def : NULL;
}

static bool refuse_name(const stoa_action_registry *registry, const stoa_yaml_node *name,
                        stoa_action_user user, stoa_error *err) {
    static const char *const users[] = {"",
                                        "actors",
                                        "weapons",
                                        "actors and weapons",
                                        "triggers",
                                        "actors and triggers",
                                        "weapons and triggers"};
    char names[1024] = "none";
    size_t used = 0;
    uint32_t others = 0;
    for (const action_entry *at = registry->internal.actions; at; at = at->earlier) {
        if (stoa_same_name(at->def.name, name->text)) others |= at->def.users;
        if (stoa_actions_find(registry, at->def.name, user) == &at->def && used < sizeof names)
            used += (size_t)snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "",
                                     at->def.name);
    }
    if (others && others < sizeof users / sizeof *users)
        return stoa_yaml_fail(name, err, "%s is only for %s", name->text, users[others]);
    return stoa_yaml_fail(name, err, "there is no action \"%.80s\"; the game has %s", name->text,
                          names);
}

static const char *do_nothing(const stoa_action_call *call) {
    (void)call;
    return NULL;
}

// It is bound all the same, so that its row may have a `branch`.
static bool skip_name(const stoa_action_registry *registry, const stoa_yaml_node *name,
                      stoa_action_user user, stoa_bound_action *bound) {
    static const stoa_action_def unknown = {.name = "unknown", .run = do_nothing};
    stoa_error why;
    refuse_name(registry, name, user, &why);
    registry->skip_action(registry->context, &why);
    bound->def = &unknown;
    return true;
}

static bool check_keys(const stoa_bind_desc *desc, const stoa_action_def *def, stoa_error *err) {
    const char *keys[2 * STOA_MAX_ACTION_ARGS + 2] = {"action"};
    size_t count = 1;
    for (size_t i = 0; desc->other_keys && i < STOA_MAX_ACTION_ARGS && desc->other_keys[i]; i++)
        keys[count++] = desc->other_keys[i];
    uint32_t fields = def ? count_fields(def->args) : 0;
    for (uint32_t i = 0; i < fields; i++) keys[count++] = def->args->fields[i].name;
    if (!stoa_yaml_check_keys(desc->mapping, keys, err)) return false;
    for (uint32_t i = 0; i < fields && i < def->required; i++)
        if (!stoa_yaml_require(desc->mapping, def->args->fields[i].name, err)) return false;
    return true;
}

static const stoa_argument_reader *reader_for(const stoa_action_registry *registry,
                                              const stoa_field *field) {
    if (field->list || field->length) return NULL;
    for (const reader_entry *at = registry->internal.readers; at; at = at->earlier)
        if (at->reader.type == field->members) return &at->reader;
    return NULL;
}

static bool read_args(const stoa_action_registry *registry, const stoa_bind_desc *desc,
                      const stoa_type *type, void *args, stoa_error *err) {
    stoa_yaml_node entries[STOA_MAX_ACTION_ARGS], plain = *desc->mapping;
    plain.items = entries;
    plain.count = 0;
    stoa_type_defaults(type, args);
    for (const stoa_field *field = type->fields; field && field->name; field++) {
        const stoa_yaml_node *node = stoa_yaml_find(desc->mapping, field->name);
        const stoa_argument_reader *own = reader_for(registry, field);
        if (node && !own) entries[plain.count++] = *node;
        if (node && own &&
            !own->read(own->context, node, desc->user, (char *)args + field->offset, err))
            return false;
    }
    return !plain.count || stoa_world_read_yaml(desc->world, type, &plain, args, err);
}

bool stoa_actions_bind(const stoa_action_registry *registry, const stoa_bind_desc *desc,
                       stoa_bound_action *bound, stoa_error *err) {
    *bound = (stoa_bound_action){0};
    const stoa_yaml_node *name = stoa_yaml_find(desc->mapping, "action");
    if (!stoa_yaml_expect(name, STOA_YAML_SCALAR, err)) return false;
    if (!name || stoa_same_name(name->text, "none")) return check_keys(desc, NULL, err);
    const stoa_action_def *def = stoa_actions_find(registry, name->text, desc->user);
    if (!def && registry->skip_action && !stoa_actions_find(registry, name->text, UINT32_MAX))
        return skip_name(registry, name, desc->user, bound);
    if (!def) return refuse_name(registry, name, desc->user, err);
    if (def->read_args) {
        const void *own = def->read_args(def->context, desc, err);
        if (own) *bound = (stoa_bound_action){def, own};
        return own;
    }
    if (!check_keys(desc, def, err)) return false;
    void *args = def->args ? stoa_arena_take(desc->arena, 1, def->args->size) : NULL;
    if (def->args &&
        !(args ? read_args(registry, desc, def->args, args, err) : stoa_fail_memory(err)))
        return false;
    *bound = (stoa_bound_action){def, args};
    return true;
}

bool stoa_action_is(stoa_bound_action action, const char *name) {
    return action.def && !strcmp(action.def->name, name);
}
