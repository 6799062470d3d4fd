// Keeping a session's history, and moving within it.
#include "console/console.h"

#include <stoa/text.h>

#include <inttypes.h>
#include <math.h>

enum {
    MOST_TYPED = 1000 * 1000 * 1000 // Seconds or ticks, which is more than any history holds.
};

bool may_debug(const stoa_session *game, const char *tool, stoa_error *err) {
    const char *refusal = game->rewind.refusal;
    return !refusal || stoa_fail(err, STOA_ERR_USAGE, "%s is off in %s", tool, refusal);
}

void rewind_keep(stoa_session *game, uint32_t seconds, uint32_t megabytes) {
    session_rewind *rewind = &game->rewind;
    stoa_history_destroy(rewind->history);
    rewind->history = NULL;
    rewind->seconds = seconds;
    rewind->megabytes = megabytes;
    // Commands that name `last` are run again too.
    stoa_history_desc desc = {.seconds = seconds,
                              .memory = (size_t)megabytes << 20,
                              .extra = &game->last_spawned,
                              .extra_size = sizeof game->last_spawned};
    if (seconds && !rewind->refusal)
        rewind->history = stoa_history_create(game->world, &desc, &rewind->failure);
}

void rewind_release(stoa_session *game) {
    watches_release(game);
    stoa_history_destroy(game->rewind.history);
    game->rewind = (session_rewind){0};
}

void rewind_restart(stoa_session *game) {
    if (game->rewind.history) stoa_history_restart(game->rewind.history);
}

void rewind_carry(stoa_session *old, stoa_session *fresh) {
    fresh->rewind.is_carried = true;
    // Other scripts would not play the same ticks again.
    if (!old->rewind.history || loaded_digest(old->loaded) != loaded_digest(fresh->loaded)) return;
    stoa_history_move(old->rewind.history, fresh->world, &fresh->last_spawned);
    fresh->rewind.history = old->rewind.history;
    fresh->rewind.seconds = old->rewind.seconds;
    fresh->rewind.megabytes = old->rewind.megabytes;
    old->rewind.history = NULL;
}

bool may_rewind(const stoa_session *game, stoa_error *err) {
    const session_rewind *rewind = &game->rewind;
    if (!may_debug(game, "rewinding", err)) return false;
    if (!rewind->seconds)
        return stoa_fail(err, STOA_ERR_USAGE, "no rewinding: the setting rewind.seconds is 0");
    stoa_error why = rewind->failure;
    return (rewind->history && stoa_history_check(rewind->history, &why)) ||
           stoa_fail(err, why.code, "no rewinding: %s", why.message);
}

uint64_t rewind_ticks_behind(const stoa_session *game) {
    const stoa_history *history = game->rewind.history;
    return history ? stoa_history_status_of(history).newest - stoa_world_tick(game->world) : 0;
}

uint64_t rewind_offset(const stoa_session *game, uint64_t from, int64_t ticks) {
    stoa_history_status status = stoa_history_status_of(game->rewind.history);
    int64_t tick = (int64_t)from + ticks;
    if (tick < (int64_t)status.oldest) return status.oldest;
    return tick > (int64_t)status.newest ? status.newest : (uint64_t)tick;
}

bool rewind_seek(stoa_session *game, uint64_t tick, uint64_t patience, stoa_error *err) {
    stoa_console *console = game->console;
    game->console = NULL; // Commands have had their answers once.
    bool sought = stoa_history_seek(game->rewind.history, tick, patience, err);
    game->console = console;
    watches_refresh(game);
    return sought;
}

static bool read_whole(const char *word, int64_t *number, stoa_error *err) {
    stoa_yaml_node typed = {.file = TYPED_YAML, .line = 1, .text = word};
    return stoa_yaml_integer(&typed, -MOST_TYPED, MOST_TYPED, number, err) ||
           forget_typed_place(err);
}

static bool find_tick(stoa_session *game, const stoa_words *words, uint64_t *tick,
                      stoa_error *err) {
    const char *first = words->word[1];
    uint64_t now = stoa_world_tick(game->world);
    int64_t ticks = 1;
    if (stoa_same_name(words->word[0], "step")) {
        if (*first && !read_whole(first, &ticks, err)) return false;
        *tick = rewind_offset(game, now, ticks);
        return true;
    }
    if (stoa_same_name(first, "change")) {
        stoa_words named;
        stoa_words_split(&named, words->rest[1]);
        return watches_find_earlier_change(game, &named, tick, err);
    }
    if (words->count == 3 && stoa_same_name(first, "to")) {
        if (!read_whole(words->word[2], &ticks, err)) return false;
        *tick = (uint64_t)ticks;
        return ticks >= 0 || stoa_fail(err, STOA_ERR_USAGE, "there is no tick before 0");
    }
    float seconds = 0;
    stoa_yaml_node typed = {.file = TYPED_YAML, .line = 1, .text = first};
    if (words->count > 2 || (*first && !stoa_yaml_float(&typed, &seconds, NULL)) ||
        !(fabsf(seconds) <= MOST_TYPED))
        return stoa_fail(err, STOA_ERR_USAGE,
                         "rewind takes SECONDS, `to TICK` or `change [ENTITY COMPONENT[.FIELD]]`");
    *tick = rewind_offset(game, now, -llroundf(seconds * STOA_TICK_RATE));
    return true;
}

bool rewind_by_words(stoa_session *game, const stoa_words *words, stoa_error *err) {
    uint64_t tick = 0;
    if (!find_tick(game, words, &tick, err) || !rewind_seek(game, tick, 0, err) ||
        !watches_search(game, err))
        return false;
    stoa_history_status status = stoa_history_status_of(game->rewind.history);
    stoa_console_print(game->console, "tick %" PRIu64 ", of %" PRIu64 " to %" PRIu64, tick,
                       status.oldest, status.newest);
    watches_print(game);
    return true;
}
