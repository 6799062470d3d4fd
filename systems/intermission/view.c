#include "view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const stoa__stat_names[STOA_STATS] = {"Kills", "Items", "Secrets", "Frags", "Time"};

stoa_intermission_view *stoa_intermission_view_create(const stoa_chapter *chapter, stoa_art *art,
                                                      uint32_t slot, stoa_error *err) {
    stoa_intermission_view *view = malloc(sizeof *view);
    if (!view) {
        stoa_fail_memory(err);
        return NULL;
    }
    *view = (stoa_intermission_view){
        .chapter = chapter,
        .slot = slot,
        .backdrop = stoa__picture(art, "%s", stoa__or_empty(chapter->intermission_picture)),
        .finished = stoa__picture(art, "WIF"),
        .entering = stoa__picture(art, "WIENTER"),
        .par = stoa__picture(art, "WIPAR"),
        .here = stoa__picture(art, "%s", stoa__or_empty(chapter->here.picture)),
        .exit = stoa__picture(art, "%s", stoa__or_empty(chapter->exit.to.picture)),
        .secret_exit = stoa__picture(art, "%s", stoa__or_empty(chapter->secret_exit.to.picture)),
        .labels = {stoa__picture(art, "WIOSTK"), stoa__picture(art, "WIOSTI"),
                   stoa__picture(art, "WISCRT2"), stoa__picture(art, "WIFRGS"),
                   stoa__picture(art, "WITIME")},
        .numerals = stoa__find_numerals(art, "WINUM", "WIPCNT", "WICOLON", "WIMINUS"),
    };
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
    return *stoa__or_empty(place->title) ? place->title : stoa__or_empty(place->map);
}

static sheet begin_sheet(const stoa_intermission_view *view, const stoa_world *snapshot,
                         float blend) {
    uint32_t rate = stoa_world_tick_rate(snapshot);
    const stoa_intermission *now = stoa_read_singleton(snapshot, stoa_intermission);
    uint64_t ticks = stoa_world_tick(snapshot) - stoa_read_singleton(snapshot, stoa_game)->since;
    return (sheet){.view = view,
                   .now = now,
                   .result = stoa__score(stoa_scope_of(snapshot), view->chapter, rate),
                   .seconds = ((float)ticks + blend) / (float)rate,
                   .state_seconds = ((float)now->ticks + blend) / (float)rate};
}

static bool shows_score(const sheet *on) {
    return on->now->state == STOA_INTERMISSION_STAT_COUNT ||
           !*stoa__or_empty(on->result.route->to.map);
}

static stoa__place heading(float y, stoa_pixel color) {
    return (stoa__place){160, y, 0.5f, 16, color, .room = 304};
}

static void draw_next_location(const sheet *on) {
    const stoa_intermission_view *view = on->view;
    const stoa_route *route = on->result.route;
    stoa_draw_list *list = on->page.list;
    bool placed = view->backdrop && stoa__locations_are_placed(view->chapter);
    stoa__cover(list, view->backdrop, placed ? 0.25f : 0.5f);
    if (placed) stoa_draw_image(list, view->backdrop, stoa__fit(list, view->backdrop), STOA_WHITE);
    stoa__embers(list, on->seconds);
    stoa__draw_locations(on);
    float y = view->chapter->episode_level_count > 1 ? 15 : 108;
    stoa__word(on->page, heading(y, STOA__INK), view->entering, "Entering");
    stoa__word(on->page, heading(y + 21, STOA__GOLD),
               route == &view->chapter->exit ? view->exit : view->secret_exit,
               title_of(&route->to));
}

void stoa_intermission_draw(const stoa_intermission_view *view, const stoa_world *snapshot,
                            float blend, stoa_draw_list *list) {
    sheet on = begin_sheet(view, snapshot, blend);
    on.page = stoa__page(list);
    if (!shows_score(&on)) {
        draw_next_location(&on);
        return;
    }
    stoa__cover(list, view->backdrop, 0.75f);
    stoa__embers(list, on.seconds);
    stoa__word(on.page, heading(15, STOA__GOLD), view->here, title_of(&view->chapter->here));
    stoa__word(on.page, heading(36, STOA__INK), view->finished, "Finished");
    stoa__draw_score(&on);
    if (on.now->stat >= STOA_STATS) stoa__prompt(list, on.seconds, "Press a key");
}

__attribute__((format(printf, 3, 4))) static void append(char *text, size_t size,
                                                         const char *format, ...) {
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, size - used, format, arguments);
    va_end(arguments);
}

void stoa_intermission_describe(const stoa_intermission_view *view, const stoa_world *snapshot,
                                char *text, size_t size) {
    sheet on = begin_sheet(view, snapshot, 0);
    if (!shows_score(&on)) {
        snprintf(text, size, "Entering %s\n", title_of(&on.result.route->to));
        return;
    }
    snprintf(text, size, "%s finished\n", title_of(&view->chapter->here));
    for (uint32_t i = 0; i < on.result.player_count; i++) {
        const player_score *player = &on.result.players[i];
        if (on.result.mode != STOA_MODE_SINGLE) append(text, size, "%s  ", player->name);
        for (stoa_stat stat = 0; stat < STOA_STAT_TIME; stat++)
            if (stoa__stat_counts(&on.result, stat) && stoa__stat_shows(on.now, stat))
                append(text, size, "%s %d%s  ", stoa__stat_names[stat],
                       stoa__counted(on.now, stat, player->stats[stat]),
                       stat == STOA_STAT_FRAGS ? "" : "%");
        append(text, size, "\n");
    }
    if (on.now->stat >= STOA_STATS)
        append(text, size, "Time %s\nPress a key\n", stoa__time_text(on.result.seconds).text);
}
