// The selection's components as a tree, with a row for each part that is unfolded.
#include "capture.h"

#include <stoa/entities.h>
#include <stoa/inspect.h>

#include <stdio.h>

enum {
    MOST_ITEMS = 1000 // That are shown of an array or a list.
};

typedef struct tree_walk {
    const stoa_world *world;
    const stoa__inquiry *asked;
    stoa__scroll scroll;
    stoa__capture *into;
    uint32_t total;
    bool lacks_memory;
} tree_walk;

// FNV-1a.
static uint64_t hash_of(const char *path) {
    uint64_t hash = 0xcbf29ce484222325;
    while (*path) hash = (hash ^ (unsigned char)*path++) * 0x100000001b3;
    return hash;
}

static uint32_t find_fold(const stoa__inquiry *asked, const char *path) {
    uint64_t hash = hash_of(path);
    uint32_t index = 0;
    while (index < asked->fold_count && asked->folds[index] != hash) index++;
    return index;
}

// When there is no room for another, the oldest goes back to how it was.
void stoa__toggle_fold(stoa__inquiry *asked, const char *path) {
    uint32_t index = find_fold(asked, path);
    bool is_known = index < asked->fold_count;
    if (is_known || index == STOA__MOST_FOLDS) {
        uint32_t dropped = is_known ? index : 0;
        memmove(asked->folds + dropped, asked->folds + dropped + 1,
                (--asked->fold_count - dropped) * sizeof *asked->folds);
    }
    if (!is_known) asked->folds[asked->fold_count++] = hash_of(path);
    asked->version++;
}

// NULL for a row that is out of view, which is only counted.
static stoa__row *add_row(tree_walk *walk, uint32_t depth, const char *name, const char *path) {
    uint32_t index = walk->total++;
    if (index < walk->scroll.first || index - walk->scroll.first >= walk->scroll.rows) return NULL;
    if (!stoa_array_add(walk->into->rows, (stoa__row){.depth = depth, .cell_count = 1})) {
        walk->lacks_memory = true;
        return NULL;
    }
    stoa__row *row = &walk->into->rows.items[walk->into->rows.count - 1];
    stoa__copy_text(row->name, name);
    stoa__copy_text(row->path, path);
    stoa__copy_text(row->cells->path, path);
    return row;
}

static void fill_vector(const stoa_world *world, stoa_value vector, stoa__row *row) {
    row->cell_count = 0;
    for (stoa_value part = {0}; stoa_value_next(vector, &part);) {
        stoa__cell *cell = &row->cells[row->cell_count++];
        char path[STOA__TEXT_SIZE + 2];
        snprintf(path, sizeof path, "%s.%c", row->path, *part.name);
        stoa__copy_text(cell->path, path);
        stoa__fill_cell(world, &part, cell);
    }
}

static void note_the_rest(tree_walk *walk, uint32_t depth, size_t count) {
    stoa__row *row = add_row(walk, depth, "…", "");
    if (!row) return;
    row->cells->kind = STOA__CELL_NOTE;
    snprintf(row->cells->text, sizeof row->cells->text, "%zu more", count);
}

// Components start open, and what is nested in them closed.
static void add_value(tree_walk *walk, uint32_t depth, const char *name, const char *path,
                      stoa_value value) {
    bool is_group = value.shape == STOA_SHAPE_STRUCT || value.shape == STOA_SHAPE_SEQUENCE;
    bool is_open =
        is_group && (depth == 0) != (find_fold(walk->asked, path) < walk->asked->fold_count);
    stoa__row *row = add_row(walk, depth, name, path);
    if (row) row->is_open = is_open;
    if (row && value.shape == STOA_SHAPE_VECTOR)
        fill_vector(walk->world, value, row);
    else if (row)
        stoa__fill_cell(walk->world, &value, row->cells);

    size_t shown = 0;
    for (stoa_value part = {0}; is_open && stoa_value_next(value, &part); shown++) {
        if (!part.name && shown == MOST_ITEMS) {
            note_the_rest(walk, depth + 1, stoa_value_count(value) - shown);
            break;
        }
        char inner_name[STOA__TEXT_SIZE], inner_path[2 * STOA__TEXT_SIZE];
        if (part.name)
            snprintf(inner_name, sizeof inner_name, "%.*s", part.name_length, part.name);
        else
            snprintf(inner_name, sizeof inner_name, "[%zu]", part.index);
        snprintf(inner_path, sizeof inner_path, "%.*s%s%s", STOA__TEXT_SIZE - 1, path,
                 part.name ? "." : "", inner_name);
        add_value(walk, depth + 1, inner_name, inner_path, part);
    }
}

static const void *value_of(const stoa_world *world, const stoa__selection *what,
                            const stoa_type *type) {
    const stoa_scope *scope = stoa_scope_of(world);
    if (what->entity.bits)
        return type->role == STOA_ROLE_COMPONENT ? stoa_scope_read(scope, what->entity, type)
                                                 : NULL;
    bool is_wanted = !*what->singleton || !strcmp(what->singleton, stoa_type_name(type));
    return type->role == STOA_ROLE_SINGLETON && is_wanted ? stoa_scope_read_all(scope, type, NULL)
                                                          : NULL;
}

// The order of types: one that was searched for, then the game's own, and then the engine's.
typedef enum rank {
    RANK_SOUGHT,
    RANK_OWN,
    RANK_BUILT_IN,
    RANK_COUNT,
} rank;

static rank rank_of(const stoa_type *type, const char *search) {
    char words[STOA__TEXT_SIZE], *rest = words;
    memcpy(words, search, sizeof words);
    for (const char *word; (word = strtok_r(rest, " ", &rest));)
        if (strcasestr(stoa_type_name(type), word)) return RANK_SOUGHT;
    return type->c_name && !strncmp(type->c_name, "stoa_", 5) ? RANK_BUILT_IN : RANK_OWN;
}

static void walk_tree(tree_walk *walk) {
    walk->total = walk->into->rows.count = 0;
    for (rank turn = 0; turn < RANK_COUNT; turn++) {
        const stoa_type *type;
        for (uint32_t i = 0; (type = stoa_world_type(walk->world, i)); i++) {
            const void *value = value_of(walk->world, &walk->asked->selected, type);
            const char *name = stoa_type_name(type);
            if (value && rank_of(type, walk->asked->search) == turn)
                add_value(walk, 0, name, name, stoa_value_of(type, value));
        }
    }
}

bool stoa__capture_rows(const stoa_world *world, const stoa__inquiry *asked, stoa__capture *into) {
    tree_walk walk = {
        .world = world, .asked = asked, .scroll = asked->scrolls[STOA__PANE_FIELDS], .into = into};
    walk_tree(&walk);
    uint32_t first = stoa__first_in_view(walk.scroll, walk.total);
    if (first != walk.scroll.first) {
        walk.scroll.first = first;
        walk_tree(&walk);
    }
    into->totals[STOA__PANE_FIELDS] = walk.total;
    return !walk.lacks_memory;
}
