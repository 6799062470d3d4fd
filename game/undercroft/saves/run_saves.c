#include "saves/run_saves.h"

#include <stoa/clock.h>
#include <stoa/components/level_events.h>
#include <stoa/file.h>

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define FOLDER "undercroft"
#define HISTORY FOLDER "/history.json"
#define LABEL "run_label" // An attachment, for the menu: the time of saving, a space and the place.

static bool find_save(uint64_t seed, stoa_data_path *where, stoa_error *err) {
    char name[64];
    snprintf(name, sizeof name, FOLDER "/%" PRIu64 ".save", seed);
    return stoa_find_data_path(name, where, err);
}

static bool is_suspended(uint64_t seed, stoa_data_path *where) {
    return find_save(seed, where, NULL) && stoa_file_kind_of(where->file) != STOA_FILE_MISSING;
}

static bool make_folder(stoa_error *err) {
    stoa_data_path where;
    return stoa_find_data_path(FOLDER, &where, err) && stoa_folder_make(where.file, err);
}

static suspended_run read_label(uint64_t seed, const char *path) {
    suspended_run run = {seed, .place = "Damaged"};
    stoa_save *save = stoa_save_open(path, &(stoa_error){0});
    stoa_attachment label = save ? stoa_save_attachment(save, LABEL) : (stoa_attachment){0};
    if (label.bytes) {
        char text[128] = "", *place;
        memcpy(text, label.bytes, label.size < sizeof text ? label.size : sizeof text - 1);
        run.saved_at = strtoll(text, &place, 10);
        snprintf(run.place, sizeof run.place, "%.90s", place + (*place == ' '));
    }
    stoa_save_close(save);
    return run;
}

static void list_suspended(saved_runs *on_disk, suspended_run run) {
    uint32_t at = on_disk->suspended_count;
    for (; at && on_disk->suspended[at - 1].saved_at < run.saved_at; at--)
        if (at < MOST_SUSPENDED) on_disk->suspended[at] = on_disk->suspended[at - 1];
    if (at < MOST_SUSPENDED) on_disk->suspended[at] = run;
    on_disk->suspended_count += on_disk->suspended_count < MOST_SUSPENDED;
}

bool scan_saved_runs(saved_runs *on_disk, stoa_error *err) {
    *on_disk = (saved_runs){0};
    stoa_data_path where;
    if (!stoa_find_data_path(FOLDER, &where, NULL)) return true;
    stoa_arena arena = {0};
    size_t count = 0;
    const stoa_folder_entry *entries =
        stoa_folder_list(where.file, &arena, &count, &(stoa_error){0});
    for (size_t i = 0; entries && i < count; i++) {
        uint64_t seed = strtoull(entries[i].name, NULL, 10);
        if (is_suspended(seed, &where) && !strcmp(strrchr(where.file, '/') + 1, entries[i].name))
            list_suspended(on_disk, read_label(seed, where.file));
    }
    stoa_arena_release(&arena);
    return stoa_find_data_path(HISTORY, &where, err) &&
           history_load(&on_disk->history, where.file, err);
}

bool is_ranked_run(const stoa_app *app, const stoa_scenario *start) {
    return start->seed.given && !strcmp(start->map, "floor1") && !start->god &&
           !start->no_monsters && !start->fast_monsters && !start->monsters_respawn &&
           !start->at.axes && !start->lights && stoa_app_is_played_by_hand(app);
}

bool is_suspended_run(uint64_t seed) {
    return is_suspended(seed, &(stoa_data_path){0});
}

bool lock_run(uint64_t seed, stoa_file_lock **lock, stoa_error *err) {
    stoa_data_path where;
    stoa_error why;
    *lock = make_folder(&why) && find_save(seed, &where, &why)
                ? stoa_file_lock_open(where.file, &why)
                : NULL;
    return *lock || why.code != STOA_ERR_BUSY ||
           stoa_fail(err, why.code, "the run of the seed %" PRIu64 " is open in another game",
                     seed);
}

stoa_session *open_ranked_run(const stoa_app *app, const stoa_scenario *start, stoa_error *err) {
    stoa_data_path where;
    stoa_session *game = is_suspended(start->seed.value, &where)
                             ? stoa_session_load(app, where.file, err)
                             : stoa_session_open(app, start, err);
    if (!game) return NULL;
    bool is_this_run =
        (is_run(game) && stoa_session_scenario(game)->seed.value == start->seed.value) ||
        stoa_fail(err, STOA_ERR_BAD_DATA, "%s holds another game", where.file);
    // The copy is not named by a seed alone, so it loads only as practice.
    stoa_session_set_saves_itself(game, true);
    if (is_this_run && stoa_session_keep_old_save(game, where.file, err)) return game;
    stoa_session_close(game);
    return NULL;
}

