// Queries against a naive model, under every kind of change, and the grouping that makes them fast.
#include "expect.h"
#include "sampling.h"
#include "scratch.h"

#include <stdlib.h>

enum {
    KINDS = 6,
    ORDERED = 5, // The kind that keeps its order.
    BEINGS = 3000,
    LONGEST_VALUE = 40,
};

// Each value is bytes of its being's number, so that any mix-up of rows shows.
static const uint32_t sizes[KINDS] = {4, 12, 2, 40, 6, 8};
static const char *const names[KINDS] = {"a", "b", "c", "d", "e", "f"};
static stoa_field fields[KINDS][2];
static stoa_type types[KINDS];

typedef struct being {
    stoa_entity id;
    bool alive;
    uint32_t has; // A bit for each kind.
} being;

typedef struct model {
    being beings[BEINGS];
    test_random random;
    uint32_t changes; // For each of the systems to make.
    uint32_t growth;  // Chances in 8 that a change adds.
} model;

static void give(stoa_scope *scope, model *naive, uint16_t number, uint32_t kind) {
    uint16_t value[LONGEST_VALUE / 2];
    for (size_t i = 0; i < LONGEST_VALUE / 2; i++) value[i] = number;
    being *one = &naive->beings[number];
    stoa_scope_add(scope, one->id, &types[kind], value);
    one->has |= (uint32_t)one->alive << kind;
}

// Most beings are of three sets of kinds, so that those fill pages.
static void change(stoa_scope *scope, model *naive) {
    static const uint32_t usual[] = {0x03, 0x0b, 0x33};
    test_random *random = &naive->random;
    uint16_t number = (uint16_t)test_below(random, BEINGS);
    being *one = &naive->beings[number];
    uint32_t kind = test_below(random, KINDS);
    bool adds = test_below(random, 8) < naive->growth, is_whole = test_below(random, 8);
    if (adds && is_whole && !one->alive) {
        *one = (being){stoa_spawn(scope), true, 0};
        for (uint32_t set = usual[kind % 3], k = 0; k < KINDS; k++)
            if (set >> (k + kind) % KINDS & 1) give(scope, naive, number, (k + kind) % KINDS);
    } else if (adds && !is_whole) {
        give(scope, naive, number, kind);
    } else if (!adds && is_whole) {
        stoa_destroy(scope, one->id);
        *one = (being){.id = one->id};
    } else if (!adds) {
        stoa_scope_remove(scope, one->id, &types[kind]);
        one->has &= ~(1U << kind);
    }
}

static void change_in_tick(stoa_tick *tick) {
    model *naive = stoa_tick_context(tick);
    for (uint32_t i = 0; i < naive->changes; i++) change(stoa_scope_of(tick), naive);
}

// The order of registration must not count, so it can be reversed.
static stoa_world *create_world(model *naive, bool backwards) {
    stoa_world *world = stoa_world_create(NULL, NULL);
    for (uint32_t i = 0; i < KINDS; i++) {
        uint32_t kind = backwards ? KINDS - 1 - i : i;
        fields[kind][0] = (stoa_field){.name = "v", .kind = STOA_FIELD_UINT16, .size = sizes[kind]};
        types[kind] = (stoa_type){.c_name = names[kind],
                                  .size = sizes[kind],
                                  .alignment = 2,
                                  .snapshot = true,
                                  .fields = fields[kind],
                                  .keeps_order = kind == ORDERED};
        ASSERT_SUCCESS(stoa_world_register(world, &types[kind], &err));
    }
    ADD_SYSTEM(world, "first", change_in_tick, naive, .merge_before = false);
    ADD_SYSTEM(world, "second", change_in_tick, naive, .merge_before = true);
    return world;
}

typedef struct terms {
    const stoa_type *list[2 * KINDS + 1];
    uint32_t required, optional, excluded;
    uint32_t first;
} terms;

