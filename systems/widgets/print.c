// The text form of the widgets.
#include "table.h"

#include <stoa/utf8.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void stoa_print(stoa_printer out, const char *format, ...) {
    char *start = out.text + strlen(out.text);
    size_t room = out.size - (size_t)(start - out.text);
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(start, room, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length < room) return;

    // It was cut, perhaps within its last character.
    char *last = start;
    uint32_t character = 0;
    for (const char *at = start; *at; character = stoa_utf8_next(&at))
        if ((*at & 0xc0) != 0x80) last = start + (at - start);
    if (character == STOA_REPLACEMENT_CHARACTER) *last = '\0';
}

void stoa_print_text(stoa_printer out, const char *text) {
    for (stoa_wrap wrap = {.text = text, .width = (float)out.columns}; stoa_wrap_next(&wrap);)
        stoa_print(out, "%.*s\n", wrap.length, wrap.line);
}

static void print_row(stoa_printer out, const stoa_table *table, const stoa__columns *columns,
                      uint32_t row) {
    int spaces = 0; // Those that are owed.
    for (uint32_t i = 0; i < columns->count; i++) {
        const char *cell = stoa__cell(table, row, i);
        size_t width = (size_t)columns->widths[i], count = stoa_utf8_count(cell);
        int spare = count < width ? (int)(width - count) : 0;
        int before = (int)((float)spare * table->align[i]);
        stoa_print(out, "%*s%.*s", spaces + before, "", (int)stoa_utf8_bytes(cell, width), cell);
        spaces = spare - before + (int)columns->gap;
    }
    stoa_print(out, "\n");
}

void stoa_print_table(stoa_printer out, const stoa_table *table) {
    stoa__columns columns = stoa__measure_columns(table, NULL, (stoa_text_style){0});
    float room = (float)out.columns - (table->selected ? 2.0f : 0.0f);
    if (out.columns && columns.total > room) stoa__fit_columns(&columns, room);
    for (uint32_t row = !table->headings; row <= table->rows; row++) {
        if (table->selected) stoa_print(out, "%c ", row == table->selected ? '>' : ' ');
        print_row(out, table, &columns, row);
    }
}
