// From a world to captures.
#include "replicator.h"

#include <stdlib.h>
#include <string.h>

enum {
    EVENT_LIFE = 12 // Captures. An event is lost only with all of them, and is stale by then.
};

typedef struct capturer {
    stoa_replicator *replicator;
    const stoa_world *world; // That is being read.
    uint64_t place;          // Of the value in hand.
    stoa_error problem;      // The last, if there has been any.
} capturer;

static uint64_t serial_of_text(void *context, const char *text, size_t length) {
    capturer *job = context;
    return stoa__texts_use(&job->replicator->texts, text, length, job->replicator->captures_made,
                           &job->problem);
}

static void fail_too_large(capturer *job) {
    stoa_fail(&job->problem, STOA_ERR_LIMIT, "the world has more than %u numbers to replicate",
              STOA_MAX_CAPTURE_NUMBERS);
}

static size_t row_size(const stoa__row_layout *layout) {
    return layout->width * sizeof(uint64_t);
}

static uint64_t *new_row(capturer *job, stoa__row_layout *layout) {
    uint64_t *row = stoa__buffer_extend(&layout->rows, row_size(layout));
    if (!row) stoa_fail_memory(&job->problem);
    return row;
}

// A value's lists in one column, such as those of an outer list's items, share a run of indices.
static uint64_t next_item_key(const stoa__row_layout *layout, uint64_t place) {
    if (!layout->rows.size) return stoa__key(place, 0);
    uint64_t last = *(const uint64_t *)(layout->rows.bytes + layout->rows.size - row_size(layout));
    return stoa__key_place(last) == place ? last + 1 : stoa__key(place, 0);
}

static uint64_t add_items(const stoa__packer *packer, uint32_t number, stoa__list list) {
    capturer *job = packer->context;
    stoa__row_layout *layout = &job->replicator->layouts[number];
    uint64_t count = 0;
    for (; list.count && !job->problem.code; count++) {
        uint64_t key = next_item_key(layout, job->place), *row = new_row(job, layout);
        if (!row) break;
        row[0] = key;
        if (!stoa__pack_item(packer, number, list, count, row + 1)) {
            layout->rows.size -= row_size(layout);
            break;
        }
        if (layout->rows.size / sizeof *row > STOA_MAX_CAPTURE_NUMBERS) fail_too_large(job);
    }
    return count;
}

static void add_row(capturer *job, const stoa__replicated_type *entry, uint64_t key,
                    const void *value, bool rounds) {
    uint64_t *row = new_row(job, &job->replicator->layouts[entry->layout]);
    if (!row) return;
    row[0] = key;
    job->place = stoa__key_place(key);
    stoa__packer packer = {job->replicator, &job->world->heap, rounds,
                           serial_of_text,  add_items,         job};
    stoa__pack(&packer, entry->layout, value, row + 1);
}

static bool finish(const capturer *job, stoa_error *err) {
    if (job->problem.code && err) *err = job->problem;
    return !job->problem.code;
}

bool stoa_replicator_hear(stoa_replicator *replicator, const stoa_scope *scope, stoa_error *err) {
    capturer job = {.replicator = replicator, .world = scope->world};
    for (uint32_t i = 0; i < replicator->type_count; i++) {
        stoa__replicated_type *entry = &replicator->types[i];
        if (entry->type->role != STOA_ROLE_EVENT) continue;
        size_t count;
        const char *events = stoa_scope_read_all(scope, entry->type, &count);
        for (size_t k = 0; k < count && !job.problem.code; k++) {
            if (entry->recent_since.size / sizeof(uint64_t) == STOA_MAX_REPLICATED_EVENTS) break;
            if (!stoa__buffer_append(&entry->recent_since, &replicator->captures_made,
                                     sizeof(uint64_t)))
                return stoa_fail_memory(err);
            add_row(&job, entry, stoa__key(++entry->serial, 0), events + k * entry->type->size,
                    true);
        }
    }
    return finish(&job, err);
}

static void drop_front(stoa__buffer *buffer, size_t size) {
    buffer->size -= size;
    if (size) memmove(buffer->bytes, buffer->bytes + size, buffer->size);
}

static void forget_old_events(stoa_replicator *replicator, stoa__replicated_type *entry) {
    const uint64_t *since = (const uint64_t *)entry->recent_since.bytes;
    size_t count = entry->recent_since.size / sizeof *since, old = 0;
    while (old < count && since[old] + EVENT_LIFE <= replicator->captures_made) old++;
    drop_front(&entry->recent_since, old * sizeof *since);
    uint64_t first_kept = stoa__key(entry->serial + 1 - (count - old), 0);
    for (uint32_t i = entry->layout; i < entry->layout_end; i++) {
        stoa__buffer *rows = &replicator->layouts[i].rows;
        size_t size = 0;
        while (size < rows->size && *(const uint64_t *)(rows->bytes + size) < first_kept)
            size += row_size(&replicator->layouts[i]);
        drop_front(rows, size);
    }
}

