// UMAPINFO, ZMAPINFO and MAPINFO in play.
#include "campaign/kinds.h"
#include "flowing.h"

#include <string.h>

#define INFO_TEST(name) Test(map_info, name, .init = arrive_with_mod, .fini = leave_game)
#define PRINT(...) stoa_arena_print(&user_folder.arena, __VA_ARGS__)

// Small maps in the place of Freedoom's, which are slower to load.
static void write_maps(const char *const *names) {
    for (; *names; names++) write_map(*names, (sample_udmf){0});
}

static const stoa_story *story_of(const char *map) {
    enter(map);
    cr_assert(game->chapter->exit.story, "%s", map);
    return game->chapter->exit.story;
}

INFO_TEST(umapinfo_names_a_level_and_its_screens) {
    write_maps(TEST_ARGS("MAP01", "MAP02", "MAP03"));
    write_to_mod("UMAPINFO",
                 "map MAP01 { levelname = \"Gate\" author = \"Zoë\" exitpic = \"CREDIT\" }\n"
                 "map MAP02 { levelname = \"Yard\" label = \"II\" enterpic = \"HELP\"\n"
                 "  levelpic = \"CWILV09\" author = \"Unseen\" }\n"
                 "map MAP03 { levelname = \"Keep\" label = clear exitpic = \"NOSUCH\" }");
    enter("MAP01");
    const stoa_chapter *chapter = game->chapter;
    cr_expect_str_eq(chapter->automap_title, "MAP01: Gate");
    cr_expect_str_eq(chapter->here.author, "Zoë");
    cr_expect_str_eq(chapter->exit_picture, "CREDIT");
    cr_expect_str_eq(chapter->exit.to.enter_picture, "HELP");
    cr_expect_str_eq(chapter->exit.to.picture, "CWILV09");
    cr_expect(!*chapter->here.picture && !*chapter->exit.to.author && !game->map->skipped.count);
    enter("MAP02");
    cr_expect_str_eq(game->chapter->automap_title, "II: Yard");
    enter("MAP03");
    cr_expect_str_eq(game->chapter->automap_title, "Keep");
    cr_expect_eq(count_notes(&game->map->warnings, "NOSUCH"), 1);
}

INFO_TEST(umapinfo_ends_the_game_in_each_of_its_ways) {
    write_maps(TEST_ARGS("MAP01", "MAP02", "MAP03", "MAP04", "MAP30", "MAP31"));
    write_to_mod("UMAPINFO", "map MAP01 { endgame = true nointermission = true }\n"
                             "map MAP02 { endpic = \"HELP\" next = \"MAP03\" }\n"
                             "map MAP03 { endbunny = true }\n"
                             "map MAP04 { nointermission = true next = \"MAP01\" }\n"
                             "map MAP30 { endgame = false intertext = clear }\n"
                             "map MAP31 { endcast = true intertext = \"Bye\" }");
    cr_expect_eq(story_of("MAP01")->cast_count, 17);
    EXPECT_WAY("MAP01", false, "finale over");
    cr_expect_eq(flow_outcome(game), OUTCOME_WON);
    const stoa_story *story = story_of("MAP02");
    cr_expect(!strcmp(story->picture, "HELP") && !*game->chapter->exit.to.map);
    story = story_of("MAP03");
    cr_expect(!strcmp(story->second_picture, "PFUB1") && !strcmp(story->last_music, "bunny"));
    EXPECT_WAY("MAP04", false, "intermission MAP01");
    EXPECT_WAY("MAP30", false, "intermission MAP31");
    story = story_of("MAP31");
    cr_expect(story->cast_count && !strcmp(story->background, "FLOOR4_8"));
    cr_expect_str_eq(story->music, "read_m");
}

INFO_TEST(a_secret_exit_has_its_own_text_and_only_the_level_that_it_is_given) {
    write_maps(TEST_ARGS("MAP01", "MAP02", "MAP15", "MAP16", "MAP31"));
    write_to_mod("UMAPINFO", "map MAP01 { intertext = \"Plain\" }\n"
                             "map MAP15 { next = \"MAP02\" }\n"
                             "map MAP02 { nextsecret = \"MAP31\" intertextsecret = \"Hid\" }");
    EXPECT_WAY("MAP01", true, "intermission MAP02");
    EXPECT_WAY("MAP15", true, "intermission MAP02");
    EXPECT_WAY("MAP02", true, "intermission finale MAP31");
    write_to_mod("UMAPINFO", "map MAP15 { partime = 9 }");
    EXPECT_WAY("MAP15", true, "intermission MAP16");
}

