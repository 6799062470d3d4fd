#include "ring.h"

#include <math.h>

static const stoa_entity nobody = {0};

static bool is_awake(const char *name, uint32_t n) {
    return PART(ring_find(name, n), stoa_hunter)->target.bits != 0;
}

static void fire_once(void) {
    ring_arm("pistol");
    ring.input = (stoa_input){.yaw = -90, .fire = true};
    ring_run(1);
    ring.input.fire = false;
    ring_run(12);
}

RING_TEST(monsters, wake_at_what_they_see_ahead_or_hear) {
    ring_open("- {actor: zombie, at: [900, 0], turn: 180}\n"
              "- {actor: zombie, at: [900, 300]}\n"
              "- {box: [-300, -100, -290, 100], solid: true}\n"
              "- {actor: zombie, at: [-400, 0]}\n"
              "- {actor: zombie, at: [-500, 0], components: {hunter: {ambush: true}}}\n"
              "- {box: [600, 600, 900, 900], floor: 0, ceiling: 0}\n" // A shut door all round.
              "- {box: [650, 650, 850, 850]}\n"
              "- {actor: zombie, at: [750, 750]}\n");
    ring_run(11);
    cr_expect(is_awake("zombie", 0) && heard("posit"));
    for (uint32_t i = 1; i < 5; i++) cr_expect(!is_awake("zombie", i), "%u", i);
    fire_once();
    cr_expect(is_awake("zombie", 1) && is_awake("zombie", 2));
    cr_expect(!is_awake("zombie", 3) && !is_awake("zombie", 4));
}

RING_TEST(monsters, a_noise_passes_one_muffling_wall_but_not_two) {
    ring_open("- {box: [200, -300, 900, 300], light: 0.5, edges: {all: {muffles: true}}}\n"
              "- {box: [500, -100, 800, 100], edges: {all: {muffles: true}}}\n"
              "- {actor: zombie, at: [300, 200]}\n- {actor: zombie, at: [600, 0]}\n");
    fire_once();
    cr_expect(is_awake("zombie", 0) && !is_awake("zombie", 1));
}

RING_TEST(monsters, a_worm_runs_five_units_a_tick_and_bites_and_twice_as_fast_at_skill_5) {
    for (uint32_t skill = 4; skill <= 5; skill++) {
        ring.start.skill = skill;
        ring_open("- {actor: flesh_worm, at: [800, 0], turn: 180}\n");
        stoa_entity worm = ring_find("flesh_worm", 0);
        uint32_t ticks;
        RUN_UNTIL(ticks, 12, AT(worm).x < 800);
        float before = AT(worm).x;
        ring_run(40);
        cr_expect_eq(before - AT(worm).x, skill == 5 ? 400 : 200);
        RUN_UNTIL(ticks, 200, in_state(worm, "melee"));
        RUN_UNTIL(ticks, 99, HEALTH(ring.player) < 100);
        cr_expect_eq(ticks, skill == 5 ? 8 : 16);
        cr_expect(HEALTH(ring.player) >= 60 && HEALTH(ring.player) % 4 == 0);
    }
}

RING_TEST(monsters, every_kind_that_fights_hurts_an_idle_player_and_can_be_killed) {
    static const char *const kinds[] = {
        "zombie",      "shotgun_zombie", "minigun_zombie",    "guard",        "serpentipede",
        "flesh_worm",  "stealth_worm",   "trilobite",         "pain_bringer", "pain_lord",
        "hatchling",   "matribite",      "octaminator",       "combat_slug",  "technospider",
        "necromancer", "assault_tripod", "large_technospider"};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        ring_open(stoa_arena_print(&ring.folder.arena, "- {actor: %s, at: [500, 0], turn: 180}\n",
                                   kinds[i]));
        stoa_entity monster = ring_find(kinds[i], 0);
        for (int tick = 0; tick < 700 && HEALTH(ring.player) == 100; tick++) ring_run(1);
        cr_expect_lt(HEALTH(ring.player), 100, "%s", kinds[i]);
        ring_hurt(monster, ring.player, HEALTH(monster));
        cr_expect(in_state(monster, "die") && !PART(monster, stoa_body)->solid, "%s", kinds[i]);
        ring_run(200);
        const stoa_actor_state *state = stoa_read(ring.world, monster, stoa_actor_state);
        cr_expect(!state || (!state->ticks_left && AT(monster).z == 0), "%s", kinds[i]);
    }
}

