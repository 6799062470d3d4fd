// Values as YAML, which is safe to show in a terminal.
#pragma once

#include <stoa/value.h>
#include <stoa/world.h>

#include <stdio.h>

// Call these three from within stoa__print_to_text. The world names the assets.
void stoa__print_value(FILE *out, const stoa_world *world, stoa_value value);
void stoa__print_text(FILE *out, const char *text);
void stoa__print_name(FILE *out, const char *name, size_t length); // In quotes only if need be.

// Runs `print` in a neutral locale, and returns what it wrote; release that with free. On failure,
// fills err and returns NULL.
char *stoa__print_to_text(void (*print)(FILE *out, const void *subject), const void *subject,
                          stoa_error *err);
