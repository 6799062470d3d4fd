// Hot reload: when a pack is saved, the level is loaded afresh around the player.
#include "play/play.h"

#include <stoa/clock.h>
#include <stoa/components.h>
#include <stoa/space.h>

#include <math.h>
#include <string.h>

#define LOOK_INTERVAL (100 * STOA_MILLISECOND)

static void watch(stoa_tick *tick) {
    play *state = stoa_tick_context(tick);
    state->next_look = stoa_clock_now() + LOOK_INTERVAL;
    uint64_t stamp = stoa_packs_disk_stamp(state->game->stack.packs);
    if (stamp != state->disk_stamp) play_request(state, tick, ACTION_RELOAD);
    state->disk_stamp = stamp;
    if (stoa_mixer_take_problem(state->mixer, &state->sound_problem))
        play_request(state, tick, ACTION_REPORT_SOUND);
}

static bool time_to_look(const stoa_tick *tick) {
    const play *state = stoa_tick_context(tick);
    return play_may_leave(state, NULL) && stoa_clock_now() >= state->next_look;
}

stoa_system_desc watch_system(play *state) {
    return (stoa_system_desc){.name = "watch",
                              .run = watch,
                              .when = time_to_look,
                              .context = state,
                              .presentation = true,
                              .main_thread = true};
}

// Puts the new player where the old one stands. Returns false if that is now outside the level.
static bool keep_spot(const session *old, session *fresh) {
    stoa_entity before = find_player(old->world), player = find_player(fresh->world);
    const stoa_position *spot = stoa_read(old->world, before, stoa_position);
    if (!spot) return false;
    stoa_space space = stoa_level_at_rest(fresh->map->level);
    stoa_position now = {spot->at, stoa_space_sector_at(space, spot->at)};
    if (now.sector == STOA_NONE) return false;
    now.at.z = fmaxf(now.at.z, (float)stoa_floor_at(space, now.sector, now.at.x, now.at.y));
    *stoa_write(fresh->world, player, stoa_position) = now;
    *stoa_write(fresh->world, player, stoa_orientation) =
        *stoa_read(old->world, before, stoa_orientation);
    const stoa_body *old_body = stoa_read(old->world, before, stoa_body);
    stoa_body *body = stoa_write(fresh->world, player, stoa_body);
    if (old_body && body) body->ghost = old_body->ghost;
    return true;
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

static void announce(play *state, const session *fresh, bool kept_spot) {
    const stoa_map *old = state->game->map;
    const char *warning = first_new_note(&old->warnings, &fresh->map->warnings);
    const char *unsupported = first_new_note(&old->unsupported, &fresh->map->unsupported);
    hud_say(&state->overlay, "Reloaded %s%s%s%s%s%s", fresh->map->name,
            kept_spot ? "" : ", from its start", warning ? ". Warning: " : "",
            warning ? warning : "", unsupported ? ". Unsupported: " : "",
            unsupported ? unsupported : "");
}

session *reload(play *state) {
    const session *old = state->game;
    scenario start = old->start;
    start.fingerprint[0] = '\0';
    start.at.axes = 0;
    stoa_error err;
    session *fresh = session_open(state->given, &start, &err);
    if (fresh && fresh->broken_art_count > old->broken_art_count) {
        err = fresh->broken_art;
        session_close(fresh);
        fresh = NULL;
    }
    if (fresh) {
        announce(state, fresh, keep_spot(old, fresh));
    } else {
        stoa_fail_in(&err, "not reloaded");
        play_complain(state, &err);
        state->overlay.message_until = UINT64_MAX; // It is true until the next reload.
    }
    return fresh;
}
