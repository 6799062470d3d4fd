// The plan of a map, with a numbered ring round each fault.
#include "tools/faults.h"

#include <stoa/draw_list.h>
#include <stoa/map_tools.h>
#include <stoa/space.h>
#include <stoa/trig.h>

#include <math.h>
#include <stdio.h>

#define PAPER STOA_RGBA(18, 20, 26, 255)
#define GRID_INK STOA_RGBA(32, 36, 46, 255)
#define SOLID_INK STOA_RGBA(225, 225, 220, 255)
#define OPENING_INK STOA_RGBA(96, 102, 116, 255)
#define LINK_INK STOA_RGBA(90, 200, 230, 255)
#define THING_INK STOA_RGBA(96, 140, 104, 255)
#define START_INK STOA_RGBA(110, 240, 120, 255)

// Pixels.
#define MARGIN 28.0f
#define RING_RADIUS 7.0f
#define TEXT_SIZE 13.0f
#define LEAST_GRID_STEP 80.0f

static const struct {
    const char *name;
    stoa_pixel color;
} marks[] = {
    [FAULT_UNCLOSED_SECTOR] = {"unclosed sector", STOA_RGBA(255, 60, 60, 255)},
    [FAULT_CROSSING_LINES] = {"crossing lines", STOA_RGBA(255, 90, 255, 255)},
    [FAULT_EMPTY_LINE] = {"line of no length", STOA_RGBA(120, 150, 255, 255)},
    [FAULT_THING_OUTSIDE] = {"thing outside", STOA_RGBA(255, 235, 70, 255)},
    [FAULT_BARE_WALL] = {"missing texture", STOA_RGBA(255, 150, 40, 255)},
};

#define MARK_COUNT (sizeof marks / sizeof *marks)

#define MOST_LABELS 400

typedef struct plot_label {
    stoa_rect box;
    fault_kind kind;
    uint32_t number;
} plot_label;

typedef struct plotter {
    stoa_draw_list *list;
    stoa_vec2 middle, centre; // Of the map, and of the frame.
    float scale;              // Pixels to a map unit.
    uint32_t marked[MARK_COUNT];
    plot_label labels[MOST_LABELS];
    uint32_t label_count;
} plotter;

static void include(stoa_box *box, float x, float y) {
    *box = (stoa_box){{fminf(box->low.x, x), fminf(box->low.y, y)},
                      {fmaxf(box->high.x, x), fmaxf(box->high.y, y)}};
}

