#include "screens/pages.h"

#include <inttypes.h>
#include <stdio.h>

stoa_ui page_in(stoa_ui screen) {
    return stoa_ui_align(screen, (stoa_vec2){0.5f, 0.5f}, PAGE_WIDTH, PAGE_HEIGHT);
}

stoa_ui column_in(stoa_ui screen) {
    return stoa_ui_at(page_in(screen), 158, 0, 232, PAGE_HEIGHT);
}

stoa_ui_style body_style(float size, stoa_pixel color) {
    return (stoa_ui_style){.size = size, .color = color, .align = 0.5f};
}

stoa_ui_style heading_style(float size, stoa_pixel color) {
    return (stoa_ui_style){.size = size, .color = color, .align = 0.5f, .serif = true};
}

void draw_relic_icon(const run_frame *on, stoa_ui ui, uint32_t relic_actor) {
    const stoa_session *game = on->view->game;
    if (!relic_of(stoa_session_actors(game), relic_actor)) return;
    const stoa_actor *kind = &stoa_session_actors(game)->actors[relic_actor];
    uint32_t shown =
        kind->frame_count ? stoa_session_actors(game)->frames[kind->first_frame].pose : 0;
    const stoa_sprite_pose *pose = stoa_catalog_pose(stoa_session_catalog(game), shown);
    if (pose) stoa_ui_picture(ui, pose->views[0]);
}

void draw_prompt(const run_frame *on, stoa_ui screen, const char *text) {
    stoa_ui column = column_in(screen);
    stoa_ui_prompt(stoa_ui_row(&column, -26), body_style(6.5f, STOA_UI_INK), on->seconds, text);
}

clock_text clock_of(uint64_t ticks) {
    uint64_t seconds = ticks / STOA_TICK_RATE;
    clock_text clock;
    snprintf(clock.text, sizeof clock.text, "%" PRIu64 ":%02" PRIu64, seconds / 60, seconds % 60);
    return clock;
}
