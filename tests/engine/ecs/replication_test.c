// The codec of replication, with no network.
#include "expect.h"
#include "sampling.h"

#include <math.h>

typedef struct kite {
    stoa_vec2 at;
    double string_length;
    int8_t tilt;
    uint64_t stamp;
    bool aloft;
    char motto[12];
    stoa_entity flyer;
    uint16_t cloth;
} kite;
STOA_COMPONENT(kite, .replicate = true,
               STOA_FIELDS(STOA_FIELD(kite, at, .step = 0.25f), STOA_FIELD(kite, string_length),
                           STOA_FIELD(kite, tilt), STOA_FIELD(kite, stamp), STOA_FIELD(kite, aloft),
                           STOA_FIELD(kite, motto), STOA_FIELD(kite, flyer),
                           STOA_FIELD(kite, cloth, .asset = "cloth")));

typedef struct purse {
    int32_t coins;
} purse;
STOA_COMPONENT(purse, .replicate = true, .owner_only = true, STOA_FIELDS(STOA_FIELD(purse, coins)));

typedef struct breeze {
    float speed;
} breeze;
STOA_SINGLETON(breeze, .replicate = true, STOA_FIELDS(STOA_FIELD(breeze, speed)));

typedef struct gust {
    int32_t number;
} gust;
STOA_EVENT(gust, .replicate = true, STOA_FIELDS(STOA_FIELD(gust, number)));

STOA_TAG(tangled, .replicate = true);
STOA_TAG(scheming);

// The two ends number their cloths in opposite orders.
static const char *const cloths[2][4] = {{"", "silk", "linen", "paper"},
                                         {"", "paper", "linen", "silk"}};

static const char *name_cloth(void *names, uint32_t number) {
    return ((const char *const *)names)[number];
}

static bool find_cloth(void *names, const char *name, uint32_t *number) {
    for (*number = 0; *number < 4; ++*number)
        if (!strcmp(name_cloth(names, *number), name)) return true;
    return false;
}

static struct {
    stoa_world *source, *replica;
    stoa_replicator *sender, *receiver;
    stoa_entity viewer;
    stoa_capture *sent, *received; // The base at each end.
    size_t size;
} ends;

static void open_ends(void) {
    stoa_world *worlds[] = {WORLD_WITH(kite, purse, breeze, gust, tangled, scheming),
                            WORLD_WITH(scheming, tangled, gust, breeze, purse, kite)};
    for (size_t i = 0; i < 2; i++) {
        stoa_asset_kind kind = {.kind = "cloth",
                                .name_of = name_cloth,
                                .find = find_cloth,
                                .context = (void *)cloths[i]};
        ASSERT_SUCCESS(stoa_world_add_asset_kind(worlds[i], &kind, &err));
    }
    ASSERT_SUCCESS((ends.sender = stoa_replicator_create(ends.source = worlds[0], &err)));
    ASSERT_SUCCESS((ends.receiver = stoa_replicator_create(ends.replica = worlds[1], &err)));
    ends.viewer = stoa_spawn(ends.source);
}

static void close_ends(void) {
    stoa_capture_release(ends.sent);
    stoa_capture_release(ends.received);
    stoa_replicator_destroy(ends.sender);
    stoa_replicator_destroy(ends.receiver);
    stoa_world_destroy(ends.source);
    stoa_world_destroy(ends.replica);
}

TestSuite(replication, .init = open_ends, .fini = close_ends);

typedef enum fate {
    LOST,
    ARRIVES,
    ACKNOWLEDGED, // It becomes the base.
} fate;

static const void *replicate(fate what) {
    stoa_capture *sent, *received;
    ASSERT_SUCCESS(stoa_replicator_hear(ends.sender, stoa_scope_of(ends.source), &err));
    ASSERT_SUCCESS(stoa_replicator_capture(ends.sender, ends.source, &ends.viewer, 1, &sent, &err));
    const void *bytes = stoa_replicator_encode(ends.sender, ends.sent, sent, &ends.size);
    ASSERT_SUCCESS(
        (received = stoa_replicator_decode(ends.receiver, ends.received, bytes, ends.size, &err)));
    if (what != LOST)
        ASSERT_SUCCESS(stoa_replicator_apply(ends.receiver, received, 0, ends.replica, &err));
    stoa_capture_release(what == ACKNOWLEDGED ? ends.sent : sent);
    stoa_capture_release(what == ACKNOWLEDGED ? ends.received : received);
    if (what == ACKNOWLEDGED) ends.sent = sent, ends.received = received;
    step_world(ends.source, 1);
    return bytes;
}

