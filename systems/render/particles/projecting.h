// Works out particles and projects them, one in each lane.
#pragma once

#include "kernels/lanes.h"
#include "loops.h"

typedef struct vectors3 {
    floats x, y, z;
} vectors3;

typedef struct particle_lanes {
    vectors3 position, velocity; // As the view has them.
    floats lived;                // The share of its life.
    floats radius;
} particle_lanes;

// As in a splat.
typedef struct splat_lanes {
    floats x, y, per_width, per_height, slope, inv_depth, hardness, opacity;
    words columns, rows; // Each is a pair of halves.
    signed_words shows;
} splat_lanes;

INLINED words scramble(words bits) {
    bits = (bits ^ bits >> 16) * 0x9e3779b1u;
    bits = (bits ^ bits >> 15) * 0x85ebca77u;
    return bits ^ bits >> 16;
}

// One of the three numbers from 0 to 1 that some random bits hold.
INLINED floats chance(words bits, int which) {
    return floats_of(bits >> 10 * which & 1023) * (1.0f / 1024) + 0.5f / 1024;
}

INLINED floats magnitude(floats values) {
    return (floats)((words)values & INT32_MAX);
}

// Close to a sine. Adding so large a number rounds to a whole one.
INLINED floats wave(floats turns) {
    floats part = turns - (turns + 0x1.8p23f - 0x1.8p23f);
    floats parabola = part * (8 - 16 * magnitude(part));
    return parabola * (0.775f + 0.225f * magnitude(parabola));
}

INLINED vectors3 plus_times(vectors3 sum, stoa_vec3 way, floats times) {
    return (vectors3){sum.x + way.x * times, sum.y + way.y * times, sum.z + way.z * times};
}

INLINED vectors3 scaled(vectors3 way, floats times) {
    return (vectors3){way.x * times, way.y * times, way.z * times};
}

// Evenly over the cone's part of a sphere.
INLINED vectors3 launch(const aimed_cloud *aimed, words bits) {
    floats ahead = 1 - aimed->cone_depth * chance(bits, 1), turns = chance(bits, 2);
    floats aside = square_root(magnitude(1 - ahead * ahead));
    vectors3 way = plus_times((vectors3){0}, aimed->cone[0], ahead);
    way = plus_times(way, aimed->cone[1], aside * wave(turns));
    way = plus_times(way, aimed->cone[2], aside * wave(turns + 0.25f));
    return scaled(way, aimed->emitter.speed * (1 - aimed->emitter.variation * chance(bits, 0)));
}

// With a drag of k, a speed falls to e^-kt of itself after t seconds. `kept` is close to that, and
// the distances that a unit of speed and of acceleration have come to follow from it.
INLINED particle_lanes particles_at(const aimed_cloud *aimed, words number, floats age) {
    const stoa_emitter *emitter = &aimed->emitter;
    words of_launch = scramble(aimed->seed + number * 0x2545f491u);
    words of_place = scramble(of_launch + 1), of_life = scramble(of_launch + 2);
    floats lived = age / (emitter->life * (1 - emitter->variation * chance(of_life, 0)));
    floats dragged = emitter->drag * age, kept = 1 / (1 + dragged * (1 + dragged / 2));
    floats coasted = age * (1 + dragged / 2) * kept, fallen = age * age * (1 + dragged) / 2 * kept;
    floats phase = chance(of_life, 2), wander = emitter->turbulence * lived;

    vectors3 way = launch(aimed, of_launch);
    vectors3 at = plus_times(scaled(way, coasted), aimed->source, each_float(1));
    at = plus_times(at, aimed->velocity, -age);
    at = plus_times(at, aimed->acceleration, fallen);
    for (int i = 0; i < 3; i++) at = plus_times(at, aimed->area[i], chance(of_place, i) - 0.5f);
    at = plus_times(at, aimed->east, wander * wave(phase + 0.9f * lived));
    at = plus_times(at, aimed->north, wander * wave(37 * phase + 0.7f * lived));
    return (particle_lanes){.position = at,
                            .velocity = plus_times(scaled(way, kept), aimed->acceleration, coasted),
                            .lived = lived,
                            .radius =
                                (emitter->size + (emitter->end_size - emitter->size) * lived) / 2 *
                                (1 - emitter->variation * chance(of_life, 1))};
}

// The share that shows of a particle, as it is born, dies or comes so near as to fill the screen.
INLINED floats presence(const stoa_emitter *emitter, const particle_lanes *of) {
    floats young = (of->lived + 1e-5f) * (1 / (emitter->fade_in + 1e-6f));
    floats old = (1 - of->lived) * (1 / (emitter->fade_out + 1e-6f));
    floats near = (of->position.y - 1.5f * of->radius - 4) / (of->radius + 8);
    return clamped(young, 0, 1) * clamped(old, 0, 1) * clamped(near, 0, 1) *
           stoa_clamp(1 - emitter->translucency, 0, 1);
}

// The whole numbers within some distance of a middle and within limits, as a first and an end.
INLINED words range_about(floats middle, floats distance, float low, float high) {
    return words_of(clamped(middle - distance + 1, low, high)) |
           words_of(clamped(middle + distance + 1, low, high)) << 16;
}

