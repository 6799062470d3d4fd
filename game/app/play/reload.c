// Hot reload: when a --file is saved, the game moves to a session that has read it afresh.
#include "reload/reload.h"
#include "play/play.h"

#include <stoa/clock.h>
#include <stoa/private/packs.h>

#include <string.h>

#define LOOK_INTERVAL (100 * STOA_MILLISECOND)
#define MOST_BUSY_LOOKS 20 // While files keep changing, before they are read all the same.

static void poll_files(stoa_tick *tick) {
    stoa_play *state = stoa_tick_context(tick);
    play_reload *files = &state->reload;
    files->next_look = stoa_clock_now() + LOOK_INTERVAL;
    // A save can take several steps, so this waits for a look that finds no change.
    bool changed = files->watcher && stoa_pack_watcher_poll(files->watcher);
    files->busy_looks += changed;
    if ((files->busy_looks && !changed) || files->busy_looks >= MOST_BUSY_LOOKS ||
        (!files->begun && state->given->files.count))
        play_request(state, tick, ACTION_RELOAD);
    if (stoa_mixer_take_problem(state->mixer, &state->sound_problem))
        play_request(state, tick, ACTION_REPORT_SOUND);
}

static bool time_to_look(const stoa_tick *tick) {
    const stoa_play *state = stoa_tick_context(tick);
    return play_may_leave(state, NULL) && stoa_clock_now() >= state->reload.next_look;
}

stoa_system_desc file_watcher_system(stoa_play *state) {
    return (stoa_system_desc){.name = "watch",
                              .run = poll_files,
                              .when = time_to_look,
                              .context = state,
                              .presentation = true,
                              .main_thread = true};
}

static const char *first_new_note(const stoa_map_notes *old, const stoa_map_notes *fresh) {
    for (uint32_t i = 0; i < fresh->count; i++) {
        bool known = false;
        for (uint32_t j = 0; j < old->count && !known; j++)
            known = !strcmp(old->lines[j], fresh->lines[i]);
        if (!known) return fresh->lines[i];
    }
    return NULL;
}

static void announce(stoa_play *state, const stoa_session *fresh, const char *before,
                     const char *after) {
    const stoa_map *old = state->game->map;
    const char *warning = first_new_note(&old->warnings, &fresh->map->warnings);
    const char *unsupported = first_new_note(&old->unsupported, &fresh->map->unsupported);
    hud_say(&state->overlay, "%s%s%s%s%s%s%s", before, fresh->map->name, after,
            warning ? ". Warning: " : "", warning ? warning : "",
            unsupported ? ". Unsupported: " : "", unsupported ? unsupported : "");
}

static bool move_game(stoa_play *state, stoa_session *fresh, stoa_error *err) {
    stoa_session *old = state->game;
    bool goes_on = is_same_level(old, fresh);
    if (!(goes_on ? carry_world : carry_progress_and_player)(old, fresh, err)) return false;
    if (fresh->broken_art_count > old->broken_art_count) {
        *err = fresh->broken_art;
        return false;
    }
    if (goes_on) rewind_carry(old, fresh);
    if (goes_on)
        announce(state, fresh, state->reload.failed ? "Files restored; " : "Files changed; ",
                 " goes on");
    else
        announce(state, fresh, "Reloaded ", carry_spot(old, fresh) ? "" : ", from its start");
    return true;
}

// NULL if the game stays in its session.
static stoa_session *open_changed(stoa_play *state) {
    stoa_scenario start = state->game->start;
    start.at.axes = 0;
    stoa_error err;
    stoa_session *fresh = stoa_session_open(state->given, &start, &err);
    bool has_moved = fresh && move_game(state, fresh, &err);
    state->reload.failed = !has_moved;
    if (has_moved) return fresh;
    stoa_session_close(fresh);
    stoa_fail_in(&err, "not reloaded");
    stoa_play_show_error(state, &err);
    state->overlay.message_until = UINT64_MAX; // It is true until the next reload.
    return NULL;
}

// Watching begins before the packs are read, so that an edit saved meanwhile is not missed.
static void watch_afresh(stoa_play *state) {
    play_reload *files = &state->reload;
    const word_list *paths = &state->given->files;
    stoa_error err;
    stoa_pack_watcher *watcher = stoa_pack_watcher_open(paths->words, paths->count, &err);
    if (watcher) {
        stoa_pack_watcher_close(files->watcher);
        files->watcher = watcher;
    } else {
        stoa_play_show_error(state, &err);
    }
    files->begun = true;
    files->busy_looks = 0;
}

bool reload(stoa_play *state, stoa_error *err) {
    watch_afresh(state);
    const stoa_packs *packs = state->game->stack.packs;
    // Each page of the title looks for changes itself.
    if (state->title.showing || !play_may_save_or_skip(state, NULL) ||
        (!state->reload.failed && stoa_packs_disk_stamp(packs) == stoa_packs_opening_stamp(packs)))
        return true;
    stoa_session *fresh = open_changed(state);
    uint64_t saved_ticks = state->saves.saved_ticks;
    if (fresh && !play_begin(state, fresh, err)) return false;
    state->saves.saved_ticks = saved_ticks;
    return true;
}
