#include "info/reader.h"
#include "packs/pack.h"

#include <stoa/text.h>
#include <stoa/utf8.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_RECORDS = 4096, // Of levels, of clusters and of episodes.
    MAX_LIST_BYTES = 400,
    MAX_STRINGS = 65536,
    MAX_WARNINGS = 1000,
};

// In order of precedence.
static const char *const level_lumps[] = {"UMAPINFO", "ZMAPINFO", "MAPINFO"};
enum {
    LUMP_COUNT = sizeof level_lumps / sizeof *level_lumps
};

const char *stoa_game_info_string(const stoa_game_info *info, const char *key) {
    const char *text = NULL;
    for (uint32_t i = 0; i < info->string_count; i++) {
        const stoa_game_string *at = &info->strings[i];
        if (!stoa_same_name(at->key, key)) continue;
        if (at->is_used) *at->is_used = true;
        text = at->text;
    }
    return text;
}

const stoa_level_info *stoa_game_info_level(const stoa_game_info *info, const char *map) {
    for (uint32_t i = 0; i < info->level_count; i++)
        if (stoa_same_name(info->levels[i].map, map)) return &info->levels[i];
    return NULL;
}

const stoa_cluster_info *stoa_game_info_cluster(const stoa_game_info *info, uint32_t number) {
    for (uint32_t i = 0; i < info->cluster_count; i++)
        if (info->clusters[i].number == number) return &info->clusters[i];
    return NULL;
}

static bool is_utf8(const char *text) {
    while (*text)
        if (stoa_utf8_next(&text) == STOA_REPLACEMENT_CHARACTER) return false;
    return true;
}

char *stoa__info_text(info_reader *reader, const char *text) {
    char *copy = stoa_arena_take(reader->arena, strlen(text) + 1, 2), *out = copy;
    if (!copy) {
        stoa_fail_memory(reader->err);
        return NULL;
    }
    bool latin = !is_utf8(text);
    for (const uint8_t *at = (const uint8_t *)text; *at; at++) {
        if (latin && *at >= 0x80)
            out += stoa_utf8_put(*at, out);
        else if (*at != '\r')
            *out++ = (char)*at;
    }
    *out = '\0';
    return copy;
}

void stoa__info_unescape(char *text) {
    char *out = text;
    for (const char *at = text; *at; at++) {
        if (*at == '\\' && at[1] == 'c' && at[2] > ' ' && at[2] <= '~') {
            const char *bracket = at[2] == '[' ? strchr(at, ']') : NULL;
            at = bracket ? bracket : at + 2;
        } else if (*at == '\\' && at[1] == 'n') {
            *out++ = '\n';
            at++;
        } else {
            *out++ = *at;
        }
    }
    *out = '\0';
}

static bool is_in_list(const char *list, const char *name) {
    size_t length = strlen(name);
    for (const char *at = list; at; at = strchr(at, ',')) {
        at += strspn(at, ", ");
        if (!strncasecmp(at, name, length) && (!at[length] || at[length] == ',')) return true;
    }
    return false;
}

bool stoa__info_list(info_reader *reader, const char **list, const char *name) {
    if (*list && strlen(*list) > MAX_LIST_BYTES) name = "and more";
    char kept[64];
    snprintf(kept, sizeof kept, "%s", name);
    if (is_in_list(*list, kept)) return true;
    *list = stoa_arena_print(reader->arena, "%s%s%s", *list ? *list : "", *list ? ", " : "", kept);
    return *list || stoa_fail_memory(reader->err);
}

static bool has_room(info_reader *reader, uint32_t count, const char *what) {
    return count < MAX_RECORDS || stoa_fail(reader->err, STOA_ERR_LIMIT,
                                            "it describes more than %d %s", MAX_RECORDS, what);
}

stoa_cluster_info *stoa__info_cluster(info_reader *reader, uint32_t number) {
    uint32_t i = 0;
    while (i < reader->clusters.count && reader->clusters.items[i].number != number) i++;
    stoa_cluster_info fresh = {.number = number};
    if (i == reader->clusters.count &&
        !(has_room(reader, i, "clusters") &&
          (stoa_array_add(reader->clusters, fresh) || stoa_fail_memory(reader->err))))
        return NULL;
    reader->clusters.items[i] = fresh;
    return &reader->clusters.items[i];
}

