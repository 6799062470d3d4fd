// Machines that slide and turn walls.
#include "build_engine/duke/duke.h"

#include <stoa/vector_math.h>

// At the usual pace: degrees a second, map units a second, and map units.
#define SWING_SPEED 337.5f
#define TURN_SPEED 168.75f
#define PARTING_SPEED 120.0f
#define SLIDE_DISTANCE 32.0f
#define STRETCH_DISTANCE 16.0f

// At any pace.
#define SLIDE_SPEED 30.0f
#define STRETCH_SPEED 15.0f
#define BRIDGE_RISE_SPEED 60.0f
#define BRIDGE_SECONDS (64 / DUKE_TICS_A_SECOND)

// Map units. The tips of a parting door count as shut when this near, and stop this far short of
// its frame, so that no wall shrinks to nothing.
#define PARTING_SLACK 0.25f

uint32_t stoa__duke_move_sector(duke_map *duke, uint32_t sector, stoa_vec2 pivot) {
    stoa__build_move_sector(duke->build, sector, stoa__build_add_group(duke->build, sector, pivot));
    return duke->build->newest_control;
}

// Doors whose effectors share a hitag are one machine.
static void link_door(duke_map *duke, uint32_t sector, uint32_t key, const build_sprite *effector) {
    if (effector->hitag) duke->sectors[sector].key = key + effector->hitag;
}

void stoa__duke_swinging_door(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    link_door(duke, sector, KEY_SWING, effector);
    stoa__duke_add_move(duke, sector, stoa__duke_move_sector(duke, sector, stoa_xy(effector->at)),
                        (stoa_trigger_action){.kind = STOA_DO_SWING,
                                              .angle = points_up(effector) ? 90 : -90,
                                              .speed = SWING_SPEED * duke->sectors[sector].pace});
}

// The effector points the way in which it closes.
void stoa__duke_sliding_door(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    link_door(duke, sector, KEY_SLIDE, effector);
    float distance = SLIDE_DISTANCE * duke->sectors[sector].pace;
    stoa__duke_add_move(
        duke, sector, stoa__duke_move_sector(duke, sector, stoa_xy(effector->at)),
        (stoa_trigger_action){.kind = STOA_DO_SLIDE,
                              .shift = stoa_with_length(stoa_heading(effector->yaw), -distance),
                              .speed = SLIDE_SPEED});
}

// The two walls of a sector that start nearest to a point. It must have two.
static void find_nearest_corners(const build_map *build, const build_sector *sector, stoa_vec2 to,
                                 uint32_t walls[2]) {
    float distances[2] = {INFINITY, INFINITY};
    walls[0] = walls[1] = sector->first_wall;
    for (uint32_t i = sector->first_wall; i < sector->first_wall + sector->wall_count; i++) {
        float distance = stoa_distance(build->walls[i].start, to);
        if (!(distance < distances[1])) continue;
        bool is_nearest = distance < distances[0];
        walls[1] = is_nearest ? walls[0] : i;
        distances[1] = is_nearest ? distances[0] : distance;
        if (is_nearest) walls[0] = i, distances[0] = distance;
    }
}

static bool has_walls(const duke_map *duke, uint32_t sector, uint32_t least) {
    const build_sector *own = &duke->build->sectors[sector];
    if (own->wall_count < least)
        stoa_map_warn(duke->build->map, "sector %u has %u walls, and its tag %u takes %u", sector,
                      own->wall_count, own->lotag, least);
    return own->wall_count >= least;
}

// A leaf is its tip, and the corner on either side.
static void add_parting_leaf(duke_map *duke, uint32_t sector, uint32_t tip, stoa_vec2 shift) {
    build_map *build = duke->build;
    const build_sector *own = &build->sectors[sector];
    uint32_t group = stoa__build_add_group(build, sector, build->walls[tip].start);
    for (uint32_t i = own->first_wall; i < own->first_wall + own->wall_count; i++)
        if (i == tip || build->walls[i].next == tip || build->walls[tip].next == i)
            stoa__build_move_corner(build, i, group);
    stoa__duke_add_move(duke, sector, build->newest_control,
                        (stoa_trigger_action){.kind = STOA_DO_SLIDE,
                                              .shift = shift,
                                              .speed = PARTING_SPEED * duke->sectors[sector].pace});
}

