// "crossing" notices the lines that players, dolls and monsters have gone over and, where they
// count, objects and missiles.
#include "specials.h"

#include <stoa/ray.h>
#include <stoa/vector_math.h>

enum {
    CHUNK = 256
};

// Whether a straight walk from the previous position arrives where the body is. Otherwise it has
// come by a portal or been put there, and has crossed nothing. The walls on the way are crossed by
// `entity`, unless that is none.
static bool retrace(stoa_tick *tick, stoa_entity entity, stoa_previous_position from,
                    stoa_previous_position to) {
    stoa_ray ray = stoa_ray_begin(space_of(tick), from.sector, from.at.x, from.at.y,
                                  (double)to.at.x - from.at.x, (double)to.at.y - from.at.y);
    ray.limit = 2;
    // A body that ends exactly on a line has crossed it only if its sector says so.
    const double slack = 1e-6;
    while (stoa_ray_next_wall(&ray) && ray.t <= (ray.sector == to.sector ? 1 - slack : 1 + slack)) {
        if (entity.bits) stoa__activate_wall(tick, ray.wall, STOA_WHEN_CROSSED, entity);
        if (!stoa_ray_pass(&ray) || ray.links) return false;
    }
    return ray.sector == to.sector;
}

// Most moves stay in one sector and clear of its walls, which costs less to find than a ray.
static bool may_have_crossed(const stoa_specials *specials, stoa_previous_position from,
                             stoa_previous_position to) {
    if (from.sector != to.sector) return true;
    if (!(specials->sector_whens[to.sector] & STOA_WHEN_CROSSED)) return false;
    stoa_box swept = {{stoa_min(from.at.x, to.at.x) - 1, stoa_min(from.at.y, to.at.y) - 1},
                      {stoa_max(from.at.x, to.at.x) + 1, stoa_max(from.at.y, to.at.y) + 1}};
    return stoa_sector_next_wall(specials->level, to.sector, swept, STOA_NONE) != STOA_NONE;
}

static void follow(stoa_tick *tick, stoa_entity entity, bool is_ghost,
                   const stoa_position *position, stoa_previous_position *last) {
    const stoa_specials *specials = specials_of(tick);
    stoa_previous_position now = {{position->at.x, position->at.y}, position->sector};
    if (!last) {
        stoa_add(tick, entity, stoa_previous_position, now.at, now.sector);
        return;
    }
    if (last->at.x == now.at.x && last->at.y == now.at.y) return;
    if (!is_ghost && last->sector < specials->sector_count &&
        may_have_crossed(specials, *last, now) && retrace(tick, (stoa_entity){0}, *last, now))
        retrace(tick, entity, *last, now);
    *last = now;
}

static void follow_span(stoa_tick *tick, const stoa_query *span, void *argument) {
    (void)argument;
    const stoa_body *bodies = stoa_span_read(span, stoa_body);
    const stoa_position *positions = stoa_span_read(span, stoa_position);
    stoa_previous_position *last = stoa_span_write(span, stoa_previous_position);
    bool all_count = stoa_span_read(span, stoa_player) || stoa_span_read(span, stoa_voodoo_doll) ||
                     specials_of(tick)->has_object_lines;
    for (size_t i = 0; i < span->count; i++)
        if (all_count || bodies[i].monster)
            follow(tick, span->ids[i], bodies[i].ghost, &positions[i], last ? &last[i] : NULL);
}

// A new missile has flown for a tick already.
static void follow_missile(stoa_tick *tick, stoa_entity entity, float speed) {
    const stoa_position *position = stoa_read(tick, entity, stoa_position);
    const stoa_orientation *facing = stoa_read(tick, entity, stoa_orientation);
    stoa_previous_position *last = stoa_write(tick, entity, stoa_previous_position);
    if (!position || position->sector >= specials_of(tick)->sector_count) return;
    follow(tick, entity, false, position, last);
    if (last || !facing) return;
    stoa_vec2 back =
        stoa_with_length(stoa_heading(facing->yaw + 180), speed * stoa_tick_seconds(tick));
    stoa_vec3 at = position->at;
    stoa_place from = stoa_follow(space_of(tick), (stoa_place){at, position->sector},
                                  (stoa_vec3){at.x + back.x, at.y + back.y, at.z}, NULL);
    follow(tick, entity, false, position,
           &(stoa_previous_position){stoa_xy(from.position), from.sector});
}

static void follow_missiles(stoa_tick *tick) {
    for (stoa_query each = stoa_each(tick, stoa_projectile); stoa_next(&each);)
        follow_missile(tick, each.entity, stoa_row_read(&each, stoa_projectile)->speed);
    size_t count;
    const stoa_impact *impacts = stoa_events(tick, stoa_impact, &count);
    for (size_t i = 0; i < count; i++) follow_missile(tick, impacts[i].projectile, 0);
}

static void notice_crossings(stoa_tick *tick) {
    if (!(specials_of(tick)->whens & STOA_WHEN_CROSSED)) return;
    stoa_query bodies =
        stoa_each(tick, stoa_body, stoa_position, stoa_optional(stoa_previous_position),
                  stoa_optional(stoa_player), stoa_optional(stoa_voodoo_doll));
    stoa_parallel_each(tick, bodies, CHUNK, follow_span, NULL);
    if (specials_of(tick)->has_missile_lines) follow_missiles(tick);
}

stoa_system_desc stoa_crossing_system(const stoa_specials *specials) {
    return (stoa_system_desc){.name = "crossing",
                              .run = notice_crossings,
                              .context = (void *)specials,
                              .reads = {STOA_TYPES(stoa_player, stoa_voodoo_doll, stoa_body,
                                                   stoa_position, stoa_sector_state),
                                        STOA_TYPES(stoa_projectile, stoa_impact, stoa_orientation)},
                              .writes = {STOA_TYPES(stoa_previous_position)},
                              .sends = {STOA_TYPES(stoa_activation)}};
}
