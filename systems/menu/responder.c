// From keys, mouse and gamepad to the items' callbacks, and the ticker that repeats held keys.
#include "state.h"

#include <stoa/clock.h>
#include <stoa/utf8.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

#define REPEAT_DELAY (400 * STOA_MILLISECOND)
#define REPEAT_INTERVAL (70 * STOA_MILLISECOND)

// clang-format off
typedef enum menu_command {
    NOTHING, UP, DOWN, LEFT, RIGHT, ERASE, // Those up to here repeat.
    FIRST, LAST, CHOOSE, BACK, CLEAR, CLICK,
} menu_command;

static const uint8_t key_commands[STOA_KEY_COUNT] = {
    [STOA_KEY_UP] = UP, [STOA_KEY_PAD_UP] = UP, [STOA_KEY_LEFT_STICK_UP] = UP, [STOA_KEY_WHEEL_UP] = UP,
    [STOA_KEY_DOWN] = DOWN, [STOA_KEY_PAD_DOWN] = DOWN, [STOA_KEY_LEFT_STICK_DOWN] = DOWN, [STOA_KEY_WHEEL_DOWN] = DOWN,
    [STOA_KEY_LEFT] = LEFT, [STOA_KEY_PAD_LEFT] = LEFT, [STOA_KEY_LEFT_STICK_LEFT] = LEFT,
    [STOA_KEY_RIGHT] = RIGHT, [STOA_KEY_PAD_RIGHT] = RIGHT, [STOA_KEY_LEFT_STICK_RIGHT] = RIGHT,
    [STOA_KEY_BACKSPACE] = ERASE, [STOA_KEY_DELETE] = CLEAR, [STOA_KEY_PAD_X] = CLEAR,
    [STOA_KEY_HOME] = FIRST, [STOA_KEY_END] = LAST,
    [STOA_KEY_ENTER] = CHOOSE, [STOA_KEY_KEYPAD_ENTER] = CHOOSE, [STOA_KEY_PAD_A] = CHOOSE,
    [STOA_KEY_ESCAPE] = BACK, [STOA_KEY_PAD_B] = BACK, [STOA_KEY_PAD_START] = BACK, [STOA_KEY_MOUSE_RIGHT] = BACK,
    [STOA_KEY_MOUSE_LEFT] = CLICK,
};
// clang-format on

// A copy, as callbacks list the page afresh. It has no callback if nothing is selected.
static stoa_menu_item selection(stoa_menu *menu) {
    uint32_t selected = top_page(menu)->selected;
    return selected < menu->count ? menu->items[selected] : (stoa_menu_item){0};
}

static void select_item(stoa_menu *menu, uint32_t index) {
    if (index != top_page(menu)->selected) stoa__menu_sound(menu, "move");
    top_page(menu)->selected = index;
}

// To the nearest item past `from` that can be selected, going round at the ends.
static void move(stoa_menu *menu, uint32_t from, bool down) {
    for (uint32_t i = 0; i < menu->count; i++) {
        from = (from + (down ? 1 : menu->count - 1)) % menu->count;
        if (!can_select(&menu->items[from])) continue;
        select_item(menu, from);
        return;
    }
}

static void adjust(stoa_menu *menu, int direction) {
    stoa_menu_item item = selection(menu);
    if (!item.adjust) return;
    item.adjust(menu, item.argument, direction);
    stoa__menu_sound(menu, "adjust");
}

static void suggest(stoa_menu *menu, const char *text) {
    menu->typed_is_suggestion = true;
    snprintf(menu->typed, sizeof menu->typed, "%.*s",
             (int)stoa_utf8_bytes(text, STOA_MENU_MAX_TYPED), text);
}

static void choose(stoa_menu *menu) {
    stoa_menu_item item = selection(menu);
    if (item.adjust && !item.choose) {
        if (!item.slide) adjust(menu, 1);
        return;
    }
    stoa__menu_sound(menu, can_select(&item) ? "choose" : "refuse");
    if (item.take_key) {
        menu->mode = MODE_AWAITING_KEY;
    } else if (item.take_text) {
        menu->mode = MODE_TYPING;
        suggest(menu, item.suggestion);
    } else if (item.choose) {
        if (item.goes_back) stoa_menu_pop(menu);
        item.choose(menu, item.argument);
    }
}

// Returns false if it points at nothing that can be selected.
static bool point_at(stoa_menu *menu, stoa_vec2 pointer) {
    for (uint32_t i = 0; i < menu->count; i++) {
        if (!stoa_ui_contains(menu->places[i].row, pointer) || !can_select(&menu->items[i]))
            continue;
        select_item(menu, i);
        return true;
    }
    return false;
}

static void drag(stoa_menu *menu, stoa_vec2 pointer) {
    stoa_menu_item item = selection(menu);
    if (!item.slide) return;
    stoa_rect track = stoa_ui_pixels(menu->places[top_page(menu)->selected].slider);
    item.slide(menu, item.argument, fminf(fmaxf((pointer.x - track.x) / track.width, 0), 1));
}

static void click(stoa_menu *menu, stoa_vec2 pointer) {
    if (!point_at(menu, pointer)) return;
    menu->dragging = stoa_ui_contains(menu->places[top_page(menu)->selected].slider, pointer);
    if (menu->dragging)
        drag(menu, pointer);
    else
        choose(menu);
}

