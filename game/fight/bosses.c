// Tells the level that the last of a kind is dead, once it has finished falling.
#include "fight/figures.h"

#include <stoa/components/level_events.h>

// It is an entity of its own, since the body may be gone before the time is up.
typedef struct knell {
    uint32_t number; // Of the actor.
    uint32_t ticks_left;
} knell;
STOA_COMPONENT(knell, STOA_FIELDS(STOA_FIELD(knell, number), STOA_FIELD(knell, ticks_left)));

static bool any_lives(const scene *now, const actor *kind) {
    for (stoa_query query = stoa_each(now->tick, actor_kind); stoa_next_span(&query);) {
        const actor_kind *kinds = stoa_span_read(&query, actor_kind);
        for (size_t i = 0; i < query.count; i++)
            if (kinds[i].kind == actor_index(now->actors, kind) &&
                figure_of(now, query.ids[i]).alive)
                return true;
    }
    return false;
}

// Of several of a kind that die in one tick, the last is the last.
static bool is_last_slain(const scene *now, const actor *kind, const stoa_death *later,
                          size_t later_count) {
    for (size_t i = 0; i < later_count; i++)
        if (actor_of(stoa_scope_of(now->tick), now->actors, later[i].entity) == kind) return false;
    return !any_lives(now, kind);
}

// A death that loops is counted once round the table.
static uint32_t ticks_to_die(const actor_library *library, const actor *kind) {
    uint32_t ticks = 0, frame = kind->labels[STATE_DIE];
    for (uint32_t i = 0; i < kind->frame_count && frame; i++) {
        if (library->frames[frame].ticks == FOR_EVER) break;
        ticks += library->frames[frame].ticks;
        frame = library->frames[frame].next;
    }
    return ticks;
}

static void notice_deaths(const scene *now) {
    size_t count;
    const stoa_death *deaths = stoa_events(now->tick, stoa_death, &count);
    for (size_t i = 0; i < count; i++) {
        const actor *kind = actor_of(stoa_scope_of(now->tick), now->actors, deaths[i].entity);
        if (kind && kind->number && is_last_slain(now, kind, &deaths[i + 1], count - i - 1))
            stoa_add(now->tick, stoa_spawn(now->tick), knell, kind->number,
                     ticks_to_die(now->actors, kind));
    }
}

static bool any_player_lives(const scene *now) {
    for (stoa_query query = stoa_each(now->tick, stoa_player); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            if (figure_of(now, query.ids[i]).alive) return true;
    return false;
}

// The dead win nothing, so a knell waits until a player lives.
static void toll(const scene *now) {
    for (stoa_query query = stoa_each(now->tick, knell); stoa_next_span(&query);) {
        knell *knells = stoa_span_write(&query, knell);
        for (size_t i = 0; i < query.count; i++) {
            knells[i].ticks_left -= knells[i].ticks_left > 0;
            if (knells[i].ticks_left || !any_player_lives(now)) continue;
            stoa_emit(now->tick, stoa_last_slain, knells[i].number);
            stoa_destroy(now->tick, query.ids[i]);
        }
    }
}

static void run(stoa_tick *tick) {
    scene now = scene_begin(tick);
    toll(&now);
    notice_deaths(&now);
}

stoa_system_desc boss_system(battlefield *field) {
    return (stoa_system_desc){.name = "bosses",
                              .run = run,
                              .context = field,
                              .reads = {READS_FIGURES, STOA_TYPES(stoa_death, stoa_player)},
                              .writes = {STOA_TYPES(knell, stoa_last_slain)}};
}
