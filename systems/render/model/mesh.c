// The front of the triangle pipeline: transform, cull, light and clip.
#include "mesh.h"

#include "log/occupancy.h"
#include "vertex_light.h"

#include <string.h>

// Map units. Projection divides by depth, so triangles are cut here first.
#define NEAR_CLIP 0.5f

enum {
    FRUSTUM_SIDES = 5, // Near, left, right, top and bottom.
};

// The rows of a matrix, each with its shift.
typedef struct transform {
    float rows[3][4];
} transform;

// Before the division by depth, x and y are a screen position times the depth.
typedef struct vertex {
    corner on_screen; // Unless it is behind the near plane.
    float x, y, depth;
    uint32_t outside; // A bit for each side of the frustum that it is outside.
} vertex;

typedef struct projector {
    const stoa_scene_model *model;
    const stoa_model_mesh *part;
    stoa_arena *arena;
    screen_mesh *mesh;
    float width, height;
    float front; // The sign of a front face's winding.
    bool keeps_tiny;
    transform to_level, turn, to_screen;
    model_light light;
    const stoa_model_triangle **kept; // Room for the triangles of a part,
    uint32_t *wanted;                 // and for its vertices: first as marks, then as a list.
    bool failed;                      // For want of memory.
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
    at->on_screen[X] = clampf(at->x * nearness, 0, project->width);
    at->on_screen[Y] = clampf(at->y * nearness, 0, project->height);
    at->on_screen[NEARNESS] = nearness;
    at->outside = 0;
    for (int side = 0; side < FRUSTUM_SIDES; side++)
        at->outside |= (uint32_t) !(inside_by(project, at, side) >= 0) << side;
}

