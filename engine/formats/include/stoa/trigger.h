// What a level does by itself, in the same terms whatever file it came from. Zero means default:
//
//     (stoa_trigger){.line = 7, .when = STOA_WHEN_USED, .repeats = true,
//                    .keys = STOA_LOCK_RED, .action.kind = STOA_DO_DOOR}
#pragma once

#include <stoa/level.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

typedef enum stoa_trigger_action_kind {
    STOA_DO_DOOR,     // Raises a ceiling, waits and lowers it to the floor.
    STOA_DO_LIFT,     // Lowers a floor, waits and brings it back.
    STOA_DO_FLOOR,    // Moves a floor by `offset`.
    STOA_DO_CEILING,  // Moves a ceiling by `offset`.
    STOA_DO_CRUSHER,  // Lowers and raises a ceiling for ever.
    STOA_DO_ELEVATOR, // Moves a floor, and its ceiling with it.
    // Moves a floor by `offset`, the one behind a line that faces it by twice that, and so on.
    STOA_DO_STAIRS,
    STOA_DO_DONUT,         // Levels a pillar, and the pool around it, with the floor beyond.
    STOA_DO_STOP_FLOOR,    // Halts a lift or a floor until its own action comes again.
    STOA_DO_STOP_CEILING,  // The same for a crusher or a ceiling.
    STOA_DO_TELEPORT,      // To a landing in the target sectors, or the thing tagged `other`.
    STOA_DO_LINE_TELEPORT, // To the same place on the line `other`, without fog or a halt.
    STOA_DO_EXIT,
    STOA_DO_SECRET_EXIT,
    // Sets the light to `goal` plus `offset`. With STOA_CYCLE_TOGGLE, one that is there goes back.
    // With STOA_DO_DRIVEN and no `when`, it gains `offset` for each unit that `other` has opened.
    STOA_DO_LIGHT,
    STOA_DO_STROBE,      // Starts a slow strobe.
    STOA_DO_SCROLL_WALL, // The front of its own line.
    STOA_DO_SCROLL_FLOOR,
    STOA_DO_SCROLL_CEILING,
    STOA_DO_CARRY,    // Drags along whatever stands on a floor.
    STOA_DO_SEQUENCE, // Runs its steps, each after its own `delay`.
    STOA_DO_CALL,     // Runs `call`, an action of the game's; see stoa/actions.h.
    // These act on the wall groups whose control sectors are the targets. With no tag, that is the
    // group that moves the trigger's line, if one does. A group does one thing at a time. Slides
    // and swings count from rest or, with STOA_GOAL_HERE, from where the group is.
    STOA_DO_SLIDE, // By `shift`; then it waits and goes back.
    STOA_DO_SWING, // The same, by `angle` about its pivot.
    STOA_DO_SPIN,  // For ever; clockwise if `angle` is below 0.
    // To its first waypoint, and then to and fro along them all for ever. With another cycle it
    // ends at the last, or back at the first.
    STOA_DO_TRAVEL,
    STOA_DO_STOP_WALLS, // Halts a group until it is set off again.
    STOA_DO_LOCK,       // Makes the trigger `other` spent or, if it is, ready again.
    STOA_DO_GRAVITY,    // Sets a sector's gravity to `offset` times the usual.
    // Does `to_things` to the things whose tag is the target or, with no tag, to who sets it off.
    STOA_DO_THINGS,
} stoa_trigger_action_kind;

typedef enum stoa_thing_action {
    STOA_THINGS_ACTIVATE,   // Ends a monster's or a light's stoa_dormant.
    STOA_THINGS_DEACTIVATE, // Makes one dormant.
    STOA_THINGS_REMOVE,     // Never a player.
    STOA_THINGS_KILL,       // With no tag, every monster.
    STOA_THINGS_HURT,       // By `crush` hit points. With 0, it kills.
    STOA_THINGS_HEAL,       // By `crush`, up to `offset` or else to full health.
    // Puts the actor of the number `actor` at each, facing `angle` and with the tag `other`.
    STOA_THINGS_SPAWN,
    STOA_THINGS_SPAWN_FACING, // The same, facing as each does.
    STOA_THINGS_THRUST,       // Adds `speed` towards `angle`, and `offset` upwards.
    STOA_THINGS_LAUNCH,       // Sets the speed upwards to `offset`, in map units a second.
    STOA_THINGS_STOP,
    STOA_THINGS_RETAG,    // Gives them the tag `other`.
    STOA_THINGS_TELEPORT, // To the thing tagged `other`.
} stoa_thing_action;

