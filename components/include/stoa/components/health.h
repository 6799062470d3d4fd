// Hit points, armour, and the events by which they are lost. Whatever hurts sends a stoa_damage;
// one system applies it, and answers with a stoa_wound and perhaps a stoa_death.
#pragma once

#include <stoa/component.h>

typedef struct stoa_health {
    int32_t points; // Dead at 0 or less.
    int32_t full;   // What ordinary healing restores. Given 0, an actor takes `points`.
    bool immortal;  // Takes no damage at all.
} stoa_health;
STOA_COMPONENT(stoa_health, .replicate = true, .defaults = &(const stoa_health){.points = 100},
               STOA_FIELDS(STOA_FIELD(stoa_health, points),
                           STOA_FIELD(stoa_health, full, .unit = "hit points"),
                           STOA_FIELD(stoa_health, immortal)));

typedef struct stoa_armor {
    int32_t points;
    float absorbs; // The share of each blow that it takes, while it lasts.
} stoa_armor;
STOA_COMPONENT(stoa_armor, .replicate = true, .owner_only = true,
               STOA_FIELDS(STOA_FIELD(stoa_armor, points), STOA_FIELD(stoa_armor, absorbs)));

// Scales what an entity deals and suffers, as for a champion or a charm.
typedef struct stoa_might {
    float damage_dealt, damage_taken;
} stoa_might;
STOA_COMPONENT(stoa_might, .defaults = &(const stoa_might){1, 1},
               STOA_FIELDS(STOA_FIELD(stoa_might, damage_dealt),
                           STOA_FIELD(stoa_might, damage_taken)));

typedef struct stoa_damage {
    stoa_entity to;
    stoa_entity from; // Credited with it; none for the level's own harm.
    int32_t points;
    stoa_vec2 push;   // The way that it knocks its victim, of unit length; or zero.
    bool unstoppable; // By power-ups and armour, as when something teleports into it.
} stoa_damage;
STOA_EVENT(stoa_damage, STOA_FIELDS(STOA_FIELD(stoa_damage, to), STOA_FIELD(stoa_damage, from),
                                    STOA_FIELD(stoa_damage, points), STOA_FIELD(stoa_damage, push),
                                    STOA_FIELD(stoa_damage, unstoppable)));

// Damage that got through, whether or not it killed.
typedef struct stoa_wound {
    stoa_entity to, from;
    int32_t points; // Of health lost.
} stoa_wound;
STOA_EVENT(stoa_wound, STOA_FIELDS(STOA_FIELD(stoa_wound, to), STOA_FIELD(stoa_wound, from),
                                   STOA_FIELD(stoa_wound, points)));

// Its health has just run out. The entity stays, as a corpse, at least until the next tick.
typedef struct stoa_death {
    stoa_entity entity, killer;
} stoa_death;
STOA_EVENT(stoa_death, STOA_FIELDS(STOA_FIELD(stoa_death, entity), STOA_FIELD(stoa_death, killer)));
