// Values as YAML.
#pragma once

#include <stoa/arena.h>
#include <stoa/world.h>

#include <stdio.h>

void stoa__print_element(FILE *out, stoa_field_kind kind, const void *element);

// Runs `print` in a neutral locale, and returns what it wrote; release that with free. On failure,
// fills err and returns NULL.
char *stoa__print_to_text(bool (*print)(FILE *out, const void *subject, stoa_arena *scratch),
                          const void *subject, stoa_error *err);
