#include <stoa/broad_phase.h>
#include <stoa/components/body.h>
#include <stoa/components/position.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CELL_SIZE 128.0f // Map units: a few bodies wide.
#define FAR_CELLS 65536  // Beyond any level. Whatever is further shares the last cell.

// The column or row of a coordinate, before wrapping.
static uint32_t band_of(float coordinate) {
    float band = coordinate / CELL_SIZE + FAR_CELLS;
    return band > 0 ? band < 2 * FAR_CELLS ? (uint32_t)band : 2 * FAR_CELLS : 0;
}

static uint32_t *cell_at(const stoa_broad_phase *broad_phase, uint32_t column, uint32_t row) {
    uint32_t side = broad_phase->internal.side;
    return &broad_phase->internal.cells[(row & (side - 1)) * side + (column & (side - 1))];
}

static uint32_t *cell_of(const stoa_broad_phase *broad_phase, stoa_vec3 at) {
    return cell_at(broad_phase, band_of(at.x), band_of(at.y));
}

static void link_member(stoa_broad_phase *broad_phase, uint32_t index) {
    stoa_broad_phase_body *member = &broad_phase->internal.members[index];
    uint32_t *first = cell_of(broad_phase, member->place.position);
    member->next_in_cell = *first;
    *first = index;
}

static bool reserve(stoa_broad_phase *broad_phase, size_t most) {
    uint32_t side = 8;
    while ((size_t)side * side < 2 * most) side *= 2;
    size_t member_bytes = most * sizeof(stoa_broad_phase_body);
    size_t cell_bytes = (size_t)side * side * sizeof(uint32_t);
    stoa_broad_phase_body *members = malloc(member_bytes + cell_bytes);
    if (!members) return false;
    broad_phase->internal.members = members;
    broad_phase->internal.cells = memset(members + most, 0xff, cell_bytes); // All STOA_NONE.
    broad_phase->internal.side = side;
    return true;
}

void stoa_broad_phase_gather(stoa_broad_phase *broad_phase, stoa_tick *tick) {
    if (broad_phase->internal.members) return;
    size_t most;
    stoa_read_all(tick, stoa_body, &most);
    if (!reserve(broad_phase, most)) {
        stoa_error err;
        stoa_fail_memory(&err);
        stoa_tick_fail(tick, &err);
        return;
    }
    uint32_t count = 0;
    for (stoa_query query = stoa_each(tick, stoa_body); stoa_next_span(&query);) {
        const stoa_body *bodies = stoa_span_read(&query, stoa_body);
        for (size_t i = 0; i < query.count; i++) {
            if (!bodies[i].solid || bodies[i].ghost || !(bodies[i].radius > 0)) continue;
            const stoa_position *position = stoa_read(tick, query.ids[i], stoa_position);
            if (!position || position->sector == STOA_NONE) continue;
            float radius =
                bodies[i].radius < STOA_MAX_BODY_RADIUS ? bodies[i].radius : STOA_MAX_BODY_RADIUS;
            broad_phase->internal.members[count] =
                (stoa_broad_phase_body){.entity = query.ids[i],
                                        .place = {position->at, position->sector},
                                        .radius = radius,
                                        .height = bodies[i].height};
            link_member(broad_phase, count++);
            if (radius > broad_phase->internal.widest) broad_phase->internal.widest = radius;
        }
    }
}

void stoa_broad_phase_release(stoa_broad_phase *broad_phase) {
    free(broad_phase->internal.members);
    *broad_phase = (stoa_broad_phase){0};
}

void stoa_broad_phase_move(stoa_broad_phase *broad_phase, stoa_entity entity, stoa_vec3 from,
                           stoa_place to) {
    stoa_broad_phase_body *members = broad_phase->internal.members;
    if (!members) return;
    uint32_t *link = cell_of(broad_phase, from);
    while (*link != STOA_NONE && !stoa_same_entity(members[*link].entity, entity))
        link = &members[*link].next_in_cell;
    uint32_t index = *link;
    if (index == STOA_NONE) return;
    *link = members[index].next_in_cell;
    members[index].place = to;
    link_member(broad_phase, index);
}

static uint32_t bands_between(uint32_t first, uint32_t last, uint32_t side) {
    return last - first < side ? last - first + 1 : side;
}

stoa_broad_phase_search stoa_broad_phase_near(const stoa_broad_phase *broad_phase, stoa_vec3 at,
                                              float reach) {
    float outer = reach + broad_phase->internal.widest;
    uint32_t west = band_of(at.x - outer), south = band_of(at.y - outer);
    uint32_t side = broad_phase->internal.side;
    return (stoa_broad_phase_search){{.broad_phase = broad_phase,
                                      .x = at.x,
                                      .y = at.y,
                                      .reach = reach,
                                      .west = west,
                                      .south = south,
                                      .columns = bands_between(west, band_of(at.x + outer), side),
                                      .rows = bands_between(south, band_of(at.y + outer), side),
                                      .member = STOA_NONE}};
}

const stoa_broad_phase_body *stoa_broad_phase_next(stoa_broad_phase_search *search) {
    const stoa_broad_phase *broad_phase = search->internal.broad_phase;
    for (;;) {
        while (search->internal.member != STOA_NONE) {
            const stoa_broad_phase_body *member =
                &broad_phase->internal.members[search->internal.member];
            search->internal.member = member->next_in_cell;
            float within = search->internal.reach + member->radius;
            if (fabsf(member->place.position.x - search->internal.x) <= within &&
                fabsf(member->place.position.y - search->internal.y) <= within)
                return member;
        }
        if (search->internal.row == search->internal.rows) return NULL;
        search->internal.member =
            *cell_at(broad_phase, search->internal.west + search->internal.column,
                     search->internal.south + search->internal.row);
        if (++search->internal.column < search->internal.columns) continue;
        search->internal.column = 0;
        search->internal.row++;
    }
}

bool stoa_share_space(const stoa_level *level, stoa_place a, stoa_place b) {
    uint32_t sectors = stoa_level_sector_count(level);
    if (a.sector >= sectors || b.sector >= sectors) return false;
    if (a.sector == b.sector) return true;
    stoa_place reached = stoa_level_follow(level, a, b.position, NULL);
    if (reached.sector == b.sector) return true;
    // A place exactly on an opening is in both of its sectors; one beyond a corner is not reached.
    stoa_vec2 point = {b.position.x, b.position.y};
    stoa_box spot = {point, point};
    const stoa_wall *walls = stoa_level_walls(level);
    for (uint32_t at = STOA_NONE;
         (at = stoa_sector_next_wall(level, reached.sector, spot, at)) != STOA_NONE;)
        if (walls[at].behind == b.sector) return true;
    return false;
}
