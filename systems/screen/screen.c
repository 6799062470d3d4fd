#include "wipe.h"

#include <stoa/clock.h>
#include <stoa/private/display.h>
#include <stoa/private/draw_list.h>
#include <stoa/private/renderer.h>
#include <stoa/runner.h>
#include <stoa/screen.h>

#include <stdlib.h>
#include <string.h>

// All that the backdrop depends on during a run.
typedef struct backdrop_key {
    uint32_t width, height;
    uint64_t tick;
    float blend;
    stoa_vec2 angles;
    stoa_entity camera;
} backdrop_key;

typedef struct frame_meter {
    uint64_t since, rendering; // Nanoseconds.
    uint32_t frames;
    stoa_frame_rate latest;
} frame_meter;

struct stoa_screen {
    stoa_display *display;
    stoa_renderer *renderer;
    stoa_draw_list *draw_list;
    stoa_screen_view view;
    stoa_frame frame;
    bool rendered;    // The frame holds a picture that has not been shown.
    stoa_scene scene; // It has no level until the view has been drawn.
    stoa_arena scene_memory;
    frame_meter meter;
    stoa__wipe wipe;
    backdrop_key backdrop; // Of the latest frame,
    uint64_t overlays;     // with its draw list's digest.
};

static void count_frame(frame_meter *meter, uint64_t start, uint64_t end) {
    meter->frames++;
    meter->rendering += end - start;
    if (end - meter->since < STOA_SECOND / 2) return;
    float frames = (float)meter->frames;
    stoa_frame_rate rate = {.frames_per_second = frames * STOA_SECOND / (float)(end - meter->since),
                            .render_ms = (float)meter->rendering / STOA_MILLISECOND / frames};
    *meter = (frame_meter){.since = end, .latest = rate};
}

// Returns false if the world has no such slot, or an input type of its own.
static bool find_live_input(const stoa_tick *tick, uint32_t slot, stoa_input *input) {
    stoa_runner *runner = stoa_tick_runner(tick);
    if (stoa_runner_input_type(runner) != stoa_type_of(stoa_input) ||
        slot >= stoa_world_players(stoa_tick_current(tick)))
        return false;
    *input = ((const stoa_input *)stoa_runner_lock_input(runner))[slot];
    stoa_runner_unlock_input(runner);
    return true;
}

static bool draw(stoa_screen *screen, const stoa_tick *tick, stoa_error *err) {
    const stoa_screen_view *view = &screen->view;
    if (!view->stage)
        return stoa_fail(err, STOA_ERR_USAGE, "the screen has no stage: call stoa_screen_show");
    stoa_snapshot_pair snapshots = {stoa_tick_previous(tick), stoa_tick_current(tick),
                                    stoa_tick_blend(tick)};
    stoa_viewer viewer = {.slot = view->slot,
                          .fov = view->fov,
                          .effect_lights = true,
                          .camera = view->camera,
                          .no_marks = view->no_marks};
    stoa_input input;
    if (!view->ignores_live_input && find_live_input(tick, view->slot, &input))
        viewer.live_input = &input;
    stoa_scene scene;
    screen->scene = (stoa_scene){0};
    stoa_arena_reset(&screen->scene_memory);
    if (!stoa_scene_build(view->stage, &snapshots, &viewer, &screen->scene_memory, &scene, err))
        return false;
    if (view->no_point_lights) scene.light_count = 0;
    screen->scene = scene;
    stoa_render_options options = view->options;
    if (!options.pool) options.pool = stoa_runner_pool(stoa_tick_runner(tick));
    if (!stoa_render(screen->renderer, &scene, &options, &screen->frame, err)) return false;
    if (view->seen_walls) stoa_renderer_mark_walls(screen->renderer, view->seen_walls);
    return true;
}

static bool draw_backdrop(stoa_screen *screen, const stoa_tick *tick, stoa_error *err) {
    stoa_frame *frame = &screen->frame;
    uint64_t start = stoa_clock_now();
    if (!stoa_frame_resize(frame, screen->backdrop.width, screen->backdrop.height, err))
        return false;
    if (screen->view.backdrop != STOA_BACKDROP_WORLD)
        memset(frame->pixels, 0, sizeof *frame->pixels * frame->width * frame->stride);
    else if (!draw(screen, tick, err))
        return false;
    count_frame(&screen->meter, start, stoa_clock_now());
    screen->rendered = true;
    return true;
}

