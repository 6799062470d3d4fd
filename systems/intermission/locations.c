// The map of an episode: its levels as stops on a road.
#include "view.h"

#include <stoa/private/text.h>

#include <math.h>
#include <stdio.h>

#define TRAVEL_SECONDS 1.2f
#define ROAD STOA_RGBA(120, 112, 104, 255)
#define HOLLOW STOA_RGBA(16, 12, 14, 255)

// Where the stops go, in pixels.
typedef struct chart {
    const stoa_chapter *chapter;
    bool placed;
    stoa_rect area;
    uint32_t columns, rows; // Of a winding road.
    float radius;
} chart;

bool stoa__locations_are_placed(const stoa_chapter *chapter) {
    for (uint32_t i = 0; i < chapter->episode_level_count; i++)
        if (chapter->episode_levels[i].at.x != 0 || chapter->episode_levels[i].at.y != 0)
            return true;
    return false;
}

static chart lay_out(const drawer *on) {
    stoa_vec2 corner = stoa_ui_point(on->page, 16, 62).corner;
    float unit = on->page.unit, count = (float)on->view->chapter->episode_level_count;
    chart map = {.chapter = on->view->chapter,
                 .placed = stoa__locations_are_placed(on->view->chapter),
                 .area = {corner.x, corner.y, 288 * unit, 154 * unit},
                 .rows = (uint32_t)ceilf(sqrtf(count / 2))};
    map.columns = (uint32_t)ceilf(count / (float)map.rows);
    map.radius = unit * fminf(80 / (float)map.columns, 10);
    if (map.placed && on->view->backdrop)
        map.area =
            stoa_ui_pixels(stoa_ui_fit(stoa_ui_begin(on->page.list, 0, 0), on->view->backdrop));
    return map;
}

static stoa_vec2 stop_at(const chart *map, uint32_t number) {
    stoa_vec2 at = map->chapter->episode_levels[number].at;
    if (!map->placed) {
        uint32_t row = number / map->columns, along = number % map->columns;
        uint32_t column = row % 2 ? map->columns - 1 - along : along;
        at = (stoa_vec2){((float)column + 0.5f) / (float)map->columns,
                         ((float)row + 0.5f + 0.12f * sinf((float)column * 1.9f)) /
                             (float)map->rows};
    }
    return (stoa_vec2){map->area.x + at.x * map->area.width, map->area.y + at.y * map->area.height};
}

static uint32_t number_of(const stoa_chapter *chapter, const char *map) {
    for (uint32_t i = 0; i < chapter->episode_level_count; i++)
        if (stoa_same_name(stoa_or_empty(chapter->episode_levels[i].map), stoa_or_empty(map)))
            return i;
    return STOA_NONE;
}

static void draw_disc(stoa_draw_list *list, stoa_vec2 at, float radius, stoa_pixel color) {
    stoa_draw_line(list, at, at, 2 * radius, color);
}

static void draw_stop(const drawer *on, const chart *map, uint32_t number, stoa_pixel rim,
                      stoa_pixel middle, stoa_pixel ink) {
    stoa_vec2 at = stop_at(map, number);
    draw_disc(on->page.list, at, map->radius, rim);
    draw_disc(on->page.list, at, map->radius * 0.86f, middle);
    stoa_draw_text(on->page.list, at,
                   (stoa_text_style){.size = map->radius, .color = ink, .anchor = {0.5f, 0.5f}},
                   "%u", number + 1);
}

// Draws as much of the way as has been travelled, and a beacon at its end.
static void draw_journey(const drawer *on, const chart *map, uint32_t from, uint32_t to) {
    float part = on->now->state == STOA_INTERMISSION_SHOW_NEXT_LOC
                     ? stoa_ease(on->state_seconds / TRAVEL_SECONDS)
                     : 1;
    stoa_vec2 start = stop_at(map, from), end = stop_at(map, to);
    stoa_vec2 head = {start.x + (end.x - start.x) * part, start.y + (end.y - start.y) * part};
    float ripple = on->seconds - floorf(on->seconds);
    draw_disc(on->page.list, end, map->radius * (1 + ripple),
              stoa_fade(STOA_UI_GOLD, 0.7f * (1 - ripple)));
    stoa_draw_line(on->page.list, start, head, map->radius / 3, STOA_UI_GOLD);
}

void stoa__draw_locations(const drawer *on) {
    const stoa_chapter *chapter = on->view->chapter;
    uint32_t count = chapter->episode_level_count;
    if (count < 2) return;
    chart map = lay_out(on);
    uint32_t here = number_of(chapter, chapter->here.map);
    uint32_t next = number_of(chapter, on->result.route->to.map);
    // On the way back from a secret level, which is listed late, the levels between lie ahead.
    uint32_t reached = next < here ? next : here == STOA_NONE ? 0 : here + 1;
    if (!map.placed || !on->view->backdrop) stoa_ui_panel(stoa_ui_at(on->page, 8, 56, 304, 166), 0);
    for (uint32_t i = 1; i < count; i++)
        stoa_draw_line(on->page.list, stop_at(&map, i - 1), stop_at(&map, i),
                       map.radius / (i < reached ? 3.0f : 7.0f), i < reached ? STOA_UI_RED : ROAD);
    if (next != STOA_NONE) draw_journey(on, &map, here == STOA_NONE ? next : here, next);
    for (uint32_t i = 0; i < count; i++) {
        if (i == next)
            draw_stop(on, &map, i, STOA_WHITE, STOA_UI_GOLD, HOLLOW);
        else if (i < reached || i == here)
            draw_stop(on, &map, i, STOA_UI_RED, STOA_RGBA(110, 20, 16, 255), STOA_UI_INK);
        else
            draw_stop(on, &map, i, ROAD, HOLLOW, STOA_UI_DIM);
    }
}
