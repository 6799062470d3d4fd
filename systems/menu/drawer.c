// Lays the top page out for a frame of any size and shape, and draws it.
#include "state.h"
#include "style.h"

#include <math.h>
#include <string.h>

#define VEIL STOA_RGBA(10, 8, 10, 205)
#define HIGHLIGHT STOA_RGBA(190, 130, 50, 70)

typedef enum page_form {
    FORM_BUTTONS,  // Centred labels.
    FORM_SETTINGS, // Labels at the left, values at the right.
    FORM_PICTURES, // A picture and two lines.
} page_form;

typedef struct page_layout {
    stoa_draw_list *list;
    page_form form;
    float unit; // Pixels. Everything is sized by it.
    float left, width, row_height;
    float top;
    uint32_t room; // Rows.
} page_layout;

static page_form form_of(const stoa_menu *menu) {
    page_form form = FORM_BUTTONS;
    for (const stoa_menu_item *item = menu->items; item < menu->items + menu->count; item++) {
        if (item->has_picture) return FORM_PICTURES;
        if (*item->value || item->take_key) form = FORM_SETTINGS;
    }
    return form;
}

static stoa_text_style lettering(const page_layout *page, float units, stoa_pixel color,
                                 float anchor) {
    return (stoa_text_style){
        .size = units * page->unit, .color = color, .anchor = {anchor, 0.5f}, .shadow = true};
}

// Draws the title too, as the whole is centred in what room there is.
static page_layout lay_out(const stoa_menu *menu, stoa_draw_list *list) {
    static const float row_units[] = {3.1f, 2.2f, 4.6f}, width_units[] = {28, 42, 42};
    stoa_vec2 frame = stoa_draw_list_size(list);
    page_layout page = {list, form_of(menu), .unit = fmaxf(fminf(frame.y / 36, frame.x / 30), 5)};
    float unit = page.unit;
    page.width = roundf(fminf(width_units[page.form] * unit, frame.x - 2 * unit));
    page.left = roundf((frame.x - page.width) / 2);
    page.row_height = roundf(row_units[page.form] * unit);

    float title_size = (menu->depth == 1 && !*menu->remark ? 4.6f : 2.6f) * unit;
    float head = 1.5f * title_size + (*menu->remark ? 3.6f : 1.4f) * unit;
    float room = frame.y - head - 4.2f * unit;
    page.room = (uint32_t)fmaxf(fminf(room / page.row_height, (float)menu->count), 1);
    float top = unit + fmaxf(room - (float)page.room * page.row_height, 0) * 0.45f;
    float below =
        stoa_menu_draw_title(list, (stoa_vec2){frame.x / 2, top}, title_size, menu->title);
    stoa__draw_within(list, (stoa_vec2){frame.x / 2, below + 1.8f * unit},
                      lettering(&page, 1.2f, IVORY, 0.5f), frame.x - 2 * unit, menu->remark);
    page.top = roundf(top + head);
    return page;
}

static void draw_highlight(const page_layout *page, stoa_rect row) {
    float line = fmaxf(roundf(page->unit / 16), 1);
    row.x -= page->unit;
    row.width += 2 * page->unit;
    stoa__draw_glow(page->list, row, HIGHLIGHT);
    stoa__draw_glow(page->list, (stoa_rect){row.x, row.y, row.width, line}, BRONZE);
    stoa__draw_glow(page->list, (stoa_rect){row.x, row.y + row.height - line, row.width, line},
                    BRONZE);
}

static void draw_label(stoa_menu *menu, const page_layout *page, uint32_t index, stoa_vec2 at,
                       stoa_text_style style, float width) {
    stoa_rect box = stoa__draw_within(page->list, at, style, width, stoa__menu_label(menu, index));
    if (menu->mode != MODE_TYPING || index != top_page(menu)->selected) return;
    if (menu->typed_is_suggestion) stoa_draw_rect(page->list, box, HIGHLIGHT);
    float caret = fmaxf(roundf(page->unit / 8), 1);
    stoa_draw_rect(page->list, (stoa_rect){box.x + box.width + caret, box.y, caret, box.height},
                   GOLD);
}

// Returns where the pointer takes hold of it.
static stoa_rect draw_slider(const page_layout *page, stoa_rect row, float fraction,
                             stoa_pixel color) {
    float unit = page->unit, middle = row.y + row.height / 2, thickness = fmaxf(unit / 5, 2);
    stoa_rect track = {row.x + 0.58f * row.width, middle - thickness / 2,
                       0.42f * row.width - 4.4f * unit, thickness};
    stoa_draw_rect(page->list, track, SLATE);
    stoa_draw_rect(page->list, (stoa_rect){track.x, track.y, track.width * fraction, thickness},
                   BRONZE);
    stoa_vec2 knob = {track.x + track.width * fraction, middle};
    stoa_draw_line(page->list, knob, knob, 0.9f * unit, color);
    return (stoa_rect){track.x, row.y, track.width, row.height};
}