static void light_vertex(const projector *project, vertex *at, uint32_t index) {
    const stoa_scene_model *model = project->model;
    float fade = project->light.fade;
    stoa_rgb light = {fade, fade, fade}, color = project->part->color;
    if (!project->part->glows)
        light = stoa__light_vertex(
            &project->light, apply(&project->to_level, model->pose.positions[index]),
            apply(&project->turn, model->pose.normals[index]), at->on_screen[NEARNESS]);
    at->on_screen[RED] = light.r * color.r * FULL_SUM;
    at->on_screen[GREEN] = light.g * color.g * FULL_SUM;
    at->on_screen[BLUE] = light.b * color.b * FULL_SUM;
    at->on_screen[NEAR_U] = model->model->uvs[index].x * 65536 * at->on_screen[NEARNESS];
    at->on_screen[NEAR_V] = model->model->uvs[index].y * 65536 * at->on_screen[NEARNESS];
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

// Most of a distant model's triangles fall between the middles of pixels.
static inline bool may_cover_pixel(const vertex *const corners[3]) {
    return (pixel_from(least(corners, X)) < pixel_from(greatest(corners, X))) &
           (pixel_from(least(corners, Y)) < pixel_from(greatest(corners, Y)));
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
    *made = (screen_triangle){(uint16_t)x0, (uint16_t)x1, (uint16_t)how, .mesh = project->part};
    // Sorted by counting, because a branch here would often be mispredicted.
    float a = corners[0]->on_screen[X], b = corners[1]->on_screen[X], c = corners[2]->on_screen[X];
    made->corners[(a > b) + (a > c)] = &corners[0]->on_screen;
    made->corners[(b >= a) + (b > c)] = &corners[1]->on_screen;
    made->corners[(c >= a) + (c >= b)] = &corners[2]->on_screen;
    batch->x0 = LESSER(batch->x0, x0);
    batch->x1 = GREATER(batch->x1, x1);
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
    *made = (vertex){in->on_screen + (out->on_screen - in->on_screen) * share,
                     mix(in->x, out->x, share), mix(in->y, out->y, share),
                     mix(in->depth, out->depth, share), 0};
    divide_by_depth(project, made);
    for (int i = NEAR_U; i <= NEAR_V; i++)
        made->on_screen[i] =
            made->on_screen[NEARNESS] * mix(in->on_screen[i] / in->on_screen[NEARNESS],
                                            out->on_screen[i] / out->on_screen[NEARNESS], share);
    return made;
}

// Cuts by each side of the frustum from `side` on. One corner inside leaves a triangle; two leave a
// quadrilateral, which is split in two.
static void clip(projector *project, const vertex *const corners[3], int side, cut how) {
    uint32_t outside = corners[0]->outside | corners[1]->outside | corners[2]->outside;
    while (side < FRUSTUM_SIDES && !(outside >> side & 1)) side++;
    if (side == FRUSTUM_SIDES) {
        add_triangle(project, corners, how);
        return;
    }
    bool out[3];
    for (int i = 0; i < 3; i++) out[i] = corners[i]->outside >> side & 1;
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

// Lists the triangles worth lighting. It has no branch to mispredict.
static uint32_t cull(const projector *project, const vertex *vertices,
                     const stoa_model_triangle *triangles, uint32_t count,
                     const stoa_model_triangle *kept[]) {
    uint32_t facing = 0, shown = 0;
    for (uint32_t i = 0; i < count; i++) {
        const vertex *a = &vertices[triangles[i].corners[0]],
                     *b = &vertices[triangles[i].corners[1]],
                     *c = &vertices[triangles[i].corners[2]];
        kept[facing] = &triangles[i];
        facing += ((a->outside & b->outside & c->outside) == 0) &
                  (project->part->two_sided | (winding(a, b, c) * project->front > 0));
    }
    for (uint32_t i = 0; i < facing; i++) {
        const uint32_t *index = kept[i]->corners;
        const vertex *corners[3] = {&vertices[index[0]], &vertices[index[1]], &vertices[index[2]]};
        bool is_cut = (corners[0]->outside | corners[1]->outside | corners[2]->outside);
        kept[shown] = kept[i];
        shown += is_cut | project->keeps_tiny | may_cover_pixel(corners);
    }
    return shown;
}

static void project_part(projector *project, vertex *vertices) {
    const stoa_model_mesh *part = project->part;
    const stoa_model_triangle **kept = project->kept;
    uint32_t count =
        cull(project, vertices, project->model->model->triangles + part->first_triangle,
             part->triangle_count, kept);
    uint32_t *wanted = project->wanted, first = part->first_vertex, wanted_count = 0;
    memset(wanted, 0, part->vertex_count * sizeof *wanted);
    for (uint32_t i = 0; i < count; i++)
        for (int j = 0; j < 3; j++) wanted[kept[i]->corners[j] - first] = 1;
    for (uint32_t i = 0; i < part->vertex_count; i++) {
        uint32_t mark = wanted[i];
        wanted[wanted_count] = first + i;
        wanted_count += mark;
    }
    for (uint32_t i = 0; i < wanted_count; i++)
        light_vertex(project, &vertices[wanted[i]], wanted[i]);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *index = kept[i]->corners;
        const vertex *corners[3] = {&vertices[index[0]], &vertices[index[1]], &vertices[index[2]]};
        if (corners[0]->outside | corners[1]->outside | corners[2]->outside)
            clip(project, corners, 0, CUT_WHOLE);
        else
            add_triangle(project, corners, CUT_WHOLE);
    }
}

static void project_vertices(const projector *project, vertex *vertices) {
    const projector own = *project; // A copy, which the stores below cannot be taken to change.
    float left = own.width, right = 0, top = own.height, bottom = 0;
    uint32_t outside = 0;
    for (uint32_t i = 0; i < own.model->model->vertex_count; i++) {
        stoa_vec3 at = apply(&own.to_screen, own.model->pose.positions[i]);
        vertex *made = &vertices[i];
        made->x = at.x;
        made->y = at.y;
        made->depth = at.z;
        divide_by_depth(&own, made);
        outside |= made->outside;
        left = LESSER(made->on_screen[X], left);
        right = GREATER(made->on_screen[X], right);
        top = LESSER(made->on_screen[Y], top);
        bottom = GREATER(made->on_screen[Y], bottom);
    }
    bool bounded = !(outside & 1); // What crosses the near plane may reach anywhere.
    own.mesh->x0 = bounded ? (uint32_t)left : 0;
    own.mesh->x1 = (uint32_t)(bounded ? right : own.width) + 1;
    own.mesh->rows =
        (row_range){bounded ? (uint16_t)top : 0, (uint16_t)((bounded ? bottom : own.height) + 1)};
}

bool stoa__project_model(const picture *pic, const seen_thing *seen, stoa_arena *arena,
                         stoa_arena *scratch, screen_mesh *mesh) {
    const stoa_scene_model *model = &pic->scene->models[seen->thing - pic->scene->sprite_count];
    projector project = {.model = model,
                         .arena = arena,
                         .mesh = mesh,
                         .width = (float)pic->frame.width,
                         .height = (float)pic->frame.height,
                         .front = is_mirrored(seen->view) ? -1 : 1,
                         .keeps_tiny = pic->options.view == STOA_VIEW_WIRE};
    set_transforms(&project, pic, seen);
    stoa_vec3 low = model->pose.low, high = model->pose.high;
    stoa_vec3 half = {(high.x - low.x) / 2, (high.y - low.y) / 2, (high.z - low.z) / 2};
    stoa_vec3 centre =
        apply(&project.to_level, (stoa_vec3){low.x + half.x, low.y + half.y, low.z + half.z});
    float reach =
        sqrtf(half.x * half.x + half.y * half.y + half.z * half.z) * scale_of(model->scale);
    vertex *vertices = stoa_arena_take(arena, model->model->vertex_count, sizeof *vertices);
    stoa_arena_reset(scratch);
    project.kept =
        stoa_arena_take(scratch, model->model->triangle_count, sizeof(stoa_model_triangle *));
    project.wanted = stoa_arena_take(scratch, model->model->vertex_count, sizeof(uint32_t));
    if (!vertices || !project.kept || !project.wanted ||
        !stoa__gather_model_light(pic, seen, centre, reach, scratch, &project.light))
        return false;
    project_vertices(&project, vertices);
    for (uint32_t i = 0; i < model->model->mesh_count; i++) {
        project.part = &model->model->meshes[i];
        project_part(&project, vertices);
    }
    return !project.failed;
}
