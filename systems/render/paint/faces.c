// Describes walls and sprites as the one kind of vertical surface that they both are.
#include "painter.h"

#include "spans/occupancy.h"

// A sprite has no one direction, so it takes a fixed share of the sun.
#define SPRITE_SUNLIT 0.6

// Over the eye, without slopes.
static double height_of(const scan *of, bool floor) {
    return (floor ? of->floor : of->ceiling).height - of->view->z;
}

// A slab's side starts where the wall's lower part does, so that it runs on from wall to wall.
static stoa_wall_part side_of(const stoa_slab *slab, const stoa_wall_look *wall) {
    const stoa_wall_part *own =
        wall->upper.texture || !wall->lower.texture ? &wall->upper : &wall->lower;
    if (slab->flags & STOA_SLAB_WALL_SIDES && own->texture) return *own;
    stoa_wall_part side = slab->side;
    side.offset.x += wall->lower.offset.x / wall->lower.scale.x * side.scale.x;
    return side;
}

// `side` is room for that of a slab.
static const stoa_wall_part *part_shown(const span *part, const stoa_wall_look *wall,
                                        stoa_wall_part *side) {
    if (part->slab) *side = side_of(part->slab->slab, wall);
    return part->slab                            ? side
           : part->surface == STOA_SURFACE_UPPER ? &wall->upper
           : part->surface == STOA_SURFACE_LOWER ? &wall->lower
                                                 : &wall->middle;
}

const stoa_texture *stoa__texture_of(const picture *pic, const span *part) {
    if (part->sprite) return part->sprite->texture;
    if (part->surface == STOA_SURFACE_SKY) return NULL;
    stoa_wall_part side;
    uint32_t number = part->plane
                          ? part->plane->look->texture
                          : part_shown(part, look_of(pic, part->wall->index), &side)->texture;
    return number ? pic->scene->textures[number] : NULL;
}

// In map units of the texture: v at the height of the eye.
static double v_at_eye(const span *part, const stoa_wall_part *look, const wall_face *face) {
    if (part->slab)
        return look->offset.y + look->scale.y * (part->slab->top.height - part->scan->view->z);
    bool floor = look->anchor == STOA_ANCHOR_FLOOR || look->anchor == STOA_ANCHOR_FLOOR_BEHIND;
    double here = height_of(part->scan, floor);
    double behind = part->behind ? height_of(part->behind, floor) : here;
    if (!face->see_through)
        return look->offset.y +
               look->scale.y * (look->anchor >= STOA_ANCHOR_CEILING_BEHIND ? behind : here);
    double v =
        look->offset.y + look->scale.y * (floor ? GREATER(here, behind) : LESSER(here, behind));
    return floor == (look->scale.y > 0) ? v + face->texture->size.y : v;
}

void stoa__paint_wall(painter *brush, const span *part, bool see_through) {
    const picture *pic = brush->pic;
    stoa_wall posed;
    const stoa_wall *wall =
        stoa_pose_wall(pic->scene->space, pic->walls, part->wall->index, &posed);
    const stoa_wall_look *looks = look_of(pic, part->wall->index);
    const stoa_slab *slab = part->slab ? part->slab->slab : NULL;
    stoa_wall_part side;
    const stoa_wall_part *look = part_shown(part, looks, &side);
    bool faded_out = wall->link != STOA_NONE && !part->behind;
    if (!look->texture || faded_out) {
        if (!see_through) stoa__paint_black(brush, part);
        return;
    }
    const view *from = part->scan->view;
    const stoa_texture *texture = pic->scene->textures[look->texture];
    double run_x = (double)wall->end.x - wall->start.x, run_y = (double)wall->end.y - wall->start.y;
    double length = sqrt(run_x * run_x + run_y * run_y);
    run_x /= length;
    run_y /= length;
    double u_scale = look->scale.x / texture->size.x;
    double eye_along = (from->x - wall->start.x) * run_x + (from->y - wall->start.y) * run_y;
    view_point along = view_direction(from, run_x * u_scale, run_y * u_scale);
    double sunlit = run_y * pic->toward_sun.x - run_x * pic->toward_sun.y;
    wall_face face = {
        .texture = texture,
        .inv_depth = part->wall->inv_depth,
        .u_base = look->offset.x / texture->size.x + eye_along * u_scale,
        .u_rate = {along.depth, along.side},
        .v_rate = look->scale.y / texture->size.y,
        .shade = stoa__shade_in(pic, from, part->scan->light_sector, looks->light, sunlit),
        .front = {run_y, -run_x, 0, run_x * wall->start.y - run_y * wall->start.x},
        .see_through = see_through,
        .repeats_down = !see_through || slab || wall->flags & STOA_WALL_REPEAT_MIDDLE,
        .opacity = opacity_of(slab ? slab->translucency : looks->translucency),
    };
    face.v_base = v_at_eye(part, look, &face) / texture->size.y;
    stoa__paint_wall_face(brush, part, &face);
}

uint32_t stoa__light_sector_of(const picture *pic, const span *part) {
    uint32_t own = pic->scene->sprites[part->sprite->thing].sector;
    return part->scan->storey || stoa_is_stacked(&pic->sectors[own]) ? part->scan->light_sector
                                                                     : own;
}

void stoa__paint_sprite(painter *brush, const span *part) {
    const picture *pic = brush->pic;
    const seen_thing *seen = part->sprite;
    const stoa_scene_sprite *sprite = &pic->scene->sprites[seen->thing];
    const stoa_texture *texture = seen->texture;
    double width = seen->side_at_1 - seen->side_at_0;
    stoa_picture_edges edges = edges_of(sprite, texture);
    float fade = stoa__fade_of(pic, seen->view);
    uint32_t sector = stoa__light_sector_of(pic, part);
    wall_face face = {
        .texture = texture,
        .inv_depth = {seen->inv_depth, 0},
        .u_base = -seen->side_at_0 / width,
        .u_rate = {0, 1 / width},
        .v_base = (edges.top + seen->z - seen->view->z) / (edges.top - edges.bottom),
        .v_rate = 1 / (edges.top - edges.bottom),
        .shade = sprite->glows
                     ? full_shade(fade)
                     : stoa__shade_in(pic, seen->view, sector, sprite->light, SPRITE_SUNLIT),
        .glows = sprite->glows,
        .see_through = true,
        .blend = sprite->blend,
        .opacity = opacity_of(sprite->translucency),
    };
    stoa__paint_wall_face(brush, part, &face);
}
