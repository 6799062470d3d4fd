// The [STRINGS] and [PARS] sections of a DeHackEd patch. Any other that says anything is listed.
#include "info/reader.h"
#include "scanner.h"

#include <stoa/text.h>

#include <stdio.h>
#include <stdlib.h>

#define BLANKS " \t"

typedef struct patch_reader {
    info_reader *info;
    char *rest;               // Or NULL at the end.
    uint32_t line, next_line; // From 1.
} patch_reader;

// A copy with plain spaces and line ends, and a space for a zero byte. Free it.
static char *plain_copy(byte_span text) {
    char *copy = malloc(text.size + 1), *out = copy;
    for (size_t at = 0; copy && at < text.size; at++) {
        byte_span rest = {text.data + at, text.size - at};
        size_t odd = stoa__odd_space_size(rest, out == copy || (uint8_t)out[-1] < 0x80);
        if (odd) at += odd - 1;
        if (odd || !*rest.data)
            *out++ = ' ';
        else if (!span_starts(rest, "\r\n"))
            *out++ = (char)(*rest.data == '\r' ? '\n' : *rest.data);
    }
    if (copy) *out = '\0';
    return copy;
}

static void trim_end(char *text) {
    for (size_t length = strlen(text); length && strchr(BLANKS, text[length - 1]); length--)
        text[length - 1] = '\0';
}

// Cuts off the next line, with those that a last backslash joins to it.
static char *take_line(patch_reader *reader) {
    char *line = reader->rest + strspn(reader->rest, BLANKS), *out = line, *at = line;
    reader->line = reader->next_line++;
    while (*at && *at != '\n') {
        const char *after = at + 1 + (*at == '\\' ? strspn(at + 1, BLANKS) : 0);
        if (*at == '\\' && *after == '\n' && *line != '#') {
            at += (size_t)(after - at) + 1 + strspn(after + 1, BLANKS);
            reader->next_line++;
        } else if (*at == '\\' && at[1] && strchr("n\\\"", at[1])) {
            *out++ = (char)(at[1] == 'n' ? '\n' : at[1]);
            at += 2;
        } else {
            *out++ = *at++;
        }
    }
    reader->rest = *at ? at + 1 : NULL;
    *out = '\0';
    trim_end(line);
    return line;
}

// Our actors are made for Freedoom, whose own patch only lights a few frames.
static bool is_freedooms(const info_reader *info) {
    const pack *in = info->packs->all.items[info->lump->pack];
    return in->is_base && stoa__pack_find(in, SPACE_GLOBAL, "FREEDOOM");
}

static bool read_string(patch_reader *reader, char *line) {
    const char *key = strsep(&line, "=");
    if (!line)
        return stoa__info_warn(reader->info, reader->line,
                               "expected KEY = TEXT: does the line above lack a last backslash?");
    trim_end((char *)key);
    info_reader *info = reader->info;
    if (!stoa__info_add_string(info, key, line + strspn(line, BLANKS))) return false;
    stoa_game_string *added = &info->strings.items[info->strings.count - 1];
    return is_freedooms(info) ||
           (added->is_used = stoa_arena_zeroed(info->arena, 1, sizeof(bool))) ||
           stoa_fail_memory(info->err);
}

// "par EPISODE MAP SECONDS" or "par MAP SECONDS".
static bool read_par(patch_reader *reader, char *line) {
    bool is_par = !strncasecmp(line, "par", 3);
    unsigned long numbers[3];
    size_t count = 0;
    for (char *at = line + (is_par ? 3 : 0), *end; is_par && count < 3; at = end, count++) {
        numbers[count] = strtoul(at, &end, 10);
        if (end == at || numbers[count] > INT32_MAX) break;
    }
    char map[32];
    if (count < 2)
        return stoa__info_warn(reader->info, reader->line, "expected par [EPISODE] MAP SECONDS");
    if (count == 3)
        snprintf(map, sizeof map, "E%luM%lu", numbers[0], numbers[1]);
    else
        snprintf(map, sizeof map, "MAP%02lu", numbers[0]);
    stoa_level_info *level = stoa__info_level(reader->info, map);
    if (level) level->par_seconds = (uint32_t)numbers[count - 1];
    return level;
}

