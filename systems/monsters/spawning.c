// The actions that bring actors into the level.
#include "chase.h"

#include <stoa/list.h>
#include <stoa/names.h>
#include <stoa/trace.h>

#define SUMMONING_LIFT 8.0f

// Whom an entity is after, or whom the one that answers for it is.
static stoa_entity target_of(const stoa_rules_context *ctx, stoa_entity entity) {
    const stoa_hunter *hunter = stoa_read(ctx->tick, entity, stoa_hunter);
    if (!hunter) hunter = stoa_read(ctx->tick, stoa_instigator_of(ctx, entity), stoa_hunter);
    return hunter ? hunter->target : (stoa_entity){0};
}

void stoa__enlist(stoa_rules_context *ctx, stoa_entity fresh, const stoa_actor *kind,
                  stoa_entity like) {
    const stoa_body *usual = stoa_actor_part_of(kind, stoa_body);
    const stoa_body *model = stoa_read(ctx->tick, like, stoa_body);
    if (!kind->monster || (usual && usual->friendly)) return;
    if (usual && model && model->friendly) {
        stoa_body body = *usual;
        body.friendly = true;
        stoa_scope_add(stoa_scope_of(ctx->tick), fresh, stoa_type_of(stoa_body), &body);
    } else if (kind->counts) {
        stoa_write_singleton(ctx->tick, stoa_totals)->kills++;
    }
}

static stoa_entity spawn_counted(stoa_rules_context *ctx, const stoa_actor *kind, stoa_entity by,
                                 stoa_place place, float yaw) {
    stoa_entity entity = stoa_rules_spawn(stoa_scope_of(ctx->tick), ctx->rules, kind, place, yaw,
                                          target_of(ctx, by));
    stoa__enlist(ctx, entity, kind, by);
    return entity;
}

typedef struct spawn_args {
    stoa_actor_choice actor;
    uint32_t count;
    float range;  // Map units.
    float height; // Map units.
    float scatter;
    bool stomps;
    bool on_target;
} spawn_args;
STOA_STRUCT(spawn_args, .defaults = &(const spawn_args){.count = 1},
            STOA_FIELDS(STOA_STRUCT_FIELD(spawn_args, actor, stoa_actor_choice),
                        STOA_FIELD(spawn_args, count, STOA_COUNT_RANGE),
                        STOA_FIELD(spawn_args, range, STOA_LENGTH_RANGE),
                        STOA_FIELD(spawn_args, height, STOA_LENGTH_RANGE),
                        STOA_FIELD(spawn_args, scatter, .range = {0, STOA_LEVEL_MAX_COORDINATE}),
                        STOA_FIELD(spawn_args, stomps), STOA_FIELD(spawn_args, on_target)));

typedef struct deferred_spawn {
    const stoa_rules *rules;
    const stoa_actor *kind;
    stoa_entity by;
    stoa_place place;
    float yaw;
} deferred_spawn;

static void spawn_deferred(stoa_tick *tick, const void *data) {
    const deferred_spawn *asked = data;
    stoa_rules_context ctx = stoa_rules_context_of(tick, asked->rules);
    spawn_counted(&ctx, asked->kind, asked->by, asked->place, asked->yaw);
}

static void spawn_one(stoa_rules_context *ctx, const stoa_body_info *by, const spawn_args *args) {
    const stoa_actor *kind = stoa_actor_choose(ctx->actors, &args->actor, ctx->random);
    stoa_body_info origin =
        args->on_target ? stoa_body_info_of(ctx, target_of(ctx, by->entity)) : *by;
    if (!origin.entity.bits) return;
    stoa_vec3 way = stoa_direction_vector(origin.yaw, 0, args->range);
    way.x += stoa_random_spread(ctx->random, args->scatter);
    way.y += stoa_random_spread(ctx->random, args->scatter);
    way.z += stoa_random_spread(ctx->random, args->scatter);
    stoa_place place = stoa_place_beside(ctx, stoa_place_raised(origin.place, args->height), way);
    if (ctx->parallel_self.bits) {
        deferred_spawn asked = {ctx->rules, kind, by->entity, place, origin.yaw};
        stoa_defer(ctx->tick, spawn_deferred, &asked, sizeof asked);
        return;
    }
    stoa_entity entity = spawn_counted(ctx, kind, by->entity, place, origin.yaw);
    if (args->on_target)
        stoa_add(ctx->tick, entity, stoa_parent, .entity = origin.entity,
                 .offset = {args->range, 0, args->height});
    const stoa_body *body = stoa_actor_part_of(kind, stoa_body);
    if (args->stomps && body) stoa_telefrag(ctx, entity, place, body->radius, body->height);
}

