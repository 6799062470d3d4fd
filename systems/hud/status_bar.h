#pragma once

#include <stoa/components/inventory.h>
#include <stoa/hud.h>
#include <stoa/widgets.h>

// The bar is laid out as Doom's, so that any pack's picture of it fits.
#define BAR_WIDTH 320
#define BAR_HEIGHT (32 * STOA_DOOM_PIXEL_ASPECT)

enum {
    PAIN_LEVELS = 5,
    KEY_COLORS = 3,
};

// The faces of one level of pain. The calm ones come first, by glance.
typedef enum portrait {
    PORTRAIT_FIERCE = 3,
    PORTRAIT_LEFT,
    PORTRAIT_RIGHT,
    PORTRAIT_SHOCKED,
    PORTRAIT_GRIN,
    PORTRAIT_INVULNERABLE,
    PORTRAIT_DEAD,
    PORTRAITS,
} portrait;

// Any of these may be NULL.
typedef struct bar_art {
    const stoa_texture *bar, *arms;
    const stoa_texture *keys[2 * KEY_COLORS]; // By bit of stoa_lock_keys.
    const stoa_texture *faces[PAIN_LEVELS][PORTRAITS];
    stoa_numerals large, small, small_dim;
} bar_art;

// All that the bar shows. It has no padding, so two can be compared as bytes.
typedef struct readings {
    int32_t health, armor;
    int32_t ammo_kind; // Of the weapon in hand, or -1.
    int32_t ammo[STOA_AMMO_KINDS], ammo_limit[STOA_AMMO_KINDS];
    uint32_t keys;
    uint32_t weapon_keys; // Bit n: key n selects a weapon.
    uint32_t deathmatch;
    int32_t frags; // Shown in a deathmatch, in place of the weapons.
    uint32_t pain, portrait;
} readings;

bar_art stoa__find_bar_art(stoa_art *art);

// Each covers a box of BAR_WIDTH by BAR_HEIGHT.
void stoa__draw_pictured_bar(stoa_ui ui, const bar_art *art, const readings *shown);
void stoa__draw_plain_bar(stoa_ui ui, const readings *shown);
