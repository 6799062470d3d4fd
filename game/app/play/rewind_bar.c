// Draws the history as a bar, and the watches above it.
#include "play/play.h"

#include <inttypes.h>
#include <math.h>

#define SMALLEST_TEXT 9.0f    // Pixels.
#define STATUS_BAR_SHARE 0.2f // Of the frame's height, left free below.
#define PANEL_HEIGHT 5.6f     // Ems, like the rest.
#define PADDING 0.33f
#define BACKING STOA_RGBA(0, 0, 0, 205)
#define CHANGE_COLOR STOA_RGBA(110, 200, 255, 255)

enum {
    FRESH_TICKS = STOA_TICK_RATE / 2 // For which a change is highlighted.
};

rewind_bar rewind_bar_in(stoa_ui frame, float left_margin) {
    frame = stoa_ui_snap(frame, SMALLEST_TEXT);
    stoa_ui_column(&frame, left_margin / frame.unit);
    stoa_ui_row(&frame, -STATUS_BAR_SHARE * frame.height);
    rewind_bar bar = {.above = stoa_ui_pad(frame, 0.5f, 0)};
    bar.panel = stoa_ui_row(&bar.above, -PANEL_HEIGHT);
    stoa_ui inside = stoa_ui_pad(bar.panel, 0.8f, 0.4f), top = stoa_ui_row(&inside, 1.6f);
    bar.button = stoa_ui_column(&top, -6);
    bar.track = stoa_ui_pad(stoa_ui_row(&inside, 2), 0, 0.6f);
    return bar;
}

typedef struct position_text {
    char text[96];
} position_text;

static position_text describe_position(const play_rewind *rewind, uint64_t tick) {
    position_text line;
    // A step at the newest tick shows before the span has caught up.
    uint64_t behind = rewind->span.newest > tick ? rewind->span.newest - tick : 0;
    snprintf(line.text, sizeof line.text, "Rewind: tick %" PRIu64 ", %.2f s back%s", tick,
             (double)behind / STOA_TICK_RATE, rewind->target != rewind->tick ? " (seeking)" : "");
    return line;
}

static float share_at(const play_rewind *rewind, uint64_t tick) {
    const stoa_history_status *span = &rewind->span;
    if (tick >= span->newest) return 1;
    return (float)(tick - span->oldest) / (float)(span->newest - span->oldest);
}

static void draw_mark(stoa_ui track, float share, float width, stoa_pixel color) {
    stoa_ui_fill(
        stoa_ui_at(track, share * track.width - width / 2, -0.3f, width, track.height + 0.6f),
        color);
}

static void draw_bar(const stoa_play *state, const rewind_bar *bar, uint64_t tick) {
    const play_rewind *rewind = &state->rewind;
    stoa_ui_fill(bar->panel, BACKING);
    stoa_ui inside = stoa_ui_pad(bar->panel, 0.8f, 0.4f), top = stoa_ui_row(&inside, 1.6f);
    stoa_ui_style style = {.size = 1, .least_pixels = SMALLEST_TEXT};
    stoa_ui_column(&top, -bar->button.width);
    stoa_ui_label(top, style, "%s", describe_position(rewind, tick).text);
    stoa_ui_button(bar->button, style, "Play on");
    stoa_ui_bar(bar->track, share_at(rewind, tick), STOA_UI_GOLD, stoa_fade(STOA_WHITE, 0.2f));
    for (uint32_t i = 0; i < state->game->rewind.watch_count; i++) {
        watch_report report = watch_report_of(state->game, i);
        if (report.has_changed && report.tick >= rewind->span.oldest)
            draw_mark(bar->track, share_at(rewind, report.tick), 0.2f, CHANGE_COLOR);
    }
    draw_mark(bar->track, share_at(rewind, rewind->target), 0.4f, STOA_WHITE);
    style.color = STOA_UI_DIM;
    stoa_ui_label(stoa_ui_row(&inside, -1.2f), style, "%s", rewind->advice);
}

// Upwards from the bottom of the box, so that they keep their order.
static void draw_watches(const stoa_session *game, stoa_ui ui, uint64_t tick) {
    for (uint32_t i = game->rewind.watch_count; i-- && ui.height > 2;) {
        watch_report report = watch_report_of(game, i);
        bool is_fresh = report.has_changed && tick < report.tick + FRESH_TICKS;
        stoa_ui_style style = {
            .size = 1, .color = is_fresh ? CHANGE_COLOR : STOA_WHITE, .no_shadow = true};
        stoa_vec2 size = stoa_ui_text_size(stoa_ui_pad(ui, PADDING, PADDING), style, report.text);
        stoa_ui row = stoa_ui_row(&ui, -(size.y + 3 * PADDING));
        stoa_ui_text(stoa_ui_backing(row, (stoa_vec2){0, 0}, size, PADDING, BACKING), style,
                     report.text);
    }
}

static void write_caption(stoa_play *state, uint64_t tick) {
    stoa_printer out = {.text = state->overlay.game_caption,
                        .size = sizeof state->overlay.game_caption};
    if (state->rewind.is_open)
        stoa_print(out, "%s\n%s\n", describe_position(&state->rewind, tick).text,
                   state->rewind.advice);
    for (uint32_t i = 0; i < state->game->rewind.watch_count; i++)
        stoa_print(out, "%s\n", watch_report_of(state->game, i).text);
}

static void draw(stoa_tick *tick) {
    stoa_play *state = stoa_tick_context(tick);
    uint64_t now = stoa_world_tick(stoa_tick_current(tick));
    state->rewind.has_drawn = true;
    if (state->shown.hides_status) return;
    if (state->given->terminal) {
        write_caption(state, now);
        return;
    }
    stoa_ui frame = stoa_ui_begin(stoa_screen_draw_list(state->screen), REWIND_BAR_UNITS);
    frame.pointer = stoa_mouse_take(&state->rewind.mouse);
    rewind_bar bar = rewind_bar_in(frame, state->overlay.left_margin);
    if (state->rewind.is_open)
        draw_bar(state, &bar, now);
    else
        bar.above.height += PANEL_HEIGHT;
    draw_watches(state->game, bar.above, now);
}

static bool has_something_to_show(const stoa_tick *tick) {
    const stoa_play *state = stoa_tick_context(tick);
    return state->rewind.is_open || state->game->rewind.watch_count;
}

stoa_system_desc rewind_bar_system(stoa_play *state) {
    return (stoa_system_desc){.name = "rewind_bar",
                              .run = draw,
                              .when = has_something_to_show,
                              .context = state,
                              .presentation = true,
                              .beside = "render"};
}
