// This game's rules of fighting: a small system in each file.
#pragma once

#include "actors/living.h"
#include "fight/components.h"

#include <stoa/crowd.h>

enum {
    MAX_PLAYERS = STOA_TALLY_SLOTS,
    EASIEST_SKILL = 1,
    HARDEST_SKILL = 5,
};

// A source's new sound cuts off its last in the same voice.
enum {
    VOICE_BODY,
    VOICE_WEAPON,
    VOICE_ITEM,
};

// The context of these systems. It does not change while they run.
typedef struct battlefield {
    actor_library *actors;
    const stoa_map *map;
    uint32_t skill;
    uint32_t mode;       // STOA_THING_SINGLE, STOA_THING_COOP or STOA_THING_DEATHMATCH.
    uint32_t frag_limit; // 0 is none.
    bool respawns;       // A dead player comes back on `use`. Otherwise the game flow sees to them.
    const actor *player, *fog, *gibs; // Ready to spawn. The last two may be NULL.
} battlefield;

// In the order in which they run.
stoa_system_desc charge_system(battlefield *field);
stoa_system_desc weapon_system(battlefield *field);
stoa_system_desc hearing_system(battlefield *field);
stoa_system_desc looking_system(battlefield *field);
stoa_system_desc revival_system(battlefield *field);
stoa_system_desc chasing_system(battlefield *field);
stoa_system_desc monster_attack_system(battlefield *field);
stoa_system_desc player_attack_system(battlefield *field);
stoa_system_desc spawning_system(battlefield *field);
stoa_system_desc courier_system(battlefield *field);
stoa_system_desc explosion_system(battlefield *field);
stoa_system_desc impact_system(battlefield *field);
stoa_system_desc reaction_system(battlefield *field);
stoa_system_desc death_system(battlefield *field);
stoa_system_desc boss_system(battlefield *field);
stoa_system_desc corpse_system(battlefield *field);
stoa_system_desc pickup_system(battlefield *field);
stoa_system_desc power_system(battlefield *field);
stoa_system_desc landing_system(void);
stoa_system_desc player_system(battlefield *field);
stoa_system_desc umpire_system(battlefield *field);     // With several players.
stoa_system_desc restocking_system(battlefield *field); // In a deathmatch.

// Kills of other players, less deaths by one's own hand or the level's.
int64_t frags_of(const stoa_tally *tally, uint32_t slot);

// Spawns the player of a slot at a place, with what their actor carries.
stoa_entity spawn_player(stoa_scope *scope, const battlefield *field, uint32_t slot,
                         stoa_place place, float yaw);

typedef struct beginning {
    const stoa_thing *start;
    stoa_place place; // The start's, or one beside it.
} beginning;

// Where a slot begins: its own start, or in a deathmatch one at random, and if it can, where no
// other body is. A system reads stoa_body, stoa_position and stoa_sector_state.
beginning find_beginning(const stoa_scope *scope, const battlefield *field, uint32_t slot,
                         stoa_random *random);

// Moves a place to where a player has room, there or beside it. Returns false if there is none.
bool find_room_near(const stoa_scope *scope, const battlefield *field, stoa_place *place,
                    stoa_random *random);

// As actor_spawn, with what the rules add: an item can be picked up, and a monster that is given
// `prey` has heard it.
stoa_entity spawn_fighter(stoa_scope *scope, const battlefield *field, const actor *kind,
                          stoa_place place, float yaw, stoa_entity prey);

// The components that a gift changes. Any may be NULL.
typedef struct receiver {
    stoa_health *health;
    stoa_armor *armor;
    stoa_inventory *inventory;
    stoa_powers *powers;
    wielder *hands;
} receiver;

// Hands a gift over, with its ammunition multiplied. Returns whether any of it was of use.
bool give(const actor_library *library, const gift *given, float ammo_share, receiver to);

bool owns_weapon(const stoa_inventory *inventory, uint32_t weapon);

// The weapon to hold next, or 0: the owned one of highest rank that can fire, another of a slot, or
// the next or previous that can fire.
uint32_t best_weapon(const actor_library *library, const stoa_inventory *inventory);
uint32_t weapon_in_slot(const actor_library *library, const stoa_inventory *inventory,
                        uint32_t held, uint32_t slot);
uint32_t weapon_beside(const actor_library *library, const stoa_inventory *inventory, uint32_t held,
                       bool next);
bool can_fire(const actor *weapon, const stoa_inventory *inventory);
