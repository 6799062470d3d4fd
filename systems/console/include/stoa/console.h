// A drop-down console: a line editor with history and completion, over a table of commands. Lines
// wait in a queue until the program runs them, so that it can do so between ticks. It brings
// `help`, `clear` and `exec FILE`. Any thread may print; the main thread calls the rest.
#pragma once

#include <stoa/linkage.h>
#include <stoa/screen.h>

STOA_BEGIN_DECLS

#define STOA_CONSOLE_LINE_SIZE 1024
#define STOA_CONSOLE_MAX_WORDS 8

typedef struct stoa_console stoa_console;

// A line, cut at spaces. Double quotes hold a word together.
typedef struct stoa_words {
    uint32_t count;                           // No more than the most: use `rest` for the others.
    const char *word[STOA_CONSOLE_MAX_WORDS]; // "" past the count.
    const char *rest[STOA_CONSOLE_MAX_WORDS]; // The line itself, from that word on.
    char storage[STOA_CONSOLE_LINE_SIZE + STOA_CONSOLE_MAX_WORDS];
} stoa_words;

// The words borrow the line, of which they take as much as a console's line holds.
void stoa_words_split(stoa_words *words, const char *line);

typedef struct stoa_completions stoa_completions;

// Offers a whole word. One that does not start as the typed one does is passed over.
void stoa_complete(stoa_completions *offers, const char *word);

typedef struct stoa_console_command {
    const char *name;
    const char *usage; // Its arguments, such as "KEY [ACTION]".
    const char *help;
    uint32_t least, most; // Arguments; a `most` of STOA_CONSOLE_MAX_WORDS takes any number.
    // A failure's message is printed, and ends any script.
    bool (*run)(void *context, const stoa_words *words, stoa_error *err);
    // Offers what the last word could be. It may be called while ticks run. May be NULL.
    void (*complete)(void *context, const stoa_words *words, stoa_completions *offers);
} stoa_console_command;

typedef struct stoa_console_desc {
    const stoa_console_command
        *commands; // Borrowed; a NULL name ends them. They may replace its own.
    void *context;
    stoa_screen *screen;
    stoa_display *terminal; // If not NULL, it shows the console as its caption.
    // Hears each line of the log, on the thread that prints it, and must not print. May be NULL.
    void (*print)(void *context, const char *line, bool is_error);
} stoa_console_desc;

// It outlives worlds. On failure, fills err and returns NULL.
stoa_console *stoa_console_create(const stoa_console_desc *desc, stoa_error *err);
void stoa_console_destroy(stoa_console *console);

// "console", an overlay of the screen.
stoa_system_desc stoa_console_system(stoa_console *console);

bool stoa_console_is_open(const stoa_console *console);

// Returns true if it keeps the event. `toggles` says that the event's key is the console's own.
bool stoa_console_respond(stoa_console *console, const stoa_display_event *event, bool toggles);

// Queues a line, as if it were typed.
void stoa_console_enter(stoa_console *console, const char *line);

bool stoa_console_has_lines(const stoa_console *console);
void stoa_console_run_line(stoa_console *console); // The next one, if any.

// Control characters are shown as U+FFFD, but for line feeds. A NULL console ignores these two.
__attribute__((format(printf, 2, 3))) void stoa_console_print(stoa_console *console,
                                                              const char *format, ...);

STOA_END_DECLS
