// "teleports" moves bodies to their landings, and "daze" counts down a player's pause afterwards.
#include "specials.h"

#include <stoa/broad_phase.h>
#include <stoa/sounds.h>
#include <stoa/storeys.h>
#include <stoa/trig.h>

#define DAZE_SECONDS TICS(18)
#define TELEFRAG 10000 // Hit points.
#define FOG_AHEAD 20   // Map units, so that the traveller sees it.

// Map units that a body comes out clear of a line, at least.
#define LINE_CLEARANCE 0.125

typedef struct teleport_move {
    stoa_place to; // With its height above the floor there.
    double turn;   // Degrees.
} teleport_move;

static double direction_of(const stoa_line_desc *line) {
    return stoa_atan2((double)line->end.y - line->start.y, (double)line->end.x - line->start.x);
}

static double length_of(const stoa_line_desc *line) {
    double x = (double)line->end.x - line->start.x, y = (double)line->end.y - line->start.y;
    return sqrt(x * x + y * y);
}

// The body has gone in by the front of one line, and comes out of the other's.
static teleport_move between_lines(const stoa_map *map, const stoa_trigger *trigger, stoa_vec3 at) {
    const stoa_line_desc *in = &map->source.lines[trigger->line];
    stoa_line_desc out = map->source.lines[trigger->action.other];
    uint32_t sector = out.front.sector;
    if (trigger->action.flags & STOA_DO_REVERSED && out.two_sided) {
        sector = out.back.sector;
        out = (stoa_line_desc){.start = out.end, .end = out.start};
    }
    double angle_in = direction_of(in), angle_out = direction_of(&out);
    double x = (double)at.x - in->start.x, y = (double)at.y - in->start.y;
    double share = (x * stoa_cos(angle_in) + y * stoa_sin(angle_in)) / length_of(in);
    double depth = fmax(y * stoa_cos(angle_in) - x * stoa_sin(angle_in), LINE_CLEARANCE);
    double along = fmin(fmax(1 - share, 0), 1) * length_of(&out);
    double cosine = stoa_cos(angle_out), sine = stoa_sin(angle_out);
    stoa_vec3 on_line = {(float)(out.start.x + along * cosine + LINE_CLEARANCE * sine),
                         (float)(out.start.y + along * sine - LINE_CLEARANCE * cosine), 0};
    stoa_vec3 beyond = {(float)(out.start.x + along * cosine + depth * sine),
                        (float)(out.start.y + along * sine - depth * cosine), 0};
    return (teleport_move){
        stoa_follow(stoa_level_at_rest(map->level), (stoa_place){on_line, sector}, beyond, NULL),
        angle_out - angle_in + 180};
}

static bool has_slabs(const stoa_level *level, uint32_t sector) {
    return stoa_level_sectors(level)[sector].slab_count;
}

// Without a flash, a body that went straight over the line faces the way that the landing does.
static teleport_move to_landing(const stoa_specials *specials, uint32_t index, float yaw) {
    const stoa_trigger *trigger = &specials->map->triggers[index];
    const stoa_thing *landing = &specials->map->things[specials->landings[index]];
    bool by_line = trigger->action.flags & STOA_DO_SILENT && trigger->line != STOA_NONE;
    double entry = by_line ? direction_of(&specials->map->source.lines[trigger->line]) + 90 : yaw;
    stoa_place to = {landing->position, landing->sector};
    to.position.z =
        has_slabs(specials->level, to.sector)
            ? to.position.z - (float)stoa_floor_at(stoa_level_at_rest(specials->level), to.sector,
                                                   to.position.x, to.position.y)
            : landing->height;
    return (teleport_move){to, landing->yaw - entry};
}

// It stops short at a wall, where the two places are not of the same shape.
static teleport_move by_shift(const stoa_specials *specials, stoa_space space, uint32_t index,
                              stoa_vec3 at) {
    const stoa_trigger_action *action = &specials->map->triggers[index].action;
    const stoa_thing *landing = &specials->map->things[specials->landings[index]];
    stoa_vec3 goal = {at.x + action->shift.x, at.y + action->shift.y, landing->position.z};
    stoa_place to =
        stoa_follow(space, (stoa_place){landing->position, landing->sector}, goal, NULL);
    double floor = stoa_floor_at(space, to.sector, to.position.x, to.position.y);
    to.position.z = (float)fmax((double)at.z + action->offset, floor);
    return (teleport_move){.to = to};
}

// To a teleport of Doom's, bodies are square and have no top or bottom.
static bool is_in_the_way(const stoa_map *map, const stoa_broad_phase_body *other,
                          const stoa_body *own, stoa_place to) {
    stoa_vec3 at = other->place.position;
    float x = at.x - to.position.x, y = at.y - to.position.y, reach = other->radius + own->radius;
    if (map->has_doom_rules && !has_slabs(map->level, to.sector))
        return fmaxf(fabsf(x), fabsf(y)) < reach;
    return sqrtf(x * x + y * y) < reach && at.z < to.position.z + own->height &&
           at.z + other->height > to.position.z;
}

