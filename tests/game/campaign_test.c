// From level to level, by campaign files and what the packs say.
#include "campaign/kinds.h"
#include "flowing.h"

#include <stoa/components.h>
#include <stoa/components/level_events.h>
#include <stoa/private/sound_files.h>

#include <string.h>

#define CAMPAIGN_TEST(name) Test(campaign, name, .init = arrive_with_campaign, .fini = leave_game)

CAMPAIGN_TEST(each_exit_leads_where_the_file_says) {
    EXPECT_WAY("room", false, "intermission second");
    EXPECT_WAY("room", true, "intermission hidden");
    EXPECT_WAY("hidden", true, "intermission second");
    EXPECT_WAY("second", false, "intermission finale over");
    cr_expect_eq(flow_outcome(game), OUTCOME_WON);
}

CAMPAIGN_TEST(the_file_gives_title_par_place_and_sky) {
    enter("ROOM");
    cr_expect_str_eq(game->chapter->here.title, "The Room");
    cr_expect(game->chapter->par_seconds == 30 && game->chapter->here.at.x == 0.25f);
    cr_expect_str_neq(game->map->sky.panorama, "cover");
    enter("second");
    cr_expect_str_eq(game->map->sky.panorama, "cover");
}

CAMPAIGN_TEST(a_packs_mapinfo_and_dehacked_come_before_the_file) {
    test_scratch_text(
        &user_folder, "pack/UMAPINFO",
        "map ROOM {\r\n levelname = \"$OWN\"\r\n next = \"hidden\"\r\n partime = 77\r\n"
        " intertext = \"One,\", \"two.\"\r\n}\r\n");
    test_scratch_text(&user_folder, "pack/DEHACKED", "[STRINGS]\nOWN = Zoë's room\n");
    enter("room");
    cr_expect_str_eq(game->chapter->here.title, "Zoë's room");
    cr_expect_str_eq(game->chapter->exit.story->text, "One,\ntwo.");
    cr_expect_eq(game->chapter->par_seconds, 77);
    EXPECT_WAY("room", false, "intermission finale hidden");
}

CAMPAIGN_TEST(a_player_takes_health_and_ammunition_along_but_no_keys) {
    enter("room");
    stoa_write(game->world, stoa_find_player(game->world, 0), stoa_health)->points = 42;
    stoa_inventory *had = stoa_write(game->world, stoa_find_player(game->world, 0), stoa_inventory);
    had->keys = STOA_BLUE_CARD;
    had->ammo[1] = 9;
    take_exit(false);
    next_scene();
    next_scene();
    const stoa_inventory *has =
        stoa_read(game->world, stoa_find_player(game->world, 0), stoa_inventory);
    cr_expect(has->keys == 0 && has->ammo[1] == 9 && flow_ticks(game) > 0);
    cr_expect_eq(stoa_read(game->world, stoa_find_player(game->world, 0), stoa_health)->points, 42);
}

CAMPAIGN_TEST(the_dead_begin_the_level_afresh) {
    enter("second");
    stoa_write(game->world, stoa_find_player(game->world, 0), stoa_health)->points = 0;
    const char *scene = next_scene();
    cr_expect_str_eq(scene, "second");
    cr_expect_eq(stoa_read(game->world, stoa_find_player(game->world, 0), stoa_health)->points,
                 100);
}

CAMPAIGN_TEST(a_next_level_that_cannot_be_read_leaves_the_game_waiting) {
    enter("room");
    take_exit(false);
    next_scene();
    press_keys_until_an_action();
    const char *good = test_scratch_read(&user_folder, "pack/levels/second.yaml", NULL);
    test_scratch_text(&user_folder, "pack/levels/second.yaml", "items: [{box: 1}]");
    flow_step step;
    cr_expect(!flow_apply(&given, game, &step, &err) && strstr(err.message, "second.yaml:1"));
    test_scratch_text(&user_folder, "pack/levels/second.yaml", good);
    const char *scene = next_scene();
    cr_expect_str_eq(scene, "second");
}

CAMPAIGN_TEST(a_bad_file_names_its_line) {
    const char *const levels[] = {"[]", "[{title: x}]", "[{map: room, par: -1}]",
                                  "[{map: room, at: [2, 0]}]", "[{map: room, story: {txet: x}}]"};
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        test_scratch_text(
            &user_folder, "pack/campaigns/tale.yaml",
            stoa_arena_print(&user_folder.arena, "title: T\nepisodes:\n- levels: %s\n", levels[i]));
        expect_refusal(1, "tale.yaml:3", STOA("check", "--iwad", "pack"));
    }
}

CAMPAIGN_TEST(freedoom_has_its_secret_levels_stories_music_and_cast) {
    user_install_freedoom();
    given.iwad = "freedoom2.wad";
    EXPECT_WAY("MAP15", true, "intermission finale MAP31");
    cr_expect_str_eq(game->chapter->exit.to.map, "MAP16");
    const episode *all = campaigns_find(&game->stack.campaigns, "MAP01").episode;
    for (const campaign_level *level = all->levels; level < all->levels + all->level_count; level++)
        cr_expect(*level->location.title && stoa_music_file_exists(game->stack.packs, level->music),
                  "%s", level->location.map);
    EXPECT_WAY("MAP30", false, "intermission finale over");
    cr_assert(game->chapter->exit.story->cast_count == 17 && game->finale.actor_count >= 17);
    for (uint32_t i = 0; i < 17; i++)
        cr_expect_gt(game->finale.actors[i].acts[STOA_CAST_DIE].count, 0);
    cr_expect_gt(game->chapter->par_seconds, 0);
}
