// Pairs of effectors that take a player from one to the other. An effector's thing has the tag of
// its number plus 1.
#include "build_engine/duke/duke.h"

#include <stoa/vector_math.h>

static stoa_trigger_action teleport_to(const duke_map *duke, const build_sprite *landing) {
    return (stoa_trigger_action){.kind = STOA_DO_TELEPORT, .other = number_of(duke, landing) + 1};
}

// Unseen, to the same place in a copy of the room.
static stoa_trigger_action warp(const duke_map *duke, const build_sprite *from,
                                const build_sprite *to, float rise) {
    stoa_trigger_action action = teleport_to(duke, to);
    action.flags = STOA_DO_RELATIVE;
    action.shift = stoa_delta(stoa_xy(from->at), stoa_xy(to->at));
    action.offset = rise;
    return action;
}

// On the floor it is a teleporter, and in the air a seam in a shaft or a corridor.
void stoa__duke_teleport(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    const build_sector *sectors = duke->build->sectors;
    const build_sprite *other = stoa__duke_partner(duke, effector, EFFECTOR_TELEPORT);
    if (!other) other = stoa__duke_partner(duke, effector, EFFECTOR_LANDING);
    if (!other) {
        stoa__duke_warn(duke, effector, "partner");
        return;
    }
    uint16_t here = sectors[sector].lotag, there = sectors[other->sector].lotag;
    if (here == SECTOR_UNDERWATER && there == SECTOR_WATER) return;
    if (here == SECTOR_WATER && there == SECTOR_UNDERWATER) {
        stoa__duke_join_water(duke, effector, other);
        return;
    }
    stoa_trigger trigger = {.when = STOA_WHEN_ENTERED,
                            .source = sector,
                            .repeats = true,
                            .action = teleport_to(duke, other)};
    if (effector->at.z > build_plane_at(&made_of(duke, sector)->floor, effector->at) + 1) {
        trigger.when = STOA_WHEN_THING_REACHED;
        trigger.source = number_of(duke, effector);
        trigger.action = warp(duke, effector, other, other->at.z - effector->at.z);
    }
    stoa__duke_add_trigger(duke, trigger, STOA_NONE);
}

void stoa__duke_warp_elevator(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    const build_sprite *other = stoa__duke_partner(duke, effector, effector->lotag);
    if (!other) {
        stoa__duke_warn(duke, effector, "partner");
        return;
    }
    float rise = made_of(duke, other->sector)->floor.height - made_of(duke, sector)->floor.height;
    stoa__duke_add_step(duke, duke->sectors[sector].key, STOA_NONE,
                        warp(duke, effector, other, rise));
}
