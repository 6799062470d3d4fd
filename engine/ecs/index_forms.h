// What index.c needs of the index's two forms. A failure is for lack of memory, and changes
// nothing.
#pragma once

#include <stoa/internal/index.h>

typedef enum stoa__fit {
    STOA__FITS,
    STOA__TOO_SPARSE,
    STOA__NO_MEMORY,
} stoa__fit;

// Widens a direct index, which will have `rows` rows, to cover one more id.
stoa__fit stoa__direct_widen(stoa__index *index, stoa_entity id, uint32_t rows);

// Both make the index afresh from all the ids.
stoa__fit stoa__direct_rebuild(stoa__index *index, const stoa_entity *ids, uint32_t count);
bool stoa__mixed_rebuild(stoa__index *index, const stoa_entity *ids, uint32_t count);

// Enters ids[row], or returns false if the index is too full for it.
bool stoa__mixed_add(stoa__index *index, const stoa_entity *ids, uint32_t row);