// Two pointed leaves meet in the middle of the sector, and each draws back along its own wall.
void stoa__duke_parting_door(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    (void)effector;
    const build_sector *own = &duke->build->sectors[sector];
    const build_wall *walls = duke->build->walls;
    if (!has_walls(duke, sector, 10)) return;
    stoa_vec2 middle = {0, 0};
    for (uint32_t i = 0; i < own->wall_count; i++)
        middle =
            stoa_add_scaled(middle, walls[own->first_wall + i].start, 1 / (float)own->wall_count);
    uint32_t tips[2];
    find_nearest_corners(duke->build, own, middle, tips);
    stoa_vec2 meeting = stoa_midpoint(walls[tips[0]].start, walls[tips[1]].start);
    for (int i = 0; i < 2; i++) {
        const build_wall *tip = &walls[tips[i]], *face = &walls[tip->next];
        stoa_vec2 frame = walls[face->next].start;
        stoa_vec2 shift = stoa_with_length(stoa_delta(face->start, frame),
                                           stoa_distance(face->start, frame) - PARTING_SLACK);
        if (stoa_distance(tip->start, meeting) > PARTING_SLACK)
            shift = stoa_delta(tip->start, meeting);
        add_parting_leaf(duke, sector, tips[i], shift);
    }
}

void stoa__duke_four_way_door(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    stoa__duke_split_door(duke, sector, effector);
    stoa__duke_parting_door(duke, sector, effector);
}

// The two corners nearest to the effector go the way that it points.
void stoa__duke_stretch(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    build_map *build = duke->build;
    if (!has_walls(duke, sector, 3)) return;
    uint32_t ends[2], group = stoa__build_add_group(build, sector, stoa_xy(effector->at));
    find_nearest_corners(build, &build->sectors[sector], stoa_xy(effector->at), ends);
    for (int i = 0; i < 2; i++) stoa__build_move_corner(build, ends[i], group);
    float distance = STRETCH_DISTANCE * duke->sectors[sector].pace;
    stoa__duke_add_move(
        duke, sector, build->newest_control,
        (stoa_trigger_action){.kind = STOA_DO_SLIDE,
                              .shift = stoa_with_length(stoa_heading(effector->yaw), distance),
                              .speed = STRETCH_SPEED});
}

static const build_sprite *pivot_of(const duke_map *duke, const build_sprite *effector) {
    const build_sprite *pivot = stoa__duke_partner(duke, effector, EFFECTOR_PIVOT);
    if (!pivot) stoa__duke_warn(duke, effector, "pivot");
    return pivot;
}

// The sectors of one pivot are one group, since they may share corners. The first sets the pace.
void stoa__duke_turn(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    build_map *build = duke->build;
    if (build->sectors[sector].lotag == SECTOR_TURNING_BRIDGE) return;
    const build_sprite *pivot = pivot_of(duke, effector);
    if (!pivot) return;
    uint32_t *group = &duke->made_from[number_of(duke, pivot)];
    if (!*group) {
        *group = stoa__build_add_group(build, sector, stoa_xy(pivot->at));
        stoa__duke_add_trigger(
            duke,
            (stoa_trigger){.when = STOA_WHEN_STARTING,
                           .action = {.kind = STOA_DO_SPIN,
                                      .angle = points_up(pivot) ? 1 : -1,
                                      .speed = TURN_SPEED * duke->sectors[sector].pace,
                                      .flags = STOA_DO_SILENT}},
            build->newest_control);
    }
    stoa__build_move_sector(build, sector, *group);
}

// The pace sets how far it turns, and its floor meanwhile goes to the effector's height.
void stoa__duke_turning_bridge(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    const build_sprite *pivot = pivot_of(duke, effector);
    if (!pivot) return;
    float angle = 90 * duke->sectors[sector].pace;
    stoa__duke_add_move(duke, sector, stoa__duke_move_sector(duke, sector, stoa_xy(pivot->at)),
                        (stoa_trigger_action){.kind = STOA_DO_SWING,
                                              .angle = effector->palette ? -angle : angle,
                                              .speed = angle / BRIDGE_SECONDS});
    stoa__duke_add_move(duke, sector, sector,
                        (stoa_trigger_action){.kind = STOA_DO_FLOOR,
                                              .goal = STOA_GOAL_ZERO,
                                              .offset = effector->at.z,
                                              .speed = BRIDGE_RISE_SPEED,
                                              .flags = STOA_DO_SILENT});
}
