// The systems that give relics and elite traits their effect. They run after the fight's own, so
// they answer this tick's wounds, and the damage that they send lands in the next.
#pragma once

#include "effects/components.h"

#include <stoa/pickups.h>

stoa_system_desc on_hit_system(stoa_rules *rules);
stoa_system_desc on_kill_system(stoa_rules *rules);
stoa_system_desc lantern_system(stoa_rules *rules);
stoa_system_desc flare_system(stoa_rules *rules);
stoa_system_desc status_effect_system(stoa_rules *rules);
stoa_system_desc regrowth_system(void);
stoa_system_desc haste_system(void);
stoa_system_desc damage_modifier_system(void);

// The actors that they spawn, to be prepared before the first tick. NULL ends the list.
extern const char *const effect_actors[];

// Spawns one of those.
stoa_entity show_effect(const stoa_rules_context *ctx, const char *name, stoa_place place);

typedef struct monster_search {
    stoa_body_info found;
    const stoa_rules_context *ctx;
    const stoa_body_info *centre;
    float range;
    stoa_query query;
    size_t next;
} monster_search;

// The living monsters in sight of a figure and within a range of it. Each next_monster sets
// `found`.
monster_search monsters_about(const stoa_rules_context *ctx, const stoa_body_info *centre,
                              float range);
bool next_monster(monster_search *search);

// Hurts and scatters monsters, but never a player. The system writes stoa_damage.
void burst(const stoa_rules_context *ctx, const stoa_body_info *centre, stoa_entity from,
           int32_t damage);

// Each does nothing to one that suffers from it already. The system writes status_effects.
void ignite(const stoa_rules_context *ctx, const stoa_body_info *victim, stoa_entity arsonist);
void chill(const stoa_rules_context *ctx, const stoa_body_info *victim);

// Spawns the light of a lantern, whose bearer has a position.
stoa_entity light_lantern(stoa_scope *scope, stoa_entity bearer, const lantern *carried);

// Heals the living, as far as a limit. Whole points are taken from *owed.
void heal_by(stoa_health *health, float *owed, int32_t limit);

static inline uint32_t flares_left(const flares *pouch) {
    float left = (float)pouch->capacity - pouch->spent;
    return left >= 1 ? (uint32_t)(left < 1000 ? left : 1000) : 0;
}
