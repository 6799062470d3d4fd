#include "play/first_person.h"

#include <stoa/components.h>
#include <stoa/private/filter.h>
#include <stoa/private/renderer.h>
#include <stoa/scope_space.h>

#include <math.h>

// Weapons are drawn for a screen of this size, shown as 4:3, and are held this far down it.
#define ART_WIDTH 320.0f
#define ART_HEIGHT 200.0f
#define REST_HEIGHT 32.0f

#define FULL_BRIGHT ((stoa_rgb){1, 1, 1})
#define LEAST_LIGHT 0.25f
#define WATER_SHARE 0.7f    // Of the light under water, the part that has the water's hue.
#define HURT_OPACITY 0.011f // For each tick of afterglow.
#define REWARD_OPACITY 0.03f
#define RAGE_OPACITY 0.0004f

enum {
    WARNING_TICKS = 128, // A power-up blinks for this long before it ends.
    BLINK_TICKS = 8,
};

// The player of the slot, if the camera is theirs.
static stoa_entity find_viewer(const stoa_world *world, uint32_t slot) {
    stoa_entity found = {0};
    for (stoa_query query = stoa_each(world, stoa_camera); stoa_next_span(&query);) {
        const stoa_camera *cameras = stoa_span_read(&query, stoa_camera);
        for (size_t i = 0; i < query.count; i++)
            if (cameras[i].slot == slot) found = query.ids[i];
    }
    return found;
}

static bool shows(const stoa_world *world, stoa_entity player, stoa_power power) {
    const stoa_powers *powers = stoa_read(world, player, stoa_powers);
    uint32_t left = powers ? powers->ticks_left[power] : 0;
    return left > WARNING_TICKS || left & BLINK_TICKS;
}

// As for a sprite, transferred light counts by half for each plane.
static float light_in(const stoa_map *map, stoa_space space, uint32_t sector) {
    float own = space.sectors[sector].light, light = own;
    for (uint32_t i = 0; i < map->light_transfer_count; i++)
        if (map->light_transfers[i].sector == sector)
            light += (space.sectors[map->light_transfers[i].source].light - own) / 2;
    return light;
}

// The hue that a filter gives to a middling grey.
static stoa_rgb hue_of(stoa_color_filter filter, float light) {
    if (!filter.table) return (stoa_rgb){light, light, light};
    stoa_pixel grey = filter.table[stoa_color_table_index(0x808080)];
    float red = (float)(grey & 255), green = (float)(grey >> 8 & 255),
          blue = (float)(grey >> 16 & 255);
    float share = light / fmaxf(fmaxf(red, green), fmaxf(blue, 128));
    return (stoa_rgb){red * share, green * share, blue * share};
}

static stoa_rgb light_on(const stoa_world *world, const stoa_stage *stage, stoa_entity player) {
    const stoa_level *level = stage->map->level;
    const stoa_position *position = stoa_read(world, player, stoa_position);
    if (!position || position->sector >= stoa_level_sector_count(level) ||
        shows(world, player, STOA_POWER_NIGHT_VISION))
        return FULL_BRIGHT;
    const stoa_camera *camera = stoa_read(world, player, stoa_camera);
    stoa_place eye = {position->at, position->sector};
    eye.position.z += camera ? camera->height - camera->sag + camera->bob : 0;
    stoa_space space = stoa_space_of(world, level);
    stoa_eye_light around = stoa_light_at_eye(space, stoa_level_sectors(level), eye);
    float light =
        fminf(fmaxf(light_in(stage->map, space, around.sector) * 1.8f - 0.3f, LEAST_LIGHT), 1);
    if (!around.is_under_water) return hue_of(stoa_filter_at(stage, space, eye), light);
    stoa_rgb water = around.water;
    float share = WATER_SHARE / fmaxf(fmaxf(water.r, water.g), fmaxf(water.b, 1e-3f));
    return (stoa_rgb){light * (1 - WATER_SHARE + fmaxf(water.r, 0) * share),
                      light * (1 - WATER_SHARE + fmaxf(water.g, 0) * share),
                      light * (1 - WATER_SHARE + fmaxf(water.b, 0) * share)};
}

