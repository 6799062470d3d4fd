// Arriving on a floor. A player is made anew on each, and their relics are bestowed again.
#include "undercroft/effects/effects.h"
#include "undercroft/run/run.h"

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

static void hand_over(session *game, const stoa_actor *boon, stoa_entity player) {
    stoa_world *world = game->world;
    stoa_recipient to = {stoa_write(world, player, stoa_health),
                         stoa_write(world, player, stoa_armor),
                         stoa_write(world, player, stoa_inventory),
                         .powers = stoa_write(world, player, stoa_powers)};
    if (boon->gives) stoa_give(&game->actors, boon->gives, 1, to);
}

static void outfit(stoa_scope *scope, const stoa_actor_library *library, stoa_entity player) {
    const stoa_actor *kit = stoa_actors_named(library, KIT);
    stoa_scope_add(scope, player, stoa_type_of(delver), NULL);
    for (const stoa_actor_part *part = kit->parts.parts; part < kit->parts.parts + kit->parts.count;
         part++)
        stoa_scope_add(scope, player, part->type, part->value);
    const lantern *given = stoa_actor_part_of(kit, lantern);
    if (given)
        stoa_add(scope, player, lantern, given->radius, given->heat,
                 light_lantern(scope, player, given));
}

static void outfit_newcomers(stoa_tick *tick) {
    const stoa_rules *field = stoa_tick_context(tick);
    for (stoa_query query = stoa_each(tick, stoa_player, stoa_position); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            if (!stoa_read(tick, query.ids[i], delver))
                outfit(stoa_scope_of(tick), field->actors, query.ids[i]);
}

// For those who join a floor that has begun.
stoa_system_desc newcomer_system(stoa_rules *field) {
    return (stoa_system_desc){.name = "newcomers",
                              .run = outfit_newcomers,
                              .context = field,
                              .reads = {STOA_TYPES(stoa_player, stoa_position, delver)}};
}

static void note_title(session *game) {
    descent *whole = stoa_write_singleton(game->world, descent);
    snprintf(whole->floors[run_depth(game) - 1].title, TITLE_SIZE, "%s", game->chapter->here.title);
}

bool furnish_run(session *game, stoa_error *err) {
    if (!prepare_actors(&game->actors, err) || !harden_monsters(game, err)) return false;
    for (uint32_t slot = 0; slot < stoa_world_players(game->world); slot++) {
        stoa_entity player = find_player_in_slot(game->world, slot);
        if (player.bits) outfit(stoa_scope_of(game->world), &game->actors, player);
    }
    stoa_place_children(game->world, game->map->level);
    note_title(game);
    return stoa_world_check(game->world, err);
}

// Wounds carry over, less what a rest mends. One who fell has only the rest.
static void carry_health(const session *from, stoa_entity old, session *to, stoa_entity player) {
    const stoa_health *before = stoa_read(from->world, old, stoa_health);
    stoa_health *health = stoa_write(to->world, player, stoa_health);
    if (!before || !health) return;
    double rested = (double)health->full * run_chapter_of(to)->floors[run_depth(to) - 1].rest;
    double gained = fmax((double)health->full - before->full, 0);
    double surplus = fmax((double)before->points - before->full, 0); // As from a health sphere.
    double carried = before->points > 0 ? fmin(before->points + gained, health->full + surplus) : 0;
    health->points = (int32_t)fmax(fmax(carried, rested), 1);
    health->immortal = before->immortal;
}

void carry_delver(const session *from, stoa_entity old, session *to, stoa_entity player) {
    const delver *before = stoa_read(from->world, old, delver);
    if (!before || !player.bits) return;
    if (!stoa_read(to->world, player, delver))
        outfit(stoa_scope_of(to->world), &to->actors, player);
    delver *record = stoa_write(to->world, player, delver);
    if (!record) return;
    for (size_t i = 0; i < FLOOR_COUNT; i++) record->relics[i] = before->relics[i];
    const relic_offer *offer = stoa_read(from->world, old, relic_offer);
    if (offer && !offer->taken && run_depth(to) != run_depth(from)) // They left while choosing.
        record->relics[run_depth(from) - 1] = offer->relics[offer->marked % OFFERED_RELICS];
    for (size_t i = 0; i < FLOOR_COUNT; i++)
        record->relics[i] = stoa_actors_translate(&from->actors, record->relics[i], &to->actors);
    const delver held = *record; // Bestowing moves components.
    for (size_t i = 0; i < FLOOR_COUNT; i++)
        if (relic_of(&to->actors, held.relics[i]))
            bestow(to->world, &to->actors.actors[held.relics[i]], player);
    settle_boons(to->world, player);
    carry_health(from, old, to, player);
    for (size_t i = 0; i < FLOOR_COUNT; i++)
        if (relic_of(&to->actors, held.relics[i]))
            hand_over(to, &to->actors.actors[held.relics[i]], player);
}

bool carry_run(const session *from, session *to, stoa_error *err) {
    descent *whole = stoa_write_singleton(to->world, descent);
    *whole = *stoa_read_singleton(from->world, descent);
    whole->ticks_leaving = 0;
    whole->secrets = secrets_found(from->world);
    note_title(to);
    return stoa_world_check(to->world, err);
}

uint32_t secrets_found(const stoa_world *world) {
    size_t count;
    const stoa_tally *tallies = stoa_read_all(world, stoa_tally, &count);
    uint32_t found = stoa_read_singleton(world, descent)->secrets;
    for (size_t i = 0; i < count; i++) found += tallies[i].secrets;
    return found;
}
