// Arriving on a floor. A player is made anew on each, and their relics are granted again.
#include "effects/effects.h"
#include "run/run.h"

#include <stoa/motion.h>

#include <math.h>
#include <stdio.h>

#define KIT "delvers_kit" // The actor with what every run begins with.

static bool prepare_actors(stoa_actor_library *library, stoa_error *err) {
    for (const char *const *name = effect_actors; *name; name++)
        if (!stoa_actor_prepare(library, stoa_actors_named(library, *name), err)) return false;
    for (stoa_actor *kind = library->actors + 1; kind < library->actors + library->actor_count;
         kind++)
        if ((actor_is(library, kind, "relic") || actor_is(library, kind, "elite")) &&
            !stoa_actor_prepare(library, kind, err))
            return false;
    return stoa_actor_prepare(library, stoa_actors_named(library, KIT), err);
}

static void hand_over(stoa_session *game, const stoa_actor *upgrade, stoa_entity player) {
    stoa_world *world = stoa_session_world(game);
    stoa_recipient to = {stoa_write(world, player, stoa_health),
                         stoa_write(world, player, stoa_armor),
                         stoa_write(world, player, stoa_inventory),
                         .powers = stoa_write(world, player, stoa_powers)};
    if (upgrade->gives) stoa_give(stoa_session_actors(game), upgrade->gives, 1, to);
}

static void outfit(stoa_scope *scope, const stoa_actor_library *library, stoa_entity player) {
    const stoa_actor *kit = stoa_actors_named(library, KIT);
    stoa_scope_add(scope, player, stoa_type_of(run_player), NULL);
    for (const stoa_actor_part *part = kit->parts.parts; part < kit->parts.parts + kit->parts.count;
         part++)
        stoa_scope_add(scope, player, part->type, part->value);
    const lantern *given = stoa_actor_part_of(kit, lantern);
    if (given)
        stoa_add(scope, player, lantern, given->radius, given->heat,
                 light_lantern(scope, player, given));
}

static void outfit_newcomers(stoa_tick *tick) {
    const stoa_rules *rules = stoa_tick_context(tick);
    for (stoa_query query = stoa_each(tick, stoa_player, stoa_position); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            if (!stoa_read(tick, query.ids[i], run_player))
                outfit(stoa_scope_of(tick), rules->actors, query.ids[i]);
}

// For those who join a floor that has begun.
stoa_system_desc newcomer_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "newcomers",
                              .run = outfit_newcomers,
                              .context = rules,
                              .reads = {STOA_TYPES(stoa_player, stoa_position, run_player)}};
}

static void note_title(stoa_session *game) {
    descent *whole = stoa_write_singleton(stoa_session_world(game), descent);
    snprintf(whole->floors[run_depth(game) - 1].title, TITLE_SIZE, "%s",
             stoa_session_chapter(game)->here.title);
}

bool set_up_floor(stoa_session *game, stoa_error *err) {
    if (!prepare_actors(stoa_session_actors(game), err) || !harden_monsters(game, err))
        return false;
    for (uint32_t slot = 0; slot < stoa_world_players(stoa_session_world(game)); slot++) {
        stoa_entity player = stoa_find_player(stoa_session_world(game), slot);
        if (player.bits)
            outfit(stoa_scope_of(stoa_session_world(game)), stoa_session_actors(game), player);
    }
    stoa_place_children(stoa_session_world(game), stoa_session_map(game)->level);
    note_title(game);
    return stoa_world_check(stoa_session_world(game), err);
}

// Wounds carry over, less what a rest mends. One who fell has only the rest.
static void carry_health(const stoa_session *from, stoa_entity old, stoa_session *to,
                         stoa_entity player) {
    const stoa_health *before = stoa_read(stoa_session_world(from), old, stoa_health);
    stoa_health *health = stoa_write(stoa_session_world(to), player, stoa_health);
    if (!before || !health) return;
    double rested = (double)health->full * run_chapter_of(to)->floors[run_depth(to) - 1].rest;
    double gained = fmax((double)health->full - before->full, 0);
    double surplus = fmax((double)before->points - before->full, 0); // As from a health sphere.
    double carried = before->points > 0 ? fmin(before->points + gained, health->full + surplus) : 0;
    health->points = (int32_t)fmax(fmax(carried, rested), 1);
    health->immortal = before->immortal;
}