typedef struct section {
    const char *heading; // How it starts.
    const char *feature; // What it changes, if it is not read.
    bool (*read_line)(patch_reader *reader, char *line);
    bool is_whole; // Its heading alone asks for something.
} section;

static const section sections[] = {
    {.heading = "[STRINGS]", .read_line = read_string},
    {.heading = "[PARS]", .read_line = read_par},
    {.heading = "Thing ", .feature = "things"},
    {.heading = "Frame ", .feature = "frames"},
    {.heading = "Pointer ", .feature = "code pointers"},
    {.heading = "[CODEPTR]", .feature = "code pointers"},
    {.heading = "Weapon ", .feature = "weapons"},
    {.heading = "Ammo ", .feature = "ammunition"},
    {.heading = "Misc ", .feature = "miscellany"},
    {.heading = "Cheat ", .feature = "cheats"},
    {.heading = "Sound ", .feature = "sounds"},
    {.heading = "[SOUNDS]", .feature = "sounds"},
    {.heading = "Sprite ", .feature = "sprites"},
    {.heading = "[SPRITES]", .feature = "sprites"},
    {.heading = "[MUSIC]", .feature = "music"},
    {.heading = "Text ", .feature = "text replacements", .is_whole = true},
    {.heading = "Include ", .feature = "includes", .is_whole = true},
    {.heading = "[", .feature = "sections of other kinds"},
};

enum {
    SECTION_COUNT = sizeof sections / sizeof *sections
};

// NULL if the line is no heading. "Sprite number = 4" starts like one.
static const section *section_opened(const char *line) {
    if (*line != '[' && line[strcspn(line, "=(")] == '=') return NULL;
    for (size_t i = 0; i < SECTION_COUNT; i++)
        if (!strncasecmp(line, sections[i].heading, strlen(sections[i].heading)))
            return &sections[i];
    return NULL;
}

bool stoa__read_dehacked(info_reader *info, byte_span text) {
    if (stoa__is_utf16(text)) return stoa__info_warn(info, 1, UTF16_ADVICE);
    char *copy = plain_copy(text);
    patch_reader reader = {.info = info, .rest = copy, .next_line = 1};
    const section *open = NULL;
    uint32_t unread = 0;
    bool read = copy || stoa_fail_memory(info->err);
    while (read && reader.rest) {
        char *line = take_line(&reader);
        const section *next = section_opened(line);
        if (next) open = next;
        if (!open || !*line || *line == '#' || (next && !next->is_whole)) continue;
        if (open->read_line)
            read = open->read_line(&reader, line);
        else
            unread |= 1u << (open - sections);
    }
    free(copy);
    if (!is_freedooms(info)) info->unread_sections |= unread;
    return read;
}

bool stoa__is_dehacked(const pack_entry *entry) {
    return entry->space == SPACE_GLOBAL && !stoa__has_extension(entry->path, "wad") &&
           (stoa_same_name(entry->name, "DEHACKED") || stoa__has_extension(entry->path, "deh") ||
            stoa__has_extension(entry->path, "bex") ||
            (!entry->wad && strchr(entry->path, '.') && entry->bytes.data &&
             span_starts(entry->bytes, "Patch File for DeHackEd")));
}

void stoa__list_unread_sections(stoa_map *map, const stoa_game_info *info) {
    for (size_t i = 0; i < SECTION_COUNT; i++)
        if (info->unread_sections >> i & 1)
            stoa_map_unsupported(map, "DEHACKED %s", sections[i].feature);
    for (uint32_t i = 0; i < info->string_count; i++) {
        if (!info->strings[i].is_used || *info->strings[i].is_used) continue;
        stoa_map_note(map, &map->skipped, "DEHACKED strings such as %.60s", info->strings[i].key);
        return;
    }
}