static void draw_pose(stoa_draw_list *list, const stoa_sprite_pose *pose, stoa_vec2 offset,
                      stoa_rgb light, float opacity) {
    if (!pose) return;
    const stoa_texture *picture = pose->views[0];
    stoa_vec2 frame = stoa_draw_list_size(list);
    float down = frame.y / ART_HEIGHT, across = frame.y * 4 / 3 / ART_WIDTH;
    stoa_rect rect = {frame.x / 2 + (offset.x - picture->origin.x - ART_WIDTH / 2) * across,
                      (REST_HEIGHT + offset.y - picture->origin.y) * down, picture->size.x * across,
                      picture->size.y * down};
    stoa_draw_image(list, picture, rect,
                    STOA_RGBA(255 * light.r, 255 * light.g, 255 * light.b, 255 * opacity));
}

void draw_view_model(const stoa_stage *stage, const stoa_snapshot_pair *snapshots,
                     stoa_entity player, stoa_draw_list *list) {
    const stoa_world *world = snapshots->current;
    const stoa_view_model *now = stoa_read(world, player, stoa_view_model);
    const stoa_view_model *before = stoa_read(snapshots->previous, player, stoa_view_model);
    if (!now) return;
    stoa_vec2 from = before && before->weapon == now->weapon ? before->offset : now->offset;
    float blend = snapshots->blend;
    stoa_vec2 offset = {from.x + (now->offset.x - from.x) * blend,
                        from.y + (now->offset.y - from.y) * blend};
    float opacity = shows(world, player, STOA_POWER_INVISIBILITY) ? 0.35f : 1;
    stoa_rgb light = now->glows || now->flash_pose ? FULL_BRIGHT : light_on(world, stage, player);
    draw_pose(list, stoa_catalog_pose(stage->catalog, now->pose), offset, light, opacity);
    draw_pose(list, stoa_catalog_pose(stage->catalog, now->flash_pose), offset, FULL_BRIGHT,
              opacity);
}

// 0 for none.
static stoa_pixel tint_of(const stoa_world *world, stoa_entity player) {
    const stoa_screen_flash *glow = stoa_read(world, player, stoa_screen_flash);
    if (glow && glow->hurt)
        return STOA_RGBA(255, 0, 0, 255 * fminf(0.08f + (float)glow->hurt * HURT_OPACITY, 0.7f));
    if (glow && glow->reward)
        return STOA_RGBA(215, 185, 70, 255 * fminf((float)glow->reward * REWARD_OPACITY, 0.4f));
    if (shows(world, player, STOA_POWER_INVULNERABILITY)) return STOA_RGBA(255, 220, 120, 48);
    if (glow && glow->rage)
        return STOA_RGBA(255, 0, 0, 255 * fminf((float)glow->rage * RAGE_OPACITY, 0.3f));
    return shows(world, player, STOA_POWER_HAZARD_SUIT) ? STOA_RGBA(0, 255, 0, 28) : 0;
}

void draw_first_person(stoa_draw_list *list, const stoa_stage *stage,
                       const stoa_snapshot_pair *snapshots, uint32_t slot) {
    stoa_entity player = find_viewer(snapshots->current, slot);
    draw_view_model(stage, snapshots, player, list);
    stoa_vec2 frame = stoa_draw_list_size(list);
    stoa_pixel tint = tint_of(snapshots->current, player);
    if (tint) stoa_draw_rect(list, (stoa_rect){0, 0, frame.x, frame.y}, tint);
}

static void draw(stoa_tick *tick) {
    const first_person *overlay = stoa_tick_context(tick);
    const stoa_screen_view *view = overlay->view;
    stoa_snapshot_pair snapshots = {stoa_tick_previous(tick), stoa_tick_current(tick),
                                    stoa_tick_blend(tick)};
    if (view->backdrop == STOA_BACKDROP_WORLD)
        draw_first_person(stoa_screen_draw_list(overlay->screen), view->stage, &snapshots,
                          view->slot);
}

stoa_system_desc first_person_system(first_person *overlay) {
    return (stoa_system_desc){.name = "first_person",
                              .run = draw,
                              .context = overlay,
                              .presentation = true,
                              .beside = "render"};
}
