// Names, sequences, signals and locks, through the program.
#include "user.h"

#include <stoa/file.h>

#include <stdlib.h>
#include <string.h>

#define PRINT(...) stoa_arena_print(&user_folder.arena, __VA_ARGS__)
#define SIM(...) STOA("sim", "--json", "--god", "--file", "pack", __VA_ARGS__)

static const char *dump_of(const char *save) {
    return output_of(STOA("dump", "--load", save));
}

static size_t count_in(const char *text, const char *word) {
    size_t count = 0;
    for (; (text = strstr(text, word)); text++) count++;
    return count;
}

static void write_manuals_ambush(void) {
    char *page = stoa_file_read(TEST_SOURCE_DIR "/docs/triggers.md", SIZE_MAX, &(size_t){0}, NULL);
    cr_assert(page);
    const char *start = strstr(strstr(page, "Press the switch"), "version: 1");
    test_scratch_text(&user_folder, "pack/levels/room.yaml",
                      PRINT("%.*s", (int)(strstr(start, "```") - start), start));
    free(page);
}

static const char *dump_of_replay(int tick) {
    output_of(STOA("sim", "--file", "pack", "--replay", "whole.demo", "--until", PRINT("%d", tick),
                   "--save", "part.save"));
    return dump_of("part.save");
}

USER_TEST(sequences, the_manuals_switch_puts_the_lamps_out_and_then_opens_on_an_ambush) {
    user_install_freedoom();
    write_manuals_ambush();
    test_output check = test_run(STOA("check", "--file", "pack"));
    cr_expect(check.status == 0 && !strstr(check.out, "room.yaml") && !*check.err, "%s%s",
              check.out, check.err);
    test_output_release(&check);
    output_of(SIM("--input", "bot", "--until", "300", "--record", "whole.demo"));

    int pressed = 0; // The tick in which the bot used the switch.
    for (int step = 64; step; step /= 2)
        if (count_in(dump_of_replay(pressed + step), "lamps") == 2) pressed += step;
    cr_assert(pressed++ < 127, "it never pressed the switch");
    cr_expect(strstr(dump_of_replay(pressed), "light: 0.15"));
    const char *waiting = dump_of_replay(pressed + 3 * 35 - 1);
    cr_expect(!strstr(waiting, "kind: \"zombie") && !strstr(waiting, "out_is_up: true"));

    output_of(STOA("sim", "--file", "pack", "--load", "part.save", "--until",
                   PRINT("%d", pressed + 3 * 35), "--save", "next.save"));
    const char *sprung = dump_of("next.save");
    cr_expect(count_in(sprung, "kind: \"zombie") == 2 && strstr(sprung, "out_is_up: true"));
    cr_expect(strstr(dump_of_replay(pressed + 3 * 35 + 3), "zombie/chase"));
}

USER_TEST(sequences, a_signal_joins_an_actor_to_a_trigger_and_a_running_sequence_ignores_it) {
    test_scratch_text(&user_folder, "pack/actors/siren.yaml",
                      "states: {wail: {ticks: 2, action: signal, name: Alarm, next: wail}}");
    test_scratch_text(&user_folder, "pack/actors/echo.yaml", "spin: {}");
    user_write_room("  - {actor: siren, at: [100, 0], name: pole}\n"
                    "triggers: {signal: alarm, steps: [{action: spawn, actor: echo, at: pole},\n"
                    "                                  {action: none, delay: 1}]}\n");
    output_of(SIM("--until", "100", "--save", "a.save"));
    cr_expect_eq(count_in(dump_of("a.save"), "kind: \"echo"), 3);
}

USER_TEST(sequences, a_bad_name_is_an_error_with_its_line) {
    static const char *const cases[][2] = {
        {"triggers: {action: door, target: gaet}", "no shape has this name"},
        {"triggers: {steps: [{action: remove, target: lmaps}]}", "named \"lmaps\""},
        {"triggers: {action: spawn, actor: dragon, at: a}", "no actor \"dragon\""},
        {"triggers: {action: spawn, actor: puff}", "at"},
        {"triggers: {action: dor}", "no action \"dor\""},
        {"triggers: {action: look}", "only for actors"},
        {"triggers: {action: exit, needs: brass_kye}", "no actor \"brass_kye\""},
        {"triggers: {action: exit, needs: puff}", "no `gives`"},
        {"triggers: {steps: []}", "a list of actions"},
        {"triggers: {steps: [{steps: [{action: exit}]}]}", "not for a step"},
        {"triggers: {signal: a, when: starting, action: exit}", "write two"},
        {"  - {components: {hunter: {heard: nobody}}}", "named \"nobody\""},
        {"  - {name: a, repeat: {count: 2}, components: {hunter: {heard: a}}}", "several things"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        user_write_room(PRINT("%s\n", cases[i][0]));
        test_output output = test_run(SIM("--until", "1"));
        cr_expect(output.status == 1 && strstr(output.err, "room.yaml:11: ") &&
                      strstr(output.err, cases[i][1]),
                  "%s: %s", cases[i][0], output.err);
        test_output_release(&output);
    }
}

USER_TEST(sequences, things_that_carry_each_other_in_a_ring_still_tick) {
    user_write_room("  - {name: a, components: {parent: {entity: b}}}\n"
                    "  - {name: b, components: {parent: {entity: a}}}\n");
    cr_expect_eq(number_at(json_of(SIM("--until", "5")), "tick"), 5);
}

USER_TEST(sequences, an_export_says_what_it_leaves_out) {
    user_write_room("  - {name: spot}\ntriggers: {steps: [{action: remove, target: spot}]}\n");
    test_output output = test_run(STOA("export", "--file", "pack", "--out", "a.wad"));
    cr_expect(output.status == 0 && strstr(output.err, "triggers with `steps`"), "%s", output.err);
    test_output_release(&output);
    output_of(STOA("sim", "--file", "a.wad", "--until", "5"));
}

USER_TEST(sequences, an_actors_state_moves_and_lights_sectors_and_branches_on_whether_it_could) {
    test_scratch_text(&user_folder, "pack/actors/porter.yaml",
                      "states:\n"
                      "  work:\n"
                      "  - {ticks: 1, action: door, target: gate, cycle: stay}\n"
                      "  - {ticks: 1, action: floor, target: 7, offset: 13}\n"
                      "  - {ticks: 1, action: light, offset: 0.125}\n"
                      "  - {action: lift, target: elsewhere, branch: {no: idle}}\n"
                      "  idle: {}\n");
    user_write_room("  - {box: [64, -32, 96, 32], name: gate, ceiling: 0}\n"
                    "  - {box: [-96, -32, -64, 32], tag: 7}\n  - {actor: porter, at: [0, 100]}\n");
    output_of(STOA("sim", "--file", "pack", "--until", "90", "--save", "a.save"));
    const char *dump = output_of(STOA("dump", "--load", "a.save"));
    const char *const signs[] = {"ceiling: 124,", "floor: 13,", "light: 0.125", "porter/idle/0"};
    for (size_t i = 0; i < 4; i++) cr_expect(strstr(dump, signs[i]), "%s", signs[i]);
    test_scratch_text(&user_folder, "pack/actors/porter.yaml",
                      "states: {a: {action: door, delay: 1}}");
    expect_refusal(1, "porter.yaml:1: delay", STOA("check", "--file", "pack"));
}
