// What a file says is done, or the program says that it is not, with the file and the line.
#include "user.h"

#include <string.h>
#include <unistd.h>

#define PRINT(...) stoa_arena_print(&user_folder.arena, __VA_ARGS__)
#define CHECK STOA("check", "--iwad", "pack", "--map", "room")
#define PLAY_ON                                                                                    \
    STOA("sim", "--iwad", "pack", "--map", "room", "--json", "--go-on", "--input", "bot",          \
         "--until", "700")

static void write_file(const char *name, const char *text) {
    test_scratch_text(&user_folder, PRINT("pack/%s", name), text);
}

static void expect_words(const char *text, const char *words) {
    cr_expect(strstr(text, words), "wanted \"%s\" in: %s", words, text);
}

static void write_levels(const char *levels) {
    write_file("campaigns/tale.yaml", PRINT("title: T\nepisodes:\n- levels:\n%s", levels));
}

// "room" then ends by itself.
static void write_campaign_that_exits(const char *action) {
    user_write_campaign();
    user_write_room(PRINT("triggers: [{action: %s}]\n", action));
}

static const char *map_after_room(void) {
    return text_at(json_of(PLAY_ON), "map");
}

static void expect_dead_end(const char *place) {
    expect_words(output_of(CHECK), place);
    json_t *exited = json_of(STOA("sim", "--iwad=pack", "--map=room", "--json", "--until=9"));
    cr_expect_str_eq(text_at(exited, "outcome"), "exited");
    expect_refusal(1, PRINT("%s: cannot go on to", place), PLAY_ON);
}

USER_TEST(warnings, a_next_that_names_no_map_is_no_win) {
    write_campaign_that_exits("exit");
    write_levels("  - {map: room, next: secnod}\n");
    expect_dead_end("tale.yaml:4");
    write_levels("  - map: room\n    next:\n");
    expect_dead_end("tale.yaml:5");
    write_levels("  - {map: room}\n  - {map: secnod}\n");
    expect_dead_end("tale.yaml:5");
    write_levels("  - {map: room, next: second}\n");
    const char *const lumps[][2] = {{"MAPINFO", "map room \"A\"\nnext secnod\n"},
                                    {"ZMAPINFO", "map room \"A\" {\nnext = \"secnod\" }"},
                                    {"UMAPINFO", "map room {\rnext = \"\"\r}"}};
    for (size_t i = 0; i < sizeof lumps / sizeof *lumps; i++) {
        write_file(lumps[i][0], lumps[i][1]);
        expect_dead_end(PRINT("%s: line 2", lumps[i][0]));
    }
}

USER_TEST(warnings, a_missing_secret_level_is_passed_over_unless_that_would_win) {
    write_campaign_that_exits("secret_exit");
    write_levels("  - {map: room, secret: hiden}\n  - {map: second}\n");
    expect_words(output_of(CHECK), "tale.yaml:4: secret: there is no map \"hiden\"");
    cr_expect_str_eq(map_after_room(), "second");
    write_levels("  - {map: room, secret: none}\n  - {map: second}\n");
    cr_expect_str_eq(text_at(json_of(PLAY_ON), "outcome"), "won");
    write_levels("  - {map: room}\n");
    write_file("UMAPINFO", "map room {\nnextsecret = \"hiden\"\n}");
    expect_dead_end("UMAPINFO: line 2");
}

USER_TEST(warnings, maps_that_are_only_listed_and_zdooms_endings_are_no_fault) {
    write_campaign_that_exits("exit");
    write_file("ZMAPINFO", "map absent { next = \"also\" }\n"
                           "map second { next = EndSequence, \"x\" secretnext = EndGame1 }\n"
                           "map room { next = endgame { music = \"x\" }\n next = \"hidden\" }\n"
                           "cluster 1 { exittext = \"Two\nlines\" } ; A 5\" disk\n");
    cr_expect_null(strstr(output_of(CHECK), "ZMAPINFO"));
    cr_expect_str_eq(map_after_room(), "hidden");
}

USER_TEST(warnings, a_built_in_campaign_gives_way_to_the_maps_of_another_base_pack) {
    write_campaign_that_exits("exit");
    unlink("pack/campaigns/tale.yaml");
    const char *room = test_scratch_read(&user_folder, "pack/levels/room.yaml", NULL);
    write_file("levels/MAP01.yaml", room);
    write_file("levels/MAP03.yaml", "items: [{box: [-64, -64, 64, 64]}, {start: 1}]");
    cr_expect_null(strstr(output_of(STOA("check", "--iwad=pack")), "no map"));
    json_t *played = json_of(STOA("sim", "--iwad=pack", "--map=MAP01", "--json", "--go-on",
                                  "--input=bot", "--until=700"));
    cr_expect_str_eq(text_at(played, "map"), "MAP03");
}

