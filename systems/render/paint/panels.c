// Describes fixed sprites and decals as the walls and the planes that they are painted like.
#include "painter.h"

#include "light/plane_glow.h"
#include "monitors.h"
#include "spans/panels.h"

// Coordinates are rounded on their way to a texel, and past a picture's edge they would repeat it.
// So its edges are taken to lie this far further out, in repeats. A plane's depths are rounded too.
#define UPRIGHT_MARGIN 1e-6
#define LEVEL_MARGIN 1e-4
#define DEPTH_MARGIN (1.5 / DEPTH_FRACTION) // Map units.

static picture_axis with_margin(picture_axis axis, double margin) {
    double gain = 1 / (1 + 2 * margin);
    return (picture_axis){
        (axis.at_eye + margin) * gain, {axis.across.side * gain, axis.across.depth * gain}, 0};
}

// On the side of the eye, with a unit normal.
static half_space front_of(const span *part) {
    const seen_thing *seen = part->sprite;
    const panel *flat = seen->panel;
    if (part->under && part->under->plane) return stoa__front_of_plane(part->under);
    double up = flat->height < 0 ? 1 : -1, x = flat->normal.x, y = flat->normal.y;
    return flat->is_level ? (half_space){0, 0, up, -up * seen->z}
                          : (half_space){x, y, 0, -x * seen->x - y * seen->y};
}

// A decal is lit just as its surface is.
static shade shade_of_panel(const picture *pic, const span *part, half_space front, bool glows) {
    const span *under = part->under;
    const view *from = part->scan->view;
    float fade = stoa__fade_of(pic, from), light = pic->scene->sprites[part->sprite->thing].light;
    if (glows) return full_shade(fade);
    const stoa_plane *plane = under && under->plane ? under->plane->look : NULL;
    if (under) light += plane ? plane->light : look_of(pic, under->wall->index)->light;
    uint32_t sector = under ? under->scan->light_sector : stoa__light_sector_of(pic, part);
    stoa_vec3 sun = pic->toward_sun;
    shade own = stoa__shade_in(pic, from, sector, light,
                               front.x * sun.x + front.y * sun.y + front.z * sun.z);
    return plane ? with_own_glow(own, plane, fade) : own;
}

static texture_axis as_plane_axis(picture_axis axis) {
    axis =
        with_margin(axis, LEVEL_MARGIN + DEPTH_MARGIN * hypot(axis.across.side, axis.across.depth));
    return (texture_axis){fraction_of(axis.at_eye),
                          {axis.across.depth / DEPTH_FRACTION, axis.across.side / DEPTH_FRACTION}};
}

void stoa__paint_panel(painter *brush, const span *part) {
    const picture *pic = brush->pic;
    const seen_thing *seen = part->sprite;
    const stoa_scene_sprite *sprite = &pic->scene->sprites[seen->thing];
    const stoa_texture *live = pic->monitors ? stoa__monitor_picture(pic, seen->texture) : NULL;
    const stoa_texture *texture = live ? live : seen->texture;
    bool glows = sprite->glows || live;
    const panel *flat = seen->panel;
    half_space front = front_of(part);
    shade light = shade_of_panel(pic, part, front, glows);
    if (flat->is_level) {
        view_point u = flat->u.across, v = flat->v.across;
        double per_area = fabs(u.side * v.depth - u.depth * v.side);
        stoa__paint_plane_face(
            brush, part,
            &(plane_face){.texture = texture,
                          .u = as_plane_axis(flat->u),
                          .v = as_plane_axis(flat->v),
                          .density = sqrt(per_area * texture->width * texture->height),
                          .shade = light,
                          .front = front,
                          .glows = glows,
                          .see_through = true,
                          .blend = sprite->blend,
                          .opacity = opacity_of(sprite->translucency)});
        return;
    }
    picture_axis u = with_margin(flat->u, UPRIGHT_MARGIN);
    stoa__paint_wall_face(brush, part,
                          &(wall_face){.texture = texture,
                                       .inv_depth = part->under ? part->under->wall->inv_depth
                                                                : flat->surface.by_aside,
                                       .u_base = u.at_eye,
                                       .u_rate = {u.across.depth, u.across.side},
                                       .v_base = flat->v.at_eye,
                                       .v_rate = -flat->v.by_height,
                                       .shade = light,
                                       .front = front,
                                       .glows = glows,
                                       .see_through = true,
                                       .blend = sprite->blend,
                                       .opacity = opacity_of(sprite->translucency)});
}
