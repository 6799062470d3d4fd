// Monsters: what they notice, how they chase and how they attack.
#pragma once

#include <stoa/weapons.h>

// "charges" ends a charge that has hit something or been slowed.
stoa_system_desc stoa_charge_system(stoa_rules *rules);
// "hearing" tells the hunters that a stoa_noise reaches who made it.
stoa_system_desc stoa_hearing_system(stoa_rules *rules);
// "looking" does `look`.
stoa_system_desc stoa_looking_system(stoa_rules *rules);
// "revival" raises corpses for `revive`.
stoa_system_desc stoa_revival_system(stoa_rules *rules);
// "chasing" does `chase`.
stoa_system_desc stoa_chasing_system(stoa_rules *rules);
// "monster_attacks" does the actions that aim at a target.
stoa_system_desc stoa_monster_attack_system(stoa_rules *rules);
// "couriers" carries what `send` has sent.
stoa_system_desc stoa_courier_system(stoa_rules *rules);
// "reactions" makes the wounded flinch, and turn on the attacker.
stoa_system_desc stoa_reaction_system(stoa_rules *rules);
// "spawning" does the actions that bring actors in, and shows the fog of teleports.
stoa_system_desc stoa_spawning_system(stoa_rules *rules);
// "corpses" crushes corpses and, at the hardest skill, respawns them.
stoa_system_desc stoa_corpse_system(stoa_rules *rules);

// The nearest living player that a body sees, within 90 degrees of ahead unless `all_round`. The
// system reads stoa_player.
stoa_entity stoa_spot_player(const stoa_rules_context *ctx, const stoa_body_info *looker,
                             bool all_round);
