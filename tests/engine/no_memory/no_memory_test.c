// Each allocation of a tick, a save and a load fails in turn: alone, and with all that follow it.
#include "caravan.h"
#include "expect.h"
#include "scratch.h"

#include <stoa/private/file.h>

#include <stdatomic.h>
#include <stdlib.h>

enum {
    CAMELS = 140 // More than fill a page of their map.
};

static struct {
    atomic_bool is_on, has_struck;
    atomic_long left; // Allocations before the failure.
    bool lasts;
} famine;

static bool may_allocate(void) {
    if (!famine.is_on) return true;
    long left = famine.left--;
    bool fails = famine.lasts ? left <= 0 : left == 0;
    if (fails) famine.has_struck = true;
    return !fails;
}

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size) {
    return may_allocate() ? __real_malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size) {
    return may_allocate() ? __real_calloc(count, size) : NULL;
}

void *__wrap_realloc(void *old, size_t size) {
    return may_allocate() ? __real_realloc(old, size) : NULL;
}

static void begin_famine(long site) {
    famine.left = site;
    famine.has_struck = false;
    famine.is_on = true;
}

// Returns whether the call succeeded, as it may if it could do without the memory.
static bool end_famine(bool succeeded, const stoa_error *err) {
    famine.is_on = false;
    cr_assert(succeeded || (famine.has_struck && err->code == STOA_ERR_MEMORY), "%s", err->message);
    return succeeded;
}

static void try_each_site(void (*attempt)(long site), long least_sites) {
    for (int lasts = 0; lasts < 2; lasts++) {
        famine.lasts = lasts;
        long site = 0;
        do attempt(site++);
        while (famine.has_struck);
        cr_expect_gt(site, least_sites);
    }
}

static test_scratch scratch;
static const char *path;
static stoa_world *world;
static stoa_save *start;
static uint64_t first_hash, next_hash; // Of `start`, and a tick later.

static void set_up(void) {
    scratch = test_scratch_create();
    path = test_scratch_path(&scratch, "start.save");
    world = caravan_create(CAMELS);
    step_world(world, 4);
    ASSERT_SUCCESS(stoa_world_save(world, path, NULL, &err));
    ASSERT_SUCCESS(start = stoa_save_open(path, &err));
    first_hash = stoa_world_hash(world);
    step_world(world, 1);
    next_hash = stoa_world_hash(world);
}

static void tear_down(void) {
    stoa_save_close(start);
    stoa_world_destroy(world);
    test_scratch_destroy(&scratch);
}

TestSuite(no_memory, .init = set_up, .fini = tear_down);

// Every row is of a living entity, which finds it; and every list can be read.
static void check_rows(const stoa_world *checked, const stoa_type *type) {
    const stoa_scope *scope = stoa_scope_of(checked);
    size_t rows, visited = 0, wrong = 0;
    stoa_scope_read_all(scope, type, &rows);
    for (stoa_query query = stoa_scope_query(scope, (const stoa_type *[]){type, NULL});
         stoa_next_span(&query);) {
        const char *values = stoa_query_read(&query, type);
        for (size_t i = 0; i < query.count; i++, visited++)
            wrong += !stoa_alive(checked, query.ids[i]) ||
                     stoa_scope_read(scope, query.ids[i], type) != values + i * type->size;
    }
    cr_assert(visited == rows && !wrong, "%s: %zu rows, %zu visited, %zu wrong",
              stoa_type_name(type), rows, visited, wrong);
}

static void check_faulty(stoa_world *faulty) {
    check_rows(faulty, stoa_type_of(camel));
    check_rows(faulty, stoa_type_of(calf));
    stoa_world_hash(faulty);
    size_t size;
    EXPECT_FAILURE(stoa_world_save_bytes(faulty, NULL, &size, &err), "out of memory");
    EXPECT_FAILURE(stoa_world_step(faulty, &err), "out of memory");
    ASSERT_SUCCESS(stoa_world_restore(faulty, start, &err));
    step_world(faulty, 1);
}

