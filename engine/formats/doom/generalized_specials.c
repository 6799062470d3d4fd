// Boom's generalised line specials. Each action has a range of numbers, whose bits spell it out:
// three for the trigger, two for the speed, and the rest as each function below reads them.
#include "doom/specials.h"

static uint32_t bits_of(int32_t special, int first, int count) {
    return (uint32_t)special >> first & ((1u << count) - 1);
}

static stoa_who who_by(uint32_t monsters_bit) {
    return monsters_bit ? STOA_BY_ANYONE : STOA_BY_PLAYERS;
}

static void read_plane(int32_t special, stoa_trigger *trigger) {
    static const stoa_goal goals[2][4] = {
        {STOA_GOAL_HIGHEST_FLOOR, STOA_GOAL_LOWEST_FLOOR, STOA_GOAL_NEXT_FLOOR,
         STOA_GOAL_LOWEST_CEILING},
        {STOA_GOAL_HIGHEST_CEILING, STOA_GOAL_LOWEST_CEILING, STOA_GOAL_NEXT_CEILING,
         STOA_GOAL_HIGHEST_FLOOR},
    };
    static const float distances[] = {1, 24, 32};
    static const uint32_t changes[] = {0, CLEARS, STOA_CHANGE_TEXTURE, COPIES};
    stoa_trigger_action *action = &trigger->action;
    bool is_ceiling = action->kind == STOA_DO_CEILING, up = bits_of(special, 6, 1);
    uint32_t target = bits_of(special, 7, 3);
    action->direction = up ? STOA_UP : STOA_DOWN;
    if (target < 4) action->goal = goals[is_ceiling][target];
    if (target == 4) action->goal = is_ceiling ? STOA_GOAL_OWN_FLOOR : STOA_GOAL_OWN_CEILING;
    if (target == 5) action->flags = STOA_DO_BY_TEXTURE;
    if (target >= 5) action->offset = up ? distances[target - 5] : -distances[target - 5];
    action->change = changes[bits_of(special, 10, 2)];
    action->crush = bits_of(special, 12, 1) * DOOM_CRUSH;
    if (!action->change) // One bit serves both.
        trigger->who = who_by(bits_of(special, 5, 1));
    else
        action->change |= bits_of(special, 5, 1) ? STOA_CHANGE_AT_GOAL : STOA_CHANGE_ON_ARRIVAL;
}

static void read_door(int32_t special, stoa_trigger *trigger) {
    static const float waits[] = {TICS(35), TICS(150), TICS(300), TICS(1050)};
    if (bits_of(special, 5, 1)) trigger->action.cycle = STOA_CYCLE_STAY;
    if (bits_of(special, 6, 1)) trigger->action.direction = STOA_DOWN;
    trigger->who = who_by(bits_of(special, 7, 1));
    trigger->action.wait = waits[bits_of(special, 8, 2)];
}

static void read_locked_door(int32_t special, stoa_trigger *trigger) {
    static const uint32_t locks[8][2] = {
        // Telling cards from skulls, and not.
        {STOA_LOCK_ANY, STOA_LOCK_ANY},
        {STOA_LOCK_RED_CARD, STOA_LOCK_RED},
        {STOA_LOCK_BLUE_CARD, STOA_LOCK_BLUE},
        {STOA_LOCK_YELLOW_CARD, STOA_LOCK_YELLOW},
        {STOA_LOCK_RED_SKULL, STOA_LOCK_RED},
        {STOA_LOCK_BLUE_SKULL, STOA_LOCK_BLUE},
        {STOA_LOCK_YELLOW_SKULL, STOA_LOCK_YELLOW},
        {STOA_LOCK_ANY | STOA_LOCK_EACH_KEY, STOA_LOCK_ANY | STOA_LOCK_EACH_COLOR},
    };
    if (bits_of(special, 5, 1)) trigger->action.cycle = STOA_CYCLE_STAY;
    trigger->keys = locks[bits_of(special, 6, 3)][bits_of(special, 9, 1)];
}

static void read_lift(int32_t special, stoa_trigger *trigger) {
    static const float waits[] = {1, 3, 5, 10};
    static const stoa_goal goals[] = {STOA_GOAL_LOWEST_FLOOR, STOA_GOAL_NEXT_FLOOR,
                                      STOA_GOAL_LOWEST_CEILING, STOA_GOAL_USUAL};
    trigger->who = who_by(bits_of(special, 5, 1));
    trigger->action.wait = waits[bits_of(special, 6, 2)];
    trigger->action.direction = STOA_DOWN;
    trigger->action.goal = goals[bits_of(special, 8, 2)];
    if (!trigger->action.goal) trigger->action.cycle = STOA_CYCLE_FOREVER;
}

static void read_stairs(int32_t special, stoa_trigger *trigger) {
    static const float steps[] = {4, 8, 16, 24};
    float step = steps[bits_of(special, 6, 2)];
    trigger->who = who_by(bits_of(special, 5, 1));
    trigger->action.offset = bits_of(special, 8, 1) ? step : -step;
    trigger->action.flags = STOA_DO_UNINTERRUPTED | bits_of(special, 9, 1) * STOA_DO_ANY_TEXTURE;
    // Those that repeat go the other way each time, but not if they are worked as doors.
    if (bits_of(special, 0, 1) && bits_of(special, 1, 2) != 3)
        trigger->action.cycle = STOA_CYCLE_TOGGLE;
}

static void read_crusher(int32_t special, stoa_trigger *trigger) {
    trigger->who = who_by(bits_of(special, 5, 1));
    if (bits_of(special, 6, 1)) trigger->action.flags = STOA_DO_SILENT;
    if (!bits_of(special, 4, 1)) trigger->action.flags |= STOA_DO_SLOWS;
}

static const struct {
    int32_t first, end;
    stoa_trigger_action_kind kind;
    float speeds[4];
    void (*read)(int32_t special, stoa_trigger *trigger);
} ranges[] = {
    {FIRST_GENERALIZED, 0x3000, STOA_DO_CRUSHER, {1, 2, 4, 8}, read_crusher},
    {0x3000, 0x3400, STOA_DO_STAIRS, {0.25f, 0.5f, 2, 4}, read_stairs},
    {0x3400, 0x3800, STOA_DO_LIFT, {2, 4, 8, 16}, read_lift},
    {0x3800, 0x3c00, STOA_DO_DOOR, {2, 4, 8, 16}, read_locked_door},
    {0x3c00, 0x4000, STOA_DO_DOOR, {2, 4, 8, 16}, read_door},
    {0x4000, 0x6000, STOA_DO_CEILING, {1, 2, 4, 8}, read_plane},
    {0x6000, 0x8000, STOA_DO_FLOOR, {1, 2, 4, 8}, read_plane},
};

bool stoa__generalized_action(int32_t special, stoa_trigger *trigger) {
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
        if (special < ranges[i].first || special >= ranges[i].end) continue;
        trigger->action.kind = ranges[i].kind;
        trigger->action.speed = SPEED(ranges[i].speeds[bits_of(special, 3, 2)]);
        ranges[i].read(special, trigger);
        return true;
    }
    return false;
}
