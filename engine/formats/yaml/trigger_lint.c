// Warns of each key of a trigger that can mean nothing there. These are not errors, so that a level
// that has one goes on opening.
#include "reading.h"

#include <stoa/private/trigger.h>

// Sets of actions.
#define DO(kind) (1u << STOA_DO_##kind)
#define PLANES (DO(DOOR) | DO(LIFT) | DO(FLOOR) | DO(CEILING) | DO(CRUSHER) | DO(ELEVATOR))
#define MOVERS (PLANES | DO(STAIRS) | DO(DONUT))
#define DOORS (DO(SLIDE) | DO(SWING))
#define WALLS (DOORS | DO(SPIN) | DO(TRAVEL))
#define SCROLLERS (DO(SCROLL_WALL) | DO(SCROLL_FLOOR) | DO(SCROLL_CEILING) | DO(CARRY))
#define TELEPORTS (DO(TELEPORT) | DO(LINE_TELEPORT))
#define SCRIPTED (DO(SEQUENCE) | DO(CALL))
#define TARGETED (~(SCRIPTED | DO(EXIT) | DO(SECRET_EXIT) | DO(LINE_TELEPORT) | DO(SCROLL_WALL)))

enum {
    BY_BODY = STOA_WHEN_CROSSED | STOA_WHEN_USED | STOA_WHEN_SHOT | STOA_WHEN_BUMPED
};

typedef struct action_use {
    const char *name;
    uint32_t actions;
} action_use;

// Every action takes the keys that are not here.
static const action_use key_uses[] = {
    {"target", TARGETED},
    {"goal", PLANES | DO(LIGHT) | DOORS},
    {"offset", PLANES | DO(STAIRS) | DO(LIGHT) | DO(THINGS)},
    {"direction", PLANES | DO(DONUT)},
    {"cycle", MOVERS | WALLS},
    {"speed", MOVERS | WALLS | DO(THINGS)},
    {"wait", MOVERS | DOORS | DO(TRAVEL)},
    {"crush", MOVERS | WALLS | DO(THINGS)},
    {"change", PLANES},
    {"stretch", PLANES & ~DO(ELEVATOR)},
    {"scroll", SCROLLERS},
    {"to", DO(SLIDE)},
    {"angle", WALLS & ~DO(SLIDE)},
    {"path", DO(TRAVEL)},
    {"does", DO(THINGS)},
    {"number", DO(THINGS)},
    {"yaw", DO(THINGS)},
    {"level", DO(EXIT) | DO(SECRET_EXIT)},
    {"entrance", DO(EXIT) | DO(SECRET_EXIT)},
    {"ends_game", DO(EXIT) | DO(SECRET_EXIT)},
};

// In the order of their bits.
static const action_use flag_uses[] = {
    {"silent", MOVERS | WALLS | DO(TELEPORT) | DO(THINGS)},
    {"reversed", DO(LINE_TELEPORT)},
    {"any_texture", DO(STAIRS)},
    {"by_texture", PLANES},
    {"driven", SCROLLERS},
    {"accelerates", SCROLLERS},
    {"loops", DO(TRAVEL)},
    {"faces_way", DO(TRAVEL)},
    {"overrides", WALLS},
    {"away", DO(SWING)},
    {"reversible", PLANES | WALLS},
    {"relative", DO(TELEPORT)},
    {"unless_there", PLANES},
    {"slows", MOVERS},
    {"uninterrupted", DO(DOOR) | DO(STAIRS)},
    {"telefrags", TELEPORTS},
};

typedef struct trigger_linter {
    stoa_map *map;
    const pending_trigger *pending;
    const stoa_trigger *trigger;
    uint32_t action; // As a set.
    const char *action_name;
    bool has_line;
} trigger_linter;

static void warn_if(const trigger_linter *review, bool condition, const char *key,
                    const char *why) {
    const stoa_yaml_node *node = stoa_yaml_find(review->pending->node, key);
    if (condition && node) stoa_map_warn_at(review->map, node, "%s", why);
}

static void check_against_action(const trigger_linter *review) {
    const stoa_yaml_node *node = review->pending->node;
    for (size_t i = 0; i < sizeof key_uses / sizeof *key_uses; i++) {
        const stoa_yaml_node *value = stoa_yaml_find(node, key_uses[i].name);
        if (value && !(key_uses[i].actions & review->action))
            stoa_map_warn_at(review->map, value, "is not used by `%s`", review->action_name);
    }
    for (size_t i = 0; i < sizeof flag_uses / sizeof *flag_uses; i++)
        if (review->trigger->action.flags >> i & 1 && !(flag_uses[i].actions & review->action))
            stoa_map_warn_at(review->map, stoa_yaml_find(node, "flags"), "`%s` is not used by `%s`",
                             flag_uses[i].name, review->action_name);
}

