// The transforms of mirrors and portals.
#include "level_internal.h"

#include <stoa/trig.h>

// Completes a link so that it takes one point to another.
static stoa_link pinned(stoa_link link, stoa_vec2 from, stoa_vec2 to) {
    link.dx = to.x - (link.xx * from.x + link.xy * from.y);
    link.dy = to.y - (link.yx * from.x + link.yy * from.y);
    return link;
}

static stoa_link mirror_link(const stoa_wall *wall) {
    double x = (double)wall->end.x - wall->start.x, y = (double)wall->end.y - wall->start.y;
    double cosine = (x * x - y * y) / (x * x + y * y), sine = 2 * x * y / (x * x + y * y);
    stoa_link link = {.xx = cosine, .xy = sine, .yx = sine, .yy = -cosine};
    return pinned(link, wall->start, wall->start);
}

static stoa_link portal_link(const stoa_wall *wall, const stoa_wall *far, float rise) {
    double x = (double)wall->end.x - wall->start.x, y = (double)wall->end.y - wall->start.y;
    double far_x = (double)far->start.x - far->end.x, far_y = (double)far->start.y - far->end.y;
    double lengths = sqrt((x * x + y * y) * (far_x * far_x + far_y * far_y));
    double cosine = (x * far_x + y * far_y) / lengths, sine = (x * far_y - y * far_x) / lengths;
    stoa_link link = {.xx = cosine, .xy = -sine, .yx = sine, .yy = cosine, .dz = rise};
    return pinned(link, wall->start, far->end);
}

bool stoa__make_links(const level_draft *draft, stoa_level *level) {
    const stoa_level_desc *desc = draft->desc;
    uint32_t *fronts = stoa_arena_take(draft->scratch, desc->line_count, sizeof *fronts);
    if (!fronts) return false;
    uint32_t most = 2 * desc->plane_portal_count;
    for (uint32_t line = 0; line < desc->line_count; line++) {
        fronts[line] = STOA_NONE;
        most += desc->lines[line].portal || desc->lines[line].flags & STOA_WALL_MIRROR;
    }
    for (uint32_t side = 0; side < draft->side_count; side += 2)
        if (draft->sides[side].line != STOA_NONE)
            fronts[draft->sides[side].line] = draft->sides[side].wall;
    level->links = stoa_arena_take(&level->arena, most, sizeof *level->links);
    level->portals = stoa_arena_take(&level->arena, most, sizeof *level->portals);
    level->mirrors = stoa_arena_take(&level->arena, most, sizeof *level->mirrors);
    if (!level->links || !level->portals || !level->mirrors) return false;

    for (uint32_t i = 0; i < desc->line_count; i++) {
        if (fronts[i] == STOA_NONE) continue;
        const stoa_line_desc *line = &desc->lines[i];
        stoa_wall *wall = &level->walls[fronts[i]];
        if (line->portal) {
            wall->twin = fronts[line->portal_line];
            const stoa_wall *far = &level->walls[wall->twin];
            wall->behind = far->sector;
            level->portals[level->portal_count++] = fronts[i];
            wall->link = level->link_count++;
            level->links[wall->link] = portal_link(wall, far, line->portal_rise);
        } else if (wall->flags & STOA_WALL_MIRROR) {
            wall->behind = wall->twin = STOA_NONE;
            level->mirrors[level->mirror_count++] = fronts[i];
            wall->link = level->link_count++;
            level->links[wall->link] = mirror_link(wall);
        }
    }
    level->first_plane_link = level->link_count;
    for (uint32_t i = 0; i < desc->plane_portal_count; i++) {
        stoa_vec3 shift = desc->plane_portals[i].shift;
        stoa_link down = {.xx = 1, .yy = 1, .dx = shift.x, .dy = shift.y, .dz = shift.z};
        level->links[level->link_count++] = down;
        level->links[level->link_count++] = stoa_link_inverse(&down);
    }
    return true;
}

stoa_vec3 stoa_link_point(const stoa_link *link, stoa_vec3 point) {
    return (stoa_vec3){(float)(link->xx * point.x + link->xy * point.y + link->dx),
                       (float)(link->yx * point.x + link->yy * point.y + link->dy),
                       (float)(point.z + link->dz)};
}

stoa_vec3 stoa_link_direction(const stoa_link *link, stoa_vec3 direction) {
    return (stoa_vec3){(float)(link->xx * direction.x + link->xy * direction.y),
                       (float)(link->yx * direction.x + link->yy * direction.y), direction.z};
}

stoa_link stoa_link_inverse(const stoa_link *link) {
    return (stoa_link){
        .xx = link->xx,
        .xy = link->yx,
        .yx = link->xy,
        .yy = link->yy,
        .dx = -(link->xx * link->dx + link->yx * link->dy),
        .dy = -(link->xy * link->dx + link->yy * link->dy),
        .dz = -link->dz,
    };
}

double stoa_link_turn(const stoa_link *link) {
    return stoa_atan2(link->yx, link->xx);
}
