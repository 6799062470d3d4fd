// "thing_actions" carries out the triggers that act on things by their tags.
#include "dormancy.h"

#include <stoa/private/actors.h>
#include <stoa/sounds.h>
#include <stoa/standing.h>
#include <stoa/vector_math.h>

#include <math.h>

#define DEADLY 10000 // Hit points.

typedef struct thing_order {
    stoa_rules_context *ctx;
    const stoa_trigger_action *action;
    uint32_t trigger;
    stoa_entity by;
} thing_order;

static void remove_thing(const stoa_rules_context *ctx, stoa_entity entity) {
    stoa_tick *tick = ctx->tick;
    if (stoa_read(tick, entity, stoa_player)) return;
    const stoa_actor *kind = stoa_actor_of(tick, ctx->actors, entity);
    stoa_totals *totals = stoa_write_singleton(tick, stoa_totals);
    uint32_t *total = kind && kind->monster ? &totals->kills : &totals->items;
    if (kind && kind->counts && *total && !stoa_read(tick, entity, stoa_corpse)) --*total;
    stoa_destroy(tick, entity);
}

static void hurt(const thing_order *order, stoa_entity entity) {
    const stoa_health *health = stoa_read(order->ctx->tick, entity, stoa_health);
    if (!health) return;
    bool kills = order->action->to_things == STOA_THINGS_KILL;
    int32_t points = (int32_t)fmin(order->action->crush, INT32_MAX);
    stoa_emit(order->ctx->tick, stoa_damage, .to = entity,
              .from = stoa_same_entity(order->by, entity) ? (stoa_entity){0} : order->by,
              .points = kills    ? health->points
                        : points ? points
                                 : DEADLY,
              .unstoppable = kills || !points);
}

static void heal(const thing_order *order, stoa_entity entity) {
    stoa_health *health = stoa_write(order->ctx->tick, entity, stoa_health);
    if (!health || health->points <= 0) return;
    double most = order->action->offset > 0 ? order->action->offset : (double)health->full;
    double healed = fmin(fmin((double)health->points + order->action->crush, most), INT32_MAX);
    if (healed > health->points) health->points = (int32_t)healed;
}

static void spawn_at(const thing_order *order, stoa_entity spot) {
    stoa_rules_context *ctx = order->ctx;
    const stoa_trigger_action *action = order->action;
    const stoa_actor *kind = stoa_actors_numbered(ctx->rules->actors, action->actor);
    stoa_body_info at = stoa_body_info_of(ctx, spot);
    if (!kind || !kind->loaded || !at.entity.bits || (kind->monster && ctx->rules->no_monsters))
        return;
    stoa_vec3 *feet = &at.place.position; // The floor may have risen past a spot that has no body.
    feet->z = fmaxf(feet->z, (float)stoa_floor_at(ctx->space, at.place.sector, feet->x, feet->y));
    const stoa_body *body = stoa_actor_part_of(kind, stoa_body);
    if (body && body->solid && !stoa_has_room(ctx, at.place, body->radius, body->height)) return;
    stoa_scope *scope = stoa_scope_of(ctx->tick);
    stoa_entity made = stoa_rules_spawn(
        scope, ctx->rules, kind, at.place,
        action->to_things == STOA_THINGS_SPAWN ? action->angle : at.yaw, (stoa_entity){0});
    if (action->other) stoa_add(scope, made, stoa_tagged_thing, .tag = action->other);
    stoa_totals *totals = stoa_write_singleton(ctx->tick, stoa_totals);
    *(kind->monster ? &totals->kills : &totals->items) += kind->counts;
    if (action->flags & STOA_DO_SILENT) return;
    if (ctx->rules->fog) stoa_actor_spawn(scope, ctx->actors, ctx->rules->fog, at.place, 0);
    stoa_sound_play(ctx->tick, "telept", (stoa_sound){.at = *feet});
}

