// Starts a saved level again, as hot reload does, for one player or a server's.
#include "campaign/kinds.h"
#include "net/net.h"
#include "reload/reload.h"
#include "saves/saves.h"

static void lay_dead(stoa_session *game, stoa_entity player, int32_t points) {
    stoa_health *health = stoa_write(game->world, player, stoa_health);
    if (health) health->points = points;
    stoa_body *body = stoa_write(game->world, player, stoa_body);
    if (body) body->solid = false;
    stoa_add(game->world, player, stoa_corpse, .height = body ? body->height : 0);
    uint32_t dying = game->rules.player->labels[STOA_STATE_DIE];
    if (dying) stoa_add(game->world, player, stoa_actor_state, .frame = dying, .starting = true);
}

// An edit to a pack must not raise the dead in a game of one life.
static bool carry_saved_player(const stoa_session *old, stoa_entity before, stoa_session *fresh,
                               stoa_entity player, stoa_error *err) {
    if (!carry_player(old, before, fresh, player, err)) return false;
    if (old->kind->is_one_life && !is_alive(old->world, before))
        lay_dead(fresh, player, stoa_read(old->world, before, stoa_health)->points);
    return true;
}

stoa_session *restart_saved_level(stoa_session *old, const stoa_save *save, stoa_error *err) {
    stoa_scenario start = flow_scenario_for(old, old->start.map);
    size_t net_players;
    stoa_read_all(old->world, stoa_net_player, &net_players);
    // A server's players are known by name, and come back as they would after any absence.
    for (uint32_t slot = 0; net_players && slot < STOA_PLAYER_SLOTS; slot++) {
        remove_net_player(old, slot);
        start.vacant |= 1u << slot;
    }
    stoa_session *fresh = session_open_in_same_packs(old, &start, save, err);
    if (fresh && carry_progress(old, fresh, err) &&
        (net_players ? carry_away_players : carry_players)(old, fresh, carry_saved_player, err)) {
        if (old->kind->is_one_life)
            stoa_write_singleton(fresh->world, stoa_game)->ticks_dead =
                stoa_read_singleton(old->world, stoa_game)->ticks_dead;
        return fresh;
    }
    stoa_session_close(fresh);
    return NULL;
}
