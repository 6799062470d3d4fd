// The end of a run, won or lost.
#include "undercroft/screens/sheet.h"

#include <inttypes.h>
#include <stdio.h>

static void draw_figure(const sheet *on, int column, const char *label, const char *value) {
    float x = PAGE_LEFT + PAGE_WIDTH * ((float)column + 0.5f) / 5;
    sheet_text(on, x, 78, (lettering){12, INK, 0.5f, true, 44}, "%s", value);
    sheet_text(on, x, 90, (lettering){6, DIM_INK, .anchor = 0.5f}, "%s", label);
}

static void draw_figures(const sheet *on) {
    const char *const labels[] = {"Floor", "Kills", "Elites", "Secrets"};
    const uint32_t counts[] = {on->depth, on->whole->kills, on->whole->elites,
                               secrets_found(on->world)};
    sheet_fill(on, (stoa_rect){PAGE_LEFT, 66, PAGE_WIDTH, 0.4f}, faded(GOLD, 0.5f));
    sheet_fill(on, (stoa_rect){PAGE_LEFT, 99, PAGE_WIDTH, 0.4f}, faded(GOLD, 0.5f));
    for (int i = 0; i < 4; i++) {
        char value[16];
        snprintf(value, sizeof value, "%u", counts[i]);
        draw_figure(on, i, labels[i], value);
    }
    draw_figure(on, 4, "Time", clock_of(on->whole->ticks).text);
}

static void draw_relics(const sheet *on) {
    uint32_t shown = 0;
    for (size_t i = 0; i < FLOOR_COUNT; i++) {
        const relic *held = relic_of(&on->view->game->actors, on->record->relics[i]);
        if (!held) continue;
        uint32_t column = shown % 2, row = shown++ / 2;
        stoa_vec2 at = {PAGE_LEFT + 18 + 112 * (float)column, 113 + 18 * (float)row};
        sheet_icon(on, on->record->relics[i], at, 15);
        sheet_text(on, at.x + 13, at.y, (lettering){7, INK, 0, true, 86}, "%s", held->title);
    }
    if (!shown)
        sheet_text(on, PAGE_MIDDLE, 140, (lettering){6.5f, DIM_INK, .anchor = 0.5f},
                   "A relic waits at the foot of every stair");
}

prompt_text summary_prompt(const sheet *on) {
    prompt_text prompt = {"When all have fallen, a new run begins"};
    if (!has_fallen(on) || !on->view->game->is_replica)
        snprintf(prompt.text, sizeof prompt.text, "Press %s to go on", on->view->notes->use_key);
    return prompt;
}

void draw_summary(const sheet *on) {
    bool fell = has_fallen(on);
    uint64_t seed = on->view->game->start.seed.value;
    sheet_cover(on, faded(SHADE, fell ? 0.94f : 1));
    draw_descent_map(on, 0);
    sheet_text(on, PAGE_MIDDLE, 21, (lettering){17, fell ? BLOOD : GOLD, 0.5f, true, PAGE_WIDTH},
               fell ? "Your lantern goes out" : "The Undercroft is yours");
    if (fell)
        sheet_text(on, PAGE_MIDDLE, 41, (lettering){7, INK, 0.5f, .room = PAGE_WIDTH},
                   "Slain by: %s", on->record->slain_by);
    sheet_text(on, PAGE_MIDDLE, fell ? 54 : 46, (lettering){7, GOLD, 0.5f, .room = PAGE_WIDTH},
               "%s", on->view->notes->verdict);
    draw_figures(on);
    draw_relics(on);
    sheet_text(on, PAGE_MIDDLE, 194, (lettering){12, GOLD, 0.5f, true, PAGE_WIDTH}, "Seed %" PRIu64,
               seed);
    sheet_text(on, PAGE_MIDDLE, 207, (lettering){6, DIM_INK, 0.5f, .room = PAGE_WIDTH},
               "Anyone can walk the same halls: stoa --seed %" PRIu64, seed);
    sheet_prompt(on, summary_prompt(on).text);
}
