// What `check` and play say of all that a map needs and Stoa lacks.
#include "at_terminal.h"
#include "samples.h"

#include <glob.h>
#include <string.h>

#define ARENA (&user_folder.arena)
#define TEXT(...) sample_text(ARENA, __VA_ARGS__)
#define PATCH_HEADER "Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n\n"

static void write_file(const char *name, sample contents) {
    test_scratch_write(&user_folder, name, contents.data, contents.size);
}

static void write_udmf(const char *name, const sample_udmf *extra) {
    write_file(name, sample_udmf_wad(ARENA, extra));
}

// One list of the first map, with a | after each note.
static const char *listed(const char *list, const char *const *arguments) {
    json_t *notes = member(member(json_of(arguments), "maps.0"), list);
    const char *all = "";
    for (size_t i = 0; i < json_array_size(notes); i++)
        all = stoa_arena_print(ARENA, "%s%s|", all, json_string_value(json_array_get(notes, i)));
    return all;
}

#define UNSUPPORTED(...) listed("unsupported", STOA("check", "--json", __VA_ARGS__))

USER_TEST(needs, a_patch_is_listed_from_any_file_in_any_order) {
    sample patch = TEXT(PATCH_HEADER "Thing 12 (Imp)\r\nHit points = 9\r\n");
    write_udmf("map.wad", &(sample_udmf){0});
    write_file("lump.wad", sample_wad(ARENA, SAMPLE_FILES({"DEHACKED", patch},
                                                          {"DEHACKED", TEXT("[PARS]\n")})));
    write_file("a.DEH", patch);
    write_file("a.txt", patch);
    write_file("a.zip", sample_zip(ARENA, SAMPLE_FILES({"a.bex", patch})));
    const char *const files[] = {"lump.wad", "a.DEH", "a.txt", "a.zip"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        cr_expect_str_eq(UNSUPPORTED("--file", files[i], "--file", "map.wad"), "DEHACKED things|");
        cr_expect_str_eq(UNSUPPORTED("--file", "map.wad", "--file", files[i]), "DEHACKED things|");
    }
    cr_expect_str_eq(UNSUPPORTED("--iwad", "lump.wad", "--file", "map.wad"), "DEHACKED things|");
}

USER_TEST(needs, the_strings_of_a_patch_file_are_used_and_are_not_unsupported) {
    user_write_campaign();
    test_scratch_text(
        &user_folder, "pack/campaigns/tale.yaml",
        "{version: 1, title: Tale, episodes: [{levels: [{map: room, title: $OWN}]}]}");
    write_file("a.bex", TEXT(PATCH_HEADER
                             "Thing 1 (Player)\n\n[STRINGS]\nOWN = Porch\nGOTARMOR = A vest\n"));
    cr_expect_str_eq(UNSUPPORTED("--file", "pack", "-deh", "a.bex", "--map", "room"), "");
    cr_expect(strstr(output_of(STOA("check", "--file", "pack")), "the string OWN"));
    const char *patched = output_of(STOA("check", "--file", "pack", "-deh", "a.bex"));
    cr_expect(!strstr(patched, "OWN") &&
              strstr(patched, "skipped: DEHACKED strings such as GOTARMOR"));
}

USER_TEST(needs, what_asks_for_nothing_is_not_listed) {
    sample old = {.arena = ARENA}, chunked = {.arena = ARENA}, scripted = {.arena = ARENA};
    sample_put(&old, "bbbbiii", 'A', 'C', 'S', 0, 8, 0, 0);
    sample_put(&chunked, "bbbbiibbbbii", 'A', 'C', 'S', 0, 16, 8, 'A', 'C', 'S', 'e', 0, 0);
    sample_put(&scripted, "bbbbibbbbiii", 'A', 'C', 'S', 'E', 8, 'S', 'P', 'T', 'R', 8, 1, 0);
    sample text =
        sample_textmap(ARENA, &(sample_udmf){.lines = {"comment = \"a\";"},
                                             .more = "thing { x = 9; y = 9; type = 32000; }"});
    const sample libraries[] = {old, chunked, scripted};
    for (int i = 0; i < 3; i++) {
        write_file("map.wad", sample_wad(ARENA, SAMPLE_FILES({.name = "MAP01"}, {"TEXTMAP", text},
                                                             {"BEHAVIOR", libraries[i]},
                                                             {"SCRIPTS", TEXT("#include \"z\"\n")},
                                                             {.name = "ENDMAP"},
                                                             {"DECORATE", TEXT("// None.\n")})));
        cr_expect_str_eq(UNSUPPORTED("--file", "map.wad"), i == 2 ? "scripts|" : "");
    }
}

USER_TEST(needs, text_of_no_known_kind_is_skipped_but_notes_for_people_are_not) {
    sample wad = sample_udmf_wad(ARENA, &(sample_udmf){0}), text = TEXT("a = 1\n");
    write_file("a.zip",
               sample_zip(ARENA, SAMPLE_FILES({"map.wad", wad}, {"map.txt", text},
                                              {"readme.txt", text}, {"newdefs.txt", text})));
    cr_expect_str_eq(listed("skipped", STOA("check", "--json", "--file", "a.zip")),
                     "the lump or file newdefs.txt|");
}

