// `sim --console`: the commands that look into a world, and at its past, with no display.
#include "cli/report.h"
#include "commands/sim.h"
#include "console/console.h"

#include <stoa/text.h>

#include <string.h>

typedef struct sim_console {
    stoa_session *game;
    stoa_error failure; // Its code is 0 until a line fails.
} sim_console;

static stoa_session *game_of(void *context) {
    return ((sim_console *)context)->game;
}

static bool run_list(void *context, const stoa_words *words, stoa_error *err) {
    return list_entities(game_of(context), words, err);
}

static bool run_get(void *context, const stoa_words *words, stoa_error *err) {
    return show_fields(game_of(context), words, err);
}

static bool run_watch(void *context, const stoa_words *words, stoa_error *err) {
    return watch_by_words(game_of(context), words, err);
}

static bool run_unwatch(void *context, const stoa_words *words, stoa_error *err) {
    return unwatch_by_words(game_of(context), words, err);
}

static bool run_rewind(void *context, const stoa_words *words, stoa_error *err) {
    return may_rewind(game_of(context), err) && rewind_by_words(game_of(context), words, err);
}

static const stoa_console_command commands[] = {
    {LIST_COMMAND, run_list, NULL},
    {GET_COMMAND, run_get, NULL},
    {WATCH_COMMAND, run_watch, NULL},
    {UNWATCH_COMMAND, run_unwatch, NULL},
    {REWIND_COMMAND, run_rewind, NULL},
    {STEP_COMMAND, run_rewind, NULL},
    {0},
};

static bool needs_play(const stoa_session *game, const char *name) {
    for (const stoa_console_command *command = commands; command->name; command++)
        if (stoa_same_name(command->name, name)) return false;
    return is_built_in_console_command(name) || entry_named(&game->modules->console_commands, name);
}

// With --json, standard output holds the result alone.
static void print_line(void *context, const char *line, bool is_error) {
    sim_console *self = context;
    if (is_error)
        stoa_fail(&self->failure, STOA_ERR_BAD_DATA, "--console: %s", line);
    else
        fprintf(self->game->given->json ? stderr : stdout, "%s\n", stoa_escape_text(line).text);
}

bool run_sim_console(stoa_session *game, stoa_error *err) {
    const word_list *lines = &game->given->console_lines;
    sim_console self = {.game = game};
    stoa_console_desc desc = {.commands = commands, .context = &self, .print = print_line};
    if (!lines->count) return true;
    if (!(game->console = stoa_console_create(&desc, err))) return false;
    for (uint32_t i = 0; i < lines->count && !self.failure.code; i++) {
        const char *line = lines->words[i];
        stoa_words words;
        stoa_words_split(&words, line);
        if (strlen(line) >= STOA_CONSOLE_LINE_SIZE || strchr(line, '\n'))
            stoa_fail(&self.failure, STOA_ERR_LIMIT, "--console takes one line of at most %d bytes",
                      STOA_CONSOLE_LINE_SIZE - 1);
        else if (words.count && needs_play(game, words.word[0]))
            stoa_fail(
                &self.failure, STOA_ERR_USAGE,
                "--console: `%s` works only in play; `--console help` lists those that work here",
                words.word[0]);
        else
            stoa_console_enter(game->console, line);
        while (stoa_console_has_lines(game->console)) stoa_console_run_line(game->console);
    }
    stoa_console_destroy(game->console);
    game->console = NULL;
    if (self.failure.code) *err = self.failure;
    return !self.failure.code;
}
