#include "play/slots.h"

#include "flow/flow.h"
#include "play/thumbnail.h"
#include "saves/saves.h"

#include <stoa/array.h>
#include <stoa/private/file.h>

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    NAMED_SLOTS = 8
};

static const struct {
    const char *name;
    slot_kind kind;
} own_files[] = {{"quick.save", SLOT_QUICK},
                 {"auto1.save", SLOT_AUTO},
                 {"auto2.save", SLOT_AUTO},
                 {"leaving1.save", SLOT_LEAVING},
                 {"leaving2.save", SLOT_LEAVING}};

enum {
    OWN_FILES = sizeof own_files / sizeof *own_files
};

// The attachment "times". Beside it, "name", "level" and "folder" are UTF-8, and "picture" is a
// thumbnail.
typedef struct save_times {
    int64_t ticks, saved_at;
} save_times;

static void read_text(const stoa_save *save, const char *name, char *text, size_t size) {
    stoa_attachment found = stoa_save_attachment(save, name);
    if (found.size && found.size < size)
        snprintf(text, size, "%.*s", (int)found.size, (const char *)found.bytes);
}

static save_times read_times(const stoa_save *save) {
    save_times times = {0};
    stoa_attachment found = stoa_save_attachment(save, "times");
    if (found.size == sizeof times) memcpy(&times, found.bytes, sizeof times);
    return times;
}

static void read_slot(save_slot *slot) {
    snprintf(slot->name, sizeof slot->name, "%s", basename(slot->path));
    stoa_save *save = stoa_save_open(slot->path, NULL);
    slot->damaged = !save;
    if (!save) return;
    read_text(save, "name", slot->name, sizeof slot->name);
    read_text(save, "level", slot->level, sizeof slot->level);
    read_text(save, "folder", slot->made_for.text, sizeof slot->made_for.text);
    slot->ticks = (uint64_t)read_times(save).ticks;
    slot->saved_at = read_times(save).saved_at;
    slot->picture = thumbnail_texture(stoa_save_attachment(save, "picture"));
    stoa_save_close(save);
    size_t used = strlen(slot->name);
    if (slot->kind == SLOT_OLD) snprintf(slot->name + used, sizeof slot->name - used, OLD_MARK);
}

// Takes over what the old list knows of a file that has not changed.
static void list_slot(save_slots *list, save_slots *old, const char *path, slot_kind kind,
                      const char *game_folder) {
    uint64_t stamp = stoa_file_stamp(path);
    if ((!stamp && kind != SLOT_NAMED) ||
        !stoa__reserve(&list->slots, &list->capacity, list->count + 1, sizeof *list->slots))
        return;
    for (uint32_t i = 0; i < old->count; i++) {
        save_slot *known = &old->slots[i];
        if (!known->path || known->stamp != stamp || strcmp(known->path, path) != 0) continue;
        list->slots[list->count++] = *known;
        *known = (save_slot){0};
        return;
    }
    save_slot slot = {
        .path = strdup(path), .kind = kind, .stamp = stamp, .is_passed_over = kind == SLOT_OLD};
    if (!slot.path) return;
    slot.game_folder = game_folder ? strdup(game_folder) : NULL;
    if (stamp) read_slot(&slot);
    list->slots[list->count++] = slot;
}

static slot_path join(const char *folder, const char *name) {
    slot_path path;
    if (snprintf(path.text, sizeof path.text, "%s/%s", folder, name) >= (int)sizeof path.text)
        *path.text = '\0';
    return path;
}

static void list_own_files(save_slots *list, save_slots *old, const char *folder,
                           const char *game_folder) {
    for (size_t i = 0; i < OWN_FILES; i++)
        list_slot(list, old, join(folder, own_files[i].name).text, own_files[i].kind, game_folder);
    stoa_arena scratch = {0};
    size_t count = 0;
    const stoa_folder_entry *files = stoa_folder_list(folder, &scratch, &count, NULL);
    for (size_t i = 0; files && i < count; i++)
        if (!fnmatch("*.old[1-9]*.save", files[i].name, FNM_PERIOD))
            list_slot(list, old, join(folder, files[i].name).text, SLOT_OLD, game_folder);
    stoa_arena_release(&scratch);
}

static int latest_first(const void *first, const void *second) {
    const save_slot *a = first, *b = second;
    return a->saved_at != b->saved_at ? (a->saved_at < b->saved_at ? 1 : -1)
                                      : strcmp(a->path, b->path);
}

void slots_scan(save_slots *shelf, const options *given) {
    stoa_data_path games;
    if (!find_games_folder(given, &games, NULL)) return;
    stoa_arena scratch = {0};
    size_t count = 0;
    const stoa_folder_entry *entries = stoa_folder_list(games.file, &scratch, &count, NULL);
    save_slots list = {0};
    for (size_t i = 0; entries && i < count; i++)
        list_own_files(&list, shelf, join(games.file, entries[i].name).text, entries[i].name);
    list_own_files(&list, shelf, games.folder, NULL); // Version 0.1 kept every game's here.
    if (list.count) qsort(list.slots, list.count, sizeof *list.slots, latest_first);
    for (uint32_t number = 1; number <= NAMED_SLOTS; number++) {
        char name[32];
        snprintf(name, sizeof name, "slot%u.save", number);
        list_slot(&list, shelf, join(games.folder, name).text, SLOT_NAMED, NULL);
    }
    slots_release(shelf);
    *shelf = list;
    stoa_arena_release(&scratch);
}

