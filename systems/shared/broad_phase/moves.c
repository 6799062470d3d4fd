// Commits the moves that have been proposed in parallel.
#include "../surroundings.h"
#include "grid.h"

#include <stoa/nearby.h>

enum {
    CHUNK = 64,
    BATCH = 32,
};

typedef struct commit {
    stoa_broad_phase *grid;
    const stoa_commit_desc *desc;
    const stoa_body *first_body;
    bool has_portals;
} commit;

static uint32_t member_of(const commit *job, const stoa_tick *tick, stoa_entity entity) {
    const stoa_body *body = job->grid ? stoa_read(tick, entity, stoa_body) : NULL;
    uint32_t member = body ? (uint32_t)(body - job->first_body) : STOA_NONE;
    return body && job->grid->members.items[member].entity.bits ? member : STOA_NONE;
}

static void put_at(const commit *job, stoa_tick *tick, stoa_entity entity, const stoa_place *to) {
    uint32_t member = member_of(job, tick, entity);
    if (member == STOA_NONE || stoa__grid_move_in_cell(job->grid, member, to)) return;
    stoa_broad_phase_body moved = job->grid->members.items[member];
    moved.place = *to;
    stoa__grid_set_or_fail(job->grid, tick, member, &moved);
}

static const stoa_proposed_move *proposal_at(stoa_results proposals, size_t size, size_t index) {
    return (const stoa_proposed_move *)((const char *)proposals.items + index * size);
}

static void hand_back(stoa_tick *tick, const stoa_proposed_move *move, size_t size) {
    void *room = stoa_add_result(tick, size);
    if (room) memcpy(room, move, size);
}

// Before each batch of moves, as the loads of a tight loop overlap.
static void prefetch(const commit *job, size_t next, size_t end) {
    for (size_t i = next; next % BATCH == 0 && i < next + BATCH && i < end; i++)
        stoa_broad_phase_prefetch(
            job->grid, &proposal_at(job->desc->proposals, job->desc->size, i)->to.position);
}

// Hands back those that change their cell.
static void enter_range(stoa_tick *tick, size_t first, size_t end, void *argument) {
    const commit *job = argument;
    for (size_t i = first; i < end; i++) {
        prefetch(job, i, end);
        const stoa_proposed_move *move = proposal_at(job->desc->proposals, job->desc->size, i);
        uint32_t member = member_of(job, tick, move->entity);
        if (member != STOA_NONE && !stoa__grid_move_in_cell(job->grid, member, &move->to))
            hand_back(tick, move, sizeof *move);
    }
}

static double squared_distance(stoa_vec3 a, stoa_vec3 b) {
    plan_vector apart = {(double)a.x - b.x, (double)a.y - b.y};
    return dot(apart, apart);
}

// Bodies that were in each other already may move apart.
static inline bool has_moved_into(const stoa_broad_phase_body *self, stoa_vec3 from,
                                  const stoa_broad_phase_body *other) {
    stoa_vec3 at = self->place.position, there = other->place.position;
    double touching = self->radius + other->radius, apart = squared_distance(at, there);
    return apart < touching * touching && is_level_with(at.z, self->height, other) &&
           (apart < squared_distance(from, there) || !is_level_with(from.z, self->height, other));
}

// The lower wins a place. Rows are scrambled, since maps list their things from one side to the
// other, and a crowd whose front always won would pack more loosely than one whose back did.
static uint32_t rank_of(const commit *job, const stoa_broad_phase_body *member) {
    return (uint32_t)(member - job->grid->members.items) * 0x9e3779b1U;
}

// Apart from the loop below, which every step of a horde runs.
static __attribute__((noinline)) bool
is_contested_among_portals(const commit *job, const stoa_broad_phase_body *self, stoa_vec3 from) {
    stoa_nearby search;
    stoa_nearby_begin(&search, job->desc->space.level, job->grid, self->place, self->radius);
    for (const stoa_broad_phase_body *other; (other = stoa_nearby_next(&search));)
        if (has_moved_into(self, from, other) &&
            rank_of(job, stoa_nearby_real(&search, other)) < rank_of(job, self) &&
            stoa_nearby_shares_space(&search, job->desc->space, self->place, other))
            return true;
    return false;
}

static bool is_contested(const commit *job, const stoa_tick *tick, const stoa_proposed_move *move) {
    uint32_t member = member_of(job, tick, move->entity);
    if (member == STOA_NONE) return false;
    const stoa_broad_phase_body *self = &job->grid->members.items[member];
    if (job->has_portals) return is_contested_among_portals(job, self, move->from.position);
    stoa_broad_phase_search search =
        stoa_broad_phase_near(job->grid, self->place.position, self->radius);
    for (const stoa_broad_phase_body *other; (other = stoa_broad_phase_next(&search));)
        if (other != self && has_moved_into(self, move->from.position, other) &&
            rank_of(job, other) < rank_of(job, self) &&
            stoa_share_space(job->desc->space, self->place, other->place))
            return true;
    return false;
}

static void accept_range(stoa_tick *tick, size_t first, size_t end, void *argument) {
    const commit *job = argument;
    const stoa_commit_desc *desc = job->desc;
    for (size_t i = first; i < end; i++) {
        prefetch(job, i, end);
        const stoa_proposed_move *move = proposal_at(desc->proposals, desc->size, i);
        if (is_contested(job, tick, move) || !desc->accept(tick, move, desc->context))
            hand_back(tick, move, desc->size);
    }
}

// No move has been proposed into where a body was, so one that loses can always go back.
stoa_results stoa_commit_moves(stoa_broad_phase *broad_phase, stoa_tick *tick,
                               const stoa_commit_desc *desc) {
    commit job = {broad_phase, desc, stoa_read_all(tick, stoa_body, NULL),
                  stoa_level_has_portals(desc->space.level)};
    size_t count = desc->proposals.size / desc->size;
    stoa_results leaving = stoa_parallel_for(tick, count, CHUNK, enter_range, &job);
    for (size_t i = 0; i < leaving.size / sizeof(stoa_proposed_move); i++) {
        const stoa_proposed_move *move = proposal_at(leaving, sizeof *move, i);
        put_at(&job, tick, move->entity, &move->to);
    }
    stoa_results refused = stoa_parallel_for(tick, count, CHUNK, accept_range, &job);
    for (size_t i = 0; i < refused.size / desc->size; i++) {
        const stoa_proposed_move *move = proposal_at(refused, desc->size, i);
        put_at(&job, tick, move->entity, &move->from);
    }
    return refused;
}
