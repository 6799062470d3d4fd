// The actions that bring actors into the level, and the fog of teleports.
#include <stoa/components/level_events.h>
#include <stoa/monsters.h>
#include <stoa/trace.h>

#define SUMMONING_LIFT 8.0f

// Whom an entity is after, or whom the one that answers for it is.
static stoa_entity target_of(const stoa_rules_context *ctx, stoa_entity entity) {
    const stoa_instigator *sender = stoa_read(ctx->tick, entity, stoa_instigator);
    const stoa_hunter *hunter = stoa_read(ctx->tick, entity, stoa_hunter);
    if (!hunter && sender) hunter = stoa_read(ctx->tick, sender->entity, stoa_hunter);
    return hunter ? hunter->target : (stoa_entity){0};
}

static stoa_entity spawn_counted(stoa_rules_context *ctx, const stoa_actor *kind,
                                 const stoa_body_info *by, stoa_place place, float yaw) {
    if (kind->monster && kind->counts) stoa_write_singleton(ctx->tick, stoa_totals)->kills++;
    return stoa_rules_spawn(stoa_scope_of(ctx->tick), ctx->rules, kind, place, yaw,
                            target_of(ctx, by->entity));
}

static void spawn_one(stoa_rules_context *ctx, const stoa_body_info *by,
                      const stoa_row_action *act) {
    const stoa_actor *kind = stoa_actor_choose(&act->actor, ctx->random);
    stoa_body_info origin =
        act->on_target ? stoa_body_info_of(ctx, target_of(ctx, by->entity)) : *by;
    if (!origin.entity.bits) return;
    stoa_vec3 way = stoa_direction_vector(origin.yaw, 0, act->range);
    way.x += stoa_random_spread(ctx->random, act->scatter);
    way.y += stoa_random_spread(ctx->random, act->scatter);
    way.z += stoa_random_spread(ctx->random, act->scatter);
    stoa_place place = stoa_place_beside(ctx, stoa_place_raised(origin.place, act->height), way);
    stoa_entity entity = spawn_counted(ctx, kind, by, place, origin.yaw);
    if (act->on_target)
        stoa_add(ctx->tick, entity, stoa_parent, .entity = origin.entity,
                 .offset = {act->range, 0, act->height});
    const stoa_body *body = stoa_actor_part_of(kind, stoa_body);
    if (act->stomps && body) stoa_telefrag(ctx, entity, place, body->radius, body->height);
}

static uint32_t count_of(const stoa_rules_context *ctx, const stoa_actor *kind) {
    size_t count;
    const stoa_actor_kind *kinds = stoa_read_all(ctx->tick, stoa_actor_kind, &count);
    uint32_t found = 0;
    for (size_t i = 0; i < count; i++)
        found += kinds[i].kind == stoa_actor_index(ctx->actors, kind);
    return found;
}

static void summon(stoa_rules_context *ctx, const stoa_body_info *by, const stoa_row_action *act) {
    const stoa_actor *kind = stoa_actor_choose(&act->actor, ctx->random);
    const stoa_body *body = stoa_actor_part_of(kind, stoa_body);
    float radius = body ? body->radius : 0, yaw = by->yaw + act->angle;
    float distance = 4 + 1.5f * (by->radius + radius);
    stoa_place from = stoa_place_raised(by->place, SUMMONING_LIFT);
    if (count_of(ctx, kind) >= act->count ||
        stoa_trace(ctx->space, from, stoa_direction_vector(yaw, 0, distance + radius)).kind !=
            STOA_HIT_NOTHING)
        return;
    stoa_place place = stoa_trace(ctx->space, from, stoa_direction_vector(yaw, 0, distance)).place;
    if (body && !stoa_has_room(ctx, place, radius, body->height)) return;
    stoa_entity entity = spawn_counted(ctx, kind, by, place, yaw);
    if (kind->labels[STOA_STATE_CHARGE])
        stoa_add(ctx->tick, entity, stoa_actor_state, .frame = kind->labels[STOA_STATE_CHARGE],
                 .starting = true);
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

// At the two easiest skills, it sends only every other one.
static void send(stoa_rules_context *ctx, const stoa_body_info *by, const stoa_row_action *act) {
    stoa_hunter *hunter = stoa_write(ctx->tick, by->entity, stoa_hunter);
    uint32_t number = hunter ? hunter->sent++ : 0;
    bool is_easy = ctx->rules->skill <= STOA_EASIEST_SKILL + 1;
    stoa_body_info goal =
        nth_of(ctx, stoa_actor_choose(&act->to, ctx->random), is_easy ? number / 2 : number);
    if (!goal.entity.bits || (is_easy && number % 2)) return;
    stoa_entity courier = spawn_counted(ctx, stoa_actor_choose(&act->actor, ctx->random), by,
                                        by->place, stoa_bearing(by, &goal));
    stoa_add(ctx->tick, courier, stoa_courier, goal.place.position, goal.place.sector, act->speed);
    stoa_add(ctx->tick, courier, stoa_instigator, by->entity);
}

static void answer(stoa_rules_context *ctx, const stoa_actor_cue *cue, const stoa_row_action *act) {
    stoa_body_info by = stoa_body_info_of(ctx, cue->entity);
    if (act->kind == STOA_ACT_EXIT) stoa_emit(ctx->tick, stoa_exit, .secret = false);
    if (!by.entity.bits) return;
    if (act->kind == STOA_ACT_SUMMON) summon(ctx, &by, act);
    if (act->kind == STOA_ACT_SEND) send(ctx, &by, act);
    for (uint32_t i = 0; act->kind == STOA_ACT_SPAWN && i < act->count; i++)
        spawn_one(ctx, &by, act);
}

static void show_teleports(stoa_tick *tick) {
    const stoa_rules *rules = stoa_tick_context(tick);
    size_t count;
    const stoa_teleported *trips = stoa_events(tick, stoa_teleported, &count);
    for (size_t i = 0; rules->fog && i < count; i++) {
        stoa_actor_spawn(stoa_scope_of(tick), rules->actors, rules->fog,
                         (stoa_place){trips[i].from, trips[i].from_sector}, 0);
        stoa_actor_spawn(stoa_scope_of(tick), rules->actors, rules->fog,
                         (stoa_place){trips[i].to, trips[i].to_sector}, 0);
    }
}

static void run(stoa_tick *tick) {
    show_teleports(tick);
    stoa_answer_cues(tick,
                     STOA_ACTION_BIT(STOA_ACT_SPAWN) | STOA_ACTION_BIT(STOA_ACT_SUMMON) |
                         STOA_ACTION_BIT(STOA_ACT_SEND) | STOA_ACTION_BIT(STOA_ACT_EXIT),
                     answer);
}

stoa_system_desc stoa_spawning_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "spawning",
        .run = run,
        .context = rules,
        .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_actor_cue, stoa_instigator, stoa_teleported)},
        .writes = {STOA_TYPES(stoa_hunter, stoa_totals, stoa_damage, stoa_exit)},
        .adds = {STOA_TYPES(stoa_courier, stoa_item)}};
}
