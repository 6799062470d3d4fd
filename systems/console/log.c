// What the console has printed.
#include "state.h"

#include <stoa/private/console.h>
#include <stoa/private/utf8.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *stoa__line_fill(stoa__line *line, const char *text) {
    return stoa_utf8_copy_printable(line->text, sizeof line->text, text, strcspn(text, "\n"));
}

void stoa__console_log(stoa_console *console, stoa__tone tone, const char *text) {
    pthread_mutex_lock(&console->lock);
    do {
        stoa__line *line = &console->log[console->logged++ % STOA__LOG_LINES];
        line->tone = tone;
        text = stoa__line_fill(line, text);
        text += *text == '\n';
        if (console->desc.print)
            console->desc.print(console->desc.context, line->text, tone == STOA__TONE_ERROR);
    } while (*text);
    console->scroll = 0;
    pthread_mutex_unlock(&console->lock);
}

const stoa__line *stoa__console_logged(const stoa_console *console, uint32_t age) {
    if (age >= console->logged || age >= STOA__LOG_LINES) return NULL;
    return &console->log[(console->logged - 1 - age) % STOA__LOG_LINES];
}

void stoa_console_print(stoa_console *console, const char *format, ...) {
    if (!console) return;
    char text[4 * STOA_CONSOLE_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    stoa__console_log(console, STOA__TONE_REPLY, text);
}

bool stoa_console_read(stoa_console *console, uint32_t age, char line[STOA_CONSOLE_LINE_SIZE]) {
    pthread_mutex_lock(&console->lock);
    const stoa__line *found = stoa__console_logged(console, age);
    if (found) memcpy(line, found->text, sizeof found->text);
    pthread_mutex_unlock(&console->lock);
    return found;
}
