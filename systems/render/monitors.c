#include "monitors.h"

#include "paint/painter.h"

#include <stdlib.h>
#include <string.h>

enum {
    MONITOR_ROWS = 192,
    LEAST_COLUMNS = 16,
    MOST_COLUMNS = 512,
};

_Static_assert(STOA_FRAME_PADDING >= STOA_TEXTURE_PADDING, "a frame serves as a texture");

static uint32_t monitor_of(const stoa_scene *scene, const stoa_texture *texture) {
    for (uint32_t i = 0; texture && i < scene->monitor_count; i++)
        if (scene->monitors[i].texture == texture) return i;
    return STOA_NONE;
}

const stoa_texture *stoa__monitor_picture(const picture *pic, const stoa_texture *texture) {
    uint32_t index = monitor_of(pic->scene, texture);
    return index != STOA_NONE && pic->monitors->pictures[index].is_wanted
               ? &pic->monitors->pictures[index].texture
               : NULL;
}

static bool want_shown(monitor_set *set, const picture *pic, const span *spans) {
    bool any = false;
    for (; spans; spans = spans->next) {
        uint32_t index = monitor_of(pic->scene, stoa__texture_of(pic, spans));
        if (index == STOA_NONE || set->pictures[index].is_wanted) continue;
        row_range rows = stoa__rows_of(spans);
        any |= set->pictures[index].is_wanted = rows.top < rows.bottom;
    }
    return any;
}

bool stoa__find_monitors(monitor_set *set, const picture *pic, const strip_set *cut,
                         uint64_t moment, bool *any) {
    uint32_t count = pic->scene->monitor_count;
    if (count > set->capacity) {
        monitor_picture *more = realloc(set->pictures, count * sizeof *more);
        if (!more) return false;
        memset(more + set->capacity, 0, (count - set->capacity) * sizeof *more);
        set->pictures = more;
        set->capacity = count;
    }
    if (set->moment != moment) {
        stoa_arena_reset(&set->arena);
        set->moment = moment;
        set->has_scene = false;
    }
    for (uint32_t i = 0; i < count; i++) set->pictures[i].is_wanted = false;
    *any = false;
    for (const strip *at = cut->strips; at < cut->strips + cut->count; at++) {
        *any |= want_shown(set, pic, at->buffer.opaque);
        *any |= want_shown(set, pic, at->buffer.see_through);
    }
    return true;
}

// Another camera sees the viewer's body as it does any other.
static bool copy_scene(monitor_set *set, const stoa_scene *scene) {
    stoa_scene_sprite *sprites =
        stoa_arena_copy(&set->arena, scene->sprites, scene->sprite_count, sizeof *sprites);
    stoa_scene_model *models =
        stoa_arena_copy(&set->arena, scene->models, scene->model_count, sizeof *models);
    if (!sprites || !models) return false;
    for (uint32_t i = 0; i < scene->sprite_count; i++) sprites[i].is_viewer = false;
    for (uint32_t i = 0; i < scene->model_count; i++) models[i].is_viewer = false;
    set->scene = *scene;
    set->scene.sprites = sprites;
    set->scene.models = models;
    set->scene.filter.table = NULL; // It changes the picture that shows them.
    return set->has_scene = true;
}

static bool make_texture(monitor_picture *shown, const stoa_texture *shape, stoa_arena *arena) {
    const stoa_frame *frame = &shown->frame;
    stoa_texel_range *visible = stoa_arena_take(arena, frame->width, sizeof *visible);
    if (!visible) return false;
    for (uint32_t x = 0; x < frame->width; x++) {
        stoa_pixel *column = frame->pixels + (size_t)x * frame->stride;
        for (uint32_t y = 0; y < MONITOR_ROWS; y++) column[y] |= 0xff000000;
        memcpy(column + MONITOR_ROWS, column, STOA_TEXTURE_PADDING * sizeof *column);
        visible[x] = (stoa_texel_range){0, MONITOR_ROWS};
    }
    shown->texture = (stoa_texture){.width = frame->width,
                                    .height = MONITOR_ROWS,
                                    .stride = frame->stride,
                                    .texels = frame->pixels,
                                    .visible = visible,
                                    .size = shape->size,
                                    .origin = shape->origin};
    return true;
}

bool stoa__draw_monitors(monitor_set *set, const picture *pic, stoa_renderer *inner,
                         struct stoa_pool *pool) {
    if (!set->has_scene && !copy_scene(set, pic->scene)) return false;
    stoa_render_options options = {
        .mipmaps = pic->options.mipmaps, .mirror_depth = pic->options.mirror_depth, .pool = pool};
    for (uint32_t i = 0; i < pic->scene->monitor_count; i++) {
        const stoa_scene_monitor *monitor = &pic->scene->monitors[i];
        monitor_picture *shown = &set->pictures[i];
        if (!shown->is_wanted || shown->moment == set->moment) continue;
        stoa_vec2 size = monitor->texture->size;
        double width = clamp(MONITOR_ROWS * (double)size.x / size.y, LEAST_COLUMNS, MOST_COLUMNS);
        set->scene.camera = monitor->camera;
        if (!stoa_frame_resize(&shown->frame, (uint32_t)width, MONITOR_ROWS, NULL) ||
            !stoa_render(inner, &set->scene, &options, &shown->frame, NULL) ||
            !make_texture(shown, monitor->texture, &set->arena))
            return false;
        shown->moment = set->moment;
    }
    return true;
}

void stoa__monitors_release(monitor_set *set) {
    for (uint32_t i = 0; i < set->capacity; i++) stoa_frame_release(&set->pictures[i].frame);
    free(set->pictures);
    stoa_arena_release(&set->arena);
}
