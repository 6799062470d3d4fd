// The front of the triangle pipeline: transform, cull and light.
#include "projector.h"

#include "spans/occupancy.h"

#include <stoa/vector_math.h>

#include <string.h>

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
            (float)(at.side * pic->ray_fan.focal + at.depth * project->width / 2);
        project->to_screen.rows[1][i] = (float)(at.depth * pic->horizon - height * pic->focal_y);
        project->to_screen.rows[2][i] = (float)at.depth;
    }
}

static void light_vertex(const projector *project, vertex *at, uint32_t index) {
    const stoa_scene_model *model = project->model;
    float fade = project->light.fade;
    stoa_rgb light = {fade, fade, fade}, color = project->part->color;
    if (!project->part->glows)
        light = stoa__light_vertex(
            &project->light, apply(&project->to_level, model->pose.positions[index]),
            apply(&project->turn, model->pose.normals[index]), at->on_screen[INV_DEPTH]);
    at->on_screen[RED] = light.r * color.r * FULL_SUM;
    at->on_screen[GREEN] = light.g * color.g * FULL_SUM;
    at->on_screen[BLUE] = light.b * color.b * FULL_SUM;
    at->on_screen[NEAR_U] = model->model->uvs[index].x * 65536 * at->on_screen[INV_DEPTH];
    at->on_screen[NEAR_V] = model->model->uvs[index].y * 65536 * at->on_screen[INV_DEPTH];
}

// Most of a distant model's triangles fall between the middles of pixels.
static inline bool may_cover_pixel(const vertex *const corners[3]) {
    bool has_columns = pixel_from(least(corners, X)) < pixel_from(greatest(corners, X));
    bool has_rows = pixel_from(least(corners, Y)) < pixel_from(greatest(corners, Y));
    return has_columns & has_rows;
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
        facing +=
            ((a->outside & b->outside & c->outside) == 0) & (winding(a, b, c) * project->front > 0);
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

static void color_vertex(const stoa_model *model, vertex *at, uint32_t index) {
    at->on_screen[RED] *= model->colors[index].r;
    at->on_screen[GREEN] *= model->colors[index].g;
    at->on_screen[BLUE] *= model->colors[index].b;
    at->opacity = model->opacities[index];
}

// Adds those of the part's triangles that face the eye.
static void project_faces(projector *project, vertex *vertices) {
    const stoa_model_mesh *part = project->part;
    const stoa_model_triangle **kept = project->kept;
    uint32_t count =
        cull(project, vertices, project->model->model->triangles + part->first_triangle,
             part->triangle_count, kept);
    if (!count) return;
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
    for (uint32_t i = 0; part->has_colors && i < wanted_count; i++)
        color_vertex(project->model->model, &vertices[wanted[i]], wanted[i]);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *index = kept[i]->corners;
        const vertex *corners[3] = {&vertices[index[0]], &vertices[index[1]], &vertices[index[2]]};
        if (corners[0]->outside | corners[1]->outside | corners[2]->outside)
            stoa__clip_triangle(project, corners, 0, CUT_WHOLE);
        else
            add_triangle(project, corners, CUT_WHOLE);
    }
}

static fill fill_of(const stoa_model_mesh *part, stoa_view_mode mode) {
    if (mode == STOA_VIEW_WIRE || mode == STOA_VIEW_CLIP || mode == STOA_VIEW_SURFACES)
        return FILL_MARKED;
    if (part->blends && mode != STOA_VIEW_DEPTH) return FILL_BLENDED;
    return part->wrap_u || part->wrap_v ? FILL_WRAPPED : FILL_PLAIN;
}

// The fronts of every part, or the backs of those that have them.
static void project_parts(projector *project, vertex *vertices, bool backs) {
    const stoa_model *model = project->model->model;
    for (uint32_t i = 0; i < model->mesh_count; i++) {
        project->part = &model->meshes[i];
        if (backs && !project->part->two_sided) continue;
        project->fill = fill_of(project->part, project->mode);
        project->mesh->blends |= project->fill == FILL_BLENDED;
        project_faces(project, vertices);
    }
}

// A back is lit by the opposite normal, so it has vertices of its own.
static bool project_backs(projector *project, const vertex *fronts) {
    const stoa_model *model = project->model->model;
    bool any = false;
    for (uint32_t i = 0; i < model->mesh_count; i++) any |= model->meshes[i].two_sided;
    if (!any) return true;
    vertex *backs = stoa_arena_copy(project->arena, fronts, model->vertex_count, sizeof *backs);
    project->front = -project->front;
    for (int row = 0; row < 3; row++)
        for (int i = 0; i < 3; i++) project->turn.rows[row][i] = -project->turn.rows[row][i];
    if (backs) project_parts(project, backs, true);
    return backs;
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
                         .mode = pic->options.view,
                         .keeps_tiny = pic->options.view == STOA_VIEW_WIRE};
    set_transforms(&project, pic, seen);
    stoa_vec3 low = model->pose.low, high = model->pose.high;
    stoa_vec3 half = {(high.x - low.x) / 2, (high.y - low.y) / 2, (high.z - low.z) / 2};
    stoa_vec3 centre =
        apply(&project.to_level, (stoa_vec3){low.x + half.x, low.y + half.y, low.z + half.z});
    float reach = stoa_length3(half) * scale_of(model->scale);
    vertex *vertices = stoa_arena_take(arena, model->model->vertex_count, sizeof *vertices);
    stoa_arena_reset(scratch);
    project.kept =
        stoa_arena_take(scratch, model->model->triangle_count, sizeof(stoa_model_triangle *));
    project.wanted = stoa_arena_take(scratch, model->model->vertex_count, sizeof(uint32_t));
    if (!vertices || !project.kept || !project.wanted ||
        !stoa__gather_model_light(pic, seen, centre, reach, scratch, &project.light))
        return false;
    project_vertices(&project, vertices);
    project_parts(&project, vertices, false);
    return project_backs(&project, vertices) && !project.failed;
}
