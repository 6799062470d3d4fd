// Any system may change a body, so the broad phase compares itself with them all, in parallel.
#include "grid.h"

#include <stoa/cache.h>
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
    const stoa_body *first_body;
    _Atomic float widest;
} comparison;

// A member that has come, gone or changed its cell.
typedef struct change {
    stoa_broad_phase_body body;
    uint32_t member;
} change;

static bool is_member(const stoa_body *body, const stoa_position *position) {
    return body->solid && !body->ghost && body->radius > 0 && body->height >= 0 && position &&
           position->sector != STOA_NONE;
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
    uint32_t first = (uint32_t)(bodies - job->first_body), count = (uint32_t)span->count;
    const stoa_broad_phase_body *held = job->grid->members.items + first;
    float widest = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!is_member(&bodies[i], positions ? &positions[i] : NULL)) {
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
            note_change(tick, first + i,
                        (stoa_broad_phase_body){.entity = span->ids[i],
                                                .place = place,
                                                .radius = radius,
                                                .height = bodies[i].height});
    }
    for (float known = job->widest;
         widest > known && !atomic_compare_exchange_weak(&job->widest, &known, widest);) {
    }
}

// The side follows from the count alone, as it shows in the order of a very wide search.
static bool resize(stoa_broad_phase *grid, uint32_t count) {
    uint32_t side = LEAST_SIDE;
    while (side * side < count) side *= 2;
    bool is_wasteful = grid->blocks.count > 2 * side * side + count;
    if ((side != grid->side || is_wasteful) && !stoa__grid_reset(grid, side)) return false;
    for (; grid->members.count > count; grid->members.count--)
        stoa__grid_set(grid, grid->members.count - 1, &(stoa_broad_phase_body){0});
    return stoa_array_extend(grid->members, count);
}

static bool update(void *cache, stoa_tick *tick) {
    stoa_broad_phase *grid = cache;
    size_t count;
    comparison job = {.grid = grid, .first_body = stoa_read_all(tick, stoa_body, &count)};
    if (!resize(grid, (uint32_t)count)) return false;
    stoa_results results = stoa_parallel_each(
        tick, stoa_each(tick, stoa_body, stoa_optional(stoa_position)), CHUNK, compare_span, &job);
    const change *changes = results.items;
    for (size_t i = 0; i < results.size / sizeof *changes; i++)
        if (!stoa__grid_set(grid, changes[i].member, &changes[i].body)) return false;
    if (grid->widest != job.widest) grid->widest = job.widest; // Another system may be reading it.
    return true;
}

static void release(void *cache) {
    stoa_broad_phase *grid = cache;
    free(grid->members.items);
    free(grid->blocks.items);
    free(grid->cells);
}

stoa_broad_phase *stoa_broad_phase_of(stoa_tick *tick) {
    static const stoa_cache_desc cache = {
        .size = sizeof(stoa_broad_phase), .update = update, .release = release};
    return stoa_tick_cache(tick, &cache);
}
