// What `stoa sim` shares with its form as a client.
#pragma once

#include "session.h"

#include <jansson.h>

// Prints the result. Takes over `network`, an object of whole numbers, which may be NULL.
bool report_sim(const options *given, const stoa_session *game, uint64_t ticks, double ms_per_tick,
                json_t *network, stoa_error *err);

bool run_sim_client(const options *given, stoa_error *err);

// Runs the lines of --console, until one fails.
bool run_sim_console(stoa_session *game, stoa_error *err);
