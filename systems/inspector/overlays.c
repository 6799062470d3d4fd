// Lines over the 3D view. Whatever moves is drawn where the scene has it, between two ticks.
#include "nearest.h"
#include "view.h"

#include <stoa/components/body.h>
#include <stoa/components/orientation.h>
#include <stoa/components/sector.h>
#include <stoa/entities.h>
#include <stoa/sight.h>
#include <stoa/vector_math.h>
#include <stoa/widgets.h>

#define HIDDEN_COLOR STOA_RGBA(150, 160, 190, 170)
#define SHADOW_COLOR STOA_RGBA(0, 0, 0, 130)
#define HELD_UP_COLOR STOA_RGBA(255, 150, 40, 255)
#define HIDDEN_OPACITY 0.22f // Of a body behind a wall,
#define HIDDEN_RANGE 1024.0f // which is drawn only within this many map units.
#define FEW_LINES 16.0f
#define GOAL_RADIUS 8.0f
#define BEFORE_THE_EYE 24.0f // Map units at which a line to the viewer ends.

typedef struct pen {
    const stoa_inspector_frame *frame;
    stoa_projection lens;
    float thickness;
    stoa_pixel color;
} pen;

static pen pen_for(const stoa_inspector_frame *frame, float thickness, stoa_pixel color) {
    return (pen){.frame = frame,
                 .lens =
                     stoa_projection_of(&frame->scene->camera, stoa_draw_list_size(frame->list)),
                 .thickness = thickness,
                 .color = color};
}

static void draw_line(const pen *with, stoa_vec3 from, stoa_vec3 to) {
    stoa_vec2 ends[2];
    if (!stoa_project_line(&with->lens, from, to, ends)) return;
    // A shadow keeps a line that is at full strength clear against a bright wall.
    float drop = 0.7f * with->thickness;
    if (with->color >> 24 == 255)
        stoa_draw_line(with->frame->list, (stoa_vec2){ends[0].x + drop, ends[0].y + drop},
                       (stoa_vec2){ends[1].x + drop, ends[1].y + drop}, with->thickness,
                       SHADOW_COLOR);
    stoa_draw_line(with->frame->list, ends[0], ends[1], with->thickness, with->color);
}

static stoa_vec3 raised(stoa_vec3 point, float height) {
    return (stoa_vec3){point.x, point.y, point.z + height};
}

static stoa_vec3 towards(stoa_vec3 centre, float radians, float distance) {
    return (stoa_vec3){centre.x + cosf(radians) * distance, centre.y + sinf(radians) * distance,
                       centre.z};
}

static float distance_from_eye(const pen *with, stoa_vec3 point) {
    return stoa_distance(stoa_xy(with->lens.eye), stoa_xy(point));
}

static void draw_ring(const pen *with, stoa_vec3 centre, float radius) {
    float radii_away = distance_from_eye(with, centre) / radius;
    int sides = radii_away < 8 ? 32 : radii_away < 24 ? 16 : 8;
    float turn = 2 * (float)M_PI / (float)sides;
    for (int i = 0; i < sides; i++)
        draw_line(with, towards(centre, (float)i * turn, radius),
                  towards(centre, (float)(i + 1) * turn, radius));
}

// Its two ends, and the sides that make its outline. From inside, as of the viewer's, it has none.
static void draw_cylinder(const pen *with, stoa_vec3 at, stoa__cylinder shape) {
    float distance = distance_from_eye(with, at);
    if (!(distance > shape.radius)) return;
    draw_ring(with, raised(at, shape.bottom), shape.radius);
    draw_ring(with, raised(at, shape.top), shape.radius);
    float to_eye = atan2f(with->lens.eye.y - at.y, with->lens.eye.x - at.x);
    for (int side = -1; side <= 1; side += 2) {
        stoa_vec3 edge =
            towards(at, to_eye + (float)side * acosf(shape.radius / distance), shape.radius);
        draw_line(with, raised(edge, shape.bottom), raised(edge, shape.top));
    }
}

static void draw_marker(const pen *with, stoa_vec3 at) {
    float size = STOA__MARKER.radius;
    if (!(distance_from_eye(with, at) > size)) return;
    draw_line(with, (stoa_vec3){at.x - size, at.y, at.z}, (stoa_vec3){at.x + size, at.y, at.z});
    draw_line(with, (stoa_vec3){at.x, at.y - size, at.z}, (stoa_vec3){at.x, at.y + size, at.z});
    draw_line(with, raised(at, -size), raised(at, size));
}

