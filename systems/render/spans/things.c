#include "things.h"

#include "occupancy.h"
#include "panels.h"

#include <stdlib.h>

// Map units. Anything nearer would fill the screen with a few texels.
#define NEAREST_SPRITE 4.0

// Carries a position and a yaw through the portal that a thing reaches by.
static void locate(const picture *pic, seen_thing *seen, stoa_vec3 at, float yaw) {
    stoa_link link = {.xx = 1, .yy = 1};
    if (seen->link != STOA_NONE) link = stoa_level_links(pic->scene->space.level)[seen->link];
    double cosine = cos(yaw * RADIANS_PER_DEGREE), sine = sin(yaw * RADIANS_PER_DEGREE);
    seen->x = link.xx * at.x + link.xy * at.y + link.dx;
    seen->y = link.yx * at.x + link.yy * at.y + link.dy;
    seen->z = at.z + link.dz;
    seen->facing_x = link.xx * cosine + link.xy * sine;
    seen->facing_y = link.yx * cosine + link.yy * sine;
}

// The viewer's body surrounds the eye, and so does the half of it that has entered a portal.
static bool surrounds_eye(const seen_thing *seen) {
    const view *from = seen->view;
    if (!from->mirrors && !from->portals) return seen->link == STOA_NONE;
    return fabs(seen->x - from->x) + fabs(seen->y - from->y) < NEAREST_SPRITE;
}

static unsigned side_shown(const seen_thing *seen) {
    double x = seen->view->x - seen->x, y = seen->view->y - seen->y;
    return side_toward(seen->facing_x * x + seen->facing_y * y,
                       seen->facing_x * y - seen->facing_y * x);
}

static void see_sprite(const picture *pic, seen_thing *seen) {
    const stoa_scene_sprite *sprite = &pic->scene->sprites[seen->thing];
    locate(pic, seen, sprite->position, sprite->yaw);
    view_point at = view_place(seen->view, seen->x, seen->y);
    if (!(at.depth >= NEAREST_SPRITE) || (sprite->is_viewer && surrounds_eye(seen))) return;
    unsigned side = side_shown(seen);
    const stoa_texture *texture = seen->texture = sprite->pose->views[side];
    bool flipped = (sprite->pose->flipped >> side & 1) != is_mirrored(seen->view);
    stoa_picture_edges edges = edges_of(sprite, texture);
    seen->inv_depth = 1 / at.depth;
    seen->side_at_0 = at.side + (flipped ? -edges.left : edges.left);
    seen->side_at_1 = at.side + (flipped ? -edges.right : edges.right);
    seen->x0 =
        column_from(&pic->ray_fan, LESSER(seen->side_at_0, seen->side_at_1) * seen->inv_depth);
    seen->x1 =
        column_from(&pic->ray_fan, GREATER(seen->side_at_0, seen->side_at_1) * seen->inv_depth);
}

static bool see_fixed_sprite(const picture *pic, seen_thing *seen, stoa_arena *arena) {
    const stoa_scene_sprite *sprite = &pic->scene->sprites[seen->thing];
    locate(pic, seen, sprite->position, sprite->yaw);
    return (sprite->is_viewer && surrounds_eye(seen)) || stoa__see_panel(pic, seen, arena);
}

// Bounds the columns by a square around the model.
static void see_model(const picture *pic, seen_thing *seen) {
    const stoa_scene_model *model = &pic->scene->models[seen->thing - pic->scene->sprite_count];
    locate(pic, seen, model->position, model->yaw);
    view_point at = view_place(seen->view, seen->x, seen->y);
    double reach = stoa__model_reach(model);
    double near = GREATER(at.depth - reach, 1e-9), far = at.depth + reach;
    if (!(far > 0) || (model->is_viewer && surrounds_eye(seen))) return;
    seen->inv_depth = 1 / far;
    double left = at.side - reach, right = at.side + reach;
    seen->x0 = column_from(&pic->ray_fan, left / (left < 0 ? near : far));
    seen->x1 = column_from(&pic->ray_fan, right / (right > 0 ? near : far));
}

static seen_thing *see(const picture *pic, const view *from, const occupant *part,
                       seen_thing **known, stoa_arena *arena) {
    for (seen_thing *seen = known[part->thing]; seen; seen = seen->next_of_thing)
        if (seen->view == from && seen->link == part->link) return seen;
    seen_thing *seen = stoa_arena_take(arena, 1, sizeof *seen);
    if (!seen) return NULL;
    *seen = (seen_thing){from, part->thing, part->link, .next_of_thing = known[part->thing]};
    if (part->thing >= pic->scene->sprite_count)
        see_model(pic, seen);
    else if (pic->scene->sprites[part->thing].alignment == STOA_ALIGN_CAMERA)
        see_sprite(pic, seen);
    else if (!see_fixed_sprite(pic, seen, arena))
        return NULL;
    seen->x1 = GREATER(seen->x1, seen->x0);
    bool has_marks = seen->panel ? seen->panel->is_decal : seen->texture != NULL;
    seen->added = stoa_arena_zeroed(arena, has_marks ? seen->x1 - seen->x0 : 0, sizeof(double));
    return seen->added ? known[part->thing] = seen : NULL;
}

bool stoa__is_before(const seen_thing *one, const seen_thing *other) {
    if (one->inv_depth != other->inv_depth) return one->inv_depth > other->inv_depth;
    return one->thing != other->thing ? one->thing > other->thing : one->link < other->link;
}

static int nearest_first(const void *one, const void *other) {
    return stoa__is_before(*(seen_thing *const *)one, *(seen_thing *const *)other) ? -1 : 1;
}

const occupants *stoa__see_occupants(const picture *pic, scan *of, seen_thing **known,
                                     stoa_arena *arena) {
    if (of->occupants) return of->occupants;
    const occupant *first = pic->occupancy->first[of->sector];
    size_t most = 0;
    for (const occupant *part = first; part; part = part->next) most++;
    occupants *list = stoa_arena_take(arena, 1, sizeof *list + most * sizeof(seen_thing *));
    if (!list) return NULL;
    list->count = list->panel_count = 0;
    list->panels = list->things + most;
    for (const occupant *part = first; part; part = part->next) {
        seen_thing *seen = see(pic, of->view, part, known, arena);
        if (!seen) return NULL;
        if (seen->x0 == seen->x1) continue;
        *(seen->panel ? --list->panels : &list->things[list->count++]) = seen;
        list->panel_count += seen->panel != NULL;
    }
    if (list->panel_count > 1) stoa__sort_panels(list);
    if (list->count > 1) qsort(list->things, list->count, sizeof(seen_thing *), nearest_first);
    return of->occupants = list;
}
