// Bodies, shots and sight among slabs, plane portals and posed walls.
#include "stacked_level.h"
#include "walker.h"

#include <criterion/criterion.h>
#include <stoa/sight.h>
#include <stoa/storeys.h>

#include <math.h>

// Map units from a point to the nearest surface over or under it; negative inside anything solid.
// It asks each slab, and shares no code with stoa_storey_at.
static double margin_at(stoa_space space, stoa_place place) {
    place = stoa_through_planes(space, place);
    stoa_vec3 at = place.position;
    if (!stoa_sector_contains(space, place.sector, (stoa_vec2){at.x, at.y})) return -INFINITY;
    const stoa_sector *sector = &stoa_level_sectors(space.level)[place.sector];
    double margin = INFINITY;
    if (!sector->floor.portal) margin = at.z - stoa_floor_at(space, place.sector, at.x, at.y);
    if (!sector->ceiling.portal)
        margin = fmin(margin, stoa_ceiling_at(space, place.sector, at.x, at.y) - at.z);
    for (uint32_t i = 0; i < sector->slab_count; i++) {
        const stoa_slab *slab = &stoa_level_slabs(space.level, NULL)[sector->first_slab + i];
        if (slab->flags & STOA_SLAB_PASSABLE || !stoa_slab_covers(space, slab, at.x, at.y))
            continue;
        margin = fmin(margin, fmax(at.z - stoa_ceiling_at(space, slab->control, at.x, at.y),
                                   stoa_floor_at(space, slab->control, at.x, at.y) - at.z));
    }
    return margin;
}

// Along its axis, and as far as `reach` around it.
static bool is_free(const walker *body, float reach) {
    stoa_vec3 feet = body->position.at;
    for (int z = 1; z < (int)body->body.height; z += 3) {
        stoa_place middle = stoa_through_planes(
            body->space, (stoa_place){{feet.x, feet.y, feet.z + (float)z}, body->position.sector});
        if (margin_at(body->space, middle) < 0) return false;
        for (int i = 0; reach > 0 && i < 8; i++) {
            float angle = (float)(i * M_PI / 4);
            stoa_vec3 way = {reach * cosf(angle), reach * sinf(angle), 0};
            if (stoa_trace(body->space, middle, way).kind != STOA_HIT_NOTHING) return false;
        }
    }
    return true;
}

// is_free looks every 3 units, and so could miss a slab that the body's crown begins in.
static bool may_start(const walker *body) {
    walker raised = *body;
    raised.position.at.z += 1;
    return is_free(body, 2 * body->body.radius) && is_free(&raised, 2 * body->body.radius);
}

static uint32_t features_of(uint64_t seed) {
    return TEST_SLABS | ((uint32_t)(seed * 2) & TEST_EVERY_FEATURE);
}

Test(storeys, random_input_never_ends_inside_anything) {
    uint32_t on_slabs = 0, layer_changes = 0;
    for (uint64_t seed = 0; seed < (test_full() ? 1024 : 64); seed++) {
        stoa_level *level = test_stacked_level(seed, features_of(seed));
        stoa_arena arena = {0};
        test_random random = {seed};
        walker body = walker_in(level, 0, 0, 0);
        // On a slope, a body stands at the height of its centre.
        float rim = features_of(seed) & TEST_SLOPES ? 0 : body.body.radius - 0.5f;
        body.space = test_random_moment(level, &random, &arena);
        stoa_input input = {.forward = 1};
        for (int tick = 0; tick < 600; tick++) {
            for (bool placed = tick % 150 != 0; !placed; placed = may_start(&body)) {
                stoa_place start = test_random_footing(body.space, &random, 60);
                body.position = (stoa_position){start.position, start.sector};
            }
            if (test_below(&random, 12) == 0) {
                input.yaw = (float)test_between(&random, 0, 360);
                input.jump = test_below(&random, 3) == 0;
                input.run = test_below(&random, 2) == 0;
            }
            bool was_below = body.position.sector >= 25;
            walk(&body, input, 1);
            stoa_vec3 at = body.position.at;
            cr_assert(is_free(&body, rim), "seed %d, tick %d: at %g, %g, %g", (int)seed, tick, at.x,
                      at.y, at.z);
            stoa_place knee = {{at.x, at.y, at.z + 1}, body.position.sector};
            on_slabs +=
                body.body.on_ground &&
                stoa_storey_at(body.space, knee, STOA_SLAB_PASSABLE).floor.slab != STOA_NONE;
            layer_changes += was_below != (body.position.sector >= 25);
        }
        stoa_arena_release(&arena);
        stoa_level_destroy(level);
    }
    cr_expect(on_slabs > 1000 && layer_changes > 20, "%u and %u are too few to mean much", on_slabs,
              layer_changes);
}

