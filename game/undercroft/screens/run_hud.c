// Over the level: flares, relics, the foe in hand, the floor's name and the first floor's help.
#include "effects/effects.h"
#include "screens/pages.h"

#include <math.h>

#define BANNER_SECONDS 4.0f
#define HELP_SECONDS 30.0f
#define FLARE_RED STOA_RGBA(255, 96, 56, 255)
#define WARD_BLUE STOA_RGBA(140, 200, 255, 255)

enum {
    MOST_FLARES_SHOWN = 12
};

bool shows_help(const run_frame *on) {
    return on->depth == 1 && on->seconds < HELP_SECONDS;
}

static void draw_flares(const run_frame *on, stoa_ui row) {
    const flares *pouch = stoa_read(on->world, on->player, flares);
    for (uint32_t i = 0; pouch && i < pouch->capacity && i < MOST_FLARES_SHOWN; i++) {
        float full = (float)pouch->capacity - pouch->spent - (float)i;
        stoa_ui flare = stoa_ui_at(row, 6 * (float)i, 0, 3, row.height);
        stoa_ui_fill(stoa_ui_pad(flare, -0.6f, -0.6f), stoa_fade(SHADE, 0.7f));
        stoa_ui_bar(flare, full, stoa_fade(FLARE_RED, full < 1 ? 0.4f : 1), 0);
        if (full >= 1) stoa_ui_fill(stoa_ui_row(&flare, 2.5f), STOA_UI_GOLD);
    }
}

// They stack upward from the foot of the box.
static void draw_upgrades(const run_frame *on, stoa_ui ui) {
    for (size_t i = 0; i < FLOOR_COUNT; i++)
        if (on->record->relics[i])
            draw_relic_icon(on, stoa_ui_at(stoa_ui_row(&ui, -13), -0.5f, 1, 11, 11),
                            on->record->relics[i]);
    const ward *shield = stoa_read(on->world, on->player, ward);
    const fury *rage = stoa_read(on->world, on->player, fury);
    if (shield && shield->spent == 0)
        stoa_ui_label(stoa_ui_row(&ui, -12), (stoa_ui_style){.size = 6, .color = WARD_BLUE},
                      "Warded");
    if (rage && rage->kills && rage->streak > 0)
        stoa_ui_label(stoa_ui_row(&ui, -12), (stoa_ui_style){.size = 6, .color = STOA_UI_GOLD},
                      "+%.0f%%", (double)(100 * rage->streak * (float)rage->kills));
}

static void draw_foe(const run_frame *on, stoa_ui ui) {
    stoa_entity foe = on->record->foe;
    const stoa_health *health = stoa_read(on->world, foe, stoa_health);
    if (!on->record->foe_ticks || !health || health->full <= 0) return;
    bool is_boss = stoa_read(on->world, foe, boss);
    ui.opacity = fminf((float)on->record->foe_ticks / 20, 1);
    stoa_ui_row(&ui, 17);
    stoa_ui_label(
        stoa_ui_row(&ui, 14), heading_style(is_boss ? 9 : 7, STOA_UI_INK), "%s",
        name_foe(stoa_scope_of(on->world), stoa_session_actors(on->view->game), foe).text);
    stoa_ui bar = stoa_ui_align(ui, (stoa_vec2){0.5f, 0}, is_boss ? 190 : 90, 3);
    stoa_ui_fill(stoa_ui_pad(bar, -0.7f, -0.7f), stoa_fade(SHADE, 0.8f));
    stoa_ui_bar(bar, (float)health->points / (float)health->full, STOA_UI_RED, 0);
}

static void draw_banner(const run_frame *on, stoa_ui page) {
    page = stoa_ui_pad(page, 20, 46);
    page.opacity = fminf(BANNER_SECONDS - on->seconds, 1);
    stoa_ui_label(stoa_ui_row(&page, 12), body_style(7, STOA_UI_GOLD), "Floor %u of %d", on->depth,
                  FLOOR_COUNT);
    stoa_ui_label(stoa_ui_row(&page, 20), heading_style(18, STOA_UI_INK), "%s",
                  stoa_session_chapter(on->view->game)->here.title);
}

static void draw_help(const run_frame *on, stoa_ui ui) {
    ui.opacity = fminf(HELP_SECONDS - on->seconds, 1);
    ui = stoa_ui_align(ui, (stoa_vec2){0.5f, 1}, PAGE_WIDTH - 64, 11);
    stoa_ui_fill(ui, stoa_fade(SHADE, 0.6f));
    stoa_ui_label(stoa_ui_pad(ui, 4, 0), body_style(6, STOA_UI_INK), "%s", on->view->notes->help);
}

void draw_run_hud(const run_frame *on, stoa_ui screen) {
    stoa_ui above_bar = stoa_ui_at(screen, 5, 0, screen.width - 10, 0.82f * screen.height);
    stoa_ui stack = above_bar;
    draw_flares(on, stoa_ui_row(&stack, -12));
    stoa_ui_row(&stack, -3.5f);
    draw_upgrades(on, stack);
    draw_foe(on, screen);
    if (on->seconds < BANNER_SECONDS) draw_banner(on, page_in(screen));
    if (shows_help(on)) draw_help(on, above_bar);
}
