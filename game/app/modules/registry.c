#include "modules/registry.h"

#include "cli/option_table.h"
#include "console/console.h"

#include <stoa/text.h>

#include <string.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

enum {
    DEEPEST_STRUCT = 16,
    LONGEST_NAME = sizeof((stoa_scenario *)0)->kind - 1
};

// A sort of entry.
typedef struct entry_rules {
    const char *noun;
    size_t size;
    bool (*is_built_in)(const char *name);       // May be NULL, like the next.
    const char *(*find_lack)(const void *entry); // Returns what it still needs, or NULL.
} entry_rules;

static const char *name_of(const void *entry) {
    return *(const char *const *)entry;
}

uint32_t entry_index(const entry_list *list, const char *name) {
    for (uint32_t i = 0; i < list->count; i++)
        if (stoa_same_name(name_of(list->items[i]), name)) return i;
    return STOA_NONE;
}

const void *entry_named(const entry_list *list, const char *name) {
    uint32_t index = entry_index(list, name);
    return index == STOA_NONE ? NULL : list->items[index];
}

// Names go into paths, YAML keys and command lines.
static bool check_name(const char *noun, const char *name, stoa_error *err) {
    if (name && *name && !name[strspn(name, NAME_LETTERS)] && strlen(name) <= LONGEST_NAME)
        return true;
    return stoa_fail(err, STOA_ERR_USAGE,
                     "each %s needs a name of 1 to %d letters, digits, `_` and `-`, not \"%s\"",
                     noun, LONGEST_NAME, name ? name : "");
}

static bool gather(entry_list *list, const void *entries, entry_rules rules, stoa_error *err) {
    for (const char *entry = entries; entry && name_of(entry); entry += rules.size) {
        const char *name = name_of(entry), *lack = rules.find_lack(entry);
        if (!check_name(rules.noun, name, err)) return false;
        if (lack)
            return stoa_fail(err, STOA_ERR_USAGE, "the %s %s needs %s", rules.noun, name, lack);
        if (entry_named(list, name) || (rules.is_built_in && rules.is_built_in(name)))
            return stoa_fail(err, STOA_ERR_USAGE, "another %s is called %s", rules.noun, name);
        if (list->count == MOST_ENTRIES)
            return stoa_fail(err, STOA_ERR_LIMIT, "the modules may add at most %d of each %s",
                             MOST_ENTRIES, rules.noun);
        list->items[list->count++] = entry;
    }
    return true;
}

static const char *kind_lacks(const void *entry) {
    const stoa_campaign_kind *kind = entry;
    if (!kind->maps || !*kind->maps || !kind->open_level) return "`maps` and `open_level`";
    bool saves = kind->saving.applies;
    return !kind->saving.open == saves || !kind->saving.keep == saves ? "all of `saving`, or none"
                                                                      : NULL;
}

static const char *action_lacks(const void *entry) {
    return ((const stoa_input_action *)entry)->label ? NULL : "a `label`";
}

static const char *console_command_lacks(const void *entry) {
    const stoa_module_command *given = entry;
    return !given->run == !given->change_world ? "either `run` or `change_world`" : NULL;
}

static const char *layer_lacks(const void *entry) {
    return ((const stoa_hud_layer *)entry)->draw ? NULL : "`draw`";
}

static const char *command_lacks(const void *entry) {
    const stoa_cli_command *given = entry;
    return given->run && given->help ? NULL : "`run` and `help`";
}

static const char *option_lacks(const void *entry) {
    return ((const stoa_cli_option *)entry)->help ? NULL : "`help`";
}

static bool gather_lists(registry *all, const stoa_module *module, stoa_error *err) {
#define GATHER(list, noun, ...)                                                                    \
    gather(&all->list, module->list, (entry_rules){noun, sizeof *module->list, __VA_ARGS__}, err)
    return GATHER(campaign_kinds, "campaign kind", NULL, kind_lacks) &&
           GATHER(input_actions, "input action", is_built_in_action, action_lacks) &&
           GATHER(console_commands, "console command", is_built_in_console_command,
                  console_command_lacks) &&
           GATHER(hud_layers, "HUD layer", NULL, layer_lacks) &&
           GATHER(cli_commands, "command", is_built_in_command, command_lacks) &&
           GATHER(cli_options, "option", is_built_in_option, option_lacks);
#undef GATHER
}

