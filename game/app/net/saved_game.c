#include "net/saved_game.h"

#include "cli/report.h"
#include "saves/saves.h"

#include <stoa/file.h>
#include <stoa/private/server.h>

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "coop"
#define SUFFIX ".save"
#define MEMBERS "members" // An attachment: JSON, with an object for each stoa_member.

typedef struct file_stem {
    char text[128];
} file_stem;

// Such as "seed7-floor1-" or "map01-". A map's name may hold anything, so it is escaped.
static file_stem stem_of(const stoa_scenario *start) {
    file_stem stem = {""};
    size_t used = 0;
    if (start->seed.given)
        used = (size_t)snprintf(stem.text, sizeof stem.text, "seed%" PRIu64 "-", start->seed.value);
    for (const uint8_t *at = (const uint8_t *)start->map; *at && used + 5 < sizeof stem.text; at++)
        used += (size_t)snprintf(stem.text + used, 4, isalnum(*at) || *at == '_' ? "%c" : "%%%02x",
                                 tolower(*at));
    stem.text[used] = '-';
    return stem;
}

static bool find_file(const stoa_scenario *start, stoa_data_path *where, stoa_error *err) {
    char name[256];
    snprintf(name, sizeof name, FOLDER "/%sskill%u%s%s%s%s-%016" PRIx64 SUFFIX, stem_of(start).text,
             start->skill, start->god ? "-god" : "", start->no_monsters ? "-nomonsters" : "",
             start->fast_monsters ? "-fast" : "", start->monsters_respawn ? "-respawn" : "",
             pack_names_digest(start->pack_names));
    return stoa_find_data_path(name, where, err);
}

// Whoever has changed an option or a pack learns that their game is not lost.
static void report_other_games(const char *folder, const stoa_scenario *start) {
    file_stem stem = stem_of(start);
    stoa_arena arena = {0};
    size_t count = 0;
    const stoa_folder_entry *entries = stoa_folder_list(folder, &arena, &count, NULL);
    for (size_t i = 0; entries && i < count; i++) {
        const char *name = entries[i].name, *dot = strchr(name, '.');
        if (!strncmp(name, stem.text, strlen(stem.text)) && dot && !strcmp(dot, SUFFIX))
            report("not resuming %s/%s, which was played with other options or packs", folder,
                   name);
    }
    stoa_arena_release(&arena);
}

static bool read_members(const char *path, stoa_server *server, stoa_error *err) {
    stoa_save *save = stoa_save_open(path, err);
    if (!save) return false;
    stoa_attachment text = stoa_save_attachment(save, MEMBERS);
    json_t *list = json_loadb(text.bytes, text.size, 0, NULL);
    stoa_save_close(save);
    bool understood = json_is_array(list);
    for (size_t i = 0; understood && i < json_array_size(list); i++) {
        const char *name = "", *asked = "", *key = "";
        understood = !json_unpack(json_array_get(list, i), "{s:s, s:s, s:s}", "name", &name,
                                  "asked", &asked, "key", &key);
        stoa_member known;
        snprintf(known.name, sizeof known.name, "%s", name);
        snprintf(known.asked, sizeof known.asked, "%s", asked);
        snprintf(known.key, sizeof known.key, "%s", key);
        stoa_server_add_member(server, &known);
    }
    json_decref(list);
    return understood || stoa_fail(err, STOA_ERR_BAD_DATA, "%s is not a server's game", path);
}

// NULL if there is no memory. Release it with free.
static char *write_members(stoa_server *server) {
    stoa_member members[STOA_MAX_MEMBERS];
    uint32_t count = stoa_server_members(server, members);
    json_t *list = json_array();
    bool whole = list;
    for (const stoa_member *one = members; whole && one < members + count; one++)
        whole = !json_array_append_new(list, json_pack("{s:s, s:s, s:s}", "name", one->name,
                                                       "asked", one->asked, "key", one->key));
    char *text = whole ? json_dumps(list, JSON_COMPACT) : NULL;
    json_decref(list);
    return text;
}

static bool resume(const char *path, hosting *host, stoa_error *err) {
    stoa_session *game =
        read_members(path, host->server, err) ? stoa_session_load(host->given, path, err) : NULL;
    if (game && !stoa_session_keep_old_save(game, path, err)) {
        stoa_session_close(game);
        return false;
    }
    if (!game || !hosting_resume(host, game, err))
        return stoa_fail_in(err, "cannot resume the game; to start afresh, move its file away");
    if (*game->notice) report("%s", game->notice);
    session_report_load_notes(game, path);
    char seed[40] = "";
    if (game->start.seed.given)
        snprintf(seed, sizeof seed, " of seed %" PRIu64, game->start.seed.value);
    report("resumed %s%s from %s; to start afresh, stop the server and remove that file",
           game->map->name, seed, path);
    return true;
}

bool saved_game_open(saved_game *kept, hosting *host, stoa_error *err) {
    *kept = (saved_game){0};
    const stoa_scenario *start = &host->game->start;
    if (start->deathmatch) return true;
    stoa_data_path folder;
    const char *path = kept->where.file;
    if (!make_private_folder(FOLDER, &folder, err) || !find_file(start, &kept->where, err) ||
        !(kept->lock = stoa_file_lock_open(path, err)))
        return stoa_fail_in(err, "cannot keep the game; XDG_DATA_HOME can name another folder");
    if (stoa_file_kind_of(path) != STOA_FILE_MISSING) return resume(path, host, err);
    report_other_games(folder.file, start);
    report("a new game, to be saved in %s", path);
    return true;
}

void saved_game_close(saved_game *kept) {
    stoa_file_lock_close(kept->lock);
}

bool saved_game_update(const saved_game *kept, const hosting *host, stoa_error *err) {
    if (!kept->lock) return true;
    const char *path = kept->where.file;
    size_t players;
    stoa_read_all(host->game->world, stoa_net_player, &players);
    if (!players || hosting_is_lost(host))
        return !remove(path) || errno == ENOENT ||
               stoa_fail(err, STOA_ERR_IO, "cannot remove %s: %s", path, strerror(errno));
    char *members = write_members(host->server);
    bool saved =
        members ? stoa_session_save(host->game, path,
                                    &(stoa_attachment){MEMBERS, members, strlen(members)}, 1, err)
                : stoa_fail_memory(err);
    free(members);
    return saved || stoa_fail_in(err, "the game is not saved");
}