stoa_episode_info *stoa__info_episode(info_reader *reader, const char *map) {
    uint32_t i = 0;
    while (i < reader->episodes.count && !stoa_same_name(reader->episodes.items[i].map, map)) i++;
    stoa_episode_info fresh = {.map = map};
    if (i == reader->episodes.count &&
        !(has_room(reader, i, "episodes") &&
          (stoa_array_add(reader->episodes, fresh) || stoa_fail_memory(reader->err))))
        return NULL;
    reader->episodes.items[i] = fresh;
    return &reader->episodes.items[i];
}

stoa_level_info *stoa__info_level(info_reader *reader, const char *map) {
    for (uint32_t i = 0; i < reader->levels.count; i++) {
        stoa_level_info *known = &reader->levels.items[i];
        if (!stoa_same_name(known->map, map)) continue;
        if (known->pack == reader->lump->pack) return known;
        known->earlier = stoa_arena_copy(reader->arena, known, 1, sizeof *known);
        known->pack = reader->lump->pack;
        if (known->earlier) return known;
        stoa_fail_memory(reader->err);
        return NULL;
    }
    if (!has_room(reader, reader->levels.count, "maps")) return NULL;
    stoa_level_info level = {.map = stoa__info_text(reader, map), .pack = reader->lump->pack};
    if (level.map && stoa_array_add(reader->levels, level))
        return &reader->levels.items[reader->levels.count - 1];
    stoa_fail_memory(reader->err);
    return NULL;
}

bool stoa__info_add_string(info_reader *reader, const char *key, const char *text) {
    if (reader->strings.count == MAX_STRINGS)
        return stoa_fail(reader->err, STOA_ERR_LIMIT, "it has more than %d strings", MAX_STRINGS);
    stoa_game_string string = {.key = stoa__info_text(reader, key),
                               .text = stoa__info_text(reader, text)};
    return (string.key && string.text && stoa_array_add(reader->strings, string)) ||
           stoa_fail_memory(reader->err);
}

const char *stoa__info_place(info_reader *reader, uint32_t line) {
    stoa_error place;
    stoa_fail(&place, STOA_ERR_BAD_DATA, "line %u", line);
    stoa__fail_in_entry(reader->packs, reader->lump, &place);
    const char *kept = stoa_arena_print(reader->arena, "%s", place.message);
    if (!kept) stoa_fail_memory(reader->err);
    return kept;
}

bool stoa__info_warn(info_reader *reader, uint32_t line, const char *format, ...) {
    if (reader->warnings.count > MAX_WARNINGS) return true;
    char reason[256] = "further faults are left out";
    va_list arguments;
    va_start(arguments, format);
    if (reader->warnings.count < MAX_WARNINGS) vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    const char *place = stoa__info_place(reader, line);
    const char *warning = place ? stoa_arena_print(reader->arena, "%s: %s", place, reason) : NULL;
    return (warning && stoa_array_add(reader->warnings, warning)) || stoa_fail_memory(reader->err);
}

static bool read_entry(info_reader *reader, const pack_entry *entry,
                       bool (*read)(info_reader *, byte_span)) {
    byte_span text;
    reader->lump = entry;
    return !entry ||
           (stoa__packs_bytes(reader->packs, entry, reader->arena, &text, reader->err) &&
            (read(reader, text) || stoa__fail_in_entry(reader->packs, entry, reader->err)));
}

static bool read_level_lump(info_reader *reader, const pack_entry *entry) {
    reader->is_umapinfo = entry && stoa_same_name(entry->name, level_lumps[0]);
    reader->defaults = (stoa_level_info){0};
    return read_entry(reader, entry, stoa__read_level_info);
}

// A pack that serves several engines says the same in each lump, so one is enough. The others may
// still give a map its sky and music.
static bool read_level_info(info_reader *reader, const pack *in) {
    const pack_entry *first = NULL;
    for (size_t i = 0; i < LUMP_COUNT; i++) {
        const pack_entry *entry = stoa__pack_find(in, SPACE_GLOBAL, level_lumps[i]);
        if (!read_entry(reader, entry, stoa__lint_level_info)) return false;
        char note[64];
        snprintf(note, sizeof note, "of a second lump (%s) but skies and music", level_lumps[i]);
        if (first && entry && !stoa__info_list(reader, &reader->unread.skipped, note)) return false;
        if (!first) first = entry;
    }
    return read_level_lump(reader, first);
}

