// The sprites that are more than pictures.
#include "build_engine/duke/duke.h"

#include <stoa/vector_math.h>

enum {
    TILE_CARD = 60,
    TILE_SCREEN = 499,
    TILE_OTHER_SCREEN = 502,
    TILE_CAMERA = 621,
    TILE_START = 1405,
};

static void make_light(const build_sprite *sprite, stoa_thing *thing) {
    float channels[3];
    for (int i = 0; i < 3; i++) channels[i] = stoa_clamp((float)sprite->velocity[i] / 255, 0, 1);
    thing->kind = STOA_THING_LIGHT;
    thing->radius = (float)(sprite->hitag / BUILD_UNITS_ACROSS);
    thing->color = (stoa_rgb){channels[0], channels[1], channels[2]};
}

static void make_effector(build_map *build, const build_sprite *sprite, stoa_thing *thing) {
    uint16_t lotag = sprite->lotag;
    bool is_landing =
        lotag == EFFECTOR_TELEPORT || lotag == EFFECTOR_LANDING || lotag == EFFECTOR_WARP;
    bool is_light = lotag == EFFECTOR_POINT_LIGHT && sprite->hitag;
    if (is_light) make_light(sprite, thing);
    if (is_landing) thing->tag = (uint32_t)(sprite - build->sprites) + 1;
    if (is_light || is_landing) stoa__build_place_thing(build, thing, sprite->at);
    thing->height = fmaxf(thing->height, 0);
}

static void make_card(build_map *build, const build_sprite *sprite, stoa_thing *thing) {
    uint32_t lock = stoa__duke_card(sprite->palette);
    thing->kind = STOA_THING_ACTOR;
    thing->name = lock == STOA_LOCK_RED_CARD      ? "red_card"
                  : lock == STOA_LOCK_YELLOW_CARD ? "yellow_card"
                                                  : "blue_card";
    thing->scale = 0;
    stoa__build_place_thing(build, thing, sprite->at);
    thing->height = fmaxf(thing->height, 0);
}

// A lotag of 1 is for playing together. Player 1 starts where the header says.
static void make_start(build_map *build, const build_sprite *sprite, stoa_thing *thing) {
    thing->kind = sprite->lotag ? STOA_THING_PLAYER_START : STOA_THING_DEATHMATCH_START;
    thing->number = sprite->lotag ? 1 + ++build->more_starts : 0;
    thing->scale = 0;
}

bool stoa__duke_make_thing(build_map *build, const build_sprite *sprite, stoa_thing *thing) {
    switch (sprite->tile) {
    case TILE_EFFECTOR: make_effector(build, sprite, thing); break;
    case TILE_CARD: make_card(build, sprite, thing); break;
    case TILE_START: make_start(build, sprite, thing); break;
    case TILE_SOUND: stoa_map_unsupported(build->map, "sprite %d (sounds)", TILE_SOUND); break;
    case TILE_RESPAWNER:
        stoa_map_unsupported(build->map, "sprite %d (respawning)", TILE_RESPAWNER);
        break;
    default: return sprite->tile >= TILE_EFFECTOR && sprite->tile <= TILE_SPEED;
    }
    return true;
}

// A screen shows the first camera whose lotag is its hitag.
void stoa__duke_make_monitors(duke_map *duke) {
    build_map *build = duke->build;
    for (uint32_t i = 0; i < build->sprite_count; i++) {
        const build_sprite *screen = &build->sprites[i];
        if ((screen->tile != TILE_SCREEN && screen->tile != TILE_OTHER_SCREEN) ||
            build->map->things[i].kind != STOA_THING_DECORATION)
            continue;
        duke_run cameras = stoa__duke_find(duke, TILE_CAMERA, screen->hitag, ANY_TAG);
        if (cameras.first == cameras.end) continue;
        // A camera's shade tilts it down, by that many rows of a view that is 160 rows deep.
        float pitch = (float)stoa_atan2(-sprite_of(duke, cameras.first)->shade, 160);
        BUILD_ADD(build, build->monitors,
                  (stoa_map_monitor){.screen = i, .camera = cameras.first->sprite, .pitch = pitch});
    }
}
