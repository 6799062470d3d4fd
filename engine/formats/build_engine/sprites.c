// Makes things of a Build map's sprites.
#include "build_engine/duke/duke.h"

#include <stoa/vector_math.h>

enum {
    SPRITE_UNIT_REPEAT = 64,
};

// Build draws a sprite that faces the camera this much narrower than one that is fixed.
#define FACING_WIDTH 0.8f

static stoa_thing marker_for(const build_sprite *sprite) {
    return (stoa_thing){.kind = STOA_THING_MARKER,
                        .position = {sprite->at.x, sprite->at.y, 0},
                        .yaw = sprite->yaw,
                        .sector = sprite->sector,
                        .skills = STOA_ALL_SKILLS,
                        .flags = STOA_THING_ALL_MODES,
                        .scale = (float)sprite->repeat_y / SPRITE_UNIT_REPEAT};
}

static stoa_alignment alignment_of(build_sprite_flags is) {
    if (is.on_floor) return is.flipped_y ? STOA_ALIGN_CEILING : STOA_ALIGN_FLOOR;
    return is.on_wall ? STOA_ALIGN_WALL : STOA_ALIGN_CAMERA;
}

// A fixed sprite is lit as a wall is, by its own shade alone. The shade of any other is on top of
// its sector's. The palette of the floor colours all that stands on it.
static stoa_thing_look look_of(build_map *build, const build_sprite *sprite) {
    const build_plane *floor = &build->sectors[sprite->sector].floor;
    build_sprite_flags is = sprite->is;
    bool is_fixed = is.on_wall || is.on_floor, is_level = is.on_floor;
    float width = (float)sprite->repeat_x / (float)sprite->repeat_y;
    stoa_thing_look look = {
        .alignment = alignment_of(is),
        .stretch = {is_fixed ? width : width * FACING_WIDTH, 1},
        .flip_x = is.flipped_x,
        .flip_y = is.flipped_y && !is_level,
        .centered = is.centred && is_fixed && !is_level,
        .one_sided = is.one_sided && is_fixed,
        .translucency = is.invisible ? 1 : is.translucency,
        .light = build_light(sprite->shade) - (is_fixed ? build_sector_light(floor->shade) : 1),
    };
    uint8_t palette = stoa__build_swaps_colors(floor->palette) ? floor->palette : sprite->palette;
    if (stoa__build_swaps_colors(palette)) {
        look.swap = stoa_arena_print(&build->map->arena, "%u", palette);
        build->out_of_memory |= !look.swap;
    }
    return look;
}

// Offsets move a picture left and up by so many texels. Returns where its origin then is.
static stoa_vec3 offset_place(const build_map *build, const build_sprite *sprite,
                              const stoa_thing *thing) {
    const stoa_thing_look *look = &thing->look;
    const tile_shape *tile = &build->tiles[sprite->tile];
    bool is_level = look->alignment >= STOA_ALIGN_FLOOR;
    stoa_vec2 texels = {sprite->offset_x, sprite->offset_y};
    if (sprite->is.on_wall && is_level) texels = (stoa_vec2){0, 0};
    if (is_level) texels = stoa_add_scaled(texels, tile->shift, 1);
    float left = texels.x * thing->scale * look->stretch.x * (look->flip_x ? -1.0f : 1.0f);
    float up = texels.y * thing->scale;
    stoa_vec2 at = stoa_xy(sprite->at);
    if (look->alignment == STOA_ALIGN_CAMERA)
        return stoa_with_z(at, sprite->at.z + up -
                                   (sprite->is.centred ? tile->size.y : 0) * thing->scale / 2);
    at = stoa_add_scaled(at, stoa_heading(sprite->yaw + (is_level ? 90 : -90)), left);
    return is_level ? stoa_with_z(stoa_add_scaled(at, stoa_heading(thing->yaw), up), sprite->at.z)
                    : stoa_with_z(at, sprite->at.z + up);
}

