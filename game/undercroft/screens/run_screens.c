// Chooses which of the run's screens to show, and puts each into words for a terminal.
#include "effects/effects.h"
#include "screens/pages.h"

#include <inttypes.h>

// After a death, the summary fades in between these ticks.
#define FADE_BEGINS 24.0f
#define FADE_ENDS 52.0f

run_view run_view_of(const stoa_session *game, const run_notes *notes) {
    run_view view = {game, .notes = notes};
    for (size_t i = 0; i < FLOOR_COUNT; i++) {
        stoa_texture_name rock = {stoa_string_text(run_chapter_of(game)->floors[i].rock), true};
        view.rocks[i] = stoa_art_texture(stoa_session_art(game), rock, &(stoa_error){0});
    }
    return view;
}

static const stoa_game *game_of(const run_frame *on) {
    return stoa_read_singleton(on->world, stoa_game);
}

bool has_fallen(const run_frame *on) {
    return game_of(on)->ticks_dead;
}

static run_frame begin_frame(const run_view *view, run_snapshot now) {
    static const run_player nobody = {0};
    const stoa_world *world = now.snapshot;
    stoa_entity player = stoa_find_player(world, now.slot);
    const run_player *record = stoa_read(world, player, run_player);
    uint64_t ticks = stoa_world_tick(world) - stoa_read_singleton(world, stoa_game)->since;
    return (run_frame){.view = view,
                       .world = world,
                       .whole = stoa_read_singleton(world, descent),
                       .player = player,
                       .record = record ? record : &nobody,
                       .depth = run_depth(view->game),
                       .seconds = ((float)ticks + now.blend) / STOA_TICK_RATE,
                       .blend = now.blend};
}

void run_draw(const run_view *view, run_snapshot now, stoa_draw_list *list) {
    run_frame on = begin_frame(view, now);
    stoa_ui screen = stoa_ui_begin(list, PAGE_WIDTH, PAGE_HEIGHT);
    if (has_fallen(&on)) {
        float ticks = (float)game_of(&on)->ticks_dead + now.blend;
        screen.opacity = stoa_ease((ticks - FADE_BEGINS) / (FADE_ENDS - FADE_BEGINS));
        if (screen.opacity > 0) draw_summary(&on, screen);
    } else if (game_of(&on)->state == STOA_STATE_LEVEL) {
        draw_run_hud(&on, screen);
    } else if (on.depth == FLOOR_COUNT) {
        draw_summary(&on, screen);
    } else {
        draw_choice(&on, screen);
    }
}

static void describe_summary(const run_frame *on, stoa_printer out) {
    const run_notes *notes = on->view->notes;
    if (has_fallen(on))
        stoa_print(out, "Your lantern goes out. Slain by: %s\n", on->record->slain_by);
    else
        stoa_print(out, "The Undercroft is yours\n");
    stoa_print(out, "Floor %u  Kills %u  Elites %u  Secrets %u  Time %s\n", on->depth,
               on->whole->kills, on->whole->elites, secrets_found(on->world),
               clock_of(on->whole->ticks).text);
    stoa_print(out, "Seed %" PRIu64 "  %s\n%s\n", stoa_session_scenario(on->view->game)->seed.value,
               notes->ranking, summary_prompt(on).text);
}

static void describe_choice(const run_frame *on, stoa_printer out) {
    const relic_offer *offer = stoa_read(on->world, on->player, relic_offer);
    stoa_print(out, "Floor %u of %d is behind you. Take one relic:\n", on->depth, FLOOR_COUNT);
    for (uint32_t i = 0; offer && i < offer->count && i < OFFERED_RELICS; i++) {
        const relic *shown = relic_of(stoa_session_actors(on->view->game), offer->relics[i]);
        if (shown && (!offer->taken || i == offer->marked))
            stoa_print(out, "%c %u %s: %s\n", i == offer->marked ? '>' : ' ', i + 1, shown->title,
                       shown->text);
    }
}

// A row of the caption is two pixels tall, and the heading has the first.
uint32_t relic_in_caption_at(stoa_vec2 pointer) {
    return pointer.y >= 0 && pointer.y < 2 * (OFFERED_RELICS + 1) ? (uint32_t)(pointer.y / 2) : 0;
}

static void describe_level(const run_frame *on, stoa_printer out) {
    const flares *pouch = stoa_read(on->world, on->player, flares);
    const stoa_health *foes = stoa_read(on->world, on->record->foe, stoa_health);
    stoa_print(out, "Floor %u: %s  Flares %u", on->depth,
               stoa_session_chapter(on->view->game)->here.title, pouch ? flares_left(pouch) : 0);
    if (on->record->foe_ticks && foes && foes->points > 0)
        stoa_print(
            out, "  %s %d/%d",
            name_foe(stoa_scope_of(on->world), stoa_session_actors(on->view->game), on->record->foe)
                .text,
            foes->points, foes->full);
    stoa_print(out, "\n");
    if (shows_help(on)) stoa_print(out, "%s\n", on->view->notes->help);
}

void run_describe(const run_view *view, run_snapshot now, char *text, size_t size) {
    run_frame on = begin_frame(view, now);
    bool in_level = game_of(&on)->state == STOA_STATE_LEVEL;
    stoa_printer out = {.size = size};
    out.text = text;
    if (has_fallen(&on) || (!in_level && on.depth == FLOOR_COUNT))
        describe_summary(&on, out);
    else if (in_level)
        describe_level(&on, out);
    else
        describe_choice(&on, out);
}
