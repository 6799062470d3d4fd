#include "footing.h"

#include "pieces.h"

// Map units over a person's feet.
#define SLACK 0.5f
#define HEAD 56

static stoa_place just_over(const stoa_position *position) {
    return (stoa_place){{position->at.x, position->at.y, position->at.z + SLACK}, position->sector};
}

uint32_t stoa__ground_of(stoa_space space, const stoa_position *position) {
    if (position->sector >= stoa_level_sector_count(space.level)) return STOA_NONE;
    stoa_bound floor = stoa_storey_at(space, just_over(position), STOA_SLAB_PASSABLE).floor;
    return position->at.z <= floor.height + SLACK ? floor.plane.sector : STOA_NONE;
}

uint32_t stoa__liquid_of(stoa_space space, const stoa_position *position) {
    uint32_t index = stoa_slab_at(space, just_over(position), STOA_SLAB_PASSABLE);
    const stoa_slab *slab = index == STOA_NONE ? NULL : &stoa_level_slabs(space.level, NULL)[index];
    return slab && (slab->flags & STOA_SLAB_WATER || !(slab->flags & STOA_SLAB_FALSE_PLANES))
               ? slab->control
               : STOA_NONE;
}

typedef struct slab_span {
    double bottom, top;
} slab_span;

static slab_span span_of(stoa_space space, const stoa_slab *slab, stoa_vec3 at) {
    return (slab_span){stoa_plane_at(space, stoa_slab_bottom(slab), at.x, at.y),
                       stoa_plane_at(space, stoa_slab_top(slab), at.x, at.y)};
}

static bool has_slab_between(stoa_space space, uint32_t sector, stoa_vec3 at, double other_height) {
    const stoa_sector *own = &stoa_level_sectors(space.level)[sector];
    for (uint32_t i = own->first_slab; i < own->first_slab + own->slab_count; i++) {
        const stoa_slab *slab = &stoa_level_slabs(space.level, NULL)[i];
        slab_span span = span_of(space, slab, at);
        double middle = (span.bottom + span.top) / 2;
        if (!(slab->flags & STOA_SLAB_PASSABLE) && (middle < at.z) != (middle < other_height) &&
            !slab->line_count)
            return true;
    }
    return false;
}

// A lift shows its side in every storey that it passes, and may be called from any.
static bool is_side_of_lift(const stoa_trigger *trigger, stoa_when when, bool of_slab) {
    stoa_trigger_action_kind kind = trigger->action.kind;
    return when != STOA_WHEN_CROSSED && !trigger->target &&
           ((of_slab && kind <= STOA_DO_ELEVATOR) || kind == STOA_DO_LIFT ||
            kind == STOA_DO_FLOOR || kind == STOA_DO_ELEVATOR);
}

// A door is a wall from its lower edge up, and so faces every storey above its own.
static bool is_face_of_door(const stoa_level *level, const stoa_trigger *trigger, stoa_vec3 feet) {
    uint32_t shape = trigger->shape - 1;
    stoa_sector_state rest = stoa_level_at_rest(level).sectors[shape];
    stoa_trigger_action_kind kind = trigger->action.kind;
    bool moves_own_ceiling = !trigger->target && (kind == STOA_DO_DOOR || kind == STOA_DO_CEILING ||
                                                  kind == STOA_DO_CRUSHER);
    return !is_slab(level, shape) && rest.ceiling < feet.z + HEAD &&
           (moves_own_ceiling || rest.ceiling <= rest.floor);
}

static bool is_switch(const stoa_specials *specials, stoa_wall_part part) {
    return specials->art && specials->art->pressed[part.texture];
}

// Whether a person overlaps the part of a line that shows a switch. Any height will do for an
// opening that shows none.
static bool is_level_with_switch(const stoa_specials *specials, stoa_space space,
                                 const stoa_line_desc *line, stoa_vec3 feet) {
    uint32_t near = line->front.sector, far = line->two_sided ? line->back.sector : near;
    double bottom =
        fmax(stoa_floor_at(space, near, feet.x, feet.y), stoa_floor_at(space, far, feet.x, feet.y));
    double top = fmin(stoa_ceiling_at(space, near, feet.x, feet.y),
                      stoa_ceiling_at(space, far, feet.x, feet.y));
    const stoa_wall_look *look = &line->front.look;
    if (line->two_sided && is_switch(specials, look->upper)) return feet.z + HEAD >= top;
    if (line->two_sided && is_switch(specials, look->lower)) return feet.z <= bottom;
    return (line->two_sided && !is_switch(specials, look->middle)) ||
           (feet.z <= top && feet.z + HEAD >= bottom);
}

bool stoa__is_in_storey_of(const stoa_specials *specials, stoa_space space,
                           const stoa_trigger *trigger, stoa_when when, stoa_place feet) {
    if (trigger->line == STOA_NONE || feet.sector >= specials->sector_count) return true;
    if (trigger->checks_height && when == STOA_WHEN_USED &&
        !is_level_with_switch(specials, space, &specials->map->source.lines[trigger->line],
                              feet.position))
        return false;
    if (!trigger->shape) return true;
    uint32_t shape = trigger->shape - 1;
    if (is_side_of_lift(trigger, when, is_slab(space.level, shape))) return true;
    stoa_vec3 waist = {feet.position.x, feet.position.y, feet.position.z + WAIST};
    double height = stoa_floor_at(space, shape, waist.x, waist.y) + WAIST;
    if (when != STOA_WHEN_CROSSED && height <= waist.z &&
        is_face_of_door(space.level, trigger, feet.position))
        return true;
    // A slab that swings or slides is worked from any storey that it is in.
    if (is_slab(space.level, shape) && stoa_level_sectors(space.level)[shape].group &&
        when != STOA_WHEN_CROSSED)
        height =
            fmin(fmax(waist.z, stoa_ceiling_at(space, shape, waist.x, waist.y)), height - WAIST);
    const stoa_line_desc *line = &specials->map->source.lines[trigger->line];
    // A slab's own side is within reach of those who stand beside it.
    bool sees_side = is_slab(space.level, shape) && when != STOA_WHEN_CROSSED;
    return !has_slab_between(space, feet.sector, waist, height) &&
           !has_slab_between(space, line->front.sector, waist, height) &&
           !(line->two_sided && !sees_side &&
             has_slab_between(space, line->back.sector, waist, height));
}

// Maps from editors count on reaching a switch through a 3D floor, so only YAML's slabs count.
bool stoa_is_walled_off(stoa_space space, uint32_t sector, stoa_vec3 feet) {
    const stoa_sector *own = &stoa_level_sectors(space.level)[sector];
    for (uint32_t i = own->first_slab; i < own->first_slab + own->slab_count; i++) {
        const stoa_slab *slab = &stoa_level_slabs(space.level, NULL)[i];
        slab_span span = span_of(space, slab, feet);
        if (is_slab(space.level, slab->control) && !(slab->flags & STOA_SLAB_PASSABLE) &&
            !slab->line_count && span.bottom <= feet.z + WAIST && span.top >= feet.z + HEAD)
            return true;
    }
    return false;
}

bool stoa_specials_in_reach(const stoa_specials *specials, stoa_space space, uint32_t trigger,
                            stoa_when when, stoa_place feet) {
    return stoa__is_in_storey_of(specials, space, &specials->map->triggers[trigger], when, feet);
}
