#include <stoa/console.h>

#include <string.h>

void stoa_words_split(stoa_words *words, const char *line) {
    const char *end = line + strnlen(line, STOA_CONSOLE_LINE_SIZE - 1);
    char *out = words->storage;
    words->count = 0;
    for (uint32_t i = 0; i < STOA_CONSOLE_MAX_WORDS; i++) {
        while (line < end && *line == ' ') line++;
        words->count += line < end;
        words->rest[i] = line < end ? line : "";
        words->word[i] = out;
        for (bool quoted = false; line < end && (quoted || *line != ' '); line++) {
            if (*line == '"')
                quoted = !quoted;
            else
                *out++ = *line;
        }
        *out++ = '\0';
    }
}