// A disc, a pixel and a streak each have a variance on the screen, and the splat has their sum. So
// a particle that is smaller than a pixel grows fainter, and does not flicker.
INLINED splat_lanes splats_of(const aimed_cloud *aimed, const particle_lanes *of) {
    vectors3 at = of->position, way = scaled(of->velocity, each_float(aimed->emitter.streak / 2));
    floats inv_depth = 1 / at.y, nearing = way.y * inv_depth;
    floats across = aimed->focal_x * inv_depth, down = aimed->focal_y * inv_depth;
    floats streak_x = (way.x - at.x * nearing) * across, streak_y = (at.z * nearing - way.z) * down;
    floats radius_x = of->radius * across, radius_y = of->radius * down;
    floats disc_x = radius_x * radius_x + 1, disc_y = radius_y * radius_y + 1;
    floats half_width = square_root(disc_x + streak_x * streak_x), per_width = 1 / half_width;
    floats half_height = square_root(disc_y + streak_y * streak_y);
    floats lean = streak_y * per_width;
    splat_lanes made = {.x = aimed->middle + at.x * across,
                        .y = aimed->horizon - at.z * down,
                        .per_width = per_width,
                        .per_height = 1 / square_root(disc_y + lean * lean * disc_x),
                        .slope = streak_x * per_width * lean,
                        .inv_depth = inv_depth,
                        .hardness = at.y * at.y / (of->radius + 0.5f),
                        .opacity = presence(&aimed->emitter, of) * FULL_LIGHT *
                                   least(radius_y / square_root(disc_y), each_float(1))};
    made.columns = range_about(made.x, half_width, aimed->x0, aimed->x1);
    made.rows = range_about(made.y, half_height, 0, aimed->height);
    made.shows = (made.opacity >= 1) & (half_width + half_height < 1e5f) &
                 ((made.columns & 0xffff) < made.columns >> 16) &
                 ((made.rows & 0xffff) < made.rows >> 16);
    return made;
}

// As stoa_cone_share, for ways whose squared lengths are given.
INLINED floats share_in_cone(const stoa_cone *cone, vectors3 way, floats squared) {
    floats ahead = cone->axis.x * way.x + cone->axis.y * way.y + cone->axis.z * way.z;
    floats share = clamped((ahead / square_root(squared) - cone->edge) * cone->scale, 0, 1);
    return share * share * (3 - 2 * share);
}

// A colour that is too bright keeps its hue.
INLINED words colors_of(const aimed_cloud *aimed, const particle_lanes *of) {
    vectors3 light = {each_float(aimed->light.r), each_float(aimed->light.g),
                      each_float(aimed->light.b)};
    for (const cloud_light *at = aimed->lights; at < aimed->lights + aimed->light_count; at++) {
        vectors3 way = plus_times(of->position, at->position, each_float(-1));
        floats squared = way.x * way.x + way.y * way.y + way.z * way.z;
        floats left = greatest(1 - squared * at->falloff, each_float(0)), share = left * left;
        if (at->cone.scale > 0) share *= share_in_cone(&at->cone, way, squared);
        light = plus_times(light, (stoa_vec3){at->color.r, at->color.g, at->color.b}, share);
    }
    stoa_rgb young = aimed->emitter.color, old = aimed->emitter.end_color;
    floats red = (young.r + (old.r - young.r) * of->lived) * light.x;
    floats green = (young.g + (old.g - young.g) * of->lived) * light.y;
    floats blue = (young.b + (old.b - young.b) * of->lived) * light.z;
    floats full = each_float(aimed->emitter.additive ? 2 : 1);
    floats scale = 255.5f / greatest(greatest(red, green), greatest(blue, full));
    return words_of(clamped(red * scale, 0, 255)) | words_of(clamped(green * scale, 0, 255)) << 8 |
           words_of(clamped(blue * scale, 0, 255)) << 16 |
           (aimed->emitter.additive ? 0 : 0xff000000);
}

TARGET static uint32_t project_particles(const aimed_cloud *aimed, particle_run run,
                                         splat *splats) {
    splat *next = splats;
    for (uint32_t done = 0; done < run.count; done += LANES) {
        words older = lane_numbers() + done;
        particle_lanes some =
            particles_at(aimed, run.number - older, run.age + run.age_step * floats_of(older));
        splat_lanes made = splats_of(aimed, &some);
        words colors = colors_of(aimed, &some), shows = up_to((words)made.shows, run.count - done);
        for (uint32_t lanes = top_bits(shows); lanes; lanes &= lanes - 1) {
            int i = __builtin_ctz(lanes);
            *next++ = (splat){.x = made.x[i],
                              .y = made.y[i],
                              .per_width = made.per_width[i],
                              .per_height = made.per_height[i],
                              .slope = made.slope[i],
                              .inv_depth = made.inv_depth[i],
                              .hardness = made.hardness[i],
                              .opacity = made.opacity[i],
                              .color = colors[i],
                              .x0 = (uint16_t)made.columns[i],
                              .x1 = (uint16_t)(made.columns[i] >> 16),
                              .rows = {(uint16_t)made.rows[i], (uint16_t)(made.rows[i] >> 16)}};
        }
    }
    return (uint32_t)(next - splats);
}
