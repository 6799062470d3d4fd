// Where point lights reach. Each light walks the level, as an eye would, and leaves
// in every sector the convex beams of it that no wall or step has cut off. Each slab that it passes
// leaves convex shadows, which are taken from those.
#pragma once

#include "spans/span_buffer.h"

#include <stoa/array.h>
#include <stoa/scene.h>

// The points at which x * px + y * py + z * pz + offset is not negative.
typedef struct half_space {
    double x, y, z, offset;
} half_space;

static inline double half_space_at(half_space half, double x, double y, double z) {
    return half.x * x + half.y * y + half.z * z + half.offset;
}

// In radii. Light is sampled and then spread, so it may show a little beyond its radius.
#define LIGHT_REACH 1.125f

enum {
    MAX_BEAM_SIDES = 10
};

// What a beam may light, other than sprites and models. Most beams miss most spans, and these are
// much quicker to go through than their sides.
typedef struct beam_reach {
    uint32_t wall; // The one that it ends on, or STOA_NONE.
    stoa_vec3 low, high;
} beam_reach;

typedef struct beam {
    uint32_t sector; // For the shadow of a thing, that thing.
    beam_reach reach;
    double x, y, z;        // Of the light, as portals and mirrors have carried it.
    stoa_vec2 east, north; // And what they have made of its directions.
    float share;           // Of its colour, that mirrors have left.
    uint32_t side_count;
    half_space sides[MAX_BEAM_SIDES]; // The first is the wall, or a shadow's far end.
    struct beam *next;
} beam;

// The beams of one light that reach one sector from one place.
typedef struct glow {
    const stoa_scene_light *light;
    const beam *beams;         // At least one.
    const beam_reach *reaches; // One for each.
    uint32_t beam_count;
    bool is_whole; // Nothing within its reach cuts it off.
    struct glow *next_of_light;
    const struct glow *shadows; // Beams of no sector, in which slabs take this light away; or NULL.
    const struct glow *thing_shadows; // The same for sprites and models.
} glow;

static inline void reach_to(beam_reach *box, double x, double y, double z) {
    box->low = (stoa_vec3){LESSER((float)x, box->low.x), LESSER((float)y, box->low.y),
                           LESSER((float)z, box->low.z)};
    box->high = (stoa_vec3){GREATER((float)x, box->high.x), GREATER((float)y, box->high.y),
                            GREATER((float)z, box->high.z)};
}

#define NO_REACH                                                                                   \
    ((beam_reach){STOA_NONE, {INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

// The least and the most of a side or a height over a depth, as both vary. They are infinite where
// the depth comes down to 0.
static inline void project(double middle, double spread, double near, double far, double ends[2]) {
    double low = middle - spread, high = middle + spread;
    ends[0] = low >= 0 ? low / far : near > 0 ? low / near : -1e9;
    ends[1] = high <= 0 ? high / far : near > 0 ? high / near : 1e9;
}

// Of a glow's light, as portals and mirrors have turned it.
static inline stoa_cone cone_of(const glow *source) {
    stoa_cone cone = source->light->cone;
    stoa_vec2 east = source->beams->east, north = source->beams->north;
    cone.axis = (stoa_vec3){cone.axis.x * east.x + cone.axis.y * north.x,
                            cone.axis.x * east.y + cone.axis.y * north.y, cone.axis.z};
    return cone;
}

static inline bool is_same_source(const glow *one, const glow *other) {
    const beam *a = one->beams, *b = other->beams;
    return one->light == other->light && a->x == b->x && a->y == b->y && a->z == b->z;
}

// How a sector stood when a light was traced.
typedef struct dependency {
    uint32_t sector;
    stoa_sector_state state;
    bool is_masked;
} dependency;

// One worker's means of tracing lights. {0} is ready for use.
typedef struct tracer {
    walker walk;
    STOA_ARRAY(dependency) dependencies;
} tracer;

typedef struct near_glow {
    stoa_box box; // Around its light's reach.
    const glow *glow;
} near_glow;

typedef struct lit_sector {
    uint32_t count;
    near_glow *glows;
} lit_sector;

// Where the eye is, or seems to be from beyond a portal.
typedef struct eye_place {
    stoa_vec2 at;
    const struct eye_place *next;
} eye_place;

// {0} is ready for stoa__lighting_begin.
typedef struct lighting {
    stoa_arena arena;
    const picture *pic;
    const stoa_scene *scene;
    ray_fan ray_fan;
    lit_sector **in_sector; // NULL if the scene has no lights; and each, if the sector has none.
    struct traced_light **traced; // By light; NULL for one that has not been.
    uint32_t traced_count;
    uint64_t level; // The fingerprint of the one that they are of.
    // By tile of columns: the least inverse depth that the eye sees without a mirror or a portal.
    double *farthest;
    uint32_t *relevant; // The lights that may reach something in sight.
    uint32_t relevant_count;
    struct light_target *light_targets;
    const eye_place *eyes;
    bool failed; // For want of memory.
} lighting;

// In the order of use. Those that return false do so for want of memory.
bool stoa__lighting_begin(lighting *lights, const picture *pic);
bool stoa__lighting_watch(lighting *lights, const span_writer *writer);
void stoa__lighting_choose(lighting *lights);
bool stoa__trace_light(tracer *trace, const lighting *lights, uint32_t index); // On any thread.
bool stoa__lighting_finish(lighting *lights);

void stoa__lighting_release(lighting *lights);
