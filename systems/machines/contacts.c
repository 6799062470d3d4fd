#include "contacts.h"

#include "footing.h"

// Map units over a body's feet.
#define SLACK (1.0 / 64)
#define EYES 41

static sector_contact *contact_with(contact_list *found, uint32_t sector) {
    for (uint32_t i = 0; i < found->count; i++)
        if (found->items[i].sector == sector) return &found->items[i];
    if (sector == STOA_NONE || found->count == MAX_CONTACTS) return NULL;
    found->items[found->count] = (sector_contact){.sector = sector};
    return &found->items[found->count++];
}

// Touching is not enough.
static bool crosses_square(stoa_wall wall, stoa_vec3 centre, double radius) {
    double x = (double)wall.start.x - centre.x, y = (double)wall.start.y - centre.y;
    double run_x = (double)wall.end.x - wall.start.x, run_y = (double)wall.end.y - wall.start.y;
    return fabs(2 * x + run_x) < 2 * radius + fabs(run_x) &&
           fabs(2 * y + run_y) < 2 * radius + fabs(run_y) &&
           fabs(x * run_y - y * run_x) < radius * (fabs(run_x) + fabs(run_y));
}

// The height of Boom's deep water in a sector, or minus infinity.
static double water_level(stoa_space space, uint32_t index, stoa_vec3 at) {
    const stoa_sector *sector = &stoa_level_sectors(space.level)[index];
    for (uint32_t i = sector->first_slab; i < sector->first_slab + sector->slab_count; i++) {
        const stoa_slab *slab = &stoa_level_slabs(space.level, NULL)[i];
        if (slab->flags & STOA_SLAB_FALSE_PLANES && !(slab->flags & STOA_SLAB_ILLUSION))
            return stoa_floor_at(space, slab->control, at.x, at.y);
    }
    return -INFINITY;
}

static void spread_under_square(stoa_space space, stoa_vec3 at, float radius, contact_list *found) {
    stoa_box box = {{at.x - radius, at.y - radius}, {at.x + radius, at.y + radius}};
    for (uint32_t i = 0; i < found->count; i++) {
        sector_contact *contact = &found->items[i];
        double water = water_level(space, contact->sector, at);
        contact->on_floor = at.z <= stoa_floor_at(space, contact->sector, at.x, at.y) + SLACK;
        contact->in_water = at.z < water;
        contact->submerged = at.z + EYES < water;
        for (uint32_t wall = STOA_NONE;
             (wall = stoa_sector_next_wall(space.level, contact->sector, box, wall)) != STOA_NONE;)
            if (crosses_square(stoa_space_wall(space, wall), at, radius))
                contact_with(found, neighbour_through(&stoa_level_walls(space.level)[wall]));
    }
}

void stoa__find_contacts(const stoa_specials *specials, stoa_space space, const stoa_body *body,
                         const stoa_position *position, contact_list *found) {
    found->count = 0;
    if (body->ghost || position->sector >= specials->sector_count) return;
    contact_with(found, position->sector)->submerged = body->immersion >= 1;
    if (specials->map->has_doom_rules)
        spread_under_square(space, position->at, contact_radius(body), found);
    uint32_t ground = stoa__ground_of(space, position);
    sector_contact *contact = specials->map->has_doom_rules && ground == position->sector
                                  ? NULL
                                  : contact_with(found, ground);
    if (contact) contact->on_floor = true;
    contact = contact_with(found, stoa__liquid_of(space, position));
    if (!contact) return;
    contact->in_water = true;
    contact->submerged = body->immersion >= 1;
}
