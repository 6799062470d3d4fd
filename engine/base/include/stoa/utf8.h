#pragma once

#include <stdint.h>

#define STOA_REPLACEMENT_CHARACTER 0xfffd

// Returns the character at *text, which must not be the terminator, and moves past it. A malformed
// sequence gives STOA_REPLACEMENT_CHARACTER.
uint32_t stoa_utf8_next(const char **text);