USER_TEST(needs, freedoom_needs_nothing) {
    user_install_freedoom();
    cr_expect_str_eq(UNSUPPORTED("--map", "MAP01"), "");
    cr_expect_str_eq(UNSUPPORTED("--iwad", "freedoom1.wad", "--map", "E1M1"), "");
}

USER_TEST(needs, the_boom_maps_of_the_corpus_need_nothing_but_dehacked) {
    glob_t found;
    if (glob(TEST_SOURCE_DIR "/../shared/corpus/{doom,features}/*.{wad,zip}", GLOB_BRACE, NULL,
             &found))
        cr_skip_test("there is no corpus");
    user_install_freedoom();
    int checked = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        json_t *map =
            member(json_of(STOA("check", "--json", "--file", found.gl_pathv[i])), "maps.0");
        if (strcmp(text_at(map, "format"), "doom") != 0) continue;
        checked++;
        json_t *notes = member(map, "unsupported");
        for (size_t k = 0; k < json_array_size(notes); k++) {
            const char *note = json_string_value(json_array_get(notes, k));
            cr_expect(!strncmp(note, "DEHACKED", 8), "%s: %s", found.gl_pathv[i], note);
        }
    }
    globfree(&found);
    cr_expect_geq(checked, 11);
}

static void expect_game(const char *game, const char *unsupported) {
    const char *expected = stoa_arena_print(ARENA, "the game %s,", game);
    cr_expect(!strncmp(unsupported, expected, strlen(expected)), "%s: %s", game, unsupported);
}

#define THINGS(a, b) "thing { x = 9; y = 9; type = " #a "; } thing { x = 9; y = 9; type = " #b "; }"

USER_TEST(needs, maps_of_other_games_are_known_by_base_pack_namespace_or_contents) {
    static const struct {
        const char *name, *lump, *things, *flats;
    } games[] = {
        {"Heretic", "MUS_E1M1", THINGS(90, 92),
         "texturefloor = \"FLOOR04\"; textureceiling = \"FLAT513\";"},
        {"Hexen", "WINNOWR", THINGS(10030, 8030),
         "texturefloor = \"F_022\"; textureceiling = \"X_005\";"},
        {"Strife", "ENDSTRF", THINGS(186, 201),
         "texturefloor = \"F_CAVE01\"; textureceiling = \"F_SKY001\";"},
    };
    write_udmf("plain.wad", &(sample_udmf){0});
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        write_file("base.wad", sample_wad(ARENA, SAMPLE_FILES({games[i].lump, TEXT("x")})));
        expect_game(games[i].name, UNSUPPORTED("--iwad", "base.wad", "--file", "plain.wad"));
        const sample_udmf maps[] = {{.name_space = games[i].name},
                                    {.more = games[i].things},
                                    {.sectors = {games[i].flats}}};
        for (int k = 0; k < 3; k++) {
            write_udmf("map.wad", &maps[k]);
            expect_game(games[i].name, UNSUPPORTED("--file", "map.wad"));
        }
    }
    test_output played = test_run(STOA("sim", "--until", "1", "--file", "map.wad"));
    cr_expect(strstr(played.err, "MAP01 is a map for Strife"), "%s", played.err);
    test_output_release(&played);
}

USER_TEST(needs, borrowed_art_and_a_packs_own_actors_are_no_sign_of_another_game) {
    user_paint("textures/FLOOR04", RED);
    user_paint("textures/FLAT513", RED);
    write_udmf(
        "map.wad",
        &(sample_udmf){.sectors = {"texturefloor = \"FLOOR04\"; textureceiling = \"FLAT513\";"},
                       .more = THINGS(90, 92)});
    test_scratch_text(&user_folder, "pack/decorate.txt", "actor A 90 {}");
    cr_expect_null(
        strstr(UNSUPPORTED("--file", "pack", "--file", "map.wad", "--map", "MAP01"), "Heretic"));
}

USER_TEST(needs, a_doom_map_whose_borrowed_art_is_missing_is_still_dooms) {
    write_udmf("map.wad", &(sample_udmf){.sides = {[1] = "texturemiddle = \"GRSTNPB\";"},
                                         .sectors = {"texturefloor = \"FLOOR04\";"},
                                         .more = THINGS(2007, 3004)});
    cr_expect_null(strstr(UNSUPPORTED("--file", "map.wad"), "Heretic"));
}

USER_TEST(needs, play_says_so_once) {
    write_udmf("map.wad", &(sample_udmf){.lines = {"special = 82;"}, .more = THINGS(31000, 31001)});
    start_game(STOA("--terminal", "--file", "map.wad"),
               "MAP01 needs what this game lacks: scripts, thing type 31000 and 1 more");
    tap("`");
    AWAIT(screen_says("unsupported: thing type 31001"));
    tap("map MAP01\r");
    command("get player health", "points: 100");
    cr_expect_eq(times_said("unsupported: thing type 31001"), 1);
    quit("\x03");
}
