#include "z_buffer.h"

#include "fragments.h"

#include <string.h>

static z_buffer *open_z_buffer(painter *brush) {
    const picture *pic = brush->pic;
    stoa_arena *arena = &brush->arena;
    z_buffer *depths = stoa_arena_take(arena, 1, sizeof *depths);
    if (!depths) return NULL;
    // A strip touches only as much of this as it is wide.
    *depths = (z_buffer){
        .stride = pic->frame.stride,
        .inv_depth =
            stoa_arena_take(arena, (size_t)pic->frame.width * pic->frame.stride, sizeof(float)),
        .covered = stoa_arena_take(arena, pic->frame.width, sizeof(row_range)),
        .meshes = stoa_arena_zeroed(arena, pic->scene->model_count, sizeof(screen_mesh *))};
    return depths->inv_depth && depths->covered && depths->meshes ? depths : NULL;
}

static bool is_mesh_of(const screen_mesh *mesh, const seen_thing *seen) {
    const view *a = &mesh->view, *b = seen->view;
    return mesh->link == seen->link && a->mirrors == b->mirrors && a->x == b->x && a->y == b->y &&
           a->z == b->z && a->forward_x == b->forward_x && a->forward_y == b->forward_y;
}

static const screen_mesh *mesh_of(painter *brush, const seen_thing *seen) {
    screen_mesh **known = &brush->models->meshes[seen->thing - brush->pic->scene->sprite_count];
    for (screen_mesh *mesh = *known; mesh; mesh = mesh->next_of_model)
        if (is_mesh_of(mesh, seen)) return mesh;
    screen_mesh *mesh = stoa_arena_take(&brush->arena, 1, sizeof *mesh);
    if (!mesh) return NULL;
    *mesh = (screen_mesh){.view = *seen->view, .link = seen->link, .next_of_model = *known};
    return stoa__project_model(brush->pic, seen, &brush->arena, &brush->scratch, mesh)
               ? *known = mesh
               : NULL;
}

// Narrows a window to the rows that its model has, and adds them to those covered.
static void cover(z_buffer *depths, const model_window *window, const screen_mesh *mesh) {

    for (uint32_t x = window->x0; x < window->x1; x++) {
        row_range extent = x >= mesh->x0 && x < mesh->x1 ? mesh->rows : (row_range){0};
        row_range rows = window->rows[x - window->x0] =
            common_rows(window->rows[x - window->x0], extent);
        row_range *all = &depths->covered[x - depths->x0];
        if (rows.top >= rows.bottom) continue;
        if (all->bottom)
            rows = (row_range){LESSER(rows.top, all->top), GREATER(rows.bottom, all->bottom)};
        *all = rows;
    }
}

static void seed(const picture *pic, const z_buffer *depths, const span *part) {
    screen_plane plane = {{0, 0}, 0};
    if (part->surface != STOA_SURFACE_SKY) plane = stoa__span_on_screen(pic, part);
    for (uint32_t x = part->x0; x < part->x1; x++) {
        row_range rows = common_rows(part->rows[x - part->x0], depths->covered[x - depths->x0]);
        float *inv_depth = inv_depth_of(depths, x), rate = (float)plane.by_row;
        float base = (float)linear_at(plane.by_aside, pic->ray_fan.asides[x]);
        for (int32_t y = rows.top; y < rows.bottom; y++)
            inv_depth[y] = -fabsf(base + rate * (float)y);
    }
}

// The views that are not of colour fill each triangle with one.
static stoa_pixel plain_color(const picture *pic, const model_window *window, cut how) {
    static const stoa_pixel by_cut[] = {[CUT_WHOLE] = 0xffffffff,
                                        [CUT_TO_ONE] = 0xff00ff00,
                                        [CUT_FIRST_OF_TWO] = 0xff0000ff,
                                        [CUT_SECOND_OF_TWO] = 0xff00ffff};
    if (pic->options.view == STOA_VIEW_CLIP) return by_cut[how];
    return (window->model->thing - pic->scene->sprite_count) * 8 + STOA_SURFACE_MODEL;
}

