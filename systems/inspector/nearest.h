// The few entities nearest to the eye, of any number: more lines than theirs would hide the view.
#pragma once

#include <stoa/component.h>

enum {
    STOA__MOST_NEAREST = 200
};

typedef struct stoa__nearest {
    stoa_vec3 eye;
    stoa_entity favourite; // It is kept however far away it is.
    uint32_t count;
    float cutoff; // The distance, squared, at which one is no longer of interest; 0 is none.
    struct stoa__neighbour {
        stoa_entity entity;
        float distance_squared;
    } items[2 * STOA__MOST_NEAREST];
} stoa__nearest;

void stoa__nearest_offer(stoa__nearest *nearest, stoa_entity entity, stoa_vec3 at);

// Leaves at most STOA__MOST_NEAREST, nearest first.
void stoa__nearest_trim(stoa__nearest *nearest);
