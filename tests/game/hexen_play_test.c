// The ways to set off Hexen's and UDMF's lines, their specials for things, and those on things.
#include "flowing.h"

#include <stoa/digest.h>

#define HEXEN_TEST(name) Test(hexen_play, name, .init = arrive_with_mod, .fini = leave_game)
#define PRINT(...) stoa_arena_print(&user_folder.arena, __VA_ARGS__)
#define THING(x, y, keys)                                                                          \
    "thing { x = " #x "; y = " #y "; skill4 = true; single = true; " keys " }\n"

// It raises the east room's floor by 8.
#define RAISE "special = 67; arg0 = 1; arg2 = 1; "

static void open_map(sample_udmf map) {
    write_map("MAP01", map);
    enter("MAP01");
    run_ticks(2);
}

static stoa_entity player(void) {
    return stoa_find_player(game->world, 0);
}

static stoa_entity find_kind(uint32_t number) {
    for (stoa_query each = stoa_each(game->world, stoa_actor_kind); stoa_next(&each);)
        if (stoa_actor_of(game->world, &game->actors, each.entity)->number == number)
            return each.entity;
    return (stoa_entity){0};
}

static int32_t health_of(stoa_entity entity) {
    return stoa_read(game->world, entity, stoa_health)->points;
}

static int raises(void) {
    return (int)(stoa_read_all(game->world, stoa_sector_state, NULL)[1].floor - 16) / 8;
}

// A move over the line between the rooms is a crossing.
static void move_to(stoa_entity entity, float x) {
    stoa_position *position = stoa_write(game->world, entity, stoa_position);
    position->at.x = x;
    position->sector = x > 128;
    position->at.z = stoa_read_all(game->world, stoa_sector_state, NULL)[x > 128].floor;
    run_ticks(3);
}

static void hold(stoa_input input, int ticks) {
    *stoa_write_all(game->world, stoa_input, NULL) = input;
    run_ticks(ticks);
    *stoa_write_all(game->world, stoa_input, NULL) = (stoa_input){.yaw = input.yaw};
    run_ticks(3);
}

static char note_of(char letter, int *before) {
    bool has_risen = raises() > *before;
    *before = raises();
    return has_risen ? letter : '-';
}

// Tries each way, and spells those that work: a player uses, shoots and crosses the front, and in
// capitals the back; a monster, a barrel and a rocket cross.
static const char *ways_that_work(const char *flags) {
    open_map((sample_udmf){.sectors = {"heightceiling = 400;", "heightceiling = 400;"},
                           .lines = {PRINT(RAISE "repeatspecial = true; %s", flags)},
                           .more = THING(100.0, 20.0, "type = 3004; dormant = true;")
                               THING(100.0, 110.0, "type = 2035;")});
    char *spelt = PRINT("usc usc mbr"), *at = spelt;
    int before = 0;
    move_to(player(), 100);
    for (int back = 0; back < 2; back++, at++) {
        hold((stoa_input){.use = true, .yaw = 180 * (float)back}, 1);
        *at++ = note_of(back ? 'U' : 'u', &before);
        stoa_emit(game->world, stoa_shot_path, .shooter = player(),
                  .from = {back ? 150 : 100, 64, 300}, .sector = (uint32_t)back,
                  .way = {back ? -50 : 50, 0, 0});
        run_ticks(3);
        *at++ = note_of(back ? 'S' : 's', &before);
        move_to(player(), back ? 100 : 150);
        *at++ = note_of(back ? 'C' : 'c', &before);
    }
    move_to(find_kind(3004), 160);
    *at++ = note_of('m', &before);
    move_to(find_kind(2035), 160);
    *at++ = note_of('b', &before);
    stoa_entity missile = stoa_spawn(game->world);
    stoa_add(game->world, missile, stoa_position, .at = {60, 64, 300}, .sector = 0);
    stoa_add_default(game->world, missile, stoa_orientation);
    stoa_add_default(game->world, missile, stoa_projectile);
    run_ticks(12);
    *at = note_of('r', &before);
    return spelt;
}

