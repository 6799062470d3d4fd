// The queue of lines, and the commands that they name.
#include "state.h"

#include <stoa/private/console.h>
#include <stoa/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool fail_unknown(const char *name, stoa_error *err) {
    return stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no command \"%s\"; try `help`", name);
}

static void describe(stoa_console *console, const stoa_console_command *command) {
    char call[128];
    snprintf(call, sizeof call, "%s %s", command->name, command->usage);
    stoa_console_print(console, "%-35s %s", call, command->help);
}

static bool run_help(void *context, const stoa_words *words, stoa_error *err) {
    const stoa_console_command *command;
    if (words->count == 1) {
        for (uint32_t i = 0; (command = stoa__console_command(context, i)); i++)
            if (stoa__console_find(context, command->name) == command) describe(context, command);
        return true;
    }
    if (!(command = stoa__console_find(context, words->word[1])))
        return fail_unknown(words->word[1], err);
    describe(context, command);
    return true;
}

static void complete_help(void *context, const stoa_words *words, stoa_completions *offers) {
    if (words->count == 2) stoa__console_offer_commands(context, offers);
}

static bool run_clear(void *context, const stoa_words *words, stoa_error *err) {
    (void)words, (void)err;
    stoa_console *console = context;
    pthread_mutex_lock(&console->lock);
    console->logged = console->scroll = 0;
    pthread_mutex_unlock(&console->lock);
    return true;
}

static bool run_exec(void *context, const stoa_words *words, stoa_error *err) {
    return stoa__script_push(context, words->word[1], err);
}

static const stoa_console_command built_in[] = {
    {"help", "[COMMAND]", "List the commands", 0, 1, run_help, complete_help},
    {"clear", "", "Empty the console", 0, 0, run_clear, NULL},
    {"exec", "FILE", "Run the lines of a file, until one fails", 1, 1, run_exec, NULL},
};
#define BUILT_IN_COUNT (sizeof built_in / sizeof *built_in)

const stoa_console_command *stoa__console_command(const stoa_console *console, uint32_t index) {
    if (index < BUILT_IN_COUNT) return &built_in[index];
    const stoa_console_command *own = console->desc.commands;
    return own && own[index - BUILT_IN_COUNT].name ? &own[index - BUILT_IN_COUNT] : NULL;
}

const stoa_console_command *stoa__console_find(const stoa_console *console, const char *name) {
    const stoa_console_command *command, *last = NULL;
    for (uint32_t i = 0; (command = stoa__console_command(console, i)); i++)
        if (stoa_same_name(command->name, name)) last = command;
    return last;
}

void *stoa__console_context(stoa_console *console, const stoa_console_command *command) {
    for (size_t i = 0; i < BUILT_IN_COUNT; i++)
        if (command == &built_in[i]) return console;
    return console->desc.context;
}

void stoa__console_offer_commands(const stoa_console *console, stoa_completions *offers) {
    const stoa_console_command *command;
    for (uint32_t i = 0; (command = stoa__console_command(console, i)); i++)
        if (stoa__console_find(console, command->name) == command)
            stoa_complete(offers, command->name);
}

static bool execute(stoa_console *console, const char *line, stoa_error *err) {
    stoa_words words;
    stoa_words_split(&words, line);
    if (!words.count || *words.word[0] == '#') return true;
    const stoa_console_command *command = stoa__console_find(console, words.word[0]);
    if (!command) return fail_unknown(words.word[0], err);
    if (words.count - 1 < command->least || words.count - 1 > command->most)
        return stoa_fail(err, STOA_ERR_USAGE, "usage: %s %s", command->name, command->usage);
    return command->run(stoa__console_context(console, command), &words, err);
}

void stoa_console_enter(stoa_console *console, const char *line) {
    if (console->entered - console->executed == STOA__HISTORY_LINES) {
        stoa__console_log(console, STOA__TONE_ERROR, "too many lines are waiting");
        return;
    }
    stoa__line_fill(&console->history[console->entered % STOA__HISTORY_LINES], line);
    console->recalled = ++console->entered;
}

bool stoa_console_has_lines(const stoa_console *console) {
    return console->script_count || console->executed < console->entered;
}

static stoa__line take_typed_line(stoa_console *console) {
    stoa__line line = console->history[console->executed++ % STOA__HISTORY_LINES];
    char echo[sizeof line.text + 2];
    snprintf(echo, sizeof echo, "> %s", line.text);
    stoa__console_log(console, STOA__TONE_TYPED, echo);
    console->script_lines = 0;
    return line;
}

void stoa_console_run_line(stoa_console *console) {
    if (!stoa_console_has_lines(console)) return;
    stoa__line line;
    stoa_error err;
    bool taken = true;
    if (console->script_count)
        taken = stoa__script_take_line(console, &line, &err);
    else
        line = take_typed_line(console);
    if (!taken || !execute(console, line.text, &err)) stoa_console_fail(console, &err);
}

void stoa_console_fail(stoa_console *console, const stoa_error *why) {
    if (!console) return;
    stoa_error placed = *why;
    if (console->script_count) {
        const stoa__script *script = &console->scripts[console->script_count - 1];
        stoa_fail_in(&placed, "%s:%u", script->path, script->line);
    }
    stoa__console_log(console, STOA__TONE_ERROR, placed.message);
    stoa__scripts_drop(console);
}

bool stoa_console_is_open(const stoa_console *console) {
    return console->open;
}

void stoa_console_close(stoa_console *console) {
    console->open = false;
}

stoa_console *stoa_console_create(const stoa_console_desc *desc, stoa_error *err) {
    stoa_console *console = calloc(1, sizeof *console);
    if (!console) {
        stoa_fail_memory(err);
        return NULL;
    }
    console->desc = *desc;
    pthread_mutex_init(&console->lock, NULL);
    return console;
}

void stoa_console_destroy(stoa_console *console) {
    if (!console) return;
    stoa__scripts_drop(console);
    pthread_mutex_destroy(&console->lock);
    free(console);
}