static bool ends_agree(void) {
    return stoa_replicator_hash(ends.sender, ends.source, ends.viewer) ==
           stoa_replicator_hash(ends.receiver, ends.replica, ends.viewer);
}

Test(replication, one_flag_carries_every_kind_of_field) {
    cr_expect_eq(stoa_replicator_schema(ends.sender), stoa_replicator_schema(ends.receiver));
    stoa_entity other = stoa_spawn(ends.source);
    kite flown = {{1.3f, -2.9f}, 0.1, -7, UINT64_MAX - 1, true, "Zo\xc3\xab", ends.viewer, 1};
    for (size_t i = 0; i < 2; i++) {
        stoa_entity entity = i ? other : ends.viewer;
        stoa_scope_add(stoa_scope_of(ends.source), entity, stoa_type_of(kite), &flown);
        stoa_add(ends.source, entity, purse, 5);
        stoa_add(ends.source, entity, scheming, 0);
        stoa_add(ends.source, entity, tangled, 0);
    }
    stoa_write_singleton(ends.source, breeze)->speed = 3.3f;
    replicate(ACKNOWLEDGED);
    const kite *seen = stoa_read(ends.replica, other, kite);
    cr_assert(seen && stoa_alive(ends.replica, seen->flyer));
    cr_expect(seen->at.x == 1.25f && seen->at.y == -3, "it is rounded to its step");
    cr_expect(seen->string_length == 0.1 && seen->tilt == -7 && seen->stamp == UINT64_MAX - 1 &&
              seen->aloft && !strcmp(seen->motto, flown.motto));
    cr_expect_str_eq(cloths[1][seen->cloth], "silk");
    cr_expect_eq(stoa_read(ends.replica, ends.viewer, kite)->at.x, 1.3f, "one's own is exact");
    cr_expect(stoa_read(ends.replica, ends.viewer, purse) &&
              !stoa_read(ends.replica, other, purse));
    cr_expect(stoa_read(ends.replica, other, tangled) && !stoa_read(ends.replica, other, scheming));
    cr_expect_eq(stoa_read_singleton(ends.replica, breeze)->speed, 3.3f);
    cr_expect(ends_agree());
    stoa_write(ends.replica, other, kite)->at.x += 0.25f;
    cr_expect_not(ends_agree(), "the hash misses a step");
}

static void meddle(test_random *random, stoa_entity *entity) {
    static const float oddities[] = {NAN, INFINITY, -0.0f, 3e38f, 1e-40f};
    kite *flown = stoa_write(ends.source, *entity, kite);
    if (!flown) {
        *entity = stoa_spawn(ends.source);
        stoa_add(ends.source, *entity, kite, .stamp = test_bits(random), .flyer = entity[1]);
        return;
    }
    switch (test_below(random, 8)) {
    case 0: stoa_destroy(ends.source, *entity); break;
    case 1: stoa_add(ends.source, *entity, tangled, 0); break;
    case 2: stoa_remove(ends.source, *entity, tangled); break;
    case 3: snprintf(flown->motto, sizeof flown->motto, "%u", test_below(random, 1000000)); break;
    case 4: flown->cloth = (uint16_t)test_below(random, 4); break;
    case 5: flown->string_length = flown->at.y = oddities[test_below(random, 5)]; break;
    case 6: ends.viewer = *entity; break;
    default: flown->at.x += (float)test_between(random, -50, 50);
    }
}