static void carry_relics(const stoa_session *from, stoa_entity old, stoa_session *to,
                         stoa_entity player) {
    const run_player *before = stoa_read(stoa_session_world(from), old, run_player);
    if (!before || !player.bits) return;
    if (!stoa_read(stoa_session_world(to), player, run_player))
        outfit(stoa_scope_of(stoa_session_world(to)), stoa_session_actors(to), player);
    run_player *record = stoa_write(stoa_session_world(to), player, run_player);
    if (!record) return;
    for (size_t i = 0; i < FLOOR_COUNT; i++) record->relics[i] = before->relics[i];
    const relic_offer *offer = stoa_read(stoa_session_world(from), old, relic_offer);
    if (offer && !offer->taken && run_depth(to) != run_depth(from)) // They left while choosing.
        record->relics[run_depth(from) - 1] = offer->relics[offer->marked % OFFERED_RELICS];
    for (size_t i = 0; i < FLOOR_COUNT; i++)
        record->relics[i] = stoa_actors_translate(stoa_session_actors(from), record->relics[i],
                                                  stoa_session_actors(to));
    const run_player held = *record; // Granting moves components.
    for (size_t i = 0; i < FLOOR_COUNT; i++)
        if (relic_of(stoa_session_actors(to), held.relics[i]))
            grant(stoa_session_world(to), &stoa_session_actors(to)->actors[held.relics[i]], player);
    settle_upgrades(stoa_session_world(to), player);
    carry_health(from, old, to, player);
    for (size_t i = 0; i < FLOOR_COUNT; i++)
        if (relic_of(stoa_session_actors(to), held.relics[i]))
            hand_over(to, &stoa_session_actors(to)->actors[held.relics[i]], player);
}

// One who has yet to choose a relic for this floor is offered them again.
static void carry_floors_choices(const stoa_session *from, stoa_entity old, stoa_session *to,
                                 stoa_entity player) {
    const relic_offer *offer = stoa_read(stoa_session_world(from), old, relic_offer);
    const run_player *record = stoa_read(stoa_session_world(to), player, run_player);
    if (offer && offer->taken && record) {
        uint32_t taken = record->relics[run_depth(to) - 1];
        stoa_add(stoa_session_world(to), player, relic_offer, .relics = {taken},
                 .count = taken != 0, .taken = true);
    }
    const flares *had = stoa_read(stoa_session_world(from), old, flares);
    flares *has = stoa_write(stoa_session_world(to), player, flares);
    if (had && has) has->spent = fminf(had->spent, (float)has->capacity);
}

void carry_delver(const stoa_session *from, stoa_entity old, stoa_session *to, stoa_entity player,
                  bool is_restart) {
    carry_relics(from, old, to, player);
    if (is_restart) carry_floors_choices(from, old, to, player);
}

bool carry_run(const stoa_session *from, stoa_session *to, bool is_restart, stoa_error *err) {
    descent *whole = stoa_write_singleton(stoa_session_world(to), descent);
    *whole = *stoa_read_singleton(stoa_session_world(from), descent);
    whole->ticks_leaving = 0;
    // In a restart, this floor's secrets are in the players' tallies, or can be found again.
    if (!is_restart) whole->secrets = secrets_found(stoa_session_world(from));
    note_title(to);
    return stoa_world_check(stoa_session_world(to), err);
}

uint32_t secrets_found(const stoa_world *world) {
    size_t count;
    const stoa_tally *tallies = stoa_read_all(world, stoa_tally, &count);
    uint32_t found = stoa_read_singleton(world, descent)->secrets;
    for (size_t i = 0; i < count; i++) found += tallies[i].secrets;
    return found;
}