static const char *spawn(const stoa_action_call *call) {
    const spawn_args *args = call->args;
    if ((args->on_target || args->stomps) && stoa_postpone(call->ctx)) return NULL;
    stoa_body_info by = stoa_body_info_of(call->ctx, call->self);
    for (uint32_t i = 0; by.entity.bits && i < args->count; i++) spawn_one(call->ctx, &by, args);
    return NULL;
}

typedef struct spawn_at_args {
    stoa_actor_choice actor;
    stoa_name_arg at;
    bool asleep;
} spawn_at_args;
STOA_STRUCT(spawn_at_args, STOA_FIELDS(STOA_STRUCT_FIELD(spawn_at_args, actor, stoa_actor_choice),
                                       STOA_STRUCT_FIELD(spawn_at_args, at, stoa_name_arg),
                                       STOA_FIELD(spawn_at_args, asleep)));

// One at each thing of the name. Two solid bodies in one place would both be stuck.
static const char *spawn_at(const stoa_action_call *call) {
    const spawn_at_args *args = call->args;
    stoa_rules_context ctx = stoa_rules_context_of(call->tick, call->context);
    bool hunts = !args->asleep && stoa_read(call->tick, call->self, stoa_player);
    const char *name = stoa_string_text(args->at.text);
    for (stoa_query each = stoa_each(call->tick, stoa_thing_name); stoa_next_named(&each, name);) {
        const stoa_actor *kind = stoa_actor_choose(ctx.actors, &args->actor, ctx.random);
        const stoa_body *body = stoa_actor_part_of(kind, stoa_body);
        stoa_body_info spot = stoa_body_info_of(&ctx, each.entity);
        if (!spot.entity.bits || (kind->monster && ctx.rules->no_monsters) ||
            (body && body->solid && !stoa_has_room(&ctx, spot.place, body->radius, body->height)))
            continue;
        stoa_totals *totals = stoa_write_singleton(call->tick, stoa_totals);
        *(kind->monster ? &totals->kills : &totals->items) += kind->counts;
        stoa_rules_spawn(stoa_scope_of(call->tick), ctx.rules, kind, spot.place, spot.yaw,
                         hunts ? call->self : (stoa_entity){0});
    }
    return NULL;
}

static uint32_t count_of(const stoa_rules_context *ctx, const stoa_actor *kind) {
    size_t count;
    const stoa_actor_kind *kinds = stoa_read_all(ctx->tick, stoa_actor_kind, &count);
    uint32_t found = 0;
    for (size_t i = 0; i < count; i++)
        found += kinds[i].kind == stoa_actor_index(ctx->actors, kind);
    return found;
}

typedef struct summon_args {
    stoa_actor_choice actor;
    float angle; // Degrees.
    uint32_t count;
} summon_args;
STOA_STRUCT(summon_args, .defaults = &(const summon_args){.count = 21},
            STOA_FIELDS(STOA_STRUCT_FIELD(summon_args, actor, stoa_actor_choice),
                        STOA_FIELD(summon_args, angle, STOA_ANGLE_RANGE),
                        STOA_FIELD(summon_args, count, STOA_COUNT_RANGE)));

static void summon_one(stoa_rules_context *ctx, const stoa_body_info *by, const summon_args *args) {
    const stoa_actor *kind = stoa_actor_choose(ctx->actors, &args->actor, ctx->random);
    const stoa_body *body = stoa_actor_part_of(kind, stoa_body);
    float radius = body ? body->radius : 0, yaw = by->yaw + args->angle;
    float distance = 4 + 1.5f * (by->radius + radius);
    stoa_place from = stoa_place_raised(by->place, SUMMONING_LIFT);
    if (count_of(ctx, kind) >= args->count ||
        stoa_trace(ctx->space, from, stoa_direction_vector(yaw, 0, distance + radius)).kind !=
            STOA_HIT_NOTHING)
        return;
    stoa_place place = stoa_trace(ctx->space, from, stoa_direction_vector(yaw, 0, distance)).place;
    if (body && !stoa_has_room(ctx, place, radius, body->height)) return;
    stoa_entity entity = spawn_counted(ctx, kind, by->entity, place, yaw);
    if (kind->labels[STOA_STATE_CHARGE])
        stoa_add(ctx->tick, entity, stoa_actor_state, .frame = kind->labels[STOA_STATE_CHARGE],
                 .starting = true);
}

