// Refuses a description that no mending could make sense of.
#include "level_internal.h"

// Map units. The ends of a portal's two walls are rounded to floats separately.
#define PORTAL_SLACK 0.03

static bool in_range(float value) {
    return fabsf(value) <= STOA_LEVEL_MAX_COORDINATE;
}

static bool finite_pair(stoa_vec2 pair) {
    return isfinite(pair.x) && isfinite(pair.y);
}

static bool check_texture(const stoa_level_desc *desc, uint32_t texture, stoa_error *err) {
    return texture <= desc->texture_count ||
           stoa_fail(err, STOA_ERR_BAD_DATA, "uses texture %u, but the level has %u", texture,
                     desc->texture_count);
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
    return check_texture(desc, plane->texture, err);
}

static bool check_sector(const stoa_level_desc *desc, const stoa_sector *sector, stoa_error *err) {
    if (!check_plane(desc, &sector->floor, err)) return stoa_fail_in(err, "floor");
    if (!check_plane(desc, &sector->ceiling, err)) return stoa_fail_in(err, "ceiling");
    return isfinite(sector->light + sector->tint.r + sector->tint.g + sector->tint.b) ||
           fail_not_finite(err);
}

static bool check_part(const stoa_level_desc *desc, const stoa_wall_part *part, stoa_error *err) {
    if (!finite_pair(part->offset) || !finite_pair(part->scale)) return fail_not_finite(err);
    if ((unsigned)part->anchor > STOA_ANCHOR_FLOOR_BEHIND)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "has an unknown anchor");
    return check_texture(desc, part->texture, err);
}

static bool check_side(const stoa_level_desc *desc, const stoa_side_desc *side, stoa_error *err) {
    if (side->sector >= desc->sector_count)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "names sector %u, but the level has %u",
                         side->sector, desc->sector_count);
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
    return !line->portal || check_portal(desc, line, err);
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
    return true;
}