// False if the entity has no position.
static bool find_place(const pen *with, stoa_entity entity, stoa_place *place) {
    const stoa_position *position =
        stoa_read(with->frame->snapshots.current, entity, stoa_position);
    if (position) *place = stoa__drawn_place(with->frame, entity, position);
    return position;
}

static void draw_body(pen with, stoa_entity entity) {
    const stoa_world *world = with.frame->snapshots.current;
    const stoa_scene *scene = with.frame->scene;
    const stoa_body *body = stoa_read(world, entity, stoa_body);
    stoa_place place;
    if (!find_place(&with, entity, &place)) return;
    stoa_place eye = {scene->camera.position, scene->camera.sector};
    bool is_seen = stoa_sees(scene->space, eye, place, body ? body->height : STOA__MARKER.top);
    if (!is_seen && distance_from_eye(&with, place.position) > HIDDEN_RANGE) return;
    with.color = stoa_fade(body && body->solid ? STOA__BODY_COLOR : STOA_UI_INK,
                           is_seen ? 0.75f : HIDDEN_OPACITY);
    if (!body) {
        draw_marker(&with, place.position);
        return;
    }
    draw_cylinder(&with, place.position,
                  (stoa__cylinder){.radius = body->radius, .top = body->height});
    const stoa_orientation *facing = stoa_read(world, entity, stoa_orientation);
    if (facing && body->solid && distance_from_eye(&with, place.position) > body->radius)
        draw_line(&with, place.position,
                  towards(place.position, facing->yaw * (float)M_PI / 180, 1.4f * body->radius));
}

static bool is_in_view(const stoa_projection *lens, stoa_vec3 at, float radius) {
    stoa_vec2 delta = stoa_delta(stoa_xy(lens->eye), stoa_xy(at));
    float depth = stoa_dot(lens->forward, delta) + radius;
    float aside = fabsf(stoa_cross(lens->forward, delta)) - radius;
    return depth > 0 && aside * lens->focal_x < depth * lens->centre_x;
}

void stoa__draw_bodies(const stoa_inspector_frame *frame, float thickness) {
    pen with = pen_for(frame, thickness, 0);
    stoa__nearest nearest = {.eye = with.lens.eye};
    for (stoa_query query =
             stoa_each(frame->snapshots.current, stoa_position, stoa_optional(stoa_body));
         stoa_next_span(&query);) {
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        const stoa_body *bodies = stoa_span_read(&query, stoa_body);
        for (size_t i = 0; i < query.count; i++)
            if (is_in_view(&with.lens, positions[i].at,
                           2 * (bodies ? bodies[i].radius : STOA__MARKER.radius)))
                stoa__nearest_offer(&nearest, query.ids[i], positions[i].at);
    }
    stoa__nearest_trim(&nearest);
    for (uint32_t i = nearest.count; i--;) draw_body(with, nearest.items[i].entity);
}

// A follower knows only its next corners. A faint line joins the last of them to its goal.
static void draw_path(pen with, const stoa__path *path) {
    stoa_place place;
    if (!find_place(&with, path->entity, &place)) return;
    bool is_held_up = path->status == STOA_PATH_UNREACHABLE || path->status == STOA_PATH_BLOCKED;
    with.color = is_held_up ? HELD_UP_COLOR : STOA__PATH_COLOR;
    stoa_vec3 from = place.position;
    for (uint32_t i = 0; i < path->count; from = path->corners[i++]) {
        draw_line(&with, from, path->corners[i]);
        draw_ring(&with, path->corners[i], GOAL_RADIUS / 4);
    }
    draw_ring(&with, path->goal, GOAL_RADIUS);
    with.color = stoa_fade(with.color, 0.35f);
    draw_line(&with, from, path->goal);
}

