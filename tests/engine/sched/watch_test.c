// Who last changed a field, against what the systems themselves noted.
#include "caravan.h"
#include "running.h"
#include "sampling.h"

enum {
    TICKS = 120,
    WRITERS = 4,
};

static const char *const writer_names[WRITERS] = {"first", "second", "adder", "exclusive"};

typedef struct writer {
    stoa_entity target;
    bool by_command;
    // By the tick that it then was: the value that it gave, or 0.
    int32_t gave[TICKS + 1];
} writer;

// There are few values, so the field often comes back to one that it had, or is given the same.
static void write_food(stoa_tick *tick) {
    writer *self = stoa_tick_context(tick);
    stoa_random *random = stoa_tick_random(tick);
    if (stoa_random_below(random, 25)) return;
    int32_t food = 1 + (int32_t)stoa_random_below(random, 3);
    self->gave[stoa_tick_number(tick) + 1] = food;
    if (self->by_command)
        stoa_add(tick, self->target, beast, .food = food);
    else
        stoa_write(tick, self->target, beast)->food = food;
}

static void rename_beast(stoa_tick *tick) {
    stoa_write_all(tick, beast, NULL)->name[0]++;
}

static void blow(stoa_tick *tick) {
    stoa_write_singleton(tick, weather)->wind++;
}

static void expect_last_change(const stoa_watch *watch, const writer *writers, uint64_t now) {
    static const int order[WRITERS] = {0, 1, 3, 2}; // Commands are merged last.
    int32_t food = 0, before = 0;
    int last = -1;
    uint64_t when = 0;
    for (uint64_t tick = 1; tick <= now; tick++)
        for (int i = 0; i < WRITERS; i++) {
            int32_t given = writers[order[i]].gave[tick];
            if (!given || given == food) continue;
            before = food;
            food = given;
            last = order[i];
            when = tick;
        }
    stoa_field_change change = stoa_watch_change(watch);
    cr_assert_eq(change.tick, when, "at tick %lu", (unsigned long)now);
    cr_assert_eq(change.cause, last < 0    ? STOA_CAUSE_NONE
                               : last == 2 ? STOA_CAUSE_COMMAND
                                           : STOA_CAUSE_WRITE);
    if (last < 0) return;
    cr_assert_str_eq(change.system, writer_names[last]);
    cr_assert(stoa_value_number(change.before) == before &&
              stoa_value_number(change.after) == food);
}

static stoa_watch *watch_part(stoa_world *world, stoa_entity entity, const stoa_type *type,
                              const char *path) {
    stoa_watch *watch;
    stoa_watch_desc desc = {.entity = entity, .type = type, .path = path};
    ASSERT_SUCCESS(watch = stoa_watch_create(world, &desc, &err));
    return watch;
}

static stoa_world *create_pen(uint64_t seed, writer *writers) {
    stoa_world *world = stoa_world_create(&(stoa_world_desc){.seed = seed}, NULL);
    ASSERT_SUCCESS(stoa_world_register(world, stoa_type_of(beast), &err));
    stoa_entity target = stoa_spawn(world);
    stoa_add(world, target, beast, 0);
    for (int i = 0; i < WRITERS; i++) {
        writers[i] = (writer){.target = target, .by_command = i == 2};
        ADD_SYSTEM(world, writer_names[i], write_food, &writers[i],
                   .writes = {i < 2 ? stoa_type_of(beast) : NULL}, .exclusive = i == 3);
        if (i == 0) ADD_SYSTEM(world, "blow", blow, .writes = {STOA_TYPES(weather)});
    }
    ADD_SYSTEM(world, "rename", rename_beast, .writes = {STOA_TYPES(beast)});
    return world;
}

static const char *no_name(void *context, uint32_t asset) {
    (void)context, (void)asset;
    return "";
}

static bool find_none(void *context, const char *name, uint32_t *asset) {
    (void)context, (void)name;
    *asset = 0;
    return true;
}

Test(watch, it_names_the_last_change_under_any_layout_live_and_at_any_tick_of_the_past) {
    for (uint64_t seed = 0; seed < (test_full() ? 200 : 12); seed++) {
        test_random random = {seed};
        writer writers[WRITERS];
        stoa_world *world = create_pen(seed, writers);
        stoa_asset_kind species = {.kind = "species", .name_of = no_name, .find = find_none};
        ASSERT_SUCCESS(stoa_world_add_asset_kind(world, &species, &err));
        stoa_history_desc kept = {.key_frame_ticks = 1 + test_below(&random, 30)};
        stoa_history *history = stoa_history_create(world, &kept, NULL);
        stoa_runner *runner =
            start_runner(world, seed % 4 ? "simulation: own" : "", (stoa_runner_desc){0});
        run_ticks(runner, TICKS / 2);
        stoa_watch *food = watch_part(world, writers->target, stoa_type_of(beast), "food");
        stoa_watch *wind = watch_part(world, (stoa_entity){0}, stoa_type_of(weather), NULL);
        uint64_t hash = stoa_world_hash(world);
        ASSERT_SUCCESS(stoa_history_find_change(history, food, 0, &err));
        cr_assert_eq(stoa_world_hash(world), hash);
        for (uint64_t tick = TICKS / 2; tick < TICKS; tick++) {
            expect_last_change(food, writers, tick);
            run_ticks(runner, 1);
            cr_assert_str_eq(stoa_watch_change(wind).system, "blow");
        }
        for (int i = 0; i < 30; i++) {
            uint64_t tick = test_below(&random, TICKS);
            ASSERT_SUCCESS(stoa_history_seek(history, tick, 0, &err));
            if (i % 4 == 3) run_ticks(runner, 1);
            ASSERT_SUCCESS(stoa_history_find_change(history, food, 0, &err));
            expect_last_change(food, writers, stoa_world_tick(world));
        }
        stoa_watch_destroy(food);
        stoa_watch_destroy(wind);
        stoa_history_destroy(history);
        finish(runner, world);
    }
}

