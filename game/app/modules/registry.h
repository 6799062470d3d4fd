// What the modules have registered, checked and gathered by kind. It never changes once it is made.
#pragma once

#include "settings/settings.h"

#include <stoa/app.h>

enum {
    MOST_ENTRIES = 32, // Of each kind, in all the modules together.
};

// Each entry is a struct that begins with its name.
typedef struct entry_list {
    const void *items[MOST_ENTRIES];
    uint32_t count;
} entry_list;

typedef struct registry {
    const char *name, *title, *version;
    const stoa_module *modules;
    uint32_t module_count;
    const char *base_pack, *base_pack_advice; // The first may be NULL.
    const char *tour_formerly;                // Or NULL.
    const stoa_bot_desc *bot;                 // Or NULL.
    entry_list campaign_kinds, input_actions, console_commands, hud_layers, cli_commands,
        cli_options;
    uint32_t own_input_actions; // Those after them were loaded for a level.
    settings_schema settings;
} registry;

// Borrows the desc.
bool registry_fill(registry *all, const stoa_app_desc *desc, stoa_error *err);

// Adds one that was loaded for a level. It lies just after the others in `modules`.
bool registry_add_loaded(registry *all, stoa_error *err);

// In any letter case. The first gives STOA_NONE if there is none, and the second NULL.
uint32_t entry_index(const entry_list *list, const char *name);
const void *entry_named(const entry_list *list, const char *name);

#define FOR_EACH_MODULE(module, all)                                                               \
    for (const stoa_module *module = (all)->modules; /* NOLINT: it names a variable. */            \
         (module) < (all)->modules + (all)->module_count; (module)++)
