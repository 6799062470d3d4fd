// A simulation whose types have every kind of field, and whose systems change them in every way.
#pragma once

#include <stoa/core.h>
#include <stoa/inspect.h>

typedef enum pace {
    RESTING,
    WALKING,
    FLEEING = -5,
} pace;
STOA_ENUM(pace, STOA_NAME(RESTING, "resting"), STOA_NAME(WALKING, "walking", .formerly = "ambling"),
          STOA_NAME(FLEEING, "fleeing"));

typedef struct crate {
    stoa_string label;
    uint8_t goods;
    int32_t weight;
    STOA_LIST(int16_t) seals;
} crate;
STOA_STRUCT(crate, .defaults = &(const crate){.weight = 10},
            STOA_FIELDS(STOA_FIELD(crate, label), STOA_FIELD(crate, goods, .asset = "goods"),
                        STOA_FIELD(crate, weight, .range = {0, 500}, .unit = "kg"),
                        STOA_LIST_FIELD(crate, seals)));

typedef struct camel {
    pace pace;
    stoa_vec2 humps[2];
    char names[2][8];
    crate saddle, panniers[2];
    STOA_LIST(stoa_vec3) route;
    STOA_LIST(stoa_entity) friends;
    STOA_LIST(uint8_t) tastes;
    STOA_LIST(pace) moods;
    STOA_LIST(stoa_string) diary;
    STOA_LIST(crate) cargo;
} camel;
STOA_COMPONENT(
    camel, .replicate = true,
    .defaults = &(const camel){.saddle.label = STOA_STRING("plain"),
                               .route = STOA_ITEMS(stoa_vec3, {1, 2, 3}, {4, 5, 6})},
    STOA_FIELDS(STOA_FIELD(camel, pace, .names = stoa_names_of(pace)), STOA_FIELD(camel, humps),
                STOA_FIELD(camel, names), STOA_STRUCT_FIELD(camel, saddle, crate),
                STOA_STRUCT_FIELD(camel, panniers, crate),
                STOA_LIST_FIELD(camel, route, .step = 0.25f), STOA_LIST_FIELD(camel, friends),
                STOA_LIST_FIELD(camel, tastes, .asset = "goods"),
                STOA_LIST_FIELD(camel, moods, .names = stoa_names_of(pace)),
                STOA_LIST_FIELD(camel, diary), STOA_STRUCT_LIST_FIELD(camel, cargo, crate)));

// It leaves with the camel that it follows.
typedef struct calf {
    stoa_entity mother;
} calf;
STOA_COMPONENT(calf, STOA_FIELDS(STOA_FIELD(calf, mother, .parent = true)));

typedef struct ledger {
    STOA_LIST(stoa_string) sales;
} ledger;
STOA_SINGLETON(ledger, .replicate = true,
               .defaults = &(const ledger){.sales = STOA_ITEMS(stoa_string, STOA_STRING("opened"))},
               STOA_FIELDS(STOA_LIST_FIELD(ledger, sales)));

// Its cry is "N crates", and the Nth of those weighs N.
typedef struct sale {
    stoa_string cry;
    STOA_LIST(crate) crates;
} sale;
STOA_EVENT(sale, .replicate = true,
           STOA_FIELDS(STOA_FIELD(sale, cry), STOA_STRUCT_LIST_FIELD(sale, crates, crate)));

// A world with those types and the assets "", "salt" and "silk", but no systems or entities.
stoa_world *caravan_create_empty(void);

// The same, with the systems and so many camels.
stoa_world *caravan_create(uint32_t camels);
