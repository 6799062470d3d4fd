// Tries one body's steps along the eight headings, as stoa_try_step would. It looks for the bodies
// and the walls around it once for them all, and changes nothing, so any thread may use one.
#pragma once

#include <stoa/internal/survey.h>
#include <stoa/linkage.h>
#include <stoa/movement.h>

STOA_BEGIN_DECLS

#define STOA_HEADINGS 8 // Eighths of a turn from east.

typedef struct stoa_stepper {
    uint32_t blocked; // A bit for each heading on which a body is in the way.
    struct {
        stoa_space space;
        const stoa_broad_phase *broad_phase;
        stoa_entity self;
        const stoa_body *body;
        stoa_place place;
        float length;
        bool is_stacked; // A body near it is above or below it.
        bool has_walls;
        stoa__survey walls;
    } internal;
} stoa_stepper;

// Where a step leaves the body. Of one that cannot be taken, only `wall` is set.
typedef struct stoa_step {
    stoa_place place;
    float turn;    // Degrees that portals turned it.
    uint32_t wall; // The one in its way, or STOA_NONE.
    bool on_ground, resting;
} stoa_step;

// For steps of `length` map units. It borrows the body, and lasts until any body moves.
void stoa_stepper_begin(stoa_stepper *stepper, const stoa_space *space,
                        const stoa_broad_phase *broad_phase, stoa_entity self,
                        const stoa_body *body, const stoa_position *position, float length);

// With a negative heading it only rises. Returns whether the step can be taken.
bool stoa_stepper_try(stoa_stepper *stepper, int32_t heading, float rise, stoa_step *step);

STOA_END_DECLS
