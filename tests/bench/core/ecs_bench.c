// The cases of ../entt_bench.cpp through Stoa's public API, with the same random numbers. Prints
// nanoseconds for each operation: thread CPU time, the best of several runs.
#include "motion.h"

#include <math.h>

typedef struct trial {
    stoa_world *world;
    stoa_entity *ids;
    size_t count;
    uint64_t seed;
    volatile float sink;
} trial;

static size_t below(trial *on, size_t bound) {
    on->seed = on->seed * 6364136223846793005u + 1442695040888963407u;
    return (on->seed >> 32) * bound >> 32;
}

static void shuffle(trial *on) {
    for (size_t i = on->count; i > 1; i--) {
        stoa_entity *other = &on->ids[below(on, i)], held = *other;
        *other = on->ids[i - 1];
        on->ids[i - 1] = held;
    }
}

static inline stoa_entity spawn(stoa_world *world) {
    stoa_entity id = stoa_spawn(world);
    stoa_add(world, id, position, 0, 0, 0);
    return id;
}

static inline void push(stoa_world *world, stoa_entity id) {
    stoa_add(world, id, velocity, 1, 2, 3);
}

// Rows are grouped at a merge point, which every tick has.
static void realign(trial *on) {
    TEST_REQUIRE(stoa_world_step(on->world, NULL));
}

static void create(trial *on) {
    for (size_t i = 0; i < on->count; i++) push(on->world, on->ids[i] = spawn(on->world));
    realign(on);
}

static void iterate(trial *on) {
    for (stoa_query query = stoa_each(on->world, position); stoa_next_span(&query);) {
        position *places = stoa_span_write(&query, position);
        for (size_t i = 0; i < query.count; i++) {
            places[i].x += 1;
            places[i].y += 1;
            places[i].z += 1;
        }
    }
}

static void join(trial *on) {
    for (stoa_query query = stoa_each(on->world, velocity, position); stoa_next_span(&query);) {
        const velocity *speeds = stoa_span_read(&query, velocity);
        position *places = stoa_span_write(&query, position);
        for (size_t i = 0; i < query.count; i++) {
            places[i].x += speeds[i].x * .5f;
            places[i].y += speeds[i].y * .5f;
            places[i].z += speeds[i].z * .5f;
        }
    }
}

static void get(trial *on) {
    float sum = 0;
    for (size_t i = 0; i < on->count; i++) {
        const position *place = stoa_read(on->world, on->ids[i], position);
        if (place) sum += place->x;
    }
    on->sink = sum;
}

static void add_remove(trial *on) {
    for (size_t i = 0; i < on->count; i++) stoa_remove(on->world, on->ids[i], velocity);
    for (size_t i = 0; i < on->count; i++) push(on->world, on->ids[i]);
}

static void destroy(trial *on) {
    for (size_t i = 0; i < on->count; i++) stoa_destroy(on->world, on->ids[i]);
}

// Replaces one entity in a hundred, then joins.
static void tick(trial *on) {
    for (size_t k = 0; k < on->count / 100; k++) {
        size_t i = below(on, on->count);
        stoa_destroy(on->world, on->ids[i]);
        on->ids[i] = spawn(on->world);
        if (i < on->count / 2) push(on->world, on->ids[i]);
    }
    realign(on);
    join(on);
}

// Replaces a random half four times, then gives a random half a velocity.
static void churn(trial *on) {
    for (size_t i = 0; i < on->count; i++) on->ids[i] = spawn(on->world);
    for (int round = 0; round < 4; round++) {
        shuffle(on);
        for (size_t i = 0; i < on->count / 2; i++) stoa_destroy(on->world, on->ids[i]);
        for (size_t i = 0; i < on->count / 2; i++) on->ids[i] = spawn(on->world);
    }
    shuffle(on);
    for (size_t i = 0; i < on->count / 2; i++) push(on->world, on->ids[i]);
    realign(on);
}

static size_t moving(const trial *on) {
    size_t count = 0;
    for (stoa_query query = stoa_each(on->world, velocity, position); stoa_next_span(&query);)
        count += query.count;
    return count;
}

enum {
    CREATE,
    ITERATE,
    JOIN,
    GET,
    ADD_REMOVE,
    REALIGN, // After ADD_REMOVE has shuffled every row. An EnTT view never pays this.
    DESTROY,
    JOIN_CHURNED,
    TICK,
    CASES
};

static const struct {
    const char *name;
    void (*run)(trial *on);
    bool repeats; // Until it has handled a million entities.
    bool halved;  // Counted for each match, which is every other entity.
} cases[CASES] = {
    [CREATE] = {"create", create, .repeats = false},
    [ITERATE] = {"iterate", iterate, .repeats = true},
    [JOIN] = {"join", join, .repeats = true},
    [GET] = {"get", get, .repeats = true},
    [ADD_REMOVE] = {"add_remove", add_remove, .repeats = false},
    [REALIGN] = {"realign", realign, .repeats = false},
    [DESTROY] = {"destroy", destroy, .repeats = false},
    [JOIN_CHURNED] = {"join_churned", join, .repeats = true, .halved = true},
    [TICK] = {"tick", tick, .repeats = true, .halved = true},
};

static void measure(trial *on, int which, double *best) {
    size_t passes = !cases[which].repeats ? 1 : on->count < 500000 ? 1000000 / on->count : 2;
    size_t operations = passes * (cases[which].halved ? on->count / 2 : on->count);
    double start = thread_nanoseconds();
    for (size_t i = 0; i < passes; i++) cases[which].run(on);
    best[which] = fmin(best[which], (thread_nanoseconds() - start) / (double)operations);
}

static void run_cases(size_t count, double *best) {
    trial on = {create_world(), calloc(count, sizeof *on.ids), count, .seed = 1};
    TEST_REQUIRE(on.ids);
    for (int which = CREATE; which <= DESTROY; which++) {
        if (which == GET || which == DESTROY) shuffle(&on);
        measure(&on, which, best);
        TEST_REQUIRE(moving(&on) == (which == DESTROY ? 0 : count));
    }
    stoa_world_destroy(on.world);
    on.world = create_world();
    churn(&on);
    measure(&on, JOIN_CHURNED, best);
    measure(&on, TICK, best);
    TEST_REQUIRE(moving(&on) == count / 2 && stoa_world_check(on.world, NULL));
    stoa_world_destroy(on.world);
    free(on.ids);
}

int main(void) {
    for (size_t count = 10000; count <= 1000000; count *= 10) {
        double best[CASES];
        for (int i = 0; i < CASES; i++) best[i] = INFINITY;
        for (int run = 0; run < (count < 1000000 ? 9 : 2); run++) run_cases(count, best);
        printf("%s\n  \"%zu\": ", count == 10000 ? "{" : ",", count);
        for (int i = 0; i < CASES; i++)
            printf("%s\"%s\": %.3f", i ? ", " : "{", cases[i].name, best[i]);
        printf("}");
    }
    puts("\n}");
}
