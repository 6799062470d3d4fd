#include "casters.h"

#include "light_cache.h"
#include "sides.h"
#include "spans/occupancy.h"

// Map units from the eye. Between these a shadow shrinks away, which bounds the cost in a crowd.
#define FADE_START 512
#define FADE_END 768

enum {
    MODEL_POINTS = 96, // That stand for a model's vertices.
    SPRITE_COLUMNS = 8,
    OUTLINE_SIDES = 8,
};

typedef struct caster {
    uint32_t thing, sector;
    stoa_vec3 position;
    float reach;             // In the plan.
    float size;              // Of its shadows, 0 to 1.
    const stoa_vec3 *points; // Of a model, in the level; NULL until it has cast a shadow.
    uint32_t point_count;
} caster;

static float size_at(const lighting *lights, stoa_vec3 at) {
    float nearest = INFINITY;
    for (const eye_place *eye = lights->eyes; eye; eye = eye->next)
        nearest = LESSER(nearest, stoa_distance(eye->at, stoa_xy(at)));
    return LESSER((FADE_END - nearest) / (FADE_END - FADE_START), 1.0f);
}

static bool is_opaque(const stoa_scene_sprite *sprite) {
    return sprite->alignment < STOA_ALIGN_WALL && !sprite->glows && !(sprite->translucency > 0) &&
           sprite->blend != STOA_BLEND_ADD;
}

static uint32_t find_casters(const lighting *lights, caster *found) {
    const stoa_scene *scene = lights->scene;
    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->sprite_count + scene->model_count; i++) {
        const overlap *print = &lights->pic->occupancy->overlaps[i];
        bool is_sprite = i < scene->sprite_count;
        if (!print->count || (is_sprite && !is_opaque(&scene->sprites[i]))) continue;
        stoa_vec3 at = is_sprite ? scene->sprites[i].position
                                 : scene->models[i - scene->sprite_count].position;
        float size = size_at(lights, at);
        if (size > 0)
            found[count++] = (caster){.thing = i,
                                      .sector = print->parts[0].sector,
                                      .position = at,
                                      .reach = print->radius,
                                      .size = size};
    }
    return count;
}

static bool sample_model(lighting *lights, caster *of) {
    const stoa_scene_model *model = &lights->scene->models[of->thing - lights->scene->sprite_count];
    uint32_t vertices = model->model->vertex_count, count = LESSER(vertices, MODEL_POINTS);
    stoa_vec3 *points = stoa_arena_take(&lights->arena, count, sizeof *points);
    if (!points) return false;
    stoa_vec2 yaw = stoa_heading(model->yaw), pitch = stoa_heading(model->pitch);
    float scale = scale_of(model->scale);
    for (uint32_t i = 0; i < count; i++) {
        stoa_vec3 at = model->pose.positions[(uint64_t)i * vertices / count];
        float ahead = at.x * pitch.x - at.z * pitch.y, up = at.x * pitch.y + at.z * pitch.x;
        points[i] = (stoa_vec3){of->position.x + (ahead * yaw.x - at.y * yaw.y) * scale,
                                of->position.y + (ahead * yaw.y + at.y * yaw.x) * scale,
                                of->position.z + up * scale};
    }
    of->points = points;
    of->point_count = count;
    return true;
}