// In a new world, whose buffers have all yet to grow.
static void tick_in_famine(long site) {
    stoa_world *fresh = caravan_create(0);
    ASSERT_SUCCESS(stoa_world_restore(fresh, start, &err));
    stoa_error err = {0};
    begin_famine(site);
    if (!end_famine(stoa_world_step(fresh, &err), &err)) check_faulty(fresh);
    cr_assert_eq(stoa_world_hash(fresh), next_hash, "site %ld", site);
    stoa_world_destroy(fresh);
}

Test(no_memory, a_failed_tick_leaves_a_sound_world_that_a_load_restores) {
    try_each_site(tick_in_famine, 100);
}

// From nothing to several pages and groups, and back, with no list in the way.
static void stampede(stoa_tick *tick) {
    size_t count = 0;
    for (stoa_query query = stoa_each(tick, calf); stoa_next(&query); count++) {
        if (count % 50 == 0) stoa_destroy(tick, query.entity);
        if (count % 50 == 1) stoa_remove(tick, query.entity, calf);
        if (count % 2) stoa_add(tick, query.entity, camel, 0);
    }
    for (stoa_entity mother = {0}; count < 400; count++) {
        stoa_entity born = stoa_spawn(tick);
        stoa_add(tick, born, calf, mother);
        mother = count % 3 ? born : (stoa_entity){0};
    }
}

static void look(stoa_tick *tick) {
    stoa_events(tick, sale, NULL);
}

static void regroup_in_famine(long site) {
    stoa_world *fresh = caravan_create_empty();
    ADD_SYSTEM(fresh, "stampede", stampede, .reads = {STOA_TYPES(calf)},
               .adds = {STOA_TYPES(camel)});
    stoa_error err = {0};
    begin_famine(site);
    bool ran = true;
    for (int tick = 0; ran && tick < 3; tick++) ran = stoa_world_step(fresh, &err);
    if (!end_famine(ran, &err)) check_faulty(fresh);
    stoa_world_destroy(fresh);
}

Test(no_memory, so_does_a_failed_change_of_groups) {
    try_each_site(regroup_in_famine, 30);
}

static void run_in_famine(long site) {
    stoa_world *fresh = caravan_create(3);
    ADD_SYSTEM(fresh, "look", look, .reads = {STOA_TYPES(sale)}, .presentation = true);
    stoa_emit(fresh, sale, .cry = STOA_STRING("all"));
    stoa_demo *demo = stoa_demo_create("", NULL);
    stoa_error err = {0};
    begin_famine(site);
    stoa_runner *runner = stoa_runner_create(fresh, &(stoa_runner_desc){.workers = 1}, &err);
    bool ran =
        runner && stoa_runner_run(runner, &(stoa_run_desc){.ticks = 2, .record = demo}, &err);
    end_famine(ran, &err);
    stoa_runner_destroy(runner);
    if (!stoa_world_check(fresh, NULL)) check_faulty(fresh);
    stoa_demo_destroy(demo);
    stoa_world_destroy(fresh);
}

Test(no_memory, so_does_a_failed_run_with_snapshots_and_a_demo) {
    try_each_site(run_in_famine, 30);
}

static void snapshot_in_famine(long site) {
    stoa_world *fresh = caravan_create(1), *snapshot = NULL;
    stoa_list_append(fresh, &stoa_write_singleton(fresh, ledger)->sales, STOA_STRING("sold"));
    ASSERT_SUCCESS(stoa_world_snapshot(fresh, &snapshot, &err));
    for (int i = 0; i < 9; i++) stoa_add_default(fresh, stoa_spawn(fresh), camel);
    stoa_write_all(fresh, camel, NULL)->saddle.label = stoa_string_print(fresh, "%099999d", 0);
    stoa_error err = {0};
    begin_famine(site);
    end_famine(stoa_world_snapshot(fresh, &snapshot, &err), &err);
    stoa_world_destroy(fresh);
    const ledger *books = stoa_read_singleton(snapshot, ledger);
    if (books->sales.count) cr_assert_str_eq(stoa_string_text(books->sales.items[1]), "sold");
    stoa_world_destroy(snapshot);
}

Test(no_memory, a_failed_snapshot_holds_no_stale_list) {
    try_each_site(snapshot_in_famine, 2);
}

