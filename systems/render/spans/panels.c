#include "panels.h"

#include "occupancy.h"

// Map units, and more for each unit of a picture's width: a map gives angles in steps.
#define LIFT 0.5
#define LIFT_BY_WIDTH 0.0025

// Map units.
#define NEAREST_CORNER 1e-3
#define EDGE_ON 1e-3

// The axis that is 0 at `from` map units along a direction from the thing, and 1 at `to`.
static picture_axis axis_along(const seen_thing *seen, double x, double y, double from, double to) {
    const view *eye = seen->view;
    double per_unit = 1 / (to - from), along = (eye->x - seen->x) * x + (eye->y - seen->y) * y;
    return (picture_axis){(along - from) * per_unit,
                          view_direction(eye, x * per_unit, y * per_unit), 0};
}

// Bounds the columns by the edges of a polygon in the plan, as far as they are before the eye.
static void find_columns(const picture *pic, seen_thing *seen, const view_point *corners,
                         int count) {
    double left = INFINITY, right = -INFINITY;
    for (int i = 0; i < count; i++) {
        view_point at = corners[i];
        for (int turn = 1; turn < count && corners[i].depth < NEAREST_CORNER; turn += 2) {
            view_point next = corners[(i + turn) % count];
            if (!(next.depth >= NEAREST_CORNER)) continue;
            double share = (NEAREST_CORNER - at.depth) / (next.depth - at.depth);
            double aside = (at.side + share * (next.side - at.side)) / NEAREST_CORNER;
            left = LESSER(aside, left);
            right = GREATER(aside, right);
        }
        if (!(at.depth >= NEAREST_CORNER)) continue;
        left = LESSER(at.side / at.depth, left);
        right = GREATER(at.side / at.depth, right);
    }
    seen->x0 = column_from(&pic->ray_fan, left);
    seen->x1 = column_from(&pic->ray_fan, right);
}

// Returns the map units by which the eye is before its front.
static double see_upright(const picture *pic, seen_thing *seen, stoa_picture_edges edges,
                          panel *made) {
    const view *eye = seen->view;
    double x = seen->facing_x, y = seen->facing_y, tall = edges.top - edges.bottom;
    double before = (eye->x - seen->x) * x + (eye->y - seen->y) * y;
    view_point away = view_direction(eye, -x / before, -y / before);
    made->u = axis_along(seen, -y, x, edges.left, edges.right);
    made->v =
        (picture_axis){.at_eye = (edges.top + seen->z - eye->z) / tall, .by_height = -1 / tall};
    made->surface = (screen_plane){{away.depth, away.side}, 0};
    made->normal = (stoa_vec2){(float)(before < 0 ? -x : x), (float)(before < 0 ? -y : y)};
    const view_point ends[] = {
        view_place(eye, seen->x - y * edges.left, seen->y + x * edges.left),
        view_place(eye, seen->x - y * edges.right, seen->y + x * edges.right)};
    find_columns(pic, seen, ends, 2);
    return before;
}

static double see_level(const picture *pic, seen_thing *seen, stoa_picture_edges edges,
                        bool faces_up, panel *made) {
    double x = seen->facing_x, y = seen->facing_y;
    double right_x = faces_up ? y : -y, right_y = faces_up ? -x : x;
    made->u = axis_along(seen, right_x, right_y, edges.left, edges.right);
    made->v = axis_along(seen, x, y, edges.top, edges.bottom);
    made->height = seen->z - seen->view->z;
    made->surface = plane_on_screen(pic, (seen_plane){.height = made->height});
    view_point corners[4];
    for (int i = 0; i < 4; i++) {
        double across = i == 1 || i == 2 ? edges.right : edges.left;
        double up = i < 2 ? edges.top : edges.bottom;
        corners[i] = view_place(seen->view, seen->x + right_x * across + x * up,
                                seen->y + right_y * across + y * up);
    }
    find_columns(pic, seen, corners, 4);
    return faces_up ? -made->height : made->height;
}

bool stoa__see_panel(const picture *pic, seen_thing *seen, stoa_arena *arena) {
    const stoa_scene_sprite *sprite = &pic->scene->sprites[seen->thing];
    const stoa_texture *texture = sprite->pose->views[0];
    stoa_picture_edges edges = edges_of(sprite, texture);
    panel made = {.is_level = sprite->alignment != STOA_ALIGN_WALL, .is_decal = sprite->is_decal};
    double before = made.is_level
                        ? see_level(pic, seen, edges, sprite->alignment == STOA_ALIGN_FLOOR, &made)
                        : see_upright(pic, seen, edges, &made);
    made.distance = fabs(before);
    made.lift = LIFT + (made.is_level ? 0 : LIFT_BY_WIDTH * fabs(edges.right - edges.left));
    // A decal on a slope may show from lower than itself.
    bool shows = sprite->is_decal    ? made.is_level || before > 0
                 : sprite->one_sided ? before > EDGE_ON
                                     : made.distance > EDGE_ON;
    if (!shows || seen->x0 >= seen->x1) {
        seen->x1 = seen->x0;
        return true;
    }
    seen->texture = texture;
    seen->panel = stoa_arena_copy(arena, &made, 1, sizeof made);
    return seen->panel;
}

// Times inverse depth, an axis is linear on the screen.
void stoa__clip_to_edge(const picture *pic, picture_axis axis, double sign, double limit,
                        screen_plane surface, uint32_t x0, uint32_t x1, row_range *rows) {
    linear rise = rise_by_row(pic);
    double at_eye = axis.at_eye - limit;
    linear even = {at_eye * surface.by_aside.base + axis.across.depth + axis.by_height * rise.base,
                   at_eye * surface.by_aside.rate + axis.across.side};
    double by_row = sign * (at_eye * surface.by_row + axis.by_height * rise.rate);
    double inverse = fabs(by_row) > 1e-30 ? -1 / by_row : -1e30;
    linear edge = {1 + sign * even.base * inverse, sign * even.rate * inverse};
    for (uint32_t x = x0; x < x1; x++) {
        row_range *own = &rows[x - x0];
        *(inverse < 0 ? &own->top : &own->bottom) =
            (uint16_t)row_within(edge, pic->ray_fan.asides[x], *own);
    }
}

void stoa__clip_to_picture(const picture *pic, const panel *flat, screen_plane surface, uint32_t x0,
                           uint32_t x1, row_range *rows) {
    // The columns of an upright sprite are exact already.
    for (int i = flat->is_level || flat->is_decal ? 0 : 2; i < 4; i++)
        stoa__clip_to_edge(pic, i < 2 ? flat->u : flat->v, i % 2 ? -1 : 1, i % 2, surface, x0, x1,
                           rows);
}