// The ends of some of its columns, in a picture that faces the light. `way` leads from there.
static uint32_t sample_sprite(const stoa_scene_sprite *sprite, stoa_vec2 way, stoa_vec3 *points) {
    stoa_vec2 facing = stoa_heading(sprite->yaw);
    unsigned side = side_toward(-stoa_dot(way, facing), -stoa_cross(facing, way));
    const stoa_texture *texture = sprite->pose->views[side];
    stoa_picture_edges edges = edges_of(sprite, texture);
    float rightward = sprite->pose->flipped >> side & 1 ? -1 : 1;
    uint32_t count = 0;
    for (uint32_t i = 0; i < SPRITE_COLUMNS; i++) {
        double share = (i + 0.5) / SPRITE_COLUMNS;
        stoa_texel_range rows = texture->visible[(uint32_t)(share * texture->width)];
        float aside = rightward * (float)(edges.left + (edges.right - edges.left) * share);
        for (int end = 0; end < 2 && rows.end; end++) {
            double down = (double)(end ? rows.end : rows.first) / texture->height;
            points[count++] = (stoa_vec3){
                sprite->position.x + aside * way.y, sprite->position.y - aside * way.x,
                sprite->position.z + (float)(edges.top + (edges.bottom - edges.top) * down)};
        }
    }
    return count;
}

// A light, and the vertical plane through a caster that faces it. A point's aside and rise are over
// its depth.
typedef struct light_view {
    view from;
    double nearest;                // The depth of the caster's nearest point.
    double middle[2], spread[2];   // Of their asides and rises.
    double outline[OUTLINE_SIDES]; // How far they reach each way, in spreads from the middle.
} light_view;

static const double outward[OUTLINE_SIDES][2] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                                 {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

static bool find_outline(light_view *seen, const stoa_vec3 *points, uint32_t count) {
    double places[MODEL_POINTS][2], low[2] = {INFINITY, INFINITY}, high[2] = {-INFINITY, -INFINITY};
    seen->nearest = INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        view_point at = view_place(&seen->from, points[i].x, points[i].y);
        double inv_depth = 1 / GREATER(at.depth, 1);
        places[i][0] = at.side * inv_depth;
        places[i][1] = (points[i].z - seen->from.z) * inv_depth;
        seen->nearest = LESSER(at.depth, seen->nearest);
        for (int axis = 0; axis < 2; axis++) {
            low[axis] = LESSER(places[i][axis], low[axis]);
            high[axis] = GREATER(places[i][axis], high[axis]);
        }
    }
    for (int axis = 0; axis < 2; axis++) {
        seen->middle[axis] = (low[axis] + high[axis]) / 2;
        seen->spread[axis] = (high[axis] - low[axis]) / 2;
    }
    if (!(seen->spread[0] > 1e-6 && seen->spread[1] > 1e-6)) return false;
    for (int k = 0; k < OUTLINE_SIDES; k++) seen->outline[k] = k < 4 ? 1 : 0;
    for (uint32_t i = 0; i < count; i++) {
        double x = (places[i][0] - seen->middle[0]) / seen->spread[0];
        double y = (places[i][1] - seen->middle[1]) / seen->spread[1];
        for (int k = 4; k < OUTLINE_SIDES; k++)
            seen->outline[k] = GREATER(outward[k][0] * x + outward[k][1] * y, seen->outline[k]);
    }
    return true;
}

// A shadow that is less than its full size is narrower, and still starts at the thing's feet.
static beam shadow_of(const light_view *seen, uint32_t thing, double size, double radius) {
    const view *from = &seen->from;
    double across = seen->spread[0] * size;
    linear low = {seen->middle[1] - seen->spread[1], 0},
           high = {seen->middle[1] + seen->spread[1], 0};
    linear entry = {1 / GREATER(seen->nearest, 1), 0}, end = {1 / radius, 0};
    beam made = {.sector = thing,
                 .reach = reach_of(from, seen->middle[0] - across, seen->middle[0] + across,
                                   (ray_bounds){.low = &low, .high = &high, .entry = &entry}, end),
                 .sides = {beside_wall(from, end, 1), in_level(from, 0, 1, 0, -1 / entry.base)},
                 .side_count = 2};
    for (int k = 0; k < OUTLINE_SIDES; k++) {
        if (seen->outline[k] > 1.99) continue; // It cuts off no corner.
        double by_side = outward[k][0] / across, by_height = outward[k][1] / seen->spread[1];
        double by_depth =
            seen->outline[k] + by_side * seen->middle[0] + by_height * seen->middle[1];
        made.sides[made.side_count++] = in_level(from, -by_side, by_depth, -by_height, 0);
    }
    return made;
}

