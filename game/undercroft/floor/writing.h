// Writes the level's text: copies of pieces, with their $names filled in and their parts spelt out.
#pragma once

#include "floor/generator.h"

typedef struct placement {
    int32_t x, y, z;
    int32_t turn; // Degrees.
} placement;

__attribute__((format(printf, 2, 3))) void write_text(generator *gen, const char *format, ...);
void write_quoted(generator *gen, const char *text);
void write_value(generator *gen, const binding *scope, const stoa_yaml_node *node);

// Ends a line. What the level's reader says of the next one is then told of `source`, if not NULL.
void write_new_line(generator *gen, const stoa_yaml_node *source);

// Adds one item to the level: a group of these, dressed by the part called `surfaces`.
void write_piece(generator *gen, const binding *scope, const stoa_yaml_node *items, placement at);

// Reads what has been written. A fault names the file and line that it was copied from.
stoa_map *read_back(generator *gen);
