// The status bar in a pack's art.
#include "status_bar.h"

bar_art stoa__find_bar_art(stoa_art *art) {
    bar_art found = {.bar = stoa__picture(art, "STBAR"),
                     .arms = stoa__picture(art, "STARMS"),
                     .large = stoa__find_numerals(art, "STTNUM", "STTPRCNT", "", "STTMINUS"),
                     .small = stoa__find_numerals(art, "STYSNUM", "", "", ""),
                     .small_dim = stoa__find_numerals(art, "STGNUM", "", "", "")};
    for (int i = 0; i < 2 * KEY_COLORS; i++) found.keys[i] = stoa__picture(art, "STKEYS%d", i);
    for (int pain = 0; pain < PAIN_LEVELS; pain++) {
        const stoa_texture **faces = found.faces[pain];
        for (int glance = 0; glance < PORTRAIT_FIERCE; glance++)
            faces[glance] = stoa__picture(art, "STFST%d%d", pain, glance);
        faces[PORTRAIT_FIERCE] = stoa__picture(art, "STFKILL%d", pain);
        faces[PORTRAIT_LEFT] = stoa__picture(art, "STFTL%d0", pain);
        faces[PORTRAIT_RIGHT] = stoa__picture(art, "STFTR%d0", pain);
        faces[PORTRAIT_SHOCKED] = stoa__picture(art, "STFOUCH%d", pain);
        faces[PORTRAIT_GRIN] = stoa__picture(art, "STFEVL%d", pain);
        faces[PORTRAIT_INVULNERABLE] = stoa__picture(art, "STFGOD0");
        faces[PORTRAIT_DEAD] = stoa__picture(art, "STFDEAD0");
    }
    return found;
}

// `row` is in the picture's own pixels, as are all heights in this file.
static stoa__place place_at(float x, float row, float anchor, float size) {
    return (stoa__place){x, row * STOA__TALL, anchor, size, STOA__INK, 0};
}

static void draw_picture(stoa__board board, const stoa_texture *picture, float x, float row,
                         float anchor) {
    if (picture) stoa__word(board, place_at(x, row, anchor, 0), picture, "");
}

static void draw_weapons(stoa__board board, const bar_art *art, const readings *shown) {
    draw_picture(board, art->arms, 104, 16, 0);
    for (uint32_t key = 2; key <= 7; key++) {
        uint32_t column = (key - 2) % 3, row = (key - 2) / 3;
        bool held = shown->weapon_keys >> key & 1;
        stoa__place place = place_at(111 + 12 * (float)column, 7 + 10 * (float)row, 0, 7);
        place.color = held ? STOA__GOLD : STOA__DIM_INK;
        stoa__number(board, place, held ? &art->small : &art->small_dim, "%u", key);
    }
}

void stoa__draw_pictured_bar(stoa__board board, const bar_art *art, const readings *shown) {
    draw_picture(board, art->bar, BAR_WIDTH / 2.0f, 16, 0.5f); // A wider one loses its ends.
    if (shown->ammo_kind >= 0)
        stoa__number(board, place_at(44, 11, 1, 18), &art->large, "%d",
                     shown->ammo[shown->ammo_kind]);
    stoa__number(board, place_at(103, 11, 1, 18), &art->large, "%d%%", shown->health);
    stoa__number(board, place_at(234, 11, 1, 18), &art->large, "%d%%", shown->armor);
    if (shown->deathmatch)
        stoa__number(board, place_at(140, 11, 1, 18), &art->large, "%d", shown->frags);
    else
        draw_weapons(board, art, shown);
    draw_picture(board, art->faces[shown->pain][shown->portrait], 160, 16.5f, 0.5f);

    for (int color = 0; color < KEY_COLORS; color++) {
        int key = shown->keys >> (color + KEY_COLORS) & 1 ? color + KEY_COLORS : color;
        if (shown->keys >> key & 1)
            draw_picture(board, art->keys[key], 239, 6 + 10 * (float)color, 0);
    }
    for (int kind = 0; kind < STOA_AMMO_KINDS; kind++) {
        float row = 8 + 6 * (float)kind;
        stoa__number(board, place_at(288, row, 1, 6), &art->small, "%d", shown->ammo[kind]);
        stoa__number(board, place_at(314, row, 1, 6), &art->small, "%d", shown->ammo_limit[kind]);
    }
}