static void draw_setting(stoa_menu *menu, const page_layout *page, uint32_t index,
                         stoa_pixel color) {
    const stoa_menu_item *item = &menu->items[index];
    stoa_rect row = menu->places[index].row;
    float unit = page->unit, middle = row.y + row.height / 2;
    stoa_text_style label = lettering(page, 1.2f, color, 0);
    label.serif = true;
    draw_label(menu, page, index, (stoa_vec2){row.x + unit, middle}, label, row.width / 2 - unit);
    stoa__draw_within(page->list, (stoa_vec2){row.x + row.width - unit, middle},
                      lettering(page, 1.15f, color, 1), row.width / 2 - 2 * unit,
                      stoa__menu_value(menu, index));
    if (item->slide) menu->places[index].slider = draw_slider(page, row, item->fraction, color);
}

static void draw_picture_row(stoa_menu *menu, const page_layout *page, uint32_t index,
                             stoa_pixel color) {
    const stoa_menu_item *item = &menu->items[index];
    stoa_rect row = menu->places[index].row;
    float unit = page->unit, margin = roundf(0.4f * unit), height = row.height - 2 * margin;
    stoa_rect frame = {row.x + roundf(unit), row.y + margin, roundf(height * 16 / 9), height};
    stoa_rect inside = {frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2};
    stoa_draw_rect(page->list, frame, color == GOLD ? GOLD : SLATE);
    stoa_draw_rect(page->list, inside, STOA_RGBA(18, 16, 18, 255));
    if (item->picture) stoa_draw_image(page->list, item->picture, inside, STOA_WHITE);

    float left = frame.x + frame.width + unit, right = row.x + row.width - unit;
    stoa_text_style label = lettering(page, 1.35f, color, 0);
    label.serif = true;
    float upper = row.y + (*item->detail ? 0.34f : 0.5f) * row.height;
    float lower = row.y + 0.71f * row.height;
    draw_label(menu, page, index, (stoa_vec2){left, upper}, label, right - left);
    stoa_rect value =
        stoa__draw_within(page->list, (stoa_vec2){right, lower}, lettering(page, 1, ASH, 1),
                          (right - left) * 0.36f, item->value);
    stoa__draw_within(page->list, (stoa_vec2){left, lower}, lettering(page, 1, ASH, 0),
                      value.x - left - unit / 2, item->detail);
}

static void draw_item(stoa_menu *menu, const page_layout *page, uint32_t index, stoa_rect row) {
    bool selected = index == top_page(menu)->selected;
    stoa_pixel color = selected ? GOLD : can_select(&menu->items[index]) ? IVORY : SLATE;
    menu->places[index].row = row;
    if (selected) draw_highlight(page, row);
    if (page->form == FORM_PICTURES) {
        draw_picture_row(menu, page, index, color);
    } else if (page->form == FORM_SETTINGS) {
        draw_setting(menu, page, index, color);
    } else {
        stoa_text_style style = lettering(page, 1.7f, color, 0.5f);
        style.serif = true;
        draw_label(menu, page, index, (stoa_vec2){row.x + row.width / 2, row.y + row.height / 2},
                   style, row.width);
    }
}

static void draw_scroll_bar(const page_layout *page, uint32_t first, uint32_t count) {
    stoa_rect track = {page->left + page->width, page->top, fmaxf(page->unit / 5, 2),
                       (float)page->room * page->row_height};
    stoa_draw_rect(page->list, track, SLATE);
    track.y += track.height * (float)first / (float)count;
    track.height *= (float)page->room / (float)count;
    stoa_draw_rect(page->list, track, GOLD);
}

static void draw_page(stoa_menu *menu, stoa_draw_list *list) {
    stoa_vec2 frame = stoa_draw_list_size(list);
    stoa_draw_rect(list, (stoa_rect){0, 0, frame.x, frame.y}, VEIL);
    page_layout page = lay_out(menu, list);
    stoa__menu_scroll(menu, page.room);
    memset(menu->places, 0, sizeof menu->places);
    uint32_t first = top_page(menu)->first_shown;
    for (uint32_t i = 0; i < page.room && first + i < menu->count; i++)
        draw_item(menu, &page, first + i,
                  (stoa_rect){page.left, page.top + (float)i * page.row_height, page.width,
                              page.row_height});
    if (page.room < menu->count) draw_scroll_bar(&page, first, menu->count);
    stoa__draw_within(list, (stoa_vec2){frame.x / 2, frame.y - 1.6f * page.unit},
                      lettering(&page, 1, ASH, 0.5f), frame.x - page.unit, stoa__menu_hint(menu));
}

void stoa_menu_draw(stoa_menu *menu, stoa_draw_list *list) {
    pthread_mutex_lock(&menu->lock);
    if (menu->depth) draw_page(menu, list);
    pthread_mutex_unlock(&menu->lock);
}
