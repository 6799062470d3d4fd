// The controls that the panel is made of.
#include "panel.h"

#include <stoa/utf8.h>

#include <math.h>

#define SCROLL_BAR_WIDTH 0.7f

float stoa__row_height(stoa_ui ui) {
    return roundf(1.35f * ui.unit) / ui.unit;
}

static stoa_ui_style word_style(stoa_ui box, stoa_pixel color, float align) {
    return (stoa_ui_style){.size = 1,
                           .color = color,
                           .align = align,
                           .no_shadow = true,
                           .least_pixels = 0.85f * box.unit};
}

stoa_ui stoa__draw_word(stoa_ui box, stoa_pixel color, float align, const char *text) {
    return stoa_ui_label(box, word_style(box, color, align), "%s", text);
}

void stoa__add_control(stoa_inspector *inspector, stoa_ui box, stoa__control *control,
                       const char *name, const char *text) {
    if (stoa_ui_hovered(box)) stoa_ui_fill(box, stoa_fade(STOA_WHITE, 0.13f));
    control->shown.area = stoa_ui_pixels(box);
    stoa__copy_text(control->shown.name, name);
    stoa__copy_text(control->shown.text, text);
    if (inspector->control_count < STOA__MOST_CONTROLS)
        inspector->controls[inspector->control_count++] = *control;
}

void stoa__draw_check_box(stoa_ui box, bool checked, stoa_pixel color) {
    stoa_ui square = stoa_ui_align(box, (stoa_vec2){0.5f, 0.5f}, 0.8f, 0.8f);
    stoa_ui_fill(square, checked ? color : STOA_RGBA(112, 108, 102, 255));
    if (!checked) stoa_ui_fill(stoa_ui_pad(square, 0.1f, 0.1f), STOA_RGBA(20, 19, 23, 255));
}

// Text that is too long for the box scrolls, to keep the cursor in it. Every letter is as wide.
void stoa__draw_typing(const stoa_inspector *inspector, stoa_ui box) {
    const stoa__typing *typing = &inspector->typing;
    stoa_ui_fill(box, STOA_UI_GOLD);
    stoa_ui_fill(stoa_ui_pad(box, 1 / box.unit, 1 / box.unit), STOA_RGBA(0, 0, 0, 255));
    box = stoa_ui_pad(box, 0.3f, 0.15f);
    float letter =
        stoa_measure_character(box.list, (stoa_text_style){.size = box.unit}, '0') / box.unit;
    size_t room = (size_t)(box.width / fmaxf(letter, 0.1f));
    size_t before = stoa_utf8_count(typing->text) - stoa_utf8_count(typing->text + typing->cursor);
    size_t hidden = before > room ? before - room : 0;
    const char *start = typing->text + stoa_utf8_bytes(typing->text, hidden);
    float cursor = (float)(before - hidden) * letter;
    if (typing->is_selected && *start)
        stoa_ui_fill(stoa_ui_at(box, 0, 0, cursor, box.height), STOA_RGBA(50, 90, 160, 255));
    stoa_ui_label(stoa_ui_point(box, 0, box.height / 2), word_style(box, STOA_WHITE, 0), "%.*s",
                  (int)stoa_utf8_bytes(start, room), start);
    stoa_ui_fill(stoa_ui_at(box, cursor, 0, 0.08f, box.height), STOA_UI_GOLD);
}

stoa_ui stoa__begin_pane(stoa_inspector *inspector, stoa_ui box, stoa__pane pane) {
    stoa__scroll *scroll = &inspector->asked.scrolls[pane];
    uint32_t rows = (uint32_t)(box.height / stoa__row_height(box) + 0.01f);
    inspector->asked.version += rows != scroll->rows;
    scroll->rows = rows;
    inspector->panes[pane] = stoa_ui_pixels(box);

    stoa_ui bar = stoa_ui_column(&box, -SCROLL_BAR_WIDTH);
    uint32_t total = inspector->shown.totals[pane];
    if (!rows || total <= rows) return box;
    stoa__add_control(inspector, bar,
                      &(stoa__control){.kind = STOA__CONTROL_SCROLL_BAR, .index = pane},
                      pane == STOA__PANE_MATCHES ? "scroll list" : "scroll fields", "");
    float share = (float)stoa__first_in_view(*scroll, total) / (float)(total - rows);
    float length = fmaxf(bar.height * (float)rows / (float)total, 1);
    stoa_ui_fill(stoa_ui_align(bar, (stoa_vec2){0.75f, share}, SCROLL_BAR_WIDTH / 2, length),
                 stoa_fade(STOA_UI_DIM, 0.8f));
    return box;
}
