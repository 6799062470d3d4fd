// A trigger as YAML, which YAML levels and exported maps share.
#pragma once

#include <stoa/trigger.h>
#include <stoa/yaml.h>

typedef enum trigger_key_kind {
    TRIGGER_CHOICE, // One of the words, stored as its index.
    TRIGGER_BITS,   // A word or a list of them, each standing for the bit of its index.
    TRIGGER_BOOL,
    TRIGGER_INTEGER,
    TRIGGER_FLOAT,
    TRIGGER_VECTOR,
} trigger_key_kind;

typedef struct trigger_key {
    const char *name;
    trigger_key_kind kind;
    size_t offset; // In stoa_trigger.
    const char *const *words;
    float low, high; // Of a float or a vector.
} trigger_key;

// A NULL name ends it.
extern const trigger_key stoa__trigger_keys[];

// In the order of stoa_light_pattern.
extern const char *const stoa__light_patterns[];

// Sets what the mapping names, and leaves the rest. The first also takes an export's `shape`.
bool stoa__read_trigger(const stoa_yaml_node *node, stoa_trigger *trigger, stoa_error *err);
bool stoa__read_trigger_key(const stoa_yaml_node *node, const trigger_key *key,
                            stoa_trigger *trigger, stoa_error *err);

// The word for STOA_DO_THINGS, which comes after actions that have none in the table.
#define THINGS_WORD "things"
