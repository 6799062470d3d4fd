#include "table.h"
#include "text.h"

#include <stoa/private/text.h>
#include <stoa/utf8.h>

#include <math.h>

#define SELECTED STOA_RGBA(215, 185, 70, 70)
#define HOVERED STOA_RGBA(255, 255, 255, 36)

const char *stoa__cell(const stoa_table *table, uint32_t row, uint32_t column) {
    size_t stride = table->columns ? table->columns : 1;
    return stoa_or_empty(row ? table->cells[(row - 1) * stride + column] : table->headings[column]);
}

static float width_of(stoa_draw_list *list, stoa_text_style font, const char *text) {
    return list ? stoa_measure_text(list, font, text).x : (float)stoa_utf8_count(text);
}

stoa__columns stoa__measure_columns(const stoa_table *table, stoa_draw_list *list,
                                    stoa_text_style font) {
    stoa__columns columns = {.count = table->columns ? table->columns : 1,
                             .gap = width_of(list, font, "  ")};
    if (columns.count > STOA_TABLE_MAX_COLUMNS) columns.count = STOA_TABLE_MAX_COLUMNS;
    for (uint32_t i = 0; i < columns.count; i++) {
        for (uint32_t row = !table->headings; row <= table->rows; row++)
            columns.widths[i] =
                fmaxf(columns.widths[i], width_of(list, font, stoa__cell(table, row, i)));
        columns.total += columns.widths[i] + (i ? columns.gap : 0);
    }
    return columns;
}

static float *widest_of(stoa__columns *columns) {
    float *widest = columns->widths;
    for (uint32_t i = 1; i < columns->count; i++)
        if (columns->widths[i] > *widest) widest = &columns->widths[i];
    return widest;
}

void stoa__fit_columns(stoa__columns *columns, float total) {
    for (float *widest; columns->total > total && *(widest = widest_of(columns)) > 1;) {
        float taken = fminf(ceilf(columns->total - total), ceilf(*widest / 16));
        *widest -= taken;
        columns->total -= taken;
    }
    float spare = fmaxf(total - columns->total, 0);
    *widest_of(columns) += spare;
    columns->total += spare;
}

stoa_vec2 stoa_ui_table_size(stoa_ui ui, const stoa_table *table) {
    stoa_text_style font = stoa__text_style(ui, table->style);
    stoa__columns columns = stoa__measure_columns(table, ui.list, font);
    float rows = (float)table->rows + (table->headings ? 1.0f : 0.0f);
    return (stoa_vec2){(columns.total + columns.gap / 2) / ui.unit,
                       rows * stoa__line_height(ui, font, table->style.line_spacing) / ui.unit};
}

static void draw_row(stoa_ui ui, const stoa_table *table, const stoa__columns *columns,
                     uint32_t row) {
    stoa_ui_style style = table->style;
    if (!row) style.color = STOA_UI_GOLD;
    float x = columns->gap / 4;
    for (uint32_t i = 0; i < columns->count; i++) {
        style.align = table->align[i];
        stoa_ui_label(stoa_ui_at(ui, x / ui.unit, 0, columns->widths[i] / ui.unit, ui.height),
                      style, "%s", stoa__cell(table, row, i));
        x += columns->widths[i] + columns->gap;
    }
}

uint32_t stoa_ui_table(stoa_ui ui, const stoa_table *table) {
    stoa_text_style font = stoa__text_style(ui, table->style);
    stoa__columns columns = stoa__measure_columns(table, ui.list, font);
    stoa__fit_columns(&columns, ui.width * ui.unit + STOA__ROUNDING - columns.gap / 2);
    float height = stoa__line_height(ui, font, table->style.line_spacing) / ui.unit;
    if (table->headings) draw_row(stoa_ui_row(&ui, height), table, &columns, 0);

    uint32_t shown =
        (uint32_t)fminf((ui.height + STOA__ROUNDING / ui.unit) / height, (float)table->rows);
    uint32_t selected = table->selected <= table->rows ? table->selected : 0;
    uint32_t skipped = selected > shown ? selected - shown : 0, clicked = 0;
    for (uint32_t row = skipped + 1; row <= skipped + shown; row++) {
        stoa_ui line = stoa_ui_row(&ui, height);
        if (row == selected) stoa_ui_fill(line, SELECTED);
        if (stoa_ui_hovered(line)) stoa_ui_fill(line, HOVERED);
        if (stoa_ui_clicked(line)) clicked = row;
        draw_row(line, table, &columns, row);
    }
    return clicked;
}
