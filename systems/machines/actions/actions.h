// What a trigger can start. It runs within the "triggers" system, or in an actor's action.
#pragma once

#include "pieces.h"

// Map units, or degrees, a second from which a door slams.
#define FAST_DOOR 280

// A trigger that is being set off.
typedef struct order {
    stoa_tick *tick;
    const stoa_specials *specials;
    uint32_t index;
    const stoa_trigger *trigger;
    stoa_trigger_action action; // In full.
    uint32_t when;
    stoa_entity by;
    bool by_player;
} order;

static inline stoa_space order_space(const order *order) {
    return stoa_space_of(order->tick, order->specials->level);
}

static inline bool has_doom_rules(const order *order) {
    return order->specials->map->has_doom_rules;
}

// Offers actors and weapons those that stoa__act_on_sector takes.
bool stoa__add_sector_actions(stoa_action_registry *registry, const stoa_specials *specials,
                              stoa_error *err);

// Whether it has the keys. If not, tells a player which it takes.
bool stoa__unlock(const order *order);

// Each acts on one of the targets, and returns false if there was nothing to do.
bool stoa__act_on_sector(const order *order, uint32_t sector); // Calls one of the others.
bool stoa__move_plane(const order *order, uint32_t sector);
bool stoa__stop_plane(const order *order, uint32_t sector);
bool stoa__build_stairs(const order *order, uint32_t sector);
bool stoa__level_donut(const order *order, uint32_t sector);
bool stoa__start_walls(const order *order, uint32_t sector); // Or stops them.
bool stoa__set_light(const order *order, uint32_t sector);
bool stoa__start_strobe(const order *order, uint32_t sector);

// Whether the trigger's line moves and shows no switch: it is a leaf of the door that it opens.
bool stoa__is_own_door(const order *order);

// The sector behind the earliest line that passes a test, or STOA_NONE.
typedef bool neighbour_test(const order *order, const stoa_wall *wall, uint32_t argument);
uint32_t stoa__first_neighbour(const order *order, uint32_t sector, neighbour_test *accepts,
                               uint32_t argument);

// The sector with which a donut's pillar and pool come level, or STOA_NONE.
uint32_t stoa__donut_shore(const order *order, uint32_t pillar, uint32_t *pool);

// Where a plane is to go, offset and all.
float stoa__goal_height(const order *order, stoa_space space, uint32_t sector, int plane);

// The dimmest of a sector and its neighbours, or the brightest of the neighbours.
float stoa__light_around(stoa_space space, uint32_t sector, stoa_goal goal);

// Whether an action takes the other plane along.
bool stoa__moves_both(const order *order, uint32_t sector);

// A mover with the order's speed and manner, from where the plane is to `goal`.
stoa_mover stoa__mover_for(const order *order, uint32_t sector, int plane, float goal);
void stoa__launch(const order *order, const stoa_mover *mover);
bool stoa__is_moving(const order *order, uint32_t sector, int plane);

// These serve the "movers" and "switches" systems too.
void stoa__change_sector(stoa_tick *tick, const stoa_level *level, const stoa_mover *mover);
void stoa__sound_setting_off(stoa_tick *tick, stoa_space space, stoa_entity entity,
                             const stoa_mover *mover);
void stoa__sound_on_the_way(stoa_tick *tick, stoa_entity entity, const stoa_mover *mover);
void stoa__sound_arriving(stoa_tick *tick, stoa_entity entity, const stoa_mover *mover);
void stoa__sound_walls(stoa_tick *tick, stoa_space space, stoa_entity entity,
                       const stoa_wall_mover *mover, bool is_setting_off); // Otherwise arriving.
// `usual` serves unless a texture of the line has a sound of its own.
void stoa__sound_switch(stoa_tick *tick, uint32_t line, bool is_pressed, const char *usual);

static inline int plane_of(stoa_trigger_action_kind kind) {
    return kind == STOA_DO_DOOR || kind == STOA_DO_CEILING || kind == STOA_DO_CRUSHER ||
                   kind == STOA_DO_STOP_CEILING
               ? CEILING
               : FLOOR;
}

static inline float height_of(stoa_sector_state state, int plane) {
    return plane == FLOOR ? state.floor : state.ceiling;
}

static inline bool is_going_up(const stoa_mover *mover) {
    return mover->out_is_up != mover->returning;
}
