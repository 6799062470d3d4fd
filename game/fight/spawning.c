// The actions that bring actors into the level, and the fog of teleports.
#include "fight/figures.h"

#include <stoa/components/level_events.h>
#include <stoa/trace.h>

#define SUMMONING_LIFT 8.0f

stoa_entity spawn_fighter(stoa_scope *scope, const battlefield *field, const actor *kind,
                          stoa_place place, float yaw, stoa_entity prey) {
    stoa_entity entity = actor_spawn(scope, field->actors, kind, place, yaw);
    if (kind->gives) stoa_add(scope, entity, item, .dropped = false);
    const hunter *usual = actor_part_of(kind, hunter);
    if (usual && prey.bits) {
        hunter mind = *usual;
        mind.heard = mind.target = prey;
        stoa_scope_add(scope, entity, stoa_type_of(hunter), &mind);
    }
    return entity;
}

// Whom an entity is after, or whom the one that answers for it is.
static stoa_entity prey_of(const scene *now, stoa_entity entity) {
    const culprit *sender = stoa_read(now->tick, entity, culprit);
    const hunter *mind = stoa_read(now->tick, entity, hunter);
    if (!mind && sender) mind = stoa_read(now->tick, sender->entity, hunter);
    return mind ? mind->target : (stoa_entity){0};
}

static stoa_entity bring_in(scene *now, const actor *kind, const figure *by, stoa_place place,
                            float yaw) {
    if (kind->monster && kind->counts) stoa_write_singleton(now->tick, stoa_totals)->kills++;
    return spawn_fighter(stoa_scope_of(now->tick), now->field, kind, place, yaw,
                         prey_of(now, by->entity));
}

static void spawn_one(scene *now, const figure *by, const action *act) {
    const actor *kind = actor_choose(&act->actor, now->random);
    figure origin = act->on_target ? figure_of(now, prey_of(now, by->entity)) : *by;
    if (!origin.entity.bits) return;
    stoa_vec3 way = way_of(origin.yaw, 0, act->range);
    way.x += wobble(now->random, act->scatter);
    way.y += wobble(now->random, act->scatter);
    way.z += wobble(now->random, act->scatter);
    stoa_place place = place_beside(now, raised(origin.place, act->height), way);
    stoa_entity entity = bring_in(now, kind, by, place, origin.yaw);
    if (act->on_target)
        stoa_add(now->tick, entity, stoa_parent, .entity = origin.entity,
                 .offset = {act->range, 0, act->height});
    const stoa_body *body = actor_part_of(kind, stoa_body);
    if (act->stomps && body) stomp(now, entity, place, body->radius, body->height);
}

static uint32_t count_of(const scene *now, const actor *kind) {
    size_t count;
    const actor_kind *kinds = stoa_read_all(now->tick, actor_kind, &count);
    uint32_t found = 0;
    for (size_t i = 0; i < count; i++) found += kinds[i].kind == actor_index(now->actors, kind);
    return found;
}

static void summon(scene *now, const figure *by, const action *act) {
    const actor *kind = actor_choose(&act->actor, now->random);
    const stoa_body *body = actor_part_of(kind, stoa_body);
    float radius = body ? body->radius : 0, yaw = by->yaw + act->angle;
    float distance = 4 + 1.5f * (by->radius + radius);
    stoa_place from = raised(by->place, SUMMONING_LIFT);
    if (count_of(now, kind) >= act->count ||
        stoa_trace(now->space, from, way_of(yaw, 0, distance + radius)).kind != STOA_HIT_NOTHING)
        return;
    stoa_place place = stoa_trace(now->space, from, way_of(yaw, 0, distance)).place;
    if (body && !has_room(now, place, radius, body->height)) return;
    stoa_entity entity = bring_in(now, kind, by, place, yaw);
    if (kind->labels[STATE_CHARGE])
        stoa_add(now->tick, entity, actor_state, .frame = kind->labels[STATE_CHARGE],
                 .starting = true);
}

// The nth entity of a kind, counting round and round.
static figure nth_of(const scene *now, const actor *kind, uint32_t n) {
    uint32_t count = count_of(now, kind);
    n = count ? n % count : 0;
    for (stoa_query query = stoa_each(now->tick, actor_kind); stoa_next_span(&query);) {
        const actor_kind *kinds = stoa_span_read(&query, actor_kind);
        for (size_t i = 0; i < query.count; i++)
            if (kinds[i].kind == actor_index(now->actors, kind) && !n--)
                return figure_of(now, query.ids[i]);
    }
    return (figure){0};
}

// At the two easiest skills, it sends only every other one.
static void send(scene *now, const figure *by, const action *act) {
    hunter *mind = stoa_write(now->tick, by->entity, hunter);
    uint32_t number = mind ? mind->sent++ : 0;
    bool is_easy = now->field->skill <= EASIEST_SKILL + 1;
    figure goal = nth_of(now, actor_choose(&act->to, now->random), is_easy ? number / 2 : number);
    if (!goal.entity.bits || (is_easy && number % 2)) return;
    stoa_entity parcel =
        bring_in(now, actor_choose(&act->actor, now->random), by, by->place, bearing(by, &goal));
    stoa_add(now->tick, parcel, courier, goal.place.position, goal.place.sector, act->speed);
    stoa_add(now->tick, parcel, culprit, by->entity);
}

static void answer(scene *now, const actor_cue *cue, const action *act) {
    figure by = figure_of(now, cue->entity);
    if (act->kind == DO_EXIT) stoa_emit(now->tick, stoa_exit, .secret = false);
    if (!by.entity.bits) return;
    if (act->kind == DO_SUMMON) summon(now, &by, act);
    if (act->kind == DO_SEND) send(now, &by, act);
    for (uint32_t i = 0; act->kind == DO_SPAWN && i < act->count; i++) spawn_one(now, &by, act);
}

static void show_teleports(stoa_tick *tick) {
    const battlefield *field = stoa_tick_context(tick);
    size_t count;
    const stoa_teleported *trips = stoa_events(tick, stoa_teleported, &count);
    for (size_t i = 0; field->fog && i < count; i++) {
        actor_spawn(stoa_scope_of(tick), field->actors, field->fog,
                    (stoa_place){trips[i].from, trips[i].from_sector}, 0);
        actor_spawn(stoa_scope_of(tick), field->actors, field->fog,
                    (stoa_place){trips[i].to, trips[i].to_sector}, 0);
    }
}

static void run(stoa_tick *tick) {
    show_teleports(tick);
    answer_cues(tick,
                ACTION_BIT(DO_SPAWN) | ACTION_BIT(DO_SUMMON) | ACTION_BIT(DO_SEND) |
                    ACTION_BIT(DO_EXIT),
                answer);
}

stoa_system_desc spawning_system(battlefield *field) {
    return (stoa_system_desc){
        .name = "spawning",
        .run = run,
        .context = field,
        .reads = {READS_FIGURES, STOA_TYPES(actor_cue, culprit, stoa_teleported)},
        .writes = {STOA_TYPES(hunter, stoa_totals, stoa_damage, stoa_exit)},
        .adds = {STOA_TYPES(courier, item)}};
}