RING_TEST(monsters, a_fireball_flies_ten_units_a_tick_and_spares_its_own_kind) {
    ring_open("- {actor: serpentipede, at: [900, 0], turn: 180, components: {hunter: {step: 0}}}\n"
              "- {actor: serpentipede, at: [300, 0], components: {hunter: {ambush: true}}}\n");
    uint32_t ticks;
    RUN_UNTIL(ticks, 999, ring_count("fireball"));
    stoa_entity ball = ring_find("fireball", 0);
    ring_run(20);
    cr_expect(fabsf(AT(ball).x - 700) < 0.1f, "%g", AT(ball).x);
    RUN_UNTIL(ticks, 99, in_state(ball, "die"));
    cr_expect(fabsf(AT(ball).x - 330) < 0.1f, "%g", AT(ball).x);
    cr_expect_eq(HEALTH(ring_find("serpentipede", 1)), 60);
}

RING_TEST(monsters, a_stray_shot_starts_a_fight_to_the_death) {
    ring.start.god = true;
    ring_open("- {actor: serpentipede, at: [900, 0], turn: 180, components: {hunter: {step: 0}}}\n"
              "- {actor: pain_lord, at: [600, 0]}\n");
    stoa_entity thrower = ring_find("serpentipede", 0), lord = ring_find("pain_lord", 0);
    uint32_t ticks;
    RUN_UNTIL(ticks, 999, HEALTH(lord) < 1000);
    cr_expect(stoa_same_entity(PART(lord, stoa_hunter)->target, thrower));
    RUN_UNTIL(ticks, 999, HEALTH(thrower) <= 0);
    cr_expect_eq(PART(ring.player, stoa_tally)->kills, 1);
    RUN_UNTIL(ticks, 99, stoa_same_entity(PART(lord, stoa_hunter)->target, ring.player));
}

RING_TEST(monsters, walkers_keep_off_a_drop_and_fliers_cross_a_wall) {
    ring.start.god = true;
    ring_open("- {box: [300, -100, 500, 100], floor: 32, ceiling: 256}\n"
              "- {actor: flesh_worm, at: [400, 0], turn: 180}\n"
              "- {box: [-400, -1024, -380, 1024], floor: 100, ceiling: 256}\n"
              "- {actor: trilobite, at: [-600, 0], components: {hunter: {farthest: 0}}}\n");
    fire_once();
    ring_run(500);
    cr_expect(is_awake("flesh_worm", 0) && AT(ring_find("flesh_worm", 0)).z == 32);
    cr_expect_gt(AT(ring_find("trilobite", 0)).x, -340);
}

RING_TEST(monsters, death_drops_half_a_clip_and_overkill_bursts) {
    ring_open("- {actor: zombie, at: [200, 0]}\n- {actor: zombie, at: [200, 500]}\n");
    ring_hurt(ring_find("zombie", 0), ring.player, 40);
    ring_hurt(ring_find("zombie", 1), ring.player, 41);
    cr_expect(in_state(ring_find("zombie", 0), "die") && in_state(ring_find("zombie", 1), "gib"));
    ring.input.forward = 1;
    ring_run(45);
    cr_expect_gt(AT(ring.player).x, 220, "a corpse is no obstacle");
    cr_expect_eq(PART(ring.player, stoa_inventory)->ammo[STOA_AMMO_BULLETS], 55);
    cr_expect(PART(ring.player, stoa_tally)->kills == 2 &&
              stoa_read_singleton(ring.world, stoa_totals)->kills == 2);
}

