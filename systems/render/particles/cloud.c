// Which of an emitter's particles are alive, and how they stand to a view.
#include "cloud.h"

#include "kernels/shade.h"
#include "loops.h"
#include "paint/painter.h"

#include <stoa/storeys.h>
#include <stoa/vector_math.h>

// Seconds. Bursts come no closer together than this.
#define SHORTEST_INTERVAL 0.01

// As a sprite's.
#define SUNLIT 0.6

// The living particles were born at or after `first`, and before `end`.
typedef struct births {
    double first, end;
} births;

static float life_of(const stoa_emitter *emitter) {
    return stoa_clamp(emitter->life, 0, STOA_MAX_PARTICLE_LIFE);
}

static births births_of(const stoa_scene_emitter *source) {
    const stoa_emitter *emitter = source->emitter;
    births living = {GREATER(source->from, source->now - life_of(emitter)), source->now + 1e-6};
    if (source->until != 0) living.end = LESSER(source->until, living.end);
    if (emitter->duration > 0)
        living = (births){GREATER(living.first, 0), LESSER(emitter->duration, living.end)};
    return fabs(source->now) < 1e9 ? living : (births){0, 0};
}

bool stoa__has_particles(const stoa_scene_emitter *source) {
    const stoa_emitter *emitter = source->emitter;
    births living = births_of(source);
    return living.first < living.end &&
           (emitter->rate > 0 || (emitter->burst && (emitter->interval > 0 || living.first <= 0)));
}

float stoa__emitter_reach(const stoa_scene_emitter *source) {
    const stoa_emitter *emitter = source->emitter;
    float life = life_of(emitter), coasted = emitter->drag * life > 1 ? 1 / emitter->drag : life;
    float moved = stoa_length3(source->velocity) * (float)(births_of(source).end - source->from);
    return moved + stoa_length3(emitter->offset) + stoa_length3(emitter->area) / 2 +
           fabsf(emitter->speed) * (coasted + emitter->streak) +
           stoa_length3(emitter->wind) * life + 1.5f * fabsf(emitter->turbulence) +
           stoa_max(emitter->size, emitter->end_size) / 2;
}

// The level's axes and an entity's own, each as a view has them.
typedef struct axes {
    stoa_vec3 x, y, z;
} axes;

static stoa_vec3 along(axes of, stoa_vec3 way) {
    return (stoa_vec3){of.x.x * way.x + of.y.x * way.y + of.z.x * way.z,
                       of.x.y * way.x + of.y.y * way.y + of.z.y * way.z,
                       of.x.z * way.x + of.y.z * way.y + of.z.z * way.z};
}

static stoa_vec3 added(stoa_vec3 to, stoa_vec3 way, float times) {
    return (stoa_vec3){to.x + way.x * times, to.y + way.y * times, to.z + way.z * times};
}

static stoa_vec3 in_view(view_point point, double height) {
    return (stoa_vec3){(float)point.side, (float)point.depth, (float)height};
}

static axes turned(axes of, double yaw, double pitch) {
    float east = (float)cos(yaw), north = (float)sin(yaw);
    float run = (float)cos(pitch), rise = (float)sin(pitch);
    return (axes){along(of, (stoa_vec3){east * run, north * run, rise}),
                  along(of, (stoa_vec3){-north, east, 0}),
                  along(of, (stoa_vec3){-east * rise, -north * rise, run})};
}

// Its x is along a direction, or up if that is zero.
static axes facing_along(axes of, stoa_vec3 way) {
    float level = hypotf(way.x, way.y);
    return turned(of, atan2f(way.y, way.x), atan2f(level > 0 || way.z < 0 ? way.z : 1, level));
}

static void light_cloud(aimed_cloud *aimed, const picture *pic, const cloud *seen, axes level,
                        stoa_vec3 origin) {
    const stoa_scene_emitter *source = &pic->scene->emitters[seen->emitter];
    float fade = stoa__fade_of(pic, seen->view);
    aimed->light = (stoa_rgb){fade, fade, fade};
    if (aimed->emitter.glows) return;
    stoa_place place = {source->position, source->sector};
    place.position.z += aimed->emitter.offset.z + 1; // Clear of the floor that it stands on.
    origin.z += aimed->emitter.offset.z + 1;
    shade around =
        stoa__shade_in(pic, seen->view, stoa_light_sector_at(pic->scene->space, place), 0, SUNLIT);
    aimed->light = shade_at(&around, 1 / stoa_max(origin.y, 1));
    aimed->light_count = stoa__lights_on_cloud(pic, place, aimed->lights);
    for (cloud_light *at = aimed->lights; at < aimed->lights + aimed->light_count; at++) {
        at->position = added(origin, along(level, at->position), 1);
        at->cone.axis = along(level, at->cone.axis);
        at->color = plus((stoa_rgb){0}, at->color, fade);
    }
}

