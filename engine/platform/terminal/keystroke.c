#include "keystroke.h"

#include <stoa/utf8.h>

enum {
    ESCAPE = 0x1b,
    DELETE = 0x7f,
    FIRST_KITTY_KEY = 57344, // Keys that bear no character are numbered from here.
    LAST_KITTY_KEY = 63743,
    FIELDS = 3,
};

typedef struct key_code {
    uint32_t code;
    stoa_key key;
} key_code;

static const key_code character_keys[] = {
    {'\r', STOA_KEY_ENTER},       {'\n', STOA_KEY_ENTER},       {'\t', STOA_KEY_TAB},
    {'\b', STOA_KEY_BACKSPACE},   {DELETE, STOA_KEY_BACKSPACE}, {ESCAPE, STOA_KEY_ESCAPE},
    {57358, STOA_KEY_CAPS_LOCK},  {57362, STOA_KEY_PAUSE},      {57441, STOA_KEY_LEFT_SHIFT},
    {57442, STOA_KEY_LEFT_CTRL},  {57443, STOA_KEY_LEFT_ALT},   {57447, STOA_KEY_RIGHT_SHIFT},
    {57448, STOA_KEY_RIGHT_CTRL}, {57449, STOA_KEY_RIGHT_ALT},  {0},
};

// By the letter that ends the sequence.
static const key_code letter_keys[] = {
    {'A', STOA_KEY_UP},
    {'B', STOA_KEY_DOWN},
    {'C', STOA_KEY_RIGHT},
    {'D', STOA_KEY_LEFT},
    {'H', STOA_KEY_HOME},
    {'F', STOA_KEY_END},
    {'P', STOA_KEY_F1},
    {'Q', STOA_KEY_F2},
    {'R', STOA_KEY_F3},
    {'S', STOA_KEY_F4},
    {0},
};

// By the number before a closing '~'.
static const key_code numbered_keys[] = {
    {1, STOA_KEY_HOME}, {2, STOA_KEY_INSERT},  {3, STOA_KEY_DELETE},
    {4, STOA_KEY_END},  {5, STOA_KEY_PAGE_UP}, {6, STOA_KEY_PAGE_DOWN},
    {7, STOA_KEY_HOME}, {8, STOA_KEY_END},     {11, STOA_KEY_F1},
    {12, STOA_KEY_F2},  {13, STOA_KEY_F3},     {14, STOA_KEY_F4},
    {15, STOA_KEY_F5},  {17, STOA_KEY_F6},     {18, STOA_KEY_F7},
    {19, STOA_KEY_F8},  {20, STOA_KEY_F9},     {21, STOA_KEY_F10},
    {23, STOA_KEY_F11}, {24, STOA_KEY_F12},    {0},
};

static stoa_key look_up(const key_code *table, uint32_t code) {
    while (table->code && table->code != code) table++;
    return table->key;
}

static bool is_printable(uint32_t character) {
    return character >= ' ' && character != DELETE && character <= 0x10ffff &&
           (character < FIRST_KITTY_KEY || character > LAST_KITTY_KEY);
}

