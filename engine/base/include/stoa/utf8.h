// Reading and writing UTF-8 a character at a time. Any thread may call these.
#pragma once

#include <stoa/linkage.h>

#include <stddef.h>
#include <stdint.h>

STOA_BEGIN_DECLS

#define STOA_REPLACEMENT_CHARACTER 0xfffd

// Returns the character at *text, which must not be the terminator, and moves past it. A malformed
// sequence gives STOA_REPLACEMENT_CHARACTER.
uint32_t stoa_utf8_next(const char **text);

// Writes a character, with no terminator, and returns how many bytes it took. A number that is no
// character is written as STOA_REPLACEMENT_CHARACTER.
size_t stoa_utf8_put(uint32_t character, char bytes[4]);

// How many characters a text has.
size_t stoa_utf8_count(const char *text);

// The bytes that its first characters take: all of it, if it has fewer.
size_t stoa_utf8_bytes(const char *text, size_t characters);

// The bytes of the byte-order mark that some editors begin a file with: 3, or 0 if there is none.
size_t stoa_utf8_bom_size(const void *text, size_t size);

STOA_END_DECLS