// A player kills whatever lives at the landing. Others wait for it to leave.
static bool clear_landing(stoa_tick *tick, const stoa_broad_phase *broad_phase,
                          const stoa_trigger *trigger, stoa_entity traveller, stoa_place to) {
    const stoa_body *own = stoa_read(tick, traveller, stoa_body);
    if (!own) return true;
    stoa_broad_phase_search search = stoa_broad_phase_near(broad_phase, to.position, own->radius);
    for (const stoa_broad_phase_body *other; (other = stoa_broad_phase_next(&search));) {
        if (stoa_same_entity(other->entity, traveller) ||
            !stoa_read(tick, other->entity, stoa_health) ||
            !is_in_the_way(specials_of(tick)->map, other, own, to))
            continue;
        if (!counts_as_player(tick, traveller) && !(trigger->action.flags & STOA_DO_TELEFRAGS))
            return false;
        stoa_emit(tick, stoa_damage, other->entity, traveller, TELEFRAG, .unstoppable = true);
    }
    return true;
}

static void turn_by(stoa_tick *tick, stoa_entity entity, double degrees) {
    stoa_orientation *orientation = stoa_write(tick, entity, stoa_orientation);
    stoa_player *player = stoa_write(tick, entity, stoa_player);
    stoa_velocity *velocity = stoa_write(tick, entity, stoa_velocity);
    double cosine = stoa_cos(degrees), sine = stoa_sin(degrees);
    if (orientation) orientation->yaw = (float)fmod(orientation->yaw + degrees, 360);
    if (player) player->turn = (float)fmod(player->turn + degrees, 360);
    if (velocity)
        velocity->linear = stoa_link_direction(&(stoa_link){cosine, -sine, sine, cosine, 0, 0, 0},
                                               velocity->linear);
}

static void flash(stoa_tick *tick, stoa_entity entity, stoa_position from, stoa_place to,
                  double yaw) {
    stoa_vec3 ahead = {to.position.x + (float)(FOG_AHEAD * stoa_cos(yaw)),
                       to.position.y + (float)(FOG_AHEAD * stoa_sin(yaw)), to.position.z};
    stoa_place fog = stoa_follow(space_of(tick), to, ahead, NULL);
    stoa_emit(tick, stoa_teleported, entity, from.at, fog.position, from.sector, fog.sector);
    stoa_sound_play(tick, "telept", (stoa_sound){.at = from.at});
    stoa_sound_play(tick, "telept", (stoa_sound){.at = fog.position});
    stoa_velocity *velocity = stoa_write(tick, entity, stoa_velocity);
    if (velocity) velocity->linear = (stoa_vec3){0};
    if (stoa_read(tick, entity, stoa_player))
        stoa_add(tick, entity, stoa_teleport_freeze, ticks_in(DAZE_SECONDS, tick_rate(tick)));
}

static stoa_bound floor_under(stoa_space space, stoa_place place) {
    place.position.z += 0.5f;
    return stoa_storey_at(space, place, STOA_SLAB_PASSABLE).floor;
}

// A landing keeps its height over whatever it stood on as the level began.
static float height_of_landing(stoa_space space, stoa_place to) {
    stoa_space at_rest = stoa_level_at_rest(space.level);
    stoa_vec3 *at = &to.position;
    at->z += (float)stoa_floor_at(at_rest, to.sector, at->x, at->y);
    stoa_plane_id base = floor_under(at_rest, to).plane;
    return at->z + (float)(stoa_plane_at(space, base, at->x, at->y) -
                           stoa_plane_at(at_rest, base, at->x, at->y));
}

// Between lines a body keeps its height over the sector's floor, and so its storey.
static float height_on_arrival(stoa_space space, stoa_place from, stoa_place to, bool by_line,
                               bool silent) {
    stoa_vec3 start = from.position, end = to.position;
    double base = by_line || !has_slabs(space.level, from.sector)
                      ? stoa_floor_at(space, from.sector, start.x, start.y)
                      : floor_under(space, from).height;
    float lift = silent ? start.z - (float)base : 0;
    if (!by_line && has_slabs(space.level, to.sector)) return height_of_landing(space, to) + lift;
    return end.z + lift + (float)stoa_floor_at(space, to.sector, end.x, end.y);
}

