// A session's history and its watches, the same with a window as without. Call these between runs.
// Those that take a console's words print to the session's console.
#pragma once

#include <stoa/history.h>
#include <stoa/session.h>

enum {
    MOST_WATCHES = 8
};

typedef struct session_rewind {
    const char *refusal;   // Such as "a scored run", if the debugging tools are off.
    stoa_history *history; // NULL if none is kept,
    stoa_error failure;    // and then why not.
    uint32_t seconds, megabytes;
    uint64_t patience; // Nanoseconds for each search; 0 is any number.
    bool is_carried;   // From the session before a hot reload, with the same entities.
    struct watched_field *watches[MOST_WATCHES];
    uint32_t watch_count;
} session_rewind;

// seeking.c

// Fails if the debugging tools are off in this game. The message begins with `tool`.
bool may_debug(const stoa_session *game, const char *tool, stoa_error *err);

// Begins a history afresh, of at most so many MiB; 0 means the usual. With no seconds it keeps
// none.
void rewind_keep(stoa_session *game, uint32_t seconds, uint32_t megabytes);
void rewind_release(stoa_session *game);

// After any change to the world that no tick has made.
void rewind_restart(stoa_session *game);

// To a session that has a copy of the world.
void rewind_carry(stoa_session *old, stoa_session *fresh);

// Fails with the reason if the game cannot be rewound. err may be NULL. The next three need it to
// have passed.
bool may_rewind(const stoa_session *game, stoa_error *err);

// As stoa_history_seek. It leaves the watches' searches to watches_search.
bool rewind_seek(stoa_session *game, uint64_t tick, uint64_t patience, stoa_error *err);

// The tick so many from another, or else the end of the history.
uint64_t rewind_offset(const stoa_session *game, uint64_t from, int64_t ticks);

// The commands `rewind` and `step`.
bool rewind_by_words(stoa_session *game, const stoa_words *words, stoa_error *err);

// How many ticks the world is behind the newest; 0 with no history.
uint64_t rewind_ticks_behind(const stoa_session *game);

// watches.c

bool watch_by_words(stoa_session *game, const stoa_words *words, stoa_error *err);
bool unwatch_by_words(stoa_session *game, const stoa_words *words, stoa_error *err);
void watches_release(stoa_session *game);

// Those of the player and the world go on in any new session, and the others if it `is_carried`.
void watches_carry(const stoa_session *old, stoa_session *fresh);

// After a seek. The first only shows what is known, and the second looks for the rest.
void watches_refresh(stoa_session *game);
bool watches_search(stoa_session *game, stoa_error *err);

// Finds the latest change before the world's tick, so that asking again leads further back. The
// words name a watch as `unwatch` does, or else it takes the last.
bool watches_find_earlier_change(stoa_session *game, const stoa_words *words, uint64_t *tick,
                                 stoa_error *err);

typedef struct watch_report {
    char text[STOA_CONSOLE_LINE_SIZE];
    bool has_changed;
    uint64_t tick; // Of that change.
} watch_report;

// Any thread may ask, during a run too.
watch_report watch_report_of(const stoa_session *game, uint32_t index);
void watches_print(const stoa_session *game);