// A line to the eye itself would be a point, so one to the viewer goes to the foot of the frame.
static void draw_sight(pen with, const stoa__sight *sight, float opacity) {
    stoa_place looker, target;
    if (!find_place(&with, sight->looker, &looker) || !find_place(&with, sight->target, &target))
        return;
    stoa_vec3 end = raised(target.position, sight->target_height / 2), eye = with.lens.eye;
    end = (stoa_vec3){end.x + sight->offset.x, end.y + sight->offset.y, end.z + sight->offset.z};
    if (distance_from_eye(&with, end) < 1) {
        stoa_vec2 size = stoa_draw_list_size(with.frame->list);
        stoa_vec3 ray = stoa_unproject(&with.lens, (stoa_vec2){size.x / 2, size.y});
        end = (stoa_vec3){eye.x + ray.x * BEFORE_THE_EYE, eye.y + ray.y * BEFORE_THE_EYE,
                          eye.z + ray.z * BEFORE_THE_EYE};
    }
    with.color = stoa_fade(sight->sees ? STOA__SEES_COLOR : HIDDEN_COLOR, opacity);
    draw_line(&with, raised(looker.position, sight->eye_height), end);
}

void stoa__draw_paths_and_sight(const stoa_inspector_frame *frame, float thickness,
                                const stoa__capture *shown) {
    pen with = pen_for(frame, 1.5f * thickness, 0);
    // Those of a crowd fade, but for the selection's.
    float opacity = stoa_clamp(FEW_LINES / (float)(shown->sights.count + 1), 0.25f, 1);
    for (uint32_t i = 0; i < shown->sights.count; i++) {
        const stoa__sight *sight = &shown->sights.items[i];
        draw_sight(with, sight,
                   stoa_same_entity(sight->looker, shown->selected.of.entity) ? 1 : opacity);
    }
    for (uint32_t i = 0; i < shown->paths.count; i++) draw_path(with, &shown->paths.items[i]);
}

// A wall's top and bottom edges, at the heights of a sector that may be a slab's.
static void draw_wall(const pen *with, uint32_t index, uint32_t sector) {
    stoa_space space = with->frame->scene->space;
    stoa_wall wall = stoa_space_wall(space, index);
    stoa_vec2 a = wall.start, b = wall.end;
    draw_line(with, stoa_with_z(a, (float)stoa_floor_at(space, sector, a.x, a.y)),
              stoa_with_z(b, (float)stoa_floor_at(space, sector, b.x, b.y)));
    draw_line(with, stoa_with_z(a, (float)stoa_ceiling_at(space, sector, a.x, a.y)),
              stoa_with_z(b, (float)stoa_ceiling_at(space, sector, b.x, b.y)));
}

static void draw_outline(const pen *with, uint32_t shape, uint32_t heights) {
    const stoa_sector *sector = &stoa_level_sectors(with->frame->scene->space.level)[shape];
    for (uint32_t i = 0; i < sector->wall_count; i++)
        draw_wall(with, sector->first_wall + i, heights);
}

// With the slabs and the wall group that it controls.
static void draw_sector(const pen *with, uint32_t sector) {
    const stoa_level *level = with->frame->scene->space.level;
    draw_outline(with, sector, sector);
    uint32_t count;
    const uint32_t *hosts = stoa_level_slab_sectors(level, sector, &count);
    for (uint32_t i = 0; i < count; i++) draw_outline(with, hosts[i], sector);
    const stoa_wall_group *groups = stoa_level_groups(level, &count);
    for (uint32_t group = 1, wall_count; group <= count; group++) {
        if (groups[group - 1].sector != sector) continue;
        const uint32_t *walls = stoa_level_group_walls(level, group, &wall_count);
        for (uint32_t i = 0; i < wall_count; i++)
            draw_wall(with, walls[i], stoa_level_walls(level)[walls[i]].sector);
    }
}

void stoa__draw_highlight(const stoa_inspector_frame *frame, float thickness, stoa_entity entity,
                          stoa_pixel color) {
    pen with = pen_for(frame, thickness, color);
    const stoa_world *world = frame->snapshots.current;
    const stoa_sector_state *sector = stoa_read(world, entity, stoa_sector_state);
    const stoa_body *body = stoa_read(world, entity, stoa_body);
    stoa_place place;
    if (sector)
        draw_sector(&with, (uint32_t)(sector - stoa_read_all(world, stoa_sector_state, NULL)));
    if (find_place(&with, entity, &place))
        draw_cylinder(&with, place.position,
                      body ? (stoa__cylinder){.radius = body->radius, .top = body->height}
                           : stoa__bounds_of(frame, entity));
}
