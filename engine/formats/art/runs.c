#include "art/runs.h"

#include <stoa/text.h>

#include <stdlib.h>

// Each pack has these lists, in this order.
enum {
    LIST_WALL_LUMPS,
    LIST_DEFINITIONS,
    LIST_TEXTURES,
    LIST_FLATS,
    LISTS,
};

// Of two walls with one name Doom finds the first, and of two lumps the last.
static bool add_name(stoa_art *art, const char *name) {
    uint32_t list = art->list_ends.count;
    bool is_hidden =
        list % LISTS == LIST_WALL_LUMPS && stoa__name_get(&art->places, list, name) != STOA_NONE;
    return (is_hidden || stoa__name_put(&art->places, list, name, art->order.count)) &&
           stoa_array_add(art->order, name);
}

static bool end_list(stoa_art *art) {
    return stoa_array_add(art->list_ends, art->order.count);
}

// The library holds the textures of TEXTURE1 and TEXTURE2 last first.
static bool list_definitions(stoa_art *art, const pack *from, bool from_lumps) {
    uint32_t end = art->definitions.count, first = end;
    while (first && art->definitions.items[first - 1].pack == from->number) first--;
    for (uint32_t i = 0; i < end - first; i++) {
        const definition *defined = &art->definitions.items[from_lumps ? end - 1 - i : first + i];
        if (defined->from_lump == from_lumps && !defined->tile && !add_name(art, defined->name))
            return false;
    }
    return end_list(art);
}

// Lumps keep their order, and files are in that of their paths.
static int by_place(const void *left, const void *right) {
    const pack_entry *a = *(const pack_entry *const *)left, *b = *(const pack_entry *const *)right;
    bool a_is_file = strchr(a->path, '/'), b_is_file = strchr(b->path, '/');
    int order = a_is_file && b_is_file ? stoa_compare_names(a->path, b->path)
                                       : (int)a_is_file - (int)b_is_file;
    return order ? order : (a > b) - (a < b);
}

static bool list_entries(stoa_art *art, const pack *from, entry_space space) {
    const pack_entry **entries =
        stoa_arena_take(&art->scratch, from->entries.count, sizeof(void *));
    if (!entries) return false;
    size_t count = 0;
    for (uint32_t i = 0; i < from->entries.count; i++)
        if (from->entries.items[i].space == space) entries[count++] = &from->entries.items[i];
    qsort(entries, count, sizeof(void *), by_place);
    for (size_t i = 0; i < count; i++)
        if (!add_name(art, entries[i]->name)) return false;
    return end_list(art);
}

bool stoa__order_textures(stoa_art *art, const pack *from) {
    return list_definitions(art, from, true) && list_definitions(art, from, false) &&
           list_entries(art, from, SPACE_TEXTURES) && list_entries(art, from, SPACE_FLATS);
}

// The lists to look in: from the last pack back, and first those of the texture's own kind.
// `turn` is below twice the number of lists. STOA_NONE for a turn to pass over.
static uint32_t list_at(const stoa_art *art, bool flat, uint32_t turn) {
    uint32_t count = art->list_ends.count, list = count - 1 - (turn < count ? turn : turn - count);
    bool is_other_kind = list % LISTS == (flat ? LIST_WALL_LUMPS : LIST_FLATS);
    return is_other_kind == (turn >= count) ? list : STOA_NONE;
}

texture_run stoa__run_between(const stoa_art *art, bool flat, const char *first, const char *last) {
    for (uint32_t turn = 0; turn < 2 * art->list_ends.count; turn++) {
        uint32_t list = list_at(art, flat, turn);
        uint32_t from = stoa__name_get(&art->places, list, first);
        uint32_t to = stoa__name_get(&art->places, list, last);
        if (from == STOA_NONE || to == STOA_NONE) continue;
        uint32_t low = from < to ? from : to, high = from < to ? to : from;
        return (texture_run){
            .names = art->order.items + low, .count = high - low + 1, .backwards = to < from};
    }
    return (texture_run){0};
}

const char *stoa__name_by_number(const stoa_art *art, bool flat, const char *first,
                                 uint32_t number) {
    if (number <= 1) return number ? first : NULL;
    for (uint32_t turn = 0; turn < 2 * art->list_ends.count; turn++) {
        uint32_t list = list_at(art, flat, turn), from = stoa__name_get(&art->places, list, first);
        if (from != STOA_NONE && number <= art->list_ends.items[list] - from)
            return art->order.items[from + number - 1];
    }
    return NULL;
}