#define KEEP(array)                                                                                \
    stoa_arena_copy(reader->arena, (const void *)(array).items, (array).count,                     \
                    sizeof *(array).items)

static bool publish(const info_reader *reader, stoa_game_info *info) {
    *info = (stoa_game_info){.strings = KEEP(reader->strings),
                             .levels = KEEP(reader->levels),
                             .clusters = KEEP(reader->clusters),
                             .episodes = KEEP(reader->episodes),
                             .string_count = reader->strings.count,
                             .level_count = reader->levels.count,
                             .cluster_count = reader->clusters.count,
                             .episode_count = reader->episodes.count,
                             .clears_episodes = reader->clears_episodes,
                             .unread_sections = reader->unread_sections,
                             .unread = reader->unread,
                             .has_language = reader->has_language,
                             .warnings = (const char **)KEEP(reader->warnings),
                             .warning_count = reader->warnings.count};
    return (info->strings && info->levels && info->clusters && info->episodes && info->warnings) ||
           stoa_fail_memory(reader->err);
}

static void release(info_reader *reader) {
    free(reader->strings.items);
    free(reader->levels.items);
    free(reader->clusters.items);
    free(reader->episodes.items);
    free((void *)reader->warnings.items);
}

bool stoa_game_info_read(const stoa_packs *packs, stoa_arena *arena, stoa_game_info *info,
                         stoa_error *err) {
    info_reader reader = {.arena = arena, .err = err, .packs = packs};
    bool read = true;
    for (uint32_t i = 0; read && i < packs->all.count; i++) {
        const pack *from = packs->all.items[i];
        for (uint32_t k = 0; read && k < from->entries.count; k++)
            if (stoa__is_language(&from->entries.items[k]))
                read = read_entry(&reader, &from->entries.items[k], stoa__read_language);
        for (uint32_t k = 0; read && k < from->entries.count; k++)
            if (stoa__is_dehacked(&from->entries.items[k]))
                read = read_entry(&reader, &from->entries.items[k], stoa__read_dehacked);
        read = read && read_level_info(&reader, from);
    }
    read = read && publish(&reader, info);
    release(&reader);
    return read;
}

static void fill_in(stoa_level_info *found, const stoa_level_info *given) {
    if (!found->sky) found->sky = given->sky;
    if (!found->music) found->music = given->music;
    if (!found->fog) found->fog = given->fog;
    if (!found->outside_fog) found->outside_fog = given->outside_fog;
}

// The first record of the map that counts gives the boss deaths.
static void take_from_lump(const info_reader *reader, const char *map, bool counts,
                           stoa_level_info *found) {
    const stoa_level_info *own = stoa_game_info_level(
        &(stoa_game_info){.levels = reader->levels.items, .level_count = reader->levels.count},
        map);
    fill_in(found, own ? own : &reader->defaults);
    if (!own || !counts || found->map) return;
    found->map = own->map;
    found->has_own_bosses = own->has_own_bosses;
    found->boss_flags = own->boss_flags;
    found->last_boss_action = own->last_boss_action;
}

bool stoa__read_map_info(const stoa_packs *packs, const char *map, stoa_arena *arena,
                         stoa_level_info *found, stoa_error *err) {
    *found = (stoa_level_info){0};
    for (uint32_t latest = packs->all.count; latest--;) {
        for (size_t i = 0, lumps = 0; i < LUMP_COUNT; i++) {
            const pack_entry *entry =
                stoa__pack_find(packs->all.items[latest], SPACE_GLOBAL, level_lumps[i]);
            if (!entry) continue;
            info_reader reader = {.arena = arena, .err = err, .packs = packs};
            bool read = read_level_lump(&reader, entry);
            if (read) take_from_lump(&reader, map, !lumps++, found);
            release(&reader);
            if (!read) return false;
        }
    }
    return true;
}
