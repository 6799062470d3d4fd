// Monsters chase a restless player among moving walls, with all of the game's rules.
#include "ring.h"

#include "fairground.h"
#include "misplaced.h"

#include <stoa/components.h>
#include <stoa/private/random_input.h>
#include <stoa/scope_space.h>

static const char monsters[] =
    "- {items: [{actor: zombie, at: [740, 0], turn: 180}, {actor: serpentipede, at: [740, 100], "
    "turn: 180},\n"
    "   {actor: trilobite, at: [740, 220], turn: 180}], repeat: {count: 8, turn: 45}}\n";

static void expect_all_in_place(int seed, uint32_t tick) {
    stoa_space space = stoa_space_of(ring.world, ring.game->map->level);
    for (stoa_query each = stoa_each(ring.world, stoa_body, stoa_position); stoa_next(&each);) {
        stoa_position position = *stoa_row_read(&each, stoa_position);
        stoa_body body = *stoa_row_read(&each, stoa_body);
        // What a monster drops begins at its feet, and may be wider than it was.
        if (!stoa_read(ring.world, each.entity, stoa_health)) body.radius = body.height = 1;
        const char *fault = test_misplaced(space, &body, position);
        if (fault)
            cr_assert_fail("seed %d, tick %u: a body of radius %g at (%g, %g, %g) is %s", seed,
                           tick, body.radius, position.at.x, position.at.y, position.at.z, fault);
    }
}

RING_TEST(fairground, no_monster_player_or_corpse_ends_in_anything_solid) {
    for (int seed = 1; seed <= (test_full() ? 40 : 1); seed++) {
        test_random random = {(uint64_t)seed};
        stoa_arena *arena = &ring.folder.arena;
        ring_open(stoa_arena_print(arena, "%s%s", test_fairground(&random, arena), monsters));
        for (uint32_t tick = 0; tick < 500; tick++) {
            HEALTH(ring.player) = 1000;
            ring.input = stoa_random_input((uint64_t)seed, tick);
            ring_run(1);
            expect_all_in_place(seed, tick);
        }
    }
}

RING_TEST(fairground, a_monster_opens_a_sliding_door_and_comes_through) {
    ring_open(
        "- {box: [200, -1024, 216, -48], solid: true}\n- {box: [200, 48, 216, 1024], solid: true}\n"
        "- {box: [204, -48, 212, 48], solid: true, trigger: {action: slide, to: [0, 96], by: "
        "anyone}}\n"
        "- {actor: zombie, at: [300, 0], turn: 180}\n");
    stoa_entity zombie = ring_find("zombie", 0);
    ring_run(1);
    ring_hurt(zombie, ring.player, 1);
    uint32_t ticks;
    RUN_UNTIL(ticks, 1500, (HEALTH(ring.player) = 100, AT(zombie).x < 190));
    cr_expect(heard("doropn"));
}