static stoa_vec3 random_way(test_random *random) {
    stoa_vec3 way;
    way.x = (float)test_between(random, -400, 400);
    way.y = (float)test_between(random, -400, 400);
    way.z = (float)test_between(random, -200, 200);
    return way;
}

static stoa_place part_way(stoa_space space, stoa_place from, stoa_vec3 way, double share) {
    stoa_vec3 at = from.position;
    return stoa_follow(space, from,
                       (stoa_vec3){(float)(at.x + share * way.x), (float)(at.y + share * way.y),
                                   (float)(at.z + share * way.z)},
                       NULL);
}

Test(storeys, a_trace_goes_through_open_space_and_ends_on_a_surface) {
    uint32_t slab_hits[4] = {0};
    for (uint64_t seed = 0; seed < (test_full() ? 512 : 64); seed++) {
        stoa_level *level = test_stacked_level(seed, features_of(seed));
        stoa_arena arena = {0};
        test_random random = {seed};
        stoa_space space = test_random_moment(level, &random, &arena);
        for (int shot = 0; shot < 40; shot++) {
            stoa_place from = test_random_footing(space, &random, 40);
            from.position.z += 30;
            from = stoa_through_planes(space, from);
            stoa_vec3 way = random_way(&random);
            stoa_hit hit = stoa_trace(space, from, way);
            for (int step = 0; step < 50; step++)
                cr_assert_geq(margin_at(space, part_way(space, from, way, hit.share * step / 50.5)),
                              -0.01, "seed %d, shot %d", (int)seed, shot);
            slab_hits[hit.kind] += hit.slab != STOA_NONE;
            bool is_solid =
                hit.wall != STOA_NONE && stoa_level_walls(level)[hit.wall].behind == STOA_NONE;
            if (hit.kind != STOA_HIT_NOTHING && !is_solid)
                cr_assert_lt(margin_at(space, part_way(space, from, way, hit.share + 1e-5)), 0.01,
                             "seed %d, shot %d", (int)seed, shot);
        }
        stoa_arena_release(&arena);
        stoa_level_destroy(level);
    }
    cr_expect(slab_hits[STOA_HIT_WALL] > 20 && slab_hits[STOA_HIT_FLOOR] > 20 &&
              slab_hits[STOA_HIT_CEILING] > 20);
}

Test(storeys, what_is_in_sight_can_be_shot_and_what_is_hidden_cannot) {
    uint32_t seen = 0, hidden = 0;
    for (uint64_t seed = 0; seed < (test_full() ? 512 : 64); seed++) {
        stoa_level *level = test_stacked_level(seed, features_of(seed) & ~(uint32_t)TEST_SHIFTED);
        stoa_space space = stoa_level_at_rest(level);
        test_random random = {seed};
        for (int look = 0; look < 40; look++) {
            stoa_place eye = test_random_footing(space, &random, 56),
                       target = test_random_footing(space, &random, 56);
            eye.position.z += 41;
            stoa_sight_result sight = stoa_look(space, eye, target, 56);
            bool sees = sight.low < sight.high;
            float aim = sees ? (sight.low + sight.high) / 2 : target.position.z + 28;
            stoa_vec3 way = {target.position.x - eye.position.x, target.position.y - eye.position.y,
                             aim - eye.position.z};
            cr_assert_eq(stoa_trace(space, eye, way).kind == STOA_HIT_NOTHING, sees,
                         "seed %d, look %d", (int)seed, look);
            ++*(sees ? &seen : &hidden);
        }
        stoa_level_destroy(level);
    }
    cr_expect(seen > 200 && hidden > 200);
}

Test(storeys, a_body_climbs_out_of_a_cellar_through_a_plane_portal) {
    for (uint32_t shifted = 0; shifted <= TEST_SHIFTED; shifted += TEST_SHIFTED) {
        stoa_level *level = test_stacked_level(1, TEST_CELLAR | shifted);
        walker body = walker_in(level, 6, 240, 200);
        walk(&body, (stoa_input){0}, 35);
        cr_expect_geq(body.position.sector, 25, "it has fallen in");
        for (int tick = 0; tick < 140; tick++)
            walk(&body, (stoa_input){.forward = 1, .yaw = 90, .jump = tick % 20 == 0}, 1);
        cr_expect(body.position.sector < 25 && body.position.at.z >= 0 && body.position.at.y > 660,
                  "it is at %g, %g", body.position.at.y, body.position.at.z);
        stoa_level_destroy(level);
    }
}
