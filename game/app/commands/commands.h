// The commands, a file each. One that fails fills err, and the program exits with status 1.
#pragma once

#include "cli/options.h"

#include <stoa/renderer.h>

typedef bool command_function(const options *given, stoa_error *err);

command_function run_play, run_check, run_shot, run_bench, run_bench_of_play, run_sim, run_profile,
    run_export, run_dump, run_serve;

void print_bench_heading(const char *map, picture_size size, const stoa_renderer *renderer);