static bool add_to_settings(settings_schema *schema, const stoa_module *module, stoa_error *err) {
    for (const stoa_setting *one = module->settings; one && one->name; one++)
        if (!check_name("setting", one->name, err) ||
            !schema_add_setting(schema, module->name, one, err))
            return false;
    for (const stoa_input_action *one = module->input_actions; one && one->name; one++)
        if (!schema_add_action(schema, one, err)) return false;
    return true;
}

// `depth` ends the search in a type that holds itself, which registration refuses.
static const stoa_field *find_entity_field(const stoa_type *type, uint32_t depth) {
    for (const stoa_field *field = type->fields; depth && field && field->name; field++) {
        if (field->kind == STOA_FIELD_ENTITY ||
            (field->members && find_entity_field(field->members, depth - 1)))
            return field;
    }
    return NULL;
}

static bool check_carried(const stoa_type *const types[STOA_MAX_CARRIED], stoa_error *err) {
    for (size_t i = 0; i < STOA_MAX_CARRIED && types[i]; i++) {
        const stoa_field *field = find_entity_field(types[i], DEEPEST_STRUCT);
        if (field)
            return stoa_fail(err, STOA_ERR_USAGE,
                             "`carried` has a component whose field `%s` holds an entity, which "
                             "would mean another in the next level",
                             field->name);
    }
    return true;
}

static bool count_module(registry *all, const stoa_module *module, stoa_error *err) {
    if (!check_name("module", module->name, err)) return false;
    FOR_EACH_MODULE (earlier, all) {
        if (stoa_same_name(earlier->name, module->name))
            return stoa_fail(err, STOA_ERR_USAGE, "two modules are called %s", module->name);
    }
    all->module_count++;
    return true;
}

bool registry_add_loaded(registry *all, stoa_error *err) {
    const stoa_module *module = &all->modules[all->module_count];
    return count_module(all, module, err) &&
           ((check_carried(module->carried, err) && gather_lists(all, module, err)) ||
            stoa_fail_in(err, "%s", module->name));
}

static bool add_module(registry *all, const stoa_module *module, stoa_error *err) {
    if (!count_module(all, module, err)) return false;
    if (module->bot) all->bot = module->bot;
    if (module->tour_formerly) all->tour_formerly = module->tour_formerly;
    if (module->base_pack) {
        all->base_pack = module->base_pack;
        all->base_pack_advice = module->base_pack_advice
                                    ? module->base_pack_advice
                                    : "The base pack is not installed; --iwad can name it";
    }
    for (const stoa_campaign_kind *kind = module->campaign_kinds; kind && kind->name; kind++)
        if (!check_carried(kind->carried, err)) return stoa_fail_in(err, "module %s", module->name);
    return (check_carried(module->carried, err) && gather_lists(all, module, err) &&
            add_to_settings(&all->settings, module, err)) ||
           stoa_fail_in(err, "module %s", module->name);
}

// One that was given no name is counted, and then refused.
static uint32_t count_modules(const stoa_app_desc *desc) {
    static const stoa_module blank;
    uint32_t count = STOA_MAX_MODULES;
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): its members leave no padding.
    while (count && !memcmp(&desc->modules[count - 1], &blank, sizeof blank)) count--;
    return count;
}

bool registry_fill(registry *all, const stoa_app_desc *desc, stoa_error *err) {
    *all = (registry){.name = desc->name,
                      .title = desc->title ? desc->title : desc->name,
                      .version = desc->version ? desc->version : STOA_VERSION,
                      .modules = desc->modules};
    schema_begin(&all->settings);
    if (!check_name("program", desc->name, err)) return false;
    for (uint32_t i = 0, count = count_modules(desc); i < count; i++)
        if (!add_module(all, &desc->modules[i], err)) return false;
    all->own_input_actions = all->input_actions.count;
    return true;
}
