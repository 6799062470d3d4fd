// Everything that the renderer needs for one frame. It borrows all that it points to.
#pragma once

#include <stoa/alignment.h>
#include <stoa/color_filter.h>
#include <stoa/level.h>
#include <stoa/model.h>
#include <stoa/optics.h>
#include <stoa/panorama.h>
#include <stoa/particles.h>
#include <stoa/texture.h>

typedef struct stoa_scene_camera {
    stoa_vec3 position; // Of the eye.
    uint32_t sector;    // Where to start looking for the position: it tells overlaps apart.
    float yaw;          // Degrees.
    float pitch;        // Degrees up, drawn by shearing, and held within 60 either way.
    float fov;          // Degrees across the central 4:3 of the picture; 0 means 90.
} stoa_scene_camera;

typedef enum stoa_blend {
    STOA_BLEND_OVER, // Covers what is behind.
    STOA_BLEND_ADD,  // Brightens it.
} stoa_blend;

// A picture. Unless it is aligned otherwise, it stands upright and turns to face the camera.
typedef struct stoa_scene_sprite {
    const stoa_sprite_pose *pose;
    stoa_vec3 position;
    uint32_t sector;
    float yaw;   // Degrees; picks the view, or turns a fixed picture, which shows view 0.
    float scale; // 0 means 1.
    stoa_blend blend;
    float translucency;            // 0 is opaque.
    bool glows;                    // Ignores light.
    bool is_viewer;                // The camera's own body, which only mirrors and portals show.
    bool flip_x, flip_y, centered; // As in stoa_picture_layout,
    stoa_alignment alignment;      // and so are these.
    stoa_vec2 stretch;
    float light;    // Added to the sector's.
    bool one_sided; // A fixed one cannot be seen from behind.
    // A fixed one that shows only on the wall, floor or ceiling that its position lies on, and
    // takes that surface's slope and light.
    bool is_decal;
} stoa_scene_sprite;

// A triangle model at one moment of its animation.
typedef struct stoa_scene_model {
    const stoa_model *model;
    stoa_model_pose pose; // model->rest, or from stoa_model_animate.
    stoa_vec3 position;
    uint32_t sector;
    float yaw, pitch; // Degrees; pitch raises its nose.
    float scale;      // 0 means 1.
    bool is_viewer;   // The camera's own body, which only mirrors and portals show.
} stoa_scene_model;

// A point light, with shadows.
typedef struct stoa_scene_light {
    stoa_vec3 position;
    uint32_t sector;
    float radius;   // Map units at which it has faded to nothing.
    stoa_rgb color; // At its centre; may exceed 1.
    stoa_cone cone; // Makes it a spot light.
} stoa_scene_light;

// The particles that an emitter let out while it stood still or moved in a straight line. Times are
// seconds on the emitter's own clock, by which its first burst is at 0.
typedef struct stoa_scene_emitter {
    const stoa_emitter *emitter;
    stoa_vec3 position; // At the time `from`.
    uint32_t sector;
    float yaw, pitch;   // Degrees.
    stoa_vec3 velocity; // Map units a second.
    uint32_t seed;
    double now;
    double from, until; // It let them out between these; an `until` of 0 means `now`.
} stoa_scene_emitter;

// A wall that no longer looks as it was loaded: a pressed switch, or one that scrolls.
typedef struct stoa_scene_wall {
    uint32_t wall;
    stoa_wall_look look;
} stoa_scene_wall;

typedef struct stoa_scene_sky {
    const stoa_texture *panorama;
    // Used in its place if set: east, north, west, south, up and down, each as seen from inside.
    // Up and down are as seen when facing east and then tilting the head.
    const stoa_texture *cube[6];
    stoa_panorama_layout layout;
} stoa_scene_sky;

// Wherever a wall, a plane or a sprite has this very texture, it shows the camera's view instead,
// whatever light is on it. The texture gives the picture's size and shape, and itself shows only
// where monitors are seen too deep within each other.
typedef struct stoa_scene_monitor {
    const stoa_texture *texture;
    stoa_scene_camera camera;
} stoa_scene_monitor;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): it grows only at its end.
typedef struct stoa_scene {
    stoa_space space;
    // Indexed by the level's texture numbers, so [0] is unused. None of the others is NULL.
    const stoa_texture *const *textures;
    const stoa_scene_wall *changed_walls; // In order of wall.
    uint32_t changed_wall_count;
    // NULL, or the level's sectors with other textures and offsets on their planes.
    const stoa_sector *changed_sectors;
    stoa_scene_sky sky;
    stoa_scene_camera camera;
    const stoa_scene_sprite *sprites; // Fastest when each keeps its index from frame to frame.
    uint32_t sprite_count;
    const stoa_scene_model *models;
    uint32_t model_count;

    const stoa_scene_light *lights;
    uint32_t light_count;
    stoa_rgb ambient;        // Added everywhere.
    stoa_rgb sun;            // Directional light, on surfaces that face it. It casts no shadow.
    stoa_vec3 sun_direction; // The way that it shines.

    // more_skies[0] is the sky of planes whose sky_number is 1. Past the last, they show `sky`.
    const stoa_scene_sky *more_skies;
    const stoa_scene_monitor *monitors;
    uint32_t more_sky_count, monitor_count;
    stoa_color_filter filter;
    const stoa_scene_emitter *emitters; // Fastest when each keeps its index from frame to frame.
    uint32_t emitter_count;
    bool things_cast_shadows; // Models, and opaque sprites that face the camera and do not glow.
} stoa_scene;
