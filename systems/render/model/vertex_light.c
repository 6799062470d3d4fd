#include "vertex_light.h"

#include "kernels/shade.h"
#include "paint/painter.h"
#include "spans/occupancy.h"

#include <stoa/vector_math.h>

// A sector's light has no direction, which would leave a model flat. So a face takes a little more
// of it for looking up, and for looking at the eye.
#define EVEN_SHARE 0.72f
#define UPWARD_SHARE 0.14f
#define EYEWARD_SHARE 0.28f

typedef struct nearby_beam {
    beam beam;
    struct nearby_beam *next;
} nearby_beam;

typedef struct nearby_light {
    const glow *source;
    stoa_vec3 position;
    stoa_cone cone;
    bool is_whole; // It needs no beams.
    nearby_beam *beams, *shadows;
    struct nearby_light *next;
} nearby_light;

static bool holds(const beam *lit_part, stoa_vec3 at) {
    const half_space *side = lit_part->sides, *end = side + lit_part->side_count;
    while (side < end && half_space_at(*side, at.x, at.y, at.z) >= 0) side++;
    return side == end;
}

// Keeps only the sides of a beam that cut a sphere. Returns false if it misses the sphere.
static bool cut_down(const beam *whole, stoa_vec3 centre, double reach, beam *cut) {
    cut->side_count = 0;
    for (const half_space *side = whole->sides; side < whole->sides + whole->side_count; side++) {
        double inside = half_space_at(*side, centre.x, centre.y, centre.z);
        if (inside * inside <=
            reach * reach * (side->x * side->x + side->y * side->y + side->z * side->z))
            cut->sides[cut->side_count++] = *side;
        else if (inside < 0)
            return false;
    }
    return true;
}

typedef struct lit_sphere {
    stoa_vec3 centre;
    float reach;
    uint32_t thing; // Whose shadow it does not take, or STOA_NONE.
} lit_sphere;

// Adds those of a glow's beams that touch a sphere to a list.
static bool gather(const glow *source, lit_sphere lit, stoa_arena *arena, nearby_beam **list) {
    for (uint32_t i = 0; source && i < source->beam_count; i++) {
        const beam *at = &source->beams[i];
        nearby_beam made; // Too large to zero.
        if ((lit.thing != STOA_NONE && at->sector == lit.thing) ||
            !cut_down(at, lit.centre, lit.reach, &made.beam))
            continue;
        made.next = *list;
        if (!(*list = stoa_arena_copy(arena, &made, 1, sizeof made))) return false;
    }
    return true;
}

static bool add_glow(model_light *light, const glow *source, lit_sphere own, stoa_arena *arena) {
    stoa_vec3 at = {(float)source->beams->x, (float)source->beams->y, (float)source->beams->z};
    stoa_vec3 way = {at.x - own.centre.x, at.y - own.centre.y, at.z - own.centre.z};
    if (stoa_length3(way) >= source->light->radius + own.reach) return true;
    lit_sphere lit = {own.centre, own.reach, STOA_NONE};
    for (nearby_light *known = light->points; known; known = known->next)
        if (is_same_source(known->source, source))
            return known->is_whole || gather(source, lit, arena, &known->beams);
    nearby_light made = {source, at, cone_of(source), source->is_whole, .next = light->points};
    if (!made.is_whole && !gather(source, lit, arena, &made.beams)) return false;
    if (!made.is_whole && !made.beams) return true;
    if (!gather(source->shadows, lit, arena, &made.shadows) ||
        !gather(source->thing_shadows, own, arena, &made.shadows))
        return false;
    light->points = stoa_arena_copy(arena, &made, 1, sizeof made);
    return light->points;
}

static bool is_in_any(const nearby_beam *near, stoa_vec3 at) {
    while (near && !holds(&near->beam, at)) near = near->next;
    return near;
}

bool stoa__gather_model_light(const picture *pic, const seen_thing *seen, stoa_vec3 centre,
                              float reach, stoa_arena *arena, model_light *light) {
    const view *from = seen->view;
    const overlap *print = &pic->occupancy->overlaps[seen->thing];
    const stoa_scene_model *model = &pic->scene->models[seen->thing - pic->scene->sprite_count];
    stoa_place middle = {model->position, model->sector};
    middle.position.z += (float)(centre.z - seen->z);
    *light = (model_light){
        .sector = stoa__shade_in(pic, from, stoa_light_sector_at(pic->scene->space, middle), 0, 0),
        .toward_sun = pic->toward_sun,
        .toward_eye = {(float)-from->forward_x, (float)-from->forward_y, 0},
        .sun = pic->scene->sun,
        .fade = stoa__fade_of(pic, from),
        .eye_height = (float)from->z};
    stoa__glows_on_thing(pic, seen, (stoa_place){model->position, print->parts[0].sector},
                         &light->planes);
    for (uint32_t i = 0; pic->lighting->in_sector && i < print->count; i++) {
        if (print->parts[i].link != seen->link) continue;
        const lit_sector *own = pic->lighting->in_sector[print->parts[i].sector];
        for (uint32_t k = 0; own && k < own->count; k++)
            if (!add_glow(light, own->glows[k].glow, (lit_sphere){centre, reach, seen->thing},
                          arena))
                return false;
    }
    return true;
}

static float strength_at(const nearby_light *point, stoa_vec3 at, stoa_vec3 normal) {
    float scale = 1 / point->source->light->radius;
    stoa_vec3 way = {(point->position.x - at.x) * scale, (point->position.y - at.y) * scale,
                     (point->position.z - at.z) * scale};
    float distance = stoa_dot3(way, way), square_on = stoa_dot3(way, normal);
    if (distance >= 1 || square_on <= 0 || !(point->is_whole || is_in_any(point->beams, at)) ||
        is_in_any(point->shadows, at))
        return 0;
    return glow_strength(distance, square_on * square_on + 1e-12f,
                         grazing_share(square_on * square_on)) *
           point->source->beams->share *
           stoa_cone_share(&point->cone, (stoa_vec3){-way.x, -way.y, -way.z});
}

stoa_rgb stoa__light_vertex(const model_light *light, stoa_vec3 at, stoa_vec3 normal,
                            float inv_depth) {
    float share =
        EVEN_SHARE + UPWARD_SHARE * normal.z + EYEWARD_SHARE * stoa_dot3(normal, light->toward_eye);
    float sunlit = stoa_dot3(normal, light->toward_sun);
    stoa_rgb sum = plus((stoa_rgb){0}, shade_at(&light->sector, inv_depth), share);
    sum = plus(sum, light->sun, GREATER(sunlit, 0.0f) * light->fade);
    if (light->planes.count)
        sum = plus(sum, stoa__plane_glows_at(&light->planes, at.z - light->eye_height), 1);
    for (const nearby_light *point = light->points; point; point = point->next)
        sum = plus(sum, point->source->light->color, strength_at(point, at, normal) * light->fade);
    return sum;
}
