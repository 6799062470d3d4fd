// The map against a naive model, with ids of every pattern.
#include "sampling.h"

#include <criterion/criterion.h>
#include <stoa/entities.h>

enum {
    KEYS = 1500
};

typedef struct number {
    uint32_t value;
} number;
STOA_COMPONENT(number, STOA_FIELDS(STOA_FIELD(number, value)));

typedef enum pattern {
    SEQUENTIAL,
    OLD_GENERATIONS, // On both sides of the highest that an entry's tag holds.
    STRIDED,
    MANY_LANES,
    FEW_LANES,
    ONE_STRANGER,
    RANDOM,
    PATTERNS
} pattern;

// As with living entities, no two keys share a lane and a slot.
static stoa_entity make_id(pattern kind, uint32_t key, test_random *random) {
    switch (kind) {
    case OLD_GENERATIONS: return stoa__id(251 + 2 * test_below(random, 5), 7, key);
    case STRIDED: return stoa__id(1, 0, key * 4096);
    case MANY_LANES: return stoa__id(3, key % 500, key / 500);
    case FEW_LANES: return stoa__id(5, key % 7 * 293, 9000 + key / 7);
    case ONE_STRANGER: return stoa__id(1, key == KEYS / 2, key);
    case RANDOM:
        return stoa__id(test_below(random, 1 << 26) * 2 + 1, test_below(random, STOA__LANES),
                        test_below(random, 8192) * 2048 + key);
    default: return stoa__id(1, 0, key);
    }
}

typedef struct model {
    stoa_entity ids[KEYS];
    uint32_t order[KEYS], count; // The key of each row.
    uint32_t values[KEYS];
} model;

static uint32_t model_row(const model *naive, uint32_t key) {
    for (uint32_t row = 0; row < naive->count; row++)
        if (naive->order[row] == key) return row;
    return STOA__NO_ROW;
}

static bool agrees(const stoa__map *map, const model *naive, uint32_t key) {
    stoa_entity id = naive->ids[key];
    uint32_t row = model_row(naive, key);
    if (map->count != naive->count || stoa__map_find(map, id) != row) return false;
    for (uint32_t later = 1; later <= 256; later *= 2) {
        stoa_entity other = {id.bits + stoa__id(later, 0, 0).bits};
        if (stoa__map_find(map, other) != STOA__NO_ROW) return false;
    }
    return row == STOA__NO_ROW || ((number *)map->values)[row].value == naive->values[key];
}

static void change_both(stoa__map *map, model *naive, uint32_t key, bool adds, uint32_t value) {
    uint32_t row = model_row(naive, key);
    if (adds) {
        if (row == STOA__NO_ROW) naive->order[naive->count++] = key;
        naive->values[key] = value;
        if (row == STOA__NO_ROW)
            stoa__map_add(map, naive->ids[key], &naive->values[key]);
        else
            ((number *)map->values)[row].value = value;
    } else if (row != STOA__NO_ROW) {
        naive->order[row] = naive->order[--naive->count];
        stoa__map_remove(map, naive->ids[key], row);
    }
}

Test(map, agrees_with_a_naive_model_in_rows_and_values) {
    for (uint32_t round = 0; round < PATTERNS * (test_full() ? 50 : 2); round++) {
        test_random random = {round};
        model naive = {0};
        stoa__map map;
        cr_assert(stoa__map_init(&map, stoa_type_of(number)));
        for (uint32_t key = 0; key < KEYS; key++)
            naive.ids[key] = make_id(round % PATTERNS, key, &random);
        for (uint32_t step = 0; step < 24000; step++) {
            uint32_t key = test_below(&random, KEYS), share_of_adds = step / 6000 % 2 ? 1 : 9;
            change_both(&map, &naive, key, test_below(&random, 10) < share_of_adds, step);
            if (!agrees(&map, &naive, key) || !agrees(&map, &naive, test_below(&random, KEYS)) ||
                stoa__map_find(&map, (stoa_entity){0}) != STOA__NO_ROW)
                cr_assert_fail("round %u, step %u", round, step);
        }
        stoa__map_release(&map);
    }
}

Test(map, no_pattern_of_ids_makes_probes_long_or_the_index_large) {
    for (uint32_t stride = 1; stride <= 4096; stride *= 2) {
        stoa__map map;
        cr_assert(stoa__map_init(&map, stoa_type_of(number)));
        for (uint32_t i = 0; i < 3200; i++)
            stoa__map_add(&map, stoa__id(1, 0, i * stride), (uint32_t[4]){i});
        uint32_t probes = 0;
        for (uint32_t i = 0; i < map.index.size; i++)
            probes += map.index.entries[i] / STOA__TAG_UNIT;
        cr_expect_lt(probes, 4 * map.count, "stride %u", stride);
        cr_expect_lt(map.index.size, 34 * map.count, "stride %u", stride);
        stoa__map_release(&map);
    }
}
