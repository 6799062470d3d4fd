#include "flow/flow.h"
#include "reload/reload.h"
#include "saves/hub.h"
#include "spawn/spawn.h"

#include <stoa/components.h>
#include <stoa/components/level_events.h>
#include <stoa/space.h>
#include <stoa/standing.h>

#include <math.h>
#include <string.h>

bool carry_world(const stoa_session *old, stoa_session *fresh, stoa_error *err) {
    if (!stoa_world_copy(fresh->world, old->world, err) || !hub_copy(old, fresh, err)) return false;
    set_up_restored_players(fresh);
    fresh->last_spawned = old->last_spawned;
    memcpy(stoa_automap_seen(fresh->automap), stoa_automap_seen(old->automap),
           stoa_level_wall_count(old->map->level) * sizeof(bool));
    if (stoa_automap_takes(old->automap, STOA_AUTOMAP_ZOOM_IN)) // As it does while it is open.
        stoa_automap_press(fresh->automap, STOA_AUTOMAP_TOGGLE);
    return true;
}

static bool is_finished(const stoa_session *game) {
    return stoa_read_singleton(game->world, stoa_level_end)->reached;
}

bool carry_player(const stoa_session *old, stoa_entity before, stoa_session *fresh,
                  stoa_entity player, stoa_error *err) {
    if (old->kind->carry_player) old->kind->carry_player(old, before, fresh, player, true);
    if (is_finished(old) &&
        !carry_component(old, before, fresh, player, stoa_type_of(stoa_tally), err))
        return false;
    const stoa_health *had = stoa_read(old->world, before, stoa_health);
    if (had && had->points <= 0) return true;
    const stoa_health *given = stoa_read(fresh->world, player, stoa_health);
    stoa_health edited = given ? *given : (stoa_health){0};
    static const stoa_type *const types[] = {STOA_TYPES(stoa_armor, stoa_powers, stoa_inventory)};
    for (size_t i = 0; i < sizeof types / sizeof types[0]; i++)
        if (!carry_component(old, before, fresh, player, types[i], err)) return false;
    if (!carry_possessions(old, before, fresh, player, err)) return false;
    if (had && given) { // The rest of it is as the files now have it.
        edited.points = had->points;
        edited.immortal = had->immortal;
        *stoa_write(fresh->world, player, stoa_health) = edited;
    }
    return true;
}

// The intermission or the finale begins again, with the old score.
static void carry_ending(const stoa_session *old, stoa_session *fresh) {
    stoa_world *world = fresh->world;
    *stoa_write_singleton(world, stoa_level_end) = *stoa_read_singleton(old->world, stoa_level_end);
    *stoa_write_singleton(world, stoa_totals) = *stoa_read_singleton(old->world, stoa_totals);
    const stoa_game *was = stoa_read_singleton(old->world, stoa_game);
    stoa_enter_state(world, was->state);
    stoa_write_singleton(world, stoa_game)->action = was->action;
}

bool carry_progress(const stoa_session *old, stoa_session *fresh, stoa_error *err) {
    fresh->start.ticks_before = (uint32_t)flow_ticks(old);
    if (is_finished(old)) carry_ending(old, fresh);
    return hub_copy(old, fresh, err) && carry_game(old, fresh, true, err);
}

bool carry_progress_and_player(const stoa_session *old, stoa_session *fresh, stoa_error *err) {
    return carry_progress(old, fresh, err) &&
           carry_player(old, stoa_find_player(old->world, 0), fresh,
                        stoa_find_player(fresh->world, 0), err);
}

bool carry_spot(const stoa_session *old, stoa_session *fresh) {
    stoa_entity before = stoa_find_player(old->world, 0),
                player = stoa_find_player(fresh->world, 0);
    const stoa_position *spot = stoa_read(old->world, before, stoa_position);
    if (!spot) return false;
    stoa_space space = stoa_level_at_rest(fresh->map->level);
    stoa_position now = {spot->at, stoa_space_sector_at(space, spot->at)};
    if (now.sector == STOA_NONE) return false;
    stoa_body *body = stoa_write(fresh->world, player, stoa_body);
    stoa_storey room =
        stoa_room_for(space, (stoa_place){now.at, now.sector}, body ? body->height : 0);
    now.at.z = fmaxf(now.at.z, (float)room.floor.height);
    *stoa_write(fresh->world, player, stoa_position) = now;
    *stoa_write(fresh->world, player, stoa_orientation) =
        *stoa_read(old->world, before, stoa_orientation);
    const stoa_body *old_body = stoa_read(old->world, before, stoa_body);
    if (old_body && body) body->ghost = old_body->ghost;
    return true;
}
