// Events of systems that declare them in `.sends`, while several engines run a tick.
//
// Such a sender may run before, or beside, earlier systems that use the same queue, so it leaves
// the queue alone and holds its events. A later reader gets a copy of the queue with them appended.
// A later writer, which has the queue to itself, moves them into it, as does a merge point. Both go
// through the senders in canonical order, so all see what they would see on one thread.
#include "state.h"

stoa__held_events *stoa__find_held(stoa__system *system, const stoa_type *type) {
    for (uint32_t i = 0; i < system->held_count; i++)
        if (system->held[i].queue->type == type) return &system->held[i];
    return NULL;
}

void stoa__queue_event(stoa_scope *scope, stoa__map *queue, const void *value) {
    if (!stoa__map_append(queue, value))
        stoa__complain_full(scope, stoa_type_name(queue->type));
    else
        queue->senders[queue->count - 1] =
            scope->tick ? scope->tick->system->position : STOA__OUTSIDE;
}

void stoa__deliver_event(stoa_tick *tick, stoa__map *queue, const void *value) {
    stoa__held_events *held =
        tick->scope.world->holds_events ? stoa__find_held(tick->system, queue->type) : NULL;
    if (!held)
        stoa__queue_event(&tick->scope, queue, value);
    else if (!stoa__buffer_append(&held->events, value, queue->value_size))
        stoa__complain_full(&tick->scope, stoa_type_name(queue->type));
}

static void flush(stoa__system *sender, stoa__held_events *held) {
    for (size_t at = 0; at < held->events.size; at += held->queue->value_size)
        stoa__queue_event(&sender->tick.scope, held->queue, held->events.bytes + at);
    held->events.size = 0;
}

void stoa__flush_events(stoa_world *world, uint32_t systems) {
    for (uint32_t i = 0; i < systems; i++)
        for (uint32_t k = 0; k < world->systems[i]->held_count; k++)
            flush(world->systems[i], &world->systems[i]->held[k]);
}

static void flush_for_writer(stoa_world *world, const stoa__system *writer, const stoa_type *type) {
    for (uint32_t i = 0; i < writer->position; i++) {
        stoa__held_events *held = stoa__find_held(world->systems[i], type);
        if (held) flush(world->systems[i], held);
    }
}

// A reader needs a copy only if some events are held.
static bool copy_for_reader(stoa_world *world, stoa__system *reader, const stoa_type *type) {
    stoa__inbox *inbox = &reader->inboxes[reader->inbox_count];
    stoa__buffer *copy = &inbox->shown.events;
    copy->size = 0;
    for (uint32_t i = 0; i < reader->position; i++) {
        const stoa__held_events *held = stoa__find_held(world->systems[i], type);
        if (!held || !held->events.size) continue;
        size_t count = 0;
        const void *queued =
            copy->size ? NULL : stoa_scope_read_all(&reader->tick.scope, type, &count);
        if (!stoa__buffer_append(copy, queued, count * type->size) ||
            !stoa__buffer_append(copy, held->events.bytes, held->events.size))
            return false;
    }
    inbox->type = type;
    reader->inbox_count += copy->size != 0;
    return true;
}

void stoa__collect_events(stoa__system *system) {
    stoa_world *world = system->tick.scope.world;
    const stoa_system_desc *desc = &system->desc;
    system->inbox_count = 0;
    if (!world->holds_events) return;
    if (desc->exclusive) {
        stoa__flush_events(world, system->position);
        return;
    }
    for (uint32_t i = 0; i < STOA_MAX_ACCESS && desc->writes[i]; i++)
        if (desc->writes[i]->role == STOA_ROLE_EVENT)
            flush_for_writer(world, system, desc->writes[i]);
    for (uint32_t i = 0; i < STOA_MAX_ACCESS && desc->reads[i]; i++)
        if (desc->reads[i]->role == STOA_ROLE_EVENT &&
            !copy_for_reader(world, system, desc->reads[i]))
            stoa__complain_full(&system->tick.scope, stoa_type_name(desc->reads[i]));
}
