// Sorts line specials into those that shape the level as it loads, triggers, and the unsupported.
#include "doom/air.h"
#include "doom/forces.h"
#include "doom/nearest_special.h"
#include "doom/polyobjects.h"
#include "doom/storeys.h"
#include "doom/transfers.h"

#include <math.h>

enum {
    BOOM_FLOOR_LIGHT = 213,
    BOOM_TRANSLUCENT = 260,
    BOOM_CEILING_LIGHT = 261,
};

static double length_of(const stoa_line_desc *line) {
    double x = (double)line->end.x - line->start.x, y = (double)line->end.y - line->start.y;
    return sqrt(x * x + y * y);
}

static float portal_rise(const doom_map *doom, const doom_line *line, const stoa_line_desc *near,
                         const stoa_line_desc *far) {
    enum {
        BY_FLOOR = 1,
        BY_CEILING = 2
    };
    const stoa_sector *from = &doom->made_sectors[near->front.sector];
    const stoa_sector *to = &doom->made_sectors[far->front.sector];
    return line->args[3] == BY_FLOOR     ? to->floor.height - from->floor.height
           : line->args[3] == BY_CEILING ? to->ceiling.height - from->ceiling.height
                                         : line->portal_rise;
}

static void open_portal(doom_map *doom, uint32_t index) {
    // Map units by which rounding may leave an exit shorter than its entrance.
    const double slack = 0.02;
    const doom_line *line = &doom->lines.items[index];
    stoa_line_desc *near = &doom->made_lines[index];
    const tagged *at, *end;
    stoa__tag_range(doom, &doom->line_ids, line->args[0], &at, &end);
    if (at != end && at->index == index && at + 1 != end) at++;
    // With no target, a line is only the far end of another's portal.
    if (at == end && line->args[0])
        stoa_map_warn(doom->map, "line %u is a portal to id %d, which no line has", index,
                      line->args[0]);
    if (at == end) return;
    const stoa_line_desc *far = &doom->made_lines[at->index];
    if (length_of(far) == 0 || length_of(near) > length_of(far) + slack) {
        stoa_map_warn(doom->map, "line %u is a portal to line %u, which is shorter", index,
                      at->index);
        return;
    }
    near->portal = true;
    near->portal_line = at->index;
    near->portal_rise = portal_rise(doom, line, near, far);
    if (line->args[2] == PORTAL_VISUAL) near->flags |= STOA_WALL_BLOCKS;
}

static bool apply_boom(doom_map *doom, uint32_t index) {
    int32_t special = doom->lines.items[index].special;
    switch (special) {
    case BOOM_FLOOR_LIGHT: stoa__doom_transfer_light(doom, index, false); return true;
    case BOOM_CEILING_LIGHT: stoa__doom_transfer_light(doom, index, true); return true;
    case BOOM_TRANSLUCENT:
        stoa__doom_make_translucent(doom, index, stoa__doom_boom_translucency(doom, index));
        return true;
    default: return special >= FIRST_DOOM_SLOPE && special <= LAST_DOOM_SLOPE;
    }
}

static bool apply_hexen(doom_map *doom, uint32_t index) {
    const doom_line *line = &doom->lines.items[index];
    switch (line->special) {
    case TRANSFER_FLOOR_LIGHT: stoa__doom_transfer_light(doom, index, false); return true;
    case TRANSFER_CEILING_LIGHT: stoa__doom_transfer_light(doom, index, true); return true;
    case TRANSLUCENT_LINE:
        if (line->args[2]) stoa_map_unsupported(doom->map, "additive lines");
        stoa__doom_make_translucent(doom, index,
                                    1 - fminf(fmaxf((float)line->args[1] / 255, 0), 1));
        return true;
    case LINE_MIRROR: doom->made_lines[index].flags |= STOA_WALL_MIRROR; return true;
    case LINE_SET_PORTAL: open_portal(doom, index); return true;
    case POLYOBJ_START_LINE:
    case POLYOBJ_EXPLICIT_LINE: stoa__named_polyobject(doom, line); return true;
    case LINE_SET_IDENTIFICATION:
    case PLANE_ALIGN:
    case PLANE_COPY: return true;
    default: return false;
    }
}

