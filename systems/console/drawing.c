// The console as rows of text: over the picture, or as a terminal's caption.
#include "state.h"

#include <stoa/clock.h>
#include <stoa/utf8.h>
#include <stoa/widgets.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

#define DROP_SECONDS 0.12f
#define HEIGHT_SHARE 0.55f  // Of the picture.
#define SMALLEST_TEXT 11.0f // Pixels.
#define MARGIN 0.5f         // Ems.
#define RULE 0.1f           // Likewise.
#define BACKING STOA_RGBA(12, 14, 20, 225)
#define ACCENT STOA_RGBA(226, 178, 96, 255)
#define PROMPT "> "

enum {
    MAX_ROWS = 96
};

static const stoa_pixel colors[] = {
    [STOA__TONE_REPLY] = STOA_RGBA(214, 218, 224, 255),
    [STOA__TONE_TYPED] = ACCENT,
    [STOA__TONE_ERROR] = STOA_RGBA(255, 120, 108, 255),
};

typedef struct row {
    const char *text;
    int length;
    stoa__tone tone;
} row;

typedef struct page {
    row rows[MAX_ROWS]; // Of the log, from the bottom up.
    uint32_t count;
    row typed;              // As much of the edited line as fits, around the cursor.
    uint32_t cursor_column; // In that.
    int cursor_byte;
} page;

static void add_line(page *shown, const stoa__line *line, uint32_t columns, uint32_t rows) {
    row wrapped[STOA_CONSOLE_LINE_SIZE];
    uint32_t count = 0;
    for (stoa_wrap wrap = {.text = line->text, .width = (float)columns}; stoa_wrap_next(&wrap);)
        wrapped[count++] = (row){wrap.line, wrap.length, line->tone};
    if (!count) wrapped[count++] = (row){"", 0, line->tone};
    while (count && shown->count < rows) shown->rows[shown->count++] = wrapped[--count];
}

static page lay_out(const stoa_console *console, float columns_that_fit, float rows_that_fit) {
    uint32_t columns = (uint32_t)fmaxf(columns_that_fit, 8);
    uint32_t rows = (uint32_t)fminf(fmaxf(rows_that_fit, 1), MAX_ROWS);
    page shown = {0};
    const stoa__line *line;
    for (uint32_t age = console->scroll;
         shown.count < rows && (line = stoa__console_logged(console, age)); age++)
        add_line(&shown, line, columns, rows);

    const char *text = console->edited.text, *cursor = text + console->cursor;
    uint32_t before = 0, room = columns - (uint32_t)sizeof PROMPT;
    for (const char *at = text; at < cursor; stoa_utf8_next(&at)) before++;
    shown.cursor_column = before < room ? before : room;
    text += stoa_utf8_bytes(text, before - shown.cursor_column);
    shown.typed = (row){text, (int)stoa_utf8_bytes(text, room), STOA__TONE_TYPED};
    shown.cursor_byte = (int)(cursor - text);
    return shown;
}

// A unit is the size of the text.
static void draw_panel(const stoa_console *console, stoa_draw_list *list) {
    stoa_ui ui = stoa_ui_snap(stoa_ui_begin(list, 56, 48), SMALLEST_TEXT);
    ui = stoa_ui_row(&ui, ui.height * HEIGHT_SHARE);
    ui.corner.y = roundf((console->drop - 1) * ui.height * ui.unit);
    stoa_ui_fill(ui, BACKING);
    stoa_ui_fill(stoa_ui_at(ui, 0, ui.height, ui.width, RULE), ACCENT);
    ui = stoa_ui_at(ui, MARGIN, 0, ui.width - 2 * MARGIN, ui.height - MARGIN);

    stoa_ui_style style = {.size = 1, .color = STOA_WHITE, .no_shadow = true};
    stoa_vec2 cell = stoa_ui_text_size(stoa_ui_point(ui, 0, 0), style, "0");
    page shown = lay_out(console, ui.width / cell.x, ui.height / cell.y - 1);
    stoa_ui typed = stoa_ui_row(&ui, -cell.y);
    stoa_ui_label(typed, style, PROMPT "%.*s", shown.typed.length, shown.typed.text);
    stoa_ui_column(&typed, (float)(strlen(PROMPT) + shown.cursor_column) * cell.x);
    stoa_ui_fill(stoa_ui_column(&typed, RULE), ACCENT);
    for (const row *next = shown.rows; next < shown.rows + shown.count; next++) {
        style.color = colors[next->tone];
        stoa_ui_label(stoa_ui_row(&ui, -cell.y), style, "%.*s", next->length, next->text);
    }
}

// A cell is two pixels of the frame.
static void set_caption(const stoa_console *console, stoa_vec2 frame) {
    page shown = lay_out(console, frame.x, frame.y / 2 * HEIGHT_SHARE);
    char caption[4096] = "", *end = caption;
    uint32_t count = 0;
    for (int used = shown.typed.length + (int)sizeof PROMPT "_"; count < shown.count; count++)
        if ((used += shown.rows[count].length + 1) > (int)sizeof caption) break;
    while (count--) end += sprintf(end, "%.*s\n", shown.rows[count].length, shown.rows[count].text);
    sprintf(end, PROMPT "%.*s_%.*s", shown.cursor_byte, shown.typed.text,
            shown.typed.length - shown.cursor_byte, shown.typed.text + shown.cursor_byte);
    stoa_display_set_caption(console->desc.terminal, caption);
}

static void draw_console(stoa_tick *tick) {
    stoa_console *console = stoa_tick_context(tick);
    uint64_t now = stoa_clock_now();
    float slide = (float)(now - console->drawn_at) / STOA_SECOND / DROP_SECONDS;
    console->drawn_at = now;
    console->drop =
        console->open ? fminf(console->drop + slide, 1) : fmaxf(console->drop - slide, 0);
    if (console->drop == 0) return;

    stoa_draw_list *list = stoa_screen_draw_list(console->desc.screen);
    pthread_mutex_lock(&console->lock);
    if (console->desc.terminal)
        set_caption(console, stoa_draw_list_size(list));
    else
        draw_panel(console, list);
    pthread_mutex_unlock(&console->lock);
}

stoa_system_desc stoa_console_system(stoa_console *console) {
    return (stoa_system_desc){.name = "console",
                              .run = draw_console,
                              .context = console,
                              .presentation = true,
                              .beside = "render"};
}
