// The status bar where no pack has pictures for one.
#include "status_bar.h"

#define TROUGH STOA_RGBA(52, 50, 56, 255)
#define FEATURES STOA_RGBA(30, 22, 18, 255)

static stoa_ui_style centred(float size, stoa_pixel color) {
    return (stoa_ui_style){.size = size, .color = color, .align = 0.5f};
}

static void draw_caption(stoa_ui ui, float x, const char *caption) {
    stoa_ui_label(stoa_ui_point(ui, x, 32), centred(8, STOA_UI_DIM), "%s", caption);
}

// Centred on x. A negative amount shows only the caption.
static void draw_gauge(stoa_ui ui, float x, const char *caption, int32_t amount, int32_t full,
                       stoa_pixel color) {
    if (amount >= 0) stoa_ui_label(stoa_ui_point(ui, x, 12.5f), centred(19, color), "%d", amount);
    stoa_ui_bar(stoa_ui_at(ui, x - 20, 23.5f, 40, 2), full > 0 ? (float)amount / (float)full : 0,
                color, TROUGH);
    draw_caption(ui, x, caption);
}

// A theatre mask, which reddens with pain.
static void draw_mask(stoa_ui middle, const readings *shown) {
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
    stoa_ui_line(middle, (stoa_vec2){0, -3}, (stoa_vec2){0, 3}, 24, skin);
    float turn = looks[shown->portrait].turn, slant = looks[shown->portrait].eye_slant;
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        stoa_ui_line(middle, (stoa_vec2){turn + side * 3.5f, -3 + slant},
                     (stoa_vec2){turn + side * 6.5f, -3 - slant}, 2.8f, FEATURES);
        stoa_ui_line(middle, (stoa_vec2){turn, 7.5f},
                     (stoa_vec2){turn + side * 3.5f, 7.5f - looks[shown->portrait].smile},
                     looks[shown->portrait].mouth_width, FEATURES);
    }
}

static void draw_weapons(stoa_ui ui, const readings *shown) {
    for (int32_t key = 2; key <= 7; key++) {
        int32_t column = (key - 2) % 3, row = (key - 2) / 3;
        stoa_ui_label(stoa_ui_point(ui, 112 + 11 * (float)column, 9 + 11 * (float)row),
                      centred(10, shown->weapon_keys >> key & 1 ? STOA_UI_GOLD : TROUGH), "%d",
                      key);
    }
    draw_caption(ui, 123, "ARMS");
}

static void draw_stores(stoa_ui ui, const readings *shown) {
    static const stoa_pixel key_colors[KEY_COLORS] = {STOA_RGBA(70, 120, 255, 255), STOA_UI_GOLD,
                                                      STOA_UI_RED};
    static const char *const names[STOA_AMMO_KINDS] = {"BULLETS", "SHELLS", "MISSILES", "CELLS"};
    for (int i = 0; i < KEY_COLORS; i++)
        stoa_ui_fill(stoa_ui_at(ui, 234, 6 + 10 * (float)i, 8, 7),
                     shown->keys >> i & (STOA_BLUE_CARD | STOA_BLUE_SKULL) ? key_colors[i]
                                                                           : TROUGH);
    for (int i = 0; i < STOA_AMMO_KINDS; i++) {
        float y = 7 + 8.5f * (float)i;
        stoa_pixel color = i == shown->ammo_kind ? STOA_UI_GOLD : STOA_UI_DIM;
        stoa_ui_label(stoa_ui_point(ui, 251, y), (stoa_ui_style){.size = 8, .color = color}, "%s",
                      names[i]);
        stoa_ui_label(stoa_ui_point(ui, 314, y),
                      (stoa_ui_style){.size = 8, .color = color, .align = 1}, "%d", shown->ammo[i]);
    }
}

void stoa__draw_plain_bar(stoa_ui ui, const readings *shown) {
    stoa_ui_fill(stoa_ui_at(ui, 0, 0, BAR_WIDTH, 0.7f), stoa_fade(STOA_UI_GOLD, 0.6f));
    int32_t kind = shown->ammo_kind;
    draw_gauge(ui, 27, "AMMO", kind < 0 ? -1 : shown->ammo[kind],
               kind < 0 ? 0 : shown->ammo_limit[kind], STOA_UI_GOLD);
    draw_gauge(ui, 77, "HEALTH", shown->health, 100,
               shown->pain >= PAIN_LEVELS - 2 ? STOA_UI_RED : STOA_UI_INK);
    if (shown->deathmatch) {
        stoa_ui_label(stoa_ui_point(ui, 123, 12.5f), centred(19, STOA_UI_INK), "%d", shown->frags);
        draw_caption(ui, 123, "FRAGS");
    } else {
        draw_weapons(ui, shown);
    }
    draw_mask(stoa_ui_point(ui, 160, 20), shown);
    draw_gauge(ui, 203, "ARMOUR", shown->armor, 100, STOA_RGBA(130, 200, 150, 255));
    draw_stores(ui, shown);
}
