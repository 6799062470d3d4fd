// `stoa profile`. Costs are sleeps, and are only ever compared with empty systems or a lower bound.
#include "user.h"

#include <stdlib.h>
#include <string.h>

#define PROFILE(...) STOA("profile", "--file", "pack", "--size", "48x30", __VA_ARGS__)
#define TOY(...) TEST_ARGS(TOY_PROGRAM, "profile", "--size", "48x30", __VA_ARGS__)
#define PRINT(...) stoa_arena_print(&user_folder.arena, __VA_ARGS__)

// The system of that name in a layout's result, or NULL.
static json_t *system_in(json_t *layout, const char *name) {
    json_t *system;
    size_t i;
    json_array_foreach(member(layout, "systems"), i, system) {
        if (!strcmp(text_at(system, "name"), name)) return system;
    }
    return NULL;
}

static size_t count_of(const char *text, const char *words) {
    size_t count = 0;
    for (; (text = strstr(text, words)); text++) count++;
    return count;
}

USER_TEST(profile, drawing_or_not_every_layout_ends_as_sim_does) {
    user_write_room(lively_items);
    const char *hash = text_at(
        json_of(STOA("sim", "--json", "--file", "pack", "--until", "40", "--input", "random:3")),
        "hash");
    json_t *drawn = json_of(PROFILE("--json", "--until", "40", "--input", "random:3"));
    json_t *bare =
        json_of(PROFILE("--json", "--until", "40", "--input", "random:3", "--no-render"));
    const char *const runs[] = {"layouts.0", "layouts.1", "layouts.2", "suggestion.measured"};
    cr_expect_eq(json_array_size(member(drawn, "layouts")), 3);
    for (size_t i = 0; i < 4; i++) {
        json_t *with = member(drawn, runs[i]), *without = member(bare, runs[i]);
        cr_expect_str_eq(text_at(with, "hash"), hash);
        cr_expect_str_eq(text_at(without, "hash"), hash);
        cr_expect(number_at(with, "frames") == 40 && number_at(without, "frames") == 0);
        cr_expect(system_in(with, "render") && system_in(with, "hud"));
        cr_expect(!system_in(without, "render") && !system_in(with, "(bot)"));
        cr_expect_gt(number_at(with, "worst_frames.0.ms"), 0);
    }
    cr_expect(strstr(text_at(drawn, "suggestion.yaml"), "\nnetwork: network\n"));
}

USER_TEST(profile, a_modules_layer_draws_each_tick_once_at_the_size_given) {
    setenv("TOY_TELLING_LAYER", "teller", 1);
    test_output output = test_run(TOY("--until", "3"));
    cr_expect_eq(output.status, 0);
    cr_expect_eq(count_of(output.err, "1:48x30 2:48x30 3:48x30 "), 4, "%s", output.err);
    cr_expect_eq(count_of(output.err, ":48x30"), 12);
    test_output_release(&output);
}

USER_TEST(profile, the_bot_has_its_own_row) {
    json_t *result = json_of(PROFILE("--json", "--until", "30", "--input", "bot"));
    json_t *played =
        json_of(STOA("sim", "--json", "--file", "pack", "--until", "30", "--input", "bot"));
    cr_expect_str_eq(text_at(result, "layouts.2.systems.0.name"), "(bot)");
    cr_expect_str_eq(text_at(result, "layouts.2.hash"), text_at(played, "hash"));
    cr_expect(strstr(output_of(PROFILE("--until", "3", "--input", "bot")), "  * (bot) "));
}

