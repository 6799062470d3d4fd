// Command lines as map editors and launchers write them.
#include "samples.h"
#include "user.h"

#include <stdlib.h>
#include <string.h>

#define ARENA (&user_folder.arena)

static void write_map(const char *file, const char *marker, const sample_udmf *extra) {
    sample wad =
        sample_wad(ARENA, SAMPLE_FILES({.name = marker}, {"TEXTMAP", sample_textmap(ARENA, extra)},
                                       {.name = "ENDMAP"}));
    test_scratch_write(&user_folder, file, wad.data, wad.size);
}

static const char *map_checked(const char *const *arguments) {
    return text_at(json_of(arguments), "maps.0.name");
}

USER_TEST(editors, flags_that_do_nothing_are_named_with_their_own_values_alone) {
    write_map("a.wad", "MAP07", &(sample_udmf){0});
    test_output output = test_run(
        STOA("-pistolstart", "-novel", "check", "-complevel", "-1", "-config", "a.cfg", "-turbo",
             "-FILE", "", "a.wad", "+set", "password", "fish", "-player", "2", "-save", "here",
             "-nosound", "-nomusic", "-nosfx", "-future", "1", "2", "-warp", "7", "", "--json"));
    cr_expect(output.status == 0 && strstr(output.out, "MAP07"), "%s", output.err);
    cr_expect(strstr(output.err, ": -pistolstart, -novel, -complevel -1, -config a.cfg, -turbo, "
                                 "+set, -player 2, -save here, -future 1 2\n"),
              "%s", output.err);
    test_output_release(&output);
    expect_refusal(2, "put --file before it", STOA("check", "-complevel", "9", "a.wad"));
}

USER_TEST(editors, warp_takes_any_map_or_none) {
    write_map("a.wad", "MAP101", &(sample_udmf){0});
    write_map("b.wad", "START", &(sample_udmf){0});
    cr_expect_str_eq(map_checked(STOA("check", "-json", "-file", "a.wad", "b.wad", "-warp", "101")),
                     "MAP101");
    cr_expect_str_eq(
        map_checked(STOA("check", "-json", "-file", "a.wad", "b.wad", "-warp", "start")), "START");
    cr_expect_str_eq(
        map_checked(STOA("check", "-warp", "-file", "-json", "-file", "b.wad", "-warp")), "START");
}

USER_TEST(editors, merged_files_lie_below_the_others) {
    write_map("a.wad", "MAP01", &(sample_udmf){.start = "angle = 90;"});
    write_map("b.wad", "MAP01", &(sample_udmf){0});
    json_t *both =
        json_of(STOA("check", "-json", "-file", "a.wad", "-merge", "b.wad", "-warp", "1"));
    cr_expect_eq(number_at(both, "maps.0.start.angle"), 90);
    cr_expect_str_eq(map_checked(STOA("check", "-json", "-merge", "b.wad")), "MAP01");
}

USER_TEST(editors, a_file_is_looked_for_where_base_packs_are) {
    write_map("wads/MINE.WAD", "MAP05", &(sample_udmf){0});
    expect_refusal(1, "cannot find mine.wad here, in DOOMWADDIR",
                   STOA("check", "--file", "mine.wad"));
    setenv("DOOMWADPATH", "absent:wads", true);
    cr_expect_str_eq(map_checked(STOA("check", "--json", "--file", "mine.wad")), "MAP05");
    expect_refusal(1, "would overwrite --file",
                   STOA("export", "--file", "mine", "--out", "wads/MINE.WAD"));
    write_map("mine.wad", "MAP06", &(sample_udmf){0});
    cr_expect_str_eq(map_checked(STOA("check", "--json", "--file", "mine.wad")), "MAP06");
}

USER_TEST(editors, a_size_may_be_given_in_their_ways) {
    const stoa_image *shot = picture_of(
        STOA("shot", "-file", "pack", "-out", "shot.png", "-width", "40", "-height", "30"));
    cr_expect(shot->width == 40 && shot->height == 30);
    shot = picture_of(STOA("shot", "-file", "pack", "-out", "shot.png", "-geom", "48x20w"));
    cr_expect(shot->width == 48 && shot->height == 20);
}

// Long enough for the bot to kill the imp, and for it to come back.
static const char *hash_after(const char *flag, const char *const more[2]) {
    return text_at(json_of(STOA("sim", "-json", "-god", "-file", "a.wad", "-until", "1500", flag,
                                more[0], more[1])),
                   "hash");
}

USER_TEST(editors, fast_and_respawn_change_the_game_and_a_save_keeps_them) {
    user_install_freedoom();
    write_map("a.wad", "MAP01", &(sample_udmf){0});
    const char *const bot[] = {"-input", "bot"}, *const load[] = {"-load", "a.save"};
    const char *plain = hash_after("-nosound", bot);
    cr_expect_str_neq(hash_after("-fast", bot), plain);
    cr_expect_str_neq(hash_after("-respawn", bot), plain);
    const char *const idle[] = {"-input", "idle"};
    output_of(STOA("sim", "-god", "-file", "a.wad", "-until", "9", "-fast", "-save", "a.save"));
    cr_expect_str_eq(hash_after("-nosound", load), hash_after("-fast", idle));
    expect_refusal(1, "made without -respawn",
                   STOA("sim", "-file", "a.wad", "-load", "a.save", "-respawn"));
}
