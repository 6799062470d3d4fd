// `profile --plot`: the time of every tick, and then the timelines of a few.
#include "profile/plot.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#define TICK_COLOR 0x52606d
#define FRAME_COLOR 0x3aa6a0

enum {
    OVERVIEW_HEIGHT = 84,
    MOST_COLUMNS = PLOT_BARS / 3,
};

typedef struct periods {
    period *items;
    size_t count;
} periods;

uint32_t color_of_system(const plot *on, uint32_t system) {
    static const uint32_t colors[MOST_RANKED] = {0xf0a030, 0x5c9fe0, 0x5fba7d, 0xb48ad8,
                                                 0xe888b0, 0xd8c840, 0x48c0c8, 0xb89878};
    for (uint32_t i = 0; i < on->colored.count; i++)
        if (on->colored.items[i].system == system) return colors[i];
    return PLOT_OTHER;
}

uint32_t shared_color(uint32_t color) {
    return (color >> 1 & 0x7f7f7f) + 0x808080; // Half way to white.
}

double axis_step(double range, double parts) {
    double least = range / parts, power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static uint32_t costliest_presenter(const stoa_profile *profile) {
    ranking ranked = {0};
    for (uint32_t i = 0; i < profile->system_count; i++)
        if (profile->systems[i].presentation)
            rank_system(&ranked, 1, 0, i, profile->systems[i].mean_ms);
    return ranked.items[0].system;
}

// The ticks, or the frames of the engine that draws, of which the profiler has kept everything.
// They have no items for want of memory.
static periods find_periods(const trial *run, bool frames, stoa_arena *arena) {
    const stoa_system_profile *systems = run->profile.systems;
    uint32_t engine = systems[costliest_presenter(&run->profile)].engine;
    uint64_t since = run->part_count == STOA_PROFILE_KEPT_PARTS ? run->parts[0].end : 0;
    periods found = {.items = stoa_arena_take(arena, run->span_count + 1, sizeof(period))};
    period *last = NULL;
    for (size_t i = 0; found.items && i < run->span_count; i++) {
        const stoa_profile_span *span = &run->spans[i];
        if (systems[span->system].presentation != frames || (frames && span->engine != engine))
            continue;
        if (!last || last->tick != span->tick) {
            bool is_cut = last && (last->start < since || last->start == last->end);
            last = is_cut ? last : &found.items[found.count++];
            *last = (period){span->tick, span->start, span->end, frames};
        }
        if (span->start < last->start) last->start = span->start;
        if (span->end > last->end) last->end = span->end;
    }
    if (found.count && run->span_count == STOA_PROFILE_KEPT_SPANS)
        found = (periods){found.items + 1, found.count - 1};
    return found;
}

static void add_key(plot *on, double *x, uint32_t color, double height, const char *name) {
    double width = 34 + 0.9 * svg_text_width(name, 12);
    if (*x + width > PLOT_WIDTH - PLOT_MARGIN && *x > PLOT_MARGIN) {
        *x = PLOT_MARGIN;
        on->y += 20;
    }
    svg_rect(&on->picture, (svg_box){*x, on->y + 6 - height / 2, 14, height}, color, NULL);
    svg_text(&on->picture, *x + 19, on->y + 10, (svg_style){.color = PLOT_INK}, "%s", name);
    *x += width;
}

static void draw_legend(plot *on) {
    double x = PLOT_MARGIN;
    for (uint32_t i = 0; i < on->colored.count; i++) {
        uint32_t system = on->colored.items[i].system;
        add_key(on, &x, color_of_system(on, system), 12, on->run->profile.systems[system].name);
    }
    add_key(on, &x, PLOT_OTHER, 12, "others");
    x = PLOT_MARGIN;
    on->y += 20;
    add_key(on, &x, PLOT_PATH, 3, "critical path");
    if (on->run->part_count)
        add_key(on, &x, shared_color(PLOT_OTHER), 12, "paler: work that is shared among workers");
    on->y += 12 + PLOT_MARGIN;
}

static double longest_ms(const period *items, size_t count) {
    double ms = 0;
    for (size_t i = 0; i < count; i++) ms = fmax(ms, period_ms(items[i]));
    return ms;
}

// Where they are too many for a column each, a column shows the longest of several.
static void draw_times(plot *on, periods all, svg_box area, double top_ms) {
    size_t columns = all.count < MOST_COLUMNS ? all.count : MOST_COLUMNS;
    double width = area.width / (double)columns, last_y = 0;
    for (size_t i = 0; i < columns; i++) {
        size_t first = i * all.count / columns, end = (i + 1) * all.count / columns;
        double height = area.height * longest_ms(all.items + first, end - first) / top_ms;
        double x = area.x + width * (double)i, y = area.y + area.height - height;
        if (!all.items->is_frame) {
            svg_rect(&on->picture, (svg_box){x, y, 0.8 * width, height}, TICK_COLOR, NULL);
            continue;
        }
        if (i) svg_line(&on->picture, (svg_box){x, last_y, 0, y - last_y}, FRAME_COLOR, 1);
        svg_line(&on->picture, (svg_box){x, last_y = y, width, 0}, FRAME_COLOR, 1.5);
    }
}

static void draw_overview(plot *on, periods ticks, periods frames) {
    svg *picture = &on->picture;
    svg_box area = {PLOT_LEFT, on->y + 30, PLOT_BARS, OVERVIEW_HEIGHT};
    svg_text(picture, PLOT_MARGIN, on->y + 14,
             (svg_style){.size = 14, .color = PLOT_INK, .bold = true}, "%s",
             ticks.count == on->run->profile.ticks ? "The whole run" : "The end of the run");
    double x = PLOT_WIDTH - PLOT_MARGIN - (frames.count ? 135 : 60);
    on->y += 4;
    add_key(on, &x, TICK_COLOR, 12, "tick");
    if (frames.count) add_key(on, &x, FRAME_COLOR, 2, "frame");

    double most =
        fmax(longest_ms(ticks.items, ticks.count), longest_ms(frames.items, frames.count));
    double step = axis_step(most, 4), steps = ceil(most / step);
    svg_style faint = {.size = 11, .color = PLOT_FAINT_INK, .anchor = "end"};
    for (int i = 0; i <= steps; i++) {
        double y = area.y + area.height * (1 - i / steps);
        svg_line(picture, (svg_box){area.x, y, area.width, 0}, PLOT_GRID, 1);
        svg_text(picture, PLOT_LEFT - 8, y + 4, faint, "%g ms", i * step);
    }
    draw_times(on, ticks, area, step * steps);
    if (frames.count) draw_times(on, frames, area, step * steps);
    double below = area.y + area.height + 15;
    svg_text(picture, area.x + area.width, below, faint, "tick %" PRIu64,
             ticks.items[ticks.count - 1].tick);
    faint.anchor = NULL;
    svg_text(picture, area.x, below, faint, "tick %" PRIu64, ticks.items[0].tick);
    on->y = below + 17;
}

static void draw_heading(plot *on, const comparison *all) {
    const stoa_profile *profile = &on->run->profile;
    svg_text(&on->picture, PLOT_MARGIN, 38,
             (svg_style){.size = 20, .color = PLOT_INK, .bold = true},
             "%.30s under %.40s, with %u worker%s", all->map, on->run->name, profile->workers,
             plural(profile->workers));
    char frame[96] = "";
    if (profile->frames)
        snprintf(frame, sizeof frame, " A frame of %ux%u takes %.*f ms.", all->size.width,
                 all->size.height, MS(profile->ms_per_frame));
    svg_text(
        &on->picture, PLOT_MARGIN, 60, (svg_style){.size = 13, .color = PLOT_FAINT_INK},
        "A tick takes %.*f ms. Its critical path is %.*f ms, and %.*f ms of its %.*f ms of work "
        "is serial.%s",
        MS(profile->ms_per_tick), MS(profile->critical_path_ms), MS(profile->serial_path_ms),
        MS(profile->work_ms), frame);
    on->y = 78;
}

static int by_length(const void *a, const void *b) {
    double first = period_ms(*(const period *)a), second = period_ms(*(const period *)b);
    return (first > second) - (first < second);
}

// By their shares, so that a light tick's systems get colours beside a heavy frame's.
static ranking choose_colored(const stoa_profile *profile) {
    ranking ranked = {0};
    for (uint32_t i = 0; i < profile->system_count; i++) {
        const stoa_system_profile *system = &profile->systems[i];
        double whole = system->presentation ? profile->ms_per_frame : profile->ms_per_tick;
        if (whole > 0) rank_system(&ranked, MOST_RANKED, 0.005, i, system->mean_ms / whole);
    }
    return ranked;
}

static void draw_panels(plot *on, periods ticks, periods frames) {
    draw_legend(on);
    draw_overview(on, ticks, frames);
    bool is_whole = ticks.count == on->run->profile.ticks;
    qsort(ticks.items, ticks.count, sizeof(period), by_length);
    qsort(frames.items, frames.count, sizeof(period), by_length);
    draw_timeline(on, "The median tick", ticks.items[(ticks.count - 1) / 2]);
    if (ticks.count > 1)
        draw_timeline(on, is_whole ? "The worst tick" : "The worst of those ticks",
                      ticks.items[ticks.count - 1]);
    if (frames.count) draw_timeline(on, "The median frame", frames.items[(frames.count - 1) / 2]);
}

bool write_plot(const comparison *all, const char *path, stoa_error *err) {
    plot on = {.run = all->subject, .colored = choose_colored(&all->subject->profile)};
    stoa_arena arena = {0};
    periods ticks = find_periods(on.run, false, &arena),
            frames = find_periods(on.run, true, &arena);
    bool sound =
        ((ticks.items && frames.items) || stoa_fail_memory(err)) && svg_open(&on.picture, err);
    if (sound) {
        draw_heading(&on, all);
        if (ticks.count) draw_panels(&on, ticks, frames);
        sound = svg_finish(&on.picture, path, PLOT_WIDTH, on.y, err);
    }
    stoa_arena_release(&arena);
    return sound;
}
