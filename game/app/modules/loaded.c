#include "console/console.h"
#include "play/presentation.h"

#include <stoa/text.h>

#include <stdlib.h>

struct loaded_modules {
    registry all;
    stoa_module modules[2 * STOA_MAX_MODULES];
    struct {
        void *state;
        void (*release)(void *state);
    } made[STOA_MAX_MODULES]; // By the module that loaded it.
    uint64_t digest;
};

static bool is_free(const settings *usual, const settings_schema *schema, stoa_key key) {
    return !usual->actions[key] && !schema->keys[key];
}

// A pack must not take a key that the player moves with.
static bool add_buttons(stoa_session *game, const stoa_module *module, stoa_error *err) {
    if (!module->input_actions || !module->input_actions->name) return true;
    settings_schema *schema = &game->loaded->all.settings;
    settings usual = settings_defaults(schema);
    for (const stoa_input_action *given = module->input_actions; given->name; given++) {
        stoa_input_action button = {
            .name = stoa_arena_print(&game->map->arena, "%s.%s", module->name, given->name),
            .label = given->label};
        if (!button.name) return stoa_fail_memory(err);
        for (size_t i = 0, kept = 0; i < sizeof given->keys / sizeof *given->keys && given->keys[i];
             i++) {
            stoa_key key = stoa_key_named(given->keys[i]);
            if (!key || is_free(&usual, schema, key))
                button.keys[kept++] = given->keys[i];
            else
                stoa_map_warn(game->map, "the button %s does not get the key %s, which is taken",
                              given->name, given->keys[i]);
        }
        if (!schema_add_action(schema, &button, err)) return false;
    }
    return true;
}

static bool keep(stoa_session *game, uint32_t index, const stoa_loaded_module *made,
                 stoa_error *err) {
    const registry *own = game->given->modules;
    if (!game->loaded && (game->loaded = calloc(1, sizeof *game->loaded))) {
        game->loaded->all = *own;
        game->loaded->all.modules =
            memcpy(game->loaded->modules, own->modules, own->module_count * sizeof *own->modules);
        game->modules = &game->loaded->all;
    }
    loaded_modules *loaded = game->loaded;
    if (!loaded) {
        if (made->release) made->release(made->state);
        return stoa_fail_memory(err);
    }
    loaded->made[index].state = made->state;
    loaded->made[index].release = made->release;
    loaded->digest += made->digest;
    return true;
}

bool load_modules(stoa_session *game, stoa_error *err) {
    const registry *own = game->given->modules;
    for (uint32_t i = 0; i < own->module_count; i++) {
        stoa_loaded_module made = {0};
        bool has_loaded = !own->modules[i].load || own->modules[i].load(game, &made, err);
        if (((made.state || made.module.name) && !keep(game, i, &made, err)) || !has_loaded)
            return false;
        if (!made.module.name) continue;
        registry *all = &game->loaded->all;
        game->loaded->modules[all->module_count] = made.module;
        if (!registry_add_loaded(all, err) || !add_buttons(game, &made.module, err)) return false;
    }
    return true;
}

void release_loaded_modules(loaded_modules *loaded) {
    for (uint32_t i = STOA_MAX_MODULES; loaded && i--;)
        if (loaded->made[i].release) loaded->made[i].release(loaded->made[i].state);
    free(loaded);
}

uint64_t loaded_digest(const loaded_modules *loaded) {
    return loaded ? loaded->digest : 0;
}

void *stoa_session_state(const stoa_session *session, const char *module) {
    const registry *own = session->given->modules;
    for (uint32_t i = 0; session->loaded && i < own->module_count; i++)
        if (stoa_same_name(own->modules[i].name, module)) return session->loaded->made[i].state;
    return NULL;
}

bool stoa_check_loaded_name(const stoa_session *session, stoa_name_use use, const char *name,
                            stoa_error *err) {
    const registry *own = session->given->modules;
    bool is_taken = false;
    if (use == STOA_NAME_OF_INPUT_ACTION) {
        is_taken = is_built_in_action(name) || entry_named(&own->input_actions, name);
    } else if (use == STOA_NAME_OF_CONSOLE_COMMAND) {
        is_taken = is_built_in_console_command(name) || entry_named(&own->console_commands, name);
    } else {
        system_names systems = presentation_names(own);
        for (size_t i = 0; systems.names[i]; i++)
            is_taken |= stoa_same_name(systems.names[i], name);
    }
    return !is_taken ||
           stoa_fail(err, STOA_ERR_BAD_DATA, "the game already uses the name %s", name);
}
