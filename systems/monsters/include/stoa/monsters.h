// Monsters: what they notice, how they chase and how they attack.
#pragma once

#include <stoa/linkage.h>
#include <stoa/weapons.h>

STOA_BEGIN_DECLS

// "charges" ends a charge that has hit something or been slowed.
stoa_system_desc stoa_charge_system(stoa_rules *rules);
// "hearing" tells the hunters that a stoa_noise reaches who made it.
stoa_system_desc stoa_hearing_system(stoa_rules *rules);
// "couriers" carries what `send` has sent.
stoa_system_desc stoa_spawn_cube_system(stoa_rules *rules);
// "reactions" makes the wounded flinch, and turn on the attacker.
stoa_system_desc stoa_reaction_system(stoa_rules *rules);
// "spawning" shows the fog of teleports.
stoa_system_desc stoa_teleport_fog_system(stoa_rules *rules);
// "corpses" crushes corpses and, at the hardest skill, respawns them.
stoa_system_desc stoa_corpse_system(stoa_rules *rules);

// The nearest living player that a body sees, within 90 degrees of ahead unless `all_round`. The
// system reads stoa_player.
stoa_entity stoa_spot_player(const stoa_rules_context *ctx, const stoa_body_info *looker,
                             bool all_round);

STOA_END_DECLS
