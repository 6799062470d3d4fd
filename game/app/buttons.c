#include "buttons.h"

#include "scenario.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A line of the note: this, and a word for each bit.
#define KEY "buttons"
#define UNUSED_BIT "*" // Of an action that has a `control`.
// Before a button that was loaded for the level. Both sides have loaded the same, so they go by
// their order.
#define LOADED "+"

char *note_with_buttons(const registry *modules, const stoa_scenario *start) {
    char *scenario = scenario_to_note(start), *note = NULL;
    size_t size;
    FILE *out = scenario ? open_memstream(&note, &size) : NULL;
    if (out) {
        fprintf(out, "%s" KEY, scenario);
        for (uint32_t i = 0; i < modules->input_actions.count; i++) {
            const stoa_input_action *action = modules->input_actions.items[i];
            fprintf(out, " %s%s", i < modules->own_input_actions ? "" : LOADED,
                    action->control ? UNUSED_BIT : action->name);
        }
        fputc('\n', out);
    }
    free(scenario);
    if (out && fclose(out) == 0) return note;
    free(note);
    return NULL;
}

button_map map_buttons(const registry *modules, const char *note) {
    button_map map = {.lacking = ""};
    const char *at = strstr(note, "\n" KEY);
    for (uint32_t bit = 0; !at && bit < MOST_BUTTONS; bit++) map.own[bit] = 1u << bit;
    if (!at) return map;
    at += strlen("\n" KEY);
    uint32_t next_loaded = modules->own_input_actions;
    for (uint32_t bit = 0; bit < MOST_BUTTONS && *at == ' '; bit++) {
        char name[sizeof map.lacking];
        size_t length = strcspn(++at, " \n");
        snprintf(name, sizeof name, "%.*s", (int)length, at);
        at += length;
        uint32_t own =
            *name == *LOADED ? next_loaded++ : entry_index(&modules->input_actions, name);
        if (own < MOST_BUTTONS)
            map.own[bit] = 1u << own;
        else if (strcmp(name, UNUSED_BIT) != 0)
            snprintf(map.lacking, sizeof map.lacking, "%s", name);
    }
    return map;
}

uint32_t buttons_from_theirs(const button_map *map, uint32_t theirs) {
    uint32_t own = 0;
    for (uint32_t bit = 0; bit < MOST_BUTTONS; bit++)
        if (theirs >> bit & 1) own |= map->own[bit];
    return own;
}

uint32_t buttons_to_theirs(const button_map *map, uint32_t own) {
    uint32_t theirs = 0;
    for (uint32_t bit = 0; bit < MOST_BUTTONS; bit++)
        if (own & map->own[bit]) theirs |= 1u << bit;
    return theirs;
}
