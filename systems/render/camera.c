#include "camera.h"

#include <stoa/projection.h>

static bool make_tables(camera_tables *tables, const stoa_frame *frame, double focal) {
    if (tables->ray_fan.width == frame->width && tables->ray_fan.focal == focal &&
        tables->height == frame->height)
        return true;
    stoa_arena *arena = &tables->arena;
    uint32_t rows = frame->height + 3 * BLOCK;
    stoa_arena_reset(arena);
    double *asides = stoa_arena_take(arena, frame->width, sizeof(double));
    tables->bearings = stoa_arena_take(arena, frame->width, sizeof(double));
    tables->row_numbers = stoa_arena_take(arena, rows, sizeof(uint32_t));
    tables->height = 0;
    if (!asides || !tables->bearings || !tables->row_numbers) return false;
    tables->height = frame->height;
    tables->ray_fan = stoa__ray_fan(frame->width, focal, asides);
    for (uint32_t x = 0; x < frame->width; x++)
        tables->bearings[x] = atan(asides[x]) / (360 * RADIANS_PER_DEGREE);
    for (uint32_t y = 0; y < rows; y++) tables->row_numbers[y] = y;
    return true;
}

bool stoa__aim_camera(picture *pic, camera_tables *tables) {
    stoa_scene_camera camera = pic->scene->camera;
    stoa_projection projection =
        stoa_projection_of(&camera, (stoa_vec2){(float)pic->frame.width, (float)pic->frame.height});
    if (!make_tables(tables, &pic->frame, projection.focal_x)) return false;
    pic->ray_fan = tables->ray_fan;
    pic->bearings = tables->bearings;
    pic->row_numbers = tables->row_numbers;
    pic->focal_y = projection.focal_y;
    pic->horizon = projection.horizon;

    double cosine = cos(camera.yaw * RADIANS_PER_DEGREE),
           sine = sin(camera.yaw * RADIANS_PER_DEGREE);
    pic->eye = (view){camera.position.x, camera.position.y, camera.position.z, .forward_x = cosine,
                      .forward_y = sine, .right_x = sine,   .right_y = -cosine};
    pic->eye_sector = camera.sector;
    pic->eye_is_inside = stoa__settle_eye(pic->scene->space, &pic->eye_sector, &pic->eye);
    return true;
}
