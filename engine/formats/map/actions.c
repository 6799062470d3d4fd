// What each kind of action does where it says nothing: Doom's most usual speeds and pauses.
#include <stoa/private/trigger.h>

static const stoa_trigger_action usual[STOA_DO_STOP_WALLS + 1] = {
    [STOA_DO_DOOR] = {.goal = STOA_GOAL_LOWEST_CEILING,
                      .offset = -4,
                      .direction = STOA_UP,
                      .cycle = STOA_CYCLE_RETURN,
                      .speed = 70,
                      .wait = 150 / 35.0f},
    [STOA_DO_LIFT] = {.goal = STOA_GOAL_LOWEST_FLOOR,
                      .cycle = STOA_CYCLE_RETURN,
                      .speed = 140,
                      .wait = 3},
    [STOA_DO_FLOOR] = {.goal = STOA_GOAL_HERE, .cycle = STOA_CYCLE_STAY, .speed = 35},
    [STOA_DO_CEILING] = {.goal = STOA_GOAL_HERE, .cycle = STOA_CYCLE_STAY, .speed = 35},
    [STOA_DO_CRUSHER] = {.goal = STOA_GOAL_OWN_FLOOR,
                         .offset = 8,
                         .cycle = STOA_CYCLE_FOREVER,
                         .speed = 35,
                         .crush = 10},
    [STOA_DO_ELEVATOR] = {.goal = STOA_GOAL_HERE, .cycle = STOA_CYCLE_STAY, .speed = 140},
    [STOA_DO_STAIRS] = {.goal = STOA_GOAL_HERE, .cycle = STOA_CYCLE_STAY, .speed = 8.75f},
    [STOA_DO_DONUT] = {.cycle = STOA_CYCLE_STAY, .speed = 17.5f},
    [STOA_DO_LIGHT] = {.goal = STOA_GOAL_ZERO},
    [STOA_DO_SLIDE] = {.goal = STOA_GOAL_ZERO,
                       .cycle = STOA_CYCLE_RETURN,
                       .speed = 70,
                       .wait = 150 / 35.0f},
    [STOA_DO_SWING] = {.goal = STOA_GOAL_ZERO,
                       .cycle = STOA_CYCLE_RETURN,
                       .speed = 90,
                       .wait = 150 / 35.0f},
    [STOA_DO_SPIN] = {.cycle = STOA_CYCLE_FOREVER, .speed = 30},
    [STOA_DO_TRAVEL] = {.cycle = STOA_CYCLE_FOREVER, .speed = 70},
};

stoa_trigger_action stoa_trigger_action_in_full(stoa_trigger_action action) {
    if ((uint32_t)action.kind >= sizeof usual / sizeof *usual) return action;
    if (action.kind == STOA_DO_SEQUENCE || action.kind == STOA_DO_CALL) return action;
    const stoa_trigger_action *like = &usual[action.kind];
    if (!action.goal && action.kind == STOA_DO_DOOR && action.direction == STOA_DOWN)
        action.goal = STOA_GOAL_OWN_FLOOR;
    if (!action.goal) {
        action.goal = like->goal;
        action.offset += like->offset;
    }
    if (!action.direction) action.direction = like->direction;
    if (!action.cycle) action.cycle = like->cycle;
    if (!(action.speed > 0)) action.speed = like->speed;
    if (!(action.wait > 0)) action.wait = like->wait;
    if (action.cycle == STOA_CYCLE_STAY) action.wait = 0;
    if (!action.crush) action.crush = like->crush;
    return action;
}