RING_TEST(monsters, a_necromancer_raises_the_dead) {
    ring.start.god = true;
    ring_open("- {actor: necromancer, at: [900, 0], components: {hunter: {farthest: 0}}}\n"
              "- {actor: serpentipede, at: [600, 0]}\n");
    stoa_entity dead = ring_find("serpentipede", 0);
    ring_hurt(dead, nobody, 60);
    ring_run(40);
    ring_hurt(ring_find("necromancer", 0), ring.player, 1);
    uint32_t ticks;
    RUN_UNTIL(ticks, 99, in_state(dead, "rise"));
    cr_expect(in_state(ring_find("necromancer", 0), "heal") && HEALTH(dead) == 60);
    cr_expect(PART(dead, stoa_body)->solid && PART(dead, stoa_body)->height == 56);
    RUN_UNTIL(ticks, 99, in_state(dead, "chase"));
    cr_expect(ticks == 33 || ticks == 34, "%u", ticks); // By which of the two is first in a tick.
}

RING_TEST(monsters, a_necromancers_fire_throws_its_victim_up) {
    ring_open("- {actor: necromancer, at: [500, 0], turn: 180, components: {hunter: {step: 0}}}\n");
    uint32_t ticks;
    RUN_UNTIL(ticks, 999, in_state(ring_find("necromancer", 0), "attack"));
    RUN_UNTIL(ticks, 99, HEALTH(ring.player) < 100);
    cr_expect(ticks == 74 && HEALTH(ring.player) == 100 - 20 - 62, "%u %d", ticks,
              HEALTH(ring.player));
    ring_run(9);
    cr_expect_gt(AT(ring.player).z, 40);
}

RING_TEST(monsters, a_matribite_lets_out_three_hatchlings_as_it_dies) {
    ring_open("- {actor: matribite, at: [500, 0]}\n");
    ring_hurt(ring_find("matribite", 0), nobody, 400);
    ring_run(50);
    cr_expect(ring_count("hatchling") == 3 && !ring_count("matribite"));
    cr_expect_eq(stoa_read_singleton(ring.world, stoa_totals)->kills, 1);
}

RING_TEST(monsters, the_last_boss_sends_monsters_until_its_death_ends_the_level) {
    ring.start.god = true;
    ring_open("- {actor: boss_shooter, at: [900, 0], turn: 180}\n"
              "- {actor: boss_target, at: [900, 500]}\n- {actor: dummy, at: [900, 500]}\n"
              "- {box: [800, 200, 1000, 300], solid: true}\n"
              "- {actor: boss_brain, at: [-900, 0]}\n");
    uint32_t ticks;
    RUN_UNTIL(ticks, 12, heard("bossit"));
    RUN_UNTIL(ticks, 200, ring_count("spawn_cube"));
    cr_expect_eq(ticks, 181);
    RUN_UNTIL(ticks, 99, stoa_read_singleton(ring.world, stoa_totals)->kills == 1);
    cr_expect(ticks >= 50 && ticks <= 51, "%u", ticks);
    ring_run(1);
    cr_expect(!ring_count("dummy"), "what hatches crushes what stands there");
    ring_hurt(ring_find("boss_brain", 0), ring.player, 250);
    RUN_UNTIL(ticks, 200, stoa_read_singleton(ring.world, stoa_level_end)->reached);
    cr_expect_eq(ticks, 120);
}

RING_TEST(monsters, only_at_skill_5_do_the_dead_come_back) {
    for (uint32_t skill = 4; skill <= 5; skill++) {
        ring.start.skill = skill;
        ring_open("- {actor: serpentipede, at: [500, 0]}\n");
        stoa_entity dead = ring_find("serpentipede", 0);
        ring_hurt(dead, nobody, 60);
        ring_run(12 * 35 - 1);
        cr_expect(stoa_alive(ring.world, dead));
        for (int tick = 0; tick < 12000 && stoa_alive(ring.world, dead); tick++) ring_run(1);
        cr_expect_eq(HEALTH(ring_find("serpentipede", 0)), skill == 5 ? 60 : 0);
    }
}

