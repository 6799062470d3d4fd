// What earlier versions wrote still opens. docs/saves.md says how to add a sample.
#include "rules_version.h"
#include "user.h"

#include <stdlib.h>
#include <string.h>

#define SAMPLES TEST_SOURCE_DIR "/tests/game/samples/"
#define SIM(...) STOA("sim", "--json", "--file", (SAMPLES "room.yaml"), __VA_ARGS__)
#define PRINT(...) stoa_arena_print(&user_folder.arena, __VA_ARGS__)

enum {
    VERSION_OFFSET = 12,  // In a save or a demo.
    FIRST_KEPT_RULES = 4, // But for version1.demo, whose rules are 1.
};

static bool says_other_rules(const char *demo) {
    test_output output = test_run(SIM("--replay", demo));
    cr_expect(output.status == 0 && strstr(output.out, "\"tick\": 100,"), "%s: %s", demo,
              output.err);
    bool says_so = strstr(output.err, "recorded under other rules");
    test_output_release(&output);
    return says_so;
}

static int version_of(const char *file) {
    int version = (uint8_t)test_scratch_read(&user_folder, file, NULL)[VERSION_OFFSET];
    cr_assert_geq(version, 1);
    return version;
}

USER_TEST(samples, a_save_and_a_demo_of_every_version_open) {
    output_of(SIM("--until", "0", "--save", "new.save", "--record", "new.demo"));
    for (int version = 1; version <= version_of("new.save"); version++) {
        json_t *saved = json_of(SIM("--load", PRINT(SAMPLES "version%d.save", version)));
        cr_expect_eq(number_at(saved, "tick"), 100);
        if (version == 1) cr_expect_float_eq(number_at(saved, "player.x"), 106.0818, 0.001);
        saved = json_of(SIM("--load", PRINT(SAMPLES "version%d.save", version), "--until", "110"));
        cr_expect_eq(number_at(saved, "tick"), 110);
    }
    for (int version = 1; version <= version_of("new.demo"); version++) {
        json_t *replayed = json_of(SIM("--replay", PRINT(SAMPLES "version%d.demo", version)));
        cr_expect_eq(number_at(replayed, "tick"), 100);
    }
}

// If the newest differs, the simulation has changed: raise RULES_VERSION, and add a demo.
USER_TEST(samples, a_demo_of_older_rules_says_so_and_one_of_these_rules_is_verified) {
    cr_expect(says_other_rules(SAMPLES "version1.demo"));
    for (int rules = FIRST_KEPT_RULES; rules <= RULES_VERSION; rules++)
        cr_expect_eq(says_other_rules(PRINT(SAMPLES "rules%d.demo", rules)), rules < RULES_VERSION);
}

// The refusal of a version from the future ends with the newest that there is.
USER_TEST(samples, a_level_of_every_version_loads) {
    test_scratch_text(&user_folder, "future.yaml", "version: 1000\n");
    test_output refusal = test_run(STOA("check", "--file", "future.yaml"));
    cr_assert(strstr(refusal.err, "needs a newer Stoa"), "%s", refusal.err);
    long newest = strtol(strrchr(refusal.err, ' '), NULL, 10);
    test_output_release(&refusal);
    cr_assert_geq(newest, 1);
    for (long version = 1; version <= newest; version++) {
        const char *path =
            PRINT(TEST_SOURCE_DIR "/tests/engine/formats/yaml/version%ld.yaml", version);
        cr_expect_gt(number_at(json_of(STOA("check", "--json", "--file", path)), "maps.0.sectors"),
                     1);
    }
}

// In that release the post was left with 925.
USER_TEST(samples, a_blast_that_was_due_when_a_save_of_the_first_release_was_made_goes_off_once) {
    output_of(STOA("sim", "--file", (SAMPLES "chain"), "--load", (SAMPLES "chain.save"), "--until",
                   "20", "--save", "later.save"));
    cr_expect(strstr(output_of(STOA("dump", "--load", "later.save")), "points: 925"));
}

// That release read no polyobjects, and no door of a Build map.
USER_TEST(samples, a_save_goes_on_in_a_map_that_has_gained_machines) {
    const char *const files[][2] = {{SAMPLES "gained/door.map", SAMPLES "gained/door.save"},
                                    {SAMPLES "gained/poly.wad", SAMPLES "gained/poly.save"}};
    for (int i = 0; i < 2; i++) {
        test_output output = test_run(
            STOA("sim", "--file", files[i][0], "--load", files[i][1], "--save", "later.save"));
        cr_expect(output.status == 0 && !strstr(output.err, "starts again"), "%s", output.err);
        test_output_release(&output);
        const char *before = strstr(output_of(STOA("dump", "--load", files[i][1])), "{at: ");
        const char *dump = output_of(STOA("dump", "--load", "later.save"));
        cr_expect(strstr(dump, PRINT("%.*s", (int)strcspn(before, "]"), before)),
                  "the player has moved");
        const char *spent = strstr(dump, "spent: true"), *fresh = strstr(dump, "spent: false");
        cr_expect(fresh && (i == 0 || (spent && spent < fresh)), "%s", files[i][0]);
    }
}