static terms random_terms(test_random *random) {
    terms query = {.first = test_below(random, KINDS)};
    for (uint32_t i = 0, count = 0; i < KINDS; i++) {
        uint32_t kind = (query.first + i) % KINDS, use = i ? test_below(random, 8) : 0;
        if (use > 3) continue;
        if (use == 2) query.list[count++] = stoa_type_of(stoa_optional);
        if (use == 3) query.list[count++] = stoa_type_of(stoa_without);
        query.list[count++] = &types[kind];
        *(use == 2 ? &query.optional : use == 3 ? &query.excluded : &query.required) |= 1U << kind;
    }
    return query;
}

static uint16_t number_in(const void *values, size_t row, uint32_t kind) {
    const uint16_t *value = (const uint16_t *)values + row * sizes[kind] / 2;
    return value[0] == value[sizes[kind] / 2 - 1] ? value[0] : BEINGS;
}

static bool row_agrees(const stoa_query *span, size_t row, const terms *query, const being *one,
                       uint16_t number) {
    for (uint32_t kind = 0; kind < KINDS; kind++) {
        if (!((query->required | query->optional) >> kind & 1)) continue;
        const void *values = stoa_query_read(span, &types[kind]);
        if (!values != !(one->has >> kind & 1) ||
            (values && number_in(values, row, kind) != number))
            return false;
    }
    return stoa_same_entity(span->ids[row], one->id);
}

static bool query_agrees(const stoa_world *world, const model *naive, const terms *query) {
    bool seen[BEINGS] = {0};
    for (stoa_query span = stoa_scope_query(stoa_scope_of(world), query->list);
         stoa_next_span(&span);)
        for (size_t row = 0; row < span.count; row++) {
            uint16_t number =
                number_in(stoa_query_read(&span, &types[query->first]), row, query->first);
            if (number >= BEINGS || seen[number] ||
                !row_agrees(&span, row, query, &naive->beings[number], number))
                return false;
            seen[number] = true;
        }
    for (size_t i = 0; i < BEINGS; i++) {
        uint32_t has = naive->beings[i].has;
        if (seen[i] != ((has & query->required) == query->required && !(has & query->excluded)))
            return false;
    }
    return true;
}

static bool reads_agree(const stoa_world *world, const model *naive) {
    for (uint32_t i = 0; i < BEINGS * KINDS; i++) {
        const being *one = &naive->beings[i / KINDS];
        const void *value = stoa_scope_read(stoa_scope_of(world), one->id, &types[i % KINDS]);
        if (stoa_alive(world, one->id) != one->alive || !value != !(one->has >> i % KINDS & 1) ||
            (value && number_in(value, 0, i % KINDS) != i / KINDS))
            return false;
    }
    return true;
}

// Changes on the world, and then perhaps a tick. Only in odd seeds do the systems spawn too, which
// makes each index a hash table.
static void play_round(stoa_world *world, model *naive, uint32_t seed, uint32_t round) {
    naive->growth = round / 12 % 3 == 2 ? 2 : 6;
    uint32_t most = 2U << test_below(&naive->random, 12);
    for (uint32_t i = test_below(&naive->random, most); i; i--) change(stoa_scope_of(world), naive);
    naive->changes = seed % 2 ? most / 4 : 0;
    if (test_below(&naive->random, 3)) step_world(world, 1);
}

Test(queries, agree_with_a_naive_model_in_a_world_and_its_snapshot) {
    for (uint32_t seed = 0; seed < (test_full() ? 60 : 4); seed++) {
        model *naive = calloc(1, sizeof *naive);
        naive->random = (test_random){seed};
        test_random asking = {seed + 100};
        stoa_world *world = create_world(naive, false), *snapshot = NULL;
        for (uint32_t round = 0; round < 120; round++) {
            play_round(world, naive, seed, round);
            ASSERT_SUCCESS(stoa_world_snapshot(world, &snapshot, &err));
            bool agrees = reads_agree(world, naive);
            for (int i = 0; i < 6; i++) {
                terms query = random_terms(&asking);
                agrees &= query_agrees(i % 2 ? world : snapshot, naive, &query);
            }
            cr_assert(agrees, "seed %u, round %u", seed, round);
        }
        stoa_world_destroy(snapshot);
        stoa_world_destroy(world);
        free(naive);
    }
}