static backdrop_key key_of(const stoa_screen *screen, const stoa_tick *tick) {
    const stoa_screen_view *view = &screen->view;
    backdrop_key key = {0};
    stoa_display_frame_size(screen->display, &key.width, &key.height);
    if (view->backdrop == STOA_BACKDROP_STILL) return key;
    key.tick = stoa_world_tick(stoa_tick_current(tick));
    key.blend = stoa_tick_blend(tick);
    key.camera = view->camera;
    stoa_input input;
    if (find_live_input(tick, view->slot, &input)) key.angles = (stoa_vec2){input.yaw, input.pitch};
    return key;
}

static bool same_backdrop(const backdrop_key *a, const backdrop_key *b) {
    return a->width == b->width && a->height == b->height && a->tick == b->tick &&
           a->blend == b->blend && a->angles.x == b->angles.x && a->angles.y == b->angles.y &&
           stoa_same_entity(a->camera, b->camera);
}

static void render(stoa_tick *tick) {
    stoa_screen *screen = stoa_tick_context(tick);
    backdrop_key last = screen->backdrop;
    screen->backdrop = key_of(screen, tick);
    stoa_draw_list_reset(screen->draw_list, screen->backdrop.width, screen->backdrop.height);
    bool is_due = !same_backdrop(&last, &screen->backdrop) || screen->view.shows_every_frame ||
                  screen->wipe.old.pixels || stoa_display_lost_picture(screen->display);
    stoa_error err;
    if (is_due && !draw_backdrop(screen, tick, &err)) stoa_tick_fail(tick, &err);
}

// If only the overlays have changed, the backdrop is drawn now, as the last ones covered it.
static bool show(stoa_screen *screen, const stoa_tick *tick, stoa_error *err) {
    uint64_t last_overlays = screen->overlays;
    screen->overlays = stoa_draw_list_digest(screen->draw_list);
    if (!screen->rendered && screen->overlays == last_overlays) return true;
    if ((!screen->rendered && !draw_backdrop(screen, tick, err)) ||
        !stoa_draw_list_paint(screen->draw_list, &screen->frame, err))
        return false;
    if (screen->wipe.old.pixels) stoa__wipe_paint(&screen->wipe, &screen->frame, stoa_clock_now());
    return stoa_display_present(screen->display, &screen->frame, err);
}

static void present(stoa_tick *tick) {
    stoa_screen *screen = stoa_tick_context(tick);
    stoa_error err;
    if (!show(screen, tick, &err)) stoa_tick_fail(tick, &err);
    screen->rendered = false;
}

stoa_screen *stoa_screen_create(stoa_display *display, const stoa_renderer_desc *renderer,
                                stoa_error *err) {
    stoa_screen *screen = calloc(1, sizeof *screen);
    if (!screen) {
        stoa_fail_memory(err);
        return NULL;
    }
    *screen = (stoa_screen){.display = display, .meter.since = stoa_clock_now()};
    if ((screen->renderer = stoa_renderer_create(renderer, err)) &&
        (screen->draw_list = stoa_draw_list_create(NULL, err)))
        return screen;
    stoa_screen_destroy(screen);
    return NULL;
}

void stoa_screen_destroy(stoa_screen *screen) {
    if (!screen) return;
    stoa_arena_release(&screen->scene_memory);
    stoa_frame_release(&screen->frame);
    stoa_frame_release(&screen->wipe.old);
    stoa_draw_list_destroy(screen->draw_list);
    stoa_renderer_destroy(screen->renderer);
    free(screen);
}

const stoa_renderer *stoa_screen_renderer(const stoa_screen *screen) {
    return screen->renderer;
}

void stoa_screen_show(stoa_screen *screen, const stoa_screen_view *view) {
    screen->view = *view;
    screen->backdrop = (backdrop_key){0};
    screen->scene = (stoa_scene){0};
}

void stoa_screen_wipe(stoa_screen *screen) {
    stoa__wipe_begin(&screen->wipe, &screen->frame);
}

const stoa_frame *stoa_screen_last_frame(const stoa_screen *screen) {
    return &screen->frame;
}

stoa_system_desc stoa_render_system(stoa_screen *screen) {
    return (stoa_system_desc){
        .name = "render", .run = render, .context = screen, .presentation = true};
}

stoa_system_desc stoa_present_system(stoa_screen *screen) {
    return (stoa_system_desc){.name = "present",
                              .run = present,
                              .context = screen,
                              .presentation = true,
                              .beside = "render"};
}

stoa_draw_list *stoa_screen_draw_list(stoa_screen *screen) {
    return screen->draw_list;
}

const stoa_scene *stoa_screen_scene(const stoa_screen *screen) {
    return screen->scene.space.level ? &screen->scene : NULL;
}

void stoa_screen_set_camera(stoa_screen *screen, stoa_entity camera) {
    screen->view.camera = camera;
}

stoa_frame_rate stoa_screen_frame_rate(const stoa_screen *screen) {
    return screen->meter.latest;
}
