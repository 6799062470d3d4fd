// Saves and demos of a session. They depend on the content that their level uses, and on the names
// of their packs only to tell an update from another game.
#pragma once

#include "session.h"

// load.c

// Prints where its save differed from the types of today.
void session_report_load_notes(const stoa_session *game, const char *path);

// One level as the bytes of a save, to be released with free. On failure, returns NULL.
void *session_save_level(const stoa_session *game, size_t *size, stoa_error *err);

// Restores that into a session newly opened in the level, unless the level has changed since. It
// then stays as new, with a notice, and *fits is false.
bool session_restore_level(stoa_session *game, const stoa_save *save, bool *fits, stoa_error *err);

// The same, but if the level has changed, *game is replaced by one in which it starts again with
// all that the saved player carried.
bool session_resume(stoa_session **game, const stoa_save *save, stoa_error *err);

// restart.c

// Opens a level afresh, for the players of a session whose world was restored from `save` but does
// not fit. On failure, fills err and returns NULL.
stoa_session *restart_saved_level(stoa_session *old, const stoa_save *save, stoa_error *err);

// demos.c

// Opens one to replay in this game, whose input actions may differ. On failure, returns NULL.
stoa_demo *open_replay(const options *given, const char *path, stoa_error *err);

// An empty demo, to be written as it is recorded, that remembers how this session began.
stoa_demo *session_create_demo(const stoa_session *game, const char *path, stoa_error *err);

// Opens the level in which a demo begins. On failure, fills err and returns NULL.
stoa_session *session_open_demo(const options *given, const stoa_demo *demo, stoa_error *err);

// Fails unless the session has the level that a note of the demo describes.
bool check_demo_level(const stoa_demo *demo, const char *note, const stoa_session *game,
                      stoa_error *err);

// Call it for each level after the first: it records what that is made of, or checks it. Either
// demo may be NULL.
bool demo_enter_level(const options *given, stoa_demo *record, stoa_demo *replay,
                      const stoa_session *game, stoa_error *err);

// origin.c: `made` is the scenario of a save or a demo.

typedef enum origin_match {
    ORIGIN_SAME,
    ORIGIN_OTHER_ACTORS, // In the same map.
    ORIGIN_OTHER_MAP,
    ORIGIN_OTHER_BYTES, // In the packs. A file of version 0.1 tells no more.
} origin_match;

// Opens the level in a session that has only packs. If others lack it, err names both sets.
bool open_noted_level(stoa_session *game, const stoa_scenario *made, const stoa_save *save,
                      stoa_error *err);

bool compare_origin(const stoa_scenario *made, const stoa_session *game, origin_match *match,
                    stoa_error *err);

// The same for lists of packs that differ only in letter case and extensions.
uint64_t pack_names_digest(const char *names);

bool has_same_packs(const stoa_scenario *made, const content *stack);

// For a session with the same content: whether each pack is still there. One may have another name
// if it holds the map or actors in it.
bool has_every_pack(const stoa_scenario *made, const stoa_session *game);

bool has_more_packs(const stoa_scenario *made, const content *stack);

// Fills err with the packs of both, and returns false.
bool refuse_other_packs(const stoa_scenario *made, const content *stack, stoa_error *err);
