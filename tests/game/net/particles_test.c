// Emitters, as a client sees them.
#include "party.h"

#include <stoa/names.h>
#include <stoa/view.h>

PARTY_TEST(particles, a_client_sees_the_trail_of_an_emitter_that_has_gone) {
    party_open(
        "- {name: comet, at: [100, 0], height: 40,\n"
        "   components: {velocity: {linear: [0, 35, 0]}, emitter: {kind: smoke, life: 9}}}\n");
    partner *ada = party_join("Ada");
    party_run(10);
    stoa_destroy(served_world(), stoa_find_named(served_world(), "comet"));
    party_run(30);
    stoa_scene scene;
    stoa_snapshot_pair pair = {.previous = ada->game->world, .current = ada->game->world};
    cr_assert(stoa_scene_build(&ada->game->stage, &pair, &(stoa_viewer){0}, &party.folder.arena,
                               &scene, NULL));
    cr_assert_gt(scene.emitter_count, 0);
    const stoa_scene_emitter *last = &scene.emitters[scene.emitter_count - 1];
    cr_expect_float_eq(last->velocity.y, 35, 0.01);
    cr_expect_eq(last->emitter->end_size, stoa_smoke.end_size);
    cr_expect(last->until > last->from && last->now > last->until);
}
