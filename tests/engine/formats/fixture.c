#include "fixture.h"

#include <stoa/renderer.h>

#include <stdlib.h>
#include <string.h>

test_scratch folder;
stoa_arena *arena = &folder.arena;
test_map opened;
stoa_error err;

void set_up(void) {
    folder = test_scratch_create();
    opened = test_packs_open(NULL, NULL);
}

void tear_down(void) {
    test_map_close(&opened);
    test_scratch_destroy(&folder);
}

const char *write_file(const char *name, sample contents) {
    return test_scratch_write(&folder, name, contents.size ? (void *)contents.data : "",
                              contents.size);
}

void add_file(const char *name, sample contents) {
    cr_assert(stoa_packs_add(opened.packs, write_file(name, contents), &err), "%s", err.message);
}

stoa_art *library(void) {
    stoa_art_destroy(opened.library);
    opened.library = stoa_art_create(opened.packs, &err);
    cr_assert_not_null(opened.library, "%s", err.message);
    return opened.library;
}

stoa_map *last_map(void) {
    library();
    test_map_enter(&opened, stoa_packs_map_count(opened.packs) - 1);
    return opened.map;
}

stoa_map *open_map(const char *name, sample contents) {
    add_file(name, contents);
    return last_map();
}

void expect_refused(const char *name, sample contents, stoa_status code, const char *cause) {
    stoa_packs *packs = stoa_packs_create(NULL);
    stoa_map *map = NULL;
    if (stoa_packs_add(packs, write_file(name, contents), &err))
        map = stoa_map_load(packs, stoa_packs_map_count(packs) - 1, &err);
    cr_expect_null(map, "%s loaded, despite: %s", name, cause);
    cr_expect(map || (err.code == code && strstr(err.message, name) && strstr(err.message, cause)),
              "expected \"%s\", but got: %s", cause, err.message);
    stoa_map_destroy(map);
    stoa_packs_destroy(packs);
}

uint32_t notes_with(const stoa_map_notes *notes, const char *text) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < notes->count; i++) count += strstr(notes->lines[i], text) != NULL;
    return count;
}

const char *texture_name(const stoa_map *map, uint32_t number) {
    return number ? stoa_level_texture(map->level, number).name : "";
}

stoa_pixel texel_at(const stoa_texture *texture, uint32_t u, uint32_t v) {
    return texture->texels[u * texture->stride + v];
}

stoa_pixel sample_color(int index) {
    return 0xff000000 | (uint32_t)(index | (255 - index) << 8 | index / 2 << 16);
}

stoa_scene_camera camera_at(const stoa_thing *thing, float yaw) {
    stoa_vec3 eye = {thing->position.x, thing->position.y, thing->position.z + 41};
    return (stoa_scene_camera){.position = eye, .sector = thing->sector, .yaw = yaw};
}

stoa_frame picture_of(const test_map *shown, stoa_scene_camera camera) {
    const stoa_map *map = shown->map;
    stoa_scene_light *lights = stoa_arena_take(arena, map->thing_count, sizeof *lights);
    stoa_scene_sprite *sprites = stoa_arena_take(arena, map->thing_count, sizeof *sprites);
    stoa_scene scene = {.space = stoa_level_at_rest(map->level),
                        .textures = shown->art.textures,
                        .sky.panorama = shown->art.panorama,
                        .camera = camera,
                        .sprites = sprites,
                        .lights = lights,
                        .ambient = map->ambient,
                        .sun = map->sun,
                        .sun_direction = map->sun_direction};
    memcpy(scene.sky.cube, shown->art.cube, sizeof scene.sky.cube);
    scene.sky.layout = map->sky.layout;
    for (uint32_t i = 0; i < map->thing_count; i++) {
        const stoa_thing *thing = &map->things[i];
        if (thing->sector == STOA_NONE) continue;
        if (thing->kind == STOA_THING_LIGHT)
            lights[scene.light_count++] = (stoa_scene_light){thing->position, thing->sector,
                                                             thing->radius, .color = thing->color};
        if (thing->kind == STOA_THING_DECORATION)
            sprites[scene.sprite_count++] = (stoa_scene_sprite){
                shown->art.decorations[i], thing->position, thing->sector, .scale = thing->scale};
    }
    stoa_renderer *renderer = stoa_renderer_create(&(stoa_renderer_desc){.threads = 1}, &err);
    stoa_frame frame = {0};
    cr_assert(renderer && stoa_frame_resize(&frame, 213, 131, &err) &&
                  stoa_render(renderer, &scene, NULL, &frame, &err),
              "%s", err.message);
    stoa_renderer_destroy(renderer);
    return frame;
}

double share_differing(stoa_frame one, stoa_frame other, int tolerance) {
    uint32_t count = 0;
    for (uint32_t x = 0; x < one.width; x++) {
        for (uint32_t y = 0; y < one.height; y++) {
            stoa_pixel a = one.pixels[x * one.stride + y], b = other.pixels[x * other.stride + y];
            bool differs = false;
            for (int shift = 0; shift < 24; shift += 8)
                differs |= abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > tolerance;
            count += differs;
        }
    }
    double share = (double)count / one.width / one.height;
    stoa_frame_release(&one);
    stoa_frame_release(&other);
    return share;
}