// A height or, for a light, a level. "Lowest", "highest" and "next" are among the neighbours.
typedef enum stoa_goal {
    STOA_GOAL_USUAL, // As the kind of action says.
    STOA_GOAL_HERE,  // Where it is now.
    STOA_GOAL_ZERO,  // So that `offset` is the goal itself.
    STOA_GOAL_OWN_FLOOR,
    STOA_GOAL_OWN_CEILING,
    STOA_GOAL_LOWEST_FLOOR, // Its own counts.
    STOA_GOAL_HIGHEST_FLOOR,
    STOA_GOAL_NEXT_FLOOR,     // In its direction.
    STOA_GOAL_LOWEST_CEILING, // For a floor, its own counts.
    STOA_GOAL_HIGHEST_CEILING,
    STOA_GOAL_NEXT_CEILING,
    STOA_GOAL_LINE_FLOOR, // The floor in front of the trigger's line.
    STOA_GOAL_DIMMEST,
    STOA_GOAL_BRIGHTEST,
} stoa_goal;

// A plane whose goal lies the other way jumps to it, as in Doom.
typedef enum stoa_direction {
    STOA_EITHER_WAY,
    STOA_UP,
    STOA_DOWN, // For a door: it closes first.
} stoa_direction;

typedef enum stoa_cycle {
    STOA_CYCLE_USUAL,
    STOA_CYCLE_STAY,    // Stays at its goal.
    STOA_CYCLE_RETURN,  // Waits there, and goes back.
    STOA_CYCLE_FOREVER, // A lift then runs between the lowest and the highest floor around it.
    STOA_CYCLE_TOGGLE,  // Goes one way each time that it is set off; stairs too.
} stoa_cycle;

// What a moving plane takes over from another sector: from the one in front of the line as it
// starts or, with STOA_CHANGE_AT_GOAL, from a neighbour at its goal's height as it arrives.
typedef enum stoa_change {
    STOA_CHANGE_TEXTURE = 1 << 0,
    STOA_CHANGE_DAMAGE = 1 << 1,
    STOA_CHANGE_HARMLESS = 1 << 2, // It stops doing damage.
    STOA_CHANGE_AT_GOAL = 1 << 3,
    // Along with its damage go its secret, its ending of the level and its stoa_sector_effects.
    STOA_CHANGE_SPECIAL = 1 << 4,
    STOA_CHANGE_ON_ARRIVAL = 1 << 5, // From the one in front of the line, but as it arrives.
} stoa_change;

typedef enum stoa_trigger_action_flags {
    STOA_DO_SILENT = 1 << 0,      // A teleport then has no fog, and keeps a body's speed.
    STOA_DO_REVERSED = 1 << 1,    // A line teleport comes out of the other side.
    STOA_DO_ANY_TEXTURE = 1 << 2, // Stairs go on into floors of other textures.
    STOA_DO_BY_TEXTURE = 1 << 3,  // `offset` counts in heights of the shortest step texture.
    STOA_DO_DRIVEN = 1 << 4, // Scrolls by `scroll` for each unit that the sector `other` moves,
    STOA_DO_ACCELERATES = 1 << 5, // or gains that speed, in map units a tick.
    STOA_DO_LOOPS = 1 << 6,       // A path leads from its last waypoint straight on to its first.
    // A group turns to face along its path, as a train does, and backs along it on the way home.
    // `angle` is the way that it faces at rest.
    STOA_DO_FACES_WAY = 1 << 7,
    STOA_DO_OVERRIDES = 1 << 8, // A group that is moving gives that up, and does this.
    STOA_DO_AWAY = 1 << 9,      // It swings whichever way is away from who sets it off.
    // A plane or a group turns round whenever it is set off again, and never for a body in its way,
    // so that the parts of one door keep in step.
    STOA_DO_REVERSIBLE = 1 << 10,
    // A silent teleport moves a body by `shift`, and up by `offset`, to near its landing.
    STOA_DO_RELATIVE = 1 << 11,
    STOA_DO_UNLESS_THERE = 1 << 12,  // A plane that is at its goal takes no `offset`.
    STOA_DO_SLOWS = 1 << 13,         // A body in its way slows it to a crawl, at any speed.
    STOA_DO_UNINTERRUPTED = 1 << 14, // A door or a staircase cannot be set off until it has done.
    STOA_DO_TELEFRAGS = 1 << 15,     // Monsters kill what is at the landing, as players do.
    STOA_DO_FALLBACK = 1 << 16,      // It acts only if the trigger before it has nothing to do.
} stoa_trigger_action_flags;

// A place on a path, as the pose of the wall group that has reached it.
typedef struct stoa_wall_waypoint {
    stoa_vec2 shift; // From its place at rest.
    float turn;      // Degrees. Unused with STOA_DO_FACES_WAY.
    float wait;      // Seconds that it stops here. At a path's ends, 0 means the action's `wait`.
} stoa_wall_waypoint;

// A speed at which a plane arrives in one tick.
#define STOA_INSTANT 1e9f

