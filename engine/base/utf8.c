#include <stoa/private/utf8.h>

#include <stdbool.h>
#include <string.h>

static bool is_character(uint32_t number) {
    return number <= 0x10ffff && (number < 0xd800 || number >= 0xe000);
}

uint32_t stoa_utf8_next(const char **text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000}; // Anything less has a shorter form.
    uint32_t lead = (unsigned char)*(*text)++;
    if (lead < 0x80) return lead;
    if (lead < 0xc0 || lead >= 0xf8) return STOA_REPLACEMENT_CHARACTER;
    int following = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    uint32_t character = lead & 0x3fU >> following;
    for (int i = 0; i < following; i++) {
        if ((**text & 0xc0) != 0x80) return STOA_REPLACEMENT_CHARACTER;
        character = character << 6 | (uint32_t)(*(*text)++ & 0x3f);
    }
    if (character < least[following] || !is_character(character)) return STOA_REPLACEMENT_CHARACTER;
    return character;
}

size_t stoa_utf8_put(uint32_t character, char bytes[4]) {
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    if (!is_character(character)) character = STOA_REPLACEMENT_CHARACTER;
    size_t following = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    for (size_t i = following; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3f));
    bytes[0] = (char)(leads[following] | character);
    return following + 1;
}

size_t stoa_utf8_count(const char *text) {
    size_t count = 0;
    for (; *text; count++) stoa_utf8_next(&text);
    return count;
}

size_t stoa_utf8_bytes(const char *text, size_t characters) {
    const char *end = text;
    for (; *end && characters; characters--) stoa_utf8_next(&end);
    return (size_t)(end - text);
}

size_t stoa_utf8_bom_size(const void *text, size_t size) {
    return size >= 3 && !memcmp(text, "\xef\xbb\xbf", 3) ? 3 : 0;
}

const char *stoa_utf8_copy_printable(char *to, size_t size, const char *text, size_t length) {
    size_t used = 0;
    const char *at = text;
    for (const char *next = at; *at && (size_t)(at - text) < length; at = next) {
        uint32_t character = stoa_utf8_next(&next);
        if (character == '\t') character = ' ';
        if (character < ' ' || (character >= 0x7f && character < 0xa0))
            character = STOA_REPLACEMENT_CHARACTER;
        char bytes[4];
        size_t count = stoa_utf8_put(character, bytes);
        if (used + count >= size) break;
        memcpy(to + used, bytes, count);
        used += count;
    }
    to[used] = '\0';
    return at;
}
