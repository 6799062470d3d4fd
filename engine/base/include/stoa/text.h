// Names and numbers in text, read alike in every locale.
#pragma once

#include <stoa/linkage.h>

#include <stdbool.h>

STOA_BEGIN_DECLS

// As strcmp, ignoring ASCII letter case.
int stoa_compare_names(const char *a, const char *b);
bool stoa_same_name(const char *a, const char *b);

// As strtod, always with a decimal point. *end is text if no number starts there.
double stoa_read_number(const char *text, const char **end);

STOA_END_DECLS
