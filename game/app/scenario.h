// A scenario as text. Saves and demos carry one, so they need no --map.
#pragma once

#include "cli/options.h"

// Fails if the options ask for another game than the one that began so, which `file` holds.
bool scenario_check_options(const stoa_scenario *start, const options *given, const char *file,
                            stoa_error *err);

// Returns text for a save or a demo, or NULL if there is no memory. Release it with free.
char *scenario_to_note(const stoa_scenario *start);
bool scenario_from_note(const registry *modules, const char *note, stoa_scenario *start,
                        stoa_error *err);