// Returns whether it casts one. A thing does not shade a light that it holds.
static bool cast(lighting *lights, const glow *source, caster *by, beam *made) {
    const beam *light = source->beams;
    stoa_vec2 way = {(float)(by->position.x - light->x), (float)(by->position.y - light->y)};
    float distance = stoa_distance((stoa_vec2){0}, way), radius = source->light->radius;
    float size = LESSER((distance - by->reach) / (by->reach / 2 + 1), by->size);
    if (!(size > 0 && distance - by->reach < radius)) return false;
    way = stoa_with_length(way, 1);
    light_view seen = {
        .from = {light->x, light->y, light->z, way.x, way.y, way.y, .right_y = -way.x}};
    stoa_vec3 ends[2 * SPRITE_COLUMNS];
    bool has_outline;
    if (by->thing < lights->scene->sprite_count) {
        uint32_t count = sample_sprite(&lights->scene->sprites[by->thing], way, ends);
        has_outline = find_outline(&seen, ends, count);
    } else {
        lights->failed |= !by->points && !sample_model(lights, by);
        has_outline = find_outline(&seen, by->points, by->point_count);
    }
    if (has_outline) *made = shadow_of(&seen, by->thing, size, radius);
    return has_outline;
}

static bool shines_in(const glow *glows, const glow *source, uint32_t sector) {
    while (glows && !(glows->beams->sector == sector && is_same_source(glows, source)))
        glows = glows->next_of_light;
    return glows;
}

// `spare` has room for one beam for each caster.
static const glow *cast_all(lighting *lights, const glow *glows, const glow *source,
                            caster *casters, uint32_t caster_count, beam *spare) {
    uint32_t count = 0;
    for (caster *by = casters; by < casters + caster_count; by++) {
        double x = by->position.x - source->beams->x, y = by->position.y - source->beams->y;
        double reach = source->light->radius + by->reach;
        if (x * x + y * y < reach * reach && shines_in(glows, source, by->sector))
            count += cast(lights, source, by, &spare[count]);
    }
    if (!count) return NULL;
    beam_reach *reaches = stoa_arena_take(&lights->arena, count, sizeof *reaches);
    glow made = {source->light, stoa_arena_copy(&lights->arena, spare, count, sizeof *spare),
                 reaches, .beam_count = count};
    for (uint32_t i = 0; reaches && i < count; i++) reaches[i] = spare[i].reach;
    const glow *kept = stoa_arena_copy(&lights->arena, &made, 1, sizeof made);
    lights->failed |= !kept || !reaches || !made.beams;
    return kept;
}

bool stoa__cast_thing_shadows(lighting *lights) {
    const stoa_scene *scene = lights->scene;
    uint32_t most = scene->things_cast_shadows ? scene->sprite_count + scene->model_count : 0;
    caster *casters = stoa_arena_take(&lights->arena, most, sizeof *casters);
    uint32_t count = casters && most && lights->relevant_count ? find_casters(lights, casters) : 0;
    beam *spare = stoa_arena_take(&lights->arena, count, sizeof *spare);
    if (!casters || !spare) return false;
    for (uint32_t i = 0; i < lights->relevant_count; i++) {
        const traced_light *traced = lights->traced[lights->relevant[i]];
        for (glow *at = traced ? traced->glows : NULL; at; at = at->next_of_light) {
            const glow *twin = traced->glows;
            while (count && !is_same_source(twin, at)) twin = twin->next_of_light;
            at->thing_shadows = !count ? NULL
                                : twin != at
                                    ? twin->thing_shadows
                                    : cast_all(lights, traced->glows, at, casters, count, spare);
        }
    }
    return !lights->failed;
}
