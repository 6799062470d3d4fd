// The files that a command writes, checked before it does any work.
#pragma once

#include "cli/options.h"

// Fails if an output option names one of the command's inputs, the file of another output option,
// or a place that cannot be written.
bool check_outputs(const options *given, stoa_error *err);

// Fails if an output option names this input, which `role` describes: "the saved game".
bool check_input_is_spared(const options *given, const char *path, const char *role,
                           stoa_error *err);

// The same for the base pack of a name.
bool check_base_is_spared(const options *given, const char *name, stoa_error *err);

// Fails if the path, which `writer` is about to write, is a file that the options name.
bool check_other_output(const options *given, const char *writer, const char *path,
                        stoa_error *err);
