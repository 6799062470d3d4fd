// A frame, from start to finish: workers find spans, trace lights and paint strips.
#include "camera.h"
#include "monitors.h"
#include "paint/painter.h"
#include "particles/particles.h"
#include "spans/occupancy.h"
#include "strips.h"

#include <stoa/clock.h>
#include <stoa/pool.h>
#include <stoa/private/renderer.h>
#include <stoa/vector_math.h>

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_MIRROR_DEPTH = 8,
    MAX_MIRROR_DEPTH = 256,
    MAX_MONITOR_DEPTH = 2, // Monitors within monitors.
};

typedef struct worker {
    alignas(64) span_writer span_writer; // On cache lines of its own.
    painter painter;
    tracer tracer;
    uint64_t writer_frame, painter_frame; // Those that they have begun.
    bool failed;                          // For want of memory.
} worker;

struct stoa_renderer {
    stoa_pool *pool;
    kernels kernels;
    worker *workers;
    uint64_t frame_number;
    picture picture;
    camera_tables tables;
    occupancy occupancy;
    lighting lighting;
    particle_set particles;
    strip_set cut;

    monitor_set monitors;
    stoa_renderer *inner; // Draws them, on this one's workers. NULL until one has been in sight.
    uint32_t depth;       // How many renderers it is within.
    uint64_t moment;      // The outermost one's frame number.
};

stoa_renderer *stoa_renderer_create(const stoa_renderer_desc *desc, stoa_error *err) {
    static const stoa_renderer_desc defaults = {0};
    if (!desc) desc = &defaults;
    kernels chosen;
    stoa_pool *pool = stoa__choose_kernels(desc->simd, &chosen, err)
                          ? stoa_pool_create(desc->threads, err)
                          : NULL;
    if (!pool) return NULL;
    size_t bytes = stoa_pool_workers(pool) * sizeof(worker);
    stoa_renderer *renderer = malloc(sizeof *renderer);
    worker *workers = aligned_alloc(alignof(worker), bytes);
    if (!renderer || !workers) {
        free(renderer);
        free(workers);
        stoa_pool_destroy(pool);
        stoa_fail_memory(err);
        return NULL;
    }
    *renderer =
        (stoa_renderer){.pool = pool, .kernels = chosen, .workers = memset(workers, 0, bytes)};
    return renderer;
}

void stoa_renderer_destroy(stoa_renderer *renderer) {
    if (!renderer) return;
    for (uint32_t i = 0; i < stoa_pool_workers(renderer->pool); i++) {
        worker *own = &renderer->workers[i];
        stoa__walk_release(&own->span_writer.walk);
        stoa__walk_release(&own->tracer.walk);
        free(own->tracer.dependencies.items);
        stoa__painter_release(&own->painter);
    }
    stoa_renderer_destroy(renderer->inner);
    stoa__monitors_release(&renderer->monitors);
    stoa_pool_destroy(renderer->pool);
    stoa_arena_release(&renderer->tables.arena);
    stoa__lighting_release(&renderer->lighting);
    stoa__particles_release(&renderer->particles);
    stoa__occupancy_release(&renderer->occupancy);
    stoa__strips_release(&renderer->cut);
    free(renderer->workers);
    free(renderer);
}

uint32_t stoa_renderer_threads(const stoa_renderer *renderer) {
    return stoa_pool_workers(renderer->pool);
}

stoa_simd stoa_renderer_simd(const stoa_renderer *renderer) {
    return renderer->kernels.simd;
}

static void write_spans(void *context, uint32_t task, uint32_t index) {
    stoa_renderer *renderer = context;
    worker *own = &renderer->workers[index];
    strip *taken = &renderer->cut.strips[task];
    uint64_t start = stoa_clock_now();
    if (own->writer_frame != renderer->frame_number)
        own->failed |= !stoa__span_writer_begin(&own->span_writer, &renderer->picture);
    own->writer_frame = renderer->frame_number;
    own->failed = own->failed || !stoa__write_spans(&own->span_writer, &taken->buffer);
    taken->nanoseconds = stoa_clock_now() - start;
}

static void paint_strip(void *context, uint32_t task, uint32_t index) {
    stoa_renderer *renderer = context;
    worker *own = &renderer->workers[index];
    strip *taken = &renderer->cut.strips[task];
    uint64_t start = stoa_clock_now();
    if (own->painter_frame != renderer->frame_number)
        own->failed |= !stoa__painter_begin(&own->painter, &renderer->picture);
    own->painter_frame = renderer->frame_number;
    own->failed = own->failed || !stoa__paint_strip(&own->painter, &taken->buffer);
    if (renderer->picture.options.view == STOA_VIEW_STRIPS)
        stoa__tint_strip(&renderer->picture, &taken->buffer, index);
    taken->nanoseconds += stoa_clock_now() - start;
}

static void draw_strip(void *context, uint32_t task, uint32_t index) {
    write_spans(context, task, index);
    paint_strip(context, task, index);
}

static void trace_light(void *context, uint32_t task, uint32_t index) {
    stoa_renderer *renderer = context;
    worker *own = &renderer->workers[index];
    const lighting *lights = &renderer->lighting;
    own->failed |= !stoa__trace_light(&own->tracer, lights, lights->relevant[task]);
}

static stoa_pool *pool_of(const stoa_renderer *renderer) {
    stoa_pool *lent = renderer->picture.options.pool;
    bool fits = lent && stoa_pool_workers(lent) == stoa_pool_workers(renderer->pool);
    return fits ? lent : renderer->pool;
}

