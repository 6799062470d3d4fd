// The insides of replication. Every element of a field becomes one 64-bit cell, so that a value is
// a row of numbers, and a difference between two values is a row of mostly zeros.
//
// The cell of a list is its count. Its items are rows of another sheet, keyed by the place of the
// value that holds them and their index, so a change to one item sends that item alone. A
// stoa_string is a list of 8-byte pieces.
#pragma once

#include "state.h"

#include <stoa/replication.h>

// Rows in rising order of key. A row is its key and then its cells. A sheet never changes, so
// captures share those that are the same. NULL is a sheet with no rows.
typedef struct stoa__sheet {
    atomic_uint users;
    uint32_t count;
    uint32_t width; // Words in a row, with its key.
    uint64_t words[];
} stoa__sheet;

// The sheet of texts; one for each layout, that all viewers see; and one for each layout, with the
// viewer's own entity.
struct stoa_capture {
    atomic_uint users;
    uint32_t sheet_count;
    stoa__sheet *sheets[];
};

enum {
    STOA__WIDEST_ROW = 1024,
    STOA__TEXT_SHEET = 0,
    STOA__TEXT_WIDTH = 1 + STOA_MAX_REPLICATED_TEXT / 8,
    STOA__TEXT_SLOTS = 2 * STOA_MAX_REPLICATED_TEXTS, // Of a hash table.
};

// The cells of one column.
typedef struct stoa__cell_run {
    const stoa_field *field;
    uint32_t offset, elements, element_size;
    uint32_t items; // The layout of those of a list or a stoa_string; else 0.
} stoa__cell_run;

// Of the rows for a type's values, or for the items of one of its lists.
typedef struct stoa__row_layout {
    stoa__cell_run *runs;
    uint32_t run_count, run_capacity;
    uint32_t width; // As in its sheets.
    uint32_t value_size;
    bool is_text; // Its rows are the pieces of strings, and it has no runs.

    stoa__buffer rows; // For the coming sheet. An event's stay for as long as it is sent.
    uint32_t next_row; // Of the sheet that is being applied.
} stoa__row_layout;

typedef struct stoa__replicated_type {
    const stoa_type *type;
    uint32_t layout, layout_end; // Its own, and after that those of its lists.

    // Of an event. The serial number is the last heard or, in a replica, the last emitted.
    uint64_t serial;
    stoa__buffer recent_since; // For each of its rows, the number of its first capture.
} stoa__replicated_type;

// Arrays of char and the names of assets travel once, in the sheet of texts. Cells hold their
// serials.
typedef struct stoa__texts {
    stoa__buffer rows, last_used; // For each row, the number of a capture.
    uint16_t *index;              // By hash: a row plus one, or 0.
    uint64_t serial;
    bool changed;
} stoa__texts;

typedef struct stoa__known_asset {
    uint64_t hash; // Of its kind and name; 0 is a free slot.
    uint32_t number;
} stoa__known_asset;

struct stoa_replicator {
    const stoa_world *world;
    stoa__replicated_type *types; // By name.
    stoa__row_layout *layouts;
    uint32_t type_count, layout_count, layout_capacity;

    uint64_t captures_made;
    stoa_capture *latest; // With no viewer's own sheets.
    stoa__texts texts;
    stoa__buffer scratch;
    stoa_arena unpacked; // The value that is being applied, and the lists of its sheet.

    stoa__known_asset *assets;
    uint32_t asset_count;
    size_t slots_reserved; // In the replica's id allocator.
};

static inline uint32_t stoa__common_sheet(uint32_t layout) {
    return 1 + layout;
}

static inline uint32_t stoa__own_sheet(const stoa_replicator *replicator, uint32_t layout) {
    return 1 + replicator->layout_count + layout;
}

static inline uint32_t stoa__rows_in(const stoa__sheet *sheet) {
    return sheet ? sheet->count : 0;
}

static inline const uint64_t *stoa__row(const stoa__sheet *sheet, uint32_t index) {
    return sheet->words + (size_t)index * sheet->width;
}

// A key is a place and a generation. An entity's place is its lane and slot, so entities that were
// spawned one after another in a new world keep their order. Other rows' places are serial numbers.
static inline uint64_t stoa__key(uint64_t place, uint64_t generation) {
    return place << STOA__GENERATION_BITS | generation;
}

static inline uint64_t stoa__key_place(uint64_t key) {
    return key >> STOA__GENERATION_BITS;
}

static inline uint64_t stoa__key_generation(uint64_t key) {
    return key & ((1u << STOA__GENERATION_BITS) - 1);
}

static inline uint64_t stoa__key_of(stoa_entity id) {
    return stoa__key((uint64_t)stoa__lane_of(id) << STOA__SLOT_BITS | stoa__slot_of(id),
                     stoa__generation_of(id));
}

static inline stoa_entity stoa__entity_of(uint64_t key) {
    uint64_t place = stoa__key_place(key);
    return stoa__id((uint32_t)stoa__key_generation(key), (uint32_t)(place >> STOA__SLOT_BITS),
                    (uint32_t)place % STOA_MAX_ENTITIES);
}

// sheets.c. Those that return a pointer return NULL if there is no memory.
stoa_capture *stoa__capture_create(const stoa_replicator *replicator);
size_t stoa__capture_numbers(const stoa_capture *capture);
stoa__sheet *stoa__sheet_retain(stoa__sheet *sheet);
int stoa__compare_rows(const void *first, const void *second); // By key, for qsort and bsearch.
// Makes *sheet hold the rows. It shares `like`, which may be NULL, if that holds the same.
bool stoa__sheet_make(const stoa__buffer *rows, uint32_t width, stoa__sheet *like,
                      stoa__sheet **sheet);

// layouts.c
bool stoa__lay_out_rows(stoa_replicator *replicator, stoa__replicated_type *entry, stoa_error *err);

// cells.c
typedef struct stoa__packer stoa__packer;
struct stoa__packer {
    const stoa_replicator *replicator; // Its world names the assets.
    const stoa__heap *heap;            // Of the world that is being read.
    bool rounds;
    uint64_t (*text_cell)(void *context, const char *text, size_t length);
    // A string's count is its length here.
    uint64_t (*list_cell)(const stoa__packer *packer, uint32_t layout, stoa__list list);
    void *context;
};
void stoa__pack(const stoa__packer *packer, uint32_t layout, const void *value, uint64_t *cells);
// Returns false if the list takes no more rows than the index.
bool stoa__pack_item(const stoa__packer *packer, uint32_t layout, stoa__list list, size_t index,
                     uint64_t *cells);
// For a field that is no string and no asset. Any cell gives a sound value.
void stoa__unpack_number(const stoa_field *field, bool rounded, uint64_t cell, void *element);

// texts.c

// Notes that the coming capture uses the text, and returns its serial. An empty text's is 0, and so
// is that of any that it cannot take, for which it fills err.
uint64_t stoa__texts_use(stoa__texts *texts, const char *text, size_t length, uint64_t capture,
                         stoa_error *err);
void stoa__texts_forget_old(stoa__texts *texts, uint64_t capture);
void stoa__texts_release(stoa__texts *texts);
// Copies the text of a serial, or "" if the sheet lacks it.
void stoa__text_in(const stoa__sheet *sheet, uint64_t serial, char text[STOA_MAX_REPLICATED_TEXT]);