static void fit(plotter *plot, const stoa_map *map, stoa_vec2 size) {
    stoa_box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    include(&box, map->start.position.x, map->start.position.y);
    for (uint32_t i = 0; i < map->source.line_count; i++) {
        include(&box, map->source.lines[i].start.x, map->source.lines[i].start.y);
        include(&box, map->source.lines[i].end.x, map->source.lines[i].end.y);
    }
    for (uint32_t i = 0; i < map->thing_count; i++)
        include(&box, map->things[i].position.x, map->things[i].position.y);
    plot->middle = (stoa_vec2){(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2};
    plot->centre = (stoa_vec2){size.x / 2, size.y / 2};
    plot->scale = fminf(fmaxf(size.x - 2 * MARGIN, size.x / 2) / fmaxf(box.high.x - box.low.x, 1),
                        fmaxf(size.y - 2 * MARGIN, size.y / 2) / fmaxf(box.high.y - box.low.y, 1));
}

static stoa_vec2 on_frame(const plotter *plot, float x, float y) {
    return (stoa_vec2){plot->centre.x + (x - plot->middle.x) * plot->scale,
                       plot->centre.y - (y - plot->middle.y) * plot->scale};
}

static stoa_vec2 towards(stoa_vec2 from, double degrees, float pixels) {
    return (stoa_vec2){from.x + pixels * (float)stoa_cos(degrees),
                       from.y - pixels * (float)stoa_sin(degrees)};
}

// Its numbers are what `--at X,Y` takes.
static void draw_grid(const plotter *plot, stoa_vec2 size) {
    float step = 1;
    while (step * plot->scale < LEAST_GRID_STEP) step *= 2;
    int reach = (int)(fmaxf(size.x, size.y) / LEAST_GRID_STEP / 2) + 2;
    for (int i = -reach; i <= reach; i++) {
        float x = (floorf(plot->middle.x / step) + (float)i) * step;
        float y = (floorf(plot->middle.y / step) + (float)i) * step;
        stoa_vec2 at = on_frame(plot, x, y);
        stoa_text_style style = {TEXT_SIZE, OPENING_INK, .anchor = {0, 1}};
        stoa_draw_rect(plot->list, (stoa_rect){floorf(at.x), 0, 1, size.y}, GRID_INK);
        stoa_draw_rect(plot->list, (stoa_rect){0, floorf(at.y), size.x, 1}, GRID_INK);
        if (at.x > 2 * MARGIN)
            stoa_draw_text(plot->list, (stoa_vec2){at.x, size.y}, style, " %.0f", x);
        if (at.y > 2 * MARGIN) stoa_draw_text(plot->list, (stoa_vec2){0, at.y}, style, " %.0f", y);
    }
}

static void draw_plan(const plotter *plot, const stoa_map *map) {
    for (uint32_t i = 0; i < map->source.line_count; i++) {
        const stoa_line_desc *line = &map->source.lines[i];
        bool link = line->portal || line->flags & STOA_WALL_MIRROR;
        stoa_draw_line(plot->list, on_frame(plot, line->start.x, line->start.y),
                       on_frame(plot, line->end.x, line->end.y), link ? 2.5f : 1,
                       link              ? LINK_INK
                       : line->two_sided ? OPENING_INK
                                         : SOLID_INK);
    }
    for (uint32_t i = 0; i < map->thing_count; i++) {
        stoa_vec2 at = on_frame(plot, map->things[i].position.x, map->things[i].position.y);
        stoa_draw_rect(plot->list, (stoa_rect){at.x - 1.5f, at.y - 1.5f, 3, 3}, THING_INK);
    }
    stoa_vec2 start = on_frame(plot, map->start.position.x, map->start.position.y);
    for (int side = -1; side <= 1; side += 2)
        stoa_draw_line(plot->list, towards(start, map->start.yaw, RING_RADIUS),
                       towards(start, map->start.yaw + side * 135.0, RING_RADIUS), 2, START_INK);
}

static bool overlap(stoa_rect a, stoa_rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

// Moves right past the labels in its way, unless one of them already says the same.
static void add_label(plotter *plot, const map_fault *fault, stoa_vec2 at) {
    if (plot->label_count == MOST_LABELS) return;
    char text[16];
    snprintf(text, sizeof text, "%u ", fault->number);
    stoa_rect box = {at.x, at.y - TEXT_SIZE / 2,
                     stoa_measure_text(plot->list, (stoa_text_style){.size = TEXT_SIZE}, text).x,
                     TEXT_SIZE};
    for (uint32_t i = 0; i < plot->label_count;) {
        const plot_label *other = &plot->labels[i++];
        if (!overlap(box, other->box)) continue;
        if (other->kind == fault->kind && other->number == fault->number) return;
        box.x = other->box.x + other->box.width + 1;
        i = 0;
    }
    plot->labels[plot->label_count++] = (plot_label){box, fault->kind, fault->number};
    stoa_draw_text(
        plot->list, (stoa_vec2){box.x, at.y},
        (stoa_text_style){TEXT_SIZE, marks[fault->kind].color, {0, 0.5f}, .shadow = true}, "%s",
        text);
}

static void mark(void *context, const map_fault *fault) {
    plotter *plot = context;
    if (fault->kind >= MARK_COUNT || plot->marked[fault->kind]++ > STOA_MAP_MAX_NOTES) return;
    stoa_pixel color = marks[fault->kind].color;
    stoa_vec2 at = on_frame(plot, fault->at.x, fault->at.y);
    for (int degrees = 0; degrees < 360; degrees += 30)
        stoa_draw_line(plot->list, towards(at, degrees, RING_RADIUS),
                       towards(at, degrees + 30, RING_RADIUS), 2, color);
    add_label(plot, fault, towards(at, 0, RING_RADIUS + 3));
}

static void draw_legend(const plotter *plot, const stoa_map *map) {
    stoa_vec2 at = {TEXT_SIZE / 2, TEXT_SIZE / 2};
    stoa_text_style style = {.size = TEXT_SIZE, .color = SOLID_INK, .shadow = true};
    at.x += stoa_draw_text(plot->list, at, style, "%s  ", map->name).width;
    for (size_t kind = 0; kind < MARK_COUNT; kind++) {
        style.color = marks[kind].color;
        if (plot->marked[kind])
            at.x += stoa_draw_text(plot->list, at, style, "%s  ", marks[kind].name).width;
    }
}

bool stoa_map_plot(const stoa_map *map, stoa_frame *frame, stoa_error *err) {
    plotter plot = {.list = stoa_draw_list_create(NULL, err)};
    if (!plot.list) return false;
    stoa_draw_list_reset(plot.list, frame->width, frame->height);
    stoa_vec2 size = stoa_draw_list_size(plot.list);
    fit(&plot, map, size);
    stoa_draw_rect(plot.list, (stoa_rect){0, 0, size.x, size.y}, PAPER);
    draw_grid(&plot, size);
    draw_plan(&plot, map);
    bool drawn = stoa__find_faults(map, (fault_sink){mark, &plot}, err);
    draw_legend(&plot, map);
    drawn = drawn && stoa_draw_list_paint(plot.list, frame, err);
    stoa_draw_list_destroy(plot.list);
    return drawn;
}
