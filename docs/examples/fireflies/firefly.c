#include "firefly.h"

static void fly(stoa_tick *tick) {
    float step = stoa_tick_seconds(tick);
    for (stoa_query query = stoa_each(tick, firefly); stoa_next_span(&query);) {
        firefly *it = stoa_span_write(&query, firefly);
        for (size_t i = 0; i < query.count; i++, it++) {
            float gust = stoa_random_between(stoa_tick_random(tick), -2, 2);
            it->speed.x += (gust * it->speed.y - it->place.x) * step;
            it->speed.y -= (gust * it->speed.x + it->place.y) * step;
            it->place.x += it->speed.x * step;
            it->place.y += it->speed.y * step;
        }
    }
}

stoa_world *create_swarm(stoa_error *err) {
    stoa_world *world = stoa_world_create(NULL, err);
    stoa_system_desc system = {.name = "fly", .run = fly, .writes = {STOA_TYPES(firefly)}};
    if (!world || !stoa_world_add_system(world, &system, err)) {
        stoa_world_destroy(world);
        return NULL;
    }
    stoa_random random = stoa_random_stream(1, "swarm", 0);
    for (int i = 0; i < 500; i++) {
        float across = stoa_random_between(&random, -0.9f, 0.9f);
        float rise = stoa_random_between(&random, -0.6f, 0.6f);
        stoa_add(world, stoa_spawn(world), firefly, .place = {across, 0}, .speed = {0, rise});
    }
    return world;
}
