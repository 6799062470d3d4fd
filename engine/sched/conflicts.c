// Ranks the pairs of systems that must wait for each other, and says which access makes them.
#include "engines.h"

#include <math.h>

static const char *access_to(const stoa__system *system, const stoa_type *type) {
    return stoa__directory_find(&system->writable, type) ? "writes" : "reads";
}

// Fills in its type and reason. Returns false for want of memory.
static bool explain(const stoa_runner *runner, stoa_profile_conflict *pair, stoa_arena *arena) {
    const stoa__system *later = runner->steps[pair->later].system;
    const stoa__system *earlier = runner->steps[pair->earlier].system;
    const char *name = earlier->desc.name;
    const stoa_type *written = stoa__first_touched(later, earlier->desc.writes);
    const stoa_type *sent = stoa__first_touched(later, earlier->desc.sends);
    if (later->desc.exclusive || earlier->desc.exclusive) {
        pair->reason = stoa_arena_print(arena, "%s is exclusive",
                                        earlier->desc.exclusive ? name : later->desc.name);
    } else if (written || sent) {
        pair->type = written ? written : sent;
        pair->reason =
            stoa_arena_print(arena, "%s %s %s, which it %s", name, written ? "writes" : "sends",
                             stoa_type_name(pair->type), access_to(later, pair->type));
    } else {
        pair->type = stoa__first_touched(earlier, later->desc.writes);
        pair->reason = stoa_arena_print(arena, "%s reads %s, which it writes", name,
                                        stoa_type_name(pair->type));
    }
    return pair->reason;
}

static void rank(stoa_profile_conflict *ranked, size_t *count, size_t most,
                 stoa_profile_conflict pair) {
    size_t place = *count < most ? (*count)++ : most;
    for (; place && ranked[place - 1].ms < pair.ms; place--)
        if (place < most) ranked[place] = ranked[place - 1];
    if (place < most) ranked[place] = pair;
}

const stoa_profile_conflict *stoa_profile_conflicts(stoa_runner *runner, size_t most,
                                                    stoa_arena *arena, size_t *count,
                                                    stoa_error *err) {
    const stoa_profile *report = stoa_profile_report(runner, arena, err);
    if (!report) return NULL;
    const stoa__step *steps = runner->steps;
    size_t pairs = (size_t)runner->tick_step_count * runner->tick_step_count / 2;
    if (most > pairs) most = pairs;
    stoa_profile_conflict *ranked = stoa_arena_take(arena, most, sizeof *ranked);
    *count = 0;
    for (uint32_t i = 0; ranked && i < runner->tick_step_count; i++) {
        if (steps[i].kind != STOA__SYSTEM) continue;
        for (uint32_t k = i - 1; steps[k].kind == STOA__SYSTEM; k--) {
            if (!stoa__must_follow(&steps[i], &steps[k])) continue;
            const stoa_system_profile *a = &report->systems[i], *b = &report->systems[k];
            double ms = fmin(fmin(a->mean_ms, b->mean_ms), a->serial_ms + b->serial_ms);
            rank(ranked, count, most, (stoa_profile_conflict){.later = i, .earlier = k, .ms = ms});
        }
    }
    for (size_t i = 0; ranked && i < *count; i++)
        if (!explain(runner, &ranked[i], arena)) ranked = NULL;
    if (!ranked) stoa_fail_memory(err);
    return ranked;
}
