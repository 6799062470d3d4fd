#include "view.h"

#include <stoa/private/text.h>
#include <stoa/private/widgets.h>

#include <stdio.h>
#include <stdlib.h>

const char *const stoa__stat_names[STOA_STATS] = {"Kills", "Items", "Secrets", "Frags", "Time"};

stoa_intermission_view *stoa_intermission_view_create(const stoa_chapter *chapter, stoa_art *art,
                                                      uint32_t slot, stoa_error *err) {
    stoa_intermission_view *view =
        malloc(sizeof *view + stoa_route_count(chapter) * sizeof *view->routes);
    if (!view) {
        stoa_fail_memory(err);
        return NULL;
    }
    *view = (stoa_intermission_view){
        .chapter = chapter,
        .slot = slot,
        .backdrop = stoa_find_picture(art, "%s", stoa_or_empty(chapter->intermission_picture)),
        .finished = stoa_find_picture(art, "WIF"),
        .entering = stoa_find_picture(art, "WIENTER"),
        .par = stoa_find_picture(art, "WIPAR"),
        .here = stoa_find_picture(art, "%s", stoa_or_empty(chapter->here.picture)),
        .exit_picture = stoa_find_picture(art, "%s", stoa_or_empty(chapter->exit_picture)),
        .labels = {stoa_find_picture(art, "WIOSTK"), stoa_find_picture(art, "WIOSTI"),
                   stoa_find_picture(art, "WISCRT2"), stoa_find_picture(art, "WIFRGS"),
                   stoa_find_picture(art, "WITIME")},
        .numerals = stoa_find_numerals(art, "WINUM", "WIPCNT", "WICOLON", "WIMINUS"),
    };
    for (uint32_t i = 0; i < stoa_route_count(chapter); i++) {
        const stoa_location *to = &stoa_route_at(chapter, i)->to;
        const stoa_texture *own = stoa_find_picture(art, "%s", stoa_or_empty(to->enter_picture));
        view->routes[i] =
            (struct route_pictures){stoa_find_picture(art, "%s", stoa_or_empty(to->picture)),
                                    own ? own : view->exit_picture};
    }
    return view;
}

void stoa_intermission_view_destroy(stoa_intermission_view *view) {
    free(view);
}

