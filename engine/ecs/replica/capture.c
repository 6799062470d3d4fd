// From a world to captures.
#include "replicator.h"

#include <stdlib.h>
#include <string.h>

enum {
    EVENT_LIFE = 12 // Captures. An event is lost only with all of them, and is stale by then.
};

typedef struct capturer {
    stoa_replicator *replicator;
    stoa_error problem; // The last, if there has been any.
} capturer;

static uint64_t serial_of_text(void *context, const char *text, size_t length) {
    capturer *job = context;
    return stoa__texts_use(&job->replicator->texts, text, length, job->replicator->captures_made,
                           &job->problem);
}

static void add_row(capturer *job, stoa__buffer *rows, const stoa__replicated_type *entry,
                    uint64_t key, const void *value, bool rounds) {
    uint64_t *row = stoa__buffer_extend(rows, entry->width * sizeof *row);
    if (!row) {
        stoa_fail_memory(&job->problem);
        return;
    }
    row[0] = key;
    stoa__packer packer = {job->replicator->world, rounds, serial_of_text, job};
    stoa__pack(&packer, entry->type, value, row + 1);
}

static bool finish(const capturer *job, stoa_error *err) {
    if (job->problem.code && err) *err = job->problem;
    return !job->problem.code;
}

bool stoa_replicator_hear(stoa_replicator *replicator, const stoa_scope *scope, stoa_error *err) {
    capturer job = {.replicator = replicator};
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
            add_row(&job, &entry->recent, entry, stoa__key(++entry->serial, 0),
                    events + k * entry->type->size, true);
        }
    }
    return finish(&job, err);
}

static void drop_front(stoa__buffer *buffer, size_t size) {
    buffer->size -= size;
    if (size) memmove(buffer->bytes, buffer->bytes + size, buffer->size);
}

static void forget_old_events(stoa__replicated_type *entry, uint64_t capture) {
    const uint64_t *since = (const uint64_t *)entry->recent_since.bytes;
    size_t row_size = entry->width * sizeof(uint64_t), old = 0;
    while (old < entry->recent.size / row_size && since[old] + EVENT_LIFE <= capture) old++;
    drop_front(&entry->recent_since, old * sizeof *since);
    drop_front(&entry->recent, old * row_size);
}

static const stoa__buffer *common_rows(capturer *job, const stoa_world *world,
                                       stoa__replicated_type *entry) {
    if (entry->type->role == STOA_ROLE_EVENT) {
        forget_old_events(entry, job->replicator->captures_made);
        return &entry->recent;
    }
    stoa__buffer *rows = &job->replicator->scratch;
    rows->size = 0;
    const stoa__map *map = stoa__directory_find(&world->directory, entry->type);
    bool in_order = true;
    for (uint32_t i = 0; map && !entry->type->owner_only && i < map->count; i++) {
        uint64_t key = stoa__key_of(map->ids[i]);
        in_order &= !i || stoa__key_of(map->ids[i - 1]) < key;
        add_row(job, rows, entry, key, stoa__map_value(map, i), true);
    }
    size_t row_size = entry->width * sizeof(uint64_t);
    if (!in_order && rows->size)
        qsort(rows->bytes, rows->size / row_size, row_size, stoa__compare_rows);
    return rows;
}

static void make_sheet(capturer *job, const stoa__buffer *rows, uint32_t width, uint32_t index,
                       stoa_capture *capture) {
    const stoa_capture *latest = job->replicator->latest;
    if (!stoa__sheet_make(rows, width, latest ? latest->sheets[index] : NULL,
                          &capture->sheets[index]))
        stoa_fail_memory(&job->problem);
}

static void capture_own(capturer *job, const stoa_world *world, stoa_entity viewer,
                        stoa_capture *capture) {
    stoa_replicator *replicator = job->replicator;
    for (uint32_t i = 0; i < replicator->type_count; i++) {
        const stoa__replicated_type *entry = &replicator->types[i];
        const void *value = entry->type->role == STOA_ROLE_COMPONENT
                                ? stoa_scope_read(stoa_scope_of(world), viewer, entry->type)
                                : NULL;
        if (!value) continue;
        replicator->scratch.size = 0;
        add_row(job, &replicator->scratch, entry, stoa__key_of(viewer), value, false);
        make_sheet(job, &replicator->scratch, entry->width, stoa__own_sheet(replicator, i),
                   capture);
    }
}

// The texts come last, when all that use them have been seen.
static void capture_common(capturer *job, const stoa_world *world, stoa_capture *common) {
    stoa_replicator *replicator = job->replicator;
    for (uint32_t i = 0; i < replicator->type_count; i++)
        make_sheet(job, common_rows(job, world, &replicator->types[i]), replicator->types[i].width,
                   stoa__common_sheet(i), common);
    stoa__texts_forget_old(&replicator->texts, replicator->captures_made);
    if (replicator->texts.changed || !replicator->latest)
        make_sheet(job, &replicator->texts.rows, STOA__TEXT_WIDTH, STOA__TEXT_SHEET, common);
    else
        common->sheets[STOA__TEXT_SHEET] =
            stoa__sheet_retain(replicator->latest->sheets[STOA__TEXT_SHEET]);
    replicator->texts.changed = job->problem.code;
}

static void share_common(capturer *job, const stoa_capture *common, stoa_capture *capture) {
    for (uint32_t i = 0; i <= job->replicator->type_count; i++)
        capture->sheets[i] = stoa__sheet_retain(common->sheets[i]);
    if (stoa__capture_numbers(capture) > STOA_MAX_CAPTURE_NUMBERS)
        stoa_fail(&job->problem, STOA_ERR_LIMIT, "the world has more than %u numbers to replicate",
                  STOA_MAX_CAPTURE_NUMBERS);
}

bool stoa_replicator_capture(stoa_replicator *replicator, const stoa_world *world,
                             const stoa_entity *viewers, uint32_t count, stoa_capture **captures,
                             stoa_error *err) {
    capturer job = {.replicator = replicator};
    stoa_capture *common = stoa__capture_create(replicator);
    if (!common) return stoa_fail_memory(err);
    for (uint32_t i = 0; i < count; i++) {
        if ((captures[i] = stoa__capture_create(replicator)))
            capture_own(&job, world, viewers[i], captures[i]);
        else
            stoa_fail_memory(&job.problem);
    }
    capture_common(&job, world, common);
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
