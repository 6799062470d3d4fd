// Machines that move floors and ceilings. Each runs between two heights that are found as the map
// loads.
#include "build_engine/duke/duke.h"

#include <stoa/vector_math.h>

// Map units a second, at the usual pace.
#define DOOR_SPEED 120.0f
#define SLOW_SPEED 30.0f

// How much further a tooth rises than its door.
#define TOOTH_TRAVEL 2.25f

// The nearest floor or ceiling of a neighbour that is above a height, or below. NAN if none is.
static float next_height(const duke_map *duke, uint32_t sector, bool ceiling, bool up, float from) {
    const build_sector *own = &duke->build->sectors[sector];
    float best = NAN;
    for (uint32_t i = 0; i < own->wall_count; i++) {
        const build_wall *twin = stoa__build_twin(duke->build, own->first_wall + i);
        if (!twin) continue;
        const stoa_sector *next = made_of(duke, twin->sector);
        float height = (ceiling ? next->ceiling : next->floor).height;
        if (up ? height > from : height < from) best = (up ? fminf : fmaxf)(best, height);
    }
    return best;
}

static stoa_trigger_action move_to(stoa_trigger_action_kind kind, float from, float goal,
                                   float speed) {
    return (stoa_trigger_action){.kind = kind,
                                 .goal = STOA_GOAL_ZERO,
                                 .offset = goal,
                                 .direction = goal > from ? STOA_UP : STOA_DOWN,
                                 .speed = speed};
}

// One plane of a door, which may be drawn open or shut. One that closes by itself starts shut.
static void add_leaf(duke_map *duke, uint32_t sector, bool ceiling, float shut, uint32_t flags) {
    duke_sector *own = &duke->sectors[sector];
    stoa_plane *plane = ceiling ? &made_of(duke, sector)->ceiling : &made_of(duke, sector)->floor;
    float open = next_height(duke, sector, ceiling, ceiling, plane->height);
    if (isnan(open))
        open = plane->height;
    else
        shut = plane->height;
    if (open == shut) return;
    if (own->wait > 0) plane->height = shut;
    own->is_open |= plane->height == open;
    own->opening += fabsf(open - shut);
    stoa_trigger_action action =
        move_to(ceiling ? STOA_DO_DOOR : STOA_DO_LIFT, plane->height,
                plane->height == open ? shut : open, DOOR_SPEED * own->pace);
    action.flags = flags;
    stoa__duke_add_move(duke, sector, sector, action);
}

void stoa__duke_ceiling_door(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    (void)effector;
    add_leaf(duke, sector, true, made_of(duke, sector)->floor.height, 0);
}

void stoa__duke_floor_door(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    (void)effector;
    add_leaf(duke, sector, false, made_of(duke, sector)->ceiling.height, 0);
}

void stoa__duke_split_door(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    (void)effector;
    const stoa_sector *made = made_of(duke, sector);
    float middle = (made->floor.height + made->ceiling.height) / 2;
    add_leaf(duke, sector, true, middle, 0);
    add_leaf(duke, sector, false, middle, STOA_DO_SILENT);
}

// Its teeth are the sectors whose effectors have its hitag.
void stoa__duke_teeth_door(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    const duke_sector *own = &duke->sectors[sector];
    stoa__duke_ceiling_door(duke, sector, effector);
    float rise = own->opening * TOOTH_TRAVEL * (own->is_open ? -1.0f : 1.0f);
    duke_run teeth =
        stoa__duke_find(duke, TILE_EFFECTOR, EFFECTOR_TOOTH, duke->build->sectors[sector].hitag);
    for (; teeth.first < teeth.end && !duke->made_from[teeth.first->sprite]; teeth.first++) {
        uint32_t tooth = sprite_of(duke, teeth.first)->sector;
        const stoa_sector *made = made_of(duke, tooth);
        float here = made->ceiling.height, goal = fmaxf(here + rise, made->floor.height);
        duke->made_from[teeth.first->sprite] = 1;
        if (tooth == sector || goal == here) continue;
        stoa_trigger_action action =
            move_to(STOA_DO_CEILING, here, goal, DOOR_SPEED * own->pace * TOOTH_TRAVEL);
        action.flags = STOA_DO_SILENT;
        stoa__duke_add_move(duke, sector, tooth, action);
    }
}

// It goes to the next floor in one direction or, if there is none, in the other.
static void add_platform(duke_map *duke, uint32_t sector, stoa_trigger_action_kind kind, bool up) {
    float here = made_of(duke, sector)->floor.height;
    float goal = next_height(duke, sector, false, up, here);
    if (isnan(goal)) goal = next_height(duke, sector, false, !up, here);
    if (isnan(goal))
        stoa_map_warn(duke->build->map, "sector %u is a lift, but has no other floor to go to",
                      sector);
    else
        stoa__duke_add_move(duke, sector, sector,
                            move_to(kind, here, goal, DOOR_SPEED * duke->sectors[sector].pace));
}

void stoa__duke_lift(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    (void)effector;
    add_platform(duke, sector, STOA_DO_LIFT, false);
}

void stoa__duke_elevator(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    (void)effector;
    add_platform(duke, sector, STOA_DO_ELEVATOR, true);
}

// The floor goes to the effector for good or, if that points up, the ceiling does.
void stoa__duke_drop(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    const stoa_sector *made = made_of(duke, sector);
    bool ceiling = points_up(effector);
    stoa__duke_add_step(duke, duke->sectors[sector].key, sector,
                        move_to(ceiling ? STOA_DO_CEILING : STOA_DO_FLOOR,
                                (ceiling ? made->ceiling : made->floor).height, effector->at.z,
                                DOOR_SPEED * duke->sectors[sector].pace));
}

// A plane goes between its own height and the effector's. It starts at its own if that points up.
void stoa__duke_two_heights(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    bool is_floor = effector->lotag == EFFECTOR_FLOOR;
    stoa_plane *plane = is_floor ? &made_of(duke, sector)->floor : &made_of(duke, sector)->ceiling;
    float goal = points_up(effector) ? effector->at.z : plane->height;
    if (!points_up(effector)) plane->height = effector->at.z;
    stoa_trigger_action action = move_to(is_floor ? STOA_DO_FLOOR : STOA_DO_CEILING, plane->height,
                                         goal, SLOW_SPEED * duke->sectors[sector].pace);
    action.delay = (float)effector->hitag / DUKE_TICS_A_SECOND;
    stoa__duke_add_move(duke, sector, sector, action);
}

// The height of the effector sets how far it is out of step with others.
void stoa__duke_piston(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    float speed = SLOW_SPEED * duke->sectors[sector].pace;
    float depth = fmaxf(made_of(duke, sector)->ceiling.height - effector->at.z, 0);
    stoa__duke_add_trigger(duke,
                           (stoa_trigger){.when = STOA_WHEN_STARTING,
                                          .action = {.kind = STOA_DO_CRUSHER,
                                                     .goal = STOA_GOAL_OWN_FLOOR,
                                                     .speed = speed,
                                                     .delay = depth / speed,
                                                     .flags = STOA_DO_SILENT}},
                           sector);
}

void stoa__duke_conveyor(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    stoa_trigger belt = {.action.scroll = stoa_with_length(
                             stoa_heading(effector->yaw), SLOW_SPEED * duke->sectors[sector].pace)};
    belt.action.kind = STOA_DO_CARRY;
    stoa__duke_add_trigger(duke, belt, sector);
    belt.action.kind = STOA_DO_SCROLL_FLOOR;
    stoa__duke_add_trigger(duke, belt, sector);
}
