// "triggers" decides which activations count, and starts their actions.
#include "actions/actions.h"
#include "footing.h"

#include <stoa/private/trigger.h>
#include <stoa/sounds.h>
#include <stoa/text.h>

#define SWITCH_SECONDS 1

void stoa__activate_wall(stoa_tick *tick, uint32_t wall, stoa_when when, stoa_entity by) {
    if (!(specials_of(tick)->wall_whens[wall] & when)) return;
    const stoa_position *position = stoa_read(tick, by, stoa_position);
    stoa__activate_wall_from(tick, wall, when, by,
                             position ? (stoa_place){position->at, position->sector}
                                      : (stoa_place){.sector = STOA_NONE});
}

void stoa__activate_wall_from(stoa_tick *tick, uint32_t wall, stoa_when when, stoa_entity by,
                              stoa_place feet) {
    const stoa_specials *specials = specials_of(tick);
    if (!(specials->wall_whens[wall] & when)) return;
    const stoa_wall *touched = &stoa_level_walls(specials->level)[wall];
    bool from_behind = !is_front(specials->level, touched);
    bool has_a_side = when & (STOA_WHEN_USED | STOA_WHEN_BUMPED);
    pair_run on_line = stoa__look_up(specials->by_line, touched->line);
    for (const pair *at = on_line.first; at < on_line.end; at++) {
        const stoa_trigger *trigger = &specials->map->triggers[at->value];
        if (trigger->when & when && is_open_to_side(trigger, when, from_behind) &&
            stoa__is_in_storey_of(specials, space_of(tick), trigger, when, feet))
            stoa_emit(tick, stoa_activation, at->value, when, by, from_behind && !has_a_side);
    }
}

static bool is_teleport(const order *order) {
    return stoa_is_teleport(order->action.kind);
}

static bool is_allowed(const order *order) {
    if (order->when &
        (STOA_WHEN_STARTING | STOA_WHEN_SLAIN | STOA_WHEN_SIGNALLED | STOA_WHEN_THING_ENDED))
        return true;
    if (order->by_player)
        return order->trigger->who != STOA_BY_MONSTERS &&
               !(order->trigger->not_by_players & order->when);
    const stoa_body *body = stoa_read(order->tick, order->by, stoa_body);
    bool crosses = order->when == STOA_WHEN_CROSSED;
    if (!body) return crosses && order->trigger->by_missiles && !is_teleport(order);
    return body->monster ? order->trigger->who != STOA_BY_PLAYERS &&
                               !(order->trigger->not_by_monsters & order->when)
                         : crosses && order->trigger->by_objects;
}

static bool can_depart(const order *order, bool from_behind) {
    return !from_behind && order->by.bits &&
           (order->action.kind != STOA_DO_TELEPORT ||
            order->specials->landings[order->index] != STOA_NONE);
}

static order order_for(stoa_tick *tick, uint32_t index, uint32_t when, stoa_entity by) {
    const stoa_specials *specials = specials_of(tick);
    const stoa_trigger *trigger = &specials->map->triggers[index];
    return (order){.tick = tick,
                   .specials = specials,
                   .index = index,
                   .trigger = trigger,
                   .action = stoa_trigger_action_in_full(trigger->action),
                   .when = when,
                   .by = by,
                   .by_player = counts_as_player(tick, by)};
}

static const char *call(const order *order, stoa_bound_action action) {
    return stoa_action_run(
        action,
        (stoa_action_call){.tick = order->tick, .self = order->by, .user = STOA_FOR_TRIGGERS});
}

static bool meets_condition(const order *order) {
    if (!order->trigger->condition) return true;
    const char *result = call(order, order->specials->bound[order->index].condition);
    return result && stoa_same_name(result, "yes");
}

static void wait_out_delay(const order *order) {
    stoa_add(order->tick, stoa_spawn(order->tick), stoa_delayed_action, .trigger = order->index,
             .when = order->when, .by = order->by,
             .ticks_left = ticks_in(order->action.delay, tick_rate(order->tick)));
}

// A teleport is spent only once somebody has gone, unless it waits first.
static bool is_spent_later(const order *order) {
    return is_teleport(order) && !order->trigger->repeats && order->when != STOA_WHEN_STEP &&
           !(order->trigger->action.delay > 0);
}

static bool act(const order *order);

static bool *is_running(const order *order) {
    return &stoa_write_all(order->tick, stoa_trigger_state, NULL)[order->trigger->first_step].spent;
}

// As far as one that has a delay. `last` is the sequence, or one of its steps.
static void run_steps(const order *last, uint32_t from) {
    for (uint32_t i = from; i < last->trigger->first_step + last->trigger->step_count; i++) {
        order step = order_for(last->tick, i, STOA_WHEN_STEP, last->by);
        if (step.action.delay > 0) {
            wait_out_delay(&step);
            return;
        }
        if (!is_teleport(&step) || can_depart(&step, false)) act(&step);
    }
    *is_running(last) = !last->trigger->repeats;
}

