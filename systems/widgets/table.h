// What the drawn and the printed table share.
#pragma once

#include <stoa/widgets.h>

// Lengths are pixels or, with no draw list, characters.
typedef struct stoa__columns {
    uint32_t count;
    float widths[STOA_TABLE_MAX_COLUMNS];
    float gap, total;
} stoa__columns;

// Each column as wide as its cells.
stoa__columns stoa__measure_columns(const stoa_table *table, stoa_draw_list *list,
                                    stoa_text_style font);

// Widens the widest, or narrows the widest ones, to make that total.
void stoa__fit_columns(stoa__columns *columns, float total);

// Row 0 is the headings. Never NULL.
const char *stoa__cell(const stoa_table *table, uint32_t row, uint32_t column);
