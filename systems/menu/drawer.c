// Lays the top page out for a frame of any size and shape, and draws it.
#include "state.h"
#include "style.h"

#include <stoa/private/menu.h>

#include <math.h>
#include <string.h>

#define SMALLEST_UNIT 5 // Pixels.
#define VEIL STOA_RGBA(10, 8, 10, 205)
#define HIGHLIGHT STOA_RGBA(190, 130, 50, 70)

typedef enum page_form {
    FORM_BUTTONS,  // Centred labels.
    FORM_SETTINGS, // Labels at the left, values at the right.
    FORM_PICTURES, // A picture and two lines.
} page_form;

typedef struct page_layout {
    page_form form;
    stoa_ui rows;
    float row_height;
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

// A length of whole pixels, and at least one, so that what repeats looks alike.
static float whole(stoa_ui ui, float length) {
    return fmaxf(roundf(length * ui.unit), 1) / ui.unit;
}

static stoa_ui draw_text(stoa_ui ui, float size, stoa_pixel color, float align, const char *text) {
    return stoa_ui_label(ui, stoa__menu_style(ui, size, color, align), "%s", text);
}

// Draws the title too, as the whole is centred in what room there is.
static page_layout lay_out(const stoa_menu *menu, stoa_ui screen) {
    static const float row_heights[] = {3.1f, 2.2f, 4.6f}, widths[] = {28, 42, 42};
    page_layout page = {.form = form_of(menu)};
    page.row_height = whole(screen, row_heights[page.form]);
    float title_size = menu->depth == 1 && !*menu->remark ? 4.6f : 2.6f;
    float head = 1.5f * title_size + (*menu->remark ? 3.6f : 1.4f);
    float room = screen.height - head - 4.2f;
    page.room = (uint32_t)fmaxf(fminf(room / page.row_height, (float)menu->count), 1);
    float height = (float)page.room * page.row_height, top = 1 + fmaxf(room - height, 0) * 0.45f;

    float below =
        stoa_menu_draw_title(screen.list, stoa_ui_point(screen, screen.width / 2, top).corner,
                             title_size * screen.unit, menu->title);
    draw_text(stoa_ui_at(screen, 1, below / screen.unit, screen.width - 2, 3.6f), 1.2f, IVORY, 0.5f,
              menu->remark);
    float width = fminf(widths[page.form], screen.width - 2);
    page.rows = stoa_ui_at(screen, whole(screen, (screen.width - width) / 2),
                           whole(screen, top + head), width, height);
    return page;
}

static void draw_highlight(stoa_ui row) {
    float line = whole(row, 1.0f / 16);
    row = stoa_ui_pad(row, -1, 0);
    stoa__draw_glow(row, HIGHLIGHT);
    stoa__draw_glow(stoa_ui_row(&row, line), BRONZE);
    stoa__draw_glow(stoa_ui_row(&row, -line), BRONZE);
}

static void draw_label(stoa_menu *menu, uint32_t index, stoa_ui ui, stoa_ui_style style) {
    style.serif = true;
    stoa_ui box = stoa_ui_label(ui, style, "%s", stoa__menu_label(menu, index));
    if (menu->mode != MODE_TYPING || index != top_page(menu)->selected) return;
    if (menu->typed_is_suggestion) stoa_ui_fill(box, HIGHLIGHT);
    float caret = whole(ui, 1.0f / 8);
    stoa_ui_fill(stoa_ui_at(box, box.width + caret, 0, caret, box.height), GOLD);
}

// Returns where the pointer takes hold of it.
static stoa_ui draw_slider(stoa_ui row, float fraction, stoa_pixel color) {
    stoa_ui slider = stoa_ui_at(row, 0.58f * row.width, 0, 0.42f * row.width - 4.4f, row.height);
    stoa_ui track =
        stoa_ui_align(slider, (stoa_vec2){0, 0.5f}, slider.width, fmaxf(0.2f, 2 / row.unit));
    stoa_ui_bar(track, fraction, BRONZE, SLATE);
    stoa_vec2 knob = {track.width * fraction, track.height / 2};
    stoa_ui_line(track, knob, knob, 0.9f, color);
    return slider;
}

static void draw_setting(stoa_menu *menu, uint32_t index, stoa_ui row, stoa_pixel color) {
    const stoa_menu_item *item = &menu->items[index];
    stoa_ui inside = stoa_ui_pad(row, 1, 0);
    draw_label(menu, index, stoa_ui_column(&inside, inside.width / 2),
               stoa__menu_style(row, 1.2f, color, 0));
    stoa_ui_column(&inside, 1);
    draw_text(inside, 1.15f, color, 1, stoa__menu_value(menu, index));
    if (item->slide) menu->places[index].slider = draw_slider(row, item->fraction, color);
}

static void draw_picture_row(stoa_menu *menu, uint32_t index, stoa_ui row, stoa_pixel color) {
    const stoa_menu_item *item = &menu->items[index];
    row = stoa_ui_pad(row, 1, whole(row, 0.4f));
    stoa_ui frame = stoa_ui_column(&row, whole(row, row.height * 16 / 9));
    stoa_ui inside = stoa_ui_pad(frame, 1 / row.unit, 1 / row.unit);
    stoa_ui_fill(frame, color == GOLD ? GOLD : SLATE);
    stoa_ui_fill(inside, STOA_RGBA(18, 16, 18, 255));
    stoa_ui_image(inside, item->picture, STOA_WHITE);

    stoa_ui_column(&row, 1);
    stoa_ui words = row, lower = stoa_ui_row(&words, -0.49f * row.height);
    draw_label(menu, index, *item->detail ? stoa_ui_row(&row, 0.61f * row.height) : row,
               stoa__menu_style(row, 1.35f, color, 0));
    stoa_ui value = stoa_ui_align(lower, (stoa_vec2){1, 0}, 0.36f * lower.width, lower.height);
    stoa_ui_column(&lower, -draw_text(value, 1, ASH, 1, item->value).width - 0.5f);
    draw_text(lower, 1, ASH, 0, item->detail);
}

static void draw_item(stoa_menu *menu, page_form form, uint32_t index, stoa_ui row) {
    bool selected = index == top_page(menu)->selected;
    stoa_pixel color = selected ? GOLD : can_select(&menu->items[index]) ? IVORY : SLATE;
    menu->places[index].row = row;
    if (selected) draw_highlight(row);
    if (form == FORM_PICTURES)
        draw_picture_row(menu, index, row, color);
    else if (form == FORM_SETTINGS)
        draw_setting(menu, index, row, color);
    else if (menu->items[index].picture)
        stoa_ui_picture(stoa_ui_pad(row, 1, 0.15f * row.height), menu->items[index].picture);
    else
        draw_label(menu, index, row, stoa__menu_style(row, 1.7f, color, 0.5f));
}

static void draw_scroll_bar(const page_layout *page, uint32_t first, uint32_t count) {
    stoa_ui rows = page->rows;
    stoa_ui track = stoa_ui_at(rows, rows.width, 0, fmaxf(0.2f, 2 / rows.unit), rows.height);
    stoa_ui_fill(track, SLATE);
    stoa_ui_row(&track, rows.height * (float)first / (float)count);
    stoa_ui_fill(stoa_ui_row(&track, rows.height * (float)page->room / (float)count), GOLD);
}

static void draw_page(stoa_menu *menu, stoa_draw_list *list) {
    stoa_ui screen = stoa_ui_snap(stoa_ui_begin(list, 30, 36), SMALLEST_UNIT);
    stoa_ui_fill(screen, VEIL);
    page_layout page = lay_out(menu, screen);
    stoa__menu_scroll(menu, page.room);
    memset(menu->places, 0, sizeof menu->places);
    uint32_t first = top_page(menu)->first_shown;
    stoa_ui rows = page.rows;
    for (uint32_t i = first; i < first + page.room && i < menu->count; i++)
        draw_item(menu, page.form, i, stoa_ui_row(&rows, page.row_height));
    if (page.room < menu->count) draw_scroll_bar(&page, first, menu->count);
    draw_text(stoa_ui_pad(stoa_ui_row(&screen, -3.2f), 0.5f, 0), 1, ASH, 0.5f,
              stoa__menu_hint(menu));
}

void stoa_menu_draw(stoa_menu *menu, stoa_draw_list *list) {
    pthread_mutex_lock(&menu->lock);
    if (menu->depth) draw_page(menu, list);
    pthread_mutex_unlock(&menu->lock);
}