typedef struct stoa_trigger_action {
    stoa_trigger_action_kind kind;
    stoa_goal goal;
    float offset; // Added to the goal: map units, or light from 0 to 1.
    stoa_direction direction;
    stoa_cycle cycle;
    float speed;      // Map units a second; for a swing or a spin, degrees.
    float wait;       // Seconds at the goal, before it goes back.
    float delay;      // Seconds before it starts.
    uint32_t crush;   // Hit points that it takes at a time from a body in its way.
    uint32_t change;  // stoa_change
    uint32_t flags;   // stoa_trigger_action_flags
    stoa_vec2 scroll; // Map units a second: along the texture of a wall, or east and north.
    uint32_t other;   // A line, a sector or a tag, for the actions that say so.
    stoa_vec2 shift;  // Map units east and north.
    float angle;      // Degrees anticlockwise.
    uint32_t first_waypoint, waypoint_count; // Among the map's.
    bool stretches; // Of a STOA_SECTOR_SLAB, it moves only the top or only the underside.
    bool ends_game; // Of an exit.
    stoa_thing_action to_things;
    uint32_t actor;
    uint32_t level, entrance; // Of an exit, as in stoa_exit.
} stoa_trigger_action;

typedef enum stoa_when {
    STOA_WHEN_CROSSED = 1 << 0,
    STOA_WHEN_USED = 1 << 1, // From the front.
    STOA_WHEN_SHOT = 1 << 2,
    STOA_WHEN_BUMPED = 1 << 3,
    STOA_WHEN_STARTING = 1 << 4,  // As the level begins.
    STOA_WHEN_SLAIN = 1 << 5,     // As the last actor of the number `boss` dies.
    STOA_WHEN_SIGNALLED = 1 << 6, // As its `signal` is sent.
    STOA_WHEN_STEP = 1 << 7,      // In its turn, as a step of a sequence.
    // Players set off the rest, which need no line. `source` is the sector or the thing.
    STOA_WHEN_ENTERED = 1 << 8,     // On first standing on the sector's floor, after being outside.
    STOA_WHEN_USED_WITHIN = 1 << 9, // From in the sector, with no switch in reach.
    STOA_WHEN_THING_USED = 1 << 10,
    STOA_WHEN_THING_SHOT = 1 << 11,
    STOA_WHEN_THING_REACHED = 1 << 12, // On coming level with it, anywhere in its sector.
    STOA_WHEN_THING_VISITED = 1 << 13, // On coming into its sector, at any height.
    STOA_WHEN_THING_FLOOR = 1 << 14,   // On each step or fall onto its sector's floor.
    // Whatever kills the thing sets it off, be that a monster or nobody; or whoever picks it up.
    STOA_WHEN_THING_ENDED = 1 << 15,
} stoa_when;

typedef enum stoa_who {
    STOA_BY_PLAYERS,
    STOA_BY_ANYONE,
    STOA_BY_MONSTERS,
} stoa_who;

typedef enum stoa_lock {
    STOA_LOCK_BLUE_CARD = 1 << 0, // Any one of the keys named opens it,
    STOA_LOCK_YELLOW_CARD = 1 << 1,
    STOA_LOCK_RED_CARD = 1 << 2,
    STOA_LOCK_BLUE_SKULL = 1 << 3,
    STOA_LOCK_YELLOW_SKULL = 1 << 4,
    STOA_LOCK_RED_SKULL = 1 << 5,
    STOA_LOCK_EACH_COLOR = 1 << 6, // or it takes one of each colour named,
    STOA_LOCK_EACH_KEY = 1 << 7,   // or all of them.
    STOA_LOCK_BLUE = STOA_LOCK_BLUE_CARD | STOA_LOCK_BLUE_SKULL,
    STOA_LOCK_YELLOW = STOA_LOCK_YELLOW_CARD | STOA_LOCK_YELLOW_SKULL,
    STOA_LOCK_RED = STOA_LOCK_RED_CARD | STOA_LOCK_RED_SKULL,
    STOA_LOCK_ANY = STOA_LOCK_BLUE | STOA_LOCK_YELLOW | STOA_LOCK_RED,
} stoa_lock;

