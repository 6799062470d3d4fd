#include "info/reader.h"
#include "packs/pack.h"

#include <stoa/text.h>
#include <stoa/utf8.h>

#include <stdlib.h>

enum {
    MAX_LEVELS = 4096,
    MAX_STRINGS = 65536,
};

const char *stoa_game_info_string(const stoa_game_info *info, const char *key) {
    for (uint32_t i = info->string_count; i--;)
        if (stoa_same_name(info->strings[i].key, key)) return info->strings[i].text;
    return NULL;
}

const stoa_level_info *stoa_game_info_level(const stoa_game_info *info, const char *map) {
    for (uint32_t i = 0; i < info->level_count; i++)
        if (stoa_same_name(info->levels[i].map, map)) return &info->levels[i];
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

stoa_level_info *stoa__info_level(info_reader *reader, const char *map) {
    for (uint32_t i = 0; i < reader->levels.count; i++)
        if (stoa_same_name(reader->levels.items[i].map, map)) return &reader->levels.items[i];
    if (reader->levels.count == MAX_LEVELS) {
        stoa_fail(reader->err, STOA_ERR_LIMIT, "it describes more than %d maps", MAX_LEVELS);
        return NULL;
    }
    stoa_level_info level = {.map = stoa__info_text(reader, map)};
    if (level.map && APPEND(reader->levels, level))
        return &reader->levels.items[reader->levels.count - 1];
    stoa_fail_memory(reader->err);
    return NULL;
}

bool stoa__info_add_string(info_reader *reader, const char *key, const char *text) {
    if (reader->strings.count == MAX_STRINGS)
        return stoa_fail(reader->err, STOA_ERR_LIMIT, "it has more than %d strings", MAX_STRINGS);
    stoa_game_string string = {stoa__info_text(reader, key), stoa__info_text(reader, text)};
    return (string.key && string.text && APPEND(reader->strings, string)) ||
           stoa_fail_memory(reader->err);
}

static bool read_entry(info_reader *reader, const stoa_packs *packs, const pack_entry *entry,
                       bool (*read)(info_reader *, byte_span)) {
    byte_span text;
    return !entry || (stoa__packs_bytes(packs, entry, reader->arena, &text, reader->err) &&
                      (read(reader, text) || stoa__fail_in_entry(packs, entry, reader->err)));
}

// A pack that serves several engines says the same in each lump, so one is enough.
static const pack_entry *find_level_info(const pack *in) {
    static const char *const lumps[] = {"UMAPINFO", "ZMAPINFO", "MAPINFO"};
    const pack_entry *entry = NULL;
    for (size_t i = 0; i < 3 && !entry; i++) entry = stoa__pack_find(in, SPACE_GLOBAL, lumps[i]);
    return entry;
}

static bool publish(const info_reader *reader, stoa_game_info *info) {
    *info =
        (stoa_game_info){.strings = stoa_arena_copy(reader->arena, reader->strings.items,
                                                    reader->strings.count, sizeof *info->strings),
                         .levels = stoa_arena_copy(reader->arena, reader->levels.items,
                                                   reader->levels.count, sizeof *info->levels),
                         .string_count = reader->strings.count,
                         .level_count = reader->levels.count,
                         .clears_episodes = reader->clears_episodes};
    return (info->strings && info->levels) || stoa_fail_memory(reader->err);
}

bool stoa_game_info_read(const stoa_packs *packs, stoa_arena *arena, stoa_game_info *info,
                         stoa_error *err) {
    info_reader reader = {.arena = arena, .err = err};
    bool read = true;
    for (uint32_t i = 0; read && i < packs->all.count; i++) {
        const pack *from = packs->all.items[i];
        read = read_entry(&reader, packs, stoa__pack_find(from, SPACE_GLOBAL, "DEHACKED"),
                          stoa__read_dehacked) &&
               read_entry(&reader, packs, find_level_info(from), stoa__read_level_info);
    }
    read = read && publish(&reader, info);
    free(reader.strings.items);
    free(reader.levels.items);
    return read;
}
