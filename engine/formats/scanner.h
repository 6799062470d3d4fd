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
    char text[SCANNER_MAX_TOKEN]; // A string's is without its quotes and escapes.
} scanner;

// Moves to the first token.
void stoa__scan_begin(scanner *scan, byte_span text);
void stoa__scan_next(scanner *scan);

// Each moves past the present token if it is the one asked for. Words match in any letter case.
bool stoa__scan_mark(scanner *scan, char mark);
bool stoa__scan_word(scanner *scan, const char *word);
bool stoa__scan_number(scanner *scan, double *value); // Finite, and within a float's range.

// Whether the present token is a word or a string.
bool stoa__scan_at_name(const scanner *scan);

// After a '{', moves past its '}'. False if there is none.
bool stoa__scan_skip_block(scanner *scan);

// Fills err with "line N: expected WANTED, but found ...", and returns false.
bool stoa__scan_fail(const scanner *scan, const char *wanted, stoa_error *err);
