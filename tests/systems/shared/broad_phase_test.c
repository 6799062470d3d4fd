// The broad phase against trying every body, and the stepper against single steps.
#include "maps.h"
#include "sampling.h"
#include "scratch.h"
#include "walker.h"

#include <stoa/save.h>
#include <stoa/stepper.h>
#include <stoa/vector_math.h>

enum {
    MOST_BODIES = 2000
};

typedef struct trial {
    test_random random;
    uint64_t order; // A digest of what the searches found, in their order.
    stoa_space space;
    uint32_t steps_taken, steps_refused;
} trial;

static float between(trial *self, float low, float high) {
    return (float)test_between(&self->random, low, high);
}

static stoa_world *world_with(void (*run)(stoa_tick *tick), trial *self) {
    stoa_error err;
    stoa_world *world = stoa_world_create(NULL, &err);
    stoa_system_desc system = {.name = "trial",
                               .run = run,
                               .context = self,
                               .reads = {STOA_TYPES(stoa_body, stoa_position, stoa_velocity)}};
    cr_assert(world && stoa_world_add_system(world, &system, &err), "%s", err.message);
    return world;
}

static void step(stoa_world *world) {
    stoa_error err;
    cr_assert(stoa_world_step(world, &err), "%s", err.message);
}

static uint32_t count_within(stoa_tick *tick, stoa_vec3 at, float reach) {
    uint32_t count = 0;
    for (stoa_query each = stoa_each(tick, stoa_body, stoa_position); stoa_next(&each);) {
        const stoa_body *body = stoa_row_read(&each, stoa_body);
        stoa_vec3 there = stoa_row_read(&each, stoa_position)->at;
        count += body->solid && stoa_distance(stoa_xy(at), stoa_xy(there)) <= reach + body->radius;
    }
    return count;
}

static void search_about(stoa_tick *tick) {
    trial *self = stoa_tick_context(tick);
    const stoa_broad_phase *broad_phase = stoa_broad_phase_of(tick);
    for (int i = 0; i < 12; i++) {
        stoa_vec3 at = {between(self, -600, 600), 0, 0};
        at.y = between(self, -600, 600);
        float reach = i ? between(self, 0, 300) : 50000;
        uint32_t found = 0;
        stoa_broad_phase_search search = stoa_broad_phase_near(broad_phase, at, reach);
        for (const stoa_broad_phase_body *body; (body = stoa_broad_phase_next(&search)); found++) {
            const stoa_position *position = stoa_read(tick, body->entity, stoa_position);
            const stoa_body *now = stoa_read(tick, body->entity, stoa_body);
            if (!position || !now || body->place.position.x != position->at.x ||
                body->place.position.z != position->at.z || body->radius != now->radius ||
                body->height != now->height)
                cr_assert(false, "a member is out of date");
            self->order = self->order * 31 + body->entity.bits;
        }
        cr_assert(found >= count_within(tick, at, reach) &&
                  found <= count_within(tick, at, reach + 0.1f));
    }
}

// Often in one heap, so that cells overflow, and often far off, so that the grid wraps.
static stoa_position some_position(trial *self) {
    static const float spreads[] = {20, 600, 600, 20000};
    float spread = spreads[test_below(&self->random, 4)], x = between(self, -spread, spread);
    return (stoa_position){{x, between(self, -spread, spread), 0}, 0};
}

static void change_one(trial *self, stoa_world *world, stoa_entity *entity, bool grows) {
    stoa_position anywhere = some_position(self);
    if (!stoa_alive(world, *entity)) {
        if (!grows) return;
        *entity = stoa_spawn(world);
        stoa_add_default(world, *entity, stoa_body);
        stoa_add(world, *entity, stoa_position, anywhere.at, 0);
        return;
    }
    stoa_body *body = stoa_write(world, *entity, stoa_body);
    stoa_position *position = stoa_write(world, *entity, stoa_position);
    switch (test_below(&self->random, grows ? 8 : 16)) {
    case 0: body->solid = !body->solid; break;
    case 1: body->radius = between(self, 1, 130); break;
    case 2: body->height = between(self, 1, 130); break;
    case 3: stoa_add(world, *entity, stoa_position, anywhere.at, 0); break;
    case 4: stoa_add(world, *entity, stoa_velocity, {0, 0, 0}); break; // It changes rows.
    case 5: stoa_remove(world, *entity, stoa_position); break;
    case 6:
    case 7:
        if (position) position->at = (stoa_vec3){position->at.x + 9, position->at.y, anywhere.at.x};
        break;
    default: stoa_destroy(world, *entity); break;
    }
}

Test(broad_phase, follows_any_change_and_answers_as_a_new_one_would) {
    test_scratch folder = test_scratch_create();
    const char *path = test_scratch_path(&folder, "bodies.save");
    trial old = {.random = {1}};
    stoa_world *world = world_with(search_about, &old);
    stoa_entity entities[MOST_BODIES] = {0};
    for (int round = 0; round < (test_full() ? 600 : 60); round++) {
        for (int i = 0; i < 400; i++)
            change_one(&old, world, &entities[test_below(&old.random, MOST_BODIES)],
                       round % 60 < 25);
        trial fresh = old;
        stoa_world *loaded = world_with(search_about, &fresh);
        stoa_error err;
        cr_assert(stoa_world_save(world, path, NULL, &err) && stoa_world_load(loaded, path, &err),
                  "%s", err.message);
        step(world);
        step(loaded);
        cr_assert_eq(old.order, fresh.order, "in round %d", round);
        stoa_world_destroy(loaded);
    }
    stoa_world_destroy(world);
    test_scratch_destroy(&folder);
}

