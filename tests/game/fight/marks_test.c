// What shots leave behind, and the solid sprites that stop them.
#include "ring.h"

#include <stoa/scope_space.h>
#include <stoa/trace.h>
#include <stoa/view.h>

#include <math.h>

#define PILLAR "- {box: [200, -200, 264, 200], solid: true}\n"

static const stoa_decal *decals(size_t *count) {
    return stoa_read_all(ring.world, stoa_decal, count);
}

static size_t count_decals(void) {
    size_t count;
    decals(&count);
    return count;
}

static void fire_once(const char *weapon) {
    ring_arm(weapon);
    ring.input.fire = true;
    ring_run(2);
    ring.input.fire = false;
    ring_run(35);
}

// The decals of the scene, which last until the test ends.
static uint32_t shown_decals(bool no_marks, const stoa_scene_sprite **first) {
    stoa_scene scene;
    stoa_snapshot_pair now = {.previous = ring.world, .current = ring.world};
    cr_assert(stoa_scene_build(&ring.game->stage, &now, &(stoa_viewer){.no_marks = no_marks},
                               &ring.folder.arena, &scene, NULL));
    uint32_t count = 0;
    for (uint32_t i = scene.sprite_count; i-- > 0 && scene.sprites[i].is_decal; count++)
        *first = &scene.sprites[i];
    return count;
}

RING_TEST(marks, a_bullet_and_a_rocket_mark_a_wall_and_a_fist_does_not) {
    ring_open(PILLAR "- {box: [-64, -200, -40, 200], solid: true}\n");
    ring.input.yaw = 180;
    fire_once("fist");
    cr_expect_eq(count_decals(), 0);
    ring.input.yaw = 0;
    fire_once("pistol");
    const stoa_scene_sprite *hole = NULL;
    cr_assert_eq(shown_decals(false, &hole), 1);
    cr_expect(hole->position.x == 200 && hole->yaw == 180 && hole->position.z == 36);
    cr_expect_eq(shown_decals(true, &hole), 0);
    fire_once("missile_launcher");
    cr_expect_eq(count_decals(), 3, "it scorches the wall, and the floor under that");
}

RING_TEST(marks, a_decal_follows_a_door_and_a_moving_wall) {
    ring_open("- {box: [48, -64, 64, 64], ceiling: 0, trigger: {action: door}}\n"
              "- {at: [0, 0], turn: 180, height: 30, decal: scorchA}\n");
    const stoa_scene_sprite *shown = NULL;
    cr_assert(shown_decals(true, &shown) == 1 && shown->position.z == 30);
    ring.input.use = true;
    ring_run(20);
    size_t sectors;
    const stoa_sector_state *door = &stoa_read_all(ring.world, stoa_sector_state, &sectors)[1];
    cr_assert(shown_decals(true, &shown) == 1 && door->ceiling > 16);
    cr_expect_eq(shown->position.z, 30 + door->ceiling);

    ring.input.use = false;
    ring_open("- {box: [48, -64, 64, 64], solid: true, trigger: {action: slide, to: [0, 100]}}\n"
              "- {at: [0, 8], turn: 180, height: 30, decal: scorchA}\n");
    ring.input.use = true;
    ring_run(100);
    cr_assert_eq(shown_decals(true, &shown), 1);
    cr_expect(shown->position.x == 48 && fabsf(shown->position.y - 108) < 0.01f, "it is at %g, %g",
              shown->position.x, shown->position.y);
}

RING_TEST(marks, the_sky_takes_none) {
    ring_open("- {box: [-512, -512, 512, 512], ceiling: 256, ceiling_texture: sky, items: [\n"
              "   {box: [100, -200, 300, 200], ceiling: 8}]}\n");
    fire_once("pistol");
    ring.input.pitch = 55;
    fire_once("pistol");
    cr_expect_eq(count_decals(), 0);
}

