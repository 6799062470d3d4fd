// Clips and bones, as a client sees them.
#include "party.h"

#include <stoa/animation.h>
#include <stoa/names.h>
#include <stoa/view.h>

// Where the scene of a world has its one light.
static stoa_vec3 light_in(const stoa_session *game) {
    stoa_scene scene;
    stoa_snapshot_pair pair = {.previous = game->world, .current = game->world, .blend = 1};
    cr_assert(stoa_scene_build(&game->stage, &pair, &(stoa_viewer){0}, &party.folder.arena, &scene,
                               NULL));
    cr_assert_eq(scene.light_count, 1);
    return scene.lights->position;
}

PARTY_TEST(clips, a_client_draws_the_servers_fade_and_what_rides_on_a_bone) {
    party_open("- {name: guard, at: [100, 0], components: {model: {file: models/automaton.glb},\n"
               "   animation: {clip: walk, fade: 2},\n"
               "   children: [{parent: {bone: right hand}, point_light: {}}]}}\n");
    partner *ada = party_join("Ada");
    stoa_play_clip(served_world(), stoa_find_named(served_world(), "guard"),
                   &(stoa_play_desc){.clip = "salute", .once = true});
    party_run(30);
    stoa_vec3 served[AUDITED_TICKS];
    uint64_t first = stoa_world_tick(served_world());
    for (int i = 0; i < AUDITED_TICKS; i++) {
        served[i] = light_in(party.host.game);
        uint64_t shown = stoa_world_tick(ada->game->world);
        if (shown > first) {
            stoa_vec3 seen = light_in(ada->game), wanted = served[shown - first];
            cr_expect(seen.x == wanted.x && seen.y == wanted.y && seen.z == wanted.z);
            cr_expect_neq(seen.z, served[0].z);
            return;
        }
        party_run(1);
    }
    cr_assert_fail("the client never caught up");
}
