// The inspector in the 3D view: what is drawn over it, and what a pixel of it shows.
#pragma once

#include "capture.h"

#include <stoa/components/position.h>
#include <stoa/projection.h>

// An upright cylinder, from an entity's position. Map units.
typedef struct stoa__cylinder {
    float radius, bottom, top;
} stoa__cylinder;

// For an entity that has a position and nothing to see.
#define STOA__MARKER ((stoa__cylinder){.radius = 4, .bottom = -4, .top = 4})

// picking.c. Each of these needs a frame that has a scene.

// Where the frame draws the entity.
stoa_place stoa__drawn_place(const stoa_inspector_frame *frame, stoa_entity entity,
                             const stoa_position *position);

// Around its sprite, or else its model, its body or its marker.
stoa__cylinder stoa__bounds_of(const stoa_inspector_frame *frame, stoa_entity entity);

// The thing or the sector that a pixel shows, or none. Things that cannot be seen count only with
// `unseen_too`, as when their bodies are drawn.
stoa_entity stoa__pick(const stoa_inspector_frame *frame, stoa_vec2 pixel, bool unseen_too);

// overlays.c

// Lines are this many pixels thick.
void stoa__draw_bodies(const stoa_inspector_frame *frame, float thickness);
void stoa__draw_paths_and_sight(const stoa_inspector_frame *frame, float thickness,
                                const stoa__capture *shown);
void stoa__draw_highlight(const stoa_inspector_frame *frame, float thickness, stoa_entity entity,
                          stoa_pixel color);

#define STOA__BODY_COLOR STOA_RGBA(90, 200, 255, 255)
#define STOA__PATH_COLOR STOA_RGBA(110, 240, 120, 255)
#define STOA__SEES_COLOR STOA_RGBA(255, 70, 60, 255)
