#include <stoa/decals.h>
#include <stoa/scope_space.h>
#include <stoa/storeys.h>
#include <stoa/trace.h>
#include <stoa/vector_math.h>

static bool stick_to_plane(stoa_space space, const stoa_hit *hit, stoa_decal *decal) {
    bool is_over = hit->kind == STOA_HIT_CEILING;
    stoa_plane_id plane = {.sector = hit->place.sector, .ceiling = is_over};
    if (hit->slab != STOA_NONE) {
        const stoa_slab *slab = &stoa_level_slabs(space.level, NULL)[hit->slab];
        plane = is_over ? stoa_slab_bottom(slab) : stoa_slab_top(slab);
    }
    const stoa_sector *owner = &stoa_level_sectors(space.level)[plane.sector];
    if ((plane.ceiling ? owner->ceiling : owner->floor).sky) return false;
    decal->sprite.alignment = is_over ? STOA_ALIGN_CEILING : STOA_ALIGN_FLOOR;
    decal->carrier = plane.sector;
    decal->on_ceiling = plane.ceiling;
    decal->at = hit->place.position;
    if (owner->group) {
        stoa_link now = stoa_group_link(space, owner->group), back = stoa_link_inverse(&now);
        decal->at = stoa_link_point(&back, decal->at);
        decal->yaw += (float)stoa_link_turn(&back);
    }
    decal->at.z = 0;
    return true;
}

// The plane that the wall's texture hangs from at a height, so that a decal stays with the texture.
// Returns false where the wall shows none.
static bool find_carrier(stoa_space space, const stoa_hit *hit, stoa_plane_id *carrier) {
    const stoa_wall *wall = &stoa_level_walls(space.level)[hit->wall];
    if (hit->slab != STOA_NONE) {
        *carrier = stoa_slab_top(&stoa_level_slabs(space.level, NULL)[hit->slab]);
        return true;
    }
    const stoa_wall_look *look = &stoa_level_wall_looks(space.level)[hit->wall];
    const stoa_wall_part *part = &look->middle;
    uint32_t behind = wall->behind == STOA_NONE ? wall->sector : wall->behind;
    if (wall->behind != STOA_NONE) {
        stoa_vec3 at = hit->place.position;
        if (wall->link != STOA_NONE)
            at = stoa_link_point(&stoa_level_links(space.level)[wall->link], at);
        const stoa_sector *sectors = stoa_level_sectors(space.level);
        part = at.z < stoa_floor_at(space, behind, at.x, at.y) ? &look->lower : &look->upper;
        if (part == &look->upper && sectors[wall->sector].ceiling.sky &&
            sectors[behind].ceiling.sky)
            return false;
    }
    *carrier = (stoa_plane_id){.sector = part->anchor >= STOA_ANCHOR_CEILING_BEHIND ? behind
                                                                                    : wall->sector,
                               .ceiling = part->anchor == STOA_ANCHOR_CEILING ||
                                          part->anchor == STOA_ANCHOR_CEILING_BEHIND};
    return part->texture && !(wall->flags & (STOA_WALL_MIRROR | STOA_WALL_HORIZON));
}

static bool stick_to_wall(stoa_space space, const stoa_hit *hit, stoa_decal *decal) {
    stoa_plane_id carrier;
    if (!find_carrier(space, hit, &carrier)) return false;
    stoa_sector_state state = space.sectors[carrier.sector];
    stoa_vec3 at = hit->place.position;
    decal->sprite.alignment = STOA_ALIGN_WALL;
    decal->carrier = carrier.sector;
    decal->on_ceiling = carrier.ceiling;
    decal->at = (stoa_vec3){stoa_distance(stoa_space_wall(space, hit->wall).start, stoa_xy(at)), 0,
                            at.z - (carrier.ceiling ? state.ceiling : state.floor)};
    return true;
}

bool stoa_stick_decal(stoa_space space, stoa_place from, stoa_vec3 way, stoa_decal *decal) {
    stoa_hit hit = stoa_trace(space, from, way);
    decal->sector = hit.place.sector;
    decal->wall = hit.wall;
    if (hit.kind == STOA_HIT_WALL) return stick_to_wall(space, &hit, decal);
    return (hit.kind == STOA_HIT_FLOOR || hit.kind == STOA_HIT_CEILING) &&
           stick_to_plane(space, &hit, decal);
}

static uint32_t latest_serial(const stoa_tick *tick) {
    size_t count;
    const stoa_decal *decals = stoa_read_all(tick, stoa_decal, &count);
    uint32_t latest = 0;
    for (size_t i = 0; i < count; i++)
        latest = decals[i].serial > latest ? decals[i].serial : latest;
    return latest;
}

// Marks have no other component, and ids from this system's own lane, so the order in which other
// systems meet their entities is the same with marks and without.
static void leave_marks(stoa_tick *tick) {
    size_t count;
    const stoa_mark *marks = stoa_events(tick, stoa_mark, &count);
    if (!count) return;
    stoa_space space = stoa_space_of(tick, stoa_tick_context(tick));
    uint32_t latest = latest_serial(tick);
    for (size_t i = count > STOA_MAX_MARKS ? count - STOA_MAX_MARKS : 0; i < count; i++) {
        uint32_t scatter = (latest + 1) * 2654435761u; // Fibonacci hashing.
        stoa_decal decal = {
            .sprite = marks[i].sprite, .yaw = (float)((scatter >> 8) % 360), .serial = latest + 1};
        decal.sprite.centered = true;
        decal.sprite.flip_x = scatter >> 31;
        decal.sprite.flip_y = scatter >> 30 & 1;
        if (!stoa_stick_decal(space, (stoa_place){marks[i].from, marks[i].sector}, marks[i].way,
                              &decal))
            continue;
        stoa_scope_add(stoa_scope_of(tick), stoa_spawn(tick), stoa_type_of(stoa_decal), &decal);
        latest++;
    }
    for (stoa_query each = stoa_each(tick, stoa_decal); stoa_next(&each);) {
        uint32_t serial = stoa_row_read(&each, stoa_decal)->serial;
        if (serial && latest - serial >= STOA_MAX_MARKS) stoa_destroy(tick, each.entity);
    }
}

stoa_system_desc stoa_mark_system(const stoa_level *level) {
    return (stoa_system_desc){.name = "marks",
                              .run = leave_marks,
                              .context = (void *)level,
                              .reads = {STOA_TYPES(stoa_mark, stoa_decal, stoa_sector_state)}};
}
