// A layout assigns systems to engines, which are threads. It never changes the simulation's result.
//
//     version: 1
//     engines:              # Optional. `main` is the thread that calls stoa_runner_run.
//       heavy: [flocking]
//     simulation: physics   # The engine of the other simulation systems; `own` means one each.
//     presentation: main    # Likewise,
//     network: main         # and for those that send and receive. All three default to main.
//     balance: true         # Spreads those simulation systems over more engines when that pays.
#pragma once

#include <stoa/error.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

typedef struct stoa_layout stoa_layout;

// Takes "single", "dual" or "wide", in any letter case, or else the path of a YAML file. On
// failure, both fill err and return NULL.
stoa_layout *stoa_layout_load(const char *name, stoa_error *err);
stoa_layout *stoa_layout_parse(const char *name, const char *text, stoa_error *err);
void stoa_layout_destroy(stoa_layout *layout);

STOA_END_DECLS
