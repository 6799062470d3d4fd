// The table of commands, and those that belong to the program and not to its world.
#include "cli/outputs.h"
#include "console/console.h"
#include "play/play.h"

#include <stoa/profile.h>
#include <stoa/text.h>

#include <inttypes.h>
#include <string.h>

static bool run_map(void *context, const stoa_words *words, stoa_error *err) {
    stoa_play *state = context;
    if (words->count == 1) {
        stoa_console_print(state->console, "%s", state->game->map->name);
        return true;
    }
    stoa_session *next = open_map(state, words->word[1], err);
    return next && play_enter_level(state, next, err);
}

// Leafing through the maps must not use up the autosaves.
static bool run_neighbouring_map(void *context, const stoa_words *words, stoa_error *err) {
    stoa_play *state = context;
    bool forward = stoa_same_name(words->word[0], "next_map");
    stoa_session *next = open_map(state, neighbouring_map(state->game, forward), err);
    if (next) stoa_console_print(state->console, "%s", next->map->name);
    return next && play_enter(state, next, err);
}

static void complete_map(void *context, const stoa_words *words, stoa_completions *offers) {
    const stoa_packs *packs = ((stoa_play *)context)->game->stack.packs;
    for (uint32_t i = 0, last; words->count == 2 && i < stoa_packs_map_count(packs); i++) {
        const char *name = stoa_packs_map(packs, i).name;
        if (stoa_packs_find_map(packs, name, &last, NULL) && last == i) stoa_complete(offers, name);
    }
}

bool send_to_world(stoa_play *state, const char *line, stoa_error *err) {
    if (state->title.showing) return stoa_fail(err, STOA_ERR_USAGE, "no game is going on");
    if (state->game->is_replica) return play_may_save_or_skip(state, err);
    if (state->replay) return stoa_fail(err, STOA_ERR_USAGE, "a demo is playing");
    if (!rewind_may_change_world(state, err)) return false;
    if (strlen(line) >= STOA_COMMAND_SIZE)
        return stoa_fail(err, STOA_ERR_LIMIT, "a line that changes the world has at most %d bytes",
                         STOA_COMMAND_SIZE - 1);
    stoa_input *input = stoa_runner_lock_input(state->runner);
    snprintf(input->command, sizeof input->command, "%s", line);
    stoa_runner_unlock_input(state->runner);
    state->stepped_for_console = false;
    return true;
}

static bool run_in_world(void *context, const stoa_words *words, stoa_error *err) {
    return send_to_world(context, words->rest[0], err);
}

static void complete_give(void *context, const stoa_words *words, stoa_completions *offers) {
    if (words->count == 2) offer_gifts(((stoa_play *)context)->game, offers);
}

static void complete_spawn(void *context, const stoa_words *words, stoa_completions *offers) {
    const stoa_actor_library *library = &((stoa_play *)context)->game->actors;
    for (uint32_t i = 1; words->count == 2 && i < library->actor_count; i++) {
        const stoa_actor *kind = &library->actors[i];
        if (stoa_actors_named(library, kind->name) == kind) stoa_complete(offers, kind->name);
    }
}

static bool run_list(void *context, const stoa_words *words, stoa_error *err) {
    return list_entities(((stoa_play *)context)->game, words, err);
}

static void complete_list(void *context, const stoa_words *words, stoa_completions *offers) {
    if (words->count == 2) offer_components(((stoa_play *)context)->game->world, offers);
}

static bool run_get(void *context, const stoa_words *words, stoa_error *err) {
    return show_fields(((stoa_play *)context)->game, words, err);
}

void complete_field(void *context, const stoa_words *words, stoa_completions *offers) {
    offer_entities_and_fields(((stoa_play *)context)->game->world, words, offers);
}

static void complete_inspect(void *context, const stoa_words *words, stoa_completions *offers) {
    offer_components(((stoa_play *)context)->game->world, offers);
    if (words->count == 2) complete_field(context, words, offers);
}

static bool run_layout(void *context, const stoa_words *words, stoa_error *err) {
    stoa_play *state = context;
    if (words->count > 1 && !switch_layout(state, words->word[1], err)) return false;
    stoa_console_print(state->console, "layout %s", chosen_layout(state));
    return true;
}

static void complete_layout(void *context, const stoa_words *words, stoa_completions *offers) {
    (void)context;
    for (const char *const *name = setting_table[SETTING_LAYOUT].choices;
         words->count == 2 && *name; name++)
        stoa_complete(offers, *name);
}

static bool run_view_mode(void *context, const stoa_words *words, stoa_error *err) {
    stoa_play *state = context;
    uint32_t mode = state->view.options.view;
    stoa_yaml_node value = {.file = TYPED_YAML, .line = 1, .text = words->word[1]};
    if (words->count > 1 && !stoa_yaml_choice(&value, view_names, &mode, err))
        return forget_typed_place(err);
    state->view.options.view = mode;
    stoa_console_print(state->console, "view %s", view_names[mode]);
    return true;
}

static void complete_view_mode(void *context, const stoa_words *words, stoa_completions *offers) {
    (void)context;
    for (const char *const *name = view_names; words->count == 2 && *name; name++)
        stoa_complete(offers, *name);
}

