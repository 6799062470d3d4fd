// A model as one view has it: lit triangles on the screen, clipped to the frustum.
#pragma once

#include "spans/things.h"

// How the frustum cut a triangle.
typedef enum cut {
    CUT_WHOLE,
    CUT_TO_ONE,
    CUT_FIRST_OF_TWO,
    CUT_SECOND_OF_TWO,
} cut;

// Before the division by depth, x and y are a screen position times the depth.
typedef struct vertex {
    // Unless it is behind the near plane. It is first, so a pointer to it is one to the vertex.
    corner on_screen;
    float x, y, depth;
    uint32_t outside; // A bit for each side of the frustum that it is outside.
    float opacity;    // Set only in a mesh that has_colors.
} vertex;

// How a triangle is drawn.
typedef enum fill {
    FILL_PLAIN,
    FILL_WRAPPED, // Its texture does not just repeat.
    FILL_BLENDED,
    FILL_MARKED, // For the views that are not of its colour.
} fill;

typedef struct screen_triangle {
    uint16_t x0, x1; // Its columns.
    uint16_t cut, fill;
    const stoa_model_mesh *mesh;
    const corner *corners[3]; // From left to right.
} screen_triangle;

// Triangles that are neighbours in the model, and so mostly on the screen: a strip skips them
// together.
enum {
    BATCH_SIZE = 32
};

typedef struct triangle_batch {
    uint32_t x0, x1, count;
    struct triangle_batch *next;
    screen_triangle triangles[BATCH_SIZE];
} triangle_batch;

typedef struct screen_mesh {
    // Workers see a model for themselves, so these tell which sight of it this is.
    view view;
    uint32_t link;

    uint32_t x0, x1; // With rows, a box around it.
    row_range rows;
    bool blends; // Some of its triangles are FILL_BLENDED.
    triangle_batch *first, *last;
    struct screen_mesh *next_of_model;
} screen_mesh;

// The mesh lives in the arena; scratch is reset. Returns false if there is no memory.
bool stoa__project_model(const picture *pic, const seen_thing *seen, stoa_arena *arena,
                         stoa_arena *scratch, screen_mesh *mesh);
