// Whatever a script passes or writes, the result is an error at worst. The sanitizers watch this.
#include "program.h"
#include "sampling.h"
#include "scripting.h"

#include <stoa/file.h>
#include <stoa/inspect.h>

#include <stdlib.h>

#define ITEMS                                                                                      \
    "- {box: [200, 200, 300, 300], floor: 16, trigger: {action: lift, when: crossed}}\n"           \
    "- {box: [-300, 200, -200, 220], ceiling: 0, trigger: {action: door}}\n"                       \
    "- {actor: zombie, at: [300, 0], turn: 180, repeat: {count: 3, step: [0, -90]}}\n"             \
    "- {actor: serpentipede, at: [-300, 0]}\n- {actor: misuser, at: [0, -300]}\n"                  \
    "- {actor: shells, at: [0, 90]}\n"

static const char *script_for(const char *mode) {
    static char types[8192];
    test_scratch_text(
        &ring.folder, "pack/actors/misuser.yaml",
        "body: {radius: 9}\nhealth: {}\nstates: {a: {ticks: 1, action: misuse, next: a}}");
    if (!*types) expect_passes(try_script("stoa.action('misuse', print)", ITEMS, 0));
    const stoa_type *type;
    for (uint32_t i = 0, is_new = !*types; is_new && (type = stoa_world_type(ring.world, i)); i++)
        stoa_print((stoa_printer){.text = types, .size = sizeof types}, "'%s',",
                   stoa_type_name(type));
    char *text = stoa_file_read(TEST_SOURCE_DIR "/tests/game/scripts/misuse.lua", 1 << 20,
                                &(size_t){0}, NULL);
    const char *script = stoa_arena_print(&ring.folder.arena, "MODE, TYPES = '%s', {%s 'junk'} %s",
                                          mode, types, text);
    free(text);
    return script;
}

static void misuse(const char *mode, uint32_t seeds) {
    const char *first = getenv("STOA_TEST_SEED");
    double errors = 0, calls = 0;
    for (uint32_t i = 0; i < (first ? 1 : seeds); i++) {
        ring.start.seed = (stoa_optional_seed){true, first ? strtoull(first, NULL, 10) : i};
        expect_passes(try_script(script_for(mode), ITEMS, 0));
        stoa_error err = {0};
        for (int tick = 0; tick < 30 && stoa_world_step(ring.world, &err); tick++) {
            *stoa_write_all(ring.world, stoa_input, NULL) =
                (stoa_input){.forward = 1, .yaw = 45, .fire = true, .use = tick % 2};
            stoa_world_hash(ring.world);
        }
        cr_expect(!err.code || strstr(err.message, "gone past its budget"), "seed %u: %s",
                  (unsigned)ring.start.seed.value, err.message);
        errors += singleton_number(ring.world, "kept", "errors");
        calls += singleton_number(ring.world, "kept", "calls");
    }
    cr_expect(errors > calls / 20 && errors < calls * 0.97, "%g errors in %g calls", errors, calls);
}

SCRIPT_TEST(misuse, every_binding_takes_wrong_types_dead_entities_and_stale_references) {
    misuse("calls", test_full() ? 200 : 8);
}

SCRIPT_TEST(misuse, every_field_of_the_engine_s_takes_any_value_that_it_lets_in) {
    misuse("writes", test_full() ? 1000 : 30);
}

// A system's name picks its random numbers, so each round adds one of another name.
SCRIPT_TEST(misuse, so_does_every_binding_in_a_hud_layer_and_frames_show_any_field) {
    for (uint32_t i = 0; i < (test_full() ? 40 : 2); i++) {
        write_script("test",
                     stoa_arena_print(&ring.folder.arena,
                                      "%s\nstoa.system('round%u', function() misuse(100) end)",
                                      script_for(i % 2 ? "writes" : "calls"), i));
        test_output output = test_run(
            TEST_ARGS(STOA_PROGRAM, "bench", "--file", test_scratch_path(&ring.folder, "pack"),
                      "--input", "random:1", "--god", "--until", "20", "--size", "160x100"));
        cr_expect(!output.status || strstr(output.err, "gone past its budget"), "%u: %s", i,
                  output.err);
        test_output_release(&output);
    }
}

SCRIPT_TEST(misuse, a_destroyed_entity_has_no_components_and_takes_none) {
    static const char *const uses[] = {"dead.health = {}",         "stoa.destroy(dead)",
                                       "stoa.trace(dead, {1, 0})", "stoa.actor(dead)",
                                       "stoa.enter(dead, 'die')",  "stoa.sees(dead, dead)"};
    for (size_t i = 0; i < sizeof uses / sizeof *uses; i++)
        expect_error(
            try_script(stoa_arena_print(&ring.folder.arena,
                                        "stoa.singleton('s', {e = stoa.entity}) stoa.system('a', "
                                        "function() local dead = stoa.world.s.e\n"
                                        "if not dead then dead = stoa.spawn('dummy', {0, 99}) "
                                        "assert(stoa.alive(dead)) stoa.world.s.e = dead\n"
                                        "elseif stoa.alive(dead) then stoa.destroy(dead) else "
                                        "assert(not dead.health) %s end end)",
                                        uses[i]),
                       "", 3),
            "has been destroyed");
}
