// The status bar where no pack has pictures for one.
#include "status_bar.h"

#include <math.h>
#include <stdio.h>

#define TROUGH STOA_RGBA(52, 50, 56, 255)
#define FEATURES STOA_RGBA(30, 22, 18, 255)

static void draw_figure(stoa__board board, stoa__place place, int32_t figure) {
    char text[12];
    snprintf(text, sizeof text, "%d", figure);
    stoa__text(board, place, text);
}

static void draw_meter(stoa__board board, stoa_rect area, int32_t amount, int32_t full,
                       stoa_pixel color) {
    stoa__fill(board, area, TROUGH);
    if (amount <= 0 || full <= 0) return;
    area.width *= fminf((float)amount / (float)full, 1);
    stoa__fill(board, area, color);
}

static void draw_label(stoa__board board, float x, const char *label) {
    stoa__text(board, (stoa__place){x, 32, 0.5f, 8, STOA__DIM_INK, 0}, label);
}

// Centred on x. A negative amount shows only the label.
static void draw_gauge(stoa__board board, float x, const char *label, int32_t amount, int32_t full,
                       stoa_pixel color) {
    if (amount >= 0) draw_figure(board, (stoa__place){x, 12.5f, 0.5f, 19, color, 0}, amount);
    draw_meter(board, (stoa_rect){x - 20, 23.5f, 40, 2}, amount, full, color);
    draw_label(board, x, label);
}

// Given from the middle of the face.
static void stroke(stoa__board board, stoa_vec2 from, stoa_vec2 to, float width, stoa_pixel color) {
    stoa_draw_line(board.list, stoa__point(board, 160 + from.x, 20 + from.y),
                   stoa__point(board, 160 + to.x, 20 + to.y), width * board.unit, color);
}

// A theatre mask, which reddens with pain.
static void draw_mask(stoa__board board, const readings *shown) {
    static const struct {
        float turn, eye_slant, smile, mouth_width;
    } looks[PORTRAITS] = {
        {1, 0, 0.5f, 1.4f},
        {0, 0, 0.5f, 1.4f},
        {-1, 0, 0.5f, 1.4f},
        [PORTRAIT_FIERCE] = {0, 1.3f, -1, 2.4f},
        [PORTRAIT_LEFT] = {-3, 1, -1, 1.6f},
        [PORTRAIT_RIGHT] = {3, 1, -1, 1.6f},
        [PORTRAIT_SHOCKED] = {0, -1.2f, -0.5f, 5},
        [PORTRAIT_GRIN] = {0, 0.8f, 2.5f, 2.2f},
        [PORTRAIT_INVULNERABLE] = {0, 0, 1.5f, 1.4f},
        [PORTRAIT_DEAD] = {0, -1.5f, -2.5f, 2},
    };
    stoa_pixel skin = shown->portrait == PORTRAIT_DEAD ? STOA_RGBA(110, 106, 104, 255)
                      : shown->portrait == PORTRAIT_INVULNERABLE
                          ? STOA_RGBA(255, 244, 190, 255)
                          : STOA_RGBA(216, 176 - 26 * shown->pain, 104 - 14 * shown->pain, 255);
    stroke(board, (stoa_vec2){0, -3}, (stoa_vec2){0, 3}, 24, skin);
    float turn = looks[shown->portrait].turn, slant = looks[shown->portrait].eye_slant;
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        stroke(board, (stoa_vec2){turn + side * 3.5f, -3 + slant},
               (stoa_vec2){turn + side * 6.5f, -3 - slant}, 2.8f, FEATURES);
        stroke(board, (stoa_vec2){turn, 7.5f},
               (stoa_vec2){turn + side * 3.5f, 7.5f - looks[shown->portrait].smile},
               looks[shown->portrait].mouth_width, FEATURES);
    }
}

static void draw_weapons(stoa__board board, const readings *shown) {
    for (int32_t key = 2; key <= 7; key++) {
        int32_t column = (key - 2) % 3, row = (key - 2) / 3;
        draw_figure(board,
                    (stoa__place){112 + 11 * (float)column, 9 + 11 * (float)row, 0.5f, 10,
                                  shown->weapon_keys >> key & 1 ? STOA__GOLD : TROUGH, 0},
                    key);
    }
    draw_label(board, 123, "ARMS");
}

static void draw_stores(stoa__board board, const readings *shown) {
    static const stoa_pixel key_colors[KEY_COLORS] = {STOA_RGBA(70, 120, 255, 255), STOA__GOLD,
                                                      STOA__RED};
    static const char *const names[STOA_AMMO_KINDS] = {"BULLETS", "SHELLS", "MISSILES", "CELLS"};
    for (int i = 0; i < KEY_COLORS; i++)
        stoa__fill(board, (stoa_rect){234, 6 + 10 * (float)i, 8, 7},
                   shown->keys >> i & (STOA_BLUE_CARD | STOA_BLUE_SKULL) ? key_colors[i] : TROUGH);
    for (int i = 0; i < STOA_AMMO_KINDS; i++) {
        float y = 7 + 8.5f * (float)i;
        stoa_pixel color = i == shown->ammo_kind ? STOA__GOLD : STOA__DIM_INK;
        stoa__text(board, (stoa__place){251, y, 0, 8, color, 0}, names[i]);
        draw_figure(board, (stoa__place){314, y, 1, 8, color, 0}, shown->ammo[i]);
    }
}

void stoa__draw_plain_bar(stoa__board board, const readings *shown) {
    stoa__fill(board, (stoa_rect){0, 0, BAR_WIDTH, 0.7f}, stoa__faded(STOA__GOLD, 0.6f));
    int32_t kind = shown->ammo_kind;
    draw_gauge(board, 27, "AMMO", kind < 0 ? -1 : shown->ammo[kind],
               kind < 0 ? 0 : shown->ammo_limit[kind], STOA__GOLD);
    draw_gauge(board, 77, "HEALTH", shown->health, 100,
               shown->pain >= PAIN_LEVELS - 2 ? STOA__RED : STOA__INK);
    if (shown->deathmatch) {
        draw_figure(board, (stoa__place){123, 12.5f, 0.5f, 19, STOA__INK, 0}, shown->frags);
        draw_label(board, 123, "FRAGS");
    } else {
        draw_weapons(board, shown);
    }
    draw_mask(board, shown);
    draw_gauge(board, 203, "ARMOUR", shown->armor, 100, STOA_RGBA(130, 200, 150, 255));
    draw_stores(board, shown);
}
