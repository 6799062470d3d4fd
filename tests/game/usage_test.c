#include "await.h"
#include "user.h"

#include <stoa/file.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

USER_TEST(usage, every_command_has_help) {
    const char *const commands[] = {"play",    "check",  "shot", "bench", "sim",
                                    "profile", "export", "dump", "serve"};
    const char *overview = output_of(STOA("--help"));
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        cr_expect(strstr(output_of(STOA(commands[i], "--help")), "Usage: stoa"));
        cr_expect(!i || strstr(overview, commands[i]), "%s is not listed", commands[i]);
    }
}

USER_TEST(usage, a_mistake_is_named_and_gives_status_2) {
    expect_refusal(2, "unknown option \"--bogus\"", STOA("--bogus"));
    expect_refusal(2, "put --file before it", STOA("my.wad"));
    expect_refusal(2, "--out FILE is missing", STOA("shot"));
    expect_refusal(2, "--until TICK is missing", STOA("sim"));
    expect_refusal(2, "--map needs a value", STOA("check", "--map"));
    expect_refusal(2, "from 1 to 5, not \"6\"", STOA("check", "--skill", "6"));
    expect_refusal(2, "such as 1920x1080", STOA("bench", "--size", "1920"));
    expect_refusal(2, "scalar, avx2, avx512", STOA("bench", "--simd", "mmx"));
    expect_refusal(2, "`stoa check` does not take --laps", STOA("check", "--laps", "2"));
    expect_refusal(2, "not both", STOA("check", "--map", "a", "--level", "1"));
    expect_refusal(2, "for a new game", STOA("--load", "a.save", "--angle", "9"));
}

USER_TEST(usage, control_characters_never_reach_the_terminal) {
    expect_refusal(1, "Zoë\\x1b[2J", STOA("check", "--file", "Zoë\x1b[2J"));
}

USER_TEST(usage, the_spellings_of_map_editors_work) {
    user_install_freedoom();
    json_t *doom2 = json_of(STOA("check", "--json", "-warp", "07", "-skill", "4", "-nomonsters"));
    cr_expect_str_eq(text_at(doom2, "maps.0.name"), "MAP07");
    cr_expect_eq(number_at(doom2, "maps.0.kills"), 0);
    json_t *doom = json_of(STOA("check", "--json", "-iwad", "freedoom1.wad", "-warp", "1", "8"));
    cr_expect_str_eq(text_at(doom, "maps.0.name"), "E1M8");
    json_t *mine =
        json_of(STOA("check", "--json", "-file", "pack/textures/east.png", "pack", "+map", "ROOM"));
    cr_expect_str_eq(text_at(mine, "maps.0.format"), "yaml");
}

USER_TEST(usage, a_bad_base_pack_is_named_with_its_fault) {
    expect_refusal(1, "absent.wad", STOA("check", "--iwad", "absent.wad"));
    const char one_lump_far_away[] = "IWAD\1\0\0\0\x0c\0\0\0\0\0\1\0\x10\0\0\0PLAYPAL";
    test_scratch_write(&user_folder, "cut.wad", one_lump_far_away, 20);
    expect_refusal(1, "cut.wad", STOA("check", "--iwad", "cut.wad"));
    test_scratch_write(&user_folder, "askew.wad", one_lump_far_away, sizeof one_lump_far_away);
    expect_refusal(1, "PLAYPAL", STOA("check", "--iwad", "askew.wad"));
}

USER_TEST(usage, an_unknown_map_lists_the_ones_there_are) {
    user_install_freedoom();
    expect_refusal(1, "MAP01, MAP02", STOA("--map", "MAP99"));
}

USER_TEST(usage, without_freedoom_the_package_is_named_and_the_gallery_stands_in) {
    expect_refusal(1, "the package `freedoom`", STOA("--map", "MAP01"));
    test_output output = test_run(STOA("shot", "--out", "shot.png", "--size", "32x20", "--json"));
    cr_expect(output.status == 0 && strstr(output.out, "gallery0"), "%s", output.err);
    cr_expect(strstr(output.err, "the package `freedoom`"));
    test_output_release(&output);
}

USER_TEST(usage, playing_needs_a_display_or_a_terminal) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    setenv("XDG_RUNTIME_DIR", user_folder.folder, true);
    setenv("LSAN_OPTIONS", "detect_leaks=0", true); // SDL's search for a driver leaks.
    expect_refusal(1, "no display", STOA("--file", "pack"));
    expect_refusal(1, "terminal", STOA("--file", "pack", "--terminal"));
    setenv("SDL_VIDEODRIVER", "dummy", true);
    expect_refusal(1, "OpenGL 3.3", STOA("--file", "pack"));
}

USER_TEST(usage, a_password_leaves_the_process_list) {
    test_program server = test_start(
        STOA("serve", "--file", "pack", "--listen", "127.0.0.1:0", "--password=swordfish"));
    const char *path = stoa_arena_print(&user_folder.arena, "/proc/%d/cmdline", server.pid);
    TEST_AWAIT(lseek(server.err_file, 0, SEEK_END) > 0);
    size_t size;
    char *arguments = stoa_file_read(path, 1 << 16, &size, NULL);
    cr_expect(memmem(arguments, size, "--password=", 11) && !memmem(arguments, size, "fish", 4));
    free(arguments);
    kill(server.pid, SIGTERM);
    test_output output = test_finish(&server);
    test_output_release(&output);
}

USER_TEST(usage, a_password_file_holds_one_line) {
    test_scratch_text(&user_folder, "empty", "\r\n");
    test_scratch_text(&user_folder, "two", "one\ntwo\n");
    test_scratch_write(&user_folder, "wide", "\xff\xfew\0", 4);
    expect_refusal(1, "empty holds no password", STOA("serve", "--password-file", "empty"));
    expect_refusal(1, "two must hold one line", STOA("serve", "--password-file", "two"));
    expect_refusal(1, "wide is not text in UTF-8", STOA("serve", "--password-file", "wide"));
    expect_refusal(2, "not both", STOA("serve", "--password-file", "two", "--password", "a"));
}
