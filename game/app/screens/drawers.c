#include "flow/flow.h"
#include "screens/screens.h"

#include <stoa/clock.h>
#include <stoa/components/level_events.h>

bool screens_show(screens *shown, const stoa_session *game, stoa_error *err) {
    screens_release(shown);
    stoa_art *art = game->stack.art;
    shown->game = game;
    shown->last_music_began = false;
    return (shown->intermission =
                stoa_intermission_view_create(game->chapter, art, game->start.slot, err)) &&
           (shown->finale = stoa_finale_view_create(&game->finale, art, err));
}

void screens_release(screens *shown) {
    stoa_intermission_view_destroy(shown->intermission);
    stoa_finale_view_destroy(shown->finale);
    shown->intermission = NULL;
    shown->finale = NULL;
}

static void draw_automap(stoa_tick *tick) {
    screens *shown = stoa_tick_context(tick);
    uint64_t now = stoa_clock_now();
    stoa_automap_draw(shown->game->automap, stoa_tick_previous(tick), stoa_tick_current(tick),
                      stoa_tick_blend(tick), (float)(now - shown->last_frame) / STOA_SECOND,
                      stoa_screen_draw_list(shown->screen));
    shown->last_frame = now;
}

static void draw_intermission(stoa_tick *tick) {
    screens *shown = stoa_tick_context(tick);
    const stoa_world *snapshot = stoa_tick_current(tick);
    stoa_intermission_draw(shown->intermission, snapshot, stoa_tick_blend(tick),
                           stoa_screen_draw_list(shown->screen));
    if (shown->caption)
        stoa_intermission_describe(shown->intermission, snapshot, shown->caption,
                                   shown->caption_size);
}

static void follow_story_with_music(screens *shown, const stoa_world *snapshot) {
    if (shown->last_music_began ||
        stoa_read_singleton(snapshot, stoa_finale)->page == STOA_FINALE_TEXT)
        return;
    const stoa_chapter *chapter = shown->game->chapter;
    uint32_t route = stoa_route_taken(chapter, stoa_read_singleton(snapshot, stoa_level_end));
    const stoa_story *story = stoa_route_at(chapter, route)->story;
    if (story && *story->last_music) stoa_mixer_play_music(shown->mixer, story->last_music, true);
    shown->last_music_began = true;
}

static void draw_finale(stoa_tick *tick) {
    screens *shown = stoa_tick_context(tick);
    const stoa_world *snapshot = stoa_tick_current(tick);
    stoa_finale_draw(shown->finale, snapshot, stoa_tick_blend(tick),
                     stoa_screen_draw_list(shown->screen));
    if (shown->caption)
        stoa_finale_describe(shown->finale, snapshot, shown->caption, shown->caption_size);
    follow_story_with_music(shown, snapshot);
}

static stoa_game_state state_of(const stoa_tick *tick) {
    return stoa_read_singleton(stoa_tick_current(tick), stoa_game)->state;
}

static bool in_level(const stoa_tick *tick) {
    return state_of(tick) == STOA_STATE_LEVEL;
}

static bool in_intermission(const stoa_tick *tick) {
    const screens *shown = stoa_tick_context(tick);
    return state_of(tick) == STOA_STATE_INTERMISSION && !shown->game->kind->has_own_screens;
}

static bool in_finale(const stoa_tick *tick) {
    return state_of(tick) == STOA_STATE_FINALE;
}

static stoa_system_desc drawer(const char *name, void (*run)(stoa_tick *),
                               bool (*when)(const stoa_tick *), screens *shown) {
    return (stoa_system_desc){.name = name,
                              .run = run,
                              .when = when,
                              .context = shown,
                              .presentation = true,
                              .beside = "render"};
}

stoa_system_desc automap_drawer(screens *shown) {
    return drawer("draw_automap", draw_automap, in_level, shown);
}

stoa_system_desc intermission_drawer(screens *shown) {
    return drawer("draw_intermission", draw_intermission, in_intermission, shown);
}

stoa_system_desc finale_drawer(screens *shown) {
    return drawer("draw_finale", draw_finale, in_finale, shown);
}