Test(watch, it_follows_lists_and_nested_fields_as_their_text_shows_them) {
    static const char *const paths[] = {"sales", "sales[2]"};
    stoa_world *world = caravan_create(12);
    stoa_runner *runner = start_runner(world, "simulation: own", (stoa_runner_desc){.workers = 2});
    stoa_arena arena = {0};
    for (int i = 0; i < 2; i++) {
        stoa_watch *watch = watch_part(world, (stoa_entity){0}, stoa_type_of(ledger), paths[i]);
        const char *last = NULL;
        int changes = 0;
        for (int tick = 0; tick < 150; tick++, run_ticks(runner, 1)) {
            stoa_value whole =
                stoa_value_of(stoa_type_of(ledger), stoa_read_singleton(world, ledger));
            stoa_value part = stoa_value_find(whole, paths[i]);
            const char *text = part.shape ? stoa_value_yaml(world, part, &arena) : "";
            stoa_field_change change = stoa_watch_change(watch);
            bool is_new = change.cause && change.tick == stoa_world_tick(world);
            cr_assert_eq(is_new, last && strcmp(last, text) != 0);
            if (is_new && *last)
                cr_assert_str_eq(stoa_value_yaml(world, change.before, &arena), last);
            if (is_new && *text)
                cr_assert_str_eq(stoa_value_yaml(world, change.after, &arena), text);
            changes += is_new;
            last = text;
        }
        cr_expect_gt(changes, 2);
        stoa_watch_destroy(watch);
    }
    stoa_arena_release(&arena);
    finish(runner, world);
}

static bool at_tick_one(const stoa_world *world) {
    return stoa_world_tick(world) == 1;
}

static void edit(stoa_world *world, void *entity) {
    stoa_write(world, *(stoa_entity *)entity, scent)->strength = 2;
}

static void destroy_at_tick_two(stoa_tick *tick) {
    if (stoa_tick_number(tick) == 2) stoa_destroy(tick, *(stoa_entity *)stoa_tick_context(tick));
}

Test(watch, it_tells_the_editor_the_outside_and_the_end_of_an_entity_apart) {
    stoa_world *world = WORLD_WITH(scent, calf);
    stoa_entity mother = stoa_spawn(world), young = stoa_spawn(world), stray = stoa_spawn(world);
    stoa_add(world, young, calf, mother);
    stoa_add(world, young, scent, 0);
    stoa_add(world, stray, calf, stray);
    stoa_world_set_editor(
        world, &(stoa_world_editor){.when = at_tick_one, .run = edit, .context = &young});
    ADD_SYSTEM(world, "wolf", destroy_at_tick_two, &mother);
    EXPECT_FAILURE(stoa_watch_create(world, &(stoa_watch_desc){.type = stoa_type_of(scent)}, &err),
                   "needs an entity");
    stoa_watch *watch = watch_part(world, young, stoa_type_of(scent), "strength");
    stoa_write(world, young, scent)->strength = 1;
    const stoa_watch_cause causes[] = {STOA_CAUSE_OUTSIDE, STOA_CAUSE_EDITOR, STOA_CAUSE_COMMAND};
    for (int i = 0; i < 3; i++) {
        step_world(world, 1);
        cr_expect_eq(stoa_watch_change(watch).cause, causes[i]);
        cr_expect_eq(stoa_value_number(stoa_watch_change(watch).before), i);
    }
    cr_expect_str_eq(stoa_watch_change(watch).system, "wolf");
    cr_expect_eq(stoa_watch_change(watch).after.shape, STOA_SHAPE_NONE);
    stoa_watch_destroy(watch);

    stoa_write(world, stray, calf)->mother = mother;
    watch = watch_part(world, stray, stoa_type_of(calf), NULL);
    step_world(world, 1);
    cr_expect_eq(stoa_watch_change(watch).cause, STOA_CAUSE_ORPHAN);
    stoa_watch_destroy(watch);
    stoa_world_destroy(world);
}