bool abandon_run(uint64_t seed, stoa_error *err) {
    stoa_data_path where;
    return !is_suspended(seed, &where) || remove(where.file) == 0 ||
           stoa_fail(err, STOA_ERR_IO, "%s: %s", where.file, strerror(errno));
}

static bool suspend(const stoa_session *game, stoa_error *err) {
    char label[128];
    snprintf(label, sizeof label, "%" PRId64 " Floor %u, %.80s", (int64_t)time(NULL),
             run_depth(game), stoa_session_chapter(game)->here.title);
    stoa_data_path where;
    return (make_folder(err) && find_save(stoa_session_scenario(game)->seed.value, &where, err) &&
            stoa_session_save(game, where.file, &(stoa_attachment){LABEL, label, strlen(label)}, 1,
                              err)) ||
           stoa_fail_in(err, "the run is not saved");
}

static void pass_verdict(const run_history *history, uint32_t place, char *ranking, size_t size) {
    if (history->runs == 1)
        snprintf(ranking, size, "Your first descent");
    else if (place == 1)
        snprintf(ranking, size, "Your best of %u descents", history->runs);
    else if (history->best[0].won)
        snprintf(ranking, size, "Descent %u. You have won %u", history->runs, history->wins);
    else
        snprintf(ranking, size, "Descent %u. Your best reached floor %u", history->runs,
                 history->best[0].floor);
}

// Another game holds the history only while it adds a line.
static stoa_file_lock *await_lock(const char *path, stoa_error *err) {
    stoa_error why;
    for (uint64_t deadline = stoa_clock_now() + 2 * STOA_SECOND;;) {
        stoa_file_lock *lock = stoa_file_lock_open(path, &why);
        if (lock) return lock;
        if (why.code != STOA_ERR_BUSY || stoa_clock_now() > deadline) break;
        stoa_clock_sleep(10 * STOA_MILLISECOND);
    }
    stoa_fail(err, why.code, "%s", why.message);
    return NULL;
}

// A history that cannot be read is left as it is.
static bool record(const stoa_session *game, char *ranking, size_t size, stoa_error *err) {
    if (stoa_read_singleton(stoa_session_world(game), descent)->cheated) {
        snprintf(ranking, size, "Not recorded, as the console was used");
        return true;
    }
    stoa_data_path where;
    run_history history;
    stoa_file_lock *lock = make_folder(err) && stoa_find_data_path(HISTORY, &where, err)
                               ? await_lock(where.file, err)
                               : NULL;
    bool recorded = lock && history_load(&history, where.file, err);
    if (recorded) {
        past_run run = past_run_of(game);
        pass_verdict(&history, history_add(&history, &run), ranking, size);
        recorded = history_save(&history, where.file, err);
    }
    stoa_file_lock_close(lock);
    return recorded;
}

bool save_or_record_run(stoa_session *game, char *ranking, size_t size, stoa_error *err) {
    if (!stoa_session_scenario(game)->saves_itself) return true;
    bool won = run_depth(game) == FLOOR_COUNT &&
               stoa_read_singleton(stoa_session_world(game), stoa_level_end)->reached;
    if (!won && !stoa_session_is_lost(game)) return suspend(game, err);
    stoa_session_set_saves_itself(game, false);
    return (abandon_run(stoa_session_scenario(game)->seed.value, err) &&
            record(game, ranking, size, err)) ||
           stoa_fail_in(err, "the run is not recorded");
}

uint64_t fresh_seed(void) {
    stoa_random random = stoa_random_stream((uint64_t)time(NULL), "seed", stoa_clock_now());
    for (stoa_data_path where;;) {
        uint64_t seed = 100000 + stoa_random_below(&random, 900000);
        if (!is_suspended(seed, &where)) return seed;
    }
}

uint64_t seed_from_text(const char *text) {
    char word[256];
    size_t length = 0;
    for (; *text && length + 1 < sizeof word; text++)
        if (*text != ' ') word[length++] = (char)tolower((unsigned char)*text);
    word[length] = '\0';
    uint64_t number;
    if (seed_from_digits(word, &number)) return number;
    stoa_random random = stoa_random_stream(0, word, 0);
    return stoa_random_below(&random, 1000000000);
}
