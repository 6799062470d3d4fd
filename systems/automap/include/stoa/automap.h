// A plan of the walls that a player has seen. All of it is presentation state: nothing here enters
// the world, its hash or a demo. One thread uses an automap at a time, but where it says otherwise.
#pragma once

#include <stoa/draw_list.h>
#include <stoa/linkage.h>
#include <stoa/map.h>
#include <stoa/world.h>

STOA_BEGIN_DECLS

typedef struct stoa_automap stoa_automap;

typedef struct stoa_automap_desc {
    const stoa_map *map; // Borrowed, like the title.
    const char *title;   // NULL means the map's name.
    uint32_t slot;       // The player's.
} stoa_automap_desc;

// It starts closed, with nothing seen. On failure, fills err and returns NULL.
stoa_automap *stoa_automap_create(const stoa_automap_desc *desc, stoa_error *err);
void stoa_automap_destroy(stoa_automap *automap);

// One for each wall of the level, for a screen's `seen_walls` to set and a save to keep.
bool *stoa_automap_seen(stoa_automap *automap);

typedef enum stoa_automap_control {
    STOA_AUTOMAP_TOGGLE, // Opens or closes it.
    STOA_AUTOMAP_FOLLOW, // Starts or stops keeping the player in the middle.
    STOA_AUTOMAP_ZOOM_IN,
    STOA_AUTOMAP_ZOOM_OUT,
    STOA_AUTOMAP_NORTH, // These pan, while it is not following.
    STOA_AUTOMAP_SOUTH,
    STOA_AUTOMAP_WEST,
    STOA_AUTOMAP_EAST,
} stoa_automap_control;

// One other thread may call these three meanwhile. A press returns whether it was taken; zooming
// and panning then go on until the release.
bool stoa_automap_takes(const stoa_automap *automap, stoa_automap_control control);
bool stoa_automap_press(stoa_automap *automap, stoa_automap_control control);
void stoa_automap_release(stoa_automap *automap, stoa_automap_control control);

// If it is open, moves its view on by `seconds`, and draws it over the whole frame. The player is
// shown `blend` of the way from one snapshot to the next.
void stoa_automap_draw(stoa_automap *automap, const stoa_world *previous, const stoa_world *current,
                       float blend, float seconds, stoa_draw_list *list);

STOA_END_DECLS