static void save_in_famine(long site) {
    uint64_t stamp = stoa_file_stamp(path);
    stoa_error err = {0};
    begin_famine(site);
    bool saved = end_famine(stoa_world_save(world, path, NULL, &err), &err);
    cr_assert_eq(stoa_file_stamp(path) != stamp, saved);
    cr_assert(stoa_world_check(world, NULL) && stoa_world_hash(world) == next_hash);
    size_t files;
    cr_assert(stoa_folder_list(scratch.folder, &scratch.arena, &files, NULL) && files == 1);
    if (!saved) return;
    ASSERT_SUCCESS(stoa_world_load(world, path, &err));
    cr_assert_eq(stoa_world_hash(world), next_hash);
}

Test(no_memory, a_failed_save_leaves_the_world_and_the_old_file) {
    try_each_site(save_in_famine, 3);
}

static void load_in_famine(long site) {
    uint64_t hash = stoa_world_hash(world);
    stoa_error err = {0};
    begin_famine(site);
    bool loaded = end_famine(stoa_world_load(world, path, &err), &err);
    cr_assert(stoa_world_check(world, NULL) &&
                  stoa_world_hash(world) == (loaded ? first_hash : hash),
              "site %ld", site);
    if (loaded) step_world(world, 1);
}

Test(no_memory, a_failed_load_leaves_the_world) {
    try_each_site(load_in_famine, 100);
    cr_expect_eq(stoa_world_hash(world), next_hash);
}

typedef struct journal {
    STOA_LIST(stoa_string) sales;
    stoa_string title;
} journal;

static bool migrate_journal(const stoa_migration *from, void *value, stoa_error *err) {
    (void)err;
    ((journal *)value)->title = stoa_string_print(from->scope, "books");
    return true;
}

STOA_SINGLETON(journal, .formerly = "ledger", .version = 1, .migrate = migrate_journal,
               STOA_FIELDS(STOA_LIST_FIELD(journal, sales), STOA_FIELD(journal, title)));

static void migrate_in_famine(long site) {
    stoa_world *later = WORLD_WITH(journal, calf);
    uint64_t hash = stoa_world_hash(later);
    stoa_error err = {0};
    begin_famine(site);
    bool loaded = end_famine(stoa_world_restore(later, start, &err), &err);
    size_t notes;
    stoa_world_load_notes(later, &notes);
    cr_assert(loaded ? notes >= 2 : !notes && stoa_world_hash(later) == hash);
    cr_assert_str_eq(stoa_string_text(stoa_read_singleton(later, journal)->title),
                     loaded ? "books" : "");
    step_world(later, 1);
    stoa_world_destroy(later);
}

Test(no_memory, so_does_a_failed_migration) {
    try_each_site(migrate_in_famine, 20);
}

static void note_tick(stoa_tick *tick) {
    stoa_list_append(tick, &stoa_write_singleton(tick, ledger)->sales,
                     stoa_string_print(tick, "%d", (int)stoa_tick_number(tick)));
}

// A history that finds no memory may give up, but never leads to a wrong world.
static void rewind_in_famine(long site) {
    stoa_world *fresh = WORLD_WITH(ledger);
    ADD_SYSTEM(fresh, "note", note_tick, .writes = {STOA_TYPES(ledger)});
    uint64_t hashes[7] = {stoa_world_hash(fresh)};
    stoa_error err = {0};
    begin_famine(site);
    stoa_history_desc desc = {.memory = 16 << 10, .key_frame_ticks = 3};
    stoa_history *history = stoa_history_create(fresh, &desc, &err);
    bool ran = history;
    for (int tick = 1; tick < 7 && ran; tick++) {
        ran = stoa_world_step(fresh, &err);
        hashes[tick] = stoa_world_hash(fresh);
    }
    ran = ran && stoa_history_seek(history, 2, 0, &err) && stoa_history_seek(history, 5, 0, &err);
    if (end_famine(ran, &err)) cr_assert_eq(stoa_world_tick(fresh), 5);
    if (stoa_world_check(fresh, NULL))
        cr_assert_eq(stoa_world_hash(fresh), hashes[stoa_world_tick(fresh)], "site %ld", site);
    stoa_history_destroy(history);
    stoa_world_destroy(fresh);
}

Test(no_memory, a_history_gives_up_or_is_right) {
    try_each_site(rewind_in_famine, 30);
}
