// Finds the clouds that are in sight, and makes a layer of splats for each view.
#include "cloud.h"

#include <stdlib.h>

typedef struct cloud_search {
    particle_set *set;
    const picture *pic;
    cloud **by_emitter;
    STOA_ARRAY(cloud *) found;
} cloud_search;

bool stoa__particles_begin(particle_set *set, const picture *pic) {
    const stoa_scene *scene = pic->scene;
    stoa_arena_reset(&set->arena);
    set->splats.count = set->layer_count = 0;
    if (!stoa__occupancy_begin(&set->occupancy, scene->space.level, scene->emitter_count))
        return false;
    for (uint32_t i = 0; i < scene->emitter_count; i++) {
        const stoa_scene_emitter *source = &scene->emitters[i];
        if (stoa__has_particles(source) &&
            !stoa__occupy_circle(&set->occupancy, scene->space, i, source->position, source->sector,
                                 stoa__emitter_reach(source)))
            return false;
    }
    return true;
}

void stoa__particles_release(particle_set *set) {
    stoa_arena_release(&set->arena);
    stoa__occupancy_release(&set->occupancy);
    free(set->splats.items);
}

// One that is out of sight is remembered, but not listed.
static cloud *new_cloud(cloud_search *search, const view *from, const occupant *part) {
    const picture *pic = search->pic;
    stoa_vec3 at = pic->scene->emitters[part->thing].position;
    if (part->link != STOA_NONE)
        at = stoa_link_point(&stoa_level_links(pic->scene->space.level)[part->link], at);
    view_point place = view_place(from, at.x, at.y);
    cloud *made = stoa_arena_take(&search->set->arena, 1, sizeof *made);
    if (!made) return NULL;
    *made = (cloud){.view = from,
                    .emitter = part->thing,
                    .link = part->link,
                    .x0 = pic->frame.width,
                    .distance = place.side * place.side + place.depth * place.depth,
                    .next_of_emitter = search->by_emitter[part->thing]};
    search->by_emitter[part->thing] = made;
    double edge = pic->ray_fan.width / 2.0 / pic->ray_fan.focal;
    double outside = (fabs(place.side) - edge * place.depth) / sqrt(1 + edge * edge);
    if (!(outside < search->set->occupancy.overlaps[part->thing].radius)) return made;
    return stoa_array_add(search->found, made) ? made : NULL;
}

static bool add_visit(cloud_search *search, const visit *near) {
    const view *from = near->scan->view;
    for (const occupant *part = search->set->occupancy.first[near->scan->sector]; part;
         part = part->next) {
        cloud *seen = search->by_emitter[part->thing];
        while (seen && !(seen->link == part->link && is_same_view(seen->view, from)))
            seen = seen->next_of_emitter;
        if (!seen && !(seen = new_cloud(search, from, part))) return false;
        seen->x0 = LESSER(seen->x0, near->x0);
        seen->x1 = GREATER(seen->x1, near->x1);
    }
    return true;
}

enum {
    KEY_COUNT = 10
};

static void keys_of(const cloud *seen, double keys[KEY_COUNT]) {
    const view *from = seen->view;
    const double own[KEY_COUNT] = {from->mirrors + from->portals,
                                   from->mirrors,
                                   from->x,
                                   from->y,
                                   from->z,
                                   from->forward_x,
                                   from->forward_y,
                                   seen->distance,
                                   seen->emitter,
                                   seen->link};
    for (int i = 0; i < KEY_COUNT; i++) keys[i] = own[i];
}

// By view and then by distance, in an order that does not depend on the strips.
static int nearest_first(const void *one, const void *other) {
    double a[KEY_COUNT], b[KEY_COUNT];
    keys_of(*(cloud *const *)one, a);
    keys_of(*(cloud *const *)other, b);
    for (int i = 0; i < KEY_COUNT; i++)
        if (a[i] != b[i]) return a[i] < b[i] ? -1 : 1;
    return 0;
}

static bool make_layers(particle_set *set, const picture *pic, cloud **clouds, uint32_t count) {
    uint32_t tile_count = (pic->frame.width + TILE - 1) / TILE, allowed = STOA_MAX_PARTICLES;
    set->layers = stoa_arena_take(&set->arena, count, sizeof *set->layers);
    set->rows = stoa_arena_take(&set->arena, tile_count, sizeof *set->rows);
    if (!set->layers || !set->rows) return false;
    for (uint32_t i = 0; i < tile_count; i++) set->rows[i] = (row_range){UINT16_MAX, 0};
    if (count > 1) qsort(clouds, count, sizeof(cloud *), nearest_first);
    for (uint32_t i = 0; i < count && allowed;) {
        particle_layer *layer = &set->layers[set->layer_count];
        uint32_t first = set->splats.count;
        layer->view = *clouds[i]->view;
        do {
            if (allowed && !stoa__project_cloud(set, pic, clouds[i], &allowed)) return false;
        } while (++i < count && is_same_view(clouds[i]->view, &layer->view));
        if (set->splats.count == first) continue;
        if (!stoa__fill_tiles(set, layer, first, tile_count)) return false;
        set->layer_count++;
    }
    return true;
}

bool stoa__project_particles(particle_set *set, const picture *pic, const strip_set *cut) {
    cloud_search search = {
        .set = set,
        .pic = pic,
        .by_emitter = stoa_arena_zeroed(&set->arena, pic->scene->emitter_count, sizeof(cloud *))};
    bool whole = search.by_emitter;
    for (uint32_t i = 0; i < cut->count; i++)
        for (const visit *near = cut->strips[i].buffer.visits; near && whole; near = near->next)
            whole = add_visit(&search, near);
    whole = whole && make_layers(set, pic, search.found.items, search.found.count);
    free(search.found.items);
    return whole;
}
