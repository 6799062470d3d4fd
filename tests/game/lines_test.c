// What lines do that the tick of an exit cannot show, or that only Hexen's and YAML's lines can.
// Doom's and Boom's are otherwise tested in ../differential.
#include "flowing.h"

#include <stdlib.h>

#define LINES_TEST(name) Test(lines, name, .init = arrive_with_mod, .fini = leave_game)
#define PRINT(...) stoa_arena_print(&user_folder.arena, __VA_ARGS__)

// Line 0 lies at x = 128, between the west room and the east one, whose tag is 1.
static void open_map(sample_udmf map) {
    write_map("MAP01", map);
    enter("MAP01");
    stoa_write(game->world, stoa_find_player(game->world, 0), stoa_position)->at.x = 100;
    run_ticks(2);
}

static stoa_sector_state state_of(uint32_t sector) {
    return stoa_read_all(game->world, stoa_sector_state, NULL)[sector];
}

static void press_use(int ticks_after) {
    stoa_write_all(game->world, stoa_input, NULL)->use = true;
    run_ticks(1);
    stoa_write_all(game->world, stoa_input, NULL)->use = false;
    run_ticks(ticks_after);
}

// Whether the east floor, which is 16 high, moves when a missile flies east at a height.
static bool missile_moves_floor(const char *name_space, const char *line, float x, float z) {
    open_map((sample_udmf){.name_space = name_space, .lines = {line}});
    stoa_entity missile = stoa_spawn(game->world);
    stoa_add(game->world, missile, stoa_projectile, .speed = 700, .radius = 2,
             .shooter = stoa_find_player(game->world, 0));
    stoa_add(game->world, missile, stoa_position, {x, 20, z}, 0);
    stoa_add(game->world, missile, stoa_orientation, .yaw = 0);
    run_ticks(20);
    return state_of(1).floor != 16;
}

LINES_TEST(a_missile_sets_off_an_impact_line_that_it_hits_but_not_one_of_dooms) {
    const char *impact = "special = 67; arg0 = 1; arg2 = 1; impact = true;";
    cr_expect(missile_moves_floor("zdoom", impact, 30, 8));
    cr_expect_not(missile_moves_floor("zdoom", impact, 30, 40));
    cr_expect_not(missile_moves_floor("doom", "special = 24; arg0 = 1; id = 1;", 30, 8));
}

LINES_TEST(a_missile_crosses_only_the_lines_that_are_for_it_even_in_its_first_tick) {
    const char *raise = "special = 67; arg0 = 1; arg2 = 1;";
    for (int is_near = 0; is_near < 2; is_near++) {
        float x = is_near ? 120 : 30;
        cr_expect(missile_moves_floor("zdoom", PRINT("%s missilecross = true;", raise), x, 40));
        cr_expect_not(missile_moves_floor("zdoom", PRINT("%s monstercross = true;", raise), x, 40));
    }
}

LINES_TEST(a_light_with_tag_0_is_for_the_sectors_that_have_no_tag) {
    open_map((sample_udmf){.name_space = "doom", .lines = {"special = 139;"}});
    float east = state_of(1).light;
    press_use(2);
    cr_expect_float_eq(state_of(0).light, 35 / 255.0, 1e-6);
    cr_expect_eq(state_of(1).light, east);
}

LINES_TEST(a_floor_change_copies_or_clears_a_secret_and_survives_a_save) {
    enum {
        SECRET = 128,
        RISES = 0x6000 | 0x340 | 2, // By 24, at a switch.
        CLEARS = 0x400,
        COPIES = 0xc00,
    };
    for (int copies = 0; copies < 2; copies++) {
        const char *line =
            PRINT("special = %d; arg0 = 1; id = 1;", RISES | (copies ? COPIES : CLEARS));
        sample_udmf map = {.name_space = "doom", .lines = {line}};
        // The player finds the west room's secret unless they are off its floor.
        map.sectors[!copies] = PRINT("special = %d;", SECRET);
        write_map("MAP01", map);
        enter("MAP01");
        stoa_entity player = stoa_find_player(game->world, 0);
        stoa_write(game->world, player, stoa_position)->at = (stoa_vec3){100, 64, 30};
        press_use(2);
        cr_expect_eq(stoa_read_all(game->world, stoa_sector_status, NULL)[1].secret, !copies);
        cr_assert(stoa_session_save(game, "rising.save", NULL, 0, &err), "%s", err.message);
        run_ticks(30);
        cr_expect_eq(stoa_read_all(game->world, stoa_sector_status, NULL)[1].secret, copies);
        json_t *resumed =
            json_of(STOA("sim", "--file=mod", "--load=rising.save", "--until=33", "--json"));
        cr_expect_eq(strtoull(text_at(resumed, "hash"), NULL, 16), stoa_world_hash(game->world));
    }
}

LINES_TEST(a_yaml_level_has_stairs_that_alternate_and_a_switch_that_passes_a_use_on) {
    write_to_mod("levels/hall.yaml",
                 "version: 1\nitems:\n- {box: [0, 0, 256, 128]}\n"
                 "- {box: [64, 32, 72, 96], trigger: {action: stairs, offset: 4, speed: 70,"
                 " cycle: toggle, passes_use: true}}\n"
                 "- {box: [80, 32, 88, 96], trigger: {action: floor, offset: 1}}\n"
                 "- {start: 1, at: [40, 64]}\n");
    enter("hall");
    uint32_t step = stoa_level_sector_at(game->map->level, (stoa_vec2){68, 64});
    uint32_t beyond = stoa_level_sector_at(game->map->level, (stoa_vec2){84, 64});
    for (int uses = 1; uses <= 3; uses++) {
        press_use(10);
        cr_expect_eq(state_of(step).floor, uses % 2 ? 4.0f : 0);
        cr_expect_eq(state_of(beyond).floor, (float)uses);
    }
}
