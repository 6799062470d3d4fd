// Sectors may overlap in plan, so the walls near a body are found by spreading from its own sector
// through the openings that it could pass, and never by position alone.
#include "surroundings.h"

#include <stoa/movement.h>

#include <math.h>

// Map units. Planes that differ by less at a wall are one surface, whatever their slopes.
#define SEAM 0.25

// Map units of rounding, which must not decide whether a body fits.
#define SLACK (1.0 / 64)

// A move that closes on a surface by less than this share of its length is sliding along it.
#define GRAZE 1e-9

// A sector within reach, and the portal through which the body sees it, if any.
typedef struct room {
    uint32_t sector;
    const stoa_wall *portal;
} room;

// The body as it appears from a room.
typedef struct probe {
    plan_vector centre, move;
    double feet;
    stoa_link link;
} probe;

typedef struct survey {
    stoa_space space;
    const stoa_body *body;
    stoa_place place;
    plan_vector move;
    double reach;
    room rooms[STOA_MAX_SECTORS_UNDER_BODY];
    uint32_t room_count;
    contact contact;
    clearance clearance;
    double lowest_floor;
    const stoa_wall *wall; // The one being looked at, or NULL.
} survey;

static plan_vector turn(const stoa_link *link, plan_vector v) {
    return (plan_vector){link->xx * v.x + link->xy * v.y, link->yx * v.x + link->yy * v.y};
}

static plan_vector carry(const stoa_link *link, plan_vector point) {
    return add_scaled(turn(link, point), 1, (plan_vector){link->dx, link->dy});
}

static stoa_link link_of(const survey *survey, const stoa_wall *wall) {
    if (!wall || wall->link == STOA_NONE) return STOA_LINK_IDENTITY;
    return stoa_level_links(survey->space.level)[wall->link];
}

static clearance heights_at(stoa_space space, uint32_t sector, plan_vector point) {
    return (clearance){stoa_floor_at(space, sector, point.x, point.y),
                       stoa_ceiling_at(space, sector, point.x, point.y)};
}

static bool approaches(plan_vector move, plan_vector normal) {
    return dot(move, normal) < -GRAZE * (fabs(move.x) + fabs(move.y));
}

static void note_contact(survey *survey, const probe *probe, contact found) {
    if (found.share >= survey->contact.share) return;
    stoa_link back = stoa_link_inverse(&probe->link);
    found.normal = turn(&back, found.normal);
    found.wall = survey->wall;
    survey->contact = found;
}

contact stoa__sweep_circle(plan_vector away, double radius, plan_vector move) {
    const contact none = {.share = 1};
    double distance = sqrt(dot(away, away));
    if (distance == 0) return none;
    plan_vector normal = {away.x / distance, away.y / distance};
    if (!approaches(move, normal)) return none;
    if (distance <= radius) return (contact){.normal = normal, .overlap = radius - distance};
    double closing = -dot(away, move), speed_squared = dot(move, move);
    double spare = closing * closing - speed_squared * (distance * distance - radius * radius);
    if (spare <= 0) return none;
    double share = (closing - sqrt(spare)) / speed_squared;
    away = add_scaled(away, share, move);
    return share < 1 ? (contact){.share = share, .normal = {away.x / radius, away.y / radius}}
                     : none;
}

static void sweep_corner(survey *survey, const probe *probe, plan_vector corner) {
    plan_vector away = add_scaled(probe->centre, -1, corner);
    note_contact(survey, probe, stoa__sweep_circle(away, survey->body->radius, probe->move));
}

