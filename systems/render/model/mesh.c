// The front of the triangle pipeline: transform, cull, light and clip.
#include "mesh.h"

#include "log/occupancy.h"
#include "vertex_light.h"

// Map units. Projection divides by depth, so triangles are cut here first.
#define NEAR_CLIP 0.5f

enum {
    FRUSTUM_SIDES = 5, // Near, left, right, top and bottom.
    IS_LIT = 1 << FRUSTUM_SIDES,
};

// The rows of a matrix, each with its shift.
typedef struct transform {
    float rows[3][4];
} transform;

// Before the division by depth, x and y are a screen position times the depth.
typedef struct vertex {
    corner on_screen; // Unless it is behind the near plane.
    float x, y, depth;
    uint32_t flags; // A bit for each side of the frustum that it is outside, and IS_LIT.
} vertex;

typedef struct projector {
    const stoa_scene_model *model;
    const stoa_model_mesh *part;
    stoa_arena *arena;
    screen_mesh *mesh;
    float width, height;
    transform to_level, turn, to_screen;
    model_light light;
    bool failed; // For want of memory.
} projector;

static inline stoa_vec3 apply(const transform *matrix, stoa_vec3 at) {
    const float(*m)[4] = matrix->rows;
    return (stoa_vec3){m[0][0] * at.x + m[0][1] * at.y + m[0][2] * at.z + m[0][3],
                       m[1][0] * at.x + m[1][1] * at.y + m[1][2] * at.z + m[1][3],
                       m[2][0] * at.x + m[2][1] * at.y + m[2][2] * at.z + m[2][3]};
}

static void set_transforms(projector *project, const picture *pic, const seen_thing *seen) {
    double pitch = project->model->pitch * RADIANS_PER_DEGREE, up = sin(pitch), level = cos(pitch);
    double x = seen->facing_x, y = seen->facing_y, scale = scale_of(project->model->scale);
    const view *from = seen->view;
    // Where the model's three axes point in the level, and then where it stands.
    const double axes[4][3] = {{x * level, y * level, up},
                               {-y, x, 0},
                               {-x * up, -y * up, level},
                               {seen->x, seen->y, seen->z}};
    for (int i = 0; i < 4; i++) {
        bool is_axis = i < 3;
        double size = is_axis ? scale : 1;
        for (int row = 0; row < 3; row++) {
            project->turn.rows[row][i] = is_axis ? (float)axes[i][row] : 0;
            project->to_level.rows[row][i] = (float)(axes[i][row] * size);
        }
        view_point at =
            (is_axis ? view_direction : view_place)(from, axes[i][0] * size, axes[i][1] * size);
        double height = axes[i][2] * size - (is_axis ? 0 : from->z);
        project->to_screen.rows[0][i] =
            (float)(at.side * pic->lens.focal + at.depth * project->width / 2);
        project->to_screen.rows[1][i] = (float)(at.depth * pic->horizon - height * pic->focal_y);
        project->to_screen.rows[2][i] = (float)at.depth;
    }
}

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
    float nearness = 1 / GREATER(at->depth, NEAR_CLIP);
    at->on_screen.x = clampf(at->x * nearness, 0, project->width);
    at->on_screen.y = clampf(at->y * nearness, 0, project->height);
    at->on_screen.nearness = nearness;
    at->flags = 0;
    for (int side = 0; side < FRUSTUM_SIDES; side++)
        at->flags |= (uint32_t) !(inside_by(project, at, side) >= 0) << side;
}

static void light_vertex(const projector *project, vertex *at, uint32_t index) {
    const stoa_scene_model *model = project->model;
    float fade = project->light.fade;
    stoa_rgb light = {fade, fade, fade}, color = project->part->color;
    if (!project->part->glows)
        light = stoa__light_vertex(
            &project->light, apply(&project->to_level, model->pose.positions[index]),
            apply(&project->turn, model->pose.normals[index]), at->on_screen.nearness);
    at->on_screen.light = (stoa_rgb){light.r * color.r, light.g * color.g, light.b * color.b};
    at->on_screen.uv = model->model->uvs[index];
    at->flags |= IS_LIT;
}

static void add_triangle(projector *project, const vertex *const corners[3], cut how) {
    const corner *a = &corners[0]->on_screen, *b = &corners[1]->on_screen,
                 *c = &corners[2]->on_screen;
    float left = LESSER(a->x, b->x), right = GREATER(a->x, b->x);
    float top = LESSER(a->y, b->y), bottom = GREATER(a->y, b->y);
    uint32_t x0 = (uint32_t)LESSER(left, c->x), x1 = (uint32_t)GREATER(right, c->x) + 1;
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
    batch->triangles[batch->count++] =
        (screen_triangle){(uint16_t)x0, (uint16_t)x1, (uint16_t)how, project->part, {a, b, c}};
    batch->x0 = LESSER(batch->x0, x0);
    batch->x1 = GREATER(batch->x1, x1);
    mesh->top = LESSER(LESSER(top, c->y), mesh->top);
    mesh->bottom = GREATER(GREATER(bottom, c->y), mesh->bottom);
}

static float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

