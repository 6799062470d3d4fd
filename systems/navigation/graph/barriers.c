// Solid sprites. One is a floor to a node that is high enough, and a ceiling to any other.
#include "graph/builder.h"

stoa_vec2 stoa__nearest_on_barrier(const stoa_barrier *barrier, stoa_vec2 at) {
    stoa_vec2 away = stoa_delta(barrier->centre, at), across = {-barrier->axis.y, barrier->axis.x};
    float along =
        stoa_clamp(stoa_dot(away, barrier->axis), -barrier->half_length, barrier->half_length);
    float aside = stoa_clamp(stoa_dot(away, across), -barrier->half_width, barrier->half_width);
    return stoa_add_scaled(stoa_add_scaled(barrier->centre, barrier->axis, along), across, aside);
}

void stoa__find_barriers(const stoa_nav_graph *graph, uint32_t sector, stoa_vec2 at, float reach,
                         nearby *found) {
    uint32_t count;
    const uint32_t *indices = stoa_sector_barriers(graph->level, sector, &count);
    for (uint32_t i = 0; i < count && found->barrier_count < MAX_NEARBY; i++) {
        const stoa_barrier *barrier = &graph->internal->barriers[indices[i]];
        bool is_new = barrier->blocks_bodies && stoa_barrier_distance(barrier, at.x, at.y) < reach;
        for (uint32_t k = 0; is_new && k < found->barrier_count; k++)
            is_new = found->barriers[k] != barrier;
        if (is_new) found->barriers[found->barrier_count++] = barrier;
    }
}

static bool touches(const stoa_nav_graph *graph, const stoa_barrier *barrier, stoa_vec2 at) {
    return stoa_barrier_distance(barrier, at.x, at.y) < graph->body.radius;
}

stoa_nav_footing stoa__footing_on_barriers(const stoa_nav_graph *graph, const nearby *near,
                                           const stoa_nav_node *node, float feet) {
    stoa_nav_footing footing = {node->sector, -INFINITY, INFINITY, .kind = STOA_FOOTING_BARRIERS};
    for (uint32_t i = 0; i < near->barrier_count; i++) {
        const stoa_barrier *barrier = near->barriers[i];
        if (!touches(graph, barrier, node->at)) continue;
        if (barrier->top <= feet + graph->body.step)
            footing.floor = stoa_max(footing.floor, barrier->top);
        else
            footing.ceiling = stoa_min(footing.ceiling, barrier->bottom);
    }
    return footing;
}

bool stoa__passes_barriers(const stoa_nav_graph *graph, const edge_origin *origin, stoa_vec2 end) {
    stoa_vec2 start = origin->start.at;
    float feet = range_at_rest(graph, &graph->nodes.items[origin->node]).low;
    for (uint32_t i = 0; i < origin->near.barrier_count; i++) {
        const stoa_barrier *barrier = origin->near.barriers[i];
        if (!is_in_the_way(graph, barrier, feet) || touches(graph, barrier, start) ||
            touches(graph, barrier, end))
            continue;
        for (uint32_t side = 0; side < 4; side++)
            if (distance_between_segments(start, end, stoa_barrier_corner(barrier, side),
                                          stoa_barrier_corner(barrier, (side + 1) % 4)) <
                graph->body.radius)
                return false;
    }
    return true;
}
