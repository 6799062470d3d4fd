// Slabs, water and gravity, through the program.
#include "user.h"

#include <stoa/file.h>

#include <stdlib.h>
#include <string.h>

#define SIM(...) STOA("sim", "--json", "--file", __VA_ARGS__)

USER_TEST(slabs, the_manual_s_level_has_no_faults_and_resumes_exactly) {
    char *page = stoa_file_read(TEST_SOURCE_DIR "/docs/levels.md", SIZE_MAX, &(size_t){0}, NULL);
    cr_assert(page);
    const char *start = strstr(strstr(page, "## Slabs and water"), "version: 1");
    test_scratch_write(&user_folder, "canal.yaml", start, (size_t)(strstr(start, "```") - start));
    free(page);
    cr_expect_null(strstr(output_of(STOA("check", "--file", "canal.yaml")), "warning"));
    json_t *whole = json_of(SIM("canal.yaml", "--input", "random:1", "--until", "400"));
    json_of(SIM("canal.yaml", "--input", "random:1", "--until", "200", "--save", "half.save"));
    json_t *resumed =
        json_of(SIM("canal.yaml", "--input", "random:1", "--until", "400", "--load", "half.save"));
    cr_expect_str_eq(text_at(resumed, "hash"), text_at(whole, "hash"));
}

USER_TEST(slabs, a_platform_moves_its_slab_and_a_lantern_hangs_in_its_own_storey) {
    test_scratch_text(&user_folder, "car.yaml",
                      "items:\n- {box: [0, 0, 512, 512], ceiling: 400}\n"
                      "- {at: [128, 128], box: [-64, -64, 64, 64], slab: 16, items: [{start: 1}],\n"
                      "   components: {platform: {low: 16, high: 100, speed: 70, pause: 9}}}\n"
                      "- {box: [256, 0, 512, 512], name: loft, slab: 216}\n"
                      "- {actor: lantern, at: [400, 100], height: 36}\n"
                      "- {actor: lantern, at: [400, 200], height: 36, on: loft}\n");
    json_t *end = json_of(SIM("car.yaml", "--until", "70", "--save", "end.save"));
    cr_expect_eq(number_at(end, "player.z"), 100);
    const char *dump = output_of(STOA("dump", "--load", "end.save"));
    cr_expect(strstr(dump, "[400, 100, 100]") && strstr(dump, "[400, 200, 300]"), "%s", dump);
}

USER_TEST(slabs, a_thing_stays_in_the_air_where_there_is_no_gravity) {
    test_scratch_text(&user_folder, "void.yaml",
                      "items:\n- {box: [0, 0, 512, 512], gravity: 0}\n- {start: 1, at: [32, 32]}\n"
                      "- {actor: amphora, at: [400, 100], height: 50,\n"
                      "   components: {body: {gravity: 1}, velocity: {}}}\n");
    json_of(SIM("void.yaml", "--until", "70", "--save", "end.save"));
    const char *dump = output_of(STOA("dump", "--load", "end.save"));
    cr_expect(strstr(dump, "[400, 100, 50]"), "%s", dump);
}