time_text stoa__time_text(int32_t seconds) {
    time_text time;
    if (seconds < 3600)
        snprintf(time.text, sizeof time.text, "%d:%02d", seconds / 60, seconds % 60);
    else
        snprintf(time.text, sizeof time.text, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
    return time;
}

static const char *title_of(const stoa_location *place) {
    return *stoa_or_empty(place->title) ? place->title : stoa_or_empty(place->map);
}

static drawer begin_frame(const stoa_intermission_view *view, const stoa_world *snapshot,
                          float blend) {
    uint32_t rate = stoa_world_tick_rate(snapshot);
    const stoa_intermission *now = stoa_read_singleton(snapshot, stoa_intermission);
    uint64_t ticks = stoa_world_tick(snapshot) - stoa_read_singleton(snapshot, stoa_game)->since;
    return (drawer){
        .view = view,
        .now = now,
        .result = stoa__score(stoa_scope_of(snapshot), view->chapter, rate),
        .route = stoa_route_taken(view->chapter, stoa_read_singleton(snapshot, stoa_level_end)),
        .seconds = ((float)ticks + blend) / (float)rate,
        .state_seconds = ((float)now->ticks + blend) / (float)rate};
}

static bool shows_score(const drawer *on) {
    return on->now->state == STOA_INTERMISSION_STAT_COUNT ||
           !*stoa_or_empty(on->result.route->to.map);
}

static void draw_heading(const drawer *on, float y, stoa_pixel color, const stoa_texture *picture,
                         const char *text) {
    stoa_ui_picture_label(stoa_ui_at(on->page, 8, y, 304, 0),
                          (stoa_ui_style){.size = 16, .color = color, .align = 0.5f}, picture,
                          text);
}

// Returns the height that its author's name takes.
static float draw_title(const drawer *on, float y, const stoa_texture *picture,
                        const stoa_location *place) {
    draw_heading(on, y, STOA_UI_GOLD, picture, title_of(place));
    if (!*stoa_or_empty(place->author)) return 0;
    stoa_ui_label(stoa_ui_at(on->page, 8, y + 13, 304, 0),
                  (stoa_ui_style){.size = 8, .color = STOA_UI_INK, .align = 0.5f}, "%s",
                  place->author);
    return 6;
}

static void draw_episode(const drawer *on) {
    const stoa_intermission_view *view = on->view;
    stoa_draw_list *list = on->page.list;
    bool placed = view->backdrop && stoa__locations_are_placed(view->chapter);
    stoa_draw_backdrop(list, view->backdrop, placed ? 0.25f : 0.5f);
    if (placed) stoa_ui_picture(stoa_ui_begin(list, 0, 0), view->backdrop);
    stoa_draw_embers(list, on->seconds);
    stoa__draw_locations(on);
}

static void draw_next_location(const drawer *on) {
    const stoa_intermission_view *view = on->view;
    struct route_pictures pictures = view->routes[on->route];
    if (pictures.backdrop)
        stoa_draw_backdrop(on->page.list, pictures.backdrop, 0.75f);
    else
        draw_episode(on);
    float y = view->chapter->episode_level_count > 1 || pictures.backdrop ? 15 : 108;
    draw_heading(on, y, STOA_UI_INK, view->entering, "Entering");
    draw_title(on, y + 21, pictures.title, &on->result.route->to);
}

void stoa_intermission_draw(const stoa_intermission_view *view, const stoa_world *snapshot,
                            float blend, stoa_draw_list *list) {
    drawer on = begin_frame(view, snapshot, blend);
    on.page = stoa_ui_page(list, 320, 240);
    if (!shows_score(&on)) {
        draw_next_location(&on);
        return;
    }
    stoa_draw_backdrop(list, view->exit_picture ? view->exit_picture : view->backdrop, 0.75f);
    stoa_draw_embers(list, on.seconds);
    float lower = draw_title(&on, 15, view->here, &view->chapter->here);
    draw_heading(&on, 36 + lower, STOA_UI_INK, view->finished, "Finished");
    stoa__draw_score(&on);
    if (on.now->stat >= STOA_STATS)
        stoa_ui_prompt(stoa_ui_point(on.page, 160, 231), (stoa_ui_style){.size = 7, .align = 0.5f},
                       on.seconds, "Press a key");
}

void stoa_intermission_describe(const stoa_intermission_view *view, const stoa_world *snapshot,
                                char *text, size_t size) {
    drawer on = begin_frame(view, snapshot, 0);
    stoa_printer out = {.text = text, .size = size};
    *text = '\0';
    if (!shows_score(&on)) {
        stoa_print(out, "Entering %s\n", title_of(&on.result.route->to));
        return;
    }
    stoa_print(out, "%s finished\n", title_of(&view->chapter->here));
    for (uint32_t i = 0; i < on.result.player_count; i++) {
        const player_score *player = &on.result.players[i];
        if (on.result.mode != STOA_MODE_SINGLE) stoa_print(out, "%s  ", player->name);
        for (stoa_stat stat = 0; stat < STOA_STAT_TIME; stat++)
            if (stoa__stat_counts(&on.result, stat) && stoa__stat_shows(on.now, stat))
                stoa_print(out, "%s %d%s  ", stoa__stat_names[stat],
                           stoa__counted(on.now, stat, player->stats[stat]),
                           stat == STOA_STAT_FRAGS ? "" : "%");
        stoa_print(out, "\n");
    }
    if (on.now->stat >= STOA_STATS)
        stoa_print(out, "Time %s\nPress a key\n", stoa__time_text(on.result.seconds).text);
}