void slots_release(save_slots *shelf) {
    for (uint32_t i = 0; i < shelf->count; i++) {
        save_slot *slot = &shelf->slots[i];
        stoa_texture_destroy(slot->picture);
        free(slot->path);
        free(slot->game_folder);
    }
    free(shelf->slots);
    *shelf = (save_slots){0};
}

bool has_own_save(const options *given, const stoa_session *game) {
    stoa_data_path folder;
    if (!find_game_folder(given, game, &folder, NULL)) return false;
    for (size_t i = 0; i < OWN_FILES; i++)
        if (stoa_file_stamp(join(folder.file, own_files[i].name).text) ||
            stoa_file_stamp(join(folder.folder, own_files[i].name).text))
            return true;
    return false;
}

slot_fitness slot_judge(const save_slot *slot, const options *given, const stoa_session *loaded) {
    if (!loaded || loaded->has_more_packs) return SLOT_REFUSED;
    return !*loaded->notice || !strcmp(slot->made_for.text, name_folder(given, loaded).text)
               ? SLOT_LOADS
               : SLOT_DOUBTFUL;
}

// The latest that has this verdict or none.
static save_slot *latest_slot(save_slots *shelf, slot_fitness verdict) {
    save_slot *latest = NULL;
    for (uint32_t i = 0; i < shelf->count; i++) {
        save_slot *slot = &shelf->slots[i];
        if (slot->stamp && !slot->damaged && slot->kind != SLOT_OLD &&
            (slot->verdict == verdict || slot->verdict == SLOT_UNTRIED) &&
            (!latest || slot->saved_at >= latest->saved_at))
            latest = slot;
    }
    return latest;
}

void slots_try_latest(save_slots *shelf, const options *given, stoa_session *in_hand) {
    save_slot *best;
    while ((best = latest_slot(shelf, SLOT_LOADS)) && best->verdict == SLOT_UNTRIED) {
        stoa_session *trial =
            stoa_session_load_beside(given, in_hand, best->path, &(stoa_error){0});
        best->verdict = slot_judge(best, given, trial);
        stoa_session_close(trial);
    }
    if (!best) best = latest_slot(shelf, SLOT_DOUBTFUL);
    for (uint32_t i = 0; i < shelf->count; i++) {
        save_slot *slot = &shelf->slots[i];
        slot->is_passed_over =
            slot->kind == SLOT_OLD || (slot != best && slot->verdict != SLOT_UNTRIED);
    }
}

// The less, the sooner it is replaced. A short look at a map must not cost a long game's save.
static int64_t worth(const char *path, slot_kind kind, const char *loaded_from) {
    if (kind == SLOT_LEAVING && !strcmp(path, loaded_from)) return -2;
    stoa_save *save = stoa_save_open(path, NULL);
    save_times times = save ? read_times(save) : (save_times){-1, -1};
    stoa_save_close(save);
    return kind == SLOT_LEAVING ? times.ticks : times.saved_at;
}

bool slot_due(const options *given, const stoa_session *game, slot_kind kind,
              const char *loaded_from, slot_path *path, stoa_error *err) {
    stoa_data_path folder;
    if (!find_game_folder(given, game, &folder, err) || !stoa_folder_make(folder.file, err))
        return false;
    int64_t least = 0;
    *path->text = '\0';
    for (size_t i = 0; i < OWN_FILES; i++) {
        if (own_files[i].kind != kind) continue;
        slot_path candidate = join(folder.file, own_files[i].name);
        int64_t value = worth(candidate.text, kind, loaded_from);
        if (*path->text && value >= least) continue;
        least = value;
        *path = candidate;
    }
    return true;
}

bool slot_save(const options *given, const stoa_session *game, const char *path, const char *name,
               stoa_error *err) {
    thumbnail *small = malloc(sizeof *small);
    if (!small) return stoa_fail_memory(err);
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    save_times times = {(int64_t)flow_ticks(game), now.tv_sec * 1000 + now.tv_nsec / 1000000};
    const char *level = game->chapter->here.title;
    folder_name folder = name_folder(given, game);
    const stoa_attachment labels[] = {{"name", name, strlen(name)},
                                      {"level", level, strlen(level)},
                                      {"folder", folder.text, strlen(folder.text)},
                                      {"times", &times, sizeof times},
                                      {"picture", small, sizeof *small}};
    stoa_data_path data;
    bool saved = stoa_find_data_path("", &data, err) && stoa_folder_make(data.folder, err) &&
                 thumbnail_draw(given, game, small, err) &&
                 stoa_session_save(game, path, labels, sizeof labels / sizeof *labels, err);
    free(small);
    return saved;
}
