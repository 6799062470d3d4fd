#include "caravan.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LIST = 6,
    GOODS = 3
};

static const char *name_goods(void *context, uint32_t goods) {
    (void)context;
    return (const char *[GOODS]){"", "salt", "silk"}[goods];
}

static bool find_goods(void *context, const char *name, uint32_t *goods) {
    for (*goods = 0; *goods < GOODS; ++*goods)
        if (!strcmp(name_goods(context, *goods), name)) return true;
    return false;
}

static uint32_t below(stoa_tick *tick, uint32_t bound) {
    return (uint32_t)(stoa_random_bits(stoa_tick_random(tick)) % bound);
}

static void load_crate(stoa_tick *tick, camel *beast) {
    crate fresh = beast->saddle;
    fresh.goods = (uint8_t)below(tick, GOODS);
    stoa_list_append(tick, &fresh.seals, (int16_t)below(tick, 99));
    stoa_list_insert(tick, &beast->cargo, below(tick, beast->cargo.count + 1), fresh);
    beast->panniers[below(tick, 2)] = fresh;
    if (beast->cargo.count > LONGEST_LIST) stoa_list_remove(tick, &beast->cargo, 0);
}

static void change_camel(stoa_tick *tick, camel *beast, stoa_entity id) {
    switch (below(tick, 8)) {
    case 0: stoa_list_append(tick, &beast->route, {(float)below(tick, 64), 0.5f, -1}); break;
    case 1: stoa_list_append(tick, &beast->friends, id, {0}); break;
    case 2: stoa_list_append(tick, &beast->tastes, (uint8_t)below(tick, GOODS)); break;
    case 3: stoa_list_assign(tick, &beast->moods, ((pace[]){beast->pace, FLEEING}), 2); break;
    case 4:
        stoa_list_append(tick, &beast->diary,
                         stoa_string_print(tick, "day %0*u", (int)below(tick, 20), 7));
        break;
    case 5: load_crate(tick, beast); break;
    case 6: beast->pace = below(tick, 2) ? WALKING : FLEEING; break;
    default: {
        stoa_vec3 *route = stoa_list_write(tick, &beast->route);
        for (uint32_t i = 0; i < beast->route.count; i++) route[i].z += 1;
    }
    }
    beast->route.count %= LONGEST_LIST;
    beast->friends.count %= LONGEST_LIST;
    beast->tastes.count %= LONGEST_LIST;
    beast->diary.count %= LONGEST_LIST;
}

static void wander_span(stoa_tick *tick, const stoa_query *span, void *argument) {
    (void)argument;
    camel *beasts = stoa_span_write(span, camel);
    for (size_t i = 0; i < span->count; i++) {
        change_camel(tick, &beasts[i], span->ids[i]);
        if (below(tick, 16)) continue;
        const crate crates[] = {{.weight = 1, .label = beasts[i].saddle.label}, {.weight = 2}};
        uint32_t count = below(tick, 3);
        stoa_emit(tick, sale, stoa_string_print(tick, "%u crates", count),
                  {.items = crates, .count = count});
    }
}

static void wander(stoa_tick *tick) {
    stoa_parallel_each(tick, stoa_each(tick, camel), 4, wander_span, NULL);
}

// Copies make camels share their lists, which chunks on different threads then append to.
static void breed(stoa_tick *tick) {
    for (stoa_query query = stoa_each(tick, camel); stoa_next_span(&query);) {
        camel *beasts = stoa_span_write(&query, camel);
        beasts[below(tick, (uint32_t)query.count)] = beasts[0];
        if (query.count < 2) continue;
        stoa_entity twin = stoa_spawn(tick);
        stoa_scope_add(stoa_scope_of(tick), twin, stoa_type_of(camel),
                       below(tick, 4) ? beasts : NULL);
        stoa_add(tick, stoa_spawn(tick), calf, twin);
        stoa_destroy(tick, query.ids[below(tick, (uint32_t)query.count)]);
    }
}

static void keep_books(stoa_tick *tick) {
    ledger *books = stoa_write_singleton(tick, ledger);
    size_t count;
    const sale *sales = stoa_events(tick, sale, &count);
    for (size_t i = 0; i < count; i++) stoa_list_append(tick, &books->sales, sales[i].cry);
    if (books->sales.count > LONGEST_LIST) books->sales.count = 1;
}

stoa_world *caravan_create_empty(void) {
    const stoa_asset_kind goods = {.kind = "goods", .name_of = name_goods, .find = find_goods};
    const stoa_type *const types[] = {STOA_TYPES(camel, calf, ledger, sale), NULL};
    stoa_world *world = stoa_world_create(NULL, NULL);
    if (!world || !stoa_world_add_asset_kind(world, &goods, NULL)) abort();
    for (const stoa_type *const *type = types; *type; type++)
        if (!stoa_world_register(world, *type, NULL)) abort();
    return world;
}

stoa_world *caravan_create(uint32_t camels) {
    const stoa_system_desc systems[] = {
        {.name = "books",
         .run = keep_books,
         .reads = {STOA_TYPES(sale)},
         .writes = {STOA_TYPES(ledger)}},
        {.name = "wander", .run = wander, .writes = {STOA_TYPES(camel, sale)}},
        {.name = "breed", .run = breed, .writes = {STOA_TYPES(camel)}},
    };
    stoa_world *world = caravan_create_empty();
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++)
        if (!stoa_world_add_system(world, &systems[i], NULL)) abort();
    while (camels--) stoa_add_default(world, stoa_spawn(world), camel);
    return world;
}
