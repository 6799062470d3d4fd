// The one description of every command and option, from which parsing and help both work.
#pragma once

#include "cli/options.h"

typedef struct option_spec option_spec;

// Stores an option's value in its field. If it cannot, fills err with what it expected.
typedef bool option_reader(const option_spec *spec, const char *text, void *field, stoa_error *err);

struct option_spec {
    const char *name;
    const char *value; // What help calls it, or NULL if the option takes none.
    uint32_t commands; // Bit n: command n takes it.
    option_reader *read;
    size_t offset;    // Of its field in options.
    const char *help; // NULL for another spelling of an option, which help leaves out.
    double low, high; // The range of a number.
    const char *const *choices;
};

typedef struct command_spec {
    const char *name;
    const char *usage;
    const char *summary;
} command_spec;

enum {
    MAX_OPTIONS = 96 + MOST_ENTRIES
};

extern const option_spec option_table[]; // Ends with a NULL name.
extern const command_spec command_table[COMMAND_OF_MODULE];

typedef struct option_list {
    option_spec specs[MAX_OPTIONS]; // They end with a NULL name.
} option_list;

// The table, with the modules' options among those that choose a level.
option_list list_options(const registry *modules);

// Whether the given command takes the option.
bool takes_option(const options *given, const option_spec *spec);

bool is_built_in_command(const char *name);
bool is_built_in_option(const char *name);

option_reader read_flag, read_word, read_words, read_count, read_number, read_optional_number,
    read_choice, read_size, read_place, read_input, read_seed, read_module_value;
