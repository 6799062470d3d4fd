// Joins in a world of many kinds of entity, beside the same arithmetic over plain arrays.
// Usage: mixed_bench ENTITIES [SEED [KINDS]] [--in-system]. With a seed, each kind is a random set
// of components. With --in-system, a system replaces entities and not the caller.
// Prints nanoseconds for each entity: thread CPU time, the best of several rounds.
#include "require.h"

#include <stoa/core.h>

#include <math.h>
#include <string.h>
#include <time.h>

typedef struct triple {
    float x, y, z;
} triple;

#define DECLARE(T)                                                                                 \
    typedef triple T;                                                                              \
    STOA_COMPONENT(T, STOA_FIELDS(STOA_FIELD(T, x), STOA_FIELD(T, y), STOA_FIELD(T, z)))
DECLARE(place);
DECLARE(speed);
DECLARE(life);
DECLARE(bulk);
DECLARE(brain);
DECLARE(look);
DECLARE(fire);
STOA_TAG(red);
STOA_TAG(tall);
STOA_TAG(loud);
STOA_TAG(wet);

enum {
    SPEED = 1,
    LIFE = 2,
    BULK = 4,
    BRAIN = 8,
    LOOK = 16,
    FIRE = 32,
    MONSTER = SPEED | LIFE | BULK | BRAIN | LOOK,
    MISSILE = SPEED | BULK | LOOK,
    BARREL = LIFE | BULK | LOOK,
    USUAL_KINDS = 24,
    MOST_KINDS = 1024, // The sets of six components and four tags.
    COLUMNS = 7,
    JOINS = 5,
    ROUNDS = 15,
    PASSES = 4,
};

// clang-format off
static unsigned kinds[MOST_KINDS] = {
    MONSTER, MONSTER, MONSTER, MONSTER, MONSTER, MONSTER, MONSTER, MONSTER | FIRE,
    MISSILE, MISSILE, MISSILE, MISSILE, BARREL, BARREL, BARREL, BARREL | FIRE,
    LOOK, LOOK, LOOK, LOOK, LOOK, LOOK};
// clang-format on
static uint64_t seed = 1;
static stoa_world *world;
static stoa_entity *ids;
static size_t count, kind_count = USUAL_KINDS, matches[JOINS];
static bool churns_in_system;
static float *plain[COLUMNS];

static size_t below(size_t limit) {
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (seed >> 32) * limit >> 32;
}

static stoa_entity spawn(stoa_scope *scope) {
    static const stoa_type *const tags[] = {STOA_TYPES(red, tall, loud, wet)};
    unsigned kind = kinds[below(kind_count)];
    stoa_entity entity = stoa_spawn(scope);
    stoa_add(scope, entity, place, .x = 1);
    if (kind & SPEED) stoa_add(scope, entity, speed, .x = 1);
    if (kind & LIFE) stoa_add(scope, entity, life, .x = 1);
    if (kind & BULK) stoa_add(scope, entity, bulk, .x = 1);
    if (kind & BRAIN) stoa_add(scope, entity, brain, .x = 1);
    if (kind & LOOK) stoa_add(scope, entity, look, .x = 1);
    if (kind & FIRE) stoa_add(scope, entity, fire, .x = 1);
    for (unsigned bits = kind / (2 * FIRE), tag = 0; bits; bits /= 2, tag++)
        if (bits % 2) stoa_scope_add(scope, entity, tags[tag], &(red){0});
    return entity;
}

// The work of every join: adds one column of three floats a row to another.
static __attribute__((noinline)) void blend(void *to, const void *from, size_t rows) {
    for (size_t i = 0; i < 3 * rows; i++) ((float *)to)[i] += ((const float *)from)[i] * 1e-3f;
}

#define JOIN(k, TO, FROM, ...)                                                                     \
    matches[k] = 0;                                                                                \
    for (stoa_query query = stoa_each(world, TO, __VA_ARGS__); stoa_next_span(&query);) {          \
        const FROM *from = stoa_span_read(&query, FROM);                                           \
        if (from) blend(stoa_span_write(&query, TO), from, query.count);                           \
        matches[k] += from ? query.count : 0;                                                      \
    }

static void join(void) {
    JOIN(0, speed, place, place)
    JOIN(1, life, place, place)
    JOIN(2, bulk, speed, speed, place)
    JOIN(3, brain, life, life, speed, place)
    JOIN(4, fire, look, look)
}

static void join_without(void) {
    JOIN(0, speed, place, place, stoa_without(fire))
    JOIN(1, life, place, place, stoa_without(brain))
    JOIN(2, bulk, speed, speed, stoa_without(fire))
    JOIN(3, brain, life, life, speed, stoa_without(fire))
    JOIN(4, fire, look, look, stoa_without(speed))
}

static void join_optional(void) {
    JOIN(0, speed, place, place, stoa_optional(fire))
    JOIN(1, life, place, place, stoa_optional(brain))
    JOIN(2, bulk, speed, stoa_optional(speed), place)
    JOIN(3, brain, life, stoa_optional(life), speed)
    JOIN(4, fire, look, stoa_optional(look))
}

