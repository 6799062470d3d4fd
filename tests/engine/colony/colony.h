// A small, chaotic simulation that uses every feature of the schedule, for the tests of the core.
// The stored save and demo in ../ecs/samples come from it, so its rules must not change.
#pragma once

#include <stoa/core.h>

typedef struct place {
    stoa_vec3 at;
} place;
STOA_COMPONENT(place, .snapshot = true, STOA_FIELDS(STOA_FIELD(place, at)));

typedef struct drift {
    stoa_vec3 speed;
} drift;
STOA_COMPONENT(drift, STOA_FIELDS(STOA_FIELD(drift, speed)));

typedef struct beast {
    uint8_t species;
    int32_t food;
    stoa_entity prey;
    char name[11];
} beast;
STOA_COMPONENT(beast,
               STOA_FIELDS(STOA_FIELD(beast, species, .asset = "species"), STOA_FIELD(beast, food),
                           STOA_FIELD(beast, prey), STOA_FIELD(beast, name)));

typedef struct scent {
    double strength;
} scent;
STOA_COMPONENT(scent, STOA_FIELDS(STOA_FIELD(scent, strength)));

STOA_TAG(sick);

typedef struct weather {
    float wind;
} weather;
STOA_SINGLETON(weather, STOA_FIELDS(STOA_FIELD(weather, wind)));

typedef struct census {
    uint64_t beasts, bites;
} census;
STOA_SINGLETON(census, STOA_FIELDS(STOA_FIELD(census, beasts), STOA_FIELD(census, bites)));

typedef struct bite {
    stoa_entity victim;
    int16_t depth;
} bite;
STOA_EVENT(bite, STOA_FIELDS(STOA_FIELD(bite, victim), STOA_FIELD(bite, depth)));

typedef struct orders {
    int8_t fan;
    bool breed;
} orders;
STOA_INPUT(orders,
           STOA_FIELDS(STOA_FIELD(orders, fan), STOA_FIELD(orders, breed, .latched = true)));

enum {
    COLONY_SYSTEMS = 10
};
extern const char *const colony_systems[COLONY_SYSTEMS];

typedef struct colony_desc {
    uint64_t seed;
    uint64_t delays; // Unless 0, seeds the moments at which systems yield or sleep.
    const char *fingerprint;
    uint32_t rules;
} colony_desc;

// desc must outlive the world.
stoa_world *colony_create(const colony_desc *desc);

// A before_tick hook that sets the input from the tick's number.
stoa_tick_hook colony_give_orders;

// Runs with those orders. hashes, if not NULL, gets the hash after each tick at the tick's number.
void colony_run(stoa_world *world, const char *layout_yaml, uint32_t workers, uint64_t ticks,
                uint64_t *hashes);