Test(queries, a_loaded_world_moves_its_rows_as_the_saved_one_does) {
    test_scratch scratch = test_scratch_create();
    const char *path = test_scratch_path(&scratch, "a.save");
    for (uint32_t seed = 0; seed < (test_full() ? 30 : 2); seed++) {
        model *naive = calloc(2, sizeof *naive);
        naive[0].random = naive[1].random = (test_random){seed};
        stoa_world *world = create_world(&naive[0], false), *copy = create_world(&naive[1], true);
        for (uint32_t round = 0; round < 100; round++) {
            play_round(world, &naive[0], seed, round);
            play_round(copy, &naive[1], seed, round);
            cr_assert_eq(stoa_world_hash(copy), stoa_world_hash(world), "seed %u, round %u", seed,
                         round);
            if (round % 5 == 0)
                ASSERT_SUCCESS(stoa_world_save(world, path, NULL, &err) &&
                               stoa_world_load(copy, path, &err));
        }
        stoa_world_destroy(copy);
        stoa_world_destroy(world);
        free(naive);
    }
    test_scratch_destroy(&scratch);
}

STOA_TAG(red);
STOA_TAG(round_shape);

typedef struct weight {
    int32_t grams;
} weight;
STOA_COMPONENT(weight, STOA_FIELDS(STOA_FIELD(weight, grams)));

static void spawn_mixed(stoa_world *world, int count) {
    for (int i = 0; i < count; i++) {
        stoa_entity id = stoa_spawn(world);
        stoa_add(world, id, weight, i);
        if (i % 2) stoa_add_default(world, id, red);
        if (i % 4 > 1) stoa_add_default(world, id, round_shape);
    }
}

static size_t spans_in(stoa_query query) {
    size_t spans = 0;
    while (stoa_next_span(&query)) spans++;
    return spans;
}

Test(queries, are_a_few_long_spans_however_the_world_has_grown) {
    stoa_world *world = WORLD_WITH(weight, red, round_shape);
    spawn_mixed(world, 20000);
    step_world(world, 1);
    cr_expect_leq(spans_in(stoa_each(world, weight, red)), 4);
    cr_expect_leq(spans_in(stoa_each(world, weight, stoa_without(red))), 4);
    cr_expect_leq(spans_in(stoa_each(world, stoa_optional(red), weight)), 8);
    for (int tick = 0; tick < 1000; tick++) {
        spawn_mixed(world, 100);
        step_world(world, 1);
    }
    cr_expect_lt(spans_in(stoa_each(world, weight, red)), 60000 / 300);
    stoa_world_destroy(world);
}

typedef struct numbered {
    int32_t number;
} numbered;
STOA_COMPONENT(numbered, .keeps_order = true, STOA_FIELDS(STOA_FIELD(numbered, number)));

Test(queries, a_component_that_keeps_its_order_does_so_whatever_else_its_entities_gain) {
    stoa_world *world = WORLD_WITH(numbered, weight, red);
    stoa_entity ids[1000];
    for (int i = 0; i < 1000; i++) {
        stoa_add(world, ids[i] = stoa_spawn(world), weight, i);
        stoa_add(world, ids[i], numbered, i);
    }
    step_world(world, 1);
    for (int i = 0; i < 1000; i += 3) stoa_add_default(world, ids[i], red);
    for (int i = 0; i < 1000; i += 5) stoa_remove(world, ids[i], weight);
    step_world(world, 1);
    int in_place = 0;
    for (int i = 0; i < 1000; i++) in_place += stoa_read_all(world, numbered, NULL)[i].number == i;
    cr_expect_eq(in_place, 1000);
    stoa_world_destroy(world);
}

