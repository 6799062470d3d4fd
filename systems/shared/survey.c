// Sectors may overlap in plan, so the walls near a body are found by spreading from its own sector
// through the openings that it could pass, and never by position alone.
#include "barriers.h"
#include "probe.h"

#include <stoa/movement.h>

#include <math.h>

// Map units. Planes that differ by less at a wall are one surface, whatever their slopes.
#define SEAM 0.25

// A smaller circle could be rounded through a wall.
#define MIN_RADIUS 0.125

// Map units, beyond any rounding of a position. A centre that ends this far from a wall is clear.
#define CLEAR 0.125

enum {
    BATCH = 32 // Walls.
};

// A sector within reach, and the link through which the body sees it, or STOA_NONE.
typedef struct room {
    uint32_t sector, link;
    uint32_t portal; // The wall that has the link, unless a plane has it.
} room;

typedef struct spread {
    stoa__survey *survey;
    const stoa_wall *walls;
    const stoa_sector *sectors;
    double distance, reach;
    bool is_layered; // The body's sector has an open plane portal.
    uint32_t room_count;
    room rooms[STOA_MAX_SECTORS_UNDER_BODY];
} spread;

static bool is_barred(const stoa_body *body, const stoa_wall *wall) {
    return wall->behind == STOA_NONE || (wall->flags && wall->flags & stoa_walls_that_block(body));
}

// A little before (side 1) or behind (side -1) a point on a wall, and away from its ends. On the
// wall itself, rounding would decide what lies beyond a plane portal.
static plan_vector beside(const stoa_wall *wall, plan_vector point, double side) {
    plan_vector run = {(double)wall->end.x - wall->start.x, (double)wall->end.y - wall->start.y};
    double length = sqrt(dot(run, run));
    double along =
        dot(add_scaled(point, -1, (plan_vector){wall->start.x, wall->start.y}), run) / length;
    point = add_scaled(point, (2 * along < length ? SEAM : -SEAM) / length, run);
    return add_scaled(point, side * 2 * SLACK / length, (plan_vector){run.y, -run.x});
}

// Whether the body can pass an opening at a point on it. If so, gives its ledge and its lintel;
// where it has none, that height is infinite. Gives the floor beyond it either way.
static bool fits(const stoa__survey *survey, const stoa_wall *wall, plan_vector point, double feet,
                 clearance *opening, double *floor_beyond) {
    const stoa_link *link =
        wall->link == STOA_NONE ? NULL : &stoa_level_links(survey->space.level)[wall->link];
    double rise = link ? link->dz : 0;
    plan_vector before = point, beyond = point;
    if (is_stacked(survey->space, wall->sector) || is_stacked(survey->space, wall->behind)) {
        before = beside(wall, point, 1);
        beyond = beside(wall, point, -1);
    }
    clearance here = heights_at(survey->space, survey->body, wall->sector, before, feet, point);
    clearance there =
        heights_at(survey->space, survey->body, wall->behind, link ? carry(link, beyond) : beyond,
                   feet + rise, link ? carry(link, point) : point);
    double floor = there.floor - rise, ceiling = there.ceiling - rise;
    *floor_beyond = floor;
    bool ledge = floor > here.floor + SEAM, lintel = ceiling < here.ceiling - SEAM;
    *opening = (clearance){ledge ? floor : -INFINITY, lintel ? ceiling : INFINITY};
    if (!ledge && !lintel) return true;
    double head = greater(feet, opening->floor) + survey->body->height;
    return opening->floor <= feet + survey->body->step + SLACK &&
           lesser(ceiling, here.ceiling) >= head - SLACK;
}

// Returns false if there is no space to note the room.
static bool enter(spread *search, room next) {
    for (uint32_t i = search->room_count; i--;) // A neighbour is likely to be among the last.
        if (search->rooms[i].sector == next.sector && search->rooms[i].link == next.link)
            return true;
    if (search->room_count == STOA_MAX_SECTORS_UNDER_BODY) return false;
    search->rooms[search->room_count++] = next;
    return true;
}

