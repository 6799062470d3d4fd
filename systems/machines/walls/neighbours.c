// Finds what is near the wall groups that move in a tick.
#include "walls/push.h"

#include <stdlib.h>

static void find_in_span(stoa_tick *tick, const stoa_query *span, void *moving) {
    const stoa_position *positions = stoa_span_read(span, stoa_position);
    const stoa_body *bodies = stoa_span_read(span, stoa_body);
    for (size_t i = 0; i < span->count; i++) {
        stoa_entity entity = span->ids[i];
        if (!stoa__box_set_is_near(moving, positions[i].at, bodies ? bodies[i].radius : 0) ||
            positions[i].sector >= specials_of(tick)->sector_count ||
            stoa_read(tick, entity, stoa_parent))
            continue;
        neighbour *found = stoa_add_result(tick, sizeof *found);
        if (!found) return;
        *found = (neighbour){.entity = entity,
                             .kind = stoa_read(tick, entity, stoa_projectile) ? PROJECTILE
                                     : bodies && !bodies[i].ghost             ? BODY
                                                                              : FIXTURE,
                             .place = {positions[i].at, positions[i].sector},
                             .has_velocity = stoa_read(tick, entity, stoa_velocity),
                             .is_passed_over = stoa_read(tick, entity, stoa_passed_over)};
        if (bodies && found->kind != PROJECTILE) found->body = bodies[i];
    }
}

static int by_entity(const void *left, const void *right) {
    uint64_t a = ((const neighbour *)left)->entity.bits,
             b = ((const neighbour *)right)->entity.bits;
    return (a > b) - (a < b);
}

wall_neighbours stoa__find_neighbours(stoa_tick *tick, const stoa__box_set *moving) {
    if (!moving->count) return (wall_neighbours){0};
    stoa_results found =
        stoa_parallel_each(tick, stoa_each(tick, stoa_position, stoa_optional(stoa_body)), 0,
                           find_in_span, (void *)moving);
    wall_neighbours near = {.items = found.items, .count = found.size / sizeof(neighbour)};
    if (near.count) qsort(near.items, near.count, sizeof *near.items, by_entity);
    return near;
}

neighbour *stoa__neighbour_of(const wall_neighbours *near, stoa_entity entity) {
    return bsearch(&(neighbour){.entity = entity}, near->items, near->count, sizeof(neighbour),
                   by_entity);
}