static void weigh_chunk(stoa_tick *tick, const stoa_query *span, void *unused) {
    (void)tick, (void)unused;
    for (size_t i = 0; i < span->count; i++) stoa_span_write(span, weight)[i].grams += 1000000;
}

static void weigh(stoa_tick *tick) {
    stoa_parallel_each(tick, stoa_each(tick, weight, stoa_without(red)), 37, weigh_chunk, NULL);
}

Test(queries, chunks_of_any_size_cover_each_match_once_and_so_does_one_loop) {
    stoa_world *world = WORLD_WITH(weight, red, round_shape);
    ADD_SYSTEM(world, "weigh", weigh, NULL, .writes = {STOA_TYPES(weight)});
    spawn_mixed(world, 1500);
    step_world(world, 1);
    int visited = 0, right = 0;
    for (stoa_query each = stoa_each(world, weight, stoa_optional(red)); stoa_next(&each);) {
        const weight *found = stoa_row_read(&each, weight);
        visited++;
        right += found == stoa_read(world, each.entity, weight) &&
                 found->grams / 1000000 == !stoa_row_read(&each, red);
    }
    cr_expect(visited == 1500 && right == 1500, "%d visited, %d right", visited, right);
    stoa_world_destroy(world);
}

static void write_in_a_row(stoa_tick *tick) {
    for (stoa_query each = stoa_each(tick, weight); stoa_next(&each);)
        stoa_row_write(&each, weight)->grams = 0;
}

Test(queries, a_misuse_is_a_fault_that_names_it) {
    stoa_world *world = WORLD_WITH(weight, red, round_shape);
    spawn_mixed(world, 4);
    ADD_SYSTEM(world, "sly", write_in_a_row, NULL, .reads = {STOA_TYPES(weight)});
    EXPECT_FAILURE(stoa_world_step(world, &err), "sly: it writes weight without declaring");
    stoa_world_destroy(world);
    world = WORLD_WITH(red);
    cr_expect_eq(spans_in(stoa_each(world, stoa_without(red))), 0);
    EXPECT_FAILURE(stoa_world_check(world, &err), "a query needs a component");
    stoa_world_destroy(world);
}

// Every set of components that an entity passes through is a group for a while.
Test(queries, still_agree_after_thousands_of_groups_have_come_and_gone) {
    enum {
        TAGS = 16,
        COUNT = 400
    };
    static stoa_type tags[TAGS];
    static char tag_names[TAGS][8];
    stoa_world *world = WORLD_WITH(weight);
    for (int i = 0; i < TAGS; i++) {
        snprintf(tag_names[i], sizeof tag_names[i], "tag%d", i);
        tags[i] = (stoa_type){.c_name = tag_names[i], .size = 1, .alignment = 1};
        ASSERT_SUCCESS(stoa_world_register(world, &tags[i], &err));
    }
    stoa_entity ids[COUNT];
    for (int i = 0; i < COUNT; i++) stoa_add(world, ids[i] = stoa_spawn(world), weight, 0);
    test_random random = {3};
    for (int tick = 0; tick < 200; tick++) {
        for (int i = 0; i < COUNT / 2; i++) {
            uint32_t tag = test_below(&random, TAGS);
            if ((stoa_write(world, ids[i], weight)->grams ^= 1 << tag) >> tag & 1)
                stoa_scope_add(stoa_scope_of(world), ids[i], &tags[tag], NULL);
            else
                stoa_scope_remove(stoa_scope_of(world), ids[i], &tags[tag]);
        }
        step_world(world, 1);
        const stoa_type *list[] = {STOA_TYPES(weight, stoa_optional), &tags[tick % TAGS], NULL};
        int right = 0;
        for (stoa_query each = stoa_scope_query(stoa_scope_of(world), list); stoa_next(&each);)
            right += (stoa_row_read(&each, weight)->grams >> tick % TAGS & 1) ==
                     (stoa_query_read(&each, list[2]) != NULL);
        cr_assert_eq(right, COUNT, "tick %d", tick);
    }
    stoa_world_destroy(world);
}
