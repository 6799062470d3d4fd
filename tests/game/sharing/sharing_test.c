// A session that is opened beside another shares what it can, and is the same as one opened alone.
#include "flow/flow.h"
#include "headless.h"
#include "picture.h"
#include "scratch.h"
#include "whole_game.h"

#include <stoa/components.h>
#include <stoa/private/art.h>

#include <criterion/criterion.h>

#include <string.h>

static test_scratch folder;
static options given;
static stoa_error err;

static void set_up(void) {
    folder = test_scratch_create();
}

static void tear_down(void) {
    test_scratch_destroy(&folder);
}

TestSuite(sharing, .init = set_up, .fini = tear_down);

static stoa_session *open_with(const char *option) {
    char **words =
        stoa_arena_copy(&folder.arena, (const char *[]){"stoa", "sim", "--until=0", option, NULL},
                        5, sizeof *words);
    cr_assert(options_parse(&whole_game, 4, words, &given, &err), "%s", err.message);
    stoa_scenario start = stoa_app_scenario(&given);
    stoa_session *game = stoa_session_open(&given, &start, &err);
    cr_assert(game, "%s", err.message);
    return game;
}

static void need_freedoom(void) {
    if (!stoa_packs_find_base("freedoom2.wad", &folder.arena, NULL))
        cr_skip_test("Freedoom is not installed");
}

static void play(stoa_session *game, uint32_t ticks) {
    for (uint32_t i = 0; i < ticks; i++) {
        stoa_random random = stoa_random_stream(1, "input", stoa_world_tick(game->world));
        *stoa_write_all(game->world, stoa_input, NULL) =
            (stoa_input){.forward = 1, .yaw = (float)stoa_random_below(&random, 360)};
        cr_assert(stoa_world_step(game->world, &err), "%s", err.message);
    }
}

static const char *save(const stoa_session *game) {
    const char *path = test_scratch_path(&folder, "game.save");
    cr_assert(stoa_session_save(game, path, NULL, 0, &err), "%s", err.message);
    return path;
}

static stoa_session *load(stoa_session *other, const char *path) {
    stoa_session *game = stoa_session_load_beside(&given, other, path, &err);
    cr_assert(game, "%s", err.message);
    return game;
}

static stoa_session *open_level(stoa_session *other, const stoa_session *from, const char *map) {
    stoa_scenario start = flow_scenario_for(from, map);
    stoa_session *game = stoa_session_open_beside(&given, other, &start, &err);
    cr_assert(game, "%s", err.message);
    return game;
}

static void draw(picture *canvas, const stoa_session *game) {
    stoa_snapshot_pair now = {game->world, game->world, 1};
    cr_assert(picture_open(canvas, &given, &game->stage, (picture_size){160, 96}, &err) &&
                  picture_draw(canvas, &now, &err),
              "%s", err.message);
}

static void expect_same_notes(stoa_map_notes a, stoa_map_notes b) {
    cr_assert_eq(a.count, b.count);
    for (uint32_t i = 0; i < a.count; i++) cr_expect_str_eq(a.lines[i], b.lines[i]);
}

// Closes both.
static void expect_same(stoa_session *a, stoa_session *b) {
    play(a, 20);
    play(b, 20);
    cr_expect_eq(stoa_world_hash(a->world), stoa_world_hash(b->world));
    cr_expect_eq(a->start.map_digest, b->start.map_digest);
    cr_expect_eq(a->start.actors_digest, b->start.actors_digest);
    cr_expect_eq(a->broken_art_count, b->broken_art_count);
    cr_expect_str_eq(a->notice, b->notice);
    expect_same_notes(a->map->warnings, b->map->warnings);
    expect_same_notes(a->map->unsupported, b->map->unsupported);
    picture first = {0}, second = {0};
    draw(&first, a);
    draw(&second, b);
    for (size_t x = 0; x < first.frame.width; x++)
        cr_assert_arr_eq(first.frame.pixels + x * first.frame.stride,
                         second.frame.pixels + x * second.frame.stride,
                         first.frame.height * sizeof(stoa_pixel));
    picture_close(&first);
    picture_close(&second);
    stoa_session_close(a);
    stoa_session_close(b);
}

// The last of a chain has outlived the session that made what it uses.
static void expect_shared_load(stoa_session *game) {
    play(game, 20);
    const char *path = save(game);
    for (int i = 0; i < 2; i++) {
        play(game, 10);
        stoa_session *next = load(game, path);
        cr_expect_eq(next->map->level, game->map->level);
        cr_expect_eq(next->stack.art, game->stack.art);
        cr_expect_eq(stoa_catalog_model(next->catalog, 1), stoa_catalog_model(game->catalog, 1));
        stoa_session_close(game);
        game = next;
    }
    expect_same(game, load(NULL, path));
}

Test(sharing, a_save_of_a_doom_map) {
    need_freedoom();
    expect_shared_load(open_with("--map=MAP02"));
}

Test(sharing, a_save_of_a_level_with_models) {
    stoa_session *game = open_with("--level=2");
    cr_assert(stoa_catalog_model(game->catalog, 1));
    expect_shared_load(game);
}

Test(sharing, a_save_of_a_generated_floor) {
    need_freedoom();
    expect_shared_load(open_with("--seed=3"));
}

