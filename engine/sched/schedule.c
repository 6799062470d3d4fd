// Turns a world's systems and a layout into steps on engines. Every engine runs its steps in
// canonical order and waits only for earlier ones, so no layout can deadlock.
#include "engines.h"

#include <stoa/text.h>

bool stoa__must_follow(const stoa__step *later, const stoa__step *earlier) {
    if (later->kind != STOA__SYSTEM || earlier->kind != STOA__SYSTEM) return true;
    return stoa__systems_conflict(later->system, earlier->system);
}

static stoa__engine *add_engine(stoa_runner *runner, const char *name) {
    name = stoa_arena_print(&runner->arena, "%s", name);
    if (!name) return NULL;
    stoa__engine *engine = &runner->engines[runner->engine_count++];
    engine->runner = runner;
    engine->name = name;
    return engine;
}

// placed has the engines of the earlier systems.
static stoa__engine *place_system(stoa_runner *runner, const stoa_layout *layout,
                                  const stoa_system_desc *desc, stoa__engine *const *placed) {
    if (desc->main_thread) return &runner->engines[0];
    if (desc->beside) {
        stoa__engine *engine = placed[stoa__find_system(runner->world, desc->beside)->position];
        if (engine) return engine;
    }
    const char *name = stoa__layout_engine(layout, desc);
    for (uint32_t i = 0; name && i < runner->engine_count; i++)
        if (stoa_same_name(runner->engines[i].name, name)) return &runner->engines[i];
    return add_engine(runner, name ? name : desc->name);
}

static void add_step(stoa_runner *runner, stoa__step_kind kind, stoa__system *system,
                     stoa__engine *engine) {
    static const char *const names[] = {
        [STOA__BEGIN] = "(begin)", [STOA__MERGE] = "(merge)", [STOA__END] = "(end)"};
    stoa__step *step = &runner->steps[runner->step_count++];
    step->kind = kind;
    step->system = system;
    step->engine = engine;
    step->name = system ? system->desc.name : names[kind];
}

static void list_steps(stoa_runner *runner, stoa__engine *const *placed) {
    const stoa_world *world = runner->world;
    add_step(runner, STOA__BEGIN, NULL, runner->leader);
    for (uint32_t i = 0; i < world->system_count; i++) {
        stoa__system *system = world->systems[i];
        if (system->desc.merge_before) add_step(runner, STOA__MERGE, NULL, placed[i]);
        if (!system->desc.presentation) add_step(runner, STOA__SYSTEM, system, placed[i]);
    }
    add_step(runner, STOA__END, NULL, runner->leader);
    runner->tick_step_count = runner->step_count;
    for (uint32_t i = 0; i < world->system_count; i++)
        if (world->systems[i]->desc.presentation && placed[i])
            add_step(runner, STOA__PRESENTER, world->systems[i], placed[i]);
}

static bool append(stoa_runner *runner, stoa__steps *list, stoa__step *step) {
    if (list->count == list->capacity) {
        stoa__step **items =
            stoa_arena_take(&runner->arena, 2 * list->count + 4, sizeof(stoa__step *));
        if (!items) return false;
        for (uint32_t i = 0; i < list->count; i++) items[i] = list->items[i];
        list->items = items;
        list->capacity = 2 * list->count + 4;
    }
    list->items[list->count++] = step;
    return true;
}

// It leaves out any step that another wait already follows. Each wait costs a waking, and with an
// engine for each system they would grow as the square.
static bool find_waits(stoa_runner *runner, stoa__step *step) {
    bool covered[1 + STOA_MAX_SYSTEMS] = {0};     // By engine: all its earlier steps are over.
    bool implied[2 + 2 * STOA_MAX_SYSTEMS] = {0}; // By step.
    covered[step->engine - runner->engines] = true;
    for (stoa__step *earlier = step; earlier > runner->steps;) {
        bool *engine_covered = &covered[(--earlier)->engine - runner->engines];
        *engine_covered |= implied[earlier - runner->steps];
        if (!*engine_covered) {
            if (!stoa__must_follow(step, earlier)) continue;
            *engine_covered = true;
            if (!append(runner, &step->waits, earlier) || !append(runner, &earlier->waiters, step))
                return false;
        }
        for (uint32_t i = 0; i < earlier->waits.count; i++)
            implied[earlier->waits.items[i] - runner->steps] = true;
    }
    return true;
}

static bool build(stoa_runner *runner, const stoa_layout *layout) {
    const stoa_world *world = runner->world;
    stoa_arena *arena = &runner->arena;
    runner->layout_name = stoa_arena_print(arena, "%s", stoa__layout_name(layout));
    runner->engines = stoa_arena_zeroed(arena, 1 + world->system_count, sizeof *runner->engines);
    runner->steps = stoa_arena_zeroed(arena, 2 + 2 * world->system_count, sizeof *runner->steps);
    if (!runner->layout_name || !runner->engines || !runner->steps || !add_engine(runner, "main"))
        return false;

    stoa__engine *placed[STOA_MAX_SYSTEMS] = {0};
    for (uint32_t i = 0; i < world->system_count; i++) {
        const stoa_system_desc *desc = &world->systems[i]->desc;
        if (desc->presentation && runner->desc.headless) continue;
        if (!(placed[i] = place_system(runner, layout, desc, placed))) return false;
        if (!desc->presentation && !runner->leader) runner->leader = placed[i];
    }
    if (!runner->leader) runner->leader = &runner->engines[0];
    list_steps(runner, placed);

    for (stoa__step *step = runner->steps; step < runner->steps + runner->step_count; step++) {
        bool listed =
            step->kind == STOA__PRESENTER
                ? append(runner, &step->engine->presentation, step)
                : append(runner, &step->engine->simulation, step) && find_waits(runner, step);
        if (!listed) return false;
    }
    return true;
}

bool stoa__schedule(stoa_runner *runner, const stoa_layout *layout, stoa_error *err) {
    if (!stoa__layout_check(layout, runner->world, runner->desc.absent_systems, err)) return false;
    return build(runner, layout) || stoa_fail_memory(err);
}
