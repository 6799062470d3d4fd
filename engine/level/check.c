// Refuses a description that no mending could make sense of.
#include "level_internal.h"

#include <stdlib.h>

// Map units. The ends of a portal's two walls are rounded to floats separately.
#define PORTAL_SLACK 0.03

static bool in_range(float value) {
    return fabsf(value) <= STOA_LEVEL_MAX_COORDINATE;
}

static bool finite_pair(stoa_vec2 pair) {
    return isfinite(pair.x) && isfinite(pair.y);
}

// For what is numbered from 1.
static bool check_number(const char *what, uint32_t number, uint32_t count, stoa_error *err) {
    return number <= count || stoa_fail(err, STOA_ERR_BAD_DATA, "uses %s %u, but the level has %u",
                                        what, number, count);
}

static bool check_texture(const stoa_level_desc *desc, uint32_t texture, stoa_error *err) {
    return check_number("texture", texture, desc->texture_count, err);
}

static bool check_sector_index(const stoa_level_desc *desc, uint32_t sector, stoa_error *err) {
    return sector < desc->sector_count ||
           stoa_fail(err, STOA_ERR_BAD_DATA, "names sector %u, but the level has %u", sector,
                     desc->sector_count);
}

static bool fail_not_finite(stoa_error *err) {
    return stoa_fail(err, STOA_ERR_BAD_DATA, "holds a number that is not finite");
}

static bool fail_too_far(stoa_error *err) {
    return stoa_fail(err, STOA_ERR_LIMIT, "is not within %d units of the origin",
                     STOA_LEVEL_MAX_COORDINATE);
}

static bool check_plane(const stoa_level_desc *desc, const stoa_plane *plane, stoa_error *err) {
    if (!in_range(plane->height)) return fail_too_far(err);
    if (!isfinite(plane->intercept + plane->light) || !finite_pair(plane->slope) ||
        !finite_pair(plane->u_axis) || !finite_pair(plane->v_axis) || !finite_pair(plane->offset))
        return fail_not_finite(err);
    if (!isfinite(plane->opacity + plane->glow.r + plane->glow.g + plane->glow.b +
                  plane->glow_reach))
        return fail_not_finite(err);
    return check_number("plane portal", plane->portal, desc->plane_portal_count, err) &&
           check_texture(desc, plane->texture, err);
}

static bool check_sector(const stoa_level_desc *desc, const stoa_sector *sector, stoa_error *err) {
    if (!check_plane(desc, &sector->floor, err)) return stoa_fail_in(err, "floor");
    if (!check_plane(desc, &sector->ceiling, err)) return stoa_fail_in(err, "ceiling");
    if (!isfinite(sector->light + sector->tint.r + sector->tint.g + sector->tint.b +
                  sector->gravity + sector->fog.r + sector->fog.g + sector->fog.b +
                  sector->fog_distance))
        return fail_not_finite(err);
    return check_number("wall group", sector->group, desc->group_count, err);
}

static bool check_part(const stoa_level_desc *desc, const stoa_wall_part *part, stoa_error *err) {
    if (!finite_pair(part->offset) || !finite_pair(part->scale)) return fail_not_finite(err);
    if ((unsigned)part->anchor > STOA_ANCHOR_FLOOR_BEHIND)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "has an unknown anchor");
    return check_texture(desc, part->texture, err);
}

static bool check_side(const stoa_level_desc *desc, const stoa_side_desc *side, stoa_error *err) {
    if (!check_sector_index(desc, side->sector, err)) return false;
    const stoa_wall_look *look = &side->look;
    if (!isfinite(look->light + look->translucency)) return fail_not_finite(err);
    return check_part(desc, &look->upper, err) && check_part(desc, &look->middle, err) &&
           check_part(desc, &look->lower, err);
}

static bool check_portal(const stoa_level_desc *desc, const stoa_line_desc *line, stoa_error *err) {
    if (line->portal_line >= desc->line_count)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "leads to line %u, but the level has %u",
                         line->portal_line, desc->line_count);
    if (line->flags & STOA_WALL_MIRROR)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "is both a portal and a mirror");
    if (!in_range(line->portal_rise)) return fail_too_far(err);
    const stoa_line_desc *far = &desc->lines[line->portal_line];
    double length = distance_between(line->start, line->end);
    double far_length = distance_between(far->start, far->end);
    if (far->start_group || far->end_group)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "leads to line %u, which moves",
                         line->portal_line);
    if (far_length == 0 || length > far_length + PORTAL_SLACK)
        return stoa_fail(err, STOA_ERR_BAD_DATA,
                         "is a portal %g units long, but leads to line %u, which is only %g",
                         length, line->portal_line, far_length);
    return true;
}

static bool check_line(const stoa_level_desc *desc, const stoa_line_desc *line, stoa_error *err) {
    if (!in_range(line->start.x) || !in_range(line->start.y) || !in_range(line->end.x) ||
        !in_range(line->end.y))
        return fail_too_far(err);
    if (!check_side(desc, &line->front, err)) return stoa_fail_in(err, "front");
    if (line->two_sided && !check_side(desc, &line->back, err)) return stoa_fail_in(err, "back");
    if (!check_number("wall group", line->start_group, desc->group_count, err) ||
        !check_number("wall group", line->end_group, desc->group_count, err))
        return false;
    if ((line->start_group || line->end_group) && (line->portal || line->flags & STOA_WALL_MIRROR))
        return stoa_fail(err, STOA_ERR_BAD_DATA, "moves, which a mirror or a portal cannot");
    return !line->portal || check_portal(desc, line, err);
}

