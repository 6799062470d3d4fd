// Starts and stops doors, lifts, floors, ceilings, crushers and elevators.
#include "actions/actions.h"

static uint32_t ticks_of_delay(const order *order) {
    return order->action.delay > 0 ? ticks_in(order->action.delay, tick_rate(order->tick)) : 0;
}

static stoa_mover_voice voice_of(const stoa_trigger_action *action) {
    if (action->flags & STOA_DO_SILENT)
        return action->kind == STOA_DO_CRUSHER ? STOA_MOVER_QUIET_CRUSHER : STOA_MOVER_SILENT;
    if (action->kind == STOA_DO_DOOR)
        return action->speed >= FAST_DOOR ? STOA_MOVER_FAST_DOOR : STOA_MOVER_DOOR;
    if (action->kind == STOA_DO_LIFT && action->cycle != STOA_CYCLE_STAY) return STOA_MOVER_LIFT;
    return plane_of(action->kind) == FLOOR ? STOA_MOVER_FLOOR : STOA_MOVER_CEILING;
}

bool stoa__moves_both(const order *order, uint32_t sector) {
    return order->action.kind == STOA_DO_ELEVATOR ||
           (is_slab(order->specials->level, sector) && !order->action.stretches);
}

stoa_mover stoa__mover_for(const order *order, uint32_t sector, int plane, float goal) {
    const stoa_trigger_action *action = &order->action;
    stoa_sector_state own = order_space(order).sectors[sector];
    bool both = stoa__moves_both(order, sector);
    if (both && plane == CEILING) goal += own.floor - own.ceiling;
    float here = height_of(own, both ? FLOOR : plane);
    float rate = tick_rate(order->tick);
    bool is_gentle = action->kind == STOA_DO_DOOR || action->kind == STOA_DO_LIFT;
    bool stays = action->cycle == STOA_CYCLE_STAY &&
                 !(action->kind == STOA_DO_LIFT && has_doom_rules(order));
    return (stoa_mover){
        .sector = sector,
        .floor = plane == FLOOR || both,
        .ceiling = plane == CEILING || both,
        .ends = {fminf(fmaxf(goal, -STOA_LEVEL_MAX_COORDINATE), STOA_LEVEL_MAX_COORDINATE), here},
        .out_is_up = action->direction ? action->direction == STOA_UP : goal > here,
        .cycle = action->cycle,
        .step = action->speed / rate,
        .wait = action->wait > 0 ? ticks_in(action->wait, rate) : 0,
        .resting = ticks_of_delay(order),
        .rebounds = is_gentle && !stays && !(action->flags & STOA_DO_REVERSIBLE),
        .crush = action->crush,
        .slows = action->flags & STOA_DO_SLOWS,
        .voice = voice_of(action),
    };
}

void stoa__launch(const order *order, const stoa_mover *mover) {
    stoa_sector_status *status =
        &stoa_write_all(order->tick, stoa_sector_status, NULL)[mover->sector];
    stoa_entity entity = stoa_spawn(order->tick);
    stoa_scope_add(stoa_scope_of(order->tick), entity, stoa_type_of(stoa_mover), mover);
    if (mover->floor) status->movers[FLOOR] = entity;
    if (mover->ceiling) status->movers[CEILING] = entity;
    stoa__share_status(order->tick, order->specials->level, mover->sector);
    if (!mover->resting) stoa__sound_setting_off(order->tick, order_space(order), entity, mover);
}

static stoa_entity mover_of(const order *order, uint32_t sector, int plane) {
    return stoa_read_all(order->tick, stoa_sector_status, NULL)[sector].movers[plane];
}

bool stoa__is_moving(const order *order, uint32_t sector, int plane) {
    return mover_of(order, sector, plane).bits;
}

// The plane of the neighbours among which an action finds its goal.
static int plane_of_goal(stoa_goal goal, int plane) {
    switch (goal) {
    case STOA_GOAL_OWN_FLOOR:
    case STOA_GOAL_LOWEST_FLOOR:
    case STOA_GOAL_HIGHEST_FLOOR:
    case STOA_GOAL_NEXT_FLOOR: return FLOOR;
    case STOA_GOAL_OWN_CEILING:
    case STOA_GOAL_LOWEST_CEILING:
    case STOA_GOAL_HIGHEST_CEILING:
    case STOA_GOAL_NEXT_CEILING: return CEILING;
    default: return plane;
    }
}

// The sector whose texture and damage a plane takes over, or STOA_NONE.
static uint32_t find_model(const order *order, const stoa_mover *mover, int plane) {
    const stoa_trigger *trigger = order->trigger;
    if (!(order->action.change & STOA_CHANGE_AT_GOAL))
        return trigger->line == STOA_NONE
                   ? STOA_NONE
                   : order->specials->map->source.lines[trigger->line].front.sector;
    stoa_space space = order_space(order);
    outline walk = stoa__outline_of(space.level, mover->sector);
    uint32_t model = STOA_NONE, first_line = STOA_NONE;
    for (const stoa_wall *wall; (wall = stoa__next_outline_wall(&walk));) {
        uint32_t next = neighbour_through(wall);
        if (next == STOA_NONE || wall->line >= first_line ||
            height_of(space.sectors[next], plane_of_goal(order->action.goal, plane)) !=
                mover->ends[0])
            continue;
        model = next;
        first_line = wall->line;
    }
    return model;
}

