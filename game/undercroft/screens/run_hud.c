// Over the level: flares, relics, the foe in hand, the floor's name and the first floor's help.
#include "undercroft/effects/effects.h"
#include "undercroft/screens/sheet.h"

#include <math.h>

#define BANNER_SECONDS 4.0f
#define HELP_SECONDS 30.0f
#define FLARE_RED STOA_RGBA(255, 96, 56, 255)
#define WARD_BLUE STOA_RGBA(140, 200, 255, 255)

enum {
    MOST_FLARES_SHOWN = 12
};

bool shows_help(const sheet *on) {
    return on->depth == 1 && on->seconds < HELP_SECONDS;
}

// How far the frame reaches beyond the board at each side, and above.
static stoa_vec2 margins(const sheet *on) {
    return (stoa_vec2){on->corner.x / on->unit, on->corner.y / on->unit};
}

static void draw_flares(const sheet *on, stoa_vec2 foot) {
    const flares *pouch = stoa_read(on->world, on->player, flares);
    for (uint32_t i = 0; pouch && i < pouch->capacity && i < MOST_FLARES_SHOWN; i++) {
        float full = fminf(fmaxf((float)pouch->capacity - pouch->spent - (float)i, 0), 1);
        float x = foot.x + 6 * (float)i;
        sheet_fill(on, (stoa_rect){x - 0.6f, foot.y - 12.6f, 4.2f, 13.2f}, faded(SHADE, 0.7f));
        sheet_fill(on, (stoa_rect){x, foot.y - 12 * full, 3, 12 * full},
                   faded(FLARE_RED, full < 1 ? 0.4f * (full > 0) : 1));
        if (full >= 1) sheet_fill(on, (stoa_rect){x, foot.y - 12, 3, 2.5f}, GOLD);
    }
}

// They stack upward from the flares.
static void draw_boons(const sheet *on, stoa_vec2 foot) {
    for (size_t i = 0; i < FLOOR_COUNT; i++) {
        if (!on->record->relics[i]) continue;
        foot.y -= 13;
        sheet_icon(on, on->record->relics[i], (stoa_vec2){foot.x + 5, foot.y}, 11);
    }
    const ward *shield = stoa_read(on->world, on->player, ward);
    const fury *rage = stoa_read(on->world, on->player, fury);
    if (shield && shield->spent == 0)
        sheet_text(on, foot.x, foot.y -= 12, (lettering){6, .color = WARD_BLUE}, "Warded");
    if (rage && rage->kills && rage->streak > 0)
        sheet_text(on, foot.x, foot.y - 12, (lettering){6, .color = GOLD}, "+%.0f%%",
                   (double)(100 * rage->streak * (float)rage->kills));
}

static void draw_foe(sheet on) {
    stoa_entity foe = on.record->foe;
    const stoa_health *health = stoa_read(on.world, foe, stoa_health);
    if (!on.record->foe_ticks || !health || health->full <= 0) return;
    bool is_boss = stoa_read(on.world, foe, boss);
    float width = is_boss ? 190 : 90, y = 24 - margins(&on).y, left = (BOARD_WIDTH - width) / 2;
    float share = fminf((float)health->points / (float)health->full, 1);
    on.opacity = fminf((float)on.record->foe_ticks / 20, 1);
    sheet_text(&on, BOARD_WIDTH / 2, y, (lettering){is_boss ? 9 : 7, INK, 0.5f, .serif = true},
               "%s", name_foe(stoa_scope_of(on.world), &on.view->game->actors, foe).text);
    sheet_fill(&on, (stoa_rect){left - 0.7f, y + 6.3f, width + 1.4f, 4.4f}, faded(SHADE, 0.8f));
    if (share > 0) sheet_fill(&on, (stoa_rect){left, y + 7, width * share, 3}, BLOOD);
}

static void draw_banner(sheet on) {
    on.opacity = fminf(BANNER_SECONDS - on.seconds, 1);
    sheet_text(&on, BOARD_WIDTH / 2, 52, (lettering){7, GOLD, .anchor = 0.5f}, "Floor %u of %d",
               on.depth, FLOOR_COUNT);
    sheet_text(&on, BOARD_WIDTH / 2, 68, (lettering){18, INK, 0.5f, true, 360}, "%s",
               on.view->game->chapter->here.title);
}

static void draw_help(sheet on, float y) {
    on.opacity = fminf(HELP_SECONDS - on.seconds, 1);
    sheet_fill(&on, (stoa_rect){32, y - 5.5f, BOARD_WIDTH - 64, 11}, faded(SHADE, 0.6f));
    sheet_text(&on, BOARD_WIDTH / 2, y, (lettering){6, INK, 0.5f, .room = BOARD_WIDTH - 72}, "%s",
               on.view->notes->help);
}

void draw_run_hud(const sheet *on) {
    stoa_vec2 beyond = margins(on);
    float above_bar = (BOARD_HEIGHT + 2 * beyond.y) * 0.82f - beyond.y;
    stoa_vec2 foot = {5 - beyond.x, above_bar};
    draw_flares(on, foot);
    draw_boons(on, (stoa_vec2){foot.x, foot.y - 9});
    draw_foe(*on);
    if (on->seconds < BANNER_SECONDS) draw_banner(*on);
    if (shows_help(on)) draw_help(*on, above_bar - 6);
}
