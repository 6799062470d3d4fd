// The inside of a bot. Each tick it perceives, and then stands to fight (fight.c) or gets on: it
// keeps or picks a task (decide.c), walks its route (walk.c) and does what it came for (tasks.c).
#pragma once

#include "bot.h"
#include "planner.h"
#include "reach.h"

#include <stoa/actors.h>
#include <stoa/portals.h>

// Its player, as of this tick.
typedef struct senses {
    const stoa_world *world;
    stoa_space space;
    const stoa_sector_status *statuses;
    stoa_entity entity;
    stoa_place place;
    stoa_vec2 at, velocity;
    stoa_body body;
    stoa_health health;
    stoa_inventory inventory;
    bool armed; // With a gun that can fire.
    bool deathmatch;
} senses;

// What it means to do in this tick.
typedef struct intent {
    stoa_vec2 velocity; // Map units a second.
    bool aims;
    stoa_vec3 aim;
    bool jump, sink, use, fire;
    uint8_t slot;
} intent;

typedef enum task_kind {
    TASK_NONE,
    TASK_PRESS,
    TASK_BUMP,
    TASK_CROSS,
    TASK_SHOOT,
    TASK_FETCH,
    TASK_KILL,
    TASK_VISIT,
} task_kind;

typedef struct task {
    task_kind kind;
    uint32_t trigger, wall; // Or STOA_NONE.
    stoa_entity entity;
    uint32_t ticks_there; // Since its route ran out.
    uint32_t setbacks;    // Times that it has had to find another route.
} task;

// What its tasks are for. It keeps to this, so that it does not waver between two ways.
typedef struct objective {
    uint32_t trigger;   // Or STOA_NONE, and then
    stoa_entity entity; // this, or none.
    uint32_t tasks;     // Done for it since the bot last got anywhere new.
} objective;

typedef struct waypoint {
    uint32_t node;
    uint32_t edge; // By which it is reached; STOA_NONE for the first, and after a jump over a gap.
} waypoint;

typedef struct route {
    STOA_ARRAY(waypoint) points;
    uint32_t passed;      // The last one.
    uint32_t ticks_stuck; // Since it passed that.
    uint32_t ticks_waited;
    uint32_t jump_ticks; // Since it began to back off for a jump over a gap.
    bool charging;       // At the ledge.
} route;

typedef enum progress {
    PROGRESS_ON_THE_WAY,
    PROGRESS_ARRIVED,
    PROGRESS_LOST, // It has left the route, or the route has shut.
    PROGRESS_STUCK,
} progress;

enum {
    MAX_NEAR = 16
};

typedef struct combat_state {
    stoa_entity enemy;
    stoa_entity scored; // The last that it fired at.
    int32_t enemy_health;
    uint32_t ticks_fruitless;   // Since the enemy was last hurt.
    stoa_entity near[MAX_NEAR]; // Enemies to keep away from.
    uint32_t near_count;
    stoa_vec2 dash;         // Its velocity while it stands to fight.
    stoa_vec3 safe_aim;     // Where it last sent a dangerous weapon,
    uint64_t launch_tick;   // and by when the missile will have left.
    uint64_t cramped_until; // It then leaves dangerous weapons alone.
    stoa_vec3 last_seen;    // The enemy that it last stood to fight,
    uint64_t lingers_until; // and how long it looks for another sight of it.
    uint64_t next_draw;     // The tick from which it may ask for another weapon.
} combat_state;

enum {
    MAX_IGNORED = 64
};

struct bot {
    const stoa_map *map;
    const stoa_specials *specials;
    const stoa_actor_library *actors;
    uint32_t slot;

    bool has_portals;
    bool surveyed, ready;
    stoa_arena arena;
    stoa_nav_graph graph;
    heights known;
    planner planner;
    stoa_random random;
    bool *visited; // By sector.

    uint64_t tick; // Its own count.
    senses me;
    stoa_vec2 last_at;
    float yaw, pitch; // Where it looks.
    objective aim;
    stoa_entity supply;    // The supply that it last went out of its way for,
    uint32_t supply_tasks; // and how many tasks that has taken.
    task job;
    route path;
    combat_state fight;
    uint32_t stale_tasks; // Tasks since it last did anything new.
    bool remote;          // The last trigger that it set off acts from afar, and so may be timed.
    bool jumps;           // It has found no way without jumping.
    uint64_t rests_until; // When it has found no way at all.
    uint32_t unstick_ticks;
    stoa_vec2 unstick;

