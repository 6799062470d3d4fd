// stoa_profile_write_trace, for runners that do not all exist at once.
#pragma once

#include <stoa/runner.h>

typedef struct stoa_trace stoa_trace;

stoa_trace *stoa_trace_create(stoa_error *err);
void stoa_trace_destroy(stoa_trace *out);

bool stoa_trace_add(stoa_trace *out, stoa_runner *runner, stoa_error *err);

// Writes the file. Call it once.
bool stoa_trace_finish(stoa_trace *out, const char *path, stoa_error *err);
