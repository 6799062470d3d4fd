// The commands, a file each. One that fails fills err, and the program exits with status 1.
#pragma once

#include "cli/options.h"

typedef bool command_function(const options *given, stoa_error *err);

command_function run_play, run_check, run_shot, run_bench, run_sim, run_profile, run_export,
    run_dump, run_serve;
