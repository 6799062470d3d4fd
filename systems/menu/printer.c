// The top page in a terminal's own characters.
#include "state.h"

#include <stoa/utf8.h>

#include <stdio.h>
#include <string.h>

enum {
    MOST_COLUMNS = 64,
    ROW_PIXELS = 2,
    HEADING_ROWS = 2,
    FRAME_ROWS = 5, // Those that are not items.
};

// The left text is cut to leave room for the right, which takes at most two thirds of the line.
static void print_line(stoa_printer out, const char *mark, const char *left, const char *right) {
    size_t room = out.columns - 4, on_right = stoa_utf8_count(right);
    if (on_right > room * 2 / 3) on_right = room * 2 / 3;
    size_t on_left = stoa_utf8_count(left), most = room - on_right - (on_right > 0);
    if (on_left > most) on_left = most;
    stoa_print(out, " %s %.*s%*s%.*s \n", mark, (int)stoa_utf8_bytes(left, on_left), left,
               (int)(room - on_left - on_right), "", (int)stoa_utf8_bytes(right, on_right), right);
}

static void print_item(stoa_menu *menu, stoa_printer out, uint32_t index) {
    const stoa_menu_item *item = &menu->items[index];
    bool selected = index == top_page(menu)->selected;
    char label[sizeof menu->typed + 256];
    snprintf(label, sizeof label, "%.255s%s", stoa__menu_label(menu, index),
             selected && menu->mode == MODE_TYPING ? "_" : "");
    print_line(out, selected ? ">" : " ", label,
               item->has_picture ? item->detail : stoa__menu_value(menu, index));
}

static void print_page(stoa_menu *menu, stoa_printer out, uint32_t rows) {
    uint32_t room = rows > FRAME_ROWS + 1 ? rows - FRAME_ROWS : 1;
    stoa__menu_scroll(menu, room);
    uint32_t first = top_page(menu)->first_shown;
    print_line(out, " ", menu->title, "");
    print_line(out, " ", menu->remark, first ? "more above" : "");
    memset(menu->places, 0, sizeof menu->places);
    for (uint32_t i = first; i < menu->count && i < first + room; i++) {
        print_item(menu, out, i);
        float top = (float)(ROW_PIXELS * (HEADING_ROWS + i - first));
        menu->places[i].row = (stoa_ui){
            .corner = {0, top}, .unit = 1, .width = (float)out.columns, .height = ROW_PIXELS};
    }
    print_line(out, " ", "", first + room < menu->count ? "more below" : "");
    print_line(out, " ", stoa__menu_hint(menu), "");
}

void stoa_menu_print(stoa_menu *menu, uint32_t columns, uint32_t rows, char *text, size_t size) {
    if (columns > MOST_COLUMNS) columns = MOST_COLUMNS;
    stoa_printer out = {.text = text, .size = size, .columns = columns < 8 ? 8 : columns};
    *text = '\0';
    pthread_mutex_lock(&menu->lock);
    if (menu->depth) print_page(menu, out, rows);
    pthread_mutex_unlock(&menu->lock);
}