// A line may have several triggers.
typedef struct stoa_trigger {
    uint32_t line; // STOA_NONE for one that needs none.
    uint32_t when; // stoa_when
    stoa_who who;
    bool repeats;
    uint32_t keys; // stoa_lock
    uint32_t boss;
    // The tag of the sectors that it acts on. 0 means the sector behind its line or, with no line,
    // the sector `action.other`.
    uint32_t target;
    stoa_trigger_action action;

    const char *signal;
    // Mappings of an `action` and its arguments, or NULL. A condition must give "yes".
    const struct stoa_yaml_node *call, *condition;
    // Of a sequence, and of each of its steps: the triggers that are the steps.
    uint32_t first_step, step_count;
    // The sector, from 1, whose shape it belongs to. Nobody sets it off who is parted from that
    // sector's floor by a slab. A STOA_SECTOR_SLAB is also what it acts on without a target.
    uint32_t shape;

    uint32_t source;  // For the stoa_when that says so.
    bool from_behind; // Its line is used from the back, and not the front.
    bool is_handle;   // Its line does not click, or show a pressed switch.

    // For a line that players and monsters set off in different ways: the stoa_when that do not
    // count for each, whatever `who` says.
    uint32_t not_by_players, not_by_monsters;
    uint32_t from_both_sides; // Of STOA_WHEN_USED and STOA_WHEN_BUMPED.
    bool front_only;          // Its line is not even crossed or shot from the back.
    bool checks_height;       // Its switch cannot be used from above or below it.
    bool by_missiles;         // A missile that crosses its line sets it off.
    bool by_objects;          // So does an item, a barrel or any other body that is not alive.
    bool passes_use;          // A use that reaches its line goes on to what lies beyond.
} stoa_trigger;

// The stoa_when by which a player, or a monster, sets a trigger off.
static inline uint32_t stoa_whens_for(const stoa_trigger *trigger, bool is_monster) {
    if (trigger->who == (is_monster ? STOA_BY_PLAYERS : STOA_BY_MONSTERS)) return 0;
    return trigger->when & ~(is_monster ? trigger->not_by_monsters : trigger->not_by_players);
}

// A line of Hexen's numbering that would run script N sends the signal "script N". Its map has the
// second text among what is unsupported, for a game that answers them all to take out.
#define STOA_SCRIPT_SIGNAL "script "
#define STOA_SCRIPT_LINES "lines that run scripts"

// The keys of a `call` that belong to its trigger. NULL ends them.
extern const char *const stoa_trigger_own_keys[];

// Each goes between a sector's own light and that of its dimmest neighbour.
typedef enum stoa_light_pattern {
    STOA_LIGHT_STEADY,
    STOA_LIGHT_BLINK,
    STOA_LIGHT_STROBE,
    STOA_LIGHT_SLOW_STROBE,
    STOA_LIGHT_SYNCED_STROBE, // In step with others of its kind.
    STOA_LIGHT_SYNCED_SLOW_STROBE,
    STOA_LIGHT_GLOW,
    STOA_LIGHT_FLICKER,
} stoa_light_pattern;

// What a sector does to the bodies on its floor, beside its damage.
typedef enum stoa_sector_effects {
    STOA_EFFECT_FRICTION = 1 << 0,       // Its stoa_sector_force of friction is in effect,
    STOA_EFFECT_PUSH = 1 << 1,           // or those of the other kinds.
    STOA_EFFECT_KILLS_PLAYERS = 1 << 2,  // At once,
    STOA_EFFECT_SPARES_SUITS = 1 << 3,   // unless they have a hazard suit or are invulnerable.
    STOA_EFFECT_DEATH_EXITS = 1 << 4,    // All players then die, and the level ends,
    STOA_EFFECT_SECRET_EXIT = 1 << 5,    // by its secret exit.
    STOA_EFFECT_KILLS_MONSTERS = 1 << 6, // But for fliers.
} stoa_sector_effects;

// A sector that has a tag or does something. One with several tags has a record for each.
typedef struct stoa_sector_special {
    uint32_t sector;
    uint32_t tag; // 0 is none.
    stoa_light_pattern light;
    uint32_t damage; // Hit points that its floor takes at a time.
    bool secret;
    bool ends_level;    // When its damage has left a player nearly dead.
    float light_change; // Unless 0, its pattern goes between its own light and that plus this.
    uint32_t effects;   // stoa_sector_effects
} stoa_sector_special;

typedef enum stoa_force_kind {
    STOA_FORCE_FRICTION, // `amount` times the usual. Less is ice, and more is mud.
    // The rest push players. Each is given as the speed, in map units a second, at which it drives
    // one over a floor of the usual friction.
    STOA_FORCE_WIND,    // At `velocity` in the air, and half as hard on the ground.
    STOA_FORCE_CURRENT, // At `velocity`, on the ground and under water.
    // At `amount` away from `point`, or below 0 towards it, fading to nothing at `radius`. It
    // reaches whoever can see the point, in any sector.
    STOA_FORCE_POINT,
} stoa_force_kind;

// It acts while its sector has the stoa_sector_effects for it. Pushes add up.
typedef struct stoa_sector_force {
    stoa_force_kind kind;
    uint32_t sector;
    float amount, radius;
    stoa_vec2 velocity, point;
} stoa_sector_force;

STOA_END_DECLS
