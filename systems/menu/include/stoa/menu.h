// A menu is a stack of pages. A page is a function that lists items, and is called again whenever
// one of them may have changed. The responder takes events, the ticker repeats held keys, and the
// drawer shows the top page. Any thread may call these; callbacks run on the caller's.
#pragma once

#include <stoa/display.h>
#include <stoa/draw_list.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

#define STOA_MENU_MAX_ITEMS 256 // On a page. Any more are left out,
#define STOA_MENU_MAX_DEPTH 8   // as are more pages than this.
#define STOA_MENU_MAX_TYPED 32  // Characters.

typedef struct stoa_menu stoa_menu;

typedef struct stoa_menu_desc {
    void *context;
    // Given "open", "close", "move", "choose", "adjust" or "refuse". May be NULL.
    void (*play_sound)(void *context, const char *cue);
} stoa_menu_desc;

// It starts closed. On failure, fills err and returns NULL.
stoa_menu *stoa_menu_create(const stoa_menu_desc *desc, stoa_error *err);
void stoa_menu_destroy(stoa_menu *menu);
void *stoa_menu_context(const stoa_menu *menu);

typedef void stoa_menu_callback(stoa_menu *menu, uint32_t argument);

// Pushing a page opens the menu, and popping the last closes it.
void stoa_menu_push(stoa_menu *menu, stoa_menu_callback *page, uint32_t argument);
void stoa_menu_pop(stoa_menu *menu);
void stoa_menu_close(stoa_menu *menu);
bool stoa_menu_is_open(stoa_menu *menu);

// Whether an item is taking text; see stoa_display_accept_text.
bool stoa_menu_is_typing(stoa_menu *menu);

// Lists the top page again, after a change that the menu did not make.
void stoa_menu_refresh(stoa_menu *menu);

// Texts are UTF-8, and may be NULL. An item with no callback cannot be selected.
typedef struct stoa_menu_item {
    const char *label;
    const char *value;  // At the right.
    const char *detail; // In small print: below the label if it has a picture, else at the foot.
    bool has_picture;   // Keeps room for one, even if there is none.
    // Borrowed until the page is listed again. Without `has_picture`, it stands for the label.
    const stoa_texture *picture;
    float fraction;    // Of a slider, from 0 to 1.
    uint32_t shortcut; // The character of a key that chooses it, in lower case.
    bool goes_back;    // Choosing it pops its page first.
    bool preferred;    // Selected when the page opens.

    uint32_t argument; // For each of these:
    stoa_menu_callback *choose;
    void (*adjust)(stoa_menu *menu, uint32_t argument, int direction); // Left (-1) or right (1).
    void (*slide)(stoa_menu *menu, uint32_t argument, float fraction); // Makes it a slider.
    // Choosing it waits for a key. Delete gives STOA_KEY_NONE, and Escape nothing.
    void (*take_key)(stoa_menu *menu, uint32_t argument, stoa_key key);
    // Choosing it lets the user type, starting from `suggestion`.
    void (*take_text)(stoa_menu *menu, uint32_t argument, const char *text);
    const char *suggestion;
} stoa_menu_item;

// For a page's function. Both copy their texts. `remark` is a sentence below the title, or NULL.
void stoa_menu_set_title(stoa_menu *menu, const char *title, const char *remark);
void stoa_menu_add(stoa_menu *menu, const stoa_menu_item *item);

// The responder. Returns true if it keeps the event, as an open menu does with all input.
bool stoa_menu_respond(stoa_menu *menu, const stoa_display_event *event);

// The ticker. Call it often, with stoa_clock_now.
void stoa_menu_tick(stoa_menu *menu, uint64_t now);

// The drawer. The pointer picks among the items as they were last drawn.
void stoa_menu_draw(stoa_menu *menu, stoa_draw_list *list);

// The top page as lines of text for a terminal, or "" if the menu is closed. What does not fit in
// `size` bytes is left out. The pointer then picks among the lines, as at the top of a caption.
void stoa_menu_print(stoa_menu *menu, uint32_t columns, uint32_t rows, char *text, size_t size);

STOA_END_DECLS