    // Enemies that it cannot hurt and items that it cannot get, for a while.
    struct {
        stoa_entity entity;
        uint64_t until;
    } ignored[MAX_IGNORED];
    uint32_t ignore_count;
};

// bot.c
void ignore_for(bot *self, stoa_entity entity, uint32_t ticks);
bool is_ignored(const bot *self, stoa_entity entity);

const stoa_actor *kind_of_entity(const bot *self, stoa_entity entity); // Or NULL.

static inline stoa_place muzzle_of_bot(const bot *self) {
    return (stoa_place){stoa_with_z(self->me.at, self->me.place.position.z + MUZZLE_HEIGHT),
                        self->me.place.sector};
}

// Where something is, by the shortest way through any portals within `range`.
static inline stoa_apparent_place appearance_of(const bot *self, const stoa_position *position,
                                                float range) {
    if (!self->has_portals) return (stoa_apparent_place){.position = position->at};
    return stoa_appears_nearest(self->map->level, self->me.place,
                                (stoa_place){position->at, position->sector}, range);
}

// It can choose where to go next, as it stands or swims.
static inline bool has_footing(const bot *self) {
    return self->me.body.on_ground || self->me.body.immersion > 0;
}

// decide.c: each sets the task and the route, or returns false and leaves them.
bool plan_next(bot *self);
bool plan_again(bot *self); // Another way to the same task.
bool plan_errand(bot *self);
// It has got somewhere new, or done something for the first time.
void note_progress(bot *self);

// targets.c: each replaces the search's targets.
void list_objectives(bot *self);
void list_monsters(bot *self);
void list_one(bot *self, stoa_entity entity, bool to_kill);
// Those worth more than `least`. Returns the most that one is worth.
uint32_t list_supplies(bot *self, float least);

// item_value.c
float worth_of(const bot *self, const stoa_actor *kind); // 0 for NULL, and for what is of no use.
bool is_needy(const bot *self);

// walk.c
progress walk(bot *self, intent *wish);
void walk_to(const bot *self, stoa_vec2 point, intent *wish);
void swim_to(const bot *self, float height, intent *wish); // Of its feet.
void note_failure(bot *self);
// Whether a short dash that way keeps clear of walls, drops and harmful floors.
bool is_safe_way(const bot *self, stoa_vec2 way);

static inline bool has_arrived(const bot *self) {
    return self->path.passed + 1 >= self->path.points.count;
}

// tasks.c
void pursue_task(bot *self, intent *wish);
// Whether a door or a lift on its route is moving, and will not wait.
bool is_on_timer(const bot *self);
// It cannot hurt its victim from where its route ends.
void reject_firing_spot(bot *self);

// fight.c: fights, pursues the task, or both.
void act(bot *self, intent *wish);
bool is_enemy(const bot *self, stoa_entity entity);

// dodging.c: the velocity with which to fight an enemy that is at this point.
stoa_vec2 choose_dash(const bot *self, stoa_vec3 enemy);

// weapon_choice.c
typedef struct target_traits {
    float distance, radius;
    int32_t health;
    bool is_wall;    // Only bullets set it off.
    bool is_cramped; // A missile for it might burst near the bot.
} target_traits;
typedef struct firing {
    bool dangerous; // To its wielder.
    bool serves;    // The weapon in hand is fit for the target.
    float speed;    // Of its projectile, in map units a second; 0 for bullets.
} firing;
// Asks for the best weapon, and pulls the trigger if the one in hand serves.
firing use_weapon(bot *self, target_traits target, intent *wish);
bool has_gun(const bot *self);
bool uses_ammo(const bot *self, size_t ammo);
bool actor_does(const stoa_actor_library *library, const stoa_actor *kind, const char *action);

// Ticks.
enum {
    ERRAND_PERIOD = 35
};

#define RUN_SPEED 580.0f   // Map units a second.
#define BLAST_RANGE 256.0f // Map units within which a dangerous weapon may hurt its wielder.
#define MELEE_RANGE 60.0f  // Map units, to the enemy's edge.
