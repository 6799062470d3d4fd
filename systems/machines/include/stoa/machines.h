// Everything that a level does by itself: the systems that run a map's triggers and special
// sectors.
#pragma once

#include <stoa/actions.h>
#include <stoa/art.h>
#include <stoa/components/body.h>
#include <stoa/components/velocity.h>
#include <stoa/linkage.h>
#include <stoa/space.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

// Sectors that scroll or move as a level begins, counted once for each trigger.
#define STOA_MAX_STARTING_MACHINES 1000000

// A map's triggers, indexed for play. Play never changes it, so worlds may share it.
typedef struct stoa_specials stoa_specials;

// Borrows the map and its art, which gives the heights of step textures and may be NULL. Refuses a
// trigger that names a line or a sector that is not there. On failure, fills err and returns NULL.
stoa_specials *stoa_specials_create(const stoa_map *map, const stoa_map_art *art, stoa_error *err);
void stoa_specials_destroy(stoa_specials *specials);

// Until this is called, teleports lead to any of the map's landings. Afterwards they lead only to
// those of a skill, from 1, and of a mode among the stoa_thing_flags. False if there is no memory.
bool stoa_specials_choose_landings(stoa_specials *specials, uint32_t skill, uint32_t mode,
                                   stoa_error *err);

// Adds the actions `signal` and `remove`, the reader of stoa_name_arg and, for actors and weapons,
// the actions that move or light a sector. Borrows the specials.
bool stoa_add_level_actions(stoa_action_registry *registry, const stoa_specials *specials,
                            stoa_error *err);

// Finds the actions that triggers call or test, which a map that has any needs before its first
// tick. They then serve only this world. A failure names the file and the line.
bool stoa_specials_bind(stoa_specials *specials, const stoa_action_registry *registry,
                        const stoa_world *world, stoa_error *err);

// The systems, in their order.

// "friction" tells bodies what floor they are on. It goes before whatever steers them.
stoa_system_desc stoa_friction_system(const stoa_specials *specials);

// These three go after whatever steers bodies, and before collision.

// "movers" runs doors, lifts, stairs, crushers and platforms, with the bodies on and under them.
// It also moves wall groups, with what they carry and push.
stoa_system_desc stoa_mover_system(const stoa_specials *specials);
// "conveyors" drags along what stands on them, and lets winds, currents and points push players.
stoa_system_desc stoa_conveyor_system(const stoa_specials *specials);
// "daze" ends the stoa_teleport_freeze during which "steering" does not let a player walk.
stoa_system_desc stoa_teleport_freeze_system(const stoa_specials *specials);

// The rest go after collision.

// "crossing" finds the lines that bodies and missiles have gone over,
stoa_system_desc stoa_crossing_system(const stoa_specials *specials);
// "touching" those that they use or bump,
stoa_system_desc stoa_touching_system(const stoa_specials *specials);
// and "shot_lines" those that bullets meet, or missiles hit.
stoa_system_desc stoa_shot_line_system(const stoa_specials *specials);
// "triggers" tries their locks and starts their actions.
stoa_system_desc stoa_trigger_system(const stoa_specials *specials);
// "teleports" moves bodies to their landings.
stoa_system_desc stoa_teleport_system(const stoa_specials *specials);
// "switches" lets buttons spring back.
stoa_system_desc stoa_switch_system(const stoa_specials *specials);
// "light_effects" makes sectors blink, strobe, flicker and glow.
stoa_system_desc stoa_light_effect_system(const stoa_specials *specials);
// "scrolling" moves textures.
stoa_system_desc stoa_scrolling_system(const stoa_specials *specials);
// "hazards" hurts players on damaging floors.
stoa_system_desc stoa_hazard_system(const stoa_specials *specials);
// "secrets" counts the secret sectors that players find.
stoa_system_desc stoa_secret_system(const stoa_specials *specials);
// "thing_triggers" sets off those of things that die or are picked up. It goes after "damage" and
// "pickups".
stoa_system_desc stoa_thing_trigger_system(const stoa_specials *specials);
// "exits" keeps the first stoa_exit in stoa_level_end.
stoa_system_desc stoa_exit_system(const stoa_specials *specials);

// Gives a world that has these systems, and a stoa_sector_state for each sector, the rest of the
// level's state as it begins. In a world without that state, or with another level's, a tick fails.
void stoa_specials_spawn(const stoa_specials *specials, stoa_world *world);

// For a world that an earlier version of Stoa saved from the very same file. Adds the control
// sectors and triggers that its reader did not make, such as those of polyobjects.
void stoa_specials_catch_up(const stoa_specials *specials, stoa_world *world);

// What "friction" and "conveyors" do to one player, for those who run a tick again. The system
// reads stoa_sector_state, stoa_sector_status and stoa_scroller.
float stoa_specials_added_friction(const stoa_specials *specials, const stoa_tick *tick,
                                   const stoa_body *body, const stoa_position *position);
void stoa_specials_push(const stoa_specials *specials, stoa_tick *tick, const stoa_body *body,
                        const stoa_position *position, stoa_velocity *velocity);

// What triggers would do, for those who plan ahead. `trigger` is an index in the map's.

typedef struct stoa_plane_move {
    uint32_t sector;
    bool floor, ceiling; // With both, the goal is the floor's.
    float goal;
    bool returns; // It does not stay there.
    // In place of a plane, the sector's wall group moves, and stops at this pose.
    bool walls;
    stoa_vec2 shift;
    float turn;
    bool adds_up; // It goes as far again each time.
} stoa_plane_move;

// Visits each plane that a trigger would move, and each stop of a wall group, in a level that
// stands still as `space` has it. Stops and returns false if a visit does. It foresees 4,096 steps
// of a staircase at most.
bool stoa_specials_forecast(const stoa_specials *specials, stoa_space space, uint32_t trigger,
                            bool (*visit)(void *context, stoa_plane_move move), void *context);

// Whether no slab parts one whose feet are at a place from a trigger of a line.
bool stoa_specials_in_reach(const stoa_specials *specials, stoa_space space, uint32_t trigger,
                            stoa_when when, stoa_place feet);

// Whether a slab stands like a wall before one who would use something beyond it.
bool stoa_is_walled_off(stoa_space space, uint32_t sector, stoa_vec3 feet);

// Where a teleport leads, with its height above the floor. The sector is STOA_NONE if it leads
// nowhere or is none.
stoa_place stoa_specials_destination(const stoa_specials *specials, uint32_t trigger);

// Whether a stoa_lock opens to these stoa_lock_keys.
bool stoa_lock_opens(uint32_t lock, uint32_t keys);

STOA_END_DECLS