void stoa__build_place_thing(const build_map *build, stoa_thing *thing, stoa_vec3 at) {
    float height = at.z - build_plane_at(&build->made.items[thing->sector].floor, at);
    thing->position = (stoa_vec3){at.x, at.y, 0};
    thing->height = stoa_clamp(height, -STOA_LEVEL_MAX_COORDINATE, STOA_LEVEL_MAX_COORDINATE);
}

// What is solid cannot move, so in a sector that does, it would be left behind as an unseen wall.
static void make_solid(build_map *build, const build_sprite *sprite, stoa_thing *thing) {
    if (build->sectors[sprite->sector].floor_moves || build->made.items[sprite->sector].group) {
        stoa_map_unsupported(build->map, "the blocking of sprites in sectors that move");
        return;
    }
    const tile_shape *tile = &build->tiles[sprite->tile];
    thing->solid = (stoa_thing_solid){
        .blocks_bodies = sprite->is.solid_to_bodies,
        .blocks_shots = sprite->is.solid_to_shots,
        .size = tile->size,
        .origin = {floorf(tile->size.x / 2) + tile->shift.x, tile->size.y + tile->shift.y}};
    if (thing->look.alignment == STOA_ALIGN_CAMERA)
        thing->radius = (float)sprite->clip_distance / 4;
}

static void decorate(build_map *build, const build_sprite *sprite, stoa_thing *thing) {
    build_sprite_flags is = sprite->is;
    bool blocks = is.solid_to_bodies || is.solid_to_shots;
    if (!sprite->repeat_x || !sprite->repeat_y || (is.invisible && !blocks)) return;
    stoa_map_unsupported(build->map, "the behaviour of sprites");
    if (is.on_wall && is.on_floor) stoa_map_unsupported(build->map, "the slopes of sprites");
    if (sprite->offset_x && alignment_of(is) == STOA_ALIGN_CAMERA)
        stoa_map_unsupported(build->map, "the x offsets of sprites that face the camera");
    thing->kind = STOA_THING_DECORATION;
    thing->name = stoa_arena_print(&build->map->arena, "%s", stoa__tile_name(sprite->tile).text);
    build->out_of_memory |= !thing->name;
    thing->look = look_of(build, sprite);
    // Flipped from top to bottom, a level picture is one that faces down and the other way.
    if (thing->look.alignment == STOA_ALIGN_CEILING) thing->yaw = fmodf(thing->yaw + 180, 360);
    if (blocks) make_solid(build, sprite, thing);
    stoa__build_place_thing(build, thing, offset_place(build, sprite, thing));
}

// The start is in the header, and becomes one more thing after the sprites.
bool stoa__build_make_things(build_map *build) {
    stoa_map *map = build->map;
    map->things = stoa_arena_take(&map->arena, build->sprite_count + 1, sizeof *map->things);
    if (!map->things) return stoa_fail_memory(build->err);
    for (uint32_t i = 0; i < build->sprite_count; i++) {
        const build_sprite *sprite = &build->sprites[i];
        stoa_thing *thing = &map->things[i];
        *thing = marker_for(sprite);
        if (sprite->sector == STOA_NONE)
            stoa_map_warn(map, "sprite %u at (%g, %g) names no sector, so it is left out", i,
                          sprite->at.x, sprite->at.y);
        else if (!stoa__duke_make_thing(build, sprite, thing))
            decorate(build, sprite, thing);
        if ((thing->kind == STOA_THING_DECORATION || thing->kind == STOA_THING_LIGHT) &&
            build->sectors[sprite->sector].floor_moves)
            thing->flags |= STOA_THING_RIDES_FLOOR;
    }
    stoa_thing *start = &map->things[build->sprite_count];
    *start = marker_for(&build->start);
    start->kind = STOA_THING_PLAYER_START;
    start->number = 1;
    map->thing_count = build->sprite_count + 1;
    return true;
}