static void add_obstacle(stoa__survey *survey, uint32_t wall, uint32_t link) {
    if (survey->obstacle_count < STOA__MAX_OBSTACLES)
        survey->obstacles[survey->obstacle_count++] = (stoa__obstacle){wall, link};
}

// Whether a wall is of a layer that lies wholly over or under the body, beyond a plane portal. It
// still counts if that portal goes on behind it, as the body may rise or fall there.
static bool is_of_other_layer(const spread *search, const stoa_wall *wall, plan_vector point,
                              double feet) {
    const stoa__survey *survey = search->survey;
    const stoa_sector *here = &search->sectors[wall->sector];
    const stoa_sector *behind =
        is_barred(survey->body, wall) ? NULL : &search->sectors[wall->behind];
    if (here->ceiling.portal && !(behind && behind->ceiling.portal) &&
        stoa_ceiling_at(survey->space, wall->sector, point.x, point.y) <=
            feet + survey->body->step + SLACK)
        return true;
    return here->floor.portal && !(behind && behind->floor.portal) &&
           stoa_floor_at(survey->space, wall->sector, point.x, point.y) >=
               feet + survey->body->height - SLACK;
}

static void visit_wall(spread *search, room from, const probe *probe, uint32_t index) {
    stoa__survey *survey = search->survey;
    stoa_wall posed;
    const stoa_wall *wall = stoa_pose_wall(survey->space, search->walls, index, &posed);
    plan_vector start = {wall->start.x, wall->start.y};
    plan_vector run = {wall->end.x - start.x, wall->end.y - start.y};
    plan_vector offset = add_scaled(probe->centre, -1, start);
    double along = lesser(greater(dot(offset, run) / dot(run, run), 0), 1);
    plan_vector away = add_scaled(offset, -along, run);
    double clear = search->distance + CLEAR;
    survey->is_clear &= dot(away, away) > clear * clear;
    if (dot(away, away) >= search->reach * search->reach) return;
    plan_vector nearest = add_scaled(start, along, run);
    if (search->is_layered && is_of_other_layer(search, wall, nearest, probe->feet)) return;
    if (is_barred(survey->body, wall)) {
        add_obstacle(survey, index, from.link);
        return;
    }
    survey->has_openings = true;
    bool is_portal = wall->link != STOA_NONE;
    // A body reaches through one portal at a time, and only from the front.
    if (is_portal && (from.link != STOA_NONE || offset.x * run.y < offset.y * run.x)) return;
    clearance opening;
    double floor_beyond;
    if (!fits(survey, wall, nearest, probe->feet, &opening, &floor_beyond) ||
        !enter(search, is_portal ? (room){wall->behind, wall->link, index}
                                 : (room){wall->behind, from.link, from.portal})) {
        add_obstacle(survey, index, from.link);
        // A step up may have squeezed it under this lintel, which must still keep its head down.
        double within = survey->radius - SEAM;
        if (opening.ceiling >= probe->feet + survey->body->height - MAX_SQUEEZE &&
            dot(away, away) < within * within)
            survey->opening_ceiling =
                lesser(survey->opening_ceiling, opening.ceiling - probe->link.dz);
        return;
    }
    survey->lowest_floor = lesser(survey->lowest_floor, floor_beyond - probe->link.dz);
    survey->opening_floor = greater(survey->opening_floor, opening.floor - probe->link.dz);
    survey->opening_ceiling = lesser(survey->opening_ceiling, opening.ceiling - probe->link.dz);
}

