#pragma once

#include <stoa/arena.h>
#include <stoa/menu.h>
#include <stoa/widgets.h>

#include <pthread.h>

typedef struct open_page {
    stoa_menu_callback *list;
    uint32_t argument;
    uint32_t selected; // UINT32_MAX if no item can be.
    uint32_t first_shown;
} open_page;

typedef enum menu_mode {
    MODE_CHOOSING,
    MODE_AWAITING_KEY,
    MODE_TYPING,
} menu_mode;

// Where an item was last drawn. Both are empty if it was not.
typedef struct item_place {
    stoa_ui row, slider;
} item_place;

struct stoa_menu {
    stoa_menu_desc desc;
    pthread_mutex_t lock; // Recursive, as callbacks call back in.
    open_page pages[STOA_MENU_MAX_DEPTH];
    uint32_t depth;

    // The top page as it was last listed. No text is NULL.
    stoa_arena texts;
    const char *title, *remark;
    stoa_menu_item items[STOA_MENU_MAX_ITEMS];
    item_place places[STOA_MENU_MAX_ITEMS];
    uint32_t count;

    menu_mode mode;
    char typed[4 * STOA_MENU_MAX_TYPED + 1];
    bool skips_text; // The character of a shortcut that opened the field is not meant for it.
    bool typed_is_suggestion; // The first character typed replaces it.
    bool dragging;
    stoa_key held;        // The key that repeats, or STOA_KEY_NONE.
    uint64_t next_repeat; // 0 until the ticker has seen the key.
};

static inline open_page *top_page(stoa_menu *menu) {
    return &menu->pages[menu->depth - 1];
}

static inline bool can_select(const stoa_menu_item *item) {
    return item->choose || item->adjust || item->take_key || item->take_text;
}

void stoa__menu_sound(const stoa_menu *menu, const char *cue);

// Scrolls the top page so that the selection is among the `room` items that are shown.
void stoa__menu_scroll(stoa_menu *menu, uint32_t room);

// What an item shows, given what is being typed or awaited.
const char *stoa__menu_label(stoa_menu *menu, uint32_t index);
const char *stoa__menu_value(stoa_menu *menu, uint32_t index);

// The line at the foot: the selection's detail, or else what the keys do.
const char *stoa__menu_hint(stoa_menu *menu);