static const char *summon(const stoa_action_call *call) {
    stoa_body_info by = stoa_body_info_of(call->ctx, call->self);
    if (by.entity.bits) summon_one(call->ctx, &by, call->args);
    return NULL;
}

// The nth entity of a kind, counting round and round.
static stoa_body_info nth_of(const stoa_rules_context *ctx, const stoa_actor *kind, uint32_t n) {
    uint32_t count = count_of(ctx, kind);
    n = count ? n % count : 0;
    for (stoa_query query = stoa_each(ctx->tick, stoa_actor_kind); stoa_next_span(&query);) {
        const stoa_actor_kind *kinds = stoa_span_read(&query, stoa_actor_kind);
        for (size_t i = 0; i < query.count; i++)
            if (kinds[i].kind == stoa_actor_index(ctx->actors, kind) && !n--)
                return stoa_body_info_of(ctx, query.ids[i]);
    }
    return (stoa_body_info){0};
}

typedef struct send_args {
    stoa_actor_choice actor;
    stoa_actor_choice to;
    float speed; // Map units a second.
} send_args;
STOA_STRUCT(send_args, .defaults = &(const send_args){.speed = 350},
            STOA_FIELDS(STOA_STRUCT_FIELD(send_args, actor, stoa_actor_choice),
                        STOA_STRUCT_FIELD(send_args, to, stoa_actor_choice),
                        STOA_FIELD(send_args, speed, STOA_SPEED_RANGE)));

// At the two easiest skills, it sends only every other one.
static void send_one(stoa_rules_context *ctx, const stoa_body_info *by, const send_args *args) {
    stoa_hunter *hunter = stoa_write(ctx->tick, by->entity, stoa_hunter);
    uint32_t number = hunter ? hunter->sent++ : 0;
    bool is_easy = ctx->rules->skill <= STOA_EASIEST_SKILL + 1;
    stoa_body_info goal = nth_of(ctx, stoa_actor_choose(ctx->actors, &args->to, ctx->random),
                                 is_easy ? number / 2 : number);
    if (!goal.entity.bits || (is_easy && number % 2)) return;
    stoa_entity courier =
        spawn_counted(ctx, stoa_actor_choose(ctx->actors, &args->actor, ctx->random), by->entity,
                      by->place, stoa_bearing(by, &goal));
    stoa_add(ctx->tick, courier, stoa_spawn_cube, goal.place.position, goal.place.sector,
             args->speed);
    stoa_add(ctx->tick, courier, stoa_instigator, by->entity);
}

static const char *send(const stoa_action_call *call) {
    stoa_body_info by = stoa_body_info_of(call->ctx, call->self);
    if (by.entity.bits) send_one(call->ctx, &by, call->args);
    return NULL;
}

bool stoa__add_spawning(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err) {
    static const stoa_action_def actions[] = {
        {.name = "spawn",
         .run = spawn,
         .args = stoa_type_of(spawn_args),
         .required = 1,
         .users = STOA_FOR_ACTORS | STOA_FOR_WEAPONS,
         .parallel = true},
        {.name = "spawn",
         .run = spawn_at,
         .args = stoa_type_of(spawn_at_args),
         .required = 2,
         .users = STOA_FOR_TRIGGERS},
        {.name = "summon",
         .run = summon,
         .args = stoa_type_of(summon_args),
         .required = 1,
         .users = STOA_FOR_ACTORS},
        {.name = "send",
         .run = send,
         .args = stoa_type_of(send_args),
         .required = 2,
         .users = STOA_FOR_ACTORS},
    };
    return stoa_actions_add_all(registry, actions, sizeof actions / sizeof *actions, rules, err);
}