static bool start_sequence(const order *order) {
    if (*is_running(order)) return false;
    *is_running(order) = true;
    run_steps(order, order->trigger->first_step);
    return true;
}

// In Boom, a line that stops lifts is spent even if none was running.
static bool act_on_targets(const order *order) {
    bool acted = order->action.kind == STOA_DO_STOP_FLOOR && has_doom_rules(order);
    pair_run targets = stoa__targets(order->specials, order->index);
    for (const pair *at = targets.first; at < targets.end; at++)
        acted |= stoa__act_on_sector(order, at->value);
    return acted;
}

static bool alternate_stairs(order order) {
    bool *reversed = &stoa_write_all(order.tick, stoa_trigger_state, NULL)[order.index].reversed;
    if (*reversed) order.action.offset = -order.action.offset;
    bool acted = act_on_targets(&order);
    *reversed ^= acted;
    return acted;
}

// False if there was nothing to do, as when a door is already moving.
static bool act(const order *order) {
    stoa_trigger_action_kind kind = order->action.kind;
    if (kind == STOA_DO_SEQUENCE) return start_sequence(order);
    if (kind == STOA_DO_CALL) {
        call(order, order->specials->bound[order->index].call);
        return true;
    }
    if (kind == STOA_DO_LOCK) {
        stoa_write_all(order->tick, stoa_trigger_state, NULL)[order->action.other].spent ^= true;
        return true;
    }
    if (is_teleport(order)) {
        stoa_emit(order->tick, stoa_teleport_request, .trigger = order->index, .body = order->by,
                  .spends = is_spent_later(order));
        return true;
    }
    if (kind == STOA_DO_THINGS) {
        stoa_emit(order->tick, stoa_thing_request, order->index, order->by);
        return true;
    }
    if (is_scroller(order->trigger)) {
        stoa_emit(order->tick, stoa_scroll_start, order->index);
        return true;
    }
    if (kind == STOA_DO_EXIT || kind == STOA_DO_SECRET_EXIT) {
        stoa_emit(order->tick, stoa_exit, .by = order->by, .secret = kind == STOA_DO_SECRET_EXIT,
                  .ends_game = order->action.ends_game, .level = order->action.level,
                  .entrance = order->action.entrance);
        return true;
    }
    if (kind == STOA_DO_STAIRS && order->action.cycle == STOA_CYCLE_TOGGLE)
        return alternate_stairs(*order);
    return act_on_targets(order);
}

static void press_switch(const order *order) {
    const stoa_trigger *trigger = order->trigger;
    bool is_exit =
        trigger->action.kind == STOA_DO_EXIT || trigger->action.kind == STOA_DO_SECRET_EXIT;
    bool is_own_handle =
        trigger->action.kind == STOA_DO_SLIDE || trigger->action.kind == STOA_DO_SWING
            ? stoa__is_own_door(order)
            : !trigger->target && trigger->action.kind <= STOA_DO_DONUT;
    if (!(order->when & (STOA_WHEN_USED | STOA_WHEN_SHOT)) || is_own_handle || trigger->is_handle)
        return;
    stoa_add(order->tick, stoa_spawn(order->tick), stoa_switch, trigger->line,
             trigger->repeats ? ticks_in(SWITCH_SECONDS, tick_rate(order->tick)) : 0,
             .pressed_at = stoa_tick_number(order->tick));
    stoa__sound_switch(order->tick, trigger->line, true, is_exit ? "swtchx" : "swtchn");
}

// A mover holds its sector while it waits, as Doom's timed doors do. One that changes a texture as
// it starts cannot: it would change it at once.
static bool must_postpone(const stoa_trigger_action *action) {
    bool changes_first =
        action->change && !(action->change & (STOA_CHANGE_AT_GOAL | STOA_CHANGE_ON_ARRIVAL));
    return action->delay > 0 && (action->kind > STOA_DO_DONUT || changes_first);
}

// False if it is waiting already. A teleport waits once for each body.
static bool postpone(const order *order) {
    stoa_tick *tick = order->tick;
    for (stoa_query query = stoa_each(tick, stoa_delayed_action); stoa_next_span(&query);) {
        const stoa_delayed_action *waiting = stoa_span_read(&query, stoa_delayed_action);
        for (size_t i = 0; i < query.count; i++)
            if (waiting[i].trigger == order->index &&
                (!is_teleport(order) || stoa_same_entity(waiting[i].by, order->by)))
                return false;
    }
    wait_out_delay(order);
    return true;
}