INFO_TEST(episodes_are_offered_in_order_even_by_a_pack_without_maps) {
    write_to_mod("UMAPINFO", "map MAP09 { episode = \"M_EPI1\", \"Lost\", \"l\" }\n"
                             "map MAP12 { episode = clear episode = \"M_NEWG\", \"City\", \"C\" }\n"
                             "map MAP01 { episode = \"M_SKILL\", \"Port\", \"p\" }");
    enter("MAP01");
    static offer_list offers;
    cr_assert(offer_listed_campaigns(&given, &game->stack, &offers, &err), "%s", err.message);
    const offered_episode *first = offers.items->episodes;
    cr_assert_eq(offers.items->episode_count, 2);
    cr_expect(!strcmp(first->title, "City") && !strcmp(first->map, "MAP12"));
    cr_expect(first->shortcut == 'c' && first->picture && first[1].picture);
    for (uint32_t i = 0; i < offers.count; i++) cr_expect(!strstr(offers.items[i].title, "Phase"));
    stoa_arena_release(&offers.arena);
}

INFO_TEST(clusters_tell_their_texts_on_leaving_and_entering) {
    write_maps(TEST_ARGS("MAP01", "MAP02", "MAP03", "MAP04", "MAP06", "MAP07"));
    write_to_mod("ZMAPINFO",
                 "defaultmap { cluster = 21 par = 40 }\n"
                 "map MAP06 \"Six\" { next = MAP01 } map MAP01 lookup ONE { next = MAP02 }\n"
                 "adddefaultmap { cluster = 22 }\n"
                 "map MAP02 \"Two\" { nointermission next = MAP03 }\n"
                 "map MAP03 \"Three\" { cluster = 23 next = endgame { pic = \"HELP\" } par = 9 }\n"
                 "cluster 21 { exittext = \"Out\\nof\", \"\\cGhere\" flat = \"SLIME16\" music = "
                 "\"$MUSIC_DEAD\" }\n"
                 "cluster 22 { exittext = \"Unseen\" }\n"
                 "cluster 23 { entertext = lookup, \"IN\" exittext = \"LAST\" exittextislump }\n");
    write_to_mod("LANGUAGE.txt",
                 "[enu default]\nONE = \"Gate\";\nIN = \"In \"\n\"we go\";\n[fr]\nIN = \"Non\";");
    write_to_mod("LANGUAGE.zh", "[zh] ONE = \"No\";");
    write_to_mod("last.txt", "\xef\xbb\xbfThe\r\nend");
    EXPECT_WAY("MAP06", false, "intermission MAP01");
    const stoa_story *story = story_of("MAP01");
    cr_expect_str_eq(game->chapter->here.title, "Gate");
    cr_expect_str_eq(story->text, "Out\nof\nhere");
    cr_expect(!strcmp(story->background, "SLIME16") && !strcmp(story->music, "DEAD"));
    story = story_of("MAP02");
    cr_expect(!strcmp(story->text, "In we go") && game->chapter->par_seconds == 40);
    EXPECT_WAY("MAP02", false, "finale MAP03");
    story = story_of("MAP03");
    cr_expect(!strcmp(story->text, "The\nend") && !strcmp(story->picture, "HELP"));
    cr_expect(game->chapter->par_seconds == 9 && !count_notes(&game->map->skipped, "MAPINFO"));
}

INFO_TEST(includes_are_followed_within_limits) {
    write_maps(TEST_ARGS("MAP01", "MAP07"));
    write_to_mod("zmapinfo.txt",
                 "include \"info/A.txt\"\ninclude \"gone\"\ninclude \"info/0\"\ninclude many");
    write_to_mod("info/a.txt", "include \"MAPS\"\ninclude \"zmapinfo.txt\"");
    write_to_mod("maps.txt", "map MAP01 \"x\" { next = MAP07 sky1 = SKY3 par = x }");
    for (int i = 0; i < 20; i++)
        write_to_mod(PRINT("info/%d", i), PRINT("include \"info/%d\"", i + 1));
    const char *many = "";
    for (int i = 0; i < 33; i++) many = PRINT("%sinclude \"b\"\n", many);
    write_to_mod("many", many);
    char *leaves = PRINT("%s", many);
    for (char *at = leaves; (at = strchr(at, 'b'));) *at = 'e';
    write_to_mod("b", leaves);
    write_to_mod("e", "");
    enter("MAP01");
    cr_expect_str_eq(game->map->sky.panorama, "SKY3");
    for (const char *const *words = TEST_ARGS("\"gone\", is missing", "includes itself", "16 deep",
                                              "1024", "maps.txt: line 1: expected whole");
         *words; words++)
        cr_expect(count_notes(&game->map->warnings, *words), "%s", *words);
    EXPECT_WAY("MAP01", false, "intermission MAP07");
}

INFO_TEST(whatever_is_not_read_is_listed) {
    write_maps(TEST_ARGS("MAP01"));
    write_to_mod("MAPINFO", "gameinfo { titlepage = \"X\" } defaultmap { gravity = 400 }\n"
                            "map MAP01 \"x\" { nojump nocrouch sky1 = SKY2, 0.5 next = EndDemon }\n"
                            "cluster 1 { cdtrack = 2 } episode MAP01 { extended }");
    enter("MAP01");
    for (const char *const *key = TEST_ARGS("gameinfo", "nojump, nocrouch", "sky1 (second",
                                            "EndDemon", "cluster.cdtrack", "episode.extended");
         *key; key++)
        cr_expect_eq(count_notes(&game->map->skipped, *key), 1, "%s", *key);
    cr_expect_eq(count_notes(&game->map->unsupported, "defaultmap.gravity"), 1);
}