static bool check_outline(const stoa_level_desc *desc, const stoa_slab *slab, stoa_error *err) {
    uint64_t end = (uint64_t)slab->first_line + slab->line_count + slab->hole_line_count;
    uint32_t group = desc->sectors[slab->control].group;
    bool roams = group && desc->groups[group - 1].roams && end <= desc->line_count;
    for (uint32_t i = slab->first_line; roams && i < end; i++)
        roams = desc->lines[i].two_sided && desc->lines[i].start_group == group &&
                desc->lines[i].end_group == group;
    return roams ||
           stoa_fail(
               err, STOA_ERR_BAD_DATA,
               "has an outline that is not of two-sided lines that roam with its control sector");
}

static bool check_slab(const stoa_level_desc *desc, const stoa_slab *slab, stoa_error *err) {
    return check_sector_index(desc, slab->sector, err) &&
           check_sector_index(desc, slab->control, err) && check_part(desc, &slab->side, err) &&
           (isfinite(slab->translucency) || fail_not_finite(err)) &&
           (!slab->line_count || check_outline(desc, slab, err));
}

static bool check_slabs(const stoa_level_desc *desc, stoa_error *err) {
    uint8_t *counts = calloc(desc->sector_count, 1);
    bool sound = counts || stoa_fail_memory(err);
    for (uint32_t i = 0; counts && sound && i < desc->slab_count; i++) {
        const stoa_slab *slab = &desc->slabs[i];
        sound = check_slab(desc, slab, err) || stoa_fail_in(err, "slab %u", i);
        if (sound && !slab->line_count && ++counts[slab->sector] > STOA_MAX_SLABS_IN_SECTOR)
            sound = stoa_fail(err, STOA_ERR_LIMIT, "sector %u has more than %d slabs", slab->sector,
                              STOA_MAX_SLABS_IN_SECTOR);
    }
    free(counts);
    return sound;
}

static bool pair_in_range(stoa_vec2 pair) {
    return in_range(pair.x) && in_range(pair.y);
}

// A shift may cross the whole level.
static bool is_shift(stoa_vec2 shift) {
    return pair_in_range((stoa_vec2){shift.x / 2, shift.y / 2});
}

static bool check_group(const stoa_level_desc *desc, const stoa_wall_group *group,
                        stoa_error *err) {
    if (!pair_in_range(group->pivot) || !is_shift(group->shifts.low) ||
        !is_shift(group->shifts.high))
        return fail_too_far(err);
    if (!isfinite(group->least_turn) || !isfinite(group->most_turn)) return fail_not_finite(err);
    return check_sector_index(desc, group->sector, err);
}

static bool check_extras(const stoa_level_desc *desc, stoa_error *err) {
    if (desc->slab_count > STOA_LEVEL_MAX_COUNT || desc->group_count > STOA_LEVEL_MAX_COUNT ||
        desc->plane_portal_count > STOA_LEVEL_MAX_COUNT)
        return stoa_fail(err, STOA_ERR_LIMIT,
                         "the level has more than %d slabs, plane portals or wall groups",
                         STOA_LEVEL_MAX_COUNT);
    for (uint32_t i = 0; i < desc->plane_portal_count; i++) {
        stoa_vec3 shift = desc->plane_portals[i].shift;
        if (is_shift((stoa_vec2){shift.x, shift.y}) && is_shift((stoa_vec2){shift.z, 0})) continue;
        fail_too_far(err);
        return stoa_fail_in(err, "plane portal %u", i + 1);
    }
    for (uint32_t i = 0; i < desc->group_count; i++)
        if (!check_group(desc, &desc->groups[i], err))
            return stoa_fail_in(err, "wall group %u", i + 1);
    return check_slabs(desc, err);
}

bool stoa__level_check(const stoa_level_desc *desc, stoa_error *err) {
    if (desc->sector_count == 0)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "the level has no sectors");
    if (desc->sector_count > STOA_LEVEL_MAX_COUNT || desc->line_count > STOA_LEVEL_MAX_COUNT ||
        desc->texture_count > STOA_LEVEL_MAX_COUNT)
        return stoa_fail(err, STOA_ERR_LIMIT,
                         "the level has more than %d sectors, lines or textures",
                         STOA_LEVEL_MAX_COUNT);
    for (uint32_t i = 0; i < desc->texture_count; i++)
        if (!desc->textures[i].name)
            return stoa_fail(err, STOA_ERR_USAGE, "texture %u has no name", i + 1);
    for (uint32_t i = 0; i < desc->sector_count; i++)
        if (!check_sector(desc, &desc->sectors[i], err)) return stoa_fail_in(err, "sector %u", i);
    for (uint32_t i = 0; i < desc->line_count; i++)
        if (!check_line(desc, &desc->lines[i], err)) return stoa_fail_in(err, "line %u", i);
    return check_extras(desc, err);
}