// Whether a wall of a room beyond a portal lies wholly on the near side, where it is not there.
static bool is_short_of(const stoa_wall *exit, stoa_wall wall) {
    double x = (double)exit->end.x - exit->start.x, y = (double)exit->end.y - exit->start.y;
    double slack = SLACK * (fabs(x) + fabs(y));
    return y * (wall.start.x - exit->start.x) - x * (wall.start.y - exit->start.y) <= slack &&
           y * (wall.end.x - exit->start.x) - x * (wall.end.y - exit->start.y) <= slack;
}

static void visit_room(spread *search, room room) {
    const stoa_level *level = search->survey->space.level;
    const stoa_wall *walls = search->walls;
    probe probe = probe_through(search->survey, room.link);
    float reach = (float)search->reach + 1; // The box is only a first sieve, and is rounded.
    float x = (float)probe.centre.x, y = (float)probe.centre.y;
    stoa_box box = {{x - reach, y - reach}, {x + reach, y + reach}};
    uint32_t found[BATCH], count = BATCH;
    for (uint32_t after = STOA_NONE; count == BATCH; after = count ? found[count - 1] : 0) {
        count = stoa_sector_find_walls(level, room.sector, &box, after, found, BATCH);
        for (uint32_t i = 0; i < count; i++)
            if (room.portal == STOA_NONE ||
                !is_short_of(&walls[walls[room.portal].twin],
                             stoa_space_wall(search->survey->space, found[i])))
                visit_wall(search, room, &probe, found[i]);
    }
}

static void enter_layers(spread *search, const stoa_place *place) {
    stoa_space space = search->survey->space;
    for (int ceiling = 0; ceiling < 2; ceiling++) {
        stoa_plane_id plane = {.sector = place->sector, .ceiling = ceiling};
        uint32_t beyond =
            stoa_open_sector_beyond(space, plane, place->position.x, place->position.y);
        if (beyond == STOA_NONE) continue;
        enter(search, (room){beyond, stoa_plane_link(space.level, plane), STOA_NONE});
        search->is_layered = true;
    }
}

void stoa__survey_walls(stoa__survey *survey, stoa_space space, const stoa_body *body,
                        const stoa_place *place, double distance) {
    const stoa_sector *sectors = stoa_level_sectors(space.level), *sector = &sectors[place->sector];
    survey->space = space;
    survey->body = body;
    survey->place = *place;
    survey->radius = greater(body->radius, MIN_RADIUS);
    survey->is_wedge = sector->floor.slope.x != sector->ceiling.slope.x ||
                       sector->floor.slope.y != sector->ceiling.slope.y || stoa_is_stacked(sector);
    survey->is_clear = true;
    survey->has_openings = survey->is_by_deck = false;
    survey->opening_floor = survey->deck = -INFINITY;
    survey->opening_ceiling = survey->lowest_floor = INFINITY;
    survey->obstacle_count = 0;
    spread search; // Like the survey, it is too large to zero.
    search.survey = survey;
    search.walls = stoa_level_walls(space.level);
    search.sectors = sectors;
    search.is_layered = false;
    search.distance = distance;
    search.reach = survey->radius + distance;
    search.rooms[0] = (room){place->sector, STOA_NONE, STOA_NONE};
    search.room_count = 1;
    if (stoa_is_stacked(sector)) enter_layers(&search, place);
    for (uint32_t i = 0; i < search.room_count; i++) visit_room(&search, search.rooms[i]);
    if (!stoa_level_barriers(space.level, NULL)) return;
    for (uint32_t i = 0; i < search.room_count; i++)
        stoa__survey_barriers(survey, search.rooms[i].sector, search.rooms[i].link, search.reach);
}

footing stoa__footing(stoa_space space, const stoa_body *body, stoa_place place) {
    stoa__survey walls;
    stoa__survey_walls(&walls, space, body, &place, 0);
    clearance own = heights_of(space, body, place);
    return (footing){
        {greater(own.floor, walls.opening_floor), lesser(own.ceiling, walls.opening_ceiling)},
        walls.is_by_deck ? greater(own.floor, walls.deck) : lesser(own.floor, walls.lowest_floor)};
}