// Kills the one monster of a map in which the east room has a tag, and returns that room's floor
// afterwards, or -1 if the level has ended.
static float after_death(const char *map, int type, int tag) {
    write_map(
        map,
        (sample_udmf){
            .sectors = {NULL, PRINT("id = %d;", tag)},
            .more = PRINT("thing { x = 192.0; y = 64.0; type = %d; skill4 = true; single = true; }",
                          type)});
    enter(map);
    for (stoa_query each = stoa_each(game->world, stoa_hunter); stoa_next(&each);)
        stoa_emit(game->world, stoa_damage, .to = each.entity, .points = 9999);
    run_ticks(140);
    return stoa_read_singleton(game->world, stoa_level_end)->reached
               ? -1
               : stoa_read_all(game->world, stoa_sector_state, NULL)[1].floor;
}

INFO_TEST(boss_actions_replace_those_of_the_maps_name) {
    cr_expect_eq(after_death("MAP07", 67, 666), 0);
    write_to_mod("UMAPINFO", "map MAP07 { bossaction = clear }\n"
                             "map MAP01 { bossaction = DoomImp, 11, 0 bossaction = clear\n"
                             "  bossaction = doomimp, 38, 5 bossactionednum = 67, 11, 0\n"
                             "  bossaction = Deh_Actor_145, 11, 0 bossaction = Demon, 97, 5 }");
    cr_expect_eq(after_death("MAP07", 67, 666), 16);
    cr_expect_eq(after_death("MAP01", 3001, 5), 0);
    cr_expect_eq(after_death("MAP01", 67, 5), -1);
    cr_expect_eq(count_notes(&game->map->unsupported, "the boss action"), 2);
}

INFO_TEST(zdooms_keys_give_bosses_their_specials) {
    write_to_mod("MAPINFO",
                 "map MAP01 \"a\"\nbaronspecial\nspecialaction_lowerfloor\n"
                 "map MAP02 \"b\"\nbaronspecial\n"
                 "map MAP03 \"c\" { specialaction = \"Demon\", \"Floor_RaiseByValue\", 9, 64, 8 }\n"
                 "map MAP04 \"d\" { map07special }");
    cr_expect_eq(after_death("MAP01", 3003, 666), 0);
    cr_expect_eq(after_death("MAP02", 3003, 666), -1);
    cr_expect_eq(after_death("MAP03", 3002, 9), 24);
    cr_expect_eq(after_death("MAP04", 67, 666), 0);
}

static const char *way_by_walking(void) {
    stoa_write_all(game->world, stoa_input, NULL)->forward = 1;
    run_ticks(200);
    return way_on();
}

INFO_TEST(an_exit_leads_to_a_level_by_number_and_to_its_entrance) {
    write_map("MAP01",
              (sample_udmf){.lines = {"special = 74; arg0 = 40; arg1 = 2; playercross = true;"}});
    write_map("CELLAR", (sample_udmf){.lines = {"special = 74; arg0 = 1; playercross = true;"},
                                      .more = "thing { x = 64.0; y = 32.0; type = 1; arg0 = 2; }"
                                              "thing { x = 64.0; y = 96.0; type = 1; arg0 = 3; }"});
    write_map("MAP03", (sample_udmf){.lines = {"special = 75; playercross = true;"}});
    write_to_mod("ZMAPINFO", "map CELLAR \"Cellar\" { levelnum = 40 }");
    enter("CELLAR");
    cr_expect_eq(game->map->start.position.x, 32);
    enter("MAP01");
    const char *way = way_by_walking();
    cr_expect_str_eq(way, "intermission CELLAR");
    cr_expect_eq(stoa_read(game->world, stoa_find_player(game->world, 0), stoa_position)->at.y, 32);
    way = way_by_walking();
    cr_expect_str_eq(way, "intermission MAP01");
    enter("MAP03");
    way = way_by_walking();
    cr_expect_str_eq(way, "intermission finale over");
}

INFO_TEST(hexens_hubs_keep_their_levels) {
    write_map("MAP01", (sample_udmf){.lines = {"special = 243; playercross = true;"}});
    write_map("MAP05", (sample_udmf){.lines = {"special = 74; arg0 = 1; playercross = true;"}});
    write_to_mod("MAPINFO", "map 1 \"One\"\nwarptrans 1\nnext 2\ncluster 30\n"
                            "map 5 \"Five\"\nwarptrans 2\ncluster 30\nclusterdef 30\nhub\n");
    enter("MAP01");
    stoa_write_all(game->world, stoa_sector_state, NULL)[1].ceiling = 100;
    const char *way = way_by_walking();
    cr_expect_str_eq(way, "finale MAP05");
    way = way_by_walking();
    cr_expect_str_eq(way, "finale MAP01");
    cr_expect_eq(stoa_read_all(game->world, stoa_sector_state, NULL)[1].ceiling, 100);
}