static void take_shortcut(stoa_menu *menu, uint32_t character) {
    for (uint32_t i = 0; character && i < menu->count; i++) {
        if (menu->items[i].shortcut != character || !can_select(&menu->items[i])) continue;
        top_page(menu)->selected = i;
        choose(menu);
        return;
    }
}

static void press_while_choosing(stoa_menu *menu, const stoa_display_event *event) {
    stoa_menu_item item = selection(menu);
    switch ((menu_command)key_commands[event->key]) {
    case UP: move(menu, top_page(menu)->selected, false); break;
    case DOWN: move(menu, top_page(menu)->selected, true); break;
    case FIRST: move(menu, menu->count - 1, true); break;
    case LAST: move(menu, 0, false); break;
    case LEFT: adjust(menu, -1); break;
    case RIGHT: adjust(menu, 1); break;
    case CHOOSE: choose(menu); break;
    case CLICK: click(menu, event->pointer); break;
    case ERASE:
    case CLEAR:
        if (item.take_key) item.take_key(menu, item.argument, STOA_KEY_NONE);
        break;
    case BACK:
        stoa__menu_sound(menu, "close");
        stoa_menu_pop(menu);
        break;
    case NOTHING: take_shortcut(menu, event->character); break;
    }
}

static void press_while_typing(stoa_menu *menu, menu_command meaning) {
    stoa_menu_item item = selection(menu);
    size_t length = stoa_utf8_count(menu->typed);
    if (meaning == ERASE && length) menu->typed[stoa_utf8_bytes(menu->typed, length - 1)] = '\0';
    if (meaning == ERASE || meaning == RIGHT || meaning == LAST) menu->typed_is_suggestion = false;
    if (meaning != BACK && meaning != CHOOSE && meaning != CLICK) return;
    menu->mode = MODE_CHOOSING;
    stoa__menu_sound(menu, meaning == BACK ? "close" : "choose");
    if (!length) suggest(menu, item.suggestion);
    if (meaning != BACK && item.take_text) item.take_text(menu, item.argument, menu->typed);
}

static void type(stoa_menu *menu, uint32_t character) {
    if (character < ' ' || (character >= 0x7f && character < 0xa0)) return;
    if (menu->typed_is_suggestion) menu->typed[0] = '\0';
    menu->typed_is_suggestion = false;
    char *end = menu->typed + strlen(menu->typed);
    if (stoa_utf8_count(menu->typed) < STOA_MENU_MAX_TYPED)
        end[stoa_utf8_put(character, end)] = '\0';
}

static void press(stoa_menu *menu, const stoa_display_event *event) {
    if (menu->mode == MODE_CHOOSING) {
        press_while_choosing(menu, event);
    } else if (menu->mode == MODE_TYPING) {
        press_while_typing(menu, key_commands[event->key]);
    } else {
        stoa_menu_item item = selection(menu);
        menu->mode = MODE_CHOOSING;
        menu->held = STOA_KEY_NONE;
        if (event->key != STOA_KEY_ESCAPE && item.take_key)
            item.take_key(menu, item.argument, event->key);
    }
}

static void respond(stoa_menu *menu, const stoa_display_event *event) {
    if (event->kind == STOA_DISPLAY_KEY_DOWN) {
        menu_command meaning = key_commands[event->key];
        menu->held = meaning != NOTHING && meaning <= ERASE ? event->key : STOA_KEY_NONE;
        menu->next_repeat = 0;
        bool was_typing = menu->mode == MODE_TYPING;
        press(menu, event);
        menu->skips_text = !was_typing && event->character >= ' ';
    } else if (event->kind == STOA_DISPLAY_KEY_UP) {
        menu->skips_text = false;
        if (event->key == menu->held) menu->held = STOA_KEY_NONE;
        if (event->key == STOA_KEY_MOUSE_LEFT) menu->dragging = false;
    } else if (event->kind == STOA_DISPLAY_TEXT && menu->mode == MODE_TYPING) {
        if (!menu->skips_text) type(menu, event->character);
        menu->skips_text = false;
    } else if (event->kind == STOA_DISPLAY_POINTER && menu->dragging) {
        drag(menu, event->pointer);
    } else if (event->kind == STOA_DISPLAY_POINTER && menu->mode == MODE_CHOOSING) {
        point_at(menu, event->pointer);
    }
    stoa_menu_refresh(menu);
}

bool stoa_menu_respond(stoa_menu *menu, const stoa_display_event *event) {
    pthread_mutex_lock(&menu->lock);
    bool kept = menu->depth && event->kind != STOA_DISPLAY_QUIT;
    if (kept) respond(menu, event);
    pthread_mutex_unlock(&menu->lock);
    return kept;
}

void stoa_menu_tick(stoa_menu *menu, uint64_t now) {
    pthread_mutex_lock(&menu->lock);
    if (menu->held && !menu->next_repeat) menu->next_repeat = now + REPEAT_DELAY;
    if (menu->held && now >= menu->next_repeat) {
        menu->next_repeat = now + REPEAT_INTERVAL;
        press(menu, &(stoa_display_event){.kind = STOA_DISPLAY_KEY_DOWN, .key = menu->held});
        stoa_menu_refresh(menu);
    }
    pthread_mutex_unlock(&menu->lock);
}
