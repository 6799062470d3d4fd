// Hand-written files: one YAML document as a tree whose nodes know their file and line. A document
// never changes, so any thread may read it. Keys and choices match in any ASCII letter case.
#pragma once

#include <stoa/error.h>
#include <stoa/linkage.h>

#include <stddef.h>
#include <stdint.h>

STOA_BEGIN_DECLS

#define STOA_YAML_MAX_BYTES (64 << 20)
#define STOA_YAML_MAX_DEPTH 32

typedef struct stoa_yaml stoa_yaml;

typedef enum stoa_yaml_kind {
    STOA_YAML_SCALAR,
    STOA_YAML_LIST,
    STOA_YAML_MAP,
} stoa_yaml_kind;

// Lives as long as its document.
typedef struct stoa_yaml_node {
    stoa_yaml_kind kind;
    uint32_t line; // From 1. A map's value has the line of its key.
    const char *file;
    const char *key;                    // If this is a value in a map; else NULL.
    const char *text;                   // Of a scalar; else "".
    const struct stoa_yaml_node *items; // A list's items or a map's values, as written.
    uint32_t count;
    struct {
        uint32_t key_start, key_end, start, end; // In characters, not counting a byte order mark.
        char opener;                             // A quote or a bracket, or 0.
    } internal;
} stoa_yaml_node;

// Copies what it needs. file is only for messages. It refuses duplicate keys, aliases and a second
// document. On failure, fills err and returns NULL.
stoa_yaml *stoa_yaml_parse(const char *file, const void *bytes, size_t size, stoa_error *err);
void stoa_yaml_destroy(stoa_yaml *document);

// Never NULL: the root of an empty file is an empty map.
const stoa_yaml_node *stoa_yaml_root(const stoa_yaml *document);

// The value of a key. NULL if it is absent, or if map is NULL or not a map.
const stoa_yaml_node *stoa_yaml_find(const stoa_yaml_node *map, const char *key);

// As stoa_yaml_find, for a key that must be there: NULL fills err. map is not NULL.
const stoa_yaml_node *stoa_yaml_require(const stoa_yaml_node *map, const char *key,
                                        stoa_error *err);

// Fills err with STOA_ERR_BAD_DATA and "FILE:LINE: KEY: MESSAGE", and returns false.
__attribute__((format(printf, 3, 4))) bool stoa_yaml_fail(const stoa_yaml_node *node,
                                                          stoa_error *err, const char *format, ...);

// Each function below takes a NULL node as a key that was left out: it succeeds, and *value keeps
// its default. On failure it fills err, naming the place, and returns false.

bool stoa_yaml_expect(const stoa_yaml_node *node, stoa_yaml_kind kind, stoa_error *err);

// Checks that node is a map with no key but those known. NULL ends the list.
bool stoa_yaml_check_keys(const stoa_yaml_node *node, const char *const known[], stoa_error *err);

// Checks that a document's `version` key, if it has one, is from 1 to newest.
bool stoa_yaml_check_version(const stoa_yaml_node *root, int newest, stoa_error *err);

// *value lives as long as the document.
bool stoa_yaml_text(const stoa_yaml_node *node, const char **value, stoa_error *err);

// true, yes or on; false, no or off.
bool stoa_yaml_bool(const stoa_yaml_node *node, bool *value, stoa_error *err);

// Decimal, or hexadecimal after 0x; from low to high inclusive.
bool stoa_yaml_integer(const stoa_yaml_node *node, int64_t low, int64_t high, int64_t *value,
                       stoa_error *err);

// Finite, and with a decimal point in every locale.
bool stoa_yaml_double(const stoa_yaml_node *node, double *value, stoa_error *err);
bool stoa_yaml_float(const stoa_yaml_node *node, float *value, stoa_error *err);

// A list of exactly count numbers.
bool stoa_yaml_floats(const stoa_yaml_node *node, float values[], uint32_t count, stoa_error *err);

// Sets *value to the index of the word. NULL ends the list.
bool stoa_yaml_choice(const stoa_yaml_node *node, const char *const words[], uint32_t *value,
                      stoa_error *err);

STOA_END_DECLS