// A terminal does not say which key typed a character, so we take the keyboard to be a US one.
static stoa__keystroke typed(uint32_t character) {
    // In the order of the keys from STOA_KEY_A, with \1 for those that bear no character.
    static const char plain[] = "abcdefghijklmnopqrstuvwxyz1234567890\1\1\1\1 -=[]\\\1;'`,./";
    static const char shifted[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()\1\1\1\1\1_+{}|\1:\"~<>?";
    stoa__keystroke stroke = {STOA__KEYSTROKE_PRESS, .key = look_up(character_keys, character)};
    if (!is_printable(character)) {
        stroke.control = !stroke.key && character >= 1 && character <= 26;
        if (stroke.control) stroke.key = STOA_KEY_A + character - 1;
        return stroke;
    }
    stroke.character = stroke.text = character;
    for (uint32_t i = 0; plain[i]; i++) {
        stroke.shift = (uint32_t)shifted[i] == character;
        if (!stroke.shift && (uint32_t)plain[i] != character) continue;
        stroke.key = STOA_KEY_A + i;
        stroke.character = (uint32_t)plain[i];
        break;
    }
    return stroke;
}

// The fields are key:shifted:base, modifiers:action and text.
static stoa__keystroke decode(uint32_t fields[FIELDS][FIELDS], char last) {
    enum {
        SHIFT = 1,
        CONTROL = 4,
        RELEASE = 3
    };
    if (last == 'I') return (stoa__keystroke){.kind = STOA__KEYSTROKE_FOCUS_GAINED};
    if (last == 'O') return (stoa__keystroke){.kind = STOA__KEYSTROKE_FOCUS_LOST};
    uint32_t code = fields[0][0], base = fields[0][2];
    uint32_t modifiers = fields[1][0] ? fields[1][0] - 1 : 0;
    return (stoa__keystroke){
        .kind = fields[1][1] == RELEASE ? STOA__KEYSTROKE_RELEASE : STOA__KEYSTROKE_PRESS,
        .key = last == 'u'   ? typed(base ? base : code).key
               : last == '~' ? look_up(numbered_keys, code)
                             : look_up(letter_keys, (uint32_t)last),
        .character = last == 'u' && is_printable(code) ? code : 0,
        .text = last == 'u' && is_printable(fields[2][0]) ? fields[2][0] : 0,
        .shift = modifiers & SHIFT,
        .control = modifiers & CONTROL,
    };
}

// The fields are button and modifiers, column and row.
static stoa__keystroke decode_mouse(uint32_t fields[FIELDS][FIELDS], char last) {
    enum {
        MODIFIERS = 4 | 8 | 16
    };
    static const key_code buttons[] = {{1, STOA_KEY_MOUSE_LEFT},  {2, STOA_KEY_MOUSE_MIDDLE},
                                       {3, STOA_KEY_MOUSE_RIGHT}, {65, STOA_KEY_WHEEL_UP},
                                       {66, STOA_KEY_WHEEL_DOWN}, {0}};
    return (stoa__keystroke){last == 'M' ? STOA__KEYSTROKE_CLICK : STOA__KEYSTROKE_RELEASE,
                             look_up(buttons, (fields[0][0] & ~(uint32_t)MODIFIERS) + 1),
                             .column = fields[1][0], .row = fields[2][0]};
}

// bytes starts with ESC [ or ESC O.
static size_t read_sequence(const char *bytes, size_t length, stoa__keystroke *stroke) {
    if (bytes[2] == '[') { // The Linux console's F1 to F5.
        if (bytes[3] >= 'A' && bytes[3] <= 'E')
            *stroke = (stoa__keystroke){STOA__KEYSTROKE_PRESS,
                                        .key = (stoa_key)(STOA_KEY_F1 + bytes[3] - 'A')};
        return length > 3 ? 4 : 0;
    }
    uint32_t fields[FIELDS][FIELDS] = {0};
    size_t field = 0, part = 0, at = 2;
    for (; bytes[at] >= ' ' && bytes[at] <= '?'; at++) {
        if (bytes[at] == ';') {
            field++;
            part = 0;
        } else if (bytes[at] == ':') {
            part++;
        } else if (bytes[at] >= '0' && bytes[at] <= '9' && field < FIELDS && part < FIELDS) {
            fields[field][part] = 10 * fields[field][part] + (uint32_t)(bytes[at] - '0');
        }
    }
    if (at == length) return 0;
    if (bytes[at] < ' ') return at; // Cut short by the next keystroke.
    if (bytes[2] == '<')
        *stroke = decode_mouse(fields, bytes[at]);
    else if (bytes[2] != '?')
        *stroke = decode(fields, bytes[at]);
    else if (bytes[at] == 'u' && fields[0][0] & 2)
        stroke->kind = STOA__KEYSTROKE_RELEASES_PROMISED;
    return at + 1;
}

size_t stoa__keystroke_read(const char *bytes, size_t length, stoa__keystroke *stroke) {
    *stroke = (stoa__keystroke){0};
    if (bytes[0] == ESCAPE) {
        if (length == 1) return 0;
        if (bytes[1] == '[' || bytes[1] == 'O') return read_sequence(bytes, length, stroke);
        if (bytes[1] != ESCAPE) return 1; // Alt, with the key that follows.
    }
    const char *end = bytes;
    uint32_t character = stoa_utf8_next(&end);
    if (character == STOA_REPLACEMENT_CHARACTER)
        return end < bytes + length ? (size_t)(end - bytes) : 0;
    *stroke = typed(character);
    return (size_t)(end - bytes);
}