// A wall stops only what is in front of it, so a body that begins in one can always step out.
static void sweep_wall(survey *survey, const probe *probe, plan_vector start, plan_vector run) {
    double length = sqrt(dot(run, run));
    plan_vector normal = {run.y / length, -run.x / length};
    plan_vector offset = add_scaled(probe->centre, -1, start);
    double distance = dot(offset, normal), gap = distance - survey->body->radius;
    if (distance < -SLACK) return;
    if (approaches(probe->move, normal)) {
        double share = fmax(gap, 0) / -dot(probe->move, normal);
        double along = dot(add_scaled(offset, share, probe->move), run);
        if (along >= 0 && along <= dot(run, run)) {
            note_contact(survey, probe,
                         (contact){.share = share, .normal = normal, .overlap = fmax(-gap, 0)});
            return;
        }
    }
    sweep_corner(survey, probe, start);
    sweep_corner(survey, probe, add_scaled(start, 1, run));
}

static bool is_barred(const stoa_body *body, const stoa_wall *wall) {
    return wall->behind == STOA_NONE || wall->flags & STOA_WALL_BLOCKS ||
           (body->monster && wall->flags & STOA_WALL_BLOCKS_MONSTERS);
}

// Whether the body can pass an opening at a point on it. If so, gives its ledge and its lintel;
// where it has none, that height is infinite. Gives the floor beyond it either way.
static bool fits(const survey *survey, const stoa_wall *wall, plan_vector point, double feet,
                 clearance *opening, double *floor_beyond) {
    stoa_link link = link_of(survey, wall);
    clearance here = heights_at(survey->space, wall->sector, point);
    clearance there = heights_at(survey->space, wall->behind, carry(&link, point));
    double floor = there.floor - link.dz, ceiling = there.ceiling - link.dz;
    *floor_beyond = floor;
    bool ledge = floor > here.floor + SEAM, lintel = ceiling < here.ceiling - SEAM;
    *opening = (clearance){ledge ? floor : -INFINITY, lintel ? ceiling : INFINITY};
    if (!ledge && !lintel) return true;
    double head = fmax(feet, opening->floor) + survey->body->height;
    return opening->floor <= feet + survey->body->step + SLACK &&
           fmin(ceiling, here.ceiling) >= head - SLACK;
}

// Returns false if there is no space to note the room.
static bool enter(survey *survey, room next) {
    for (uint32_t i = survey->room_count; i--;) // A neighbour is likely to be among the last.
        if (survey->rooms[i].sector == next.sector && survey->rooms[i].portal == next.portal)
            return true;
    if (survey->room_count == STOA_MAX_SECTORS_UNDER_BODY) return false;
    survey->rooms[survey->room_count++] = next;
    return true;
}

static void visit_wall(survey *survey, room from, const probe *probe, const stoa_wall *wall) {
    plan_vector start = {wall->start.x, wall->start.y};
    plan_vector run = {wall->end.x - start.x, wall->end.y - start.y};
    plan_vector offset = add_scaled(probe->centre, -1, start);
    double along = fmin(fmax(dot(offset, run) / dot(run, run), 0), 1);
    plan_vector away = add_scaled(offset, -along, run);
    if (dot(away, away) >= survey->reach * survey->reach) return;
    survey->wall = wall;
    if (is_barred(survey->body, wall)) {
        sweep_wall(survey, probe, start, run);
        return;
    }
    bool is_portal = wall->link != STOA_NONE;
    // A body reaches through one portal at a time, and only from the front.
    if (is_portal && (from.portal || offset.x * run.y < offset.y * run.x)) return;
    clearance opening;
    double floor_beyond;
    if (!fits(survey, wall, add_scaled(start, along, run), probe->feet, &opening, &floor_beyond) ||
        !enter(survey, (room){wall->behind, is_portal ? wall : from.portal})) {
        sweep_wall(survey, probe, start, run);
        return;
    }
    survey->lowest_floor = fmin(survey->lowest_floor, floor_beyond - probe->link.dz);
    survey->clearance.floor = fmax(survey->clearance.floor, opening.floor - probe->link.dz);
    survey->clearance.ceiling = fmin(survey->clearance.ceiling, opening.ceiling - probe->link.dz);
}

