// One panel of the plot: what each thread did during a tick or a frame.
#include "profile/plot.h"

#include <inttypes.h>
#include <string.h>

#define BACKING 0xf5f6f8
#define THINNEST 0.3 // Pixels. Narrower bars are left out.

enum {
    MOST_ROWS = 64,
    MOST_TALL_ROWS = 8,
    PATH_ROOM = 5, // Pixels under each bar.
};

typedef struct timeline {
    plot *on;
    const stoa_profile *profile;
    period shown;
    uint16_t threads[MOST_ROWS]; // In order, and numbered as in stoa_profile_part.
    uint32_t rows;
    double top, row_height;
} timeline;

static bool overlaps(period shown, uint64_t start, uint64_t end) {
    return start < shown.end && end > shown.start;
}

static uint32_t row_of(const timeline *panel, uint16_t thread) {
    uint32_t row = 0;
    while (row < panel->rows && panel->threads[row] < thread) row++;
    return row;
}

static bool has_row(const timeline *panel, uint16_t thread) {
    uint32_t row = row_of(panel, thread);
    return row < panel->rows && panel->threads[row] == thread;
}

static void add_row(timeline *panel, uint16_t thread) {
    if (has_row(panel, thread) || panel->rows == MOST_ROWS) return;
    uint16_t *place = &panel->threads[row_of(panel, thread)];
    memmove(place + 1, place, (size_t)(panel->threads + panel->rows++ - place) * sizeof *place);
    *place = thread;
}

static double x_of(const timeline *panel, uint64_t time) {
    period shown = panel->shown;
    time = time < shown.start ? shown.start : time > shown.end ? shown.end : time;
    return PLOT_LEFT + PLOT_BARS * (double)(time - shown.start) / (double)(shown.end - shown.start);
}

// It has no width if it is not in the panel.
static svg_box bar_of(const timeline *panel, uint16_t thread, uint64_t start, uint64_t end) {
    if (!overlaps(panel->shown, start, end) || !has_row(panel, thread)) return (svg_box){0};
    return (svg_box){x_of(panel, start), panel->top + panel->row_height * row_of(panel, thread),
                     x_of(panel, end) - x_of(panel, start), panel->row_height - PATH_ROOM};
}

static void draw_rows(const timeline *panel) {
    svg *picture = &panel->on->picture;
    for (uint32_t row = 0; row < panel->rows; row++) {
        uint32_t thread = panel->threads[row], engines = panel->profile->engine_count;
        svg_box bar = bar_of(panel, panel->threads[row], panel->shown.start, panel->shown.end);
        svg_style style = {.color = thread < engines ? PLOT_INK : PLOT_FAINT_INK, .anchor = "end"};
        double x = PLOT_LEFT - 8, y = bar.y + bar.height / 2 + 4;
        svg_rect(picture, bar, BACKING, NULL);
        if (thread < engines)
            svg_text(picture, x, y, style, "%.16s", panel->profile->engines[thread].name);
        else
            svg_text(picture, x, y, style, "worker %u", thread - engines + 1);
    }
    double ms = period_ms(panel->shown), step = axis_step(ms, 10);
    double height = panel->row_height * panel->rows;
    for (int i = 0; i * step <= ms; i++) {
        double x = PLOT_LEFT + PLOT_BARS * i * step / ms;
        svg_line(picture, (svg_box){x, panel->top, 0, height + 3}, PLOT_GRID, 1);
        svg_text(picture, x, panel->top + height + 15,
                 (svg_style){.size = 11, .color = PLOT_FAINT_INK, .anchor = "middle"}, "%g%s",
                 i * step, i ? "" : " ms");
    }
}

static void draw_bar(const timeline *panel, svg_box bar, uint32_t system, uint64_t time,
                     bool is_shared) {
    if (bar.width < THINNEST) return;
    char tip[160];
    uint32_t color = color_of_system(panel->on, system);
    snprintf(tip, sizeof tip, "%.100s: %.*f ms%s", panel->profile->systems[system].name,
             MS((double)time / 1e6), is_shared ? " of shared work" : "");
    if (!is_shared && bar.width > 3) bar.width -= 0.7; // Parts it from the next.
    svg_rect(&panel->on->picture, bar, is_shared ? shared_color(color) : color, tip);
}

