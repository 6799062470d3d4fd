// In front of a player, a script's error does not end the game.
#include "lua_module.h"

typedef struct play_scripts {
    stoa_scripts *current;
    stoa_scripts *earlier; // The last that differed from those, and had not failed.
    stoa_error error;
} play_scripts;

static bool begin(stoa_play *play, stoa_error *err) {
    (void)err;
    play_scripts *state = stoa_play_state(play, MODULE_NAME);
    stoa_scripts *old = state->current;
    state->current = stoa_scripts_retain(scripts_of(stoa_play_session(play)));
    bool is_edited =
        old && (!state->current || stoa_scripts_digest(old) != stoa_scripts_digest(state->current));
    if (is_edited && !stoa_scripts_have_failed(old)) {
        stoa_scripts_release(state->earlier);
        state->earlier = old;
    } else {
        stoa_scripts_release(old);
    }
    if (state->current && !stoa_play_status_of(play).is_offscreen)
        stoa_scripts_survive_errors(state->current, state->earlier);
    return true;
}

static void close_play(stoa_play *play) {
    play_scripts *state = stoa_play_state(play, MODULE_NAME);
    stoa_scripts_release(state->current);
    stoa_scripts_release(state->earlier);
}

static bool show_error(stoa_play *play, stoa_error *err) {
    (void)err;
    stoa_play_show_error(play, &((play_scripts *)stoa_play_state(play, MODULE_NAME))->error);
    return true;
}

static bool has_failed(const stoa_tick *tick) {
    const play_scripts *state = stoa_play_state(stoa_tick_context(tick), MODULE_NAME);
    return state->current && stoa_scripts_have_failed(state->current);
}

static void look_for_errors(stoa_tick *tick) {
    stoa_play *play = stoa_tick_context(tick);
    play_scripts *state = stoa_play_state(play, MODULE_NAME);
    if (stoa_scripts_take_error(state->current, &state->error)) stoa_play_defer(play, show_error);
}

stoa_module stoa_lua_module(void) {
    static const stoa_system_desc systems[] = {{.name = "script_errors",
                                                .run = look_for_errors,
                                                .when = has_failed,
                                                .presentation = true,
                                                .main_thread = true},
                                               {0}};
    static const stoa_cli_command commands[] = {
        {.name = "annotations",
         .help = "Write what scripts can use, for the Lua Language Server",
         .operand = "FILE",
         .takes_game_options = true,
         .run = write_annotations},
        {0}};
    return (stoa_module){
        .name = MODULE_NAME,
        .load = load_scripts,
        .systems = systems,
        .cli_commands = commands,
        .play = {.state_size = sizeof(play_scripts), .begin = begin, .close = close_play}};
}