Test(sharing, a_floor_of_another_seed_is_not_taken_for_this_one) {
    need_freedoom();
    stoa_session *game = open_with("--seed=3");
    stoa_scenario start = game->start;
    start.seed.value++;
    stoa_session *other = stoa_session_open_beside(&given, game, &start, &err);
    cr_assert(other, "%s", err.message);
    cr_expect_neq(other->start.map_digest, game->start.map_digest);
    stoa_session *loaded = load(game, save(other));
    stoa_session_close(game);
    expect_same(loaded, other);
}

Test(sharing, a_restart_and_the_next_level) {
    need_freedoom();
    stoa_session *game = open_with("--map=MAP01");
    play(game, 20);
    stoa_session *again = open_level(game, game, "MAP01"), *next = open_level(game, game, "MAP02");
    cr_expect_eq(again->map->level, game->map->level);
    cr_expect_eq(next->stack.art, game->stack.art);
    expect_same(again, open_level(NULL, game, "MAP01"));
    expect_same(next, open_level(NULL, game, "MAP02"));
    stoa_session_close(game);
}

// Its navigation depends on which teleport landings the skill and the mode have.
Test(sharing, a_level_is_made_again_for_another_skill_or_mode) {
    stoa_session *game = open_with("--level=0");
    stoa_scenario starts[] = {game->start, game->start};
    starts[0].skill++;
    starts[1].players = 2;
    for (size_t i = 0; i < 2; i++) {
        stoa_session *other = stoa_session_open_beside(&given, game, &starts[i], &err);
        cr_assert(other, "%s", err.message);
        cr_expect_neq(other->shared, game->shared);
        cr_expect_eq(other->stack.art, game->stack.art);
        stoa_session_close(other);
    }
    stoa_session_close(game);
}

Test(sharing, another_base_pack_is_opened) {
    need_freedoom();
    stoa_session *tour = open_with("--level=0");
    cr_assert_eq(tour->stack.base, STOA_NONE);
    stoa_scenario start = {.map = "MAP01", .skill = 3};
    stoa_session *game = stoa_session_open_beside(&given, tour, &start, &err);
    cr_expect(game, "%s", err.message);
    stoa_session_close(game);
    stoa_session_close(tour);
}

static void write_actor(int points) {
    test_scratch_text(&folder, "pack/actors/post.yaml",
                      stoa_arena_print(&folder.arena,
                                       "health: {points: %d}\nbody: {}\nstates:\n  idle: {}\n",
                                       points));
}

static void write_room(int width) {
    test_scratch_text(
        &folder, "pack/levels/room.yaml",
        stoa_arena_print(&folder.arena,
                         "items:\n- {box: [-256, -256, %d, 256], walls: broken}\n- start: 1\n"
                         "- {at: [100, 0], actor: post}\n"
                         "- {at: [100, 80], components: {model: {file: models/broken.glb}}}\n",
                         width));
}

static stoa_session *open_pack(void) {
    write_room(256);
    write_actor(10);
    test_scratch_text(&folder, "pack/textures/broken.png", "\x89PNG\r\n\x1a\nand no more");
    test_scratch_text(&folder, "pack/models/broken.glb", "glTF");
    return open_with(stoa_arena_print(&folder.arena, "--file=%s/pack", folder.folder));
}

Test(sharing, what_is_broken_is_reported_again) {
    stoa_session *game = open_pack();
    cr_assert_eq(game->broken_art_count, 2);
    const char *path = save(game);
    stoa_session *loaded = load(game, path);
    cr_expect_eq(loaded->map->level, game->map->level);
    stoa_map_warn(game->map, "only in the first");
    stoa_session_close(game);
    expect_same(loaded, load(NULL, path));
}

Test(sharing, a_changed_level_or_actor_is_noticed) {
    stoa_session *game = open_pack();
    const char *path = save(game);
    write_actor(2000);
    stoa_session *loaded = load(game, path);
    cr_expect_neq(loaded->start.actors_digest, game->start.actors_digest);
    stoa_session_close(game);
    write_room(1024);
    game = load(loaded, path);
    cr_expect(strstr(game->notice, "has changed"), "%s", game->notice);
    stoa_session_close(loaded);
    expect_same(game, load(NULL, path));
}

Test(sharing, a_refused_save_leaves_the_game_as_it_was) {
    stoa_session *game = open_with("--level=2"), *twin = open_level(NULL, game, game->start.map);
    stoa_session *other = open_level(game, game, game->start.map);
    other->start.map_digest++; // These are refused only once their level is open.
    snprintf(other->start.pack_names, sizeof other->start.pack_names, "other.wad");
    const char *path = save(other);
    stoa_session_close(other);
    cr_expect_null(stoa_session_load_beside(&given, game, path, &err));
    cr_expect(strstr(err.message, "other.wad"), "%s", err.message);
    expect_same(game, twin);
}

Test(sharing, the_art_of_earlier_levels_does_not_pile_up) {
    test_scratch_text(&folder, "pack/textures.txt", "texture vast, 4096, 4100 {}\n");
    stoa_session *game = open_pack();
    cr_assert(stoa_art_texture(game->stack.art, (stoa_texture_name){.name = "vast"}, &err), "%s",
              err.message);
    stoa_session *next = open_level(game, game, "gallery0");
    cr_expect_eq(next->stack.packs, game->stack.packs);
    cr_expect_lt(stoa_art_decoded_texels(next->stack.art),
                 stoa_art_decoded_texels(game->stack.art));
    stoa_session_close(game);
    stoa_session_close(next);
}
