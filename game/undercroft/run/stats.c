// Keeps the run's totals, and notes whom each player is fighting and what killed them.
#include "run/run.h"

#include <stoa/components/level_events.h>
#include <stoa/pickups.h>

#include <stdio.h>

enum {
    FOE_TICKS = 4 * 35
};

static void note_foe(stoa_tick *tick, stoa_entity player, stoa_entity other) {
    run_player *record = stoa_write(tick, player, run_player);
    bool at_boss = record && record->foe_ticks && stoa_read(tick, record->foe, boss);
    if (!record || !(stoa_read(tick, other, boss) || (stoa_read(tick, other, elite) && !at_boss)))
        return;
    record->foe = other;
    record->foe_ticks = FOE_TICKS;
}

static void follow_foes(stoa_tick *tick) {
    size_t count;
    run_player *records = stoa_write_all(tick, run_player, &count);
    for (run_player *record = records; record < records + count; record++) {
        const stoa_health *health = stoa_read(tick, record->foe, stoa_health);
        bool stays = health && health->points > 0 && stoa_read(tick, record->foe, boss);
        record->foe_ticks -= record->foe_ticks && !stays;
    }
    const stoa_wound *wounds = stoa_events(tick, stoa_wound, &count);
    for (size_t i = 0; i < count; i++) {
        note_foe(tick, wounds[i].to, wounds[i].from);
        note_foe(tick, wounds[i].from, wounds[i].to);
    }
}

static void note_death(stoa_tick *tick, const stoa_death *death, descent *whole) {
    const stoa_rules *rules = stoa_tick_context(tick);
    const stoa_actor *kind = stoa_actor_of(tick, rules->actors, death->entity);
    whole->kills += kind && kind->monster && kind->counts;
    whole->elites += stoa_read(tick, death->entity, elite) != NULL;
    run_player *record = stoa_write(tick, death->entity, run_player);
    if (!record) return;
    foe_name killer = name_foe(stoa_scope_of(tick), rules->actors, death->killer);
    snprintf(record->slain_by, sizeof record->slain_by, "%s",
             stoa_same_entity(death->killer, death->entity) ? "Your own hand"
             : *killer.text                                 ? killer.text
                                                            : "The Undercroft itself");
}

static bool is_cheating(const stoa_tick *tick) {
    size_t slots;
    const stoa_input *inputs = stoa_read_all(tick, stoa_input, &slots);
    bool found = false;
    for (size_t i = 0; i < slots; i++) found |= *inputs[i].command || inputs[i].toggle_ghost;
    return found;
}

// Death is final, even if a dying boss goes on to open the way out.
static void bar_the_dead(stoa_tick *tick) {
    stoa_game *game = stoa_write_singleton(tick, stoa_game);
    if (!game->ticks_dead || game->action != STOA_GAME_COMPLETED) return;
    game->action = STOA_GAME_NOTHING;
    *stoa_write_singleton(tick, stoa_level_end) = (stoa_level_end){0};
}

static void run(stoa_tick *tick) {
    bar_the_dead(tick);
    descent *whole = stoa_write_singleton(tick, descent);
    if (stoa_read_singleton(tick, stoa_game)->ticks_dead > 1) return;
    whole->ticks++;
    whole->cheated |= is_cheating(tick);
    follow_foes(tick);
    size_t count;
    const stoa_death *deaths = stoa_events(tick, stoa_death, &count);
    for (size_t i = 0; i < count; i++) note_death(tick, &deaths[i], whole);
}

stoa_system_desc stats_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "chronicle",
        .run = run,
        .context = rules,
        .reads = {STOA_TYPES(stoa_wound, stoa_death, stoa_health, stoa_actor_kind, elite, boss)},
        .writes = {STOA_TYPES(descent, run_player, stoa_game, stoa_level_end)}};
}