// False if the body stays where it is.
static bool teleport(stoa_tick *tick, stoa_broad_phase *broad_phase,
                     stoa_teleport_request request) {
    const stoa_specials *specials = specials_of(tick);
    const stoa_trigger *trigger = &specials->map->triggers[request.trigger];
    stoa_position *position = stoa_write(tick, request.body, stoa_position);
    const stoa_orientation *orientation = stoa_read(tick, request.body, stoa_orientation);
    if (!position || position->sector >= specials->sector_count) return false;
    stoa_space space = space_of(tick);
    stoa_position from = *position;
    float yaw = orientation ? orientation->yaw : 0;
    bool by_line = trigger->action.kind == STOA_DO_LINE_TELEPORT;
    if (!by_line && specials->landings[request.trigger] == STOA_NONE) return false;
    bool relative = !by_line && trigger->action.flags & STOA_DO_RELATIVE;
    bool silent = by_line || relative || trigger->action.flags & STOA_DO_SILENT;
    teleport_move way = by_line    ? between_lines(specials->map, trigger, from.at)
                        : relative ? by_shift(specials, space, request.trigger, from.at)
                                   : to_landing(specials, request.trigger, yaw);
    float carried_turn = 0;
    if (!by_line && !relative) way.to = stoa_carried_place(space, way.to, &carried_turn);
    way.turn += carried_turn;
    stoa_vec3 *end = &way.to.position;
    stoa_body *body = stoa_write(tick, request.body, stoa_body);
    if (!relative)
        end->z =
            height_on_arrival(space, (stoa_place){from.at, from.sector}, way.to, by_line, silent);
    end->z = stoa_clear_of_slabs(space, way.to, body ? body->height : 0);
    if (!clear_landing(tick, broad_phase, trigger, request.body, way.to)) return false;

    *position = (stoa_position){*end, way.to.sector};
    stoa_broad_phase_update(broad_phase, tick, request.body);
    if (body) body->resting = false;
    stoa_previous_position *previous = stoa_write(tick, request.body, stoa_previous_position);
    if (previous) *previous = (stoa_previous_position){{end->x, end->y}, way.to.sector};
    stoa_visit *visit = stoa_write(tick, request.body, stoa_visit);
    if (visit) *visit = (stoa_visit){.sector = way.to.sector, .is_level = true, .has_landed = true};
    turn_by(tick, request.body, way.turn);
    if (!silent) flash(tick, request.body, from, way.to, yaw + way.turn);
    return true;
}

// A script can send a request too.
static bool teleports(const stoa_map *map, uint32_t trigger) {
    if (trigger >= map->trigger_count) return false;
    const stoa_trigger_action *action = &map->triggers[trigger].action;
    return stoa_is_teleport(action->kind) ||
           (action->kind == STOA_DO_THINGS && action->to_things == STOA_THINGS_TELEPORT);
}

// A body's crossings come together, and it takes only the first that is open to it.
static void run_teleports(stoa_tick *tick) {
    size_t count;
    const stoa_teleport_request *requests = stoa_events(tick, stoa_teleport_request, &count);
    stoa_broad_phase *broad_phase = count ? stoa_broad_phase_of(tick) : NULL;
    stoa_entity gone = {0};
    for (size_t i = 0; i < count; i++) {
        if (!teleports(specials_of(tick)->map, requests[i].trigger)) continue;
        stoa_trigger_state *state =
            &stoa_write_all(tick, stoa_trigger_state, NULL)[requests[i].trigger];
        if (stoa_same_entity(requests[i].body, gone) || (requests[i].spends && state->spent) ||
            !teleport(tick, broad_phase, requests[i]))
            continue;
        gone = requests[i].body;
        state->spent |= requests[i].spends;
    }
}

stoa_system_desc stoa_teleport_system(const stoa_specials *specials) {
    return (stoa_system_desc){
        .name = "teleports",
        .run = run_teleports,
        .context = (void *)specials,
        .reads = {STOA_TYPES(stoa_teleport_request, stoa_sector_state, stoa_health,
                             stoa_voodoo_doll)},
        .writes = {STOA_TYPES(stoa_position, stoa_orientation, stoa_velocity, stoa_body,
                              stoa_player),
                   STOA_TYPES(stoa_previous_position, stoa_visit, stoa_trigger_state)},
        .sends = {STOA_TYPES(stoa_damage, stoa_teleported, stoa_sound)},
        .adds = {STOA_TYPES(stoa_teleport_freeze)},
    };
}

static void count_down(stoa_tick *tick) {
    for (stoa_query each = stoa_each(tick, stoa_teleport_freeze); stoa_next(&each);)
        if (stoa_row_write(&each, stoa_teleport_freeze)->ticks_left-- <= 1)
            stoa_remove(tick, each.entity, stoa_teleport_freeze);
}

stoa_system_desc stoa_teleport_freeze_system(const stoa_specials *specials) {
    return (stoa_system_desc){.name = "daze",
                              .run = count_down,
                              .context = (void *)specials,
                              .writes = {STOA_TYPES(stoa_teleport_freeze)}};
}

stoa_place stoa_specials_destination(const stoa_specials *specials, uint32_t trigger) {
    const stoa_trigger *own = &specials->map->triggers[trigger];
    if (own->action.kind == STOA_DO_LINE_TELEPORT) {
        const stoa_line_desc *in = &specials->map->source.lines[own->line];
        stoa_vec3 middle = {(in->start.x + in->end.x) / 2, (in->start.y + in->end.y) / 2, 0};
        return between_lines(specials->map, own, middle).to;
    }
    if (own->action.kind != STOA_DO_TELEPORT || specials->landings[trigger] == STOA_NONE)
        return (stoa_place){.sector = STOA_NONE};
    return to_landing(specials, trigger, 0).to;
}
