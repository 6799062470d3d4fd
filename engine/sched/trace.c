// The Chrome trace format, which Perfetto reads too.
#include "engines.h"

#include <stoa/file.h>
#include <stoa/private/trace.h>

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct stoa_trace {
    stoa__buffer text;
    int processes;
    bool failed;
} trace;

static int append_text(const char *text, size_t size, void *context) {
    return stoa__buffer_append(&((trace *)context)->text, text, size) ? 0 : -1;
}

// Events are written one by one, as a tree of them all would take twenty times the memory.
static void add_event(trace *out, json_t *event) {
    static const char opening[] = "{\"traceEvents\": [\n";
    int status =
        out->text.size ? append_text(",\n", 2, out) : append_text(opening, sizeof opening - 1, out);
    if (status ||
        json_dump_callback(event, append_text, out, JSON_COMPACT | JSON_REAL_PRECISION(15)))
        out->failed = true;
    json_decref(event);
}

// JSON must be UTF-8, which a file's name need not be.
static json_t *label(const char *name) {
    json_t *text = json_string(name);
    return text ? text : json_string("(not UTF-8)");
}

static void name_track(trace *out, const char *what, int process, int thread, const char *name) {
    add_event(out, json_pack("{s:s, s:s, s:i, s:i, s:{s:o}}", "ph", "M", "name", what, "pid",
                             process, "tid", thread, "args", "name", label(name)));
}

static void add_span(trace *out, const stoa_runner *runner, int process,
                     const stoa_profile_span *span, uint64_t origin) {
    const stoa__step *step = &runner->steps[span->system];
    json_t *details = json_pack("{s:I}", "tick", (json_int_t)span->tick);
    if (span->waited_on != span->system) {
        json_object_set_new(details, "waited_on", label(runner->steps[span->waited_on].name));
        json_object_set_new(details, "waited_us",
                            json_real((double)(span->start - span->ready) / 1e3));
    }
    add_event(out, json_pack("{s:s, s:o, s:i, s:i, s:f, s:f, s:o}", "ph", "X", "name",
                             label(step->name), "pid", process, "tid", span->engine + 1, "ts",
                             (double)(span->start - origin) / 1e3, "dur",
                             (double)(span->end - span->start) / 1e3, "args", details));
}

static void add_parts(trace *out, const stoa_runner *runner, int process,
                      const stoa_profile_part *parts, size_t count, uint64_t origin) {
    bool has_track[STOA_POOL_MAX_WORKERS] = {0};
    for (size_t i = 0; i < count; i++) {
        const stoa_profile_part *part = &parts[i];
        if (part->start < origin) continue; // Its call is no longer kept.
        uint32_t worker =
            part->thread < runner->engine_count ? 0 : part->thread - runner->engine_count + 1;
        if (worker && !has_track[worker]) {
            char name[32];
            snprintf(name, sizeof name, "worker %u", worker);
            name_track(out, "thread_name", process, part->thread + 1, name);
            has_track[worker] = true;
        }
        add_event(out, json_pack("{s:s, s:o, s:s, s:i, s:i, s:f, s:f, s:{s:I, s:I, s:I, s:I}}",
                                 "ph", "X", "name", label(runner->steps[part->system].name), "cat",
                                 "part", "pid", process, "tid", part->thread + 1, "ts",
                                 (double)(part->start - origin) / 1e3, "dur",
                                 (double)(part->end - part->start) / 1e3, "args", "tick",
                                 (json_int_t)part->tick, "tasks", (json_int_t)part->tasks,
                                 "first_task", (json_int_t)part->first_task, "last_task",
                                 (json_int_t)part->last_task));
    }
}

trace *stoa_trace_create(stoa_error *err) {
    trace *out = calloc(1, sizeof *out);
    if (!out) stoa_fail_memory(err);
    return out;
}

void stoa_trace_destroy(trace *out) {
    if (out) free(out->text.bytes);
    free(out);
}

bool stoa_trace_add(trace *out, stoa_runner *runner, stoa_error *err) {
    int process = ++out->processes;
    stoa_arena arena = {0};
    size_t count, part_count;
    const stoa_profile_span *spans = stoa_profile_spans(runner, 0, &arena, &count, err);
    const stoa_profile_part *parts =
        spans ? stoa_profile_parts(runner, 0, &arena, &part_count, err) : NULL;
    if (!parts) {
        stoa_arena_release(&arena);
        return false;
    }
    name_track(out, "process_name", process, 0, runner->layout_name);
    for (uint32_t i = 0; i < runner->engine_count; i++)
        name_track(out, "thread_name", process, (int)i + 1, runner->engines[i].name);
    uint64_t origin = UINT64_MAX; // Each runner starts at 0, so that layouts line up.
    for (size_t i = 0; i < count; i++)
        if (spans[i].start < origin) origin = spans[i].start;
    for (size_t i = 0; i < count; i++) add_span(out, runner, process, &spans[i], origin);
    add_parts(out, runner, process, parts, part_count, origin);
    stoa_arena_release(&arena);
    return true;
}

bool stoa_trace_finish(trace *out, const char *path, stoa_error *err) {
    if (!out->processes) return stoa_fail(err, STOA_ERR_USAGE, "a trace needs a runner");
    if (out->failed || append_text("\n]}\n", 4, out)) return stoa_fail_memory(err);
    return stoa_file_write(path, out->text.bytes, out->text.size, err);
}

bool stoa_profile_write_trace(stoa_runner *const *runners, size_t count, const char *path,
                              stoa_error *err) {
    trace *out = stoa_trace_create(err);
    bool sound = out;
    for (size_t i = 0; sound && i < count; i++) sound = stoa_trace_add(out, runners[i], err);
    sound = sound && stoa_trace_finish(out, path, err);
    stoa_trace_destroy(out);
    return sound;
}
