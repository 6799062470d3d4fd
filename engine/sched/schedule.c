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
    stoa__condition_init(&engine->wake);
    return engine;
}

static stoa__engine *find_engine(stoa_runner *runner, const char *name) {
    for (uint32_t i = 0; i < runner->engine_count; i++)
        if (stoa_same_name(runner->engines[i].name, name)) return &runner->engines[i];
    return NULL;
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
    stoa__engine *named = name ? find_engine(runner, name) : NULL;
    return named ? named : add_engine(runner, name ? name : desc->name);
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
    if (runner->desc.input_step) {
        add_step(runner, STOA__INPUT, NULL, runner->leader);
        runner->steps[0].name = runner->desc.input_step;
    }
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

// It leaves out any step that another wait already follows. Each wait costs a waking, and with an
// engine for each system they would grow as the square.
static bool find_waits(stoa_runner *runner, stoa__step *step) {
    bool covered[STOA__MAX_ENGINES] = {0}; // By engine: all its earlier steps are over.
    bool implied[STOA__MAX_STEPS] = {0};   // By step.
    covered[step->engine - runner->engines] = true;
    for (stoa__step *earlier = step; earlier > runner->steps;) {
        bool *engine_covered = &covered[(--earlier)->engine - runner->engines];
        *engine_covered |= implied[earlier - runner->steps];
        if (!*engine_covered) {
            if (!stoa__must_follow(step, earlier)) continue;
            *engine_covered = true;
            if (!stoa_array_add(step->waits, earlier) || !stoa_array_add(earlier->waiters, step))
                return false;
        }
        for (uint32_t i = 0; i < earlier->waits.count; i++)
            implied[earlier->waits.items[i] - runner->steps] = true;
    }
    atomic_store(&step->pending, step->waits.count);
    return true;
}

static uint32_t count_simulating(const stoa_runner *runner) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < runner->engine_count; i++)
        count += runner->engines[i].simulation.count > 0;
    return count;
}

bool stoa__link_steps(stoa_runner *runner) {
    for (uint32_t i = 0; i < runner->engine_count; i++) runner->engines[i].simulation.count = 0;
    for (stoa__step *step = runner->steps; step < runner->steps + runner->tick_step_count; step++) {
        step->waits.count = step->waiters.count = 0;
        if (!stoa_array_add(step->engine->simulation, step) || !find_waits(runner, step))
            return false;
    }
    uint32_t simulating = count_simulating(runner);
    runner->world->holds_events = simulating > 1;
    atomic_store(&runner->spins, simulating > 1 && simulating <= runner->processors);
    return true;
}

// One with a start or a stop belongs to its thread, and a presenter never moves. Each holds back
// the system that it is beside.
static void mark_movable(stoa_runner *runner, const stoa_layout *layout) {
    const stoa_world *world = runner->world;
    bool stays[STOA_MAX_SYSTEMS] = {0};
    for (const stoa__step *step = runner->steps; step < runner->steps + runner->step_count;
         step++) {
        const stoa__system *system = step->system;
        if (!system || !(system->desc.start || system->desc.stop || system->desc.presentation))
            continue;
        for (; system;
             system = system->desc.beside ? stoa__find_system(world, system->desc.beside) : NULL)
            stays[system->position] = true;
    }
    for (stoa__step *step = runner->steps; step < runner->steps + runner->step_count; step++) {
        const stoa__system *system = step->system;
        step->may_move = system && !stays[system->position] && !system->desc.main_thread &&
                         !system->desc.beside && stoa__layout_balances(layout, &system->desc);
    }
}

// Until as many engines can simulate as there are workers, or each movable system has one.
static bool add_spare_engines(stoa_runner *runner) {
    const stoa__engine *home = NULL;
    uint32_t movable = 0, taken = count_simulating(runner);
    for (uint32_t i = 0; i < runner->tick_step_count; i++) {
        if (!runner->steps[i].may_move) continue;
        home = runner->steps[i].engine;
        movable++;
    }
    uint32_t workers = stoa__worker_count(runner->desc.workers);
    for (uint32_t number = 2;
         runner->spare_count < movable && runner->spare_count < STOA__MAX_MOVED &&
         taken + runner->spare_count < workers;
         number++) {
        const char *name = stoa_arena_print(&runner->arena, "%s%u", home->name, number);
        if (name && find_engine(runner, name)) continue;
        if (!name || !add_engine(runner, name)) return false;
        runner->spare_count++;
    }
    return true;
}

static bool build(stoa_runner *runner, const stoa_layout *layout) {
    const stoa_world *world = runner->world;
    stoa_arena *arena = &runner->arena;
    runner->layout_name = stoa_arena_print(arena, "%s", stoa__layout_name(layout));
    runner->engines = stoa_arena_zeroed(arena, 1 + world->system_count + STOA__MAX_MOVED,
                                        sizeof *runner->engines);
    runner->steps = stoa_arena_zeroed(arena, 3 + 2 * world->system_count, sizeof *runner->steps);
    if (!runner->layout_name || !runner->engines || !runner->steps || !add_engine(runner, "main"))
        return false;
    const char **input_step = &runner->desc.input_step;
    if (*input_step && !(*input_step = stoa_arena_print(arena, "%s", *input_step))) return false;

    stoa__engine *placed[STOA_MAX_SYSTEMS] = {0};
    for (uint32_t i = 0; i < world->system_count; i++) {
        const stoa_system_desc *desc = &world->systems[i]->desc;
        if (desc->presentation && runner->desc.headless) continue;
        if (!(placed[i] = place_system(runner, layout, desc, placed))) return false;
        if (!desc->presentation && !runner->leader) runner->leader = placed[i];
    }
    if (!runner->leader) runner->leader = &runner->engines[0];
    list_steps(runner, placed);

    for (uint32_t i = runner->tick_step_count; i < runner->step_count; i++)
        if (!stoa_array_add(runner->steps[i].engine->presentation, &runner->steps[i])) return false;
    mark_movable(runner, layout);
    return stoa__link_steps(runner) && add_spare_engines(runner);
}

bool stoa__schedule(stoa_runner *runner, const stoa_layout *layout, stoa_error *err) {
    if (!stoa__layout_check(layout, runner->world, runner->desc.absent_systems, err)) return false;
    return build(runner, layout) || stoa_fail_memory(err);
}

void stoa__schedule_release(stoa_runner *runner) {
    for (uint32_t i = 0; i < runner->step_count; i++) {
        free(runner->steps[i].waits.items);
        free(runner->steps[i].waiters.items);
    }
    for (uint32_t i = 0; i < runner->engine_count; i++) {
        free(runner->engines[i].simulation.items);
        free(runner->engines[i].presentation.items);
        stoa__condition_release(&runner->engines[i].wake);
    }
}