static void clear_rows(stoa_replicator *replicator, const stoa__replicated_type *entry) {
    for (uint32_t i = entry->layout; i < entry->layout_end; i++)
        replicator->layouts[i].rows.size = 0;
}

static void gather_common_rows(capturer *job, const stoa__replicated_type *entry) {
    clear_rows(job->replicator, entry);
    const stoa__map *map = stoa__directory_find(&job->world->directory, entry->type);
    bool in_order = true;
    for (uint32_t i = 0; map && !entry->type->owner_only && i < map->count; i++) {
        uint64_t key = stoa__key_of(map->ids[i]);
        in_order &= !i || stoa__key_of(map->ids[i - 1]) < key;
        add_row(job, entry, key, stoa__map_value(map, i), true);
    }
    for (uint32_t i = entry->layout; !in_order && i < entry->layout_end; i++) {
        const stoa__row_layout *layout = &job->replicator->layouts[i];
        if (layout->rows.size)
            qsort(layout->rows.bytes, layout->rows.size / row_size(layout), row_size(layout),
                  stoa__compare_rows);
    }
}

static void make_sheet(capturer *job, const stoa__buffer *rows, uint32_t width, uint32_t index,
                       stoa_capture *capture) {
    const stoa_capture *latest = job->replicator->latest;
    if (!stoa__sheet_make(rows, width, latest ? latest->sheets[index] : NULL,
                          &capture->sheets[index]))
        stoa_fail_memory(&job->problem);
}

static void make_sheets(capturer *job, const stoa__replicated_type *entry, uint32_t first_sheet,
                        stoa_capture *capture) {
    const stoa__row_layout *layouts = job->replicator->layouts;
    for (uint32_t i = entry->layout; i < entry->layout_end; i++)
        make_sheet(job, &layouts[i].rows, layouts[i].width, first_sheet++, capture);
}

static void capture_own(capturer *job, stoa_entity viewer, stoa_capture *capture) {
    stoa_replicator *replicator = job->replicator;
    for (uint32_t i = 0; i < replicator->type_count; i++) {
        const stoa__replicated_type *entry = &replicator->types[i];
        const void *value = entry->type->role == STOA_ROLE_COMPONENT
                                ? stoa_scope_read(stoa_scope_of(job->world), viewer, entry->type)
                                : NULL;
        if (!value) continue;
        clear_rows(replicator, entry);
        add_row(job, entry, stoa__key_of(viewer), value, false);
        make_sheets(job, entry, stoa__own_sheet(replicator, entry->layout), capture);
    }
}

// The texts come last, when all that use them have been seen.
static void capture_common(capturer *job, stoa_capture *common) {
    stoa_replicator *replicator = job->replicator;
    for (uint32_t i = 0; i < replicator->type_count; i++) {
        stoa__replicated_type *entry = &replicator->types[i];
        if (entry->type->role == STOA_ROLE_EVENT)
            forget_old_events(replicator, entry);
        else
            gather_common_rows(job, entry);
        make_sheets(job, entry, stoa__common_sheet(entry->layout), common);
    }
    stoa__texts_forget_old(&replicator->texts, replicator->captures_made);
    if (replicator->texts.changed || !replicator->latest)
        make_sheet(job, &replicator->texts.rows, STOA__TEXT_WIDTH, STOA__TEXT_SHEET, common);
    else
        common->sheets[STOA__TEXT_SHEET] =
            stoa__sheet_retain(replicator->latest->sheets[STOA__TEXT_SHEET]);
    replicator->texts.changed = job->problem.code;
}

static void share_common(capturer *job, const stoa_capture *common, stoa_capture *capture) {
    for (uint32_t i = 0; i <= job->replicator->layout_count; i++)
        capture->sheets[i] = stoa__sheet_retain(common->sheets[i]);
    if (stoa__capture_numbers(capture) > STOA_MAX_CAPTURE_NUMBERS) fail_too_large(job);
}

bool stoa_replicator_capture(stoa_replicator *replicator, const stoa_world *world,
                             const stoa_entity *viewers, uint32_t count, stoa_capture **captures,
                             stoa_error *err) {
    capturer job = {.replicator = replicator, .world = world};
    stoa_capture *common = stoa__capture_create(replicator);
    if (!common) return stoa_fail_memory(err);
    for (uint32_t i = 0; i < count; i++) {
        if ((captures[i] = stoa__capture_create(replicator)))
            capture_own(&job, viewers[i], captures[i]);
        else
            stoa_fail_memory(&job.problem);
    }
    capture_common(&job, common);
    for (uint32_t i = 0; i < count; i++)
        if (captures[i]) share_common(&job, common, captures[i]);
    stoa_capture_release(replicator->latest);
    replicator->latest = common;
    replicator->captures_made++;
    for (uint32_t i = 0; i < count && job.problem.code; i++) {
        stoa_capture_release(captures[i]);
        captures[i] = NULL;
    }
    return finish(&job, err);
}