RING_TEST(monsters, a_closing_ceiling_turns_a_corpse_to_gibs) {
    ring_open(
        "- {box: [400, -100, 600, 100], light: 0.5}\n- {actor: serpentipede, at: [500, 0]}\n");
    stoa_entity dead = ring_find("serpentipede", 0);
    ring_hurt(dead, nobody, 60);
    ring_run(50);
    stoa_write_all(ring.world, stoa_sector_state, NULL)[PART(dead, stoa_position)->sector].ceiling =
        8;
    ring_run(4);
    cr_expect(!ring_count("serpentipede") && ring_count("gibs") == 1);
}

static bool has_ended(void) {
    return stoa_read_singleton(ring.world, stoa_level_end)->reached;
}

RING_TEST(monsters, a_boss_line_waits_for_the_last_to_finish_falling_and_for_a_living_player) {
    for (int dies_too = 0; dies_too < 2; dies_too++) {
        ring_open("- {actor: assault_tripod, at: [500, 0]}\n"
                  "- {actor: assault_tripod, at: [500, 500]}\n"
                  "triggers: {action: exit, boss: 16}\n");
        stoa_entity first = ring_find("assault_tripod", 0), last = ring_find("assault_tripod", 1);
        ring_hurt(first, nobody, 4000);
        ring_run(100);
        ring_hurt(last, nobody, 4000);
        ring_hurt(ring.player, nobody, dies_too ? 100 : 0);
        ring_run(79);
        cr_expect(!has_ended());
        ring_run(1);
        cr_expect_eq(has_ended(), !dies_too);
    }
}

RING_TEST(monsters, a_state_branches_on_the_result_of_its_action) {
    test_scratch_text(
        &ring.folder, "pack/actors/coward.yaml",
        "health: {points: 50}\nbody: {}\nstates:\n"
        "  calm: {sprite: TROO, frames: A, ticks: 1, next: calm,\n"
        "         action: health_below, points: 30, branch: {yes: toss}}\n"
        "  toss: {ticks: 0, action: chance, odds: 0, branch: {yes: gone, no: cower},\n"
        "         next: calm}\n"
        "  cower: {frames: B}\n");
    ring_open("- {actor: coward, at: [300, 0]}\n");
    cr_expect_eq(ring.game->map->warnings.count, 0, "%s", ring.game->map->warnings.lines[0]);
    stoa_entity coward = ring_find("coward", 0);
    ring_hurt(coward, (stoa_entity){0}, 20);
    ring_run(3);
    cr_expect(in_state(coward, "calm"));
    ring_hurt(coward, (stoa_entity){0}, 1);
    ring_run(1);
    cr_expect(in_state(coward, "cower"));
}

RING_TEST(monsters, states_that_only_branch_to_each_other_still_end_their_tick) {
    test_scratch_text(&ring.folder, "pack/actors/dither.yaml",
                      "states:\n"
                      "  a: {sprite: TROO, frames: A, action: chance, odds: 1, branch: {yes: b}}\n"
                      "  b: {frames: B, action: chance, odds: 1, branch: {yes: a}}\n");
    ring_open("- {actor: dither, at: [300, 0]}\n");
    ring_run(2);
    cr_expect(in_state(ring_find("dither", 0), "a"));
}

RING_TEST(monsters, a_blast_on_the_first_frame_of_a_death_is_credited_to_the_killer) {
    test_scratch_text(&ring.folder, "pack/actors/mine.yaml",
                      "health: {points: 1}\nbody: {}\nstates:\n"
                      "  idle: {sprite: TROO, frames: A}\n"
                      "  die: {frames: B, action: explode, damage: 20}\n");
    ring_open("- {actor: mine, at: [500, 0]}\n"
              "- {actor: dummy, at: [560, 0], components: {hunter: {}}}\n");
    ring_hurt(ring_find("mine", 0), ring.player, 5);
    ring_run(1);
    cr_expect(stoa_same_entity(PART(ring_find("dummy", 0), stoa_hunter)->target, ring.player));
}
