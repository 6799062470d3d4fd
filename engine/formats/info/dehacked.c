// The [STRINGS] and [PARS] sections of a DEHACKED lump.
#include "info/reader.h"

#include <stdio.h>
#include <stdlib.h>

#define BLANKS " \t\r"

static void trim_end(char *text) {
    for (size_t length = strlen(text); length && strchr(BLANKS, text[length - 1]); length--)
        text[length - 1] = '\0';
}

// Cuts off the next line, with those that a last backslash joins to it.
static char *take_line(char **rest) {
    char *line = *rest + strspn(*rest, BLANKS), *out = line, *at = line;
    while (*at && *at != '\n') {
        const char *after = at + 1 + (*at == '\\' ? strspn(at + 1, BLANKS) : 0);
        if (*at == '\\' && *after == '\n' && *line != '#') {
            at += (size_t)(after - at) + 1 + strspn(after + 1, BLANKS);
        } else if (*at == '\\' && at[1] && strchr("n\\\"", at[1])) {
            *out++ = (char)(at[1] == 'n' ? '\n' : at[1]);
            at += 2;
        } else {
            *out++ = *at++;
        }
    }
    *rest = *at ? at + 1 : NULL;
    *out = '\0';
    trim_end(line);
    return line;
}

static bool read_string(info_reader *reader, char *line) {
    const char *key = strsep(&line, "=");
    if (!line) return true;
    trim_end((char *)key);
    return stoa__info_add_string(reader, key, line + strspn(line, BLANKS));
}

// "par EPISODE MAP SECONDS" or "par MAP SECONDS".
static bool read_par(info_reader *reader, char *line) {
    if (strncasecmp(line, "par", 3) != 0) return true;
    unsigned long numbers[3];
    size_t count = 0;
    for (char *at = line + 3, *end; count < 3; at = end, count++) {
        numbers[count] = strtoul(at, &end, 10);
        if (end == at || numbers[count] > INT32_MAX) break;
    }
    char map[32];
    if (count < 2) return true;
    if (count == 3)
        snprintf(map, sizeof map, "E%luM%lu", numbers[0], numbers[1]);
    else
        snprintf(map, sizeof map, "MAP%02lu", numbers[0]);
    stoa_level_info *level = stoa__info_level(reader, map);
    if (level) level->par_seconds = (uint32_t)numbers[count - 1];
    return level;
}

bool stoa__read_dehacked(info_reader *reader, byte_span text) {
    char *copy = strndup(text.size ? (const char *)text.data : "", text.size), *rest = copy;
    if (copy && span_starts(text, "\xef\xbb\xbf")) rest += 3;
    bool (*read_line)(info_reader *, char *) = NULL;
    bool read = copy || stoa_fail_memory(reader->err);
    while (read && rest) {
        char *line = take_line(&rest);
        if (*line == '[')
            read_line = !strncasecmp(line, "[STRINGS]", 9) ? read_string
                        : !strncasecmp(line, "[PARS]", 6)  ? read_par
                                                           : NULL;
        else if (read_line && *line != '#')
            read = read_line(reader, line);
    }
    free(copy);
    return read;
}
