// The [STRINGS] and [PARS] sections of a DEHACKED lump.
#include "info/reader.h"
#include "scanner.h"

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

static bool read_string(patch_reader *reader, char *line) {
    const char *key = strsep(&line, "=");
    if (!line)
        return stoa__info_warn(reader->info, reader->line,
                               "expected KEY = TEXT: does the line above lack a last backslash?");
    trim_end((char *)key);
    return stoa__info_add_string(reader->info, key, line + strspn(line, BLANKS));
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

// "Thing 12 (Imp)" and its like end a section, as the heading of another does.
static bool opens_block(const char *line) {
    static const char *const words[] = {"Thing ", "Frame ",  "Pointer ", "Sound ",
                                        "Ammo ",  "Weapon ", "Misc ",    "Sprite ",
                                        "Cheat ", "Text ",   "Include "};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (!strncasecmp(line, words[i], strlen(words[i]))) return !strchr(line, '=');
    return *line == '[';
}

bool stoa__read_dehacked(info_reader *info, byte_span text) {
    if (stoa__is_utf16(text)) return stoa__info_warn(info, 1, UTF16_ADVICE);
    char *copy = plain_copy(text);
    patch_reader reader = {.info = info, .rest = copy, .next_line = 1};
    bool (*read_line)(patch_reader *, char *) = NULL;
    bool read = copy || stoa_fail_memory(info->err);
    while (read && reader.rest) {
        char *line = take_line(&reader);
        if (opens_block(line))
            read_line = !strncasecmp(line, "[STRINGS]", 9) ? read_string
                        : !strncasecmp(line, "[PARS]", 6)  ? read_par
                                                           : NULL;
        else if (read_line && *line && *line != '#')
            read = read_line(&reader, line);
    }
    free(copy);
    return read;
}
