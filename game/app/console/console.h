// The game's console commands. Those that change the world travel in the player's input and run as
// a tick begins, so demos replay them. The rest run between runs.
#pragma once

#include "session.h"

#include <stoa/console.h>

// The name, usage, help and numbers of arguments of the commands that `sim` has too.
// clang-format off
#define LIST_COMMAND "list", "[COMPONENT]", "Count components, or show who has one", 0, 1
#define GET_COMMAND "get", "ENTITY [COMPONENT[.FIELD]]", "ENTITY is an id, player, last or world", 1, 2
#define WATCH_COMMAND "watch", "[ENTITY COMPONENT[.FIELD]]", "Tell when it last changed, and by what", 0, 2
#define UNWATCH_COMMAND "unwatch", "[ENTITY COMPONENT[.FIELD]]", "End that watch, or all", 0, 2
#define REWIND_COMMAND "rewind", "[SECONDS|to TICK|change]", "Go back; `change` is a watch's last", 0, 3
#define STEP_COMMAND "step", "[TICKS]", "Move within the history; -1 is back", 0, 1
// clang-format on

// rewind_commands.c. A module's command of the same name takes the place of one of these.
#define REWIND_COMMAND_COUNT 5
extern const stoa_console_command rewind_commands[REWIND_COMMAND_COUNT];

// play_commands.c
void complete_field(void *context, const stoa_words *words, stoa_completions *offers);
stoa_console *open_console(stoa_play *state, stoa_error *err);
// Afresh, with those of the session in hand.
void list_console_commands(stoa_play *state);
bool is_built_in_console_command(const char *name);

// Hands a line that changes the world to the next tick. No other may be waiting.
bool send_to_world(stoa_play *state, const char *line, stoa_error *err);

// setting_commands.c: each takes the play as its context.
bool run_bind(void *context, const stoa_words *words, stoa_error *err);
bool run_setting(void *context, const stoa_words *words, stoa_error *err);
void complete_bind(void *context, const stoa_words *words, stoa_completions *offers);
void complete_setting(void *context, const stoa_words *words, stoa_completions *offers);

// line_queue.c

// Returns true if the console keeps the event.
bool console_respond(stoa_play *state, const stoa_display_event *event);

bool command_waits(const stoa_play *state); // For a tick to take it.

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

// What "ENTITY COMPONENT.FIELD" names.
typedef struct field_target {
    stoa_entity entity; // None for a singleton.
    const stoa_type *type;
    const char *path; // Within it, such as "route[1].x"; "" for the whole.
} field_target;

// From the second and third words. It takes an entity, a component or an item that is gone.
bool find_past_target(const stoa_session *game, const stoa_words *words, field_target *found,
                      stoa_error *err);
stoa_value target_value(const stoa_world *world, const field_target *target); // {0} if it is gone.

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