#define LOOP(k, TO, FROM, ...)                                                                     \
    matches[k] = 0;                                                                                \
    for (stoa_query each = stoa_each(world, TO, __VA_ARGS__); stoa_next(&each); matches[k]++) {    \
        const FROM *from = stoa_row_read(&each, FROM);                                             \
        triple *to = stoa_row_write(&each, TO);                                                    \
        *to = (TO){to->x + from->x * 1e-3f, to->y + from->y * 1e-3f, to->z + from->z * 1e-3f};     \
    }

static void join_in_one_loop(void) {
    LOOP(0, speed, place, place)
    LOOP(1, life, place, place)
    LOOP(2, bulk, speed, speed, place)
    LOOP(3, brain, life, life, speed, place)
    LOOP(4, fire, look, look)
}

// As many rows as the last joins matched.
static void join_plain(void) {
    static const int columns[JOINS][2] = {{1, 0}, {2, 0}, {3, 1}, {4, 2}, {6, 5}};
    for (int k = 0; k < JOINS; k++) blend(plain[columns[k][0]], plain[columns[k][1]], matches[k]);
}

static void replace_some(stoa_scope *scope) {
    for (size_t k = 0; k < count / 100; k++) {
        size_t i = below(count);
        stoa_destroy(scope, ids[i]);
        ids[i] = spawn(scope);
    }
}

static void replace_in_tick(stoa_tick *tick) {
    replace_some(stoa_scope_of(tick));
}

static void churn(void) {
    if (!churns_in_system) replace_some(stoa_scope_of(world));
    TEST_REQUIRE(stoa_world_step(world, NULL));
}

static void churn_and_join(void) {
    churn();
    join();
}

static void measure(void (*work)(void), double *best) {
    struct timespec from, to;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &from);
    for (int pass = 0; pass < PASSES; pass++) work();
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &to);
    double time = (double)(to.tv_sec - from.tv_sec) * 1e9 + (double)(to.tv_nsec - from.tv_nsec);
    *best = fmin(*best, time / PASSES / (double)count);
}

// More kinds than usual are all different.
static void choose_kinds(void) {
    for (unsigned k = 0; kind_count == USUAL_KINDS && k < USUAL_KINDS; k++)
        kinds[k] = (unsigned)below((size_t)2 * FIRE);
    for (unsigned k = 0; kind_count != USUAL_KINDS && k < MOST_KINDS; k++) {
        size_t other = below(k + 1);
        kinds[k] = kinds[other];
        kinds[other] = k;
    }
}

static void build_world(void) {
    world = stoa_world_create(NULL, NULL);
    const stoa_type *types[] = {
        STOA_TYPES(place, speed, life, bulk, brain, look, fire, red, tall, loud, wet), NULL};
    for (int k = 0; types[k]; k++) TEST_REQUIRE(stoa_world_register(world, types[k], NULL));
    for (int k = 0; k < COLUMNS; k++) {
        TEST_REQUIRE((plain[k] = malloc(3 * count * sizeof(float))));
        for (size_t i = 0; i < count * 3; i++) plain[k][i] = 1;
    }
    TEST_REQUIRE((ids = malloc(count * sizeof *ids)));
    for (size_t i = 0; i < count; i++) ids[i] = spawn(stoa_scope_of(world));
    stoa_system_desc system = {.name = "churn", .run = replace_in_tick};
    TEST_REQUIRE(!churns_in_system || stoa_world_add_system(world, &system, NULL));
    for (int tick = 0; tick < 100; tick++) churn();
}

int main(int argc, char **argv) {
    churns_in_system = argc > 1 && !strcmp(argv[argc - 1], "--in-system");
    argc -= churns_in_system;
    count = argc > 1 ? strtoul(argv[1], NULL, 10) : 100000;
    if (argc > 3) kind_count = strtoul(argv[3], NULL, 10);
    TEST_REQUIRE(count && kind_count && kind_count <= MOST_KINDS);
    if (argc > 2) {
        seed = strtoul(argv[2], NULL, 10);
        choose_kinds();
    }
    build_world();
    struct {
        const char *name;
        void (*run)(void);
        double ours, plain;
    } cases[] = {{"joins", join, INFINITY, INFINITY},
                 {"without", join_without, INFINITY, INFINITY},
                 {"optional", join_optional, INFINITY, INFINITY},
                 {"one_loop", join_in_one_loop, INFINITY, INFINITY},
                 {"churn", churn_and_join, INFINITY, INFINITY}};
    const size_t case_count = sizeof cases / sizeof *cases;
    for (size_t i = 0; i < ROUNDS * case_count; i++) {
        measure(cases[i % case_count].run, &cases[i % case_count].ours);
        measure(join_plain, &cases[i % case_count].plain);
    }
    for (size_t i = 0; i < case_count; i++)
        printf("%s\"%s\": [%.3f, %.3f]", i ? ", " : "{", cases[i].name, cases[i].ours,
               cases[i].plain);
    puts("}");
}
