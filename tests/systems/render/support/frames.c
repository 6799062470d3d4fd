#include "test_scene.h"

#include <stdlib.h>
#include <string.h>

stoa_frame draw_with(stoa_renderer *renderer, const stoa_scene *scene, stoa_render_options options,
                     uint32_t width, uint32_t height) {
    stoa_error err;
    stoa_frame frame = {0};
    cr_assert(stoa_frame_resize(&frame, width, height, &err), "%s", err.message);
    for (size_t i = 0; i < (size_t)width * frame.stride; i++) frame.pixels[i] = UNWRITTEN;
    cr_assert(stoa_render(renderer, scene, &options, &frame, &err), "%s", err.message);
    size_t unwritten = 0;
    for (uint32_t x = 0; x < width; x++)
        for (uint32_t y = 0; y < height; y++) unwritten += pixel_at(&frame, x, y) == UNWRITTEN;
    cr_assert_eq(unwritten, 0, "%zu pixels were left unwritten", unwritten);
    return frame;
}

stoa_frame draw(const stoa_scene *scene, stoa_view_mode view, uint32_t width, uint32_t height) {
    stoa_renderer *renderer = stoa_renderer_create(&(stoa_renderer_desc){.threads = 1}, NULL);
    cr_assert_not_null(renderer);
    stoa_frame frame =
        draw_with(renderer, scene, (stoa_render_options){.view = view}, width, height);
    stoa_renderer_destroy(renderer);
    return frame;
}

bool colors_agree(stoa_pixel one, stoa_pixel other, int tolerance) {
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(one >> shift & 255) - (int)(other >> shift & 255)) > tolerance) return false;
    return true;
}

double share_agreeing(const stoa_frame *one, const stoa_frame *other, int tolerance) {
    uint32_t agreeing = 0;
    for (uint32_t x = 0; x < one->width; x++)
        for (uint32_t y = 0; y < one->height; y++)
            agreeing += colors_agree(pixel_at(one, x, y), pixel_at(other, x, y), tolerance);
    return (double)agreeing / one->width / one->height;
}

bool same_bytes(const stoa_frame *one, const stoa_frame *other) {
    for (size_t x = 0; x < one->width; x++)
        if (memcmp(one->pixels + x * one->stride, other->pixels + x * other->stride,
                   one->height * sizeof(stoa_pixel)) != 0)
            return false;
    return true;
}

uint32_t count_surface(const stoa_scene *scene, stoa_surface surface) {
    stoa_frame frame = draw(scene, STOA_VIEW_SURFACES, 320, 200);
    uint32_t count = 0;
    for (uint32_t x = 0; x < frame.width; x++)
        for (uint32_t y = 0; y < frame.height; y++) count += pixel_at(&frame, x, y) % 8 == surface;
    stoa_frame_release(&frame);
    return count;
}
