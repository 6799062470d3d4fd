#include "ring.h"

#include <stoa/names.h>

#include <string.h>

RING_TEST(names, a_field_names_a_later_thing_a_shape_or_one_that_is_left_out) {
    static const char items[] =
        "- {name: a, components: {culprit: {entity: B}}}\n"
        "- {name: b, actor: zombie, at: [500, 0], components: {culprit: {entity: ledge}}}\n"
        "- {name: ledge, floor: 16, at: [0, 300],\n"
        "   polygon: [[0, 0], [200, 0], [200, 20], [20, 20], [20, 200], [0, 200]]}\n";
    ring_open(items);
    stoa_entity named = PART(stoa_find_named(ring.world, "a"), stoa_instigator)->entity;
    cr_assert(stoa_same_entity(named, ring_find("zombie", 0)));
    stoa_vec3 at = AT(PART(named, stoa_instigator)->entity);
    cr_expect(at.z == 16 && (at.x < 20 || at.y < 320), "%g, %g, %g", at.x, at.y, at.z);

    ring.start.no_monsters = true;
    ring_open(items);
    cr_expect(
        !stoa_alive(ring.world, PART(stoa_find_named(ring.world, "a"), stoa_instigator)->entity));
    cr_expect(!stoa_find_named(ring.world, "b").bits);
}

static bool tries_the_lock(void) {
    bool is_refused = false;
    for (int tick = 0; tick < 2; tick++) {
        ring.input.use = !tick;
        ring_run(1);
        size_t count;
        const stoa_message *messages = stoa_events(ring.world, stoa_message, &count);
        is_refused |= count && !strcmp(messages[0].text, "Locked: it takes the brass key.");
    }
    return !is_refused;
}

RING_TEST(names, a_lock_takes_any_item) {
    test_scratch_text(&ring.folder, "pack/actors/brass_key.yaml", "gives: {message: A key}\n");
    ring_open("- {box: [40, -64, 56, 64], solid: true, trigger: {action: exit, needs: brass_key}}\n"
              "- {actor: brass_key, at: [-300, 0]}\n");
    cr_expect(!tries_the_lock() && !stoa_read_singleton(ring.world, stoa_level_end)->reached);
    AT(ring_find("brass_key", 0)).x = 0;
    ring_run(2);
    cr_expect_eq(ring_count("brass_key"), 0);
    stoa_error err;
    cr_assert(stoa_world_copy(ring.world, ring.world, &err), "%s", err.message);
    cr_expect(tries_the_lock() && stoa_read_singleton(ring.world, stoa_level_end)->reached);
}
