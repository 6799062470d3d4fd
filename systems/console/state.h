#pragma once

#include <stoa/console.h>

#include <pthread.h>
#include <stdatomic.h>

enum {
    STOA__LOG_LINES = 1024,
    STOA__HISTORY_LINES = 128,
    STOA__MAX_SCRIPT_DEPTH = 8,
};

typedef enum stoa__tone {
    STOA__TONE_REPLY,
    STOA__TONE_TYPED,
    STOA__TONE_ERROR,
} stoa__tone;

typedef struct stoa__line {
    char text[STOA_CONSOLE_LINE_SIZE]; // Valid UTF-8, with no control characters.
    stoa__tone tone;
} stoa__line;

typedef struct stoa__script {
    char path[STOA_CONSOLE_LINE_SIZE];
    char *text;       // From stoa_file_read.
    const char *next; // In the text.
    uint32_t line;    // The last that was taken, from 1.
} stoa__script;

struct stoa_console {
    stoa_console_desc desc;
    atomic_bool open;

    pthread_mutex_t lock;            // For what is drawn:
    stoa__line log[STOA__LOG_LINES]; // A ring.
    uint64_t logged;
    uint32_t scroll; // Lines of the log that are hidden below.
    stoa__line edited;
    size_t cursor; // Bytes.

    stoa__line history[STOA__HISTORY_LINES]; // A ring, which is also the queue.
    uint64_t entered, executed;
    uint64_t recalled; // Equals `entered` for the draft.
    stoa__line draft;
    bool after_toggle; // The next event may be the character of the console's key.

    stoa__script scripts[STOA__MAX_SCRIPT_DEPTH];
    uint32_t script_count;
    uint32_t script_lines; // Taken since the last typed line.

    float drop;        // From 0, hidden, to 1. Only for drawing, like the next.
    uint64_t drawn_at; // By stoa_clock_now.
};

// Copies text up to its end or a line feed, as much as fits. Returns where it stopped.
const char *stoa__line_fill(stoa__line *line, const char *text);

void stoa__console_log(stoa_console *console, stoa__tone tone, const char *text);

// The caller holds the lock. NULL if the log is not that long.
const stoa__line *stoa__console_logged(const stoa_console *console, uint32_t age);

// The built-in commands and then the program's. NULL past the last.
const stoa_console_command *stoa__console_command(const stoa_console *console, uint32_t index);
const stoa_console_command *stoa__console_find(const stoa_console *console, const char *name);
void *stoa__console_context(stoa_console *console, const stoa_console_command *command);
void stoa__console_offer_commands(const stoa_console *console, stoa_completions *offers);

// Extends the last word of `typed` as far as all its completions agree, and lists them if that is
// no further.
void stoa__console_complete(stoa_console *console, stoa__line *typed);

bool stoa__script_push(stoa_console *console, const char *path, stoa_error *err);
bool stoa__script_take_line(stoa_console *console, stoa__line *line, stoa_error *err);
void stoa__scripts_drop(stoa_console *console);
