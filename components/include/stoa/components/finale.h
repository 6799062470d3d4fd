#pragma once

#include <stoa/component.h>

typedef enum stoa_finale_page {
    STOA_FINALE_TEXT,
    STOA_FINALE_PICTURE,
    STOA_FINALE_CAST,
} stoa_finale_page;
STOA_ENUM(stoa_finale_page, STOA_NAME(STOA_FINALE_TEXT, "text"),
          STOA_NAME(STOA_FINALE_PICTURE, "picture"), STOA_NAME(STOA_FINALE_CAST, "cast"));

// What the member of the cast on stage is doing.
typedef enum stoa_cast_act {
    STOA_CAST_WALK,
    STOA_CAST_ATTACK,
    STOA_CAST_DIE,
    STOA_CAST_ACTS,
} stoa_cast_act;
STOA_ENUM(stoa_cast_act, STOA_NAME(STOA_CAST_WALK, "walk"), STOA_NAME(STOA_CAST_ATTACK, "attack"),
          STOA_NAME(STOA_CAST_DIE, "die"));

typedef struct stoa_finale {
    stoa_finale_page page;
    uint32_t ticks; // On this page.
    uint32_t typed; // Characters of the text that show.

    uint32_t member; // Of the cast.
    stoa_cast_act act;
    uint32_t step;       // Frames shown in this act. A walk goes round its frames several times.
    uint32_t ticks_left; // In this frame.
} stoa_finale;
STOA_SINGLETON(stoa_finale, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_finale, page, .names = stoa_names_of(stoa_finale_page)),
                           STOA_FIELD(stoa_finale, ticks), STOA_FIELD(stoa_finale, typed),
                           STOA_FIELD(stoa_finale, member, .read_only = true),
                           STOA_FIELD(stoa_finale, act, .names = stoa_names_of(stoa_cast_act)),
                           STOA_FIELD(stoa_finale, step), STOA_FIELD(stoa_finale, ticks_left)));
