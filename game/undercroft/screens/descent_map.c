// The descent in section: a layer of rock for each floor, with a hall cut into those that have been
// reached, and stairs between them.
#include "screens/pages.h"

#include <math.h>

#define LEFT 10.0f
#define WIDTH 135.0f
#define GROUND 20.0f // The top of the first layer.
#define LAYER 27.0f
#define HALL_HEIGHT 14.0f
#define STAIR_ROOM 22.0f // At each side of a hall.
#define HOLLOW STOA_RGBA(30, 19, 14, 255)
#define LIT_HOLLOW STOA_RGBA(92, 52, 22, 255)

enum {
    STEPS = 5, // Of each flight.
    TILES = 5, // Across a layer.
};

static float hall_middle(uint32_t depth) {
    return GROUND + LAYER * ((float)depth - 0.5f);
}

// A point of the stair that leads down from a floor, as `part` goes from 0 to 1. Stairs take turns
// at the right and the left, and swing outward and back.
static stoa_vec2 on_stair(uint32_t depth, float part) {
    float outward = 4 + 11 * (1 - fabsf(2 * part - 1));
    float x = depth % 2 ? LEFT + WIDTH - STAIR_ROOM + outward : LEFT + STAIR_ROOM - outward;
    return (stoa_vec2){x, hall_middle(depth) + 2 + LAYER * part};
}

static void draw_rock(stoa_ui layer, const stoa_texture *rock, bool reached) {
    stoa_pixel level = reached ? 255 : 130;
    stoa_ui_fill(layer, STOA_RGBA(40, 34, 32, 255));
    for (int i = 0; i < TILES; i++)
        stoa_ui_image(stoa_ui_column(&layer, WIDTH / TILES), rock,
                      STOA_RGBA(level, level, level, 255));
}

static void draw_sky(stoa_ui page) {
    for (int band = 0; band < 8; band++)
        stoa_ui_fill(stoa_ui_at(page, LEFT, 4 + 2 * (float)band, WIDTH, 2.2f),
                     STOA_RGBA(14 + 7 * band, 16 + 5 * band, 34 + 5 * band, 255));
    stoa_vec2 moon = {LEFT + WIDTH - 24, 10};
    stoa_ui_line(page, moon, moon, 6, STOA_RGBA(226, 226, 204, 255));
    stoa_ui_fill(stoa_ui_at(page, LEFT + 11, 12, 14, 8), SHADE); // The chapel over the first stair.
    stoa_ui_fill(stoa_ui_at(page, LEFT + 8, 6, 5, 14), SHADE);
    stoa_ui_fill(stoa_ui_at(page, LEFT + 16.5f, 15, 3, 5), STOA_UI_GOLD);
    stoa_ui_line(page, (stoa_vec2){LEFT + 18, GROUND + 2}, on_stair(0, 1), 4, HOLLOW);
}

static void draw_stair(stoa_ui page, uint32_t depth, float dug) {
    stoa_ui_line(page, on_stair(depth, 0), on_stair(depth, fminf(dug, 0.5f)), 7, HOLLOW);
    if (dug > 0.5f) stoa_ui_line(page, on_stair(depth, 0.5f), on_stair(depth, dug), 7, HOLLOW);
    for (int step = 0; step <= 2 * STEPS && (float)step <= dug * 2 * STEPS; step++) {
        stoa_vec2 at = on_stair(depth, (float)step / (2 * STEPS));
        stoa_ui_fill(stoa_ui_at(page, at.x - 2, at.y + 1, 4, 0.8f), stoa_fade(STOA_UI_GOLD, 0.8f));
    }
}

static void draw_hall(const run_frame *on, stoa_ui page, uint32_t depth, bool is_here) {
    stoa_ui hall = stoa_ui_at(page, LEFT + STAIR_ROOM - 6, hall_middle(depth) - HALL_HEIGHT / 2,
                              WIDTH - 2 * STAIR_ROOM + 12, HALL_HEIGHT);
    const char *title = on->whole->floors[depth - 1].title;
    stoa_ui_fill(hall, is_here ? LIT_HOLLOW : HOLLOW);
    stoa_ui_fill(stoa_ui_at(hall, 0, hall.height, hall.width, 0.7f),
                 stoa_fade(STOA_UI_GOLD, 0.55f));
    stoa_ui_label(stoa_ui_pad(hall, 13, 0), heading_style(6, is_here ? STOA_UI_INK : STOA_UI_DIM),
                  "%s", *title ? title : "...");
    stoa_ui far_end = stoa_ui_column(&hall, depth % 2 ? HALL_HEIGHT : -HALL_HEIGHT);
    draw_relic_icon(on, stoa_ui_pad(far_end, 1.5f, 1.5f), on->record->relics[depth - 1]);
}

static void draw_marker(const run_frame *on, stoa_ui page, stoa_vec2 at) {
    if (has_fallen(on)) {
        stoa_ui_line(page, (stoa_vec2){at.x, at.y - 7}, (stoa_vec2){at.x, at.y + 3}, 1.8f,
                     STOA_UI_RED);
        stoa_ui_line(page, (stoa_vec2){at.x - 3, at.y - 4}, (stoa_vec2){at.x + 3, at.y - 4}, 1.8f,
                     STOA_UI_RED);
        return;
    }
    float flicker = 1 + 0.08f * sinf(on->seconds * 9);
    for (int ring = 4; ring; ring--)
        stoa_ui_line(page, at, at, (3 + 3.5f * (float)ring) * flicker,
                     stoa_fade(STOA_UI_GOLD, 0.13f));
    stoa_ui_line(page, at, at, 3.5f, STOA_RGBA(255, 244, 200, 255));
}

void draw_descent_map(const run_frame *on, stoa_ui page, float descended) {
    for (uint32_t depth = 1; depth <= FLOOR_COUNT; depth++)
        draw_rock(stoa_ui_at(page, LEFT, hall_middle(depth) - LAYER / 2, WIDTH, LAYER),
                  on->view->rocks[depth - 1], depth <= on->depth + (descended >= 1));
    draw_sky(page);
    for (uint32_t depth = 1; depth < on->depth; depth++) draw_stair(page, depth, 1);
    if (descended > 0) draw_stair(page, on->depth, descended);
    for (uint32_t depth = 1; depth <= FLOOR_COUNT; depth++) {
        if (depth <= on->depth)
            draw_hall(on, page, depth, depth == on->depth && descended < 1);
        else if (depth == on->depth + 1 && descended >= 1)
            draw_hall(on, page, depth, true);
        else
            stoa_ui_label(stoa_ui_point(page, LEFT + WIDTH / 2, hall_middle(depth)),
                          heading_style(9, stoa_fade(STOA_UI_INK, 0.55f)), "%u", depth);
    }
    draw_marker(on, page, on_stair(on->depth, descended));
}