static void push(const thing_order *order, stoa_entity entity) {
    const float fastest = 35 * 1024; // Map units a second, for pushes that add up.
    const stoa_trigger_action *action = order->action;
    stoa_velocity *velocity = stoa_write(order->ctx->tick, entity, stoa_velocity);
    stoa_body *body = stoa_write(order->ctx->tick, entity, stoa_body);
    if (!velocity) return;
    stoa_vec3 *speed = &velocity->linear,
              gain = stoa_direction_vector(action->angle, 0, action->speed);
    if (action->to_things == STOA_THINGS_THRUST)
        *speed = (stoa_vec3){speed->x + gain.x, speed->y + gain.y, speed->z + action->offset};
    else if (action->to_things == STOA_THINGS_LAUNCH)
        speed->z = action->offset;
    else
        *speed = (stoa_vec3){0};
    *speed = (stoa_vec3){stoa_clamp(speed->x, -fastest, fastest),
                         stoa_clamp(speed->y, -fastest, fastest),
                         stoa_clamp(speed->z, -fastest, fastest)};
    if (body) body->resting = false;
    if (body && speed->z > 0) body->on_ground = false;
}

static void retag(const thing_order *order, stoa_entity entity) {
    stoa_tagged_thing *own = stoa_write(order->ctx->tick, entity, stoa_tagged_thing);
    if (own)
        own->tag = order->action->other;
    else
        stoa_add(order->ctx->tick, entity, stoa_tagged_thing, .tag = order->action->other);
}

static void act_on(const thing_order *order, stoa_entity entity) {
    stoa_rules_context *ctx = order->ctx;
    switch (order->action->to_things) {
    case STOA_THINGS_ACTIVATE: stoa__activate(stoa_scope_of(ctx->tick), ctx->rules, entity); break;
    case STOA_THINGS_DEACTIVATE:
        stoa__deactivate(stoa_scope_of(ctx->tick), ctx->rules, entity);
        break;
    case STOA_THINGS_REMOVE: remove_thing(ctx, entity); break;
    case STOA_THINGS_KILL:
    case STOA_THINGS_HURT: hurt(order, entity); break;
    case STOA_THINGS_HEAL: heal(order, entity); break;
    case STOA_THINGS_SPAWN:
    case STOA_THINGS_SPAWN_FACING: spawn_at(order, entity); break;
    case STOA_THINGS_THRUST:
    case STOA_THINGS_LAUNCH:
    case STOA_THINGS_STOP: push(order, entity); break;
    case STOA_THINGS_RETAG: retag(order, entity); break;
    case STOA_THINGS_TELEPORT:
        stoa_emit(ctx->tick, stoa_teleport_request, .trigger = order->trigger, .body = entity);
        break;
    }
}

static void carry_out(stoa_rules_context *ctx, stoa_thing_request request) {
    stoa_tick *tick = ctx->tick;
    if (request.trigger >= ctx->rules->map->trigger_count) return;
    const stoa_trigger *trigger = &ctx->rules->map->triggers[request.trigger];
    thing_order order = {ctx, &trigger->action, request.trigger, request.by};
    if (trigger->target) {
        for (stoa_query each = stoa_each(tick, stoa_tagged_thing); stoa_next(&each);)
            if (stoa_row_read(&each, stoa_tagged_thing)->tag == trigger->target)
                act_on(&order, each.entity);
    } else if (trigger->action.to_things == STOA_THINGS_KILL) {
        for (stoa_query each = stoa_each(tick, stoa_actor_kind); stoa_next(&each);)
            if (ctx->actors->actors[stoa_row_read(&each, stoa_actor_kind)->kind].monster)
                act_on(&order, each.entity);
    } else if (stoa_alive(tick, request.by)) {
        act_on(&order, request.by);
    }
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    size_t count;
    const stoa_thing_request *requests = stoa_events(tick, stoa_thing_request, &count);
    for (size_t i = 0; i < count; i++)
        if (requests[i].trigger < ctx.rules->map->trigger_count) carry_out(&ctx, requests[i]);
}

stoa_system_desc stoa_thing_action_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "thing_actions",
                              .run = run,
                              .context = rules,
                              .reads = {STOA_TYPES(stoa_thing_request)},
                              .writes = {STOA_TYPES(stoa_tagged_thing, stoa_totals)},
                              .sends = {STOA_TYPES(stoa_damage, stoa_teleport_request, stoa_sound)},
                              .adds = {STOA_TYPES(stoa_dormant)},
                              .exclusive = true};
}
