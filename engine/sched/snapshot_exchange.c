// Carries snapshots and events from the simulation to the presentation systems.
#include "engines.h"

#include <stoa/clock.h>

enum {
    MAX_QUEUED_EVENTS = 1 << 16 // Of one type for one system. Later ones are dropped.
};

static bool has_presenters(const stoa_runner *runner) {
    return runner->step_count > runner->tick_step_count;
}

bool stoa__exchange_open(stoa_runner *runner) {
    stoa__exchange *exchange = &runner->exchange;
    exchange->frames = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    // Each engine may hold two, two more are on offer, and one is being written.
    exchange->snapshots = stoa_arena_zeroed(&runner->arena, 2 * runner->engine_count + 3,
                                            sizeof *exchange->snapshots);
    if (exchange->snapshots) exchange->snapshot_count = 2 * runner->engine_count + 3;
    return exchange->snapshots;
}

void stoa__exchange_close(stoa_runner *runner) {
    for (uint32_t i = 0; i < runner->exchange.snapshot_count; i++)
        stoa_world_destroy(runner->exchange.snapshots[i].world);
}

static void forward(const stoa_world *world, stoa__inbox *inbox) {
    const stoa__map *queue = stoa__directory_find(&world->directory, inbox->type);
    stoa__mail *mail = &inbox->arriving;
    for (uint32_t row = 0; row < queue->count; row++) {
        bool forwarded = row < queue->old_events && queue->senders[row] != STOA__OUTSIDE;
        if (forwarded || mail->events.size / queue->value_size >= MAX_QUEUED_EVENTS) continue;
        void *event = stoa__buffer_extend(&mail->events, queue->value_size);
        if (event) memcpy(event, stoa__map_value(queue, row), queue->value_size);
        if (!event || (queue->holds_lists &&
                       !stoa__copy_lists(&world->heap, &mail->lists, 0, inbox->type, event, 1)))
            stoa__complain_full(&world->scope, stoa_type_name(inbox->type));
    }
}

void stoa__exchange_forward_events(stoa_runner *runner) {
    if (!has_presenters(runner)) return;
    pthread_mutex_lock(&runner->exchange.mutex);
    for (uint32_t i = runner->tick_step_count; i < runner->step_count; i++) {
        stoa__system *system = runner->steps[i].system;
        for (uint32_t k = 0; k < system->inbox_count; k++)
            forward(runner->world, &system->inboxes[k]);
    }
    pthread_mutex_unlock(&runner->exchange.mutex);
}

bool stoa__exchange_publish(stoa_runner *runner, bool after_tick, stoa_error *err) {
    if (!has_presenters(runner)) return true;
    stoa__exchange *exchange = &runner->exchange;
    stoa__snapshot *spare = exchange->snapshots;
    pthread_mutex_lock(&exchange->mutex);
    while (spare->users || spare == exchange->current || spare == exchange->previous) spare++;
    pthread_mutex_unlock(&exchange->mutex);

    if (!stoa_world_snapshot(runner->world, &spare->world, err)) return false;

    pthread_mutex_lock(&exchange->mutex);
    exchange->previous = after_tick ? exchange->current : spare;
    exchange->current = spare;
    exchange->published = stoa_clock_now();
    pthread_mutex_unlock(&exchange->mutex);
    return true;
}

static void deliver_events(stoa__system *system) {
    for (stoa__inbox *inbox = system->inboxes; inbox < system->inboxes + system->inbox_count;
         inbox++) {
        stoa__mail seen = inbox->shown;
        inbox->shown = inbox->arriving;
        inbox->arriving = seen;
        inbox->arriving.events.size = 0;
        stoa_arena_reset(&inbox->arriving.lists);
    }
}

// The picture runs one tick behind, and reaches the current snapshot as the next is due.
static float blend_after(const stoa_runner *runner, uint64_t elapsed) {
    double ticks = (double)elapsed * runner->world->desc.tick_rate / (double)STOA_SECOND;
    return runner->run.real_time && ticks < 1 ? (float)ticks : 1;
}

void stoa__run_frame(stoa__engine *engine) {
    stoa_runner *runner = engine->runner;
    stoa__exchange *exchange = &runner->exchange;
    const stoa__steps *steps = &engine->presentation;

    pthread_rwlock_rdlock(&exchange->frames);
    pthread_mutex_lock(&exchange->mutex);
    stoa__snapshot *current = exchange->current, *previous = exchange->previous;
    current->users++;
    previous->users++;
    uint64_t now = stoa_clock_now();
    float blend = blend_after(runner, now - exchange->published);
    for (uint32_t i = 0; i < steps->count; i++) deliver_events(steps->items[i]->system);
    pthread_mutex_unlock(&exchange->mutex);
    if (atomic_exchange(&engine->owes_frame, false)) stoa__condition_notify(&runner->leader->wake);

    for (uint32_t i = 0; i < steps->count; i++) {
        stoa__step *step = steps->items[i];
        step->start = now;
        if (runner->profiler) stoa__profiler_watch(engine, step, current->world->tick);
        stoa__present_system(step->system, current->world, previous->world, blend);
        step->end = now = stoa_clock_now();
    }
    if (runner->profiler) stoa__profiler_add_frame(engine, current->world->tick);

    pthread_mutex_lock(&exchange->mutex);
    current->users--;
    previous->users--;
    pthread_mutex_unlock(&exchange->mutex);
    pthread_rwlock_unlock(&exchange->frames);
}

void stoa__hold_frames(stoa_runner *runner, bool held) {
    if (held)
        pthread_rwlock_wrlock(&runner->exchange.frames);
    else
        pthread_rwlock_unlock(&runner->exchange.frames);
}

void stoa__edit_world(stoa_runner *runner) {
    stoa__hold_frames(runner, true);
    runner->world->editor.run(runner->world, runner->world->editor.context);
    stoa__hold_frames(runner, false);
}