// Fires at monsters that fire back, and gives the sum of all positions and health.
static double fight(void) {
    ring_open(PILLAR
              "- {actor: shotgun_zombie, at: [150, -90], turn: 180, repeat: {count: 4, step: "
              "[0, 60]}}\n");
    PART(ring.player, stoa_health)->points = 10000;
    ring_arm("double_shotgun");
    ring.input.fire = true;
    for (int tick = 0; tick < 1400; tick++) {
        ring.input.yaw = (float)(tick % 90 - 45);
        ring_run(1);
    }
    double sum = 0;
    for (stoa_query each = stoa_each(ring.world, stoa_position, stoa_health); stoa_next(&each);)
        sum = sum * 1.5 + stoa_row_read(&each, stoa_position)->at.x +
              stoa_row_read(&each, stoa_health)->points + (double)(each.entity.bits % 1000);
    ring.input = (stoa_input){0};
    return sum;
}

RING_TEST(marks, the_oldest_go_and_the_fight_is_the_same_without_any) {
    double with_marks = fight();
    size_t count;
    const stoa_decal *left = decals(&count);
    uint32_t oldest = UINT32_MAX, latest = 0;
    for (size_t i = 0; i < count; i++) {
        if (left[i].serial < oldest) oldest = left[i].serial;
        if (left[i].serial > latest) latest = left[i].serial;
    }
    cr_expect(count == STOA_MAX_MARKS && oldest > 1 && latest - oldest == STOA_MAX_MARKS - 1);

    test_scratch_text(&ring.folder, "pack/actors/puff.yaml",
                      "velocity: {linear: [0, 0, 35]}\n"
                      "states: {drift: {sprite: PUFF, frames: ABCD, ticks: 4, next: gone}}\n");
    cr_expect_eq(fight(), with_marks);
    cr_expect_eq(count_decals(), 0);
}

#define FENCE(keys)                                                                                \
    "- {at: [100, 0], sprite: {picture: limestone, alignment: wall, size: [2048, 128], " keys "}}" \
    "\n"

RING_TEST(solid_sprites, one_that_blocks_shots_stops_bullets_and_missiles_but_not_sight) {
    ring_open(FENCE("blocks_shots: true") "- {actor: dummy, at: [400, 0]}\n"
                                          "- {actor: serpentipede, at: [500, 200], turn: 200}\n");
    ring_run(35);
    cr_expect(
        stoa_same_entity(PART(ring_find("serpentipede", 0), stoa_hunter)->target, ring.player));
    stoa_destroy(ring.world, ring_find("serpentipede", 0));
    fire_once("pistol");
    fire_once("missile_launcher");
    cr_expect_eq(HEALTH(ring_find("dummy", 0)), DUMMY_HEALTH);
}

RING_TEST(solid_sprites, one_that_blocks_stops_players_and_monsters_but_not_shots) {
    ring_open(FENCE("blocks: true") "- {actor: dummy, at: [400, 0]}\n"
                                    "- {actor: flesh_worm, at: [300, 300], turn: 200}\n");
    fire_once("pistol");
    cr_expect_lt(HEALTH(ring_find("dummy", 0)), DUMMY_HEALTH);
    ring.input.forward = 1;
    for (int tick = 0; tick < 200; tick++) {
        ring_run(1);
        cr_assert(AT(ring.player).x < 84.1f && AT(ring_find("flesh_worm", 0)).x > 129.9f);
    }
    cr_expect_gt(AT(ring.player).x, 83);
}

RING_TEST(solid_sprites, one_travels_with_the_shape_that_it_stands_in) {
    ring_open("- {box: [48, -64, 160, 64], floor: 32, trigger: {action: slide, to: [200, 0]}}\n"
              "- {at: [100, 0], sprite: {picture: limestone, alignment: wall, size: [64, 64], "
              "blocks_shots: true}}\n");
    ring.input.use = true;
    ring_run(120);
    stoa_place eye = {{0, 0, 60}, PART(ring.player, stoa_position)->sector};
    stoa_hit hit =
        stoa_trace(stoa_space_of(ring.world, ring.game->map->level), eye, (stoa_vec3){900, 0, 0});
    cr_expect(hit.kind == STOA_HIT_BARRIER && fabsf(hit.place.position.x - 300) < 0.1f,
              "it ends at %g", hit.place.position.x);
}
