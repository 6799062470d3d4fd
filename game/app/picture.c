#include "picture.h"

stoa_renderer_desc chosen_renderer(const options *given) {
    return (stoa_renderer_desc){.threads = given->threads, .simd = (stoa_simd)given->simd};
}

bool has_fine_art(const stoa_stage *stage) {
    for (uint32_t i = 1; i <= stoa_level_texture_count(stage->map->level); i++)
        if ((float)stage->art.textures[i]->width > stage->art.textures[i]->size.x) return true;
    return false;
}

stoa_render_options chosen_render_options(const options *given, const stoa_stage *stage) {
    return (stoa_render_options){.view = (stoa_view_mode)given->view,
                                 .mipmaps =
                                     given->mipmaps || (!given->no_mipmaps && has_fine_art(stage)),
                                 .mirror_depth = given->mirror_depth};
}

bool picture_open(picture *canvas, const options *given, const stoa_stage *stage, picture_size size,
                  stoa_error *err) {
    stoa_renderer_desc desc = chosen_renderer(given);
    *canvas = (picture){.stage = stage,
                        .renderer = stoa_renderer_create(&desc, err),
                        .options = chosen_render_options(given, stage),
                        .viewer = {.fov = given->fov, .effect_lights = given->effect_lights},
                        .no_lights = given->no_lights};
    return canvas->renderer && stoa_frame_resize(&canvas->frame, size.width, size.height, err);
}

void picture_close(picture *canvas) {
    stoa_arena_release(&canvas->scene_memory);
    stoa_frame_release(&canvas->frame);
    stoa_renderer_destroy(canvas->renderer);
}

bool picture_draw(picture *canvas, const stoa_snapshot_pair *snapshots, stoa_error *err) {
    stoa_scene scene;
    stoa_arena_reset(&canvas->scene_memory);
    if (!stoa_scene_build(canvas->stage, snapshots, &canvas->viewer, &canvas->scene_memory, &scene,
                          err))
        return false;
    if (canvas->no_lights) scene.light_count = 0;
    return stoa_render(canvas->renderer, &scene, &canvas->options, &canvas->frame, err);
}