// It runs long enough for unused texts to be forgotten.
Test(replication, a_replica_equals_its_source_whatever_is_lost) {
    test_random random = {9};
    stoa_entity entities[41] = {0};
    for (int tick = 0; tick < (test_full() ? 200000 : 2500); tick++) {
        for (int i = 0; i < 6; i++) meddle(&random, &entities[test_below(&random, 40)]);
        fate what = test_below(&random, 3);
        replicate(what);
        cr_assert(what == LOST || ends_agree(), "they differ at tick %d", tick);
    }
}

Test(replication, only_what_has_changed_is_sent_and_order_is_kept) {
    stoa_entity last = {0};
    for (int i = 0; i < 1000; i++)
        stoa_add(ends.source, last = stoa_spawn(ends.source), kite, .stamp = (uint64_t)i);
    replicate(ACKNOWLEDGED);
    const kite *kites = stoa_read_all(ends.replica, kite, NULL);
    for (uint64_t i = 0; i < 1000; i++) cr_assert_eq(kites[i].stamp, i);
    replicate(ACKNOWLEDGED);
    cr_expect_eq(ends.size, 2);
    stoa_write(ends.source, last, kite)->at.x = 9;
    replicate(ACKNOWLEDGED);
    cr_expect_leq(ends.size, 7);
}

Test(replication, an_event_comes_once_though_states_are_lost) {
    int32_t expected = 0;
    for (int32_t tick = 0; tick < 60; tick++) {
        stoa_emit(ends.source, gust, tick);
        replicate(tick % 10 < 7 ? LOST : tick % 20 == 8 ? ACKNOWLEDGED : ARRIVES);
        size_t count;
        const gust *gusts = stoa_events(ends.replica, gust, &count);
        for (size_t i = 0; i < count; i++) cr_assert_eq(gusts[i].number, expected++);
        step_world(ends.replica, 1);
    }
    cr_expect_eq(expected, 60);
}

// A change to these bytes needs a new version of the protocol.
Test(replication, the_format_stays_as_it_is) {
    stoa_add(ends.source, ends.viewer, kite, {1, -2}, .motto = "up", .cloth = 2);
    const uint8_t *bytes = replicate(ACKNOWLEDGED);
    char text[256] = "";
    for (size_t i = 0; i < ends.size && i < 127; i++) sprintf(text + 2 * i, "%02x", bytes[i]);
    cr_expect_str_eq(
        text, "92c25007ffffffff2505937bfcb632f7ffffff5ffa5231b0bf257ca940000000f08302000000f02de1");
    for (size_t size = 0; size < ends.size; size++)
        EXPECT_FAILURE(stoa_replicator_decode(ends.receiver, NULL, bytes, size, &err), "malformed");
}

Test(replication, ids_that_would_claim_all_memory_are_refused) {
    stoa_add(ends.source, ends.viewer, tangled, 0);
    stoa_query query = stoa_each(ends.source, tangled);
    cr_assert(stoa_next_span(&query));
    ((stoa_entity *)query.ids)->bits |= STOA_MAX_ENTITIES - 1;
    stoa_capture *capture;
    ASSERT_SUCCESS(
        stoa_replicator_capture(ends.sender, ends.source, &(stoa_entity){0}, 1, &capture, &err));
    EXPECT_FAILURE(stoa_replicator_apply(ends.receiver, capture, 0, ends.replica, &err),
                   "its ids span more than");
    stoa_capture_release(capture);
}

STOA_TAG(greedy, .replicate = true);
typedef struct uneven {
    float x;
} uneven;
STOA_COMPONENT(uneven, .replicate = true, STOA_FIELDS(STOA_FIELD(uneven, x, .step = 0.1f)));

Test(replication, a_declaration_that_cannot_be_replicated_is_refused) {
    ASSERT_SUCCESS(stoa_world_register(ends.replica, stoa_type_of(greedy), &err));
    stoa_replicator *other = stoa_replicator_create(ends.replica, NULL);
    cr_expect_neq(stoa_replicator_schema(other), stoa_replicator_schema(ends.sender));
    stoa_replicator_destroy(other);
    ASSERT_SUCCESS(stoa_world_register(ends.replica, stoa_type_of(uneven), &err));
    EXPECT_FAILURE(stoa_replicator_create(ends.replica, &err),
                   "uneven: the step of x is no power of two");
}