static void print_profile(stoa_console *console, const stoa_profile *profile) {
    stoa_console_print(console, "%-18s %-12s %8s %8s %8s", "system", "engine", "mean ms", "longest",
                       "wait");
    for (uint32_t i = 0; i < profile->system_count; i++) {
        const stoa_system_profile *system = &profile->systems[i];
        stoa_console_print(console, "%-18s %-12s %8.3f %8.3f %8.3f", system->name,
                           profile->engines[system->engine].name, system->mean_ms,
                           system->longest_ms, system->wait_ms);
    }
    stoa_console_print(console, "%" PRIu64 " ticks, %.3f ms each; critical path %.3f ms",
                       profile->ticks, profile->ms_per_tick, profile->critical_path_ms);
}

static bool run_profile(void *context, const stoa_words *words, stoa_error *err) {
    stoa_play *state = context;
    if (words->count > 1) {
        if (!check_other_output(state->given, "the trace", words->word[1], err) ||
            !stoa_profile_write_trace(&state->runner, 1, words->word[1], err))
            return false;
        stoa_console_print(state->console, "wrote %s", words->word[1]);
        return true;
    }
    stoa_arena arena = {0};
    const stoa_profile *profile = stoa_profile_report(state->runner, &arena, err);
    if (profile) print_profile(state->console, profile);
    stoa_arena_release(&arena);
    return profile;
}

// clang-format off
#define ANY STOA_CONSOLE_MAX_WORDS
static const stoa_console_command commands[] = {
    {"map", "[NAME]", "Start a map afresh", 0, 1, run_map, complete_map},
    {"next_map", "", "Start the next map of the pack", 0, 0, run_neighbouring_map, NULL},
    {"previous_map", "", "Start the one before", 0, 0, run_neighbouring_map, NULL},
    {"give", "all|KIND|ITEM", "Get health, armor, ammo, keys, weapons or an item", 1, 1, run_in_world, complete_give},
    {"god", "", "Take no damage", 0, 0, run_in_world, NULL},
    {"noclip", "", "Pass through walls", 0, 0, run_in_world, NULL},
    {"spawn", "[ACTOR] [{COMPONENTS}]", "Put an entity in front of you", 1, ANY, run_in_world, complete_spawn},
    {LIST_COMMAND, run_list, complete_list},
    {GET_COMMAND, run_get, complete_field},
    {"set", "ENTITY COMPONENT[.FIELD] VALUE", "VALUE is YAML; adds a missing component", 2, ANY, run_in_world, complete_field},
    {"inspect", "[ENTITY|WORDS]", "Open the inspector, on an entity or a search", 0, ANY, run_inspect, complete_inspect},
    {"bind", "[KEY [ACTION|none]]", "Show or change what a key does", 0, 2, run_bind, complete_bind},
    {"setting", "[NAME [VALUE]]", "Show or change a setting", 0, 2, run_setting, complete_setting},
    {"layout", "[NAME|FILE]", "Show or change the thread layout", 0, 1, run_layout, complete_layout},
    {"view", "[MODE]", "Show or change what the renderer shows", 0, 1, run_view_mode, complete_view_mode},
    {"profile", "[TRACE.json]", "Time each system, or write a trace", 0, 1, run_profile, NULL},
    {0},
};
// clang-format on

_Static_assert(sizeof commands / sizeof *commands + REWIND_COMMAND_COUNT + MOST_ENTRIES <=
                   MOST_CONSOLE_COMMANDS,
               "raise MOST_CONSOLE_COMMANDS");

bool is_built_in_console_command(const char *name) {
    const stoa_console_command *known = commands;
    while (known->name && !stoa_same_name(known->name, name)) known++;
    return known->name;
}

static bool run_module_command(void *context, const stoa_words *words, stoa_error *err) {
    stoa_play *state = context;
    const stoa_module_command *own =
        entry_named(&state->game->modules->console_commands, words->word[0]);
    return own->run ? own->run(state, words, err) : run_in_world(state, words, err);
}

void list_console_commands(stoa_play *state) {
    stoa_console_command *next = state->commands;
    for (const stoa_console_command *known = commands; known->name; known++) *next++ = *known;
    for (uint32_t i = 0; i < REWIND_COMMAND_COUNT; i++) *next++ = rewind_commands[i];
    const entry_list *added =
        &(state->game ? state->game->modules : state->given->modules)->console_commands;
    for (uint32_t i = 0; i < added->count; i++) {
        const stoa_module_command *own = added->items[i];
        *next++ = (stoa_console_command){.name = own->name,
                                         .usage = own->usage ? own->usage : "",
                                         .help = own->help ? own->help : "",
                                         .least = own->least,
                                         .most = own->most,
                                         .run = run_module_command};
    }
    *next = (stoa_console_command){0};
}

stoa_console *open_console(stoa_play *state, stoa_error *err) {
    list_console_commands(state);
    stoa_console *console =
        stoa_console_create(&(stoa_console_desc){.commands = state->commands,
                                                 .context = state,
                                                 .screen = state->screen,
                                                 .terminal = state->overlay.terminal},
                            err);
    stoa_console_print(console, "`help` lists the commands. Tab completes; up and down recall.");
    return console;
}