// False if nothing came of it. `has_acted` is the trigger that was set off just before, if it did.
static bool activate_after(stoa_tick *tick, stoa_activation activation, uint32_t has_acted) {
    if (activation.trigger >= specials_of(tick)->map->trigger_count) return false;
    stoa_trigger_state *state = &stoa_write_all(tick, stoa_trigger_state, NULL)[activation.trigger];
    order order = order_for(tick, activation.trigger, activation.when, activation.by);
    if (order.action.flags & STOA_DO_FALLBACK && order.index && has_acted == order.index - 1) {
        state->spent |= !order.trigger->repeats;
        return true;
    }
    if (state->spent || !is_allowed(&order) || !stoa__unlock(&order) || !meets_condition(&order) ||
        (is_teleport(&order) && !can_depart(&order, activation.from_behind)) ||
        !(must_postpone(&order.action) ? postpone(&order) : act(&order)))
        return false;
    state->spent = !order.trigger->repeats && !is_spent_later(&order);
    if (order.trigger->line != STOA_NONE) press_switch(&order);
    return true;
}

static void activate(stoa_tick *tick, stoa_activation activation) {
    activate_after(tick, activation, STOA_NONE);
}

static void run_delayed_actions(stoa_tick *tick) {
    for (stoa_query query = stoa_each(tick, stoa_delayed_action); stoa_next_span(&query);) {
        stoa_delayed_action *waiting = stoa_span_write(&query, stoa_delayed_action);
        for (size_t i = 0; i < query.count; i++) {
            if (waiting[i].ticks_left-- > 1) continue;
            stoa_destroy(tick, query.ids[i]);
            if (waiting[i].trigger >= specials_of(tick)->map->trigger_count) continue;
            order order = order_for(tick, waiting[i].trigger, waiting[i].when, waiting[i].by);
            order.action.delay = 0;
            if (!is_teleport(&order) || can_depart(&order, false)) act(&order);
            if (order.trigger->when & STOA_WHEN_STEP) run_steps(&order, order.index + 1);
        }
    }
}

static void answer_signals(stoa_tick *tick) {
    const stoa_map *map = specials_of(tick)->map;
    size_t count;
    const stoa_level_signal *signals = stoa_events(tick, stoa_level_signal, &count);
    for (size_t i = 0; i < count; i++)
        for (uint32_t k = 0; k < map->trigger_count; k++)
            if (map->triggers[k].when & STOA_WHEN_SIGNALLED &&
                stoa_same_name(map->triggers[k].signal, signals[i].name))
                activate(tick,
                         (stoa_activation){k, .when = STOA_WHEN_SIGNALLED, .by = signals[i].by});
}

static bool check_bound(stoa_tick *tick) {
    const stoa_specials *specials = specials_of(tick);
    if (!specials->first_call || specials->bound) return true;
    stoa_error why;
    stoa_yaml_fail(specials->first_call, &why,
                   "this action is not one of the level's own: call stoa_machinery_bind");
    stoa_tick_fail(tick, &why);
    return false;
}

static void run_triggers(stoa_tick *tick) {
    if (!stoa__check_world(tick) || !check_bound(tick)) return;
    run_delayed_actions(tick);
    const stoa_map *map = specials_of(tick)->map;
    size_t count;
    const stoa_activation *activations = stoa_events(tick, stoa_activation, &count);
    uint32_t has_acted = STOA_NONE;
    for (size_t i = 0; i < count; i++)
        has_acted =
            activate_after(tick, activations[i], has_acted) ? activations[i].trigger : STOA_NONE;
    const stoa_last_killed *slain = stoa_events(tick, stoa_last_killed, &count);
    for (size_t i = 0; i < count; i++)
        for (uint32_t k = 0; k < map->trigger_count; k++)
            if (map->triggers[k].when & STOA_WHEN_SLAIN && map->triggers[k].boss == slain[i].number)
                activate(tick, (stoa_activation){k, .when = STOA_WHEN_SLAIN});
    answer_signals(tick);
}

stoa_system_desc stoa_trigger_system(const stoa_specials *specials) {
    return (stoa_system_desc){
        .name = "triggers",
        .run = run_triggers,
        .context = (void *)specials,
        .reads = {STOA_TYPES(stoa_activation, stoa_last_killed, stoa_player, stoa_body),
                  STOA_TYPES(stoa_inventory, stoa_position, stoa_voodoo_doll, stoa_level_signal)},
        .writes = {STOA_TYPES(FITS_MAP_READS, stoa_delayed_action),
                   STOA_TYPES(stoa_mover, stoa_wall_mover)},
        .sends = {STOA_TYPES(stoa_scroll_start, stoa_teleport_request, stoa_exit, stoa_sound,
                             stoa_message),
                  STOA_TYPES(stoa_thing_request)},
        .adds = {STOA_TYPES(stoa_switch, stoa_light_effect, stoa_thing_name)},
        .exclusive = specials->first_call != NULL,
    };
}