// Always from the inner end, so that two triangles that share an edge cut it at the same place.
static const vertex *cut_edge(projector *project, const vertex *in, const vertex *out, int side) {
    vertex *made = stoa_arena_take(project->arena, 1, sizeof *made);
    project->failed |= !made;
    if (!made) return in;
    float inner = inside_by(project, in, side),
          share = inner / (inner - inside_by(project, out, side));
    corner a = in->on_screen, b = out->on_screen;
    *made = (vertex){{.uv = {mix(a.uv.x, b.uv.x, share), mix(a.uv.y, b.uv.y, share)},
                      .light = {mix(a.light.r, b.light.r, share), mix(a.light.g, b.light.g, share),
                                mix(a.light.b, b.light.b, share)}},
                     mix(in->x, out->x, share),
                     mix(in->y, out->y, share),
                     mix(in->depth, out->depth, share),
                     0};
    divide_by_depth(project, made);
    return made;
}

// Cuts by each side of the frustum from `side` on. One corner inside leaves a triangle; two leave a
// quadrilateral, which is split in two.
static void clip(projector *project, const vertex *const corners[3], int side, cut how) {
    uint32_t outside = corners[0]->flags | corners[1]->flags | corners[2]->flags;
    while (side < FRUSTUM_SIDES && !(outside >> side & 1)) side++;
    if (side == FRUSTUM_SIDES) {
        add_triangle(project, corners, how);
        return;
    }
    bool out[3];
    for (int i = 0; i < 3; i++) out[i] = corners[i]->flags >> side & 1;
    if (out[0] && out[1] && out[2]) return;
    int odd = out[0] == out[1] ? 2 : out[0] == out[2];
    const vertex *lone = corners[odd], *next = corners[(odd + 1) % 3],
                 *last = corners[(odd + 2) % 3];
    if (!out[odd]) {
        const vertex *kept[3] = {lone, cut_edge(project, lone, next, side),
                                 cut_edge(project, lone, last, side)};
        clip(project, kept, side + 1, how == CUT_WHOLE ? CUT_TO_ONE : how);
        return;
    }
    const vertex *from_next = cut_edge(project, next, lone, side);
    const vertex *from_last = cut_edge(project, last, lone, side);
    clip(project, (const vertex *[3]){from_next, next, last}, side + 1, CUT_FIRST_OF_TWO);
    clip(project, (const vertex *[3]){from_next, last, from_last}, side + 1, CUT_SECOND_OF_TWO);
}

// Positive if the corners go anticlockwise as the eye has them. It holds behind the eye too.
static inline float winding(const vertex *a, const vertex *b, const vertex *c) {
    float bx = b->x - a->x, by = b->y - a->y, bd = b->depth - a->depth;
    float cx = c->x - a->x, cy = c->y - a->y, cd = c->depth - a->depth;
    return a->x * (bd * cy - by * cd) + a->y * (bx * cd - bd * cx) + a->depth * (by * cx - bx * cy);
}

static void project_part(projector *project, vertex *vertices, float front) {
    const stoa_model_mesh *part = project->part;
    const stoa_model_triangle *triangle = project->model->model->triangles + part->first_triangle;
    for (uint32_t left = part->triangle_count; left; left--, triangle++) {
        const uint32_t *index = triangle->corners;
        const vertex *corners[3] = {&vertices[index[0]], &vertices[index[1]], &vertices[index[2]]};
        if (corners[0]->flags & corners[1]->flags & corners[2]->flags & ~(uint32_t)IS_LIT) continue;
        if (!part->two_sided && !(winding(corners[0], corners[1], corners[2]) * front > 0))
            continue;
        for (int i = 0; i < 3; i++)
            if (!(corners[i]->flags & IS_LIT)) light_vertex(project, &vertices[index[i]], index[i]);
        if ((corners[0]->flags | corners[1]->flags | corners[2]->flags) == IS_LIT)
            add_triangle(project, corners, CUT_WHOLE);
        else
            clip(project, corners, 0, CUT_WHOLE);
    }
}

bool stoa__project_model(const picture *pic, const seen_thing *seen, stoa_arena *arena,
                         screen_mesh *mesh) {
    const stoa_scene_model *model = &pic->scene->models[seen->thing - pic->scene->sprite_count];
    projector project = {.model = model,
                         .arena = arena,
                         .mesh = mesh,
                         .width = (float)pic->frame.width,
                         .height = (float)pic->frame.height};
    mesh->top = project.height;
    set_transforms(&project, pic, seen);
    stoa_vec3 low = model->pose.low, high = model->pose.high;
    stoa_vec3 half = {(high.x - low.x) / 2, (high.y - low.y) / 2, (high.z - low.z) / 2};
    stoa_vec3 centre =
        apply(&project.to_level, (stoa_vec3){low.x + half.x, low.y + half.y, low.z + half.z});
    float reach =
        sqrtf(half.x * half.x + half.y * half.y + half.z * half.z) * scale_of(model->scale);
    vertex *vertices = stoa_arena_take(arena, model->model->vertex_count, sizeof *vertices);
    if (!vertices || !stoa__gather_model_light(pic, seen, centre, reach, arena, &project.light))
        return false;
    for (uint32_t i = 0; i < model->model->vertex_count; i++) {
        stoa_vec3 at = apply(&project.to_screen, model->pose.positions[i]);
        vertices[i].x = at.x;
        vertices[i].y = at.y;
        vertices[i].depth = at.z;
        divide_by_depth(&project, &vertices[i]);
    }
    for (uint32_t i = 0; i < model->model->mesh_count; i++) {
        project.part = &model->model->meshes[i];
        project_part(&project, vertices, is_mirrored(seen->view) ? -1 : 1);
    }
    return !project.failed;
}
