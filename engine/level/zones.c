// Divides a level that has portals into zones, and lists the portals that lead out of each.
#include "level_internal.h"

#include <stoa/portals.h>
#include <stoa/storeys.h>

bool stoa_level_has_portals(const stoa_level *level) {
    return level->zone_exit_count;
}

uint32_t stoa_level_zone(const stoa_level *level, uint32_t sector) {
    return level->zone_exit_count ? level->zones[sector] : 0;
}

// Union-find. A set is named by its lowest member.
static uint32_t root_of(uint32_t *parents, uint32_t member) {
    while (parents[member] != member) member = parents[member] = parents[parents[member]];
    return member;
}

static void join(uint32_t *parents, uint32_t a, uint32_t b) {
    a = root_of(parents, a);
    b = root_of(parents, b);
    parents[a > b ? a : b] = a > b ? b : a;
}

static bool has_shift(const stoa_plane_portal *portal) {
    return portal->shift.x != 0 || portal->shift.y != 0 || portal->shift.z != 0;
}

// The members are the sectors, and then the two sides of each plane portal in the order of their
// links.
static void find_zones(const stoa_level *level, uint32_t *zones, stoa_box *side_boxes) {
    uint32_t sectors = level->sector_count, count = sectors + 2 * level->plane_portal_count;
    for (uint32_t i = 0; i < count; i++) zones[i] = i;
    for (uint32_t i = 0; i < level->wall_count; i++)
        if (level->walls[i].behind != STOA_NONE && level->walls[i].link == STOA_NONE)
            join(zones, level->walls[i].sector, level->walls[i].behind);
    for (uint32_t i = 0; i < 2 * level->plane_portal_count; i++) {
        side_boxes[i] = EMPTY_BOX;
        if (!has_shift(&level->plane_portals[i / 2])) join(zones, sectors + i, sectors + (i ^ 1));
    }
    for (uint32_t i = 0; i < 2 * sectors; i++) {
        uint32_t link = stoa_plane_link(level, (stoa_plane_id){.sector = i / 2, .ceiling = i % 2});
        if (link == STOA_NONE) continue;
        join(zones, i / 2, sectors + link - level->first_plane_link);
        grow(&side_boxes[link - level->first_plane_link], level->sector_boxes[i / 2]);
    }
    for (uint32_t i = 0; i < count; i++) zones[i] = root_of(zones, i);
}

bool stoa__make_zones(stoa_level *level, stoa_arena *scratch) {
    uint32_t sides = 2 * level->plane_portal_count, most = level->portal_count + sides;
    if (!most) return true;
    uint32_t members = level->sector_count + sides, count = 0;
    uint32_t *zones = level->zones = stoa_arena_take(&level->arena, members, sizeof *zones);
    zone_exit *exits = level->zone_exits = stoa_arena_take(&level->arena, most, sizeof *exits);
    uint32_t *homes = stoa_arena_take(scratch, most, sizeof *homes);
    stoa_box *side_boxes = stoa_arena_take(scratch, sides + 1, sizeof *side_boxes);
    if (!zones || !exits || !homes || !side_boxes) return false;
    find_zones(level, zones, side_boxes);
    for (uint32_t i = 0; i < level->portal_count; i++) {
        const stoa_wall *wall = &level->walls[level->portals[i]];
        homes[count] = zones[wall->sector];
        exits[count++] = (zone_exit){.box = stoa__wall_box(level, level->portals[i]),
                                     .wall = level->portals[i],
                                     .link = wall->link,
                                     .zone = zones[wall->behind]};
    }
    for (uint32_t i = 0; i < sides; i++) {
        if (!has_shift(&level->plane_portals[i / 2])) continue;
        homes[count] = zones[level->sector_count + i];
        exits[count++] = (zone_exit){.box = side_boxes[i],
                                     .wall = STOA_NONE,
                                     .link = level->first_plane_link + i,
                                     .zone = zones[level->sector_count + (i ^ 1)]};
    }
    level->zone_exit_count = count;
    return stoa__sort_into_buckets(&level->arena, homes, count, members, &level->exits_by_zone);
}
