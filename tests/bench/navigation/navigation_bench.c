// Usage: navigation_bench [FILE.wad]
// Times 500 solid walkers in MAP12, or in the file's last map, with its doors open. Each chases one
// of 20 that roam the map, and at first has a path to it. Also times single paths and noises.
// Prints JSON.
#include "walking.h"

#include <stoa/perception.h>

#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

enum {
    WALKERS = 500,
    LEADERS = 20,
    TICKS = 700,
    PATHS = 1000
};

static const stoa_path_options anyhow = {
    .drops = true, .doors = true, .lifts = true, .teleports = true};

typedef struct bench {
    stoa_packs *packs;
    stoa_map *map;
    stoa_specials *specials;
    stoa_navigation *navigation;
    stoa_world *world;
    stoa_path path;
    test_random random;
    stoa_place hub; // The start of the longest path found that has a way back.
    stoa_entity leaders[LEADERS];
} bench;

// Of processor time.
static double milliseconds_since(double start) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6 - start;
}

static double peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static bool load(bench *run, const char *file, stoa_error *err) {
    if (!(run->packs = stoa_packs_create(err)) ||
        !stoa_packs_add_base(run->packs, "freedoom2.wad", err) ||
        (file && !stoa_packs_add(run->packs, file, err)))
        return false;
    uint32_t index = stoa_packs_map_count(run->packs) - 1;
    if ((!file && !stoa_packs_find_map(run->packs, "MAP12", &index, err)) ||
        !(run->map = stoa_map_load(run->packs, index, err)) ||
        !(run->specials = stoa_specials_create(run->map, NULL, err)))
        return false;
    double megabytes = peak_megabytes();
    double start = milliseconds_since(0);
    run->navigation =
        stoa_navigation_create(&(stoa_nav_desc){.map = run->map, .specials = run->specials}, err);
    printf("{\"lines\": %u, \"ms_to_create\": %.0f, \"megabytes\": %.0f", run->map->counts.lines,
           milliseconds_since(start), peak_megabytes() - megabytes);
    return run->navigation &&
           (run->world = test_walking_world(run->map, run->specials, run->navigation, NULL, err));
}

static bool open_door(void *states, stoa_plane_move move) {
    stoa_sector_state *state = &((stoa_sector_state *)states)[move.sector];
    if (move.ceiling && move.goal > state->ceiling) state->ceiling = move.goal;
    return true;
}

static bool has_path(bench *run, stoa_place from, stoa_place to) {
    stoa_path_desc desc = {.from = from, .to = to, .options = anyhow};
    return stoa_find_path(run->world, run->navigation, &desc, &run->path, NULL) && run->path.count;
}

static void time_paths(bench *run) {
    double milliseconds[2] = {0}, length = 0, longest = 0;
    int found = 0;
    for (int i = 0; i < PATHS; i++) {
        stoa_place from = test_standing_place(run->map, &run->random),
                   to = test_standing_place(run->map, &run->random);
        double start = milliseconds_since(0);
        bool exists = has_path(run, from, to);
        milliseconds[exists] += milliseconds_since(start);
        found += exists;
        length += run->path.length;
        if (run->path.length > longest && has_path(run, to, from)) {
            longest = run->path.length;
            run->hub = from;
        }
    }
    printf(", \"mean_length\": %.0f, \"ms_whole_path\": %.3f, \"ms_no_path\": %.3f", length / found,
           milliseconds[1] / found, milliseconds[0] / (PATHS - found));
}

// Between places that are within earshot in a straight line, which are the dear ones.
static void time_noises(bench *run) {
    const float range = 600;
    double total = 0;
    for (int count = 0; count < PATHS;) {
        stoa_place from = test_standing_place(run->map, &run->random),
                   to = test_standing_place(run->map, &run->random);
        if (hypotf(from.position.x - to.position.x, from.position.y - to.position.y) > range)
            continue;
        double start = milliseconds_since(0);
        stoa_noise_distance(stoa_space_of(run->world, run->map->level), from, to, range, NULL);
        total += milliseconds_since(start);
        count++;
    }
    printf(", \"ms_noise\": %.3f", total / PATHS);
}

// A place that is joined both ways to the hub, and not on top of another body.
static stoa_place free_place(bench *run, bool is_for_body) {

    for (;;) {
        stoa_place place = test_standing_place(run->map, &run->random);
        stoa_vec3 aside = place.position;
        aside.x += (float)test_between(&run->random, -200, 200);
        aside.y += (float)test_between(&run->random, -200, 200);
        stoa_place moved = stoa_follow(stoa_level_at_rest(run->map->level), place, aside, NULL);
        if (!has_path(run, moved, run->hub) || !has_path(run, run->hub, moved)) continue;
        place = run->path.points[run->path.count - 1].place;
        bool is_taken = false;
        for (stoa_query each = stoa_each(run->world, stoa_position);
             is_for_body && stoa_next(&each);) {
            stoa_vec3 other = stoa_row_read(&each, stoa_position)->at;
            is_taken |= hypotf(other.x - place.position.x, other.y - place.position.y) < 34;
        }
        if (!is_taken) return place;
    }
}

static bool time_walkers(bench *run, stoa_error *err) {
    for (int i = 0; i < WALKERS; i++) {
        stoa_path_follower follower = {.options = anyhow, .speed = i < LEADERS ? 240 : 120};
        follower.target = i < LEADERS ? (stoa_entity){0} : run->leaders[i % LEADERS];
        follower.goal = free_place(run, false).position;
        stoa_entity walker =
            test_spawn_walker(run->world, free_place(run, true), i >= LEADERS, follower);
        if (i < LEADERS) run->leaders[i] = walker;
    }
    double total = 0, slowest = 0, walking = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < LEADERS; i++) {
            stoa_path_follower *leader =
                stoa_write(run->world, run->leaders[i], stoa_path_follower);
            if (leader->status != STOA_PATH_WALKING) leader->goal = free_place(run, false).position;
        }
        double start = milliseconds_since(0);
        if (!stoa_world_step(run->world, err)) return false;
        double took = milliseconds_since(start);
        total += took;
        slowest = fmax(slowest, took);
        for (stoa_query each = stoa_each(run->world, stoa_velocity); stoa_next(&each);) {
            stoa_vec3 velocity = stoa_row_read(&each, stoa_velocity)->linear;
            walking += hypotf(velocity.x, velocity.y) > 30;
        }
    }
    printf(", \"moving\": %.0f, \"ms_per_tick\": %.3f, \"ms_slowest\": %.3f}\n", walking / TICKS,
           total / TICKS, slowest);
    return true;
}

int main(int argc, char **argv) {
    bench run = {0};
    stoa_error err;
    bool done = load(&run, argc > 1 ? argv[1] : NULL, &err);
    for (uint32_t i = 0; done && i < run.map->trigger_count; i++)
        stoa_specials_forecast(run.specials, stoa_level_at_rest(run.map->level), i, open_door,
                               stoa_write_all(run.world, stoa_sector_state, NULL));
    if (done) {
        time_paths(&run);
        time_noises(&run);
    }
    done = done && time_walkers(&run, &err);
    if (!done) fprintf(stderr, "navigation_bench: %s\n", err.message);
    stoa_path_release(&run.path);
    stoa_world_destroy(run.world);
    stoa_navigation_destroy(run.navigation);
    stoa_specials_destroy(run.specials);
    stoa_map_destroy(run.map);
    stoa_packs_destroy(run.packs);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
