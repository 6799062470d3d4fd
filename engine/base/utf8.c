#include <stoa/utf8.h>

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
    if (character < least[following] || character > 0x10ffff ||
        (character >= 0xd800 && character < 0xe000))
        return STOA_REPLACEMENT_CHARACTER;
    return character;
}
