// The descent in section: a layer of rock for each floor, with a hall cut into those that have been
// reached, and stairs between them.
#include "undercroft/screens/sheet.h"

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

static void draw_rock(const sheet *on, uint32_t depth, bool reached) {
    stoa_rect layer = {LEFT, hall_middle(depth) - LAYER / 2, WIDTH, LAYER};
    stoa_pixel level = reached ? 255 : 130;
    sheet_fill(on, layer, STOA_RGBA(40, 34, 32, 255));
    layer.width = WIDTH / TILES;
    for (int i = 0; i < TILES; i++) {
        layer.x = LEFT + layer.width * (float)i;
        sheet_image(on, on->view->rocks[depth - 1], layer, STOA_RGBA(level, level, level, 255));
    }
}

static void draw_sky(const sheet *on) {
    for (int band = 0; band < 8; band++)
        sheet_fill(on, (stoa_rect){LEFT, 4 + 2 * (float)band, WIDTH, 2.2f},
                   STOA_RGBA(14 + 7 * band, 16 + 5 * band, 34 + 5 * band, 255));
    stoa_vec2 moon = {LEFT + WIDTH - 24, 10};
    sheet_line(on, moon, moon, 6, STOA_RGBA(226, 226, 204, 255));
    sheet_fill(on, (stoa_rect){LEFT + 11, 12, 14, 8}, SHADE); // The chapel over the first stair.
    sheet_fill(on, (stoa_rect){LEFT + 8, 6, 5, 14}, SHADE);
    sheet_fill(on, (stoa_rect){LEFT + 16.5f, 15, 3, 5}, GOLD);
    sheet_line(on, (stoa_vec2){LEFT + 18, GROUND + 2}, on_stair(0, 1), 4, HOLLOW);
}

static void draw_stair(const sheet *on, uint32_t depth, float dug) {
    sheet_line(on, on_stair(depth, 0), on_stair(depth, fminf(dug, 0.5f)), 7, HOLLOW);
    if (dug > 0.5f) sheet_line(on, on_stair(depth, 0.5f), on_stair(depth, dug), 7, HOLLOW);
    for (int step = 0; step <= 2 * STEPS && (float)step <= dug * 2 * STEPS; step++) {
        stoa_vec2 at = on_stair(depth, (float)step / (2 * STEPS));
        sheet_fill(on, (stoa_rect){at.x - 2, at.y + 1, 4, 0.8f}, faded(GOLD, 0.8f));
    }
}

static void draw_hall(const sheet *on, uint32_t depth, bool is_here) {
    float y = hall_middle(depth), left = LEFT + STAIR_ROOM - 6, width = WIDTH - 2 * STAIR_ROOM + 12;
    const char *title = on->whole->floors[depth - 1].title;
    sheet_fill(on, (stoa_rect){left, y - HALL_HEIGHT / 2, width, HALL_HEIGHT},
               is_here ? LIT_HOLLOW : HOLLOW);
    sheet_fill(on, (stoa_rect){left, y + HALL_HEIGHT / 2, width, 0.7f}, faded(GOLD, 0.55f));
    sheet_text(on, LEFT + WIDTH / 2, y,
               (lettering){6, is_here ? INK : DIM_INK, 0.5f, true, width - 26}, "%s",
               *title ? title : "...");
    float far_end = depth % 2 ? left + 7 : left + width - 7;
    sheet_icon(on, on->record->relics[depth - 1], (stoa_vec2){far_end, y}, 11);
}

static void draw_marker(const sheet *on, stoa_vec2 at) {
    if (has_fallen(on)) {
        sheet_line(on, (stoa_vec2){at.x, at.y - 7}, (stoa_vec2){at.x, at.y + 3}, 1.8f, BLOOD);
        sheet_line(on, (stoa_vec2){at.x - 3, at.y - 4}, (stoa_vec2){at.x + 3, at.y - 4}, 1.8f,
                   BLOOD);
        return;
    }
    float flicker = 1 + 0.08f * sinf(on->seconds * 9);
    for (int ring = 4; ring; ring--)
        sheet_line(on, at, at, (3 + 3.5f * (float)ring) * flicker, faded(GOLD, 0.13f));
    sheet_line(on, at, at, 3.5f, STOA_RGBA(255, 244, 200, 255));
}

void draw_descent_map(const sheet *on, float descended) {
    for (uint32_t depth = 1; depth <= FLOOR_COUNT; depth++)
        draw_rock(on, depth, depth <= on->depth + (descended >= 1));
    draw_sky(on);
    for (uint32_t depth = 1; depth < on->depth; depth++) draw_stair(on, depth, 1);
    if (descended > 0) draw_stair(on, on->depth, descended);
    for (uint32_t depth = 1; depth <= FLOOR_COUNT; depth++) {
        if (depth <= on->depth)
            draw_hall(on, depth, depth == on->depth && descended < 1);
        else if (depth == on->depth + 1 && descended >= 1)
            draw_hall(on, depth, true);
        else
            sheet_text(on, LEFT + WIDTH / 2, hall_middle(depth),
                       (lettering){9, faded(INK, 0.55f), 0.5f, .serif = true}, "%u", depth);
    }
    draw_marker(on, on_stair(on->depth, descended));
}
