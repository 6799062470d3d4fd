// Changes values in a YAML file that a person has written, and leaves the rest of its text alone:
// comments, order, quotes, indentation, line endings and encoding.
#pragma once

#include <stoa/yaml.h>

typedef struct stoa_yaml_editor stoa_yaml_editor;

// Takes what stoa_yaml_parse does. On failure, fills err and returns NULL.
stoa_yaml_editor *stoa_yaml_editor_create(const char *file, const void *bytes, size_t size,
                                          stoa_error *err);
void stoa_yaml_editor_destroy(stoa_yaml_editor *editor);

// The document as it now is. Both last until the next change. The second may fail, and return NULL.
const stoa_yaml_node *stoa_yaml_editor_root(const stoa_yaml_editor *editor);
const void *stoa_yaml_editor_bytes(stoa_yaml_editor *editor, size_t *size, stoa_error *err);

// Each of these changes the value at a path of keys, which NULL ends. Keys and texts are words that
// need no quotes. After a failure, the editor holds a valid document, perhaps partly changed.

// Makes it a scalar, and adds any keys that are missing.
bool stoa_yaml_set(stoa_yaml_editor *editor, const char *const path[], const char *text,
                   stoa_error *err);

// Makes it a list, unless it is one: of the scalar that was there, or else an empty one.
bool stoa_yaml_make_list(stoa_yaml_editor *editor, const char *const path[], stoa_error *err);

// These two need a list of scalars there.
bool stoa_yaml_append(stoa_yaml_editor *editor, const char *const path[], const char *text,
                      stoa_error *err);
bool stoa_yaml_remove(stoa_yaml_editor *editor, const char *const path[], uint32_t index,
                      stoa_error *err);
