#include "ring.h"

#include <string.h>

static void spawn_named(stoa_tick *tick) {
    const stoa_position *at = stoa_read(tick, ring.player, stoa_position);
    stoa_spawn_actor(tick, &ring.game->rules, stoa_tick_context(tick),
                     (stoa_place){{300, 0, 0}, at->sector}, 180);
}

static bool step_spawning(const char *name, stoa_error *err) {
    stoa_system_desc spawner = {.name = name,
                                .run = spawn_named,
                                .context = (void *)name,
                                .reads = {STOA_TYPES(stoa_position)},
                                .writes = {STOA_TYPES(stoa_totals)}};
    cr_assert(stoa_world_add_system(ring.world, &spawner, err), "%s", err->message);
    return stoa_world_step(ring.world, err);
}

RING_TEST(spawning, a_system_spawns_an_actor_by_name) {
    stoa_error err;
    ring_open("");
    cr_expect(step_spawning("Dummy", &err), "%s", err.message);
    cr_expect_eq(ring_count("dummy"), 1);

    ring_open("");
    cr_assert(stoa_actors_require(&ring.game->actors, "zombie", &err), "%s", err.message);
    cr_expect(step_spawning("zombie", &err), "%s", err.message);
    cr_expect_eq(AT(ring_find("zombie", 0)).x, 300);
    cr_expect_eq(stoa_read_singleton(ring.world, stoa_totals)->kills, 1);
}

RING_TEST(spawning, an_actor_that_is_unknown_or_not_loaded_fails_the_tick) {
    stoa_error err;
    ring_open("");
    cr_expect(!step_spawning("dragon", &err) && strstr(err.message, "no actor \"dragon\""));
    ring_open("");
    cr_expect(!step_spawning("zombie", &err) && strstr(err.message, "stoa_actors_require"));
}
