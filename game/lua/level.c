// A level's scripts, as a module of the game.
#include "lua_module.h"

#include <stoa/array.h>
#include <stoa/keys.h>

typedef struct level_scripts {
    stoa_scripts *scripts;
    // Each ends with {0}.
    STOA_ARRAY(stoa_input_action) buttons;
    STOA_ARRAY(stoa_module_command) commands;
    STOA_ARRAY(stoa_hud_layer) layers;
} level_scripts;

stoa_scripts *scripts_of(const stoa_session *session) {
    const level_scripts *level = stoa_session_state(session, MODULE_NAME);
    return level ? level->scripts : NULL;
}

static bool is_held(void *session, stoa_tick *tick, uint32_t slot, const char *button) {
    return stoa_session_is_held(session, tick, slot, button);
}

static void print_line(void *session, const char *line) {
    stoa_session_print(session, line);
}

static bool attach(stoa_session *session, stoa_error *err) {
    stoa_script_host host = {.world = stoa_session_world(session),
                             .rules = stoa_session_rules(session),
                             .actions = stoa_session_actions(session),
                             .art = stoa_session_art(session),
                             .context = session,
                             .is_held = is_held,
                             .print = print_line};
    return stoa_scripts_attach(scripts_of(session), &host, err);
}

static bool start(stoa_session *session, stoa_error *err) {
    return stoa_scripts_start(scripts_of(session), stoa_session_navigation(session), err);
}

static void set_up_player(stoa_session *session, stoa_entity player) {
    stoa_scripts_set_up_player(scripts_of(session), player);
}

static bool is_living(const stoa_world *world, stoa_entity player) {
    const stoa_health *health = stoa_read(world, player, stoa_health);
    return player.bits && (!health || health->points > 0);
}

static bool carry(const stoa_session *from, stoa_session *to, bool is_restart, stoa_error *err) {
    (void)is_restart;
    const stoa_world *before = stoa_session_world(from), *world = stoa_session_world(to);
    for (uint32_t slot = 0; slot < stoa_world_players(world); slot++) {
        stoa_entity old = stoa_find_player(before, slot), player = stoa_find_player(world, slot);
        if (player.bits && is_living(before, old))
            stoa_scripts_carry(scripts_of(to), player, before, old);
    }
    stoa_scripts_carry(scripts_of(to), (stoa_entity){0}, before, (stoa_entity){0});
    return stoa_world_check(world, err);
}

// In place of the one note about lines that run scripts, names each that nothing answers.
static void list_unanswered_lines(const stoa_session *session, stoa_map *map) {
    stoa_map_notes noted = map->unsupported;
    bool has_lines = false;
    map->unsupported = (stoa_map_notes){0};
    for (uint32_t i = 0; i < noted.count; i++) {
        if (strcmp(noted.lines[i], STOA_SCRIPT_LINES) != 0)
            stoa_map_unsupported(map, "%s", noted.lines[i]);
        else
            has_lines = true;
    }
    for (uint32_t i = 0; has_lines && i < map->trigger_count; i++) {
        const stoa_yaml_node *signal = stoa_yaml_find(map->triggers[i].call, "name");
        if (signal && !stoa_scripts_mention(scripts_of(session), signal->text))
            stoa_map_unsupported(map, "%s (no stoa.on_signal answers it)", signal->text);
    }
}

static bool run_command(stoa_session *session, stoa_entity player, const stoa_words *words,
                        stoa_error *err) {
    stoa_scripts_command(scripts_of(session), player, words->rest[0]);
    return stoa_world_check(stoa_session_world(session), err);
}

static void draw_layer(const stoa_hud_frame *frame) {
    if (frame->at_title) return;
    stoa_scripts_draw(
        frame->context,
        &(stoa_script_frame){.tick = frame->tick,
                             .player = frame->player,
                             .list = frame->list,
                             .caption = {.text = frame->caption, .size = frame->caption_size}});
}

static bool add_entry(level_scripts *level, const stoa_script_entry *entry) {
    const char *const *keys = entry->keys;
    switch (entry->kind) {
    case STOA_SCRIPT_BUTTON:
        return stoa_array_add(level->buttons,
                              (stoa_input_action){.name = entry->name,
                                                  .label = entry->label,
                                                  .keys = {keys[0], keys[1], keys[2], keys[3]}});
    case STOA_SCRIPT_COMMAND:
        return stoa_array_add(level->commands, (stoa_module_command){.name = entry->name,
                                                                     .usage = entry->usage,
                                                                     .help = entry->label,
                                                                     .least = entry->least,
                                                                     .most = entry->most,
                                                                     .change_world = run_command});
    case STOA_SCRIPT_HUD:
        return stoa_array_add(
            level->layers,
            (stoa_hud_layer){.name = entry->name, .draw = draw_layer, .context = (void *)entry});
    default: return true;
    }
}

static bool check_entry(const stoa_session *session, const stoa_script_entry *entry,
                        stoa_error *err) {
    for (size_t i = 0; i < 4 && entry->keys[i]; i++)
        if (!stoa_key_named(entry->keys[i]))
            return stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no key called \"%s\"",
                             entry->keys[i]);
    stoa_name_use use = entry->kind == STOA_SCRIPT_BUTTON    ? STOA_NAME_OF_INPUT_ACTION
                        : entry->kind == STOA_SCRIPT_COMMAND ? STOA_NAME_OF_CONSOLE_COMMAND
                                                             : STOA_NAME_OF_PRESENTER;
    return stoa_check_loaded_name(session, use, entry->name, err);
}

static bool list_entries(level_scripts *level) {
    for (const stoa_script_entry *entry = NULL;
         (entry = stoa_scripts_next_entry(level->scripts, entry));)
        if (!add_entry(level, entry)) return false;
    return stoa_array_add(level->buttons, (stoa_input_action){0}) &&
           stoa_array_add(level->commands, (stoa_module_command){0}) &&
           stoa_array_add(level->layers, (stoa_hud_layer){0});
}

static void release(void *state) {
    level_scripts *level = state;
    stoa_scripts_release(level->scripts);
    free(level->buttons.items);
    free(level->commands.items);
    free(level->layers.items);
    free(level);
}

bool load_scripts(stoa_session *session, stoa_loaded_module *loaded, stoa_error *err) {
    stoa_scripts *scripts;
    stoa_scripts_desc desc = {.packs = stoa_session_packs(session), .tick_rate = STOA_TICK_RATE};
    if (!stoa_scripts_load(&desc, &scripts, err)) return false;
    if (!scripts) return true;
    level_scripts *level = calloc(1, sizeof *level);
    if (!level) {
        stoa_scripts_release(scripts);
        return stoa_fail_memory(err);
    }
    level->scripts = scripts;
    *loaded = (stoa_loaded_module){
        .state = level, .release = release, .digest = stoa_scripts_digest(scripts)};
    for (const stoa_script_entry *entry = NULL; (entry = stoa_scripts_next_entry(scripts, entry));)
        if (!check_entry(session, entry, err)) return stoa_fail_in(err, "%s", entry->place);
    if (!list_entries(level)) return stoa_fail_memory(err);
    loaded->module = (stoa_module){.name = "scripts",
                                   .actions = stoa_scripts_actions(scripts),
                                   .add_systems = attach,
                                   .set_up_level = start,
                                   .set_up_player = set_up_player,
                                   .carry = carry,
                                   .lint = list_unanswered_lines,
                                   .input_actions = level->buttons.items,
                                   .console_commands = level->commands.items,
                                   .hud_layers = level->layers.items};
    return true;
}