static void label_bar(const timeline *panel, svg_box bar, uint32_t system) {
    const char *name = panel->profile->systems[system].name;
    if (bar.width < THINNEST || bar.width < svg_text_width(name, 11) + 4) return;
    svg_text(&panel->on->picture, bar.x + bar.width / 2, bar.y + bar.height / 2 + 4,
             (svg_style){.size = 11, .color = PLOT_INK, .anchor = "middle"}, "%s", name);
}

static void draw_bars(const timeline *panel) {
    const trial *run = panel->on->run;
    const stoa_profile_span *spans_end = run->spans + run->span_count;
    for (const stoa_profile_span *span = run->spans; span < spans_end; span++)
        draw_bar(panel, bar_of(panel, span->engine, span->start, span->end), span->system,
                 span->end - span->start, false);
    for (const stoa_profile_part *part = run->parts; part < run->parts + run->part_count; part++) {
        svg_box bar = bar_of(panel, part->thread, part->start, part->end);
        draw_bar(panel, bar, part->system, part->end - part->start, true);
        if (part->thread >= panel->profile->engine_count) label_bar(panel, bar, part->system);
    }
    for (const stoa_profile_span *span = run->spans; span < spans_end; span++)
        label_bar(panel, bar_of(panel, span->engine, span->start, span->end), span->system);
}

static const stoa_profile_span *find_span(const trial *run, uint64_t tick, uint32_t system) {
    for (size_t i = 0; i < run->span_count; i++)
        if (run->spans[i].tick == tick && run->spans[i].system == system) return &run->spans[i];
    return NULL;
}

// Underlines the systems on it, and joins each to the next.
static void draw_critical_path(const timeline *panel) {
    svg_box last = {0};
    for (uint32_t i = 0; i < panel->profile->system_count; i++) {
        const stoa_profile_span *span = panel->profile->systems[i].critical
                                            ? find_span(panel->on->run, panel->shown.tick, i)
                                            : NULL;
        if (!span) continue;
        svg_box bar = bar_of(panel, span->engine, span->start, span->end);
        if (bar.width <= 0) continue;
        svg_box line = {bar.x, bar.y + bar.height + 1.5, bar.width, 0};
        double x = last.x + last.width;
        if (last.width > 0 && (line.y != last.y || line.x - x >= THINNEST))
            svg_line(&panel->on->picture, (svg_box){x, last.y, line.x - x, line.y - last.y},
                     PLOT_PATH, 0.7);
        svg_line(&panel->on->picture, line, PLOT_PATH, 3);
        last = line;
    }
}

void draw_timeline(plot *on, const char *title, period shown) {
    const trial *run = on->run;
    timeline panel = {.on = on, .profile = &run->profile, .shown = shown, .top = on->y + 26};
    for (const stoa_profile_span *span = run->spans; span < run->spans + run->span_count; span++)
        if (x_of(&panel, span->end) - x_of(&panel, span->start) >= THINNEST)
            add_row(&panel, span->engine);
    for (const stoa_profile_part *part = run->parts; part < run->parts + run->part_count; part++)
        if (overlaps(shown, part->start, part->end)) add_row(&panel, part->thread);
    panel.row_height = panel.rows > MOST_TALL_ROWS ? 18 : 28;

    svg_text(&on->picture, PLOT_MARGIN, on->y + 14,
             (svg_style){.size = 14, .color = PLOT_INK, .bold = true}, "%s", title);
    svg_text(&on->picture, PLOT_WIDTH - PLOT_MARGIN, on->y + 14,
             (svg_style){.color = PLOT_FAINT_INK, .anchor = "end"}, "%s %" PRIu64 " took %.*f ms",
             shown.is_frame ? "frame" : "tick", shown.tick, MS(period_ms(shown)));
    draw_rows(&panel);
    draw_bars(&panel);
    if (!shown.is_frame) draw_critical_path(&panel);
    on->y = panel.top + panel.row_height * panel.rows + 32;
}
