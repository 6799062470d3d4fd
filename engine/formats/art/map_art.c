// Gathers the art of one map.
#include "art/animations.h"
#include "art/color_maps.h"

#include <stoa/private/art.h>
#include <stoa/text.h>

typedef struct gatherer {
    stoa_art *art;
    stoa_map *map;
    bool out_of_memory;
} gatherer;

// Warns and returns NULL if the texture cannot be had.
static const stoa_texture *load(gatherer *work, stoa_texture_name name) {
    stoa_error fault;
    const stoa_texture *texture = stoa_art_texture(work->art, name, &fault);
    art_use use = name.flat ? USE_FLAT : USE_WALL;
    const char *damage = stoa__art_damage(work->art, use, name.name);
    if (damage) stoa_map_warn(work->map, "%s", damage);
    const definition *defined = stoa__art_find(work->art, use, name.name).defined;
    if (defined && defined->recolored) stoa_map_unsupported(work->map, "recoloured patches");
    if (texture) return texture;
    work->out_of_memory |= fault.code == STOA_ERR_MEMORY;
    stoa_map_warn(work->map, "%s", fault.message);
    return NULL;
}

static const stoa_texture *load_or_stand_in(gatherer *work, stoa_texture_name name) {
    const stoa_texture *texture = load(work, name);
    return texture ? texture : stoa__art_stand_in(work->art, name.name);
}

static bool shows_sky(const stoa_level *level) {
    const stoa_sector *sectors = stoa_level_sectors(level);
    for (uint32_t i = 0; i < stoa_level_sector_count(level); i++)
        if (sectors[i].floor.sky || sectors[i].ceiling.sky) return true;
    return false;
}

static stoa_sky_art load_sky(gatherer *work, const stoa_map_sky *sky) {
    stoa_sky_art made = {.panorama = stoa_art_placeholder(work->art)};
    if (sky->panorama)
        made.panorama = load_or_stand_in(work, (stoa_texture_name){sky->panorama, false});
    for (int face = 0; face < 6 && sky->cube[face]; face++)
        made.cube[face] = load_or_stand_in(work, (stoa_texture_name){sky->cube[face], false});
    return made;
}

static void load_skies(gatherer *work, stoa_map_art *out) {
    stoa_map *map = work->map;
    stoa_sky_art first = load_sky(work, shows_sky(map->level) ? &map->sky : &(stoa_map_sky){0});
    out->panorama = first.panorama;
    memcpy(out->cube, first.cube, sizeof out->cube);
    stoa_sky_art *more = stoa_arena_take(&map->arena, map->more_sky_count, sizeof *more);
    work->out_of_memory |= !more;
    for (uint32_t i = 0; more && i < map->more_sky_count; i++)
        more[i] = load_sky(work, &map->more_skies[i]);
    out->more_skies = more;
}

// Files keep the names of textures that nothing shows, and those are neither loaded nor missed.
static bool *find_shown(gatherer *work) {
    const stoa_level *level = work->map->level;
    bool *shown =
        stoa_arena_zeroed(&work->map->arena, stoa_level_texture_count(level) + 1, sizeof *shown);
    const stoa_sector *sectors = stoa_level_sectors(level);
    const stoa_wall_look *looks = stoa_level_wall_looks(level);
    for (uint32_t i = 0; shown && i < stoa_level_sector_count(level); i++)
        shown[sectors[i].floor.texture] = shown[sectors[i].ceiling.texture] = true;
    for (uint32_t i = 0; shown && i < stoa_level_wall_count(level); i++)
        shown[looks[i].upper.texture] = shown[looks[i].middle.texture] =
            shown[looks[i].lower.texture] = true;
    uint32_t slab_count;
    const stoa_slab *slabs = stoa_level_slabs(level, &slab_count);
    for (uint32_t i = 0; shown && i < slab_count; i++) shown[slabs[i].side.texture] = true;
    // A sky that a line gives is animated as that line's texture would be.
    for (uint32_t i = 1; shown && i <= stoa_level_texture_count(level); i++) {
        stoa_texture_name name = stoa_level_texture(level, i);
        for (uint32_t sky = 0; !shown[i] && !name.flat && sky < work->map->more_sky_count; sky++) {
            const char *panorama = work->map->more_skies[sky].panorama;
            shown[i] = panorama && stoa_same_name(panorama, name.name);
        }
    }
    return shown;
}

const char *stoa_decoration_name(const stoa_thing *thing, stoa_arena *arena) {
    const char *name = thing->name ? thing->name : "";
    return thing->look.swap ? stoa_arena_print(arena, "%s@%s", name, thing->look.swap) : name;
}

// A texture comes before a sprite's frame of the same name. Where there is neither, a fixed picture
// is often a part of the building, so it gets the stand-in of a wall.
static const stoa_sprite_pose *load_decoration(gatherer *work, const stoa_thing *thing) {
    const char *name = stoa_decoration_name(thing, &work->map->arena);
    work->out_of_memory |= !name;
    if (!name) return NULL;
    bool is_texture = stoa__source_pack(stoa__art_find(work->art, USE_WALL, name)) != STOA_NONE;
    stoa_error fault = {.code = STOA_ERR_NOT_FOUND};
    const stoa_sprite_pose *pose = is_texture ? NULL : stoa_art_pose(work->art, name, &fault);
    if (pose && stoa_art_pose_damage(pose))
        stoa_map_warn(work->map, "%s", stoa_art_pose_damage(pose));
    if (pose) return pose;
    const stoa_texture *texture = NULL;
    if (fault.code == STOA_ERR_NOT_FOUND)
        texture = load(work, (stoa_texture_name){name, false});
    else
        stoa_map_warn(work->map, "%s", fault.message);
    if (!texture && thing->look.alignment == STOA_ALIGN_CAMERA) return &work->art->placeholder_pose;
    pose = stoa__texture_pose(work->art, name,
                              texture ? texture : stoa__art_stand_in(work->art, name));
    work->out_of_memory |= !pose;
    return pose;
}

bool stoa_art_for_map(stoa_art *art, stoa_map *map, stoa_map_art *out, stoa_error *err) {
    gatherer work = {art, map, false};
    uint32_t count = stoa_level_texture_count(map->level);
    const stoa_texture **textures = stoa_arena_take(&map->arena, count + 1, sizeof(void *));
    const stoa_sprite_pose **poses =
        stoa_arena_zeroed(&map->arena, map->thing_count, sizeof(void *));
    const bool *shown = find_shown(&work);
    if (!textures || !poses || !shown) return stoa_fail_memory(err);
    *out = (stoa_map_art){.textures = textures, .decorations = poses};

    for (uint32_t i = 0; i < art->faults.count; i++) stoa_map_warn(map, "%s", art->faults.items[i]);
    for (uint32_t i = 0; i < art->unsupported.count; i++)
        stoa_map_unsupported(map, "%s", art->unsupported.items[i]);
    for (uint32_t i = 0; i <= count; i++)
        textures[i] = i && shown[i] ? load_or_stand_in(&work, stoa_level_texture(map->level, i))
                                    : stoa_art_placeholder(art);
    load_skies(&work, out);
    for (uint32_t i = 0; i < map->thing_count; i++)
        if (map->things[i].kind == STOA_THING_DECORATION)
            poses[i] = load_decoration(&work, &map->things[i]);
    return (!work.out_of_memory && stoa__animate_map_art(art, map, shown, out) &&
            stoa__load_color_maps(art, map, out)) ||
           stoa_fail_memory(err);
}
