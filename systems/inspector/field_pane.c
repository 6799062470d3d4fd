// The rows of the selection's components.
#include "panel.h"

#include <stdio.h>

#define NAME_SHARE 0.43f // Of a row's width.
#define INDENT 0.7f
#define NUMBER_COLOR STOA_RGBA(170, 225, 170, 255)
#define TEXT_COLOR STOA_RGBA(235, 175, 135, 255)
#define ENUM_COLOR STOA_RGBA(205, 165, 250, 255)

static stoa__control control_for(const stoa_inspector *inspector, stoa__control_kind kind,
                                 const char *path) {
    stoa__control control = {.kind = kind, .subject = inspector->shown.selected.of};
    memcpy(control.cell.path, path, sizeof control.cell.path);
    return control;
}

static bool is_on_cell(const stoa__control *active, const stoa__control *value) {
    return active->kind == STOA__CONTROL_VALUE && !strcmp(active->cell.path, value->cell.path) &&
           stoa_same_entity(active->subject.entity, value->subject.entity);
}

static stoa_pixel color_of(const stoa__cell *cell) {
    switch (cell->kind) {
    case STOA__CELL_INTEGER:
    case STOA__CELL_REAL: return NUMBER_COLOR;
    case STOA__CELL_BOOL: return cell->number != 0 ? STOA_UI_INK : STOA_UI_DIM;
    case STOA__CELL_ENUM: return ENUM_COLOR;
    case STOA__CELL_TEXT: return TEXT_COLOR;
    case STOA__CELL_ENTITY: return cell->entity.bits ? STOA__LINK_COLOR : STOA_UI_DIM;
    default: return STOA_UI_DIM;
    }
}

static void draw_cell(stoa_inspector *inspector, stoa_ui box, const stoa__cell *cell,
                      bool has_room_for_unit) {
    stoa__control control = control_for(inspector, STOA__CONTROL_VALUE, cell->path);
    control.cell = *cell;
    const stoa__drag *drag = &inspector->drag;
    bool is_dragged = is_on_cell(&drag->of, &control) && *drag->value;
    bool is_number = cell->kind == STOA__CELL_INTEGER || cell->kind == STOA__CELL_REAL;
    stoa_ui well = stoa_ui_pad(box, 1 / box.unit, 1 / box.unit);
    if (is_number || cell->kind == STOA__CELL_TEXT || cell->kind == STOA__CELL_ENUM)
        stoa_ui_fill(well, is_dragged ? stoa_fade(STOA_UI_GOLD, 0.25f) : STOA__WELL_COLOR);
    if (is_number && cell->has_range && cell->high > cell->low)
        stoa_ui_bar(well, (float)((cell->number - cell->low) / (cell->high - cell->low)),
                    stoa_fade(NUMBER_COLOR, 0.18f), 0);
    if (cell->kind != STOA__CELL_NOTE)
        stoa__add_control(inspector, box, &control, cell->path, cell->text);
    if (is_on_cell(&inspector->typing.into, &control)) {
        stoa__draw_typing(inspector, box);
        return;
    }
    box = stoa_ui_pad(box, 0.3f, 0);
    if (cell->kind == STOA__CELL_BOOL) {
        stoa__draw_check_box(stoa_ui_column(&box, 0.8f), cell->number != 0, STOA_UI_GOLD);
        stoa_ui_column(&box, 0.4f);
    }
    stoa_ui taken = stoa__draw_word(box, color_of(cell), 0, is_dragged ? drag->value : cell->text);
    stoa_ui_column(&box, taken.width + 0.6f);
    if (*cell->unit && has_room_for_unit) stoa__draw_word(box, STOA_UI_DIM, 0, cell->unit);
}

// It shows only in the row under the pointer.
static void draw_watch_button(stoa_inspector *inspector, stoa_ui *box, const stoa__row *row) {
    bool shows = stoa_ui_hovered(*box);
    stoa_ui button = stoa_ui_column(box, -box->height);
    if (row->cells->kind == STOA__CELL_NOTE) return;
    stoa__control control = control_for(inspector, STOA__CONTROL_REQUEST, row->path);
    control.index = STOA_INSPECTOR_WATCH;
    char name[STOA__TEXT_SIZE + 8];
    snprintf(name, sizeof name, "watch %s", row->path);
    stoa__add_control(inspector, button, &control, name, "");
    if (shows) stoa__draw_word(button, STOA_UI_GOLD, 0.5f, "◉");
}

static void draw_name(stoa_inspector *inspector, stoa_ui box, const stoa__row *row) {
    bool is_group = row->cells->kind == STOA__CELL_GROUP;
    if (is_group) {
        stoa__control control = control_for(inspector, STOA__CONTROL_FOLD, row->path);
        stoa__add_control(inspector, box, &control, row->path, row->cells->text);
    }
    stoa_pixel color = row->depth ? STOA_UI_INK : STOA_UI_GOLD;
    stoa_ui_column(&box, INDENT * (float)row->depth);
    stoa_ui arrow = stoa_ui_column(&box, 0.9f);
    if (is_group) stoa__draw_word(arrow, color, 0.5f, row->is_open ? "▾" : "▸");
    stoa__draw_word(box, color, 0, row->name);
}

static void draw_row(stoa_inspector *inspector, stoa_ui box, const stoa__row *row) {
    if (!row->depth) stoa_ui_fill(stoa_ui_pad(box, 0, 0.05f), stoa_fade(STOA_UI_GOLD, 0.1f));
    float name_width = box.width * NAME_SHARE;
    draw_watch_button(inspector, &box, row);
    if (!row->depth && row->is_open) {
        draw_name(inspector, box, row);
        return;
    }
    draw_name(inspector, stoa_ui_column(&box, name_width), row);
    float width = box.width / (float)row->cell_count;
    for (uint32_t i = 0; i < row->cell_count; i++)
        draw_cell(inspector, stoa_ui_column(&box, width), &row->cells[i], row->cell_count == 1);
}

void stoa__draw_fields(stoa_inspector *inspector, stoa_ui box) {
    box = stoa__begin_pane(inspector, box, STOA__PANE_FIELDS);
    const stoa__capture *shown = &inspector->shown;
    uint32_t room = inspector->asked.scrolls[STOA__PANE_FIELDS].rows;
    for (uint32_t i = 0; i < shown->rows.count && i < room; i++)
        draw_row(inspector, stoa_ui_row(&box, stoa__row_height(box)), &shown->rows.items[i]);
}
