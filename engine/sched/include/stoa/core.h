// All of the target stoa::core: components, systems, engines, saves, demos and the profiler.
#pragma once

#include <stoa/history.h>
#include <stoa/list.h>
#include <stoa/profile.h>
#include <stoa/replication.h>
#include <stoa/runner.h>
#include <stoa/save.h>
