// What Duke Nukem 3D makes of a Build map's tags. A sector's lotag, or an effector sprite in it,
// makes it a machine: a list of steps. Switches and touch plates work machines through numbered
// channels, on which activators listen.
#pragma once

#include "build_engine/build_map.h"
#include "build_engine/duke/switches.h"

// The game's own clock, in which its maps count delays and speeds.
#define DUKE_TICS_A_SECOND 30.0f

// Steps, triggers and waypoints, each. A few thousand sprites could ask for billions.
#define DUKE_MAX_PARTS 200000

// The sprites that wire a map, which are never seen.
enum {
    TILE_EFFECTOR = 1,
    TILE_ACTIVATOR,
    TILE_TOUCH_PLATE,
    TILE_LOCK,
    TILE_SOUND,
    TILE_LOCATOR,
    TILE_CYCLER,
    TILE_MASTER_SWITCH,
    TILE_RESPAWNER,
    TILE_SPEED,
};

// The lotags of the effectors and the sectors that more than one file knows.
enum {
    EFFECTOR_TURN = 0,
    EFFECTOR_PIVOT = 1,
    EFFECTOR_ENGINE = 6,
    EFFECTOR_TELEPORT = 7,
    EFFECTOR_OPEN_LIGHT = 8,
    EFFECTOR_SHUT_LIGHT = 9,
    EFFECTOR_AUTO_CLOSE = 10,
    EFFECTOR_WARP = 17,
    EFFECTOR_TOOTH = 22,
    EFFECTOR_LANDING = 23,
    EFFECTOR_FLOOR = 31,
    EFFECTOR_POINT_LIGHT = 49,
    SECTOR_WATER = 1,
    SECTOR_UNDERWATER = 2,
    SECTOR_TURNING_BRIDGE = 30,
    LOTAG_EXIT = 65535,
};

// What sets a step off: one of these, plus a number.
enum {
    KEY_CHANNEL = 0,
    KEY_SECTOR = 1 << 16,
    KEY_SWING = 2 << 16, // Doors whose effectors have this hitag.
    KEY_SLIDE = 3 << 16,
    KEY_LAMP = 4 << 16, // Shooting a wall with this lotag.
};

typedef struct duke_step {
    uint32_t key, order;
    uint32_t target;       // A tag.
    uint32_t last_channel; // Of a machine's first step: the last that took it, plus 1.
    stoa_trigger_action action;
} duke_step;

typedef STOA_ARRAY(duke_step) duke_steps;

typedef enum duke_hand {
    HAND_NONE,
    HAND_OUTSIDE = 1 << 0, // It is used by its outline,
    HAND_INSIDE = 1 << 1,  // or by standing in it.
} duke_hand;

typedef struct duke_sector {
    uint32_t key;  // Of its machine.
    float pace;    // Its GPSPEED, over the usual 256.
    float wait;    // Seconds until it closes by itself, or 0.
    float opening; // Of a door that moves up or down: how much wider it is open than shut,
    bool is_open;  // and which it is at first.
    uint32_t hand; // duke_hand
    uint32_t first_trigger, trigger_count; // Those of the hand.
    bool is_locked;
    uint16_t channel; // Of an activator in it, or 0.
} duke_sector;

typedef struct duke_entry {
    uint64_t tags; // The tile, the lotag and the hitag, from the top.
    uint32_t sprite;
} duke_entry;

typedef struct duke_run {
    const duke_entry *first, *end;
} duke_run;

typedef struct duke_map {
    build_map *build;
    duke_sector *sectors;
    duke_entry *index; // Of the sprites that are in a sector, in order.
    uint32_t index_count;
    uint32_t *made_from; // By sprite: not 0 once it has been used. For a pivot, its wall group.
    duke_steps machines, channels;
    uint64_t locators_passed;
    stoa_sector_special lost_special; // Written in place of one for which there is no memory.
    bool is_too_large;
} duke_map;

// In the order of their use. The first may change sectors and put corners in groups; the last needs
// the lines and the things.
bool stoa__duke_make_machines(duke_map *duke);
// False for a sprite that is only a picture.
bool stoa__duke_make_thing(build_map *build, const build_sprite *sprite, stoa_thing *thing);
bool stoa__duke_make_triggers(duke_map *duke);
void stoa__duke_release(duke_map *duke);

