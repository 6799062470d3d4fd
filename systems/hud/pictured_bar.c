// The status bar in a pack's art.
#include "status_bar.h"

#include <stoa/private/widgets.h>

bar_art stoa__find_bar_art(stoa_art *art) {
    bar_art found = {.bar = stoa_find_picture(art, "STBAR"),
                     .arms = stoa_find_picture(art, "STARMS"),
                     .large = stoa_find_numerals(art, "STTNUM", "STTPRCNT", "", "STTMINUS"),
                     .small = stoa_find_numerals(art, "STYSNUM", "", "", ""),
                     .small_dim = stoa_find_numerals(art, "STGNUM", "", "", "")};
    for (int i = 0; i < 2 * KEY_COLORS; i++) found.keys[i] = stoa_find_picture(art, "STKEYS%d", i);
    for (int pain = 0; pain < PAIN_LEVELS; pain++) {
        const stoa_texture **faces = found.faces[pain];
        for (int glance = 0; glance < PORTRAIT_FIERCE; glance++)
            faces[glance] = stoa_find_picture(art, "STFST%d%d", pain, glance);
        faces[PORTRAIT_FIERCE] = stoa_find_picture(art, "STFKILL%d", pain);
        faces[PORTRAIT_LEFT] = stoa_find_picture(art, "STFTL%d0", pain);
        faces[PORTRAIT_RIGHT] = stoa_find_picture(art, "STFTR%d0", pain);
        faces[PORTRAIT_SHOCKED] = stoa_find_picture(art, "STFOUCH%d", pain);
        faces[PORTRAIT_GRIN] = stoa_find_picture(art, "STFEVL%d", pain);
        faces[PORTRAIT_INVULNERABLE] = stoa_find_picture(art, "STFGOD0");
        faces[PORTRAIT_DEAD] = stoa_find_picture(art, "STFDEAD0");
    }
    return found;
}

// `row` is in the picture's own pixels, as are all heights in this file.
static stoa_ui point_at(stoa_ui ui, float x, float row) {
    return stoa_ui_point(ui, x, row * STOA_DOOM_PIXEL_ASPECT);
}

static void draw_picture(stoa_ui point, const stoa_texture *picture, float align) {
    if (picture) stoa_ui_picture_label(point, (stoa_ui_style){.align = align}, picture, "");
}

static void draw_weapons(stoa_ui ui, const bar_art *art, const readings *shown) {
    draw_picture(point_at(ui, 104, 16), art->arms, 0);
    for (uint32_t key = 2; key <= 7; key++) {
        uint32_t column = (key - 2) % 3, row = (key - 2) / 3;
        bool held = shown->weapon_keys >> key & 1;
        stoa_ui_number(point_at(ui, 111 + 12 * (float)column, 7 + 10 * (float)row),
                       (stoa_ui_style){.size = 7, .color = held ? STOA_UI_GOLD : STOA_UI_DIM},
                       held ? &art->small : &art->small_dim, "%u", key);
    }
}

void stoa__draw_pictured_bar(stoa_ui ui, const bar_art *art, const readings *shown) {
    const stoa_ui_style large = {.size = 18, .align = 1}, small = {.size = 6, .align = 1};
    draw_picture(point_at(ui, BAR_WIDTH / 2.0f, 16), art->bar, 0.5f); // A wider one loses its ends.
    if (shown->ammo_kind >= 0)
        stoa_ui_number(point_at(ui, 44, 11), large, &art->large, "%d",
                       shown->ammo[shown->ammo_kind]);
    stoa_ui_number(point_at(ui, 103, 11), large, &art->large, "%d%%", shown->health);
    stoa_ui_number(point_at(ui, 234, 11), large, &art->large, "%d%%", shown->armor);
    if (shown->deathmatch)
        stoa_ui_number(point_at(ui, 140, 11), large, &art->large, "%d", shown->frags);
    else
        draw_weapons(ui, art, shown);
    draw_picture(point_at(ui, 160, 16.5f), art->faces[shown->pain][shown->portrait], 0.5f);

    for (int color = 0; color < KEY_COLORS; color++) {
        int key = shown->keys >> (color + KEY_COLORS) & 1 ? color + KEY_COLORS : color;
        if (shown->keys >> key & 1)
            draw_picture(point_at(ui, 239, 6 + 10 * (float)color), art->keys[key], 0);
    }
    for (int kind = 0; kind < STOA_AMMO_KINDS; kind++) {
        float row = 8 + 6 * (float)kind;
        stoa_ui_number(point_at(ui, 288, row), small, &art->small, "%d", shown->ammo[kind]);
        stoa_ui_number(point_at(ui, 314, row), small, &art->small, "%d", shown->ammo_limit[kind]);
    }
}
