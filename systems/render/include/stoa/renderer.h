// The software sector renderer. A frame is the same bytes for any threads and kernels.
#pragma once

#include <stoa/frame.h>
#include <stoa/linkage.h>
#include <stoa/scene.h>

STOA_BEGIN_DECLS

typedef struct stoa_renderer stoa_renderer;

typedef enum stoa_simd {
    STOA_SIMD_AUTO, // The best that this processor has.
    STOA_SIMD_SCALAR,
    STOA_SIMD_AVX2,
    STOA_SIMD_AVX512,
} stoa_simd;

typedef struct stoa_renderer_desc {
    uint32_t threads; // Counting the caller's; 0 means one for each processor.
    stoa_simd simd;
} stoa_renderer_desc;

typedef enum stoa_view_mode {
    STOA_VIEW_COLOR,
    STOA_VIEW_WIRE,   // Models as their edges.
    STOA_VIEW_CLIP,   // Model triangles by how the frustum cut them.
    STOA_VIEW_DEPTH,  // Nearer is brighter.
    STOA_VIEW_STRIPS, // Each strip tinted by the worker that drew it.
    // Not a picture: each pixel is a stoa_surface plus 8 times the index of its sector, wall,
    // sprite or model. Neighbouring floors or ceilings that look the same may count as one.
    STOA_VIEW_SURFACES,
} stoa_view_mode;

typedef enum stoa_surface {
    STOA_SURFACE_CEILING,
    STOA_SURFACE_FLOOR,
    STOA_SURFACE_UPPER,
    STOA_SURFACE_MIDDLE,
    STOA_SURFACE_LOWER,
    STOA_SURFACE_SKY,
    STOA_SURFACE_SPRITE,
    STOA_SURFACE_MODEL,
} stoa_surface;

typedef struct stoa_render_options {
    stoa_view_mode view;
    bool mipmaps;
    uint32_t mirror_depth; // Reflections until a mirror has faded out; 0 means 8.
    // Workers to draw with, such as stoa_runner_pool's, so that the renderer need start none of its
    // own. They are used if they are as many as its threads.
    struct stoa_pool *pool;
} stoa_render_options;

// On failure, such as kernels that this processor cannot run, fills err and returns NULL.
stoa_renderer *stoa_renderer_create(const stoa_renderer_desc *desc, stoa_error *err);
void stoa_renderer_destroy(stoa_renderer *renderer);

// What the defaults came to.
uint32_t stoa_renderer_threads(const stoa_renderer *renderer);
stoa_simd stoa_renderer_simd(const stoa_renderer *renderer);

// Writes every pixel of the frame. options may be NULL. One thread calls this at a time. It fails
// only for want of memory.
bool stoa_render(stoa_renderer *renderer, const stoa_scene *scene,
                 const stoa_render_options *options, stoa_frame *frame, stoa_error *err);

STOA_END_DECLS
