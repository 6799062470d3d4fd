// Adding systems to a world, and the parts of a tick.
#include "observers.h"

#include <stoa/array.h>
#include <stoa/private/world.h>
#include <stoa/text.h>

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

stoa__system *stoa__find_system(const stoa_world *world, const char *name) {
    for (uint32_t i = 0; i < world->system_count; i++)
        if (stoa_same_name(world->systems[i]->desc.name, name)) return world->systems[i];
    return NULL;
}

bool stoa_world_has_system(const stoa_world *world, const char *name) {
    return stoa__find_system(world, name);
}

stoa__system *stoa__find_successor(const stoa_world *world, const char *name) {
    char word[STOA__LONGEST_NAME + 1];
    for (uint32_t i = 0; i < world->system_count; i++)
        for (const char *rest = world->systems[i]->desc.formerly; stoa__next_word(&rest, word);)
            if (stoa_same_name(word, name)) return world->systems[i];
    return NULL;
}

// From the name, so that adding another system seldom changes the ids that this one spawns.
static uint32_t choose_lane(const stoa_world *world, const char *name) {
    bool taken[STOA__LANES] = {[STOA__WORLD_LANE] = true};
    for (uint32_t i = 0; i < world->system_count; i++) taken[world->systems[i]->lane] = true;
    uint32_t lane = XXH3_64bits(name, strlen(name)) % STOA__LOW_LANES;
    while (taken[lane]) lane++;
    return lane;
}

static bool check_presentation(const stoa_system_desc *desc, stoa_error *err) {
    if (desc->writes[0] || desc->sends[0] || desc->adds[0] || desc->merge_before || desc->exclusive)
        return stoa_fail(err, STOA_ERR_USAGE, "a presentation system cannot change the world");
    for (uint32_t i = 0; i < STOA_MAX_ACCESS && desc->reads[i]; i++)
        if (!stoa__in_snapshots(desc->reads[i]))
            return stoa_fail(err, STOA_ERR_USAGE, "it reads %s, which lacks `.snapshot = true`",
                             stoa_type_name(desc->reads[i]));
    return true;
}

static bool check_desc(const stoa_world *world, const stoa_system_desc *desc, stoa_error *err) {
    if (world->runner) return stoa_fail(err, STOA_ERR_USAGE, "the world already has a runner");
    if (world->system_count == STOA_MAX_SYSTEMS)
        return stoa_fail(err, STOA_ERR_LIMIT, "a world has at most %d systems", STOA_MAX_SYSTEMS);
    if (stoa__find_system(world, desc->name))
        return stoa_fail(err, STOA_ERR_USAGE, "another system has this name");
    if ((unsigned)desc->phase >= STOA_PHASE_COUNT)
        return stoa_fail(err, STOA_ERR_USAGE, "there is no phase %d", desc->phase);
    if (desc->beside && !stoa__find_system(world, desc->beside))
        return stoa_fail(err, STOA_ERR_USAGE, "it runs beside %s, which is not an earlier system",
                         desc->beside);
    for (uint32_t i = 0; i < STOA_MAX_ACCESS && desc->writes[i]; i++)
        if (desc->writes[i]->role == STOA_ROLE_INPUT)
            return stoa_fail(err, STOA_ERR_USAGE, "no system can write the input");
    for (uint32_t i = 0; i < STOA_MAX_ACCESS && desc->sends[i]; i++)
        if (desc->sends[i]->role != STOA_ROLE_EVENT)
            return stoa_fail(err, STOA_ERR_USAGE, "it sends %s, which is not an event",
                             stoa_type_name(desc->sends[i]));
    return !desc->presentation || check_presentation(desc, err);
}

// Registers the types, and enters them in the directory if there is one.
static bool declare(stoa_world *world, const stoa_type *const *types, stoa__directory *directory,
                    stoa_error *err) {
    for (uint32_t i = 0; i < STOA_MAX_ACCESS && types[i]; i++) {
        if (!stoa_world_register(world, types[i], err)) return false;
        if (directory)
            stoa__directory_add(directory, stoa__directory_find(&world->directory, types[i]));
    }
    return true;
}