static void check_occasion(const trigger_linter *review) {
    const stoa_trigger *trigger = review->trigger;
    bool by_body = review->has_line && trigger->when & BY_BODY;
    warn_if(review, !review->has_line && trigger->when & BY_BODY, "when",
            review->pending->polygon == STOA_NONE
                ? "only `starting` and `slain` are used in the level's own `triggers`"
                : "beside `starting` or `slain` the others are not used: write two triggers");
    warn_if(review, !review->has_line, "passes_use", "is not used, as this trigger has no line");
    warn_if(review, !by_body, "by", "is not used, as nobody sets this trigger off");
    warn_if(review, trigger->when & (STOA_WHEN_STARTING | STOA_WHEN_SLAIN), "keys",
            "nobody holds keys for `starting` or `slain`");
    warn_if(review, trigger->when == STOA_WHEN_STARTING && trigger->repeats, "repeats",
            "is not used, as a level starts only once");
    warn_if(review, !(trigger->when & STOA_WHEN_SLAIN), "boss",
            "is not used without `when: slain`");
    warn_if(review, trigger->when & STOA_WHEN_SLAIN && !trigger->boss, "when",
            "`slain` is not used without a `boss`");
    warn_if(review, review->action & TELEPORTS && !by_body && !trigger->signal, "action",
            "does nothing, as nobody sets this trigger off");
}

static void check_motion(const trigger_linter *review) {
    const stoa_trigger_action *given = &review->trigger->action;
    stoa_trigger_action action = stoa_trigger_action_in_full(*given);
    bool is_plane = review->action & PLANES, moves = review->action & (MOVERS | WALLS);
    bool of_light = action.goal >= STOA_GOAL_DIMMEST;
    warn_if(review, is_plane && of_light, "goal", "is not used, as it is no height");
    warn_if(review, review->action & DO(LIGHT) && action.goal > STOA_GOAL_ZERO && !of_light, "goal",
            "is not used: a light takes `here`, `zero`, `dimmest` or `brightest`");
    warn_if(review, is_plane && action.goal == STOA_GOAL_LINE_FLOOR && !review->has_line, "goal",
            "is not used, as the trigger has no line");
    warn_if(review, is_plane && !review->has_line && !(action.change & STOA_CHANGE_AT_GOAL),
            "change", "is not used without a line or `at_goal`");
    warn_if(review, is_plane && action.change == STOA_CHANGE_AT_GOAL, "change",
            "is not used without `texture`, `damage` or `harmless`");
    warn_if(review, is_plane && action.flags & STOA_DO_BY_TEXTURE && action.offset == 0, "flags",
            "`by_texture` is not used without an `offset`");
    warn_if(review, review->action & MOVERS && !is_plane && action.cycle == STOA_CYCLE_TOGGLE,
            "cycle", "`toggle` is not used by stairs or a donut");
    warn_if(review, moves && (action.cycle == STOA_CYCLE_STAY || action.cycle == STOA_CYCLE_TOGGLE),
            "wait", "is not used without the `cycle` `return` or `forever`");
    warn_if(review, review->action & DOORS && action.goal > STOA_GOAL_ZERO, "goal",
            "is not used: walls take `here` or `zero`");
    warn_if(review, review->action & DO(SPIN) && action.cycle < STOA_CYCLE_FOREVER, "cycle",
            "is not used: a spin takes `forever` or `toggle`");
    warn_if(review, review->action & DO(TRAVEL) && !(action.flags & STOA_DO_FACES_WAY), "angle",
            "is not used without `faces_way`");
    warn_if(review, moves && given->speed == 0, "speed", "0 is not used: it moves as usual");
    warn_if(review, given->crush != action.crush, "crush", "0 is not used: it crushes as usual");
}

static void check_aim(const trigger_linter *review) {
    if (review->action & DO(THINGS)) return;
    const stoa_trigger *trigger = review->trigger;
    bool of_level = review->pending->polygon == STOA_NONE;
    bool untargeted = review->action & TARGETED && !trigger->target;
    bool driven = review->action & SCROLLERS && trigger->action.flags & STOA_DO_DRIVEN;
    bool has_other = stoa_yaml_find(review->pending->node, "other");
    // A shape's trigger that has no line and no target keeps the shape's own sector there.
    bool taken = untargeted && !review->has_line && !of_level;
    warn_if(review, taken || !(review->action & TELEPORTS || driven || (untargeted && of_level)),
            "other", "is not used here");
    warn_if(review, untargeted && !has_other && (of_level || review->action & DO(TELEPORT)),
            "action", "needs a `target`");
}

void stoa__lint_trigger(stoa_map *map, const pending_trigger *pending) {
    const stoa_trigger *trigger = &pending->trigger;
    trigger_linter review = {.map = map,
                             .pending = pending,
                             .trigger = trigger,
                             .action = 1u << trigger->action.kind,

                             .has_line = stoa__is_on_lines(pending)};
    if (trigger->when != STOA_WHEN_STEP) check_occasion(&review);
    if (review.action & SCRIPTED) return;
    review.action_name = stoa_yaml_find(pending->node, "action")->text;
    check_against_action(&review);
    check_motion(&review);
    check_aim(&review);
}

void stoa__lint_walled_trigger(stoa_map *map, const pending_trigger *pending) {
    const stoa_trigger *trigger = &pending->trigger;
    trigger_linter review = {.map = map, .pending = pending};
    warn_if(&review,
            1u << trigger->action.kind & TARGETED & ~(DO(TELEPORT) | DO(THINGS)) &&
                !trigger->target && !pending->moved_tag,
            "action", "needs a `target`, as no shape lies behind the wall");
    warn_if(&review, trigger->when == STOA_WHEN_CROSSED,
            stoa_yaml_find(pending->node, "when") ? "when" : "action",
            "waits to be crossed, but is on a solid wall");
}