static const uint32_t *first_block(stoa_tick *tick) {
    stoa_vec3 heap = stoa_read_all(tick, stoa_position, NULL)->at;
    stoa_broad_phase_search search = stoa_broad_phase_near(stoa_broad_phase_of(tick), heap, 1);
    cr_assert(stoa_broad_phase_next(&search));
    return search.internal.blocks[0];
}

static void ask_twice(stoa_tick *tick) {
    const uint32_t *searched = first_block(tick);
    cr_assert_eq(first_block(tick), searched, "in tick %d", (int)stoa_tick_number(tick));
}

// Two systems that read it may run at once. A heap on the move leaves its old blocks behind.
Test(broad_phase, asking_again_moves_nothing_that_a_search_may_be_reading) {
    stoa_world *world = world_with(ask_twice, NULL);
    stoa_entity heap[200];
    for (int i = 0; i < 200; i++) stoa_add_default(world, heap[i] = stoa_spawn(world), stoa_body);
    for (int tick = 0; tick < 40; tick++) {
        stoa_vec3 at = {(float)(64 + tick % 8 * 128), (float)(64 + (tick - tick % 8) * 16), 0};
        for (int i = 0; i < 200; i++) stoa_add(world, heap[i], stoa_position, at, 0);
        step(world);
    }
    stoa_world_destroy(world);
}

Test(broad_phase, finds_a_lone_wide_body_wherever_it_goes) {
    trial self = {.random = {3}};
    stoa_world *world = world_with(search_about, &self);
    stoa_entity giant = stoa_spawn(world);
    for (int round = 0; round < 2000; round++) {
        stoa_add(world, giant, stoa_body, .radius = between(&self, 40, 400), .solid = true);
        float x = between(&self, -600, 600);
        stoa_add(world, giant, stoa_position, {x, between(&self, -600, 600), 0}, 0);
        step(world);
    }
    cr_expect_neq(self.order, 0);
    stoa_world_destroy(world);
}

static void compare_steps(stoa_tick *tick) {
    trial *self = stoa_tick_context(tick);
    const stoa_broad_phase *broad_phase = stoa_broad_phase_of(tick);
    static stoa_stepper stepper;
    for (stoa_query each = stoa_each(tick, stoa_body, stoa_position); stoa_next(&each);) {
        float length = between(self, 2, 40);
        stoa_stepper_begin(&stepper, &self->space, broad_phase, each.entity,
                           stoa_row_read(&each, stoa_body), stoa_row_read(&each, stoa_position),
                           length);
        for (int32_t heading = 0; heading < STOA_HEADINGS; heading++) {
            stoa_body body = *stoa_row_read(&each, stoa_body);
            stoa_position position = *stoa_row_read(&each, stoa_position);
            stoa_vec2 way = stoa_heading(45.0 * heading);
            bool is_open = !stoa_try_step(self->space, broad_phase, each.entity, &body, &position,
                                          (stoa_vec3){way.x * length, way.y * length, 0})
                                .blocked;
            stoa_step taken;
            if (stoa_stepper_try(&stepper, heading, 0, &taken) != is_open ||
                (is_open &&
                 (taken.place.sector != position.sector ||
                  taken.place.position.x != position.at.x ||
                  taken.place.position.z != position.at.z || taken.on_ground != body.on_ground)))
                cr_assert(false, "heading %d at (%g, %g)", heading, position.at.x, position.at.y);
            *(is_open ? &self->steps_taken : &self->steps_refused) += 1;
        }
    }
}

Test(broad_phase, a_stepper_takes_the_steps_that_single_tries_would) {
    test_needs_freedoom();
    test_map opened = test_map_open("freedoom2.wad", NULL, "MAP12");
    const stoa_level *level = opened.map->level;
    trial self = {.random = {2}, .space = stoa_level_at_rest(level)};
    stoa_world *world = world_with(compare_steps, &self);
    for (int i = 0; i < MOST_BODIES; i++) {
        stoa_vec2 at =
            stoa_xy(opened.map->things[test_below(&self.random, opened.map->thing_count)].position);
        at.x += between(&self, -80, 80);
        at.y += between(&self, -80, 80);
        if (stoa_level_sector_at(level, at) == STOA_NONE) continue;
        walker one = walker_at(level, at.x, at.y);
        one.body.solid = true;
        one.body.gravity = i % 5 ? 1 : 0;
        one.position.at.z += i % 5 ? 0 : between(&self, 0, 80);
        stoa_entity entity = stoa_spawn(world);
        stoa_scope_add(stoa_scope_of(world), entity, stoa_type_of(stoa_body), &one.body);
        stoa_add(world, entity, stoa_position, one.position.at, one.position.sector);
    }
    step(world);
    cr_expect(self.steps_taken > 2000 && self.steps_refused > 2000);
    stoa_world_destroy(world);
    test_map_close(&opened);
}
