// The stack of pages, and the items of the top one.
#include "state.h"

#include <stoa/utf8.h>

#include <stdlib.h>
#include <string.h>

stoa_menu *stoa_menu_create(const stoa_menu_desc *desc, stoa_error *err) {
    stoa_menu *menu = calloc(1, sizeof *menu);
    if (!menu) {
        stoa_fail_memory(err);
        return NULL;
    }
    if (desc) menu->desc = *desc;
    pthread_mutexattr_t recursive;
    pthread_mutexattr_init(&recursive);
    pthread_mutexattr_settype(&recursive, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&menu->lock, &recursive);
    pthread_mutexattr_destroy(&recursive);
    return menu;
}

void stoa_menu_destroy(stoa_menu *menu) {
    if (!menu) return;
    pthread_mutex_destroy(&menu->lock);
    stoa_arena_release(&menu->texts);
    free(menu);
}

void *stoa_menu_context(const stoa_menu *menu) {
    return menu->desc.context;
}

void stoa__menu_sound(const stoa_menu *menu, const char *cue) {
    if (menu->desc.play_sound) menu->desc.play_sound(menu->desc.context, cue);
}

// Texts come from files, and each must stay on its line.
static const char *keep(stoa_menu *menu, const char *text) {
    char *copy = stoa_arena_print(&menu->texts, "%.1000s", text ? text : "");
    for (char *at = copy; at && *at; at++)
        if ((unsigned char)*at < ' ') *at = ' ';
    return copy ? copy : "";
}

void stoa_menu_set_title(stoa_menu *menu, const char *title, const char *remark) {
    menu->title = keep(menu, title);
    menu->remark = keep(menu, remark);
}

void stoa_menu_add(stoa_menu *menu, const stoa_menu_item *item) {
    if (menu->count == STOA_MENU_MAX_ITEMS) return;
    stoa_menu_item *added = &menu->items[menu->count++];
    *added = *item;
    added->label = keep(menu, item->label);
    added->value = keep(menu, item->value);
    added->detail = keep(menu, item->detail);
    added->suggestion = keep(menu, item->suggestion);
}

static uint32_t first_choice(const stoa_menu *menu) {
    uint32_t choice = UINT32_MAX;
    for (uint32_t i = 0; i < menu->count; i++)
        if (can_select(&menu->items[i]) && (choice == UINT32_MAX || menu->items[i].preferred))
            choice = i;
    return choice;
}

void stoa_menu_refresh(stoa_menu *menu) {
    pthread_mutex_lock(&menu->lock);
    stoa_arena_reset(&menu->texts);
    menu->count = 0;
    menu->title = menu->remark = "";
    if (menu->depth) {
        open_page *page = top_page(menu);
        page->list(menu, page->argument);
        if (page->selected >= menu->count || !can_select(&menu->items[page->selected])) {
            page->selected = first_choice(menu);
            menu->mode = MODE_CHOOSING;
        }
    }
    pthread_mutex_unlock(&menu->lock);
}

static void turn_to(stoa_menu *menu, uint32_t depth) {
    menu->depth = depth;
    menu->mode = MODE_CHOOSING;
    menu->dragging = false;
    menu->held = STOA_KEY_NONE;
    memset(menu->places, 0, sizeof menu->places);
    stoa_menu_refresh(menu);
}

void stoa_menu_push(stoa_menu *menu, stoa_menu_callback *page, uint32_t argument) {
    pthread_mutex_lock(&menu->lock);
    if (!menu->depth) stoa__menu_sound(menu, "open");
    if (menu->depth < STOA_MENU_MAX_DEPTH) {
        menu->pages[menu->depth] = (open_page){page, argument, .selected = UINT32_MAX};
        turn_to(menu, menu->depth + 1);
    }
    pthread_mutex_unlock(&menu->lock);
}

void stoa_menu_pop(stoa_menu *menu) {
    pthread_mutex_lock(&menu->lock);
    if (menu->depth) turn_to(menu, menu->depth - 1);
    pthread_mutex_unlock(&menu->lock);
}

void stoa_menu_close(stoa_menu *menu) {
    pthread_mutex_lock(&menu->lock);
    turn_to(menu, 0);
    pthread_mutex_unlock(&menu->lock);
}

bool stoa_menu_is_open(stoa_menu *menu) {
    pthread_mutex_lock(&menu->lock);
    bool open = menu->depth;
    pthread_mutex_unlock(&menu->lock);
    return open;
}

bool stoa_menu_is_typing(stoa_menu *menu) {
    pthread_mutex_lock(&menu->lock);
    bool typing = menu->depth && menu->mode == MODE_TYPING;
    pthread_mutex_unlock(&menu->lock);
    return typing;
}

void stoa__menu_scroll(stoa_menu *menu, uint32_t room) {
    open_page *page = top_page(menu);
    if (page->selected < menu->count) {
        if (page->first_shown > page->selected) page->first_shown = page->selected;
        if (page->first_shown + room <= page->selected)
            page->first_shown = page->selected + 1 - room;
    }
    uint32_t last = menu->count > room ? menu->count - room : 0;
    if (page->first_shown > last) page->first_shown = last;
}

static bool is_in(stoa_menu *menu, uint32_t index, menu_mode mode) {
    return menu->mode == mode && index == top_page(menu)->selected;
}

const char *stoa__menu_label(stoa_menu *menu, uint32_t index) {
    return is_in(menu, index, MODE_TYPING) ? menu->typed : menu->items[index].label;
}

const char *stoa__menu_value(stoa_menu *menu, uint32_t index) {
    return is_in(menu, index, MODE_AWAITING_KEY) ? "press a key" : menu->items[index].value;
}

const char *stoa__menu_hint(stoa_menu *menu) {
    if (menu->mode == MODE_TYPING) return "Type it in   Enter keeps it   Esc cancels";
    if (menu->mode == MODE_AWAITING_KEY) return "Press a key or a button   Esc cancels";
    uint32_t selected = top_page(menu)->selected;
    if (selected >= menu->count) return "Esc goes back";
    const stoa_menu_item *item = &menu->items[selected];
    if (*item->detail && !item->has_picture) return item->detail;
    return item->take_key ? "Enter adds a key   Delete clears   Esc goes back"
           : item->adjust ? "Left and right change   Esc goes back"
                          : "Enter chooses   Esc goes back";
}
