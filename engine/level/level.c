#include "level_internal.h"

#include <stoa/optics.h>

#include <stdlib.h>

static void fill_defaults(stoa_plane *plane) {
    if (plane->u_axis.x != 0 || plane->u_axis.y != 0) return;
    if (plane->v_axis.x != 0 || plane->v_axis.y != 0) return;
    plane->u_axis = (stoa_vec2){1, 0};
    plane->v_axis = (stoa_vec2){0, -1};
}

static bool copy_sectors(stoa_level *level, const stoa_level_desc *desc) {
    uint32_t count = level->sector_count = desc->sector_count;
    level->sectors = stoa_arena_copy(&level->arena, desc->sectors, count, sizeof *level->sectors);
    level->at_rest = stoa_arena_take(&level->arena, count, sizeof *level->at_rest);
    if (!level->sectors || !level->at_rest) return false;
    for (uint32_t i = 0; i < count; i++) {
        stoa_sector *sector = &level->sectors[i];
        fill_defaults(&sector->floor);
        fill_defaults(&sector->ceiling);
        if (sector->tint.r == 0 && sector->tint.g == 0 && sector->tint.b == 0)
            sector->tint = (stoa_rgb){1, 1, 1};
        level->at_rest[i] = (stoa_sector_state){.floor = sector->floor.height,
                                                .ceiling = sector->ceiling.height,
                                                .light = sector->light};
    }
    return true;
}

static bool copy_textures(stoa_level *level, const stoa_level_desc *desc) {
    uint32_t count = level->texture_count = desc->texture_count;
    level->textures = stoa_arena_copy(&level->arena, desc->textures, count, sizeof *desc->textures);
    if (!level->textures) return false;
    for (uint32_t i = 0; i < count; i++) {
        level->textures[i].name = stoa_arena_print(&level->arena, "%s", desc->textures[i].name);
        if (!level->textures[i].name) return false;
    }
    return true;
}

static bool assemble(stoa_level *level, level_draft *draft) {
    stoa_arena_release(&level->arena);
    *level = (stoa_level){0};
    return copy_sectors(level, draft->desc) && copy_textures(level, draft->desc) &&
           stoa__copy_slabs(draft, level) && stoa__make_walls(draft, level) &&
           stoa__list_group_walls(draft, level) && stoa__make_links(draft, level) &&
           stoa__make_index(level);
}

// Finding stray loops, and the sectors that walls roam to, takes a finished level. So a level that
// has either is assembled again.
static bool build(stoa_level *level, level_draft *draft) {
    if (!stoa__draft_begin(draft)) return false;
    stoa__unify_roaming_sides(draft);
    if (!stoa__close_sectors(draft)) return false;
    stoa__set_roaming_sides_aside(draft);
    bool changed = false;
    return assemble(level, draft) && stoa__adopt_stray_loops(draft, level, &changed) &&
           (!changed || assemble(level, draft)) &&
           stoa__host_roaming_sides(draft, level, &changed) && (!changed || assemble(level, draft));
}

stoa_level *stoa_level_create(const stoa_level_desc *desc, stoa_error *err) {
    if (!stoa__level_check(desc, err)) return NULL;
    stoa_arena scratch = {0};
    level_draft draft = {
        .scratch = &scratch, .desc = desc, .slabs = desc->slabs, .slab_count = desc->slab_count};
    stoa_level *level = calloc(1, sizeof *level);
    bool made = level && build(level, &draft) && stoa__make_zones(level, &scratch);
    stoa_arena_release(&scratch);
    if (!made) {
        stoa_level_destroy(level);
        stoa_fail_memory(err);
        return NULL;
    }
    for (uint32_t i = 0; i < level->sector_count; i++) {
        if (level->sectors[i].slab_count <= STOA_MAX_SLABS_IN_SECTOR) continue;
        stoa_level_destroy(level);
        stoa_fail(err, STOA_ERR_LIMIT,
                  "sector %u has more than %d slabs, with those that can move into it", i,
                  STOA_MAX_SLABS_IN_SECTOR);
        return NULL;
    }
    level->fingerprint = stoa__fingerprint(level);
    return level;
}

void stoa_level_destroy(stoa_level *level) {
    if (!level) return;
    stoa_arena_release(&level->arena);
    free(level);
}

uint64_t stoa_level_fingerprint(const stoa_level *level) {
    return level->fingerprint;
}

uint32_t stoa_level_sector_count(const stoa_level *level) {
    return level->sector_count;
}

const stoa_sector *stoa_level_sectors(const stoa_level *level) {
    return level->sectors;
}

uint32_t stoa_level_wall_count(const stoa_level *level) {
    return level->wall_count;
}

const stoa_wall *stoa_level_walls(const stoa_level *level) {
    return level->walls;
}

const stoa_wall_look *stoa_level_wall_looks(const stoa_level *level) {
    return level->looks;
}

const stoa_link *stoa_level_links(const stoa_level *level) {
    return level->links;
}

const uint32_t *stoa_level_portals(const stoa_level *level, uint32_t *count) {
    *count = level->portal_count;
    return level->portals;
}

const uint32_t *stoa_level_mirrors(const stoa_level *level, uint32_t *count) {
    *count = level->mirror_count;
    return level->mirrors;
}

uint32_t stoa_level_front_wall(const stoa_level *level, uint32_t line) {
    return line < level->line_count ? level->front_walls[line] : STOA_NONE;
}

uint32_t stoa_level_texture_count(const stoa_level *level) {
    return level->texture_count;
}

stoa_texture_name stoa_level_texture(const stoa_level *level, uint32_t number) {
    return level->textures[number - 1];
}

stoa_space stoa_level_at_rest(const stoa_level *level) {
    return (stoa_space){level, level->at_rest};
}
