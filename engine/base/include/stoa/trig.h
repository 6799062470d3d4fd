// The simulation's trigonometry, in degrees. The C library's gives different bits on different
// processors; this uses only operations that IEEE 754 defines exactly.
#pragma once

#include <stoa/linkage.h>

STOA_BEGIN_DECLS

// Within 1e-15 of the truth, and exact at multiples of 90.
double stoa_sin(double degrees);
double stoa_cos(double degrees);

// The direction of (x, y), in (-180, 180]. Exact at multiples of 45, and 0 for (0, 0).
double stoa_atan2(double y, double x);

STOA_END_DECLS
