#include "light_cache.h"

#include <stdlib.h>
#include <string.h>

static uint32_t hash_of(stoa_vec3 position) {
    uint32_t bits[3];
    memcpy(bits, &position, sizeof bits);
    uint64_t mixed = 0;
    for (int i = 0; i < 3; i++) mixed = (mixed ^ bits[i] ^ mixed >> 29) * 0x9e3779b97f4a7c15;
    return (uint32_t)(mixed >> 32);
}

static bool is_of(const traced_light *traced, const stoa_scene_light *light) {
    return traced && traced->position.x == light->position.x &&
           traced->position.y == light->position.y && traced->position.z == light->position.z &&
           traced->sector == light->sector && traced->radius == light->radius;
}

void stoa__forget_traced_lights(lighting *lights) {
    for (uint32_t i = 0; i < lights->traced_count; i++) free(lights->traced[i]);
    free(lights->traced);
    lights->traced = NULL;
    lights->traced_count = 0;
}

// Lights change their order as entities come and go, so the old ones go in a table by position. It
// holds their indices, from 1.
bool stoa__match_traced_lights(lighting *lights) {
    const stoa_scene *scene = lights->scene;
    uint64_t level = stoa_level_fingerprint(scene->space.level);
    if (level != lights->level || !scene->light_count) stoa__forget_traced_lights(lights);
    lights->level = level;
    if (!scene->light_count) return true;
    size_t size = 2 * (size_t)lights->traced_count + 1;
    uint32_t *table = stoa_arena_zeroed(&lights->arena, size, sizeof *table);
    traced_light **matched = table ? calloc(scene->light_count, sizeof(traced_light *)) : NULL;
    if (!matched) return false;
    for (uint32_t i = 0; i < lights->traced_count; i++) {
        if (!lights->traced[i]) continue;
        size_t slot = hash_of(lights->traced[i]->position) % size;
        while (table[slot]) slot = (slot + 1) % size;
        table[slot] = i + 1;
    }
    for (uint32_t i = 0; i < scene->light_count; i++) {
        size_t slot = hash_of(scene->lights[i].position) % size;
        while (table[slot] && !is_of(lights->traced[table[slot] - 1], &scene->lights[i]))
            slot = (slot + 1) % size;
        if (!table[slot]) continue;
        matched[i] = lights->traced[table[slot] - 1];
        lights->traced[table[slot] - 1] = NULL;
    }
    stoa__forget_traced_lights(lights);
    lights->traced = matched;
    lights->traced_count = scene->light_count;
    return true;
}

static dependency dependency_on(const stoa_scene *scene, uint32_t sector) {
    return (dependency){
        sector, scene->space.sectors[sector],
        has_masked_plane(scene->textures, &stoa_level_sectors(scene->space.level)[sector])};
}

bool stoa__is_up_to_date(const traced_light *traced, const stoa_scene *scene) {
    for (uint32_t i = 0; i < traced->dependency_count; i++) {
        dependency was = traced->dependencies[i], now = dependency_on(scene, was.sector);
        if (was.state.floor != now.state.floor || was.state.ceiling != now.state.ceiling ||
            was.state.shift.x != now.state.shift.x || was.state.shift.y != now.state.shift.y ||
            was.state.turn != now.state.turn || was.is_masked != now.is_masked)
            return false;
    }
    return true;
}

typedef struct dependency_list {
    const stoa_scene *scene;
    tracer *trace;
} dependency_list;

static void add(dependency_list *list, uint32_t sector) {
    tracer *trace = list->trace;
    size_t count = trace->dependencies.count;
    if (!count || trace->dependencies.items[count - 1].sector != sector)
        trace->walk.failed |=
            !stoa_array_add(trace->dependencies, dependency_on(list->scene, sector));
}

static void add_group(dependency_list *list, uint32_t group) {
    if (group) add(list, stoa_level_groups(list->scene->space.level, NULL)[group - 1].sector);
}

static void add_sector(dependency_list *list, const view *from, uint32_t index) {
    const stoa_level *level = list->scene->space.level;
    const stoa_sector *sectors = stoa_level_sectors(level), *own = &sectors[index];
    add(list, index);
    add_group(list, own->group);
    for (uint32_t i = own->first_slab; i < own->first_slab + own->slab_count; i++) {
        uint32_t control = stoa_level_slabs(level, NULL)[i].control;
        add(list, control);
        add_group(list, sectors[control].group);
    }
    uint32_t groups;
    stoa_level_groups(level, &groups);
    wall_list walls =
        groups ? stoa__walls_in_reach(&list->trace->walk.scans, from, index) : (wall_list){0};
    for (uint32_t i = 0; i < 2 * walls.count; i++)
        add_group(list, stoa_level_wall_group(level, wall_in_list(walls, i / 2), i % 2));
}

// The quarter turns scan much the same sectors, from one place.
static bool is_repeat(const scan *of) {
    const scan *other = of->next_of_sector;
    while (other && (other->view->x != of->view->x || other->view->y != of->view->y))
        other = other->next_of_sector;
    return other;
}

void stoa__list_dependencies(tracer *trace, const stoa_scene *scene,
                             const stoa_scene_light *light) {
    dependency_list list = {scene, trace};
    trace->dependencies.count = 0;
    if (light->sector < stoa_level_sector_count(scene->space.level))
        add_sector(&list, &(view){.x = light->position.x, .y = light->position.y}, light->sector);
    for (const scan *at = trace->walk.scans.latest; at; at = at->made_before)
        if (!is_repeat(at)) add_sector(&list, at->view, at->sector);
}
