#include "app.h"

#include <stoa/clock.h>
#include <stoa/components.h>

static void draw_sights(const stoa_world *snapshot, stoa_draw_list *list) {
    size_t count;
    const gun *guns = stoa_read_all(snapshot, gun, &count);
    stoa_pixel color = count && guns->reloading ? STOA_RGBA(255, 80, 40, 255) : STOA_WHITE;
    stoa_vec2 size = stoa_draw_list_size(list);
    float x = size.x / 2, y = size.y / 2, arm = size.y / 50;
    stoa_draw_line(list, (stoa_vec2){x - arm, y}, (stoa_vec2){x + arm, y}, 2, color);
    stoa_draw_line(list, (stoa_vec2){x, y - arm}, (stoa_vec2){x, y + arm}, 2, color);
}

static void draw_score(const stoa_world *snapshot, stoa_draw_list *list) {
    const scoreboard *score = stoa_read_singleton(snapshot, scoreboard);
    uint64_t taken = stoa_world_tick(snapshot) - stoa_read_singleton(snapshot, stoa_game)->since;
    stoa_vec2 size = stoa_draw_list_size(list);
    stoa_text_style style = {.size = size.y / 22, .anchor = {0.5f, -0.5f}, .shadow = true};
    stoa_draw_text(list, (stoa_vec2){size.x / 2, 0}, style, "Round %u   %u points   %d s",
                   score->round + 1, score->points, (ROUND_TICKS - (int)taken) / TICK_RATE);
}

static void draw_overlay(stoa_tick *tick) {
    app *self = stoa_tick_context(tick);
    const stoa_world *snapshot = stoa_tick_current(tick);
    stoa_draw_list *list = stoa_screen_draw_list(self->screen);
    if (stoa_read_singleton(snapshot, stoa_game)->state == STOA_STATE_INTERMISSION) {
        stoa_intermission_draw(self->intermission, snapshot, stoa_tick_blend(tick), list);
    } else if (!stoa_menu_is_open(self->menu)) {
        draw_sights(snapshot, list);
        draw_score(snapshot, list);
    }
    stoa_menu_tick(self->menu, stoa_clock_now());
    stoa_menu_draw(self->menu, list);
}

stoa_system_desc overlay_system(app *self) {
    return (stoa_system_desc){.name = "overlay",
                              .run = draw_overlay,
                              .context = self,
                              .presentation = true,
                              .beside = "render"};
}
