// The game's console commands. Those that change the world travel in the player's input and run as
// a tick begins, so demos replay them. The rest run between runs.
#pragma once

#include "session.h"

#include <stoa/console.h>

// play_commands.c
stoa_console *open_console(stoa_play *state, stoa_error *err);
bool is_built_in_console_command(const char *name);

// setting_commands.c: each takes the play as its context.
bool run_bind(void *context, const stoa_words *words, stoa_error *err);
bool run_setting(void *context, const stoa_words *words, stoa_error *err);
void complete_bind(void *context, const stoa_words *words, stoa_completions *offers);
void complete_setting(void *context, const stoa_words *words, stoa_completions *offers);

// line_queue.c

// Returns true if the console keeps the event.
bool console_respond(stoa_play *state, const stoa_display_event *event);

// Asks for ACTION_CONSOLE when lines wait, and the last has taken effect.
stoa_system_desc console_prompter_system(stoa_play *state);

// Runs waiting lines, up to one that needs a tick. Fails only if play cannot go on.
bool run_console_lines(stoa_play *state, stoa_error *err);

// world_commands.c: has the session's world run the commands in its input.
void attach_world_commands(stoa_session *game);

// give.c
bool give_by_name(stoa_session *game, stoa_entity player, const char *what, stoa_error *err);
void offer_gifts(const stoa_session *game, stoa_completions *offers);

// fields.c. These print to the session's console.

// An id such as 0.12.1, `player`, `last` for the last spawned, or `world` for none.
bool find_entity(const stoa_session *game, const char *name, stoa_entity *entity, stoa_error *err);

bool list_entities(const stoa_session *game, const stoa_words *words, stoa_error *err);
bool show_fields(const stoa_session *game, const stoa_words *words, stoa_error *err);
bool change_fields(stoa_session *game, const stoa_words *words, stoa_error *err);

void offer_components(const stoa_world *world, stoa_completions *offers);
void offer_entities_and_fields(const stoa_world *world, const stoa_words *words,
                               stoa_completions *offers);

#define TYPED_YAML "(typed)" // Stands for a file's name.

// The rest of a line as YAML. On failure, fills err and returns NULL.
stoa_yaml *parse_typed(const char *text, stoa_error *err);

// Takes the place out of a message about typed YAML, which has only one line. Returns false.
bool forget_typed_place(stoa_error *err);