HEXEN_TEST(each_flag_gives_just_its_own_way) {
    static const char *const cases[][2] = {
        {"playeruse = true; monstercross = true;", "u-- --- m--"},
        {"playercross = true; monsteruse = true;", "--c --C ---"},
        {"playeruseback = true; impact = true;", "-s- US- ---"},
        {"playeruse = true; playeruseback = true;", "u-- U-- ---"},
        {"playercross = true; impact = true; monsteractivate = true; firstsideonly = true;",
         "-sc --- m--"},
        {"anycross = true;", "--c --C mb-"},
        {"missilecross = true;", "--- --- --r"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *ways = ways_that_work(cases[i][0]);
        cr_expect_str_eq(ways, cases[i][1], "%s: %s", cases[i][0], ways);
    }
}

HEXEN_TEST(a_switch_that_checks_its_range_is_out_of_reach_from_below) {
    for (int checks = 0; checks < 2; checks++) {
        open_map((sample_udmf){.lines = {PRINT(RAISE "playeruse = true; checkswitchrange = %s;",
                                               checks ? "true" : "false")},
                               .sides = {"texturetop = \"SW1BRCOM\";"},
                               .sectors = {"heightceiling = 200;"}});
        move_to(player(), 100);
        hold((stoa_input){.use = true}, 1);
        cr_expect_eq(raises(), !checks);
    }
}

HEXEN_TEST(a_lock_holds_whatever_the_special_says) {
    open_map((sample_udmf){
        .lines = {"special = 13; arg0 = 1; arg1 = 16; locknumber = 1; playeruse = true;",
                  "special = 13; arg3 = 2; locknumber = 1; playeruse = true;"}});
    cr_expect_eq(game->map->triggers[0].keys, STOA_LOCK_RED_CARD);
    cr_expect_eq(game->map->triggers[1].keys,
                 STOA_LOCK_RED_CARD | STOA_LOCK_BLUE_CARD | STOA_LOCK_EACH_KEY);
}

HEXEN_TEST(what_a_special_asks_for_in_vain_is_listed) {
    open_map((sample_udmf){.lines = {"special = 135; arg0 = 1; arg1 = 21; playeruse = true;"},
                           .more = THING(90.0, 20.0, "type = 2014; special = 11;") THING(
                               90.0, 90.0, "type = 2014; special = 12; arg0 = 1; arg3 = 9;")});
    cr_expect_eq(count_notes(&game->map->skipped, "arg3 of special 12"), 1);
    cr_expect_eq(count_notes(&game->map->unsupported, "line special 135"), 1);
    cr_expect_eq(count_notes(&game->map->unsupported, "special 11 on things"), 1);
}

HEXEN_TEST(each_blocking_key_is_read_and_exported) {
    static const struct {
        const char *key;
        uint32_t flags;
    } cases[] = {{"blockplayers", STOA_WALL_BLOCKS_PLAYERS},
                 {"blocklandmonsters", STOA_WALL_BLOCKS_WALKERS},
                 {"blockfloaters", STOA_WALL_BLOCKS_FLIERS},
                 {"blockprojectiles", STOA_WALL_BLOCKS_PROJECTILES},
                 {"blockhitscan", STOA_WALL_BLOCKS_HITSCAN},
                 {"blocksight", STOA_WALL_BLOCKS_SIGHT},
                 {"blockuse", STOA_WALL_BLOCKS_USE}};
    sample_udmf map = {0};
    for (size_t i = 0; i < 7; i++) map.lines[i] = PRINT("%s = true;", cases[i].key);
    write_map("MAP01", map);
    output_of(STOA("export", "--file=mod", "--out=mod/maps/MAP02.wad"));
    for (const char *const *name = TEST_ARGS("MAP01", "MAP02"); *name; name++) {
        enter(*name);
        for (size_t i = 0; i < 7; i++)
            cr_expect_eq(game->map->source.lines[i].flags & ~(uint32_t)STOA_WALL_BLOCKS,
                         cases[i].flags, "%s", cases[i].key);
    }
}

HEXEN_TEST(a_dormant_monster_sleeps_unhurt_until_it_is_activated) {
    open_map((sample_udmf){
        .lines = {"special = 130; arg0 = 7; playercross = true;"},
        .more = THING(220.0, 64.0, "type = 65; angle = 180; id = 7; dormant = true;")
            THING(64.0, 64.0, "type = 9800; id = 7; arg0 = 255; arg3 = 64; dormant = true;")});
    size_t lights;
    hold((stoa_input){.fire = true}, 100);
    cr_expect(health_of(find_kind(65)) == 70 && health_of(player()) == 100);
    run_ticks(40);
    stoa_read_all(game->world, stoa_point_light, &lights);
    cr_expect_eq(lights, 0);
    cr_assert(stoa_session_save(game, "asleep.save", NULL, 0, &err), "%s", err.message);
    stoa_session_close(game);
    cr_assert(game = stoa_session_load(&given, "asleep.save", &err), "%s", err.message);
    move_to(player(), 140);
    stoa_read_all(game->world, stoa_point_light, &lights);
    cr_expect_geq(lights, 1);
    for (int i = 0; i < 300 && health_of(player()) == 100; i++) run_ticks(1);
    cr_expect_lt(health_of(player()), 100);
}

// The player crosses a line with this special. Tag 7 is a sleeping zombie's, and 8 a spot's.
static stoa_entity cross(const char *special) {
    open_map((sample_udmf){.lines = {PRINT("playercross = true; %s", special)},
                           .more = THING(220.0, 100.0, "type = 3004; id = 7;")
                               THING(40.0, 100.0, "type = 9001; id = 8;")});
    stoa_entity zombie = find_kind(3004);
    stoa_write(game->world, player(), stoa_health)->points = 50;
    move_to(player(), 150);
    cr_expect_eq(game->map->unsupported.count, 0, "%s", special);
    return zombie;
}

HEXEN_TEST(specials_act_on_things_by_their_ids) {
    stoa_entity zombie = cross("special = 131; arg0 = 7;");
    cr_expect(stoa_read(game->world, zombie, stoa_dormant));
    zombie = cross("special = 132; arg0 = 7;");
    cr_expect(!stoa_alive(game->world, zombie) &&
              !stoa_read_singleton(game->world, stoa_totals)->kills);
    zombie = cross("special = 133;");
    cr_expect(health_of(zombie) == 0 && health_of(player()) == 50);
    zombie = cross("special = 119; arg0 = 7; arg1 = 5;");
    cr_expect_eq(health_of(zombie), 15);
    zombie = cross("special = 76; arg0 = 7; arg1 = 8;");
    cr_expect_eq(stoa_read(game->world, zombie, stoa_position)->at.x, 40);
    zombie = cross("special = 176; arg0 = 7; arg1 = 9;");
    cr_expect_eq(stoa_read(game->world, zombie, stoa_tagged_thing)->tag, 9);
    cross("special = 135; arg0 = 8; arg1 = 8; arg2 = 64; arg3 = 3;");
    cr_assert(find_kind(3002).bits);
    cr_expect_eq(stoa_read(game->world, find_kind(3002), stoa_tagged_thing)->tag, 3);
    cr_expect_eq(stoa_read_singleton(game->world, stoa_totals)->kills, 2);
}

HEXEN_TEST(with_no_id_they_act_on_who_sets_them_off) {
    cross("special = 73; arg0 = 20;");
    cr_expect_eq(health_of(player()), 30);
    cross("special = 73;");
    cr_expect_lt(health_of(player()), 0);
    cross("special = 248; arg0 = 90;");
    cr_expect_eq(health_of(player()), 100);
    cross("special = 72; arg0 = 192; arg1 = 4;");
    cr_expect_lt(stoa_read(game->world, player(), stoa_position)->at.y, 60);
}

HEXEN_TEST(a_thing_runs_its_special_as_it_dies_or_is_picked_up) {
    open_map((sample_udmf){.more = THING(220.0, 100.0, "type = 3004; " RAISE)
                               THING(90.0, 64.0, "type = 2014; " RAISE)});
    cr_expect(!raises() && !game->map->unsupported.count && !game->map->skipped.count);
    move_to(player(), 90);
    cr_expect_eq(raises(), 1);
    stoa_emit(game->world, stoa_damage, .to = find_kind(3004), .points = 20);
    run_ticks(4);
    cr_expect_eq(raises(), 2);
}

HEXEN_TEST(a_jump_pad_throws_a_player_at_each_landing) {
    open_map((sample_udmf){.more = THING(220.0, 100.0, "type = 9999; special = 128; arg1 = 24;")});
    move_to(player(), 190);
    int throws = 0;
    for (int i = 0; i < 70; i++) {
        float before = stoa_read(game->world, player(), stoa_velocity)->linear.z;
        run_ticks(1);
        throws += stoa_read(game->world, player(), stoa_velocity)->linear.z > before + 200;
    }
    cr_expect_geq(throws, 3);
}

HEXEN_TEST(an_export_keeps_the_ways_and_the_actions) {
    write_map(
        "MAP01",
        (sample_udmf){
            .lines = {
                "special = 135; arg0 = 8; arg1 = 8; arg2 = 64; playeruse = true; monstercross = "
                "true;",
                "special = 74; arg0 = 7; arg1 = 2; playerpush = true; missilecross = true;",
                "special = 128; arg1 = 9; arg2 = 1; arg3 = 1; anycross = true; firstsideonly = "
                "true;",
                "special = 75; playeruse = true; playeruseback = true; checkswitchrange = true;"}});
    output_of(STOA("export", "--file=mod", "--out=mod/maps/MAP02.wad"));
    enter("MAP01");
    stoa_map first = {.triggers = stoa_arena_copy(&user_folder.arena, game->map->triggers, 4,
                                                  sizeof(stoa_trigger)),
                      .trigger_count = 4};
    enter("MAP02");
    cr_assert_eq(game->map->trigger_count, 4);
    cr_expect_eq(stoa_map_digest(&first),
                 stoa_map_digest(&(stoa_map){.triggers = game->map->triggers, .trigger_count = 4}));
}

HEXEN_TEST(a_bumped_line_of_an_old_export_has_not_been_edited) {
    open_map((sample_udmf){
        .lines = {"special = 243; playerpush = true;"
                  "user_triggers = \"[{action: exit, when: [bumped], delay: 1}]\";"}});
    cr_expect_eq(count_notes(&game->map->warnings, "user_triggers"), 0);
}

HEXEN_TEST(a_yaml_level_has_dormant_things_too) {
    write_to_mod("levels/den.yaml",
                 "items:\n- {box: [0, 0, 256, 256]}\n- {start: 1, at: [32, 32]}\n"
                 "- {actor: zombie, at: [200, 200], tag: 4, dormant: true}\n"
                 "triggers: [{action: things, does: activate, target: 4, delay: 0.5}]");
    enter("den");
    cr_expect(stoa_read(game->world, find_kind(3004), stoa_dormant) && !game->map->warnings.count);
    run_ticks(25);
    cr_expect(!stoa_read(game->world, find_kind(3004), stoa_dormant));
}
