// Finds the polygons that were perhaps meant as bridges. Layers on one floor are left alone: those
// are spaces that overlap on purpose.
#include "builder.h"

#include <string.h>

static bool hangs_in(const stoa_sector *own, const stoa_sector *room, const border *at) {
    const double margin = 1; // Map units.
    double floor = height_at_border(&own->floor, at), ceiling = height_at_border(&own->ceiling, at);
    double low = height_at_border(&room->floor, at), high = height_at_border(&room->ceiling, at);
    return floor > low + margin && floor < high - margin && ceiling - floor < high - low;
}

bool stoa__plan_hidden_layers(const builder *builder, stoa_arena *arena, stoa_plan *plan) {
    uint32_t *hidden_in = stoa_arena_take(arena, builder->polygon_count, sizeof *hidden_in);
    if (!hidden_in) return stoa_fail_memory(builder->err);
    memset(hidden_in, 0xff, builder->polygon_count * sizeof *hidden_in);
    plan->hidden_in = hidden_in;
    uint32_t layers = builder->layer_count;
    for (size_t i = 0; layers > 1 && i < builder->face_edge_count; i++) {
        const face_edge *edge = &builder->face_edges[i];
        const uint32_t *owners = builder->owners + (size_t)edge->face * layers;
        border at = {.start = edge->start, .end = edge->end};
        for (const uint32_t *own = owners; own < owners + layers; own++)
            for (const uint32_t *room = owners; is_open(builder, *own) && room < owners + layers;
                 room++)
                if (is_open(builder, *room) && *room < hidden_in[*own] &&
                    hangs_in(&builder->polygons[*own].sector, &builder->polygons[*room].sector,
                             &at))
                    hidden_in[*own] = *room;
    }
    return true;
}
