// When the console's lines run.
#include "console/console.h"
#include "play/play.h"

#include <stoa/clock.h>

#define LONGEST_WITHOUT_FRAME (100 * STOA_MILLISECOND) // So that a long script can be quit.

bool console_respond(stoa_play *state, const stoa_display_event *event) {
    bool was_open = stoa_console_is_open(state->console);
    bool kept = stoa_console_respond(state->console, event,
                                     state->chosen.actions[event->key] == HOTKEY_CONSOLE);
    bool open = stoa_console_is_open(state->console);
    if (open == was_open) return kept;
    stoa_controls_let_go(state->controls);
    play_ask(state, ACTION_NOTHING);
    return kept;
}

bool command_waits(const stoa_play *state) {
    bool waits = *((const stoa_input *)stoa_runner_lock_input(state->runner))->command;
    stoa_runner_unlock_input(state->runner);
    return waits;
}

static void prompt(stoa_tick *tick) {
    stoa_play *state = stoa_tick_context(tick);
    if (!command_waits(state)) {
        state->stepped_for_console = false;
        if (stoa_console_has_lines(state->console)) play_request(state, tick, ACTION_CONSOLE);
    } else if (stoa_runner_paused(state->runner) && !state->stepped_for_console) {
        state->stepped_for_console = true;
        stoa_runner_step(state->runner);
    }
}

stoa_system_desc console_prompter_system(stoa_play *state) {
    return (stoa_system_desc){.name = "prompter",
                              .run = prompt,
                              .context = state,
                              .presentation = true,
                              .main_thread = true};
}

bool run_console_lines(stoa_play *state, stoa_error *err) {
    uint64_t deadline = stoa_clock_now() + LONGEST_WITHOUT_FRAME;
    while (state->runner && stoa_clock_now() < deadline && stoa_console_has_lines(state->console) &&
           !command_waits(state))
        stoa_console_run_line(state->console);
    return state->runner || stoa_fail(err, STOA_ERR_IO, "the engines did not start again");
}
