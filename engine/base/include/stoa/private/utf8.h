#pragma once

#include <stoa/utf8.h>

// Copies whole characters from the first `length` bytes of a text, as many as fit with a
// terminator. A tab becomes a space, and any other control character U+FFFD. Returns where it
// stopped.
const char *stoa_utf8_copy_printable(char *to, size_t size, const char *text, size_t length);
