// What the user has asked to see, and the copy of the world that answers it.
#pragma once

#include <stoa/array.h>
#include <stoa/components/path_follower.h>
#include <stoa/inspector.h>
#include <stoa/space.h>

enum {
    STOA__TEXT_SIZE = STOA_INSPECTOR_TEXT_SIZE,
    STOA__MOST_FOLDS = 256,
};

// An entity, one singleton, or with neither every singleton.
typedef struct stoa__selection {
    stoa_entity entity;
    char singleton[STOA__TEXT_SIZE];
} stoa__selection;

static inline bool stoa__same_selection(const stoa__selection *a, const stoa__selection *b) {
    return stoa_same_entity(a->entity, b->entity) && !strcmp(a->singleton, b->singleton);
}

// The rows of a list that are in view.
typedef struct stoa__scroll {
    uint32_t first, rows;
} stoa__scroll;

static inline uint32_t stoa__first_in_view(stoa__scroll scroll, uint32_t total) {
    uint32_t last_page = total > scroll.rows ? total - scroll.rows : 0;
    return scroll.first < last_page ? scroll.first : last_page;
}

typedef enum stoa__pane {
    STOA__PANE_MATCHES,
    STOA__PANE_FIELDS,
    STOA__PANE_COUNT,
} stoa__pane;

typedef enum stoa__overlay {
    STOA__OVERLAY_BODIES,
    STOA__OVERLAY_PATHS,
    STOA__OVERLAY_SIGHT,
    STOA__OVERLAY_COUNT,
} stoa__overlay;

typedef struct stoa__inquiry {
    uint64_t version; // Rises with each change.
    stoa__selection selected;
    uint32_t wanted_match; // From 1: one that the keys have chosen, to replace the selection.
    stoa_entity hovered;
    char search[STOA__TEXT_SIZE];
    stoa__scroll scrolls[STOA__PANE_COUNT];
    bool overlays[STOA__OVERLAY_COUNT];
    stoa_vec3 eye;
    uint64_t folds[STOA__MOST_FOLDS]; // Hashes of the paths that the user has opened or closed.
    uint32_t fold_count;
} stoa__inquiry;

typedef struct stoa__label {
    stoa__selection of;
    char text[STOA__TEXT_SIZE]; // Such as "gate (guard)" or "sector 12".
    bool is_gone;
} stoa__label;

typedef enum stoa__cell_kind {
    STOA__CELL_GROUP,
    STOA__CELL_INTEGER,
    STOA__CELL_REAL,
    STOA__CELL_BOOL,
    STOA__CELL_ENUM,
    STOA__CELL_TEXT, // A string, or an asset's name.
    STOA__CELL_ENTITY,
    STOA__CELL_NOTE, // Not a value.
} stoa__cell_kind;

typedef struct stoa__cell {
    stoa__cell_kind kind;
    char path[STOA__TEXT_SIZE];
    char text[STOA__TEXT_SIZE];  // To read.
    char exact[STOA__TEXT_SIZE]; // To edit.
    char next[STOA__TEXT_SIZE];  // What a click sets a bool or an enum to.
    char unit[32];
    double number, low, high; // The limits are the field's range, or else its kind's.
    double step;              // Of a drag.
    bool has_range;
    stoa_entity entity;
} stoa__cell;

typedef struct stoa__row {
    char name[STOA__TEXT_SIZE], path[STOA__TEXT_SIZE];
    uint32_t depth; // 0 for a component or a singleton.
    bool is_open;
    uint32_t cell_count;
    stoa__cell cells[3];
} stoa__row;

typedef struct stoa__path {
    stoa_entity entity;
    stoa_path_status status;
    stoa_vec3 corners[STOA_PATH_MAX_CORNERS], goal;
    uint32_t count;
} stoa__path;

typedef struct stoa__sight {
    stoa_entity looker, target;
    float eye_height, target_height;
    stoa_vec3 offset; // From the target to where portals make it appear.
    bool sees;
} stoa__sight;

typedef struct stoa__capture {
    uint64_t version; // Of the inquiry.
    bool is_behind;   // The matches are those of another tick.
    stoa__label selected, hovered;
    uint32_t totals[STOA__PANE_COUNT]; // Of rows, of which only those in view are here.
    STOA_ARRAY(stoa__label) matches;
    STOA_ARRAY(stoa__row) rows;
    STOA_ARRAY(stoa__path) paths;
    STOA_ARRAY(stoa__sight) sights;
} stoa__capture;

// text.c

// Copies as much as fits in STOA__TEXT_SIZE, with U+FFFD for each control character.
void stoa__copy_text(char *to, const char *text);

// With a decimal point in every locale.
void stoa__print_digits(char *to, double number, int digits);

// Both give "" for an entity that has none.
const char *stoa__actor_name(const stoa_world *world, stoa_entity entity);
const char *stoa__thing_name(const stoa_world *world, stoa_entity entity);

stoa__label stoa__label_of(const stoa_world *world, const stoa__selection *what);

// search.c

typedef struct stoa__found {
    STOA_ARRAY(stoa_entity) things, sectors;
} stoa__found;

// A large world is searched a part at a time, and the results change when all of it has been.
typedef struct stoa__search {
    char words[STOA__TEXT_SIZE];
    bool has_results;
    stoa__found results, so_far;
    stoa_entity reached;
    uint64_t results_tick, so_far_tick; // At which the search for each began.
    uint64_t last_tick;                 // That it has seen.
} stoa__search;

void stoa__search_release(stoa__search *search);

// The rest fail only for want of memory.

// Also turns the inquiry's `wanted_match` into its selection.
bool stoa__capture_matches(stoa__search *search, const stoa_world *world, stoa__inquiry *asked,
                           stoa__capture *into);

// rows.c
bool stoa__capture_rows(const stoa_world *world, const stoa__inquiry *asked, stoa__capture *into);

// Opens the group at a path if it is closed, and closes it if it is open.
void stoa__toggle_fold(stoa__inquiry *asked, const char *path);

// cells.c. The value is not a vector.
struct stoa_value;
void stoa__fill_cell(const stoa_world *world, const struct stoa_value *value, stoa__cell *cell);

// paths_and_sight.c
bool stoa__capture_paths(const stoa_world *world, stoa_space space, const stoa__inquiry *asked,
                         stoa__capture *into);
bool stoa__capture_sights(const stoa_world *world, stoa_space space, const stoa__inquiry *asked,
                          stoa__capture *into);
