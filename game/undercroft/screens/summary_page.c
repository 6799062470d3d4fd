// The end of a run, won or lost.
#include "screens/pages.h"

#include <inttypes.h>
#include <stdio.h>

static void draw_figure(stoa_ui ui, const char *label, const char *value) {
    ui = stoa_ui_pad(ui, 1.2f, 4);
    stoa_ui_label(stoa_ui_row(&ui, 16), heading_style(12, STOA_UI_INK), "%s", value);
    stoa_ui_label(stoa_ui_row(&ui, 8), body_style(6, STOA_UI_DIM), "%s", label);
}

static void draw_figures(const run_frame *on, stoa_ui ui) {
    const char *const labels[] = {"Floor", "Kills", "Elites", "Secrets"};
    const uint32_t counts[] = {on->depth, on->whole->kills, on->whole->elites,
                               secrets_found(on->world)};
    stoa_ui_fill(stoa_ui_at(ui, 0, 0, ui.width, 0.4f), stoa_fade(STOA_UI_GOLD, 0.5f));
    stoa_ui_fill(stoa_ui_at(ui, 0, ui.height, ui.width, 0.4f), stoa_fade(STOA_UI_GOLD, 0.5f));
    float width = ui.width / 5;
    for (int i = 0; i < 4; i++) {
        char value[16];
        snprintf(value, sizeof value, "%u", counts[i]);
        draw_figure(stoa_ui_column(&ui, width), labels[i], value);
    }
    draw_figure(ui, "Time", clock_of(on->whole->ticks).text);
}

// Two to a row.
static void draw_relics(const run_frame *on, stoa_ui ui) {
    uint32_t shown = 0;
    stoa_ui row = ui;
    for (size_t i = 0; i < FLOOR_COUNT; i++) {
        const relic *held = relic_of(stoa_session_actors(on->view->game), on->record->relics[i]);
        if (!held) continue;
        if (shown++ % 2 == 0) row = stoa_ui_pad(stoa_ui_row(&ui, 18), 9, 1.5f);
        stoa_ui cell = stoa_ui_column(&row, 112);
        draw_relic_icon(on, stoa_ui_column(&cell, 18), on->record->relics[i]);
        stoa_ui_label(stoa_ui_pad(cell, 4, 0), (stoa_ui_style){.size = 7, .serif = true}, "%s",
                      held->title);
    }
    if (!shown)
        stoa_ui_label(ui, body_style(6.5f, STOA_UI_DIM),
                      "A relic waits at the foot of every stair");
}

static void draw_outcome(const run_frame *on, stoa_ui ui) {
    bool fell = has_fallen(on);
    stoa_ui_row(&ui, 7.5f);
    stoa_ui_label(stoa_ui_row(&ui, 27), heading_style(17, fell ? STOA_UI_RED : STOA_UI_GOLD),
                  fell ? "Your lantern goes out" : "The Undercroft is yours");
    if (fell)
        stoa_ui_label(stoa_ui_row(&ui, 13), body_style(7, STOA_UI_INK), "Slain by: %s",
                      on->record->slain_by);
    stoa_ui_label(stoa_ui_row(&ui, fell ? 13 : 23), body_style(7, STOA_UI_GOLD), "%s",
                  on->view->notes->ranking);
}

prompt_text summary_prompt(const run_frame *on) {
    prompt_text prompt = {"When all have fallen, a new run begins"};
    if (!has_fallen(on) || !stoa_session_is_replica(on->view->game))
        snprintf(prompt.text, sizeof prompt.text, "Press %s to go on", on->view->notes->use_key);
    return prompt;
}

void draw_summary(const run_frame *on, stoa_ui screen) {
    uint64_t seed = stoa_session_scenario(on->view->game)->seed.value;
    stoa_ui_fill(screen, stoa_fade(SHADE, has_fallen(on) ? 0.94f : 1));
    draw_descent_map(on, page_in(screen), 0);
    stoa_ui column = column_in(screen);
    draw_outcome(on, stoa_ui_row(&column, 66));
    draw_figures(on, stoa_ui_row(&column, 33));
    draw_relics(on, stoa_ui_pad(stoa_ui_row(&column, 86), 0, 5));
    stoa_ui_label(stoa_ui_row(&column, 18), heading_style(12, STOA_UI_GOLD), "Seed %" PRIu64, seed);
    stoa_ui_label(stoa_ui_row(&column, 8), body_style(6, STOA_UI_DIM),
                  "Anyone can walk the same halls: stoa --seed %" PRIu64, seed);
    draw_prompt(on, screen, summary_prompt(on).text);
}
