// Tells the level that the last of a kind is dead, once it has finished falling.
#include <stoa/components/level_events.h>
#include <stoa/rules.h>

// It is an entity of its own, since the body may be gone before the time is up.
typedef struct boss_death_timer {
    uint32_t number; // Of the actor.
    uint32_t ticks_left;
} boss_death_timer;
STOA_COMPONENT(boss_death_timer, .name = "knell",
               STOA_FIELDS(STOA_FIELD(boss_death_timer, number),
                           STOA_FIELD(boss_death_timer, ticks_left)));

static bool any_lives(const stoa_rules_context *ctx, const stoa_actor *kind) {
    for (stoa_query query = stoa_each(ctx->tick, stoa_actor_kind); stoa_next_span(&query);) {
        const stoa_actor_kind *kinds = stoa_span_read(&query, stoa_actor_kind);
        for (size_t i = 0; i < query.count; i++)
            if (kinds[i].kind == stoa_actor_index(ctx->actors, kind) &&
                stoa_body_info_of(ctx, query.ids[i]).alive)
                return true;
    }
    return false;
}

// Of several of a kind that die in one tick, the last is the last.
static bool is_last_slain(const stoa_rules_context *ctx, const stoa_actor *kind,
                          const stoa_death *later, size_t later_count) {
    for (size_t i = 0; i < later_count; i++)
        if (stoa_actor_of(ctx->tick, ctx->actors, later[i].entity) == kind) return false;
    return !any_lives(ctx, kind);
}

// A death that loops is counted once round the table.
static uint32_t ticks_to_die(const stoa_actor_library *library, const stoa_actor *kind) {
    uint32_t ticks = 0, frame = kind->labels[STOA_STATE_DIE];
    for (uint32_t i = 0; i < kind->frame_count && frame; i++) {
        if (library->frames[frame].ticks == STOA_FOR_EVER) break;
        ticks += library->frames[frame].ticks;
        frame = library->frames[frame].next;
    }
    return ticks;
}

static void notice_deaths(const stoa_rules_context *ctx) {
    size_t count;
    const stoa_death *deaths = stoa_events(ctx->tick, stoa_death, &count);
    for (size_t i = 0; i < count; i++) {
        const stoa_actor *kind = stoa_actor_of(ctx->tick, ctx->actors, deaths[i].entity);
        if (kind && kind->number && is_last_slain(ctx, kind, &deaths[i + 1], count - i - 1))
            stoa_add(ctx->tick, stoa_spawn(ctx->tick), boss_death_timer, kind->number,
                     ticks_to_die(ctx->actors, kind));
    }
}

static bool any_player_lives(const stoa_rules_context *ctx) {
    for (stoa_query query = stoa_each(ctx->tick, stoa_player); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            if (stoa_body_info_of(ctx, query.ids[i]).alive) return true;
    return false;
}

// The dead win nothing, so a timer waits until a player lives.
static void count_down(const stoa_rules_context *ctx) {
    for (stoa_query query = stoa_each(ctx->tick, boss_death_timer); stoa_next_span(&query);) {
        boss_death_timer *timers = stoa_span_write(&query, boss_death_timer);
        for (size_t i = 0; i < query.count; i++) {
            timers[i].ticks_left -= timers[i].ticks_left > 0;
            if (timers[i].ticks_left || !any_player_lives(ctx)) continue;
            stoa_emit(ctx->tick, stoa_last_killed, timers[i].number);
            stoa_destroy(ctx->tick, query.ids[i]);
        }
    }
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    count_down(&ctx);
    notice_deaths(&ctx);
}

stoa_system_desc stoa_boss_death_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "bosses",
                              .run = run,
                              .context = rules,
                              .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_death, stoa_player)},
                              .writes = {STOA_TYPES(boss_death_timer)},
                              .sends = {STOA_TYPES(stoa_last_killed)}};
}