static bool keep_name(stoa_world *world, const char **name) {
    return !*name || (*name = stoa_arena_print(&world->names, "%s", *name));
}

static bool set_up(stoa_world *world, stoa__system *system, stoa_error *err) {
    stoa_system_desc *desc = &system->desc;
    const stoa_type *const input[] = {world->desc.input, NULL};
    system->readable =
        (stoa__directory){system->directory_room[0], STOA__SYSTEM_DIRECTORY_SIZE - 1};
    system->writable =
        (stoa__directory){system->directory_room[1], STOA__SYSTEM_DIRECTORY_SIZE - 1};
    if (!declare(world, desc->reads, &system->readable, err) ||
        !declare(world, input, &system->readable, err) ||
        !declare(world, desc->writes, &system->readable, err) ||
        !declare(world, desc->writes, &system->writable, err) ||
        !declare(world, desc->adds, NULL, err) || !declare(world, desc->sends, NULL, err))
        return false;
    for (uint32_t i = 0; !desc->exclusive && i < STOA_MAX_ACCESS && desc->sends[i]; i++)
        if (!stoa__directory_find(&system->writable, desc->sends[i]))
            system->held[system->held_count++].queue =
                stoa__directory_find(&world->directory, desc->sends[i]);
    for (uint32_t i = 0; desc->presentation && i < STOA_MAX_ACCESS && desc->reads[i]; i++)
        if (desc->reads[i]->role == STOA_ROLE_EVENT)
            system->inboxes[system->inbox_count++].type = desc->reads[i];
    if (desc->beside) desc->beside = stoa__find_system(world, desc->beside)->desc.name;
    if (!desc->presentation) system->lane = choose_lane(world, desc->name);
    system->position = world->system_count;
    system->tick = (stoa_tick){
        .scope = {system->readable, system->writable, .world = world, .tick = &system->tick},
        .system = system,
        .current = world,
        .previous = world,
        .blend = 1,
    };
    return (keep_name(world, &desc->name) && keep_name(world, &desc->formerly) &&
            keep_name(world, &desc->after) && keep_name(world, &desc->before) &&
            stoa__ids_open_lane(&world->ids, system->lane) &&
            stoa__reserve(&world->systems, &world->system_capacity, world->system_count + 1,
                          sizeof(stoa__system *))) ||
           stoa_fail_memory(err);
}

bool stoa_world_add_system(stoa_world *world, const stoa_system_desc *desc, stoa_error *err) {
    if (!desc->name || !*desc->name || !desc->run)
        return stoa_fail(err, STOA_ERR_USAGE, "a system needs a name and a function");
    stoa__system *system = calloc(1, sizeof *system);
    if (!system) return stoa_fail_memory(err);
    system->desc = *desc;
    if (!check_desc(world, desc, err) || !set_up(world, system, err)) {
        free(system);
        return stoa_fail_in(err, "system %s", desc->name);
    }
    world->systems[world->system_count++] = system;
    world->needs_sorting |= desc->phase || desc->after || desc->before;
    return true;
}

static void release_tick(stoa_tick *tick) {
    free(tick->commands.bytes);
    free(tick->outbox.bytes);
    stoa_arena_release(&tick->scope.stand_ins);
}

static void release_task(stoa__task_buffers *task) {
    free(task->commands.bytes);
    free(task->outbox.bytes);
    free(task->results.bytes);
    free(task->calls.bytes);
    stoa_arena_release(&task->stand_ins);
}

static void release_mail(stoa__mail *mail) {
    free(mail->events.bytes);
    stoa_arena_release(&mail->lists);
}

void stoa__system_destroy(stoa__system *system) {
    release_tick(&system->tick);
    for (size_t i = 0; i < system->tasks.size / sizeof(stoa__task_buffers); i++)
        release_task((stoa__task_buffers *)system->tasks.bytes + i);
    stoa_arena_release(&system->results);
    for (uint32_t i = 0; i < STOA_MAX_ACCESS; i++) {
        free(system->held[i].events.bytes);
        release_mail(&system->inboxes[i].arriving);
        release_mail(&system->inboxes[i].shown);
    }
    free(system->tasks.bytes);
    free(system);
}