// Finding sprites. A hitag of ANY_TAG matches all.
#define ANY_TAG UINT32_MAX
bool stoa__duke_index_sprites(duke_map *duke);
duke_run stoa__duke_find(const duke_map *duke, uint16_t tile, uint16_t lotag, uint32_t hitag);
// The first in a sector, or NULL. Here it is the lotag that may be ANY_TAG.
const build_sprite *stoa__duke_sprite_in(const duke_map *duke, uint32_t sector, uint16_t tile,
                                         uint32_t lotag);
// Another effector of this lotag with the sprite's hitag, or NULL.
const build_sprite *stoa__duke_partner(const duke_map *duke, const build_sprite *sprite,
                                       uint16_t lotag);
// Names the sprite, and says what it lacks.
void stoa__duke_warn(const duke_map *duke, const build_sprite *sprite, const char *lack);

// The special record of a sector, made if need be. Every sector has one until the end, when those
// that say nothing are dropped.
stoa_sector_special *stoa__duke_special(duke_map *duke, uint32_t sector);
void stoa__duke_drop_idle_specials(duke_map *duke);

// Adds a step that acts on a sector, unless that is STOA_NONE. Its tag is its number plus 1.
void stoa__duke_add_step(duke_map *duke, uint32_t key, uint32_t sector, stoa_trigger_action action);
// The same for a move of a sector's machine, which goes one way each time that it is worked.
// `control` is the sector that the action takes.
void stoa__duke_add_move(duke_map *duke, uint32_t machine, uint32_t control,
                         stoa_trigger_action action);
// Adds a trigger with no line, that acts on a sector unless that is STOA_NONE.
void stoa__duke_add_trigger(duke_map *duke, stoa_trigger trigger, uint32_t sector);
bool stoa__duke_has_room(duke_map *duke, uint64_t count);

// A row of the table of sector tags, or of effectors. `effector` is NULL for a tag that has none.
typedef void duke_maker(duke_map *duke, uint32_t sector, const build_sprite *effector);

// planes.c
duke_maker stoa__duke_ceiling_door, stoa__duke_floor_door, stoa__duke_split_door,
    stoa__duke_teeth_door, stoa__duke_lift, stoa__duke_elevator, stoa__duke_drop,
    stoa__duke_two_heights, stoa__duke_piston, stoa__duke_conveyor;
// walls.c
duke_maker stoa__duke_swinging_door, stoa__duke_sliding_door, stoa__duke_parting_door,
    stoa__duke_four_way_door, stoa__duke_stretch, stoa__duke_turn, stoa__duke_turning_bridge;
// Makes a whole sector a wall group, and returns the sector that holds its pose.
uint32_t stoa__duke_move_sector(duke_map *duke, uint32_t sector, stoa_vec2 pivot);
// trains.c
duke_maker stoa__duke_subway, stoa__duke_shuttle;
// lights.c
duke_maker stoa__duke_lamp, stoa__duke_flicker, stoa__duke_cycler, stoa__duke_door_lights,
    stoa__duke_switched_light;
// teleports.c
duke_maker stoa__duke_teleport, stoa__duke_warp_elevator;
// water.c
duke_maker stoa__duke_shallows, stoa__duke_depths;
void stoa__duke_join_water(duke_map *duke, const build_sprite *above, const build_sprite *below);

// The switch that a wall shows, or NULL.
static inline const duke_switch *switch_on(const build_wall *wall) {
    return wall->lotag ? stoa__duke_switch(wall->tile) : NULL;
}

// things.c
void stoa__duke_make_monitors(duke_map *duke);

// In the editor, whose effectors mostly point up or down.
static inline bool points_up(const build_sprite *sprite) {
    return sprite->yaw > 0 && sprite->yaw < 180;
}

static inline uint32_t number_of(const duke_map *duke, const build_sprite *sprite) {
    return (uint32_t)(sprite - duke->build->sprites);
}

static inline const build_sprite *sprite_of(const duke_map *duke, const duke_entry *entry) {
    return &duke->build->sprites[entry->sprite];
}

static inline stoa_sector *made_of(const duke_map *duke, uint32_t sector) {
    return &duke->build->made.items[sector];
}
