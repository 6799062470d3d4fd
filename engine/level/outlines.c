// Where slabs that roam are. Their corners are rounded as those of walls are, so that a slab begins
// exactly where a ray meets its wall.
#include "level_internal.h"

#include <stoa/storeys.h>

static stoa_link link_of(stoa_space space, const stoa_slab *slab) {
    return stoa_group_link(space, space.level->sectors[slab->control].group);
}

void stoa_pose_outline(stoa_space space, const stoa_slab *slab, stoa_vec2 *ends) {
    stoa_link link = link_of(space, slab);
    const stoa_vec2 *at_rest = space.level->line_ends + 2 * (size_t)slab->first_line;
    for (uint32_t i = 0; i < 2 * (slab->line_count + slab->hole_line_count); i++)
        ends[i] = carry(&link, at_rest[i]);
}

// What a line adds to the times that its loop goes anticlockwise round a point.
static int winding_of(stoa_vec2 start, stoa_vec2 end, double x, double y) {
    if ((start.y > y) == (end.y > y)) return 0;
    double leftward = (start.x - x) * (end.y - y) - (start.y - y) * (end.x - x);
    return end.y > y ? leftward > 0 : -(leftward < 0);
}

static bool covers(const stoa_slab *slab, const stoa_vec2 *ends, const stoa_link *link, double x,
                   double y) {
    int winding = 0;
    for (uint32_t i = 0; i < slab->line_count + slab->hole_line_count; i++, ends += 2) {
        if (i == slab->line_count && winding-- <= 0) return false;
        winding += link ? winding_of(carry(link, ends[0]), carry(link, ends[1]), x, y)
                        : winding_of(ends[0], ends[1], x, y);
    }
    return slab->hole_line_count ? winding == 0 : winding > 0;
}

bool stoa_outline_covers(const stoa_slab *slab, const stoa_vec2 *ends, double x, double y) {
    return covers(slab, ends, NULL, x, y);
}

bool stoa__roaming_slab_covers(stoa_space space, const stoa_slab *slab, double x, double y) {
    stoa_link link = link_of(space, slab);
    return covers(slab, space.level->line_ends + 2 * (size_t)slab->first_line, &link, x, y);
}
