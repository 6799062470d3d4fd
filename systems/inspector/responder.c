// What the mouse and the keys do to the panel.
#include "state.h"

#include <stoa/private/line_editor.h>
#include <stoa/vector_math.h>

enum {
    WHEEL_ROWS = 3
};

static bool contains(stoa_rect area, stoa_vec2 point) {
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}

const stoa__control *stoa__control_under_pointer(const stoa_inspector *inspector) {
    for (uint32_t i = 0; inspector->has_pointer && i < inspector->control_count; i++)
        if (contains(inspector->controls[i].shown.area, inspector->pointer))
            return &inspector->controls[i];
    return NULL;
}

static void scroll_to(stoa_inspector *inspector, stoa__pane pane, int64_t row) {
    stoa__scroll *scroll = &inspector->asked.scrolls[pane];
    uint32_t before = scroll->first;
    scroll->first = row < 0 ? 0 : (uint32_t)row;
    scroll->first = stoa__first_in_view(*scroll, inspector->shown.totals[pane]);
    inspector->asked.version += scroll->first != before;
}

static void turn_wheel(stoa_inspector *inspector, int rows) {
    for (stoa__pane pane = 0; pane < STOA__PANE_COUNT; pane++) {
        uint32_t first =
            stoa__first_in_view(inspector->asked.scrolls[pane], inspector->shown.totals[pane]);
        if (contains(inspector->panes[pane], inspector->pointer))
            scroll_to(inspector, pane, (int64_t)first + rows);
    }
}

// The row at that share of the list goes to the middle of the pane.
static void drag_scroll_bar(stoa_inspector *inspector) {
    const stoa__control *bar = &inspector->drag.of;
    double share =
        stoa_clamp((inspector->pointer.y - bar->shown.area.y) / bar->shown.area.height, 0, 1);
    scroll_to(inspector, bar->index,
              (int64_t)(share * inspector->shown.totals[bar->index]) -
                  inspector->asked.scrolls[bar->index].rows / 2);
}

static void go_back(stoa_inspector *inspector) {
    if (!inspector->history_count) return;
    inspector->asked.selected = inspector->history[--inspector->history_count];
    inspector->asked.version++;
}

static void click(stoa_inspector *inspector, const stoa__control *control) {
    stoa__inquiry *asked = &inspector->asked;
    switch (control->kind) {
    case STOA__CONTROL_REQUEST: stoa__request(inspector, control->index, control, ""); break;
    case STOA__CONTROL_CLOSE: stoa__close_inspector(inspector); break;
    case STOA__CONTROL_OVERLAY:
        asked->overlays[control->index] = !asked->overlays[control->index];
        asked->version++;
        break;
    case STOA__CONTROL_SEARCH: stoa__begin_typing(inspector, control); break;
    case STOA__CONTROL_SELECT:
        stoa__select(inspector, &control->subject);
        inspector->match_cursor = control->index;
        break;
    case STOA__CONTROL_BACK: go_back(inspector); break;
    case STOA__CONTROL_SCROLL_BAR:
        inspector->drag = (stoa__drag){.of = *control};
        drag_scroll_bar(inspector);
        break;
    case STOA__CONTROL_FOLD: stoa__toggle_fold(asked, control->cell.path); break;
    case STOA__CONTROL_VALUE: stoa__press_value(inspector, control); break;
    case STOA__CONTROL_NONE: break;
    }
}

static void press_button(stoa_inspector *inspector, stoa_key button) {
    if (button == STOA_KEY_WHEEL_UP || button == STOA_KEY_WHEEL_DOWN) {
        turn_wheel(inspector, button == STOA_KEY_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS);
        return;
    }
    if (inspector->is_looking || inspector->drag.of.kind) return;
    const stoa__control *control = stoa__control_under_pointer(inspector);
    bool is_in_view = inspector->pointer.x >= inspector->panel_width;
    inspector->failure[0] = '\0';
    stoa__end_typing(inspector, true);
    if (button == STOA_KEY_MOUSE_BACK) go_back(inspector);
    if (button == STOA_KEY_MOUSE_RIGHT) inspector->is_looking = is_in_view;
    if (button == STOA_KEY_MOUSE_RIGHT && control && control->kind == STOA__CONTROL_VALUE)
        stoa__begin_typing(inspector, control);
    if (button != STOA_KEY_MOUSE_LEFT) return;
    if (control) click(inspector, control);
    if (is_in_view) {
        inspector->has_click = true;
        inspector->clicked_at = inspector->pointer;
    }
}

static void release_button(stoa_inspector *inspector, stoa_key button) {
    if (button == STOA_KEY_MOUSE_RIGHT) inspector->is_looking = false;
    if (button != STOA_KEY_MOUSE_LEFT) return;
    if (inspector->drag.of.kind == STOA__CONTROL_VALUE) stoa__drop_number(inspector);
    inspector->drag.of.kind = STOA__CONTROL_NONE;
}

static void move_pointer(stoa_inspector *inspector, stoa_vec2 to) {
    inspector->pointer = to;
    inspector->has_pointer = !inspector->is_looking;
    if (inspector->drag.of.kind == STOA__CONTROL_VALUE) stoa__drag_number(inspector);
    if (inspector->drag.of.kind == STOA__CONTROL_SCROLL_BAR) drag_scroll_bar(inspector);
}

