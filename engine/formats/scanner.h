// The tokens of UDMF, TEXTURES and MAPINFO, which share C's comments, strings and punctuation.
#pragma once

#include "bytes.h"

#include <stoa/error.h>

// Bytes in a word or a string, with its terminator.
#define SCANNER_MAX_TOKEN 16384

typedef enum token_kind {
    TOKEN_END,
    TOKEN_WORD, // A name or a number.
    TOKEN_STRING,
    TOKEN_MARK, // One of { } = ; ,
    TOKEN_BAD,  // `text` says why. The scanner stays here.
} token_kind;

typedef struct scanner {
    const uint8_t *next, *end;
    uint32_t next_line;
    uint32_t line; // Of the present token, from 1.
    token_kind kind;
    // For MAPINFO, which is read as far as it can be: `;` begins a comment, and a string that lacks
    // its closing quote ends with its line.
    bool lenient;
    bool unclosed;           // The present token is such a string.
    uint32_t odd_space_line; // Of a space that is not ASCII just before the present token, or 0.
    char text[SCANNER_MAX_TOKEN]; // A string's is without its quotes and escapes.
} scanner;

// Moves to the first token.
void stoa__scan_begin(scanner *scan, byte_span text);
void stoa__scan_begin_lenient(scanner *scan, byte_span text);
void stoa__scan_next(scanner *scan);

// Each moves past the present token if it is the one asked for. Words match in any letter case.
bool stoa__scan_mark(scanner *scan, char mark);
bool stoa__scan_word(scanner *scan, const char *word);
bool stoa__scan_number(scanner *scan, double *value); // Finite, and within a float's range.

#define UTF16_ADVICE "text in UTF-16: save it as UTF-8"
static inline bool stoa__is_utf16(byte_span text) {
    return span_starts(text, "\xff\xfe") || span_starts(text, "\xfe\xff");
}

// The bytes that a space other than ASCII's takes at the start of a text, or 0. Text from a web
// page or a word processor has them. `after_ascii` allows Latin-1's, which is part of others in
// UTF-8.
size_t stoa__odd_space_size(byte_span text, bool after_ascii);

// Whether the present token is a word or a string.
bool stoa__scan_at_name(const scanner *scan);

// After a '{', moves past its '}'. False if there is none.
bool stoa__scan_skip_block(scanner *scan);

// Fills err with "line N: expected WANTED, but found ...", and returns false.
bool stoa__scan_fail(const scanner *scan, const char *wanted, stoa_error *err);
