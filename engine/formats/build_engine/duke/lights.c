// Effects on a sector's light. The shade of the sprite is the other level that it takes.
#include "build_engine/duke/duke.h"

static float light_of(const build_sprite *sprite) {
    return build_sector_light(sprite->shade);
}

static void add_pattern(duke_map *duke, uint32_t sector, const build_sprite *sprite,
                        stoa_light_pattern pattern) {
    float change = light_of(sprite) - made_of(duke, sector)->light;
    if (change == 0) return;
    stoa_sector_special *special = stoa__duke_special(duke, sector);
    special->light = pattern;
    special->light_change = change;
}

void stoa__duke_flicker(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    add_pattern(duke, sector, effector, STOA_LIGHT_BLINK);
}

void stoa__duke_cycler(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    add_pattern(duke, sector, effector, STOA_LIGHT_GLOW);
}

// It is lit until its lamp is shot.
void stoa__duke_lamp(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    made_of(duke, sector)->light = light_of(effector);
    stoa__duke_add_step(duke, KEY_LAMP + effector->hitag, sector,
                        (stoa_trigger_action){.kind = STOA_DO_STROBE});
}

void stoa__duke_switched_light(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    stoa__duke_add_step(duke, KEY_CHANNEL + effector->hitag, sector,
                        (stoa_trigger_action){.kind = STOA_DO_LIGHT,
                                              .offset = light_of(effector),
                                              .cycle = STOA_CYCLE_TOGGLE});
}

static void follow_door(duke_map *duke, uint32_t door, const build_sprite *effector) {
    stoa_sector *made = made_of(duke, effector->sector);
    bool lit_when_open = effector->lotag == EFFECTOR_OPEN_LIGHT;
    float open = lit_when_open ? light_of(effector) : made->light;
    float shut = lit_when_open ? made->light : light_of(effector);
    made->light = duke->sectors[door].is_open ? open : shut;
    stoa__duke_add_trigger(
        duke,
        (stoa_trigger){.action = {.kind = STOA_DO_LIGHT,
                                  .offset = (open - shut) / duke->sectors[door].opening,
                                  .flags = STOA_DO_DRIVEN,
                                  .other = door}},
        effector->sector);
}

// The effector in a door leads all those of its lotag and hitag.
void stoa__duke_door_lights(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    if (!(duke->sectors[sector].opening > 0)) return;
    duke_run lit = stoa__duke_find(duke, TILE_EFFECTOR, effector->lotag, effector->hitag);
    for (; lit.first < lit.end && !duke->made_from[lit.first->sprite]; lit.first++) {
        duke->made_from[lit.first->sprite] = 1;
        follow_door(duke, sector, sprite_of(duke, lit.first));
    }
}