// Returns false if any worker ran out of memory.
static bool share_out(stoa_renderer *renderer, stoa_task *task, uint32_t count) {
    stoa_pool_run(pool_of(renderer), task, renderer, count);
    bool failed = false;
    for (uint32_t i = 0; i < stoa_pool_workers(renderer->pool); i++) {
        failed |= renderer->workers[i].failed;
        renderer->workers[i].failed = false;
    }
    return !failed;
}

static bool trace_lights(stoa_renderer *renderer) {
    lighting *lights = &renderer->lighting;
    for (uint32_t i = 0; i < stoa_pool_workers(renderer->pool); i++) {
        worker *own = &renderer->workers[i];
        if (own->writer_frame == renderer->frame_number &&
            !stoa__lighting_watch(lights, &own->span_writer))
            return false;
    }
    stoa__lighting_choose(lights);
    return share_out(renderer, trace_light, lights->relevant_count) &&
           stoa__lighting_finish(lights);
}

static bool draw_monitors(stoa_renderer *renderer) {
    picture *pic = &renderer->picture;
    bool any;
    if (!stoa__find_monitors(&renderer->monitors, pic, &renderer->cut, renderer->moment, &any))
        return false;
    if (!any) return true;
    stoa_renderer_desc same = {.threads = stoa_renderer_threads(renderer),
                               .simd = stoa_renderer_simd(renderer)};
    if (!renderer->inner && !(renderer->inner = stoa_renderer_create(&same, NULL))) return false;
    renderer->inner->depth = renderer->depth + 1;
    renderer->inner->moment = renderer->moment;
    pic->monitors = &renderer->monitors;
    return stoa__draw_monitors(&renderer->monitors, pic, renderer->inner, pool_of(renderer));
}

static bool project_particles(stoa_renderer *renderer) {
    if (!stoa__project_particles(&renderer->particles, &renderer->picture, &renderer->cut))
        return false;
    if (!renderer->particles.layer_count) renderer->picture.particles = NULL;
    return true;
}

// With lights, monitors or particles the spans come first, to learn which of those can matter.
static bool draw(stoa_renderer *renderer) {
    picture *pic = &renderer->picture;
    bool has_lights = pic->scene->light_count;
    bool has_monitors =
        pic->scene->monitor_count && renderer->depth < MAX_MONITOR_DEPTH && !stoa__is_labelled(pic);
    bool has_particles = pic->scene->emitter_count && !stoa__is_labelled(pic);
    if (has_particles && !stoa__particles_begin(&renderer->particles, pic)) return false;
    pic->particles = has_particles ? &renderer->particles : NULL;
    if (!has_lights && !has_monitors && !has_particles)
        return share_out(renderer, draw_strip, renderer->cut.count);
    return share_out(renderer, write_spans, renderer->cut.count) &&
           (!has_lights || trace_lights(renderer)) && (!has_monitors || draw_monitors(renderer)) &&
           (!has_particles || project_particles(renderer)) &&
           share_out(renderer, paint_strip, renderer->cut.count);
}

static stoa_vec3 toward(stoa_vec3 way) {
    float length = stoa_length3(way);
    float scale = length > 0 ? -1 / length : 0;
    return (stoa_vec3){way.x * scale, way.y * scale, way.z * scale};
}

bool stoa_render(stoa_renderer *renderer, const stoa_scene *scene,
                 const stoa_render_options *options, stoa_frame *frame, stoa_error *err) {
    if (!frame->pixels) return true;
    const stoa_level *level = scene->space.level;
    picture *pic = &renderer->picture;
    *pic = (picture){.scene = scene,
                     .options = options ? *options : (stoa_render_options){0},
                     .kernels = &renderer->kernels,
                     .frame = *frame,
                     .sectors = scene->changed_sectors ? scene->changed_sectors
                                                       : stoa_level_sectors(level),
                     .walls = stoa_level_walls(level),
                     .looks = stoa_level_wall_looks(level),
                     .toward_sun = toward(scene->sun_direction),
                     .occupancy = &renderer->occupancy,
                     .lighting = &renderer->lighting};
    uint32_t depth = pic->options.mirror_depth;
    pic->options.mirror_depth = depth ? LESSER(depth, MAX_MIRROR_DEPTH) : DEFAULT_MIRROR_DEPTH;
    renderer->frame_number++;
    if (!renderer->depth) renderer->moment = renderer->frame_number;
    bool ready = stoa__aim_camera(pic, &renderer->tables) &&
                 stoa__occupy(&renderer->occupancy, scene) &&
                 stoa__lighting_begin(&renderer->lighting, pic) &&
                 stoa__cut_strips(&renderer->cut, frame->width, stoa_pool_workers(renderer->pool));
    return (ready && draw(renderer)) || stoa_fail_memory(err);
}

static void mark_walls_of(const span *spans, bool *seen) {
    for (; spans; spans = spans->next)
        if (spans->wall && spans->surface != STOA_SURFACE_SPRITE) seen[spans->wall->index] = true;
}

void stoa_renderer_mark_walls(const stoa_renderer *renderer, bool *seen) {
    for (uint32_t i = 0; i < renderer->cut.count; i++) {
        mark_walls_of(renderer->cut.strips[i].buffer.opaque, seen);
        mark_walls_of(renderer->cut.strips[i].buffer.see_through, seen);
    }
}