static void add_triggers(doom_map *doom, uint32_t index) {
    int32_t special = doom->lines.items[index].special;
    if ((doom->hexen_numbers ? stoa__add_hexen_triggers : stoa__add_doom_triggers)(doom, index))
        return;
    if (doom->hexen_numbers && stoa__add_hexen_scrollers(doom, index)) return;
    const char *feature = doom->hexen_numbers ? stoa__hexen_feature(special) : NULL;
    if (feature)
        stoa_map_unsupported(doom->map, "%s", feature);
    else
        stoa_map_unsupported(doom->map, "line special %d", special);
}

static bool is_edited(const doom_line *line, bool shapes_level) {
    special_text now = stoa__special_text(shapes_level ? &(doom_line){0} : line);
    return line->exported_special && strcmp(line->exported_special, now.text) != 0;
}

// With no `user_special`, there is no telling which of the two has been edited.
static void check_agreement(doom_map *doom, uint32_t index, const stoa_trigger *first) {
    doom_line nearest = {0};
    if (first) stoa__nearest_special(first, &nearest);
    // The exports that lack the key never wrote this flag.
    nearest.activation &= ~(uint32_t)ACTIVATION_FRONT_ONLY;
    if (strcmp(stoa__special_text(&nearest).text,
               stoa__special_text(&doom->lines.items[index]).text) != 0)
        stoa_map_warn(doom->map,
                      "line %u: its special differs from its user_triggers, which is used instead",
                      index);
}

static bool add_exported(doom_map *doom, uint32_t index, bool shapes_level) {
    const doom_line *line = &doom->lines.items[index];
    uint32_t first = doom->triggers.count;
    if (!stoa__add_exported_triggers(doom, line->triggers, index))
        return stoa_fail_in(doom->err, "line %u", index);
    if (!line->exported_special && !shapes_level)
        check_agreement(doom, index,
                        first < doom->triggers.count ? &doom->triggers.items[first] : NULL);
    return true;
}

// In Doom, even a special that nobody can set off takes a use, unless its line passes that on.
static void settle_uses(doom_map *doom, uint32_t index, uint32_t first_trigger) {
    const doom_line *line = &doom->lines.items[index];
    if (!line->special || doom->hexen_numbers) return;
    bool passes = line->activation & ACTIVATION_PASSES_USE;
    for (uint32_t i = first_trigger; i < doom->triggers.count; i++)
        doom->triggers.items[i].passes_use = passes;
    if (!passes && first_trigger == doom->triggers.count && doom->made_lines[index].two_sided)
        doom->made_lines[index].flags |= STOA_WALL_BLOCKS_USE;
}

bool stoa__doom_line_specials(doom_map *doom) {
    for (uint32_t i = 0; i < doom->lines.count; i++) {
        const doom_line *line = &doom->lines.items[i];
        bool shapes_level =
            line->special &&
            (stoa__storey_special(doom, line).number || stoa__doom_air_special(doom, i) ||
             stoa__is_force_special(doom, line->special) ||
             (doom->hexen_numbers ? apply_hexen : apply_boom)(doom, i));
        if (line->triggers && !is_edited(line, shapes_level)) {
            if (!add_exported(doom, i, shapes_level)) return false;
            continue;
        }
        if (line->triggers)
            stoa_map_warn(doom->map,
                          "line %u: its special has been edited, so its user_triggers is not used",
                          i);
        uint32_t triggers_before = doom->triggers.count;
        if (line->special && !shapes_level) add_triggers(doom, i);
        settle_uses(doom, i, triggers_before);
    }
    return true;
}