USER_TEST(warnings, faulty_mapinfo_is_named_and_read_as_far_as_it_can_be) {
    write_campaign_that_exits("exit");
    const char *const cases[][2] = {
        {"levelname = \"Open", "line 2: a quote is not closed"},
        {"intertext = \"Open,\n\"\",\n\"shut\"", "line 2: a quote is not closed"},
        {"partime =\u00a09", "line 2: a no-break"},
        {"partime\xa0= 9", "line 2: a no-break"},
        {"levelname = “Two words”", "line 2: curly quotes"},
        {"intertext = \"One\"\n\"Two\"", "line 3: \"Two\" belongs to no key"},
        {"partime = 1:30", "line 2: expected whole seconds"},
        {"include \"more.txt\"", "line 2: an included file"},
        {"nxet = \"second\"", "skipped: the MAPINFO keys nxet"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_file("UMAPINFO", PRINT("map room {\n%s\nnext = \"hidden\"\n}\n", cases[i][0]));
        expect_words(output_of(CHECK), cases[i][1]);
        if (i < 4) cr_expect_str_eq(map_after_room(), "hidden", "%s", cases[i][0]);
    }
    write_file("UMAPINFO", "map room {\n/* par = 3\n}");
    expect_words(output_of(CHECK), "UMAPINFO: line 2: a comment that never ends");
    test_scratch_text(&user_folder, "UMAPINFO.txt", "\xff\xfem");
    expect_refusal(1, "line 1: text in UTF-16", STOA("check", "--file", "UMAPINFO.txt"));
}

USER_TEST(warnings, each_slip_in_a_file_is_named) {
    user_write_campaign();
    const char *const cases[][3] = {
        {"DEHACKED", "[STRINGS]\nA = one \\\n two\n three\nThing 1\n",
         "DEHACKED: line 4: expected KEY"},
        {"DEHACKED", "[PARS]\rpar 1\r", "DEHACKED: line 2: expected par"},
        {"TEXTURES", "Texture A, 8, 8 {\nXSacle 2 }", "line 2: expected a property"},
        {"TEXTURES", "Texture \"A, 8, 8 {\nPatch \"B\", 0, 0 }", "line 1: a string that never"},
        {"campaigns/b.yml", "title: $NONE\nepisodes: [{levels: [{map: room}]}]",
         "b.yml:1: title: no DEHACKED"},
        {"campaigns/b.yml", "title: B\nepisodes: [{levels: [{map: room, music: x}]}]",
         "b.yml:2: music: there is no"},
        {"campaigns/b.yml", "title: B\nepisodes: [{levels: [{map: room, picture: x}]}]",
         "b.yml:2: picture: texture x"},
        {"campaigns/b.yml", "title: B\nepisodes: [{levels: [{map: room}, {map: room}]}]",
         "room is listed above"},
        {"campaigns/b.yml", "title: B\nepisodes: [{levels: [{map: room, story: {cast: true}}]}]",
         "b.yml:2: cast: is not used"},
        {"actors/a.yaml", "gives: {absorbs: 0.5}", "a.yaml:1: absorbs: is not used"},
        {"actors/a.yaml", "carries: {health: 5}", "a.yaml:1: carries: is used only"},
        {"actors/a.yaml", "drops: a", "a.yaml:1: drops: is not used"},
        {"actors/a.yaml", "states: {a: {loud: true}}", "a.yaml:1: loud: is not used"},
        {"actors/a.yaml", "states: {a: {action: melee, damage: 1}}", "without a `hunter`"},
        {"actors/a.yaml", "body: {radius: 2000}", "a.yaml:1: body: other bodies meet"},
        {"actors/a.yaml", "boss: {servants: 17}", "a.yaml:1: boss: it calls at most 16"},
        {"weapons/w.yaml", "slot: 1\nstates: {a: {ammo: 1}}", "w.yaml:2: ammo: is not used"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_file(cases[i][0], cases[i][1]);
        expect_words(output_of(CHECK), cases[i][2]);
        unlink(PRINT("pack/%s", cases[i][0]));
    }
}

USER_TEST(warnings, each_unused_key_of_a_level_is_named_and_the_level_opens) {
    const char *const cases[][2] = {
        {"  - {start: 2, ambush: true}", ":11: ambush: is not used"},
        {"  - {start: 2, light: 1}", ":11: light: is not used"},
        {"  - {circle: 8, at: [99, 0], solid: true, damage: 5}", ":11: damage: is not used"},
        {"  - {circle: 8, ceiling: 99, headroom: 80}", ":11: ceiling: is not used"},
        {"  - {circle: 8, edges: {all: {fill: true}}}", ":11: fill: is not used"},
        {"  - {circle: 8, secret: true}\n  - {circle: 16}", ":11: later shapes cover"},
        {"  - {circle: 8, trigger: {action: exit, speed: 3}}", ":11: speed: is not used by `exit`"},
        {"  - {circle: 8, trigger: {action: exit, when: [used, starting]}}", "two triggers"},
        {"  - {circle: 8, at: [99, 0], solid: true, trigger: {action: lift}}", ":11"},
        {"triggers: [{action: exit, when: used}]", ":11: when: only `starting`"},
        {"triggers: [{action: exit, keys: red_card}]", ":11: keys: nobody holds"},
        {"triggers: [{action: light}]", ":11: action: needs a `target`"},
        {"music: nothing", "music nothing is missing"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        user_write_room(cases[i][0]);
        expect_words(output_of(CHECK), cases[i][1]);
    }
}

USER_TEST(warnings, an_exit_waits_out_its_delay_across_a_save) {
    user_write_room("triggers: [{action: exit, delay: 3}]\n");
    json_t *saved = json_of(STOA("sim", "--iwad=pack", "--json", "--until=50", "--save=a.save"));
    cr_expect_str_eq(text_at(saved, "outcome"), "running");
    json_t *ended = json_of(STOA("sim", "--iwad=pack", "--json", "--load=a.save", "--until=999"));
    cr_expect_eq(number_at(ended, "tick"), 1 + 3 * 35);
}
