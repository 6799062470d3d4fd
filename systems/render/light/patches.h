// Which rows a light's patches leave lit. They are measured for all the columns between two posts
// at once, and most often show that none of those has a shadow.
#pragma once

#include "span_light.h"

typedef float column_floats __attribute__((vector_size(BLOCK / 2 * sizeof(float))));

// The columns from one post to the next.
typedef struct column_group {
    uint32_t x0;
    column_floats asides[2];
    column_rows top, bottom; // The span's rows.
} column_group;

typedef enum coverage {
    COVERS_NONE,
    COVERS_SOME,
    COVERS_ALL,
} coverage;

column_group stoa__columns_between(const span_light *spot, uint32_t post);

// Lists the light's patches and shadows that are near, and tells how much of the span it lights
// there.
coverage stoa__measure_patches(aimed_light *light, const column_group *columns);

// The rows of one of those columns that are out of shadow. Returns how many runs they make.
uint32_t stoa__find_runs(const aimed_light *light, uint32_t x, row_range rows, row_range *runs);
