// Putting the settings into effect.
#include "identity.h"
#include "picture.h"
#include "play/play.h"

#include <stoa/file.h>
#include <stoa/text.h>

#include <math.h>
#include <string.h>

#define SETTINGS_FILE "settings.yaml"

static void overlay_options(const options *given, int32_t *values) {
    if (given->size.width) {
        values[SETTING_WIDTH] = (int32_t)given->size.width;
        values[SETTING_HEIGHT] = (int32_t)given->size.height;
    }
    if (given->full_screen) values[SETTING_FULL_SCREEN] = true;
    if (given->windowed) values[SETTING_FULL_SCREEN] = false;
    if (given->no_music) values[SETTING_MUSIC_VOLUME] = 0;
    if (given->no_effects) values[SETTING_EFFECTS_VOLUME] = 0;
    if (given->pixel_scale) values[SETTING_PIXEL_SCALE] = (int32_t)given->pixel_scale;
    if (given->fov > 0) values[SETTING_FOV] = (int32_t)roundf(given->fov);
    if (given->max_fps) values[SETTING_MAX_FPS] = (int32_t)given->max_fps;
    if (given->mipmaps || given->no_mipmaps) values[SETTING_MIPMAPS] = given->mipmaps;
}

bool load_settings(stoa_play *state, stoa_error *err) {
    stoa_data_path where;
    const settings_schema *schema = &state->given->modules->settings;
    state->chosen = settings_defaults(schema);
    bool loaded = !stoa_find_data_path(SETTINGS_FILE, &where, NULL) ||
                  settings_load(schema, where.file, &state->chosen, err);
    overlay_options(state->given, state->chosen.values);
    if (state->given->layouts.count) choose_layout(state, state->given->layouts.words[0]);
    state->applied = state->chosen;
    return loaded || stoa_fail_in(err, "playing with the default settings");
}

void adopt_buttons(stoa_play *state, const stoa_session *game) {
    const settings_schema *schema = &game->modules->settings;
    uint32_t own = state->given->modules->settings.added_actions;
    bool differs = schema->added_actions > own || state->chosen.schema->added_actions > own;
    state->chosen.schema = state->applied.schema = schema;
    if (!differs) return;
    settings read = settings_defaults(schema);
    stoa_data_path where;
    if (stoa_find_data_path(SETTINGS_FILE, &where, NULL))
        settings_load(schema, where.file, &read, NULL); // A bad file has been reported.
    memcpy(state->chosen.actions, read.actions, sizeof read.actions);
    memcpy(state->applied.actions, read.actions, sizeof read.actions);
}

void choose_default_settings(stoa_play *state) {
    state->chosen = settings_defaults(&state->given->modules->settings);
    overlay_options(state->given, state->chosen.values);
    state->applied = state->chosen;
}

void choose_layout(stoa_play *state, const char *name) {
    const char *const *choices = setting_table[SETTING_LAYOUT].choices;
    snprintf(state->layout_file, sizeof state->layout_file, "%s", name);
    for (int32_t i = 0; choices[i]; i++) {
        if (!stoa_same_name(choices[i], name)) continue;
        state->chosen.values[SETTING_LAYOUT] = i;
        state->layout_file[0] = '\0';
    }
}

const char *chosen_layout(const stoa_play *state) {
    return *state->layout_file
               ? state->layout_file
               : setting_table[SETTING_LAYOUT].choices[state->chosen.values[SETTING_LAYOUT]];
}

// Ears hear volume by ratios, so the square makes the steps sound even.
static float gain_of(int32_t percent) {
    return (float)(percent * percent) / (100 * 100);
}

void use_settings(stoa_play *state) {
    const int32_t *values = state->chosen.values;
    stoa_bindings bindings = settings_bindings(&state->chosen);
    stoa_controls_bind(state->controls, &bindings);
    stoa_display_set_dead_zone(state->display, (float)values[SETTING_DEAD_ZONE] / 100);
    stoa_display_set_pixel_scale(state->display, (uint32_t)values[SETTING_PIXEL_SCALE]);
    stoa_mixer_set_volumes(state->mixer, gain_of(values[SETTING_EFFECTS_VOLUME]),
                           gain_of(values[SETTING_MUSIC_VOLUME]));
    state->view.fov = (float)values[SETTING_FOV];
    state->view.no_point_lights = !values[SETTING_DYNAMIC_LIGHTS];
    state->view.no_marks = !values[SETTING_SHOT_MARKS];
    state->view.options.mipmaps = values[SETTING_MIPMAPS] == MIPMAPS_AUTO
                                      ? has_fine_art(&state->game->stage)
                                      : values[SETTING_MIPMAPS] == MIPMAPS_ON;
    modules_use_settings(state);
    rewind_use_settings(state);
    hud_list_keys(&state->overlay, &state->chosen, is_tour(state->game));
}

static void save_settings(stoa_play *state) {
    stoa_data_path where;
    stoa_error err;
    if (stoa_find_data_path(SETTINGS_FILE, &where, &err) && stoa_folder_make(where.folder, &err) &&
        settings_save(where.file, &state->applied, &state->chosen, &err))
        return;
    stoa_fail_in(&err, "settings not saved");
    stoa_play_show_error(state, &err);
}

static bool has_changed(const stoa_play *state, setting_id id) {
    return state->chosen.values[id] != state->applied.values[id];
}

bool apply_settings(stoa_play *state, stoa_error *err) {
    if (settings_equal(&state->chosen, &state->applied)) return true;
    save_settings(state);
    if (has_changed(state, SETTING_FULL_SCREEN)) stoa_display_toggle_full_screen(state->display);
    bool new_layout = has_changed(state, SETTING_LAYOUT);
    if (new_layout) state->layout_file[0] = '\0';
    state->applied = state->chosen;
    use_settings(state);
    return !new_layout || play_restart_engines(state, err);
}

bool switch_layout(stoa_play *state, const char *name, stoa_error *err) {
    char before[sizeof state->layout_file];
    snprintf(before, sizeof before, "%s", chosen_layout(state));
    choose_layout(state, name);
    bool paused = stoa_runner_paused(state->runner);
    if (play_restart_engines(state, err)) {
        if (has_changed(state, SETTING_LAYOUT)) save_settings(state);
        state->applied = state->chosen;
        return true;
    }
    choose_layout(state, before);
    if (!play_restart_engines(state, NULL)) return false;
    stoa_runner_pause(state->runner, paused); // The failed runner took this and the input with it.
    const stoa_world *world = state->game->world;
    ((stoa_input *)stoa_runner_lock_input(state->runner))[state->view.slot] =
        stoa_resting_input(world, stoa_find_player(world, state->view.slot));
    stoa_runner_unlock_input(state->runner);
    return false;
}
