// The commands that rewind and watch, in play.
#include "console/console.h"
#include "play/play.h"

static bool run_watch(void *context, const stoa_words *words, stoa_error *err) {
    return watch_by_words(((stoa_play *)context)->game, words, err);
}

static bool run_unwatch(void *context, const stoa_words *words, stoa_error *err) {
    return unwatch_by_words(((stoa_play *)context)->game, words, err);
}

static bool run_rewind(void *context, const stoa_words *words, stoa_error *err) {
    stoa_play *state = context;
    uint64_t tick = stoa_world_tick(state->game->world);
    bool was_open = state->rewind.is_open;
    if (!rewind_open(state, err)) return false;
    bool moved = rewind_by_words(state->game, words, err);
    rewind_after_seek(state);
    if (!moved && !was_open && stoa_world_tick(state->game->world) == tick) rewind_close(state);
    return moved;
}

static void complete_rewind(void *context, const stoa_words *words, stoa_completions *offers) {
    (void)context;
    if (words->count != 2) return;
    stoa_complete(offers, "to");
    stoa_complete(offers, "change");
}

static bool run_resume(void *context, const stoa_words *words, stoa_error *err) {
    (void)words;
    return rewind_play_on(context, err);
}

const stoa_console_command rewind_commands[REWIND_COMMAND_COUNT] = {
    {WATCH_COMMAND, run_watch, complete_field},
    {UNWATCH_COMMAND, run_unwatch, complete_field},
    {REWIND_COMMAND, run_rewind, complete_rewind},
    {STEP_COMMAND, run_rewind, NULL},
    {"resume", "", "Play on from this tick", 0, 0, run_resume, NULL},
};