// The next capture finds the match, as the list may not have caught up with the typing.
static void choose_match(stoa_inspector *inspector, int64_t number) {
    stoa__inquiry *asked = &inspector->asked;
    uint32_t total = inspector->shown.totals[STOA__PANE_MATCHES];
    number = number > total ? total : number;
    uint32_t chosen = number < 1 ? 1 : (uint32_t)number;
    asked->wanted_match = inspector->match_cursor = chosen;
    stoa__scroll *scroll = &asked->scrolls[STOA__PANE_MATCHES];
    if (chosen > scroll->first + scroll->rows) scroll->first = chosen - scroll->rows;
    if (chosen <= scroll->first) scroll->first = chosen - 1;
    asked->version++;
}

static void edit_text(stoa_inspector *inspector, const stoa_display_event *event) {
    stoa__typing *typing = &inspector->typing;
    stoa_line_editor editor = {
        .text = typing->text, .size = sizeof typing->text, .cursor = typing->cursor};
    bool erases = event->kind == STOA_DISPLAY_TEXT || event->key == STOA_KEY_BACKSPACE ||
                  event->key == STOA_KEY_DELETE;
    if (typing->is_selected && erases) stoa_line_replace(&editor, 0, strlen(typing->text), "");
    if (!stoa_line_respond(&editor, event)) return;
    typing->cursor = editor.cursor;
    typing->is_selected = false;
    if (typing->into.kind == STOA__CONTROL_SEARCH && erases)
        stoa__set_search(inspector, typing->text);
}

static void type(stoa_inspector *inspector, const stoa_display_event *event) {
    bool searches = inspector->typing.into.kind == STOA__CONTROL_SEARCH;
    stoa_key key = event->kind == STOA_DISPLAY_TEXT ? STOA_KEY_NONE : event->key;
    if (key == STOA_KEY_ENTER || key == STOA_KEY_KEYPAD_ENTER) {
        if (searches) choose_match(inspector, inspector->match_cursor);
        stoa__end_typing(inspector, true);
    } else if (key == STOA_KEY_ESCAPE) {
        stoa__end_typing(inspector, false);
    } else if (searches && (key == STOA_KEY_UP || key == STOA_KEY_DOWN)) {
        choose_match(inspector, (int64_t)inspector->match_cursor + (key == STOA_KEY_UP ? -1 : 1));
    } else if (!searches || event->character != '/' || !inspector->typing.is_selected) {
        edit_text(inspector, event); // Not the character of the key that began the search.
    }
}

static bool press_key(stoa_inspector *inspector, const stoa_display_event *event) {
    stoa_key key = event->key;
    if (inspector->typing.into.kind) {
        if (key >= STOA_KEY_F1 && key <= STOA_KEY_PAUSE) return false;
        type(inspector, event);
        return true;
    }
    if (event->kind != STOA_DISPLAY_KEY_DOWN) return false;
    if (key == STOA_KEY_SLASH)
        stoa__begin_typing(inspector, &(stoa__control){.kind = STOA__CONTROL_SEARCH});
    if (key == STOA_KEY_ESCAPE) stoa__close_inspector(inspector);
    return key == STOA_KEY_SLASH || key == STOA_KEY_ESCAPE;
}

// A release is never kept, as it may end what began before the inspector opened.
static bool respond(stoa_inspector *inspector, const stoa_display_event *event) {
    stoa_key key = event->key;
    bool is_down = event->kind == STOA_DISPLAY_KEY_DOWN;
    bool is_button = key >= STOA_KEY_MOUSE_LEFT && key <= STOA_KEY_WHEEL_DOWN;
    switch (event->kind) {
    case STOA_DISPLAY_POINTER: move_pointer(inspector, event->pointer); return true;
    case STOA_DISPLAY_LOOK:
    case STOA_DISPLAY_FOCUS_LOST: inspector->has_pointer = false; return false;
    case STOA_DISPLAY_TEXT:
    case STOA_DISPLAY_KEY_REPEAT: return press_key(inspector, event);
    case STOA_DISPLAY_KEY_DOWN:
    case STOA_DISPLAY_KEY_UP:
        if (key == STOA_KEY_LEFT_SHIFT || key == STOA_KEY_RIGHT_SHIFT)
            inspector->holds_shift = is_down;
        if (!is_button) return is_down && press_key(inspector, event);
        move_pointer(inspector, event->pointer);
        (is_down ? press_button : release_button)(inspector, key);
        return is_down;
    default: return false;
    }
}

bool stoa_inspector_respond(stoa_inspector *inspector, const stoa_display_event *event) {
    if (!inspector->open) return false;
    pthread_mutex_lock(&inspector->lock);
    bool kept = respond(inspector, event);
    pthread_mutex_unlock(&inspector->lock);
    return kept;
}

bool stoa_inspector_is_typing(stoa_inspector *inspector) {
    pthread_mutex_lock(&inspector->lock);
    bool is_typing = inspector->typing.into.kind;
    pthread_mutex_unlock(&inspector->lock);
    return is_typing;
}

bool stoa_inspector_wants_pointer(stoa_inspector *inspector) {
    pthread_mutex_lock(&inspector->lock);
    bool wants = inspector->open && !inspector->is_looking;
    pthread_mutex_unlock(&inspector->lock);
    return wants;
}
