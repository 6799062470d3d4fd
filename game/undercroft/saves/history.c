#include "saves/history.h"

#include <stoa/file.h>
#include <stoa/utf8.h>

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define LARGEST_FILE (1 << 20)

static bool is_better(const past_run *a, const past_run *b) {
    if (a->won != b->won) return a->won;
    if (a->won) return a->skill != b->skill ? a->skill > b->skill : a->seconds < b->seconds;
    return a->floor != b->floor ? a->floor > b->floor : a->kills > b->kills;
}

static uint32_t rank(run_history *history, const past_run *run) {
    uint32_t place = 0;
    while (place < history->count && !is_better(run, &history->best[place])) place++;
    if (place == BEST_RUNS) return 0;
    history->count += history->count < BEST_RUNS;
    memmove(&history->best[place + 1], &history->best[place],
            (history->count - 1 - place) * sizeof *run);
    history->best[place] = *run;
    return place + 1;
}

uint32_t history_add(run_history *history, const past_run *run) {
    history->runs++;
    history->wins += run->won;
    return rank(history, run);
}

past_run past_run_of(const stoa_session *game) {
    const descent *whole = stoa_read_singleton(stoa_session_world(game), descent);
    past_run run = {stoa_session_scenario(game)->seed.value,
                    run_depth(game),
                    stoa_session_scenario(game)->skill,
                    whole->ticks / STOA_TICK_RATE,
                    whole->kills,
                    .won = !stoa_read_singleton(stoa_session_world(game), stoa_game)->ticks_dead};
    struct tm local;
    strftime(run.date, sizeof run.date, "%Y-%m-%d", localtime_r(&(time_t){time(NULL)}, &local));
    const run_player *record = stoa_read(stoa_session_world(game),
                                         stoa_find_player(stoa_session_world(game), 0), run_player);
    if (!record) return run;
    snprintf(run.slain_by, sizeof run.slain_by, "%s", record->slain_by);
    for (size_t i = 0, used = 0; i < FLOOR_COUNT; i++) {
        const relic *held = relic_of(stoa_session_actors(game), record->relics[i]);
        if (held)
            used += (size_t)snprintf(run.relics + used, sizeof run.relics - used, "%s%s",
                                     used ? ", " : "", held->title);
    }
    return run;
}

bool seed_from_digits(const char *text, uint64_t *seed) {
    errno = 0;
    *seed = strtoull(text, NULL, 10);
    return *text && !text[strspn(text, "0123456789")] && !errno;
}

// A seed is text, as JSON's numbers hold too few digits.
#define RUN_FORMAT "{s:s, s:b, s:i, s:i, s:i, s:i, "

static bool read_run(json_t *entry, past_run *run, stoa_error *err) {
    const char *seed, *slain_by = "", *relics = "", *date = "";
    int won, floor, skill, seconds, kills;
    json_error_t why;
    if (json_unpack_ex(entry, &why, 0, RUN_FORMAT "s?s, s?s, s?s}", "seed", &seed, "won", &won,
                       "floor", &floor, "skill", &skill, "seconds", &seconds, "kills", &kills,
                       "slain_by", &slain_by, "relics", &relics, "date", &date) != 0)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "%s", why.text);
    uint64_t number;
    if (!seed_from_digits(seed, &number) || floor < 1 || floor > FLOOR_COUNT || skill < 1 ||
        skill > STOA_HARDEST_SKILL || seconds < 0 || kills < 0)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "a number is out of range");
    *run = (past_run){number,          (uint32_t)floor, (uint32_t)skill, (uint32_t)seconds,
                      (uint32_t)kills, .won = won};
    snprintf(run->slain_by, sizeof run->slain_by, "%s", slain_by);
    snprintf(run->relics, sizeof run->relics, "%s", relics);
    snprintf(run->date, sizeof run->date, "%s", date);
    return true;
}

static bool read_history(json_t *root, run_history *history, stoa_error *err) {
    json_int_t version = json_integer_value(json_object_get(root, "version"));
    if (version != HISTORY_VERSION)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "its version is not %d", HISTORY_VERSION);
    int runs, wins;
    json_t *best;
    if (json_unpack(root, "{s:i, s:i, s:o}", "runs", &runs, "wins", &wins, "best", &best) != 0 ||
        runs < 0 || wins < 0 || !json_is_array(best))
        return stoa_fail(err, STOA_ERR_BAD_DATA,
                         "expected the counts `runs` and `wins`, and the list `best`");
    history->runs = (uint32_t)runs;
    history->wins = (uint32_t)wins;
    for (size_t i = 0; i < json_array_size(best); i++) {
        past_run run = {0};
        if (!read_run(json_array_get(best, i), &run, err))
            return stoa_fail_in(err, "run %zu", i + 1);
        rank(history, &run);
    }
    return true;
}

bool history_load(run_history *history, const char *path, stoa_error *err) {
    *history = (run_history){0};
    if (stoa_file_kind_of(path) == STOA_FILE_MISSING) return true;
    size_t size;
    char *text = stoa_file_read(path, LARGEST_FILE, &size, err);
    if (!text) return false;
    size_t mark = stoa_utf8_bom_size(text, size);
    json_error_t why;
    json_t *root = json_loadb(text + mark, size - mark, 0, &why);
    free(text);
    if (!root) return stoa_fail(err, STOA_ERR_BAD_DATA, "%s:%d: %s", path, why.line, why.text);
    bool read = read_history(root, history, err);
    json_decref(root);
    if (!read) *history = (run_history){0};
    return read || stoa_fail_in(err, "%s", path);
}

static json_t *run_json(const past_run *run) {
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, run->seed);
    return json_pack(RUN_FORMAT "s:o, s:o, s:o}", "seed", seed, "won", run->won, "floor",
                     (int)run->floor, "skill", (int)run->skill, "seconds", (int)run->seconds,
                     "kills", (int)run->kills, "slain_by",
                     json_string(stoa_escape_text(run->slain_by).text), "relics",
                     json_string(stoa_escape_text(run->relics).text), "date",
                     json_string(stoa_escape_text(run->date).text));
}

bool history_save(const run_history *history, const char *path, stoa_error *err) {
    json_t *best = json_array();
    bool whole = true;
    for (uint32_t i = 0; i < history->count; i++)
        whole &= json_array_append_new(best, run_json(&history->best[i])) == 0;
    json_t *root = json_pack("{s:i, s:i, s:i, s:o}", "version", HISTORY_VERSION, "runs",
                             (int)history->runs, "wins", (int)history->wins, "best", best);
    char *text = whole ? json_dumps(root, JSON_INDENT(2)) : NULL;
    json_decref(root);
    bool saved = text ? stoa_file_write(path, text, strlen(text), err) : stoa_fail_memory(err);
    free(text);
    return saved;
}
