// How a runner records and replays a demo.
#pragma once

#include <stoa/demo.h>

// Once at the start of each run.
bool stoa__demo_begin_recording(stoa_demo *demo, const stoa_world *world, stoa_error *err);
bool stoa__demo_begin_replay(stoa_demo *demo, const stoa_world *world, stoa_error *err);

// After a tick, while the world still holds its input.
bool stoa__demo_record(stoa_demo *demo, const stoa_world *world, stoa_error *err);

// Once at the end of each run that records.
bool stoa__demo_end_batch(stoa_demo *demo, const stoa_world *world, stoa_error *err);

// Before and after a tick.
bool stoa__demo_supply_input(stoa_demo *demo, stoa_world *world, stoa_error *err);
bool stoa__demo_verify(stoa_demo *demo, const stoa_world *world, stoa_error *err);
