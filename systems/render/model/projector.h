// What the steps that make a screen_mesh share.
#pragma once

#include "mesh.h"
#include "vertex_light.h"

#include <stoa/vector_math.h>

// Map units. Projection divides by depth, so triangles are cut here first.
#define NEAR_CLIP 0.5f

enum {
    FRUSTUM_SIDES = 5, // Near, left, right, top and bottom.
};

// The rows of a matrix, each with its shift.
typedef struct transform {
    float rows[3][4];
} transform;

typedef struct projector {
    const stoa_scene_model *model;
    const stoa_model_mesh *part;
    stoa_arena *arena;
    screen_mesh *mesh;
    float width, height;
    float front; // The sign of a front face's winding.
    stoa_view_mode mode;
    bool keeps_tiny;
    fill fill; // Of the part.
    transform to_level, turn, to_screen;
    model_light light;
    const stoa_model_triangle **kept; // Room for the triangles of a part,
    uint32_t *wanted;                 // and for its vertices: first as marks, then as a list.
    bool failed;                      // For want of memory.
} projector;

// Not negative inside that side of the frustum.
static inline float inside_by(const projector *project, const vertex *at, int side) {
    switch (side) {
    case 0: return at->depth - NEAR_CLIP;
    case 1: return at->x;
    case 2: return at->depth * project->width - at->x;
    case 3: return at->y;
    default: return at->depth * project->height - at->y;
    }
}

static inline void divide_by_depth(const projector *project, vertex *at) {
    float inv_depth = 1 / GREATER(at->depth, NEAR_CLIP);
    at->on_screen[X] = stoa_clamp(at->x * inv_depth, 0, project->width);
    at->on_screen[Y] = stoa_clamp(at->y * inv_depth, 0, project->height);
    at->on_screen[INV_DEPTH] = inv_depth;
    at->outside = 0;
    for (int side = 0; side < FRUSTUM_SIDES; side++)
        at->outside |= (uint32_t) !(inside_by(project, at, side) >= 0) << side;
}

// Of three corners.
static inline float least(const vertex *const corners[3], int value) {
    float two = LESSER(corners[0]->on_screen[value], corners[1]->on_screen[value]);
    return LESSER(two, corners[2]->on_screen[value]);
}

static inline float greatest(const vertex *const corners[3], int value) {
    float two = GREATER(corners[0]->on_screen[value], corners[1]->on_screen[value]);
    return GREATER(two, corners[2]->on_screen[value]);
}

static inline void add_triangle(projector *project, const vertex *const corners[3], cut how) {
    uint32_t x0 = (uint32_t)least(corners, X), x1 = (uint32_t)greatest(corners, X) + 1;
    screen_mesh *mesh = project->mesh;
    triangle_batch *batch = mesh->last;
    if (!batch || batch->count == BATCH_SIZE) {
        batch = stoa_arena_take(project->arena, 1, sizeof *batch);
        project->failed |= !batch;
        if (!batch) return;
        batch->x0 = batch->x1 = x0;
        batch->count = 0;
        batch->next = NULL;
        *(mesh->last ? &mesh->last->next : &mesh->first) = batch;
        mesh->last = batch;
    }
    screen_triangle *made = &batch->triangles[batch->count++];
    *made = (screen_triangle){(uint16_t)x0, (uint16_t)x1, (uint16_t)how, (uint16_t)project->fill,
                              .mesh = project->part};
    // Sorted by counting, because a branch here would often be mispredicted.
    float a = corners[0]->on_screen[X], b = corners[1]->on_screen[X], c = corners[2]->on_screen[X];
    made->corners[(a > b) + (a > c)] = &corners[0]->on_screen;
    made->corners[(b >= a) + (b > c)] = &corners[1]->on_screen;
    made->corners[(c >= a) + (c >= b)] = &corners[2]->on_screen;
    batch->x0 = LESSER(batch->x0, x0);
    batch->x1 = GREATER(batch->x1, x1);
}

// Adds what is left of a triangle after cutting it by each side of the frustum from `side` on.
void stoa__clip_triangle(projector *project, const vertex *const corners[3], int side, cut how);