// Whether a wall of a room beyond a portal lies wholly on the near side, where it is not there.
static bool is_short_of(const stoa_wall *exit, const stoa_wall *wall) {
    double x = (double)exit->end.x - exit->start.x, y = (double)exit->end.y - exit->start.y;
    double slack = SLACK * (fabs(x) + fabs(y));
    return y * (wall->start.x - exit->start.x) - x * (wall->start.y - exit->start.y) <= slack &&
           y * (wall->end.x - exit->start.x) - x * (wall->end.y - exit->start.y) <= slack;
}

static void visit_room(survey *survey, room room) {
    const stoa_level *level = survey->space.level;
    const stoa_wall *walls = stoa_level_walls(level);
    stoa_vec3 position = survey->place.position;
    probe probe = {.link = link_of(survey, room.portal)};
    probe.centre = carry(&probe.link, (plan_vector){position.x, position.y});
    probe.move = turn(&probe.link, survey->move);
    probe.feet = position.z + probe.link.dz;
    double reach = survey->reach + 1; // The box is only a first sieve, and is rounded.
    stoa_box box = {{(float)(probe.centre.x - reach), (float)(probe.centre.y - reach)},
                    {(float)(probe.centre.x + reach), (float)(probe.centre.y + reach)}};
    for (uint32_t at = STOA_NONE;
         (at = stoa_sector_next_wall(level, room.sector, box, at)) != STOA_NONE;)
        if (!room.portal || !is_short_of(&walls[room.portal->twin], &walls[at]))
            visit_wall(survey, room, &probe, &walls[at]);
}

static void run_survey(survey *survey, stoa_space space, const stoa_body *body, stoa_place place,
                       plan_vector move) {
    survey->space = space;
    survey->body = body;
    survey->place = place;
    survey->move = move;
    survey->reach = body->radius + sqrt(dot(move, move));
    survey->rooms[0] = (room){place.sector, NULL};
    survey->room_count = 1;
    survey->contact = (contact){.share = 1};
    survey->clearance =
        heights_at(space, place.sector, (plan_vector){place.position.x, place.position.y});
    survey->lowest_floor = survey->clearance.floor;
    for (uint32_t i = 0; i < survey->room_count; i++) visit_room(survey, survey->rooms[i]);
    survey->wall = NULL;
}

// Where a sloping floor and ceiling close in, the line on which the body just fits is a wall.
static void sweep_wedge(survey *survey) {
    stoa_place place = survey->place;
    const stoa_sector *sector = &stoa_level_sectors(survey->space.level)[place.sector];
    plan_vector widening = {(double)sector->ceiling.slope.x - sector->floor.slope.x,
                            (double)sector->ceiling.slope.y - sector->floor.slope.y};
    if (!approaches(survey->move, widening)) return;
    clearance here =
        heights_at(survey->space, place.sector, (plan_vector){place.position.x, place.position.y});
    double spare = here.ceiling - here.floor - survey->body->height;
    double steepness = sqrt(dot(widening, widening));
    note_contact(survey, &(probe){.link = STOA_LINK_IDENTITY},
                 (contact){.share = fmax(spare, 0) / -dot(survey->move, widening),
                           .normal = {widening.x / steepness, widening.y / steepness},
                           .overlap = fmax(-spare, 0) / steepness});
}

contact stoa__first_contact(stoa_space space, const stoa_body *body, stoa_place place,
                            plan_vector move) {
    survey survey;
    run_survey(&survey, space, body, place, move);
    sweep_wedge(&survey);
    return survey.contact;
}

clearance stoa__clearance(stoa_space space, const stoa_body *body, stoa_place place) {
    survey survey;
    run_survey(&survey, space, body, place, (plan_vector){0});
    return survey.clearance;
}

double stoa__lowest_floor(stoa_space space, const stoa_body *body, stoa_place place) {
    survey survey;
    run_survey(&survey, space, body, place, (plan_vector){0});
    return survey.lowest_floor;
}
