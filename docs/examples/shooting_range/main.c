// Run it from the folder that holds range.yaml.
#include "app.h"

#include <stoa/game_flow.h>
#include <stoa/scope_players.h>

#include <stdio.h>

static const stoa_bindings bindings = {
    .actions = {[STOA_KEY_W] = STOA_ACTION_FORWARD,
                [STOA_KEY_S] = STOA_ACTION_BACK,
                [STOA_KEY_A] = STOA_ACTION_STEP_LEFT,
                [STOA_KEY_D] = STOA_ACTION_STEP_RIGHT,
                [STOA_KEY_SPACE] = STOA_ACTION_FIRE,
                [STOA_KEY_MOUSE_LEFT] = STOA_ACTION_FIRE},
    .mouse_speed = {0.1f, 0.1f},
};

static bool open_window(app *self, stoa_error *err) {
    self->display = stoa_window_open(&(stoa_window_desc){.title = "Shooting Range"}, err);
    stoa_controls_desc controls = {.display = self->display, .respond = respond, .context = self};
    return self->display && (self->screen = stoa_screen_create(self->display, NULL, err)) &&
           (self->controls = stoa_controls_create(&controls, err)) &&
           (self->menu = stoa_menu_create(&(stoa_menu_desc){.context = self}, err)) &&
           (self->intermission =
                stoa_intermission_view_create(&round_chapter, self->game.art, 0, err));
}

static bool start_engines(app *self, stoa_error *err) {
    stoa_display_accept_text(self->display, false); // Or an input method could keep WASD.
    stoa_controls_bind(self->controls, &bindings);
    stoa_screen_show(self->screen, &(stoa_screen_view){.stage = &self->game.stage});
    const stoa_system_desc systems[] = {
        stoa_controls_system(self->controls),
        stoa_render_system(self->screen),
        overlay_system(self),
        stoa_present_system(self->screen),
    };
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++)
        if (!stoa_world_add_system(self->game.world, &systems[i], err)) return false;
    return (self->runner = stoa_runner_create(self->game.world, NULL, err));
}

static bool grant_wish(app *self, stoa_error *err) {
    switch (self->wish) {
    case WISH_NEW_GAME: return range_start_round(&self->game, (scoreboard){0}, err);
    case WISH_SAVE: return stoa_world_save(self->game.world, SAVE_FILE, NULL, err);
    case WISH_LOAD: return stoa_world_load(self->game.world, SAVE_FILE, err);
    default: return true;
    }
}

// The input's angles are absolute, so they must follow a player who has been replaced.
static void align_input(app *self) {
    stoa_world *world = self->game.world;
    stoa_input *input = stoa_runner_lock_input(self->runner);
    *input = stoa_resting_input(world, stoa_player_in_slot(world, 0));
    stoa_runner_unlock_input(self->runner);
}

static bool play(app *self, stoa_error *err) {
    const stoa_run_desc run = {.real_time = true, .after_tick = stoa_game_goes_on};
    stoa_menu_push(self->menu, main_page, 0);
    while (self->wish != WISH_QUIT) {
        self->problem.code = STOA_OK;
        if (!grant_wish(self, &self->problem)) stoa_menu_push(self->menu, main_page, 0);
        self->wish = WISH_RESUME;
        align_input(self);

        bool in_menu = stoa_menu_is_open(self->menu);
        stoa_runner_pause(self->runner, in_menu);
        stoa_display_capture_pointer(self->display, !in_menu);
        if (!stoa_runner_run(self->runner, &run, err) || !range_advance(&self->game, err))
            return false;
    }
    return true;
}

int main(void) {
    stoa_error err;
    app self = {0};
    bool played = range_open(&self.game, &err) && open_window(&self, &err) &&
                  start_engines(&self, &err) && play(&self, &err);
    if (!played) fprintf(stderr, "%s\n", err.message);
    stoa_runner_destroy(self.runner);
    stoa_intermission_view_destroy(self.intermission);
    stoa_menu_destroy(self.menu);
    stoa_controls_destroy(self.controls);
    stoa_screen_destroy(self.screen);
    stoa_display_close(self.display);
    range_close(&self.game);
    return !played;
}
