// Texts that may be NULL.
#pragma once

#include <stoa/text.h>

static inline const char *stoa_or_empty(const char *text) {
    return text ? text : "";
}