// The toy's odd systems include one that ends the run in every frame.
USER_TEST(profile, the_summary_comes_first_and_names_the_slow_system_and_its_wait) {
    setenv("TOY_SLOW_SYSTEM", "sloth", 1);
    const char *all = output_of(TOY("--until", "6", "--layout", "single")), *text = all;
    const char *const in_order[] = {": 6 ticks, each drawn at 48x30, under single",
                                    "\nA tick takes ",
                                    "\n  sloth ",
                                    "\nA frame takes ",
                                    "\nThe worst\n  tick ",
                                    "\n  frame ",
                                    "of work is serial: ",
                                    "\n  suggested ",
                                    "predicted to take",
                                    "\nsingle: ",
                                    "which --all-systems lists",
                                    "\nsuggested: "};
    for (size_t i = 0; i < sizeof in_order / sizeof *in_order; i++)
        cr_assert((text = strstr(text, in_order[i])), "no \"%s\" in its place in:\n%s", in_order[i],
                  all);
    cr_expect(strstr(all, "follower waits for sloth: sloth writes shelf, which it reads\n") ||
                  count_of(all, " waits for ") == 3,
              "%s", all);
    text = output_of(TOY("--until", "1", "--layout", "single", "--all-systems"));
    cr_expect(!strstr(text, "--all-systems lists") && count_of(text, " secrets  ") >= 2);
}

USER_TEST(profile, runs_that_end_differently_fail) {
    setenv("TOY_SLOW_SYSTEM", "cheat", 1);
    setenv("TOY_CHEATS", "1", 1);
    test_output output = test_run(TOY("--until", "2", "--layout", "dual"));
    cr_expect(output.status == 1 && strstr(output.err, "dual and suggested ended in different"));
    test_output_release(&output);
}

USER_TEST(profile, names_stay_text_everywhere) {
    setenv("TOY_SLOW_SYSTEM", "<a>&\x1b[2J\x7f\xff", 1);
    test_scratch_text(&user_folder, "<b>.yaml", "simulation: \"<i>\\e[1m\"");
    const char *text = output_of(
        TOY("--until", "3", "--layout", "<b>.yaml", "--plot", "p.svg", "--trace", "t.json"));
    cr_expect(strstr(text, "<a>&\\x1b[2J\\x7f\\xff") && strstr(text, "<i>\\x1b[1m"));
    const char *plot = test_scratch_read(&user_folder, "p.svg", NULL);
    cr_expect(strstr(plot, "&#60;a&#62;&#38;\\x1b[2J") && strstr(plot, "&#60;i&#62;\\x1b[1m"));
    cr_expect(!strstr(plot, "<a>") && !strstr(plot, "<b>") && !strstr(plot, "<i>"));
    cr_expect(!strpbrk(text, "\x1b\x7f\xff") && !strpbrk(plot, "\x1b\x7f\xff"));
    json_t *trace = json_load_file("t.json", 0, NULL);
    cr_expect_not_null(trace);
    json_decref(trace);
    cr_expect(system_in(member(json_of(TOY("--until", "1", "--json")), "layouts.0"),
                        "<a>&\\x1b[2J\\x7f\\xff"));
}

USER_TEST(profile, the_plot_suits_any_length_of_run) {
    const int lengths[] = {0, 1, 20, 6000}; // The last is more than the profiler keeps.
    for (size_t i = 0; i < 4; i++) {
        int ticks = lengths[i];
        const char *text =
            output_of(PROFILE("--until", PRINT("%d", ticks), "--layout", "single", "--plot",
                              "p.svg", ticks > 20 ? "--no-render" : "--god"));
        const char *plot = test_scratch_read(&user_folder, "p.svg", NULL);
        cr_expect(!strncmp(plot, "<svg ", 5) && strstr(plot, "</svg>\n"));
        cr_expect(!strstr(plot, "nan'") && !strstr(plot, "inf'") && !strstr(text, "nan "));
        cr_expect_eq(count_of(plot, "The median tick"), ticks > 0);
        cr_expect_eq(count_of(plot, "The median frame"), ticks == 1 || ticks == 20);
        cr_expect_eq(count_of(plot, "The end of the run"), ticks > 20);
        cr_expect_eq(count_of(plot, "stroke='#d11a2a'") > 0, ticks > 0, "the critical path");
        cr_expect(!ticks || strstr(plot, PRINT(">tick %d<", ticks - 1)));
        cr_expect_lt(strlen(plot), 100000);
    }
}
