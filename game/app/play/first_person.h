// The overlay of what a player holds, and of the tints of wounds, pickups and power-ups.
#pragma once

#include <stoa/screen.h>

typedef struct first_person {
    stoa_screen *screen;
    const stoa_screen_view *view;
} first_person;

stoa_system_desc first_person_system(first_person *overlay);

// What that system draws.
void draw_first_person(stoa_draw_list *list, const stoa_stage *stage,
                       const stoa_snapshot_pair *snapshots, uint32_t slot);

// The weapon alone.
void draw_view_model(const stoa_stage *stage, const stoa_snapshot_pair *snapshots,
                     stoa_entity player, stoa_draw_list *list);