const stoa_type *stoa__first_touched(const stoa__system *system, const stoa_type *const *types) {
    for (uint32_t i = 0; i < STOA_MAX_ACCESS && types[i]; i++)
        if (stoa__directory_find(&system->readable, types[i])) return types[i];
    return NULL;
}

bool stoa__systems_conflict(const stoa__system *later, const stoa__system *earlier) {
    return later->desc.exclusive || earlier->desc.exclusive ||
           stoa__first_touched(later, earlier->desc.writes) ||
           stoa__first_touched(later, earlier->desc.sends) ||
           stoa__first_touched(earlier, later->desc.writes);
}

void stoa__run_system(stoa__system *system) {
    stoa_tick *tick = &system->tick;
    tick->random_ready = false;
    stoa_arena_reset(&system->results);
    if (system->desc.exclusive) // Each time, as the directory moves when it grows.
        tick->scope.readable = tick->scope.writable = tick->scope.world->directory;
    if (!system->desc.presentation) stoa__collect_events(system);
    if (!system->desc.when || system->desc.when(tick)) system->desc.run(tick);
    // Held back until now, so that a system can send events while it reads their queue.
    if (tick->outbox.size) stoa__apply_commands(tick, &tick->outbox);
    if (!system->desc.presentation) stoa__observe(tick->scope.world, STOA_CAUSE_WRITE, system);
}

void stoa__present_system(stoa__system *system, const stoa_world *current,
                          const stoa_world *previous, float blend) {
    system->tick.scope.readable = current->directory;
    system->tick.current = current;
    system->tick.previous = previous;
    system->tick.blend = blend;
    stoa__run_system(system);
}

static void settle(stoa_world *world) {
    if ((!world->is_replica && !stoa__destroy_orphans(world)) || !stoa__regroup(world))
        stoa__complain_full(&world->scope, "entities");
    stoa__observe(world, STOA_CAUSE_ORPHAN, NULL);
}

void stoa__begin_tick(stoa_world *world) {
    stoa__observe_begin(world);
    settle(world);
    stoa__collect_lists(world);
    for (stoa__map *map = world->maps; map < world->maps + world->map_count; map++)
        if (map->type->role == STOA_ROLE_EVENT) map->old_events = map->count;
}

void stoa__merge(stoa_world *world) {
    if (world->holds_events) stoa__flush_events(world, world->system_count);
    for (uint32_t i = 0; i < world->system_count; i++) {
        stoa__system *system = world->systems[i];
        if (system->desc.presentation || !system->tick.commands.size) continue;
        stoa__apply_commands(&system->tick, &system->tick.commands);
        stoa__observe(world, STOA_CAUSE_COMMAND, system);
    }
    settle(world);
}

void stoa__end_tick(stoa_world *world) {
    for (stoa__map *queue = world->maps; queue < world->maps + world->map_count; queue++) {
        uint32_t old = queue->old_events;
        if (!old) continue;
        queue->count -= old;
        queue->old_events = 0;
        memmove(queue->values, stoa__map_value(queue, old),
                (size_t)queue->count * queue->value_size);
        memmove(queue->senders, queue->senders + old, queue->count * sizeof *queue->senders);
    }
    world->tick++;
    stoa__observe_end(world);
}

bool stoa__finish_run(stoa_world *world, stoa_error *err) {
    bool sound = stoa_world_check(world, err) && stoa__fault_check(&world->failure, err);
    stoa__fault_reset(&world->failure);
    atomic_store(&world->stopping, false);
    return sound;
}

bool stoa_world_step(stoa_world *world, stoa_error *err) {
    if (!stoa_world_check(world, err) || !stoa_world_sort_systems(world, err)) return false;
    if (stoa__wants_editing(world)) world->editor.run(world, world->editor.context);
    stoa__begin_tick(world);
    for (uint32_t i = 0; i < world->system_count; i++) {
        stoa__system *system = world->systems[i];
        if (system->desc.merge_before) stoa__merge(world);
        if (!system->desc.presentation) stoa__run_system(system);
    }
    stoa__merge(world);
    stoa__end_tick(world);
    return stoa__finish_run(world, err);
}