static void aim(aimed_cloud *aimed, const picture *pic, const cloud *seen) {
    const stoa_scene_emitter *source = &pic->scene->emitters[seen->emitter];
    const stoa_emitter *emitter = source->emitter;
    const view *from = seen->view;
    stoa_link link = STOA_LINK_IDENTITY;
    if (seen->link != STOA_NONE) link = stoa_level_links(pic->scene->space.level)[seen->link];
    stoa_vec3 at = stoa_link_point(&link, source->position);
    stoa_vec3 origin = in_view(view_place(from, at.x, at.y), at.z - from->z);
    axes level = {in_view(view_direction(from, link.xx, link.yx), 0),
                  in_view(view_direction(from, link.xy, link.yy), 0),
                  {0, 0, 1}};
    axes own = turned(level, source->yaw * RADIANS_PER_DEGREE, source->pitch * RADIANS_PER_DEGREE);
    axes cone = facing_along(own, emitter->direction);
    stoa_vec3 velocity = along(level, source->velocity), none = {0}, area = emitter->area;
    float drag = stoa_max(emitter->drag, 0);
    *aimed = (aimed_cloud){
        .emitter = *emitter,
        .seed = source->seed,
        .source = added(added(origin, along(own, emitter->offset), 1), velocity,
                        (float)(source->now - source->from)),
        .velocity = velocity,
        .area = {added(none, own.x, area.x), added(none, own.y, area.y),
                 added(none, own.z, area.z)},
        .cone = {cone.x, cone.y, cone.z},
        .east = level.x,
        .north = level.y,
        .acceleration =
            added((stoa_vec3){0, 0, -emitter->gravity}, along(level, emitter->wind), drag),
        .cone_depth = (float)(1 - cos(clamp(emitter->spread, 0, 180) * RADIANS_PER_DEGREE)),
        .middle = (float)pic->frame.width / 2 - 0.5f,
        .horizon = (float)pic->horizon - 0.5f,
        .focal_x = (float)pic->ray_fan.focal,
        .focal_y = (float)pic->focal_y,
        .x0 = (float)seen->x0,
        .x1 = (float)seen->x1,
        .height = (float)pic->frame.height};
    aimed->emitter.life = life_of(emitter);
    aimed->emitter.drag = drag;
    light_cloud(aimed, pic, seen, level, origin);
}

static bool project_run(particle_set *set, const picture *pic, const aimed_cloud *aimed,
                        particle_run run, uint32_t *allowed) {
    run.count = LESSER(run.count, *allowed);
    *allowed -= run.count;
    if (!run.count) return true;
    if (!stoa__array_reserve(set->splats, set->splats.count + run.count)) return false;
    set->splats.count +=
        pic->kernels->particles->project(aimed, run, set->splats.items + set->splats.count);
    return true;
}

bool stoa__project_cloud(particle_set *set, const picture *pic, const cloud *seen,
                         uint32_t *allowed) {
    const stoa_scene_emitter *source = &pic->scene->emitters[seen->emitter];
    const stoa_emitter *emitter = source->emitter;
    births living = births_of(source);
    aimed_cloud aimed;
    aim(&aimed, pic, seen);

    double rate = clamp(emitter->rate, 0, 1e6);
    int64_t first = (int64_t)ceil(living.first * rate), end = (int64_t)ceil(living.end * rate);
    if (first < end &&
        !project_run(set, pic, &aimed,
                     (particle_run){.number = (uint32_t)(end - 1),
                                    .count = (uint32_t)(end - first),
                                    .age = (float)(source->now - (double)(end - 1) / rate),
                                    .age_step = (float)(1 / rate)},
                     allowed))
        return false;

    double interval =
        emitter->interval > 0 ? clamp(emitter->interval, SHORTEST_INTERVAL, 1e10) : 1e10;
    first = (int64_t)ceil(living.first / interval);
    aimed.seed = ~aimed.seed;
    for (int64_t burst = (int64_t)ceil(living.end / interval) - 1; emitter->burst && burst >= first;
         burst--) {
        particle_run run = {.number = (uint32_t)burst * emitter->burst,
                            .count = emitter->burst,
                            .age = (float)(source->now - (double)burst * interval)};
        if (!project_run(set, pic, &aimed, run, allowed)) return false;
    }
    return true;
}