static void mark_triangle(const picture *pic, const model_window *window,
                          const triangle_target *target, const screen_triangle *shape) {
    const corner *const *corners = shape->corners;
    stoa_view_mode mode = pic->options.view;
    if (mode == STOA_VIEW_WIRE) {
        for (int i = 0; i < 3; i++) stoa__draw_edge(target, corners[i], corners[(i + 1) % 3]);
    } else {
        stoa_pixel color = plain_color(pic, window, shape->cut);
        stoa_texture plain = {.width = 1, .height = 1, .texels = &color};
        corner unlit[3] = {*corners[0], *corners[1], *corners[2]};
        // Whole triangles keep their light, which shows the model's form.
        for (int i = 0; i < 3 && (mode == STOA_VIEW_SURFACES || shape->cut != CUT_WHOLE); i++)
            unlit[i][RED] = unlit[i][GREEN] = unlit[i][BLUE] = FULL_SUM;
        pic->kernels->triangle(target, (const corner *[3]){unlit, unlit + 1, unlit + 2}, &plain,
                               false);
    }
}

static void draw_triangle(painter *brush, const model_window *window, const triangle_target *target,
                          const screen_triangle *shape) {
    const picture *pic = brush->pic;
    if (shape->fill == FILL_PLAIN)
        pic->kernels->triangle(target, shape->corners, shape->mesh->texture, shape->mesh->cutout);
    else if (shape->fill == FILL_WRAPPED)
        pic->kernels->wrapped_triangle(target, shape->corners, shape->mesh, NULL);
    else if (shape->fill == FILL_BLENDED)
        stoa__add_fragments(brush, target, shape);
    else
        mark_triangle(pic, window, target, shape);
}

static void draw_model(painter *brush, const model_window *window, const screen_mesh *mesh) {
    const picture *pic = brush->pic;
    const z_buffer *depths = brush->models;
    triangle_target target = {.x0 = window->x0,
                              .x1 = window->x1,
                              .stride = depths->stride,
                              .pixels = column_of(pic, window->x0),
                              .inv_depth = inv_depth_of(depths, window->x0),
                              .rows = window->rows,
                              .nearest = window->nearest,
                              .mipmaps = pic->options.mipmaps};
    for (const triangle_batch *batch = mesh->first; batch; batch = batch->next) {
        if (batch->x0 >= window->x1 || batch->x1 <= window->x0) continue;

        for (const screen_triangle *at = batch->triangles; at < batch->triangles + batch->count;
             at++)
            if (at->x0 < window->x1 && at->x1 > window->x0)
                draw_triangle(brush, window, &target, at);
    }
}

static void label_depths(const picture *pic, const z_buffer *depths, const span_buffer *buffer) {
    for (uint32_t x = buffer->x0; x < buffer->x1; x++) {
        const float *inv_depth = inv_depth_of(depths, x);
        row_range rows = depths->covered[x - buffer->x0];
        for (uint32_t y = rows.top; y < rows.bottom; y++)
            if (inv_depth[y] > 0) column_of(pic, x)[y] = stoa__depth_label(inv_depth[y]);
    }
}

bool stoa__paint_models(painter *brush, const span_buffer *buffer) {
    const picture *pic = brush->pic;
    if (buffer->models && !brush->models) brush->models = open_z_buffer(brush);
    z_buffer *depths = brush->models;
    if (!depths) return !buffer->models;
    depths->x0 = buffer->x0;
    depths->blends = false;
    memset(depths->covered, 0, (buffer->x1 - buffer->x0) * sizeof(row_range));
    if (!buffer->models) return true;
    for (const model_window *window = buffer->models; window; window = window->next) {
        const screen_mesh *mesh = mesh_of(brush, window->model);
        if (!mesh) return false;
        cover(depths, window, mesh);
        depths->blends |= mesh->blends;
    }
    if (depths->blends && !stoa__begin_fragments(brush, buffer)) return depths->blends = false;
    for (const span *part = buffer->opaque; part; part = part->next) seed(pic, depths, part);
    for (const model_window *window = buffer->models; window; window = window->next)
        draw_model(brush, window, mesh_of(brush, window->model));
    if (pic->options.view == STOA_VIEW_DEPTH) label_depths(pic, depths, buffer);
    if (brush->fog.is_present) stoa__fog_models(&brush->fog, depths, buffer);
    return true;
}

void stoa__hide_behind_models(const z_buffer *depths, uint32_t x, row_range rows, linear inv_depth,
                              stoa_pixel *layer) {
    const float *models = inv_depth_of(depths, x), base = (float)inv_depth.base,
                rate = (float)inv_depth.rate;
    rows = common_rows(rows, depths->covered[x - depths->x0]);
    for (int32_t y = rows.top; y < rows.bottom; y++)
        layer[y] = models[y] > base + rate * (float)y ? 0 : layer[y];
}
