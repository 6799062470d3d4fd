// What is shown for a model or a texture that cannot be loaded: plainly wrong, and easy to find.
#include "storage.h"

#include <stdlib.h>

enum {
    CHEQUER_TEXELS = 32,
    SQUARE_TEXELS = 8,
    FACES = 6,
    CORNERS = 4 * FACES,
};

#define MAGENTA 0xffd040e0U
#define CHARCOAL 0xff302830U

typedef struct cube {
    stoa_vec3 positions[CORNERS], normals[CORNERS];
    stoa_vec2 uvs[CORNERS];
    stoa_model_triangle triangles[2 * FACES];
    stoa_model_mesh mesh;
    stoa_texture *texture;
} cube;

stoa_texture *stoa__model_chequer(stoa_error *err) {
    stoa_pixel rows[CHEQUER_TEXELS][CHEQUER_TEXELS];
    for (int y = 0; y < CHEQUER_TEXELS; y++)
        for (int x = 0; x < CHEQUER_TEXELS; x++)
            rows[y][x] = (x / SQUARE_TEXELS + y / SQUARE_TEXELS) % 2 ? CHARCOAL : MAGENTA;
    return stoa_texture_create(
        &(stoa_texture_desc){.width = CHEQUER_TEXELS, .height = CHEQUER_TEXELS, .rows = *rows},
        err);
}

static void add_face(cube *box, uint32_t face, float size) {
    static const stoa_vec2 square[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    uint32_t axis = face / 2, first = 4 * face;
    float side = face % 2 ? -1 : 1;
    for (uint32_t i = 0; i < 4; i++) {
        float at[3], out[3] = {0};
        out[axis] = side;
        at[axis] = side / 2;
        at[(axis + 1) % 3] = side * (square[i].x - 0.5f);
        at[(axis + 2) % 3] = square[i].y - 0.5f;
        box->positions[first + i] = (stoa_vec3){at[0] * size, at[1] * size, (at[2] + 0.5f) * size};
        box->normals[first + i] = (stoa_vec3){out[0], out[1], out[2]};
        box->uvs[first + i] = square[i];
    }
    box->triangles[2 * face] = (stoa_model_triangle){{first, first + 1, first + 2}};
    box->triangles[2 * face + 1] = (stoa_model_triangle){{first, first + 2, first + 3}};
}

stoa_model *stoa_model_placeholder(float height, stoa_error *err) {
    stoa__stored_model *stored = calloc(1, sizeof *stored);
    cube *box = stored ? stoa_arena_take(&stored->arena, 1, sizeof *box) : NULL;
    if (box) box->texture = stoa__model_chequer(NULL);
    if (!box || !box->texture) {
        stoa_model_destroy((stoa_model *)stored);
        stoa_fail_memory(err);
        return NULL;
    }
    float size = height > 0 ? height : 1;
    for (uint32_t face = 0; face < FACES; face++) add_face(box, face, size);
    box->mesh = (stoa_model_mesh){.vertex_count = CORNERS,
                                  .triangle_count = 2 * FACES,
                                  .texture = box->texture,
                                  .color = {1, 1, 1}};
    stored->textures = &box->texture;
    stored->texture_count = 1;
    stored->model = (stoa_model){
        .vertex_count = CORNERS,
        .triangle_count = 2 * FACES,
        .mesh_count = 1,
        .uvs = box->uvs,
        .triangles = box->triangles,
        .meshes = &box->mesh,
        .rest = {box->positions,
                 box->normals,
                 {-size / 2, -size / 2, 0},
                 {size / 2, size / 2, size}},
    };
    return &stored->model;
}
