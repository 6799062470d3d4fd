// What relics and elite traits are made of. Each works for whoever has it, player or monster, and
// does nothing at zero, so that two sources of one simply add up.
#pragma once

#include <stoa/component.h>

// Raises full health as it is granted.
typedef struct vigor {
    int32_t health;
    float share; // Of the actor's own.
} vigor;
STOA_COMPONENT(vigor, STOA_FIELDS(STOA_FIELD(vigor, health), STOA_FIELD(vigor, share)));

typedef struct regrowth {
    float rate;  // Hit points a second,
    float limit; // as far as this share of full health.
    float owed;  // Part of a point.
} regrowth;
STOA_COMPONENT(regrowth, STOA_FIELDS(STOA_FIELD(regrowth, rate), STOA_FIELD(regrowth, limit),
                                     STOA_FIELD(regrowth, owed)));

// Runs through the states of its weapon, or else its own, this share faster.
typedef struct haste {
    float share;
    float owed; // Part of a tick.
} haste;
STOA_COMPONENT(haste, STOA_FIELDS(STOA_FIELD(haste, share), STOA_FIELD(haste, owed)));

// Heals by a share of the wounds that it deals.
typedef struct leech {
    float share;
    float owed; // Part of a point.
} leech;
STOA_COMPONENT(leech, STOA_FIELDS(STOA_FIELD(leech, share), STOA_FIELD(leech, owed)));

// Pays a monster back this share of each wound from it. Only for players, or it could echo for
// ever.
typedef struct thorns {
    float share;
} thorns;
STOA_COMPONENT(thorns, STOA_FIELDS(STOA_FIELD(thorns, share)));

// What the wounds that it deals may bring. Each chance is for ten points of damage.
typedef struct venom {
    float fire, frost;
    float lightning; // Leaps to the nearest other monster.
    float finishes;  // A monster left with less than this share of its health dies, but for a boss.
} venom;
STOA_COMPONENT(venom, STOA_FIELDS(STOA_FIELD(venom, fire), STOA_FIELD(venom, frost),
                                  STOA_FIELD(venom, lightning), STOA_FIELD(venom, finishes)));

// What comes of each monster that it kills.
typedef struct spoils {
    int32_t health, armor;
    float ammo;     // The chance of some for the weapon in hand.
    int32_t blast;  // Damage to the monsters about the body.
    float wildfire; // Map units over which fire spreads from one that was burning.
} spoils;
STOA_COMPONENT(spoils, STOA_FIELDS(STOA_FIELD(spoils, health), STOA_FIELD(spoils, armor),
                                   STOA_FIELD(spoils, ammo), STOA_FIELD(spoils, blast),
                                   STOA_FIELD(spoils, wildfire)));

// Adds to the damage dealt, as things stand.
typedef struct fury {
    float wounded; // In full at no health.
    float streak;  // For each kill in quick succession.
    uint32_t kills, ticks_left;
} fury;
STOA_COMPONENT(fury, .replicate = true,
               STOA_FIELDS(STOA_FIELD(fury, wounded), STOA_FIELD(fury, streak),
                           STOA_FIELD(fury, kills), STOA_FIELD(fury, ticks_left)));

// Once it has charged, turns aside all the blows of one tick.
typedef struct ward {
    float rate;  // Charges a minute.
    float spent; // Falls from 1 to 0, when it is ready.
} ward;
STOA_COMPONENT(ward, .replicate = true,
               STOA_FIELDS(STOA_FIELD(ward, rate), STOA_FIELD(ward, spent)));

// An entity's stoa_might before fury and wards, which rewrite that in every tick.
typedef struct usual_might {
    float damage_dealt, damage_taken;
} usual_might;
STOA_COMPONENT(usual_might, STOA_FIELDS(STOA_FIELD(usual_might, damage_dealt),
                                        STOA_FIELD(usual_might, damage_taken)));

typedef struct lantern {
    float radius; // Of its light.
    float heat;   // Monsters in sight within this many map units catch fire.
    stoa_entity flame;
} lantern;
STOA_COMPONENT(lantern, STOA_FIELDS(STOA_FIELD(lantern, radius), STOA_FIELD(lantern, heat),
                                    STOA_FIELD(lantern, flame)));

// The light of a lantern, which goes out when its bearer leaves the game.
STOA_TAG(lantern_flame);

typedef struct flares {
    uint32_t capacity;
    float rate;    // Regained in a minute.
    int32_t blast; // Damage to the monsters about the place where one comes down.
    float spent;   // How many are missing from the pouch.
} flares;
STOA_COMPONENT(flares, .replicate = true,
               STOA_FIELDS(STOA_FIELD(flares, capacity), STOA_FIELD(flares, rate),
                           STOA_FIELD(flares, blast), STOA_FIELD(flares, spent)));

// A flare that has been thrown.
typedef struct lit_flare {
    stoa_entity thrower;
    int32_t blast; // Until it has come down.
} lit_flare;
STOA_COMPONENT(lit_flare,
               STOA_FIELDS(STOA_FIELD(lit_flare, thrower), STOA_FIELD(lit_flare, blast)));

// Fire and frost. Every player and monster of a run has this, so that of two causes in one tick the
// second sees the first.
typedef struct status_effects {
    uint32_t burning, chilled; // Ticks left.
    stoa_entity arsonist;
} status_effects;
STOA_COMPONENT(status_effects, .name = "ailments",
               STOA_FIELDS(STOA_FIELD(status_effects, burning), STOA_FIELD(status_effects, chilled),
                           STOA_FIELD(status_effects, arsonist)));
