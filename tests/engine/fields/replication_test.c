// Lists and nested fields between a server and a client, with no network.
#include "sampling.h"
#include "shown.h"

#include "replica/replicator.h"

static stoa_world *source, *replica;
static stoa_replicator *sender, *receiver;
static stoa_capture *sent, *received; // The base at each end.
static stoa_entity viewer;

static void open_ends(stoa_world *from, stoa_world *to) {
    ASSERT_SUCCESS(sender = stoa_replicator_create(source = from, &err));
    ASSERT_SUCCESS(receiver = stoa_replicator_create(replica = to, &err));
}

static void close_ends(void) {
    stoa_capture_release(sent);
    stoa_capture_release(received);
    stoa_replicator_destroy(sender);
    stoa_replicator_destroy(receiver);
    stoa_world_destroy(source);
    stoa_world_destroy(replica);
}

TestSuite(replication, .fini = close_ends);

static stoa_capture *capture_source(void) {
    stoa_capture *capture;
    ASSERT_SUCCESS(stoa_replicator_capture(sender, source, &viewer, 1, &capture, &err));
    return capture;
}

// Returns the bytes that it took.
static size_t replicate(bool is_acknowledged) {
    stoa_capture *out = capture_source(), *in;
    size_t size;
    const void *bytes = stoa_replicator_encode(sender, sent, out, &size);
    ASSERT_SUCCESS(in = stoa_replicator_decode(receiver, received, bytes, size, &err));
    ASSERT_SUCCESS(stoa_replicator_apply(receiver, in, 0, replica, &err));
    stoa_capture_release(is_acknowledged ? sent : out);
    stoa_capture_release(is_acknowledged ? received : in);
    if (is_acknowledged) sent = out, received = in;
    cr_assert_eq(stoa_replicator_hash(sender, source, viewer),
                 stoa_replicator_hash(receiver, replica, viewer));
    return size;
}

static void expect_same(const stoa_type *type, const void *original, const void *copy) {
    cr_assert_not_null(copy);
    stoa_arena arena = {0};
    cr_assert_str_eq(stoa_value_yaml(replica, stoa_value_of(type, copy), &arena),
                     stoa_value_yaml(source, stoa_value_of(type, original), &arena));
    stoa_arena_release(&arena);
}

Test(replication, a_replica_has_every_list_and_hears_every_event_once) {
    test_random random = {2};
    open_ends(caravan_create(20), caravan_create_empty());
    size_t sales_heard = 0;
    for (int tick = 0; tick < 120; tick++) {
        step_world(source, 1);
        ASSERT_SUCCESS(stoa_replicator_hear(sender, stoa_scope_of(source), &err));
        replicate(test_below(&random, 2));
        for (stoa_query query = stoa_each(source, camel); stoa_next(&query);) {
            expect_same(stoa_type_of(camel), stoa_read(source, query.entity, camel),
                        stoa_read(replica, query.entity, camel));
            if (!test_below(&random, 50)) viewer = query.entity;
        }
        expect_same(stoa_type_of(ledger), stoa_read_singleton(source, ledger),
                    stoa_read_singleton(replica, ledger));
        size_t count, heard;
        const sale *sales = stoa_events(source, sale, &count),
                   *copies = stoa_events(replica, sale, &heard);
        cr_assert_eq(heard, count);
        for (size_t i = 0; i < count; i++) expect_same(stoa_type_of(sale), &sales[i], &copies[i]);
        sales_heard += heard;
        step_world(replica, 1);
    }
    cr_expect_gt(sales_heard, 50);
}

Test(replication, a_change_to_a_long_list_sends_little) {
    open_ends(caravan_create(1), caravan_create_empty());
    camel *beast = stoa_write_all(source, camel, NULL);
    for (int i = 0; i < 5000; i++)
        stoa_list_append(source, &beast->route, {.x = (float)(i * i % 997)});
    beast->saddle.label = stoa_string_print(source, "%01000d", 1);
    cr_expect_gt(replicate(true), 5000);
    cr_expect_eq(strlen(stoa_string_text(stoa_read_all(replica, camel, NULL)->saddle.label)), 1000);
    size_t idle = replicate(true);
    stoa_list_write(source, &beast->route)[2500].y = 3;
    cr_expect_leq(replicate(true), idle + 6);
    stoa_list_append(source, &beast->route, {1, 2, 3});
    cr_expect_leq(replicate(true), idle + 20);
    beast->saddle.label = stoa_string_print(source, "%01000d", 2);
    cr_expect_leq(replicate(true), idle + 15);
}

Test(replication, a_count_cannot_claim_more_than_was_sent) {
    open_ends(caravan_create(2), caravan_create_empty());
    sent = capture_source();
    stoa__sheet *camels = sent->sheets[stoa__common_sheet(0)];
    const uint64_t lies[] = {1, 3, 4, 1 << 24, UINT32_MAX + UINT64_C(3), UINT64_MAX};
    for (size_t i = 0; i < sizeof lies / sizeof *lies; i++) {
        camels->words[camels->width - (i ? 6 : 1)] = lies[i]; // Its cargo, and then its route.
        EXPECT_FAILURE(stoa_replicator_apply(receiver, sent, 0, replica, &err),
                       "camel: a list has fewer items than its count");
        camels->words[camels->width - 1] = 0;
    }
}

typedef struct page {
    char text[256];
} page;
STOA_STRUCT(page, STOA_FIELDS(STOA_FIELD(page, text)));

typedef struct book {
    STOA_LIST(page) pages;
} book;
STOA_SINGLETON(book, .replicate = true, STOA_FIELDS(STOA_STRUCT_LIST_FIELD(book, pages, page)));

Test(replication, a_replicas_lists_stay_within_a_limit_however_much_is_sent) {
    open_ends(WORLD_WITH(book), WORLD_WITH(book));
    stoa_list_assign(source, &stoa_write_singleton(source, book)->pages, NULL, 2000);
    for (int i = 0; i < 50; i++) replicate(true);
    cr_expect_lt(replica->heap.bytes, 5 * 2000 * sizeof(page));
    stoa_list_assign(source, &stoa_write_singleton(source, book)->pages, NULL,
                     STOA_MAX_REPLICATED_LIST_BYTES / sizeof(page));
    stoa_capture *huge = capture_source();
    EXPECT_FAILURE(stoa_replicator_apply(receiver, huge, 0, replica, &err), "more than 64 MiB");
    stoa_capture_release(huge);
}
