// Sectors that travel between locators.
#include "build_engine/duke/duke.h"

#include <stoa/vector_math.h>

// Map units a second, at the usual pace.
#define TRAIN_SPEED 480.0f
#define STATION_SECONDS 5.0f

// Locators of one number that are looked through for one in the right sector.
#define MAX_NAMESAKES 16

// The one in `sector` or, failing that, the first. NULL if none has the number.
static const build_sprite *find_locator(const duke_map *duke, uint32_t number, uint32_t sector) {
    if (number > UINT16_MAX) return NULL;
    duke_run run = stoa__duke_find(duke, TILE_LOCATOR, (uint16_t)number, ANY_TAG);
    for (const duke_entry *at = run.first; at < run.end && at - run.first < MAX_NAMESAKES; at++)
        if (sprite_of(duke, at)->sector == sector) return sprite_of(duke, at);
    return run.first < run.end ? sprite_of(duke, run.first) : NULL;
}

// The sector that a train stands in, or STOA_NONE.
static uint32_t sector_around(const build_map *build, uint32_t sector) {
    const build_sector *own = &build->sectors[sector];
    const build_wall *twin = own->wall_count ? stoa__build_twin(build, own->first_wall) : NULL;
    return twin ? twin->sector : STOA_NONE;
}

// It goes to the further of the locator of its hitag and the next, and comes back the next time.
void stoa__duke_shuttle(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    uint32_t around = sector_around(duke->build, sector);
    const build_sprite *one = find_locator(duke, effector->hitag, around);
    const build_sprite *other = find_locator(duke, effector->hitag + 1u, around);
    if (!one || !other) {
        stoa__duke_warn(duke, effector, "pair of locators");
        return;
    }
    stoa_vec2 from = stoa_xy(effector->at);
    if (stoa_distance(from, stoa_xy(one->at)) > stoa_distance(from, stoa_xy(other->at)))
        other = one;
    stoa__duke_add_move(duke, sector, stoa__duke_move_sector(duke, sector, from),
                        (stoa_trigger_action){.kind = STOA_DO_SLIDE,
                                              .shift = stoa_delta(from, stoa_xy(other->at)),
                                              .speed = TRAIN_SPEED * duke->sectors[sector].pace});
}

// The locators from 0 make a loop. A mark is a place on it.
typedef struct mark {
    float along; // Map units from locator 0.
    stoa_vec2 at;
    bool stops;
} mark;

typedef struct track {
    STOA_ARRAY(mark) marks;
    float length;
} track;

static void lay_track(duke_map *duke, uint32_t around, track *loop) {
    const build_sprite *next = find_locator(duke, 0, around), *first = next;
    while (next && stoa__duke_has_room(duke, duke->locators_passed++) &&
           !duke->build->out_of_memory) {
        const build_sprite *locator = next;
        BUILD_ADD(duke->build, loop->marks,
                  (mark){loop->length, stoa_xy(locator->at), locator->hitag == 1});
        next = find_locator(duke, loop->marks.count, around);
        loop->length += stoa_distance(stoa_xy(locator->at), stoa_xy((next ? next : first)->at));
    }
}

static stoa_vec2 corner_after(const track *loop, uint32_t index) {
    return loop->marks.items[(index + 1) % loop->marks.count].at;
}

// How far along the track is the place nearest to a point.
static float along_track(const track *loop, stoa_vec2 point) {
    float least = INFINITY, along = 0;
    for (uint32_t i = 0; i < loop->marks.count; i++) {
        const mark *from = &loop->marks.items[i];
        stoa_vec2 near = stoa_closest_point(from->at, corner_after(loop, i), point);
        if (stoa_distance(near, point) >= least) continue;
        least = stoa_distance(near, point);
        along = from->along + stoa_distance(from->at, near);
    }
    return along;
}

static stoa_vec2 point_along(const track *loop, float along) {
    uint32_t low = 0;
    for (uint32_t high = loop->marks.count; high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        *(loop->marks.items[middle].along <= along ? &low : &high) = middle;
    }
    const mark *from = &loop->marks.items[low];
    stoa_vec2 way = stoa_with_length(stoa_delta(from->at, corner_after(loop, low)), 1);
    return stoa_add_scaled(from->at, way, along - from->along);
}

// From just over 0 to the track's length.
static float ahead_of(const track *loop, float from, float along) {
    return loop->length - fmodf(from - along + 2 * loop->length, loop->length);
}

static int by_distance(const void *left, const void *right) {
    const mark *a = left, *b = right;
    if (a->along != b->along) return a->along < b->along ? -1 : 1;
    return a->stops - b->stops;
}

// The corners of the track in the order that a car meets them, and the places where it is when its
// engine reaches a station.
static void add_route(build_map *build, const track *loop, stoa_vec2 car, stoa_vec2 engine) {
    float start = along_track(loop, car), lag = along_track(loop, engine) - start;
    STOA_ARRAY(mark) route = {0};
    for (const mark *at = loop->marks.items; at < loop->marks.items + loop->marks.count; at++) {
        if (!at->stops || lag != 0)
            BUILD_ADD(build, route, (mark){ahead_of(loop, start, at->along), at->at, false});
        if (!at->stops) continue;
        float stop = fmodf(at->along - lag + loop->length, loop->length);
        BUILD_ADD(build, route, (mark){ahead_of(loop, start, stop), point_along(loop, stop), true});
    }
    if (route.count) qsort(route.items, route.count, sizeof *route.items, by_distance);
    for (uint32_t i = 0; i < route.count; i++)
        BUILD_ADD(build, build->waypoints,
                  (stoa_wall_waypoint){.shift = stoa_delta(car, route.items[i].at),
                                       .wait = route.items[i].stops ? STATION_SECONDS : 0});
    free(route.items);
}

static void send_car(duke_map *duke, const track *loop, const build_sprite *car,
                     const build_sprite *engine) {
    build_map *build = duke->build;
    uint32_t first = build->waypoints.count;
    add_route(build, loop, stoa_xy(car->at), stoa_xy(engine->at));
    stoa_trigger_action action = {.kind = STOA_DO_TRAVEL,
                                  .speed = TRAIN_SPEED * duke->sectors[engine->sector].pace,
                                  .flags = STOA_DO_LOOPS | STOA_DO_FACES_WAY,
                                  .angle = car->yaw,
                                  .first_waypoint = first,
                                  .waypoint_count = build->waypoints.count - first};
    stoa__duke_add_trigger(duke, (stoa_trigger){.when = STOA_WHEN_STARTING, .action = action},
                           stoa__duke_move_sector(duke, car->sector, stoa_xy(car->at)));
}

// A car keeps pace with the engine of its hitag.
void stoa__duke_subway(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    const build_sprite *engine = effector->lotag == EFFECTOR_ENGINE
                                     ? effector
                                     : stoa__duke_partner(duke, effector, EFFECTOR_ENGINE);
    track loop = {0};
    lay_track(duke, sector_around(duke->build, sector), &loop);
    if (loop.length > 0 && loop.marks.count)
        send_car(duke, &loop, effector, engine ? engine : effector);
    else
        stoa__duke_warn(duke, effector, "locators 0 and 1 to follow");
    free(loop.marks.items);
}
