// Any system may change a body, so the broad phase compares itself with them all, in parallel.
#include "grid.h"

#include <stoa/cache.h>
#include <stoa/components/actor.h>
#include <stoa/components/body.h>
#include <stoa/components/position.h>
#include <stoa/vector_math.h>

#include <stdatomic.h>

enum {
    CHUNK = 1024,
    LEAST_SIDE = 16,
};

typedef struct comparison {
    stoa_broad_phase *grid;
    const stoa_type *type; // Whose rows number the members.
    const char *first_row;
    _Atomic float widest;
} comparison;

// A member that has come, gone or changed its cell.
typedef struct change {
    stoa_broad_phase_body body;
    uint32_t member;
} change;

static bool is_member(const stoa_body *body, const stoa_position *position, bool must_be_solid) {
    return (!must_be_solid || (body->solid && !body->ghost)) && body->radius > 0 &&
           body->height >= 0 && position->sector != STOA_NONE;
}

static stoa_broad_phase_body member_for(stoa_entity entity, const stoa_body *body,
                                        const stoa_position *position) {
    return (stoa_broad_phase_body){.entity = entity,
                                   .place = {position->at, position->sector},
                                   .radius = stoa_min(body->radius, STOA_MAX_BODY_RADIUS),
                                   .height = body->height};
}

// By bits, so that a position that is not a number is no change either.
static bool is_at(const stoa_broad_phase_body *member, const stoa_position *position) {
    _Static_assert(sizeof(stoa_place) == sizeof(stoa_position), "the two have the same fields");
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
    return !memcmp(&member->place, position, sizeof *position);
}

static void note_change(stoa_tick *tick, uint32_t member, stoa_broad_phase_body body) {
    change *room = stoa_add_result(tick, sizeof *room);
    if (room) *room = (change){body, member};
}

static void compare_span(stoa_tick *tick, const stoa_query *span, void *argument) {
    comparison *job = argument;
    const stoa_body *bodies = stoa_span_read(span, stoa_body);
    const stoa_position *positions = stoa_span_read(span, stoa_position);
    size_t offset = (size_t)((const char *)stoa_query_read(span, job->type) - job->first_row);
    uint32_t first = (uint32_t)(offset / job->type->size), count = (uint32_t)span->count;
    bool must_be_solid = job->type == stoa_type_of(stoa_body);
    const stoa_broad_phase_body *held = job->grid->members.items + first;
    float widest = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!bodies || !positions || !is_member(&bodies[i], &positions[i], must_be_solid)) {
            if (held[i].entity.bits) note_change(tick, first + i, (stoa_broad_phase_body){0});
            continue;
        }
        float radius = bodies[i].radius;
        if (radius > widest) widest = radius = stoa_min(radius, STOA_MAX_BODY_RADIUS);
        bool is_same = stoa_same_entity(held[i].entity, span->ids[i]) && held[i].radius == radius &&
                       held[i].height == bodies[i].height;
        if (is_same && is_at(&held[i], &positions[i])) continue;
        stoa_place place = {positions[i].at, positions[i].sector};
        if (!is_same || !stoa__grid_move_in_cell(job->grid, first + i, &place))
            note_change(tick, first + i, member_for(span->ids[i], &bodies[i], &positions[i]));
    }
    for (float known = job->widest;
         widest > known && !atomic_compare_exchange_weak(&job->widest, &known, widest);) {
    }
}

// The side follows from the count alone, as it shows in the order of a very wide search.
static bool resize(stoa_broad_phase *grid, uint32_t count) {
    uint32_t side = LEAST_SIDE;
    while (side * side < count) side *= 2;
    if (side != grid->side && !stoa__grid_reset(grid, side)) return false;
    for (; grid->members.count > count; grid->members.count--)
        stoa__grid_set(grid, grid->members.count - 1, &(stoa_broad_phase_body){0});
    return stoa_array_extend(grid->members, count);
}

// The query's first component has a row for each member.
static bool catch_up(stoa_broad_phase *grid, stoa_tick *tick, const stoa_type *first,
                     stoa_query query) {
    size_t count;
    comparison job = {.grid = grid,
                      .type = first,
                      .first_row = stoa_scope_read_all(stoa_scope_of(tick), first, &count)};
    if (!resize(grid, (uint32_t)count)) return false;
    stoa_results results = stoa_parallel_each(tick, query, CHUNK, compare_span, &job);
    const change *changes = results.items;
    for (size_t i = 0; i < results.size / sizeof *changes; i++)
        if (!stoa__grid_set(grid, changes[i].member, &changes[i].body)) return false;
    if (grid->widest != job.widest) grid->widest = job.widest; // Another system may be reading it.
    return true;
}

// Blocks left behind are reclaimed last. The next update may run beside this system's searches.
static bool update(stoa_broad_phase *grid, stoa_tick *tick, const stoa_type *first,
                   stoa_query query) {
    if (!catch_up(grid, tick, first, query)) return false;
    bool is_wasteful = grid->blocks.count > 2 * grid->side * grid->side + grid->members.count;
    return !is_wasteful ||
           (stoa__grid_reset(grid, grid->side) && catch_up(grid, tick, first, query));
}

static bool update_solids(void *cache, stoa_tick *tick) {
    return update(cache, tick, stoa_type_of(stoa_body),
                  stoa_each(tick, stoa_body, stoa_optional(stoa_position)));
}

static bool update_corpses(void *cache, stoa_tick *tick) {
    return update(
        cache, tick, stoa_type_of(stoa_corpse),
        stoa_each(tick, stoa_corpse, stoa_optional(stoa_body), stoa_optional(stoa_position)));
}

static void release(void *cache) {
    stoa_broad_phase *grid = cache;
    free(grid->members.items);
    free(grid->blocks.items);
    free(grid->cells);
}

stoa_broad_phase *stoa_broad_phase_of(stoa_tick *tick) {
    static const stoa_cache_desc cache = {
        .size = sizeof(stoa_broad_phase), .update = update_solids, .release = release};
    return stoa_tick_cache(tick, &cache);
}

const stoa_broad_phase *stoa_broad_phase_of_corpses(stoa_tick *tick) {
    static const stoa_cache_desc cache = {
        .size = sizeof(stoa_broad_phase), .update = update_corpses, .release = release};
    return stoa_tick_cache(tick, &cache);
}

void stoa_broad_phase_update(stoa_broad_phase *broad_phase, stoa_tick *tick, stoa_entity entity) {
    const stoa_body *body = broad_phase ? stoa_read(tick, entity, stoa_body) : NULL;
    if (!body) return;
    const stoa_position *position = stoa_read(tick, entity, stoa_position);
    stoa_broad_phase_body now = position && is_member(body, position, true)
                                    ? member_for(entity, body, position)
                                    : (stoa_broad_phase_body){0};
    broad_phase->widest = stoa_max(broad_phase->widest, now.radius);
    stoa__grid_set_or_fail(broad_phase, tick,
                           (uint32_t)(body - stoa_read_all(tick, stoa_body, NULL)), &now);
}