static void plan_change(const order *order, stoa_mover *mover, int plane) {
    uint32_t model = order->action.change ? find_model(order, mover, plane) : STOA_NONE;
    if (model == STOA_NONE) return;
    mover->change = order->action.change;
    mover->texture = stoa_read_all(order->tick, stoa_sector_look, NULL)[model].textures[plane];
    if (!(mover->change & STOA_CHANGE_HARMLESS)) {
        const stoa_sector_status *status = &stoa_read_all(
            order->tick, stoa_sector_status, NULL)[first_piece(order->specials->level, model)];
        mover->damage = status->damage;
        mover->secret = status->secret;
        mover->ends_level = status->ends_level;
        mover->effects = status->effects;
    }
    if (mover->change & (STOA_CHANGE_AT_GOAL | STOA_CHANGE_ON_ARRIVAL)) return;
    stoa__change_sector(order->tick, order->specials->level, mover);
    mover->change = 0;
}

void stoa__change_sector(stoa_tick *tick, const stoa_level *level, const stoa_mover *mover) {
    stoa_sector_look *look = &stoa_write_all(tick, stoa_sector_look, NULL)[mover->sector];
    stoa_sector_status *status = &stoa_write_all(tick, stoa_sector_status, NULL)[mover->sector];
    if (mover->change & STOA_CHANGE_TEXTURE && mover->texture)
        look->textures[mover->floor ? FLOOR : CEILING] = mover->texture;
    if (mover->change & STOA_CHANGE_DAMAGE) status->damage = mover->damage;
    if (mover->change & STOA_CHANGE_HARMLESS) status->damage = 0;
    if (mover->change & STOA_CHANGE_SPECIAL) {
        status->secret = mover->secret;
        status->ends_level = mover->ends_level;
        status->effects = mover->effects;
    }
    stoa__share_status(tick, level, mover->sector);
}

// One that waits at its goal sets off home at once.
static void turn_round(const order *order, stoa_entity entity, stoa_mover *mover) {
    if (mover->cycle != STOA_CYCLE_RETURN || !mover->returning || !mover->resting)
        mover->returning = !mover->returning;
    mover->resting = 0;
    stoa__sound_setting_off(order->tick, order_space(order), entity, mover);
}

// A halted plane goes on. A door that is used on its own face opens again or, for a player, shuts.
static bool nudge(const order *order, stoa_entity entity) {
    stoa_mover *mover = stoa_write(order->tick, entity, stoa_mover);
    if (!mover || mover->cycle != order->action.cycle) return false;
    if (mover->halted) {
        mover->halted = false;
        mover->resting += ticks_of_delay(order);
        if (!mover->resting && order->action.flags & STOA_DO_REVERSIBLE)
            stoa__sound_setting_off(order->tick, order_space(order), entity, mover);
        return true;
    }
    bool is_own_face = order->action.kind == STOA_DO_DOOR && !order->trigger->target &&
                       order->when == STOA_WHEN_USED && mover->rebounds && mover->out_is_up;
    if (order->action.flags & STOA_DO_REVERSIBLE) {
        turn_round(order, entity, mover);
        return true;
    }
    if (!is_own_face || order->action.flags & STOA_DO_UNINTERRUPTED) return false;
    bool closing = mover->returning && !mover->resting;
    if (!closing && !order->by_player) return false;
    mover->returning = !closing;
    mover->resting = 0;
    stoa__sound_setting_off(order->tick, order_space(order), entity, mover);
    return true;
}

static void run_between_floors(const order *order, stoa_mover *mover) {
    struct order upwards = *order;
    upwards.action = (stoa_trigger_action){.goal = STOA_GOAL_HIGHEST_FLOOR};
    mover->ends[1] = fmaxf(stoa__goal_height(&upwards, order_space(order), mover->sector, FLOOR),
                           mover->ends[1]);
    mover->returning = stoa_random_below(stoa_tick_random(order->tick), 2);
}

bool stoa__move_plane(const order *order, uint32_t sector) {
    const stoa_trigger_action *action = &order->action;
    int plane = plane_of(action->kind);
    if (stoa__is_moving(order, sector, plane)) return nudge(order, mover_of(order, sector, plane));
    if (stoa__moves_both(order, sector) && stoa__is_moving(order, sector, !plane)) return false;
    stoa_mover mover = stoa__mover_for(order, sector, plane,
                                       stoa__goal_height(order, order_space(order), sector, plane));
    if (action->kind == STOA_DO_DOOR && mover.out_is_up && !is_slab(order->specials->level, sector))
        mover.ends[1] = order_space(order).sectors[sector].floor;
    if (action->kind == STOA_DO_LIFT && action->cycle == STOA_CYCLE_FOREVER && !mover.out_is_up)
        run_between_floors(order, &mover);
    plan_change(order, &mover, plane);
    stoa__launch(order, &mover);
    return true;
}

bool stoa__stop_plane(const order *order, uint32_t sector) {
    stoa_mover *mover =
        stoa_write(order->tick, mover_of(order, sector, plane_of(order->action.kind)), stoa_mover);
    if (!mover || mover->halted || mover->cycle != STOA_CYCLE_FOREVER) return false;
    mover->halted = true;
    return true;
}
