// The tables of sector tags and of effectors.
#include "build_engine/duke/duke.h"

#define USUAL_SPEED 256.0f

enum {
    NO_EFFECTOR = -1,
    HAND_EITHER = HAND_OUTSIDE | HAND_INSIDE,
    FIRST_SOUND_TAG = 10000,
    SECRET_TAG = 32767,
};

static void make_secret(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    (void)effector;
    stoa__duke_special(duke, sector)->secret = true;
    duke->build->map->counts.secrets++;
}

static void make_exit(duke_map *duke, uint32_t sector, const build_sprite *effector) {
    (void)effector;
    stoa__duke_add_trigger(
        duke,
        (stoa_trigger){.when = STOA_WHEN_ENTERED, .source = sector, .action.kind = STOA_DO_EXIT},
        STOA_NONE);
}

static const struct sector_row {
    uint16_t lotag;
    duke_maker *make;
    int effector; // That it needs in the sector.
    uint32_t hand;
} sector_rows[] = {
    {SECTOR_WATER, stoa__duke_shallows, NO_EFFECTOR, HAND_NONE},
    {SECTOR_UNDERWATER, stoa__duke_depths, NO_EFFECTOR, HAND_NONE},
    {9, stoa__duke_parting_door, NO_EFFECTOR, HAND_OUTSIDE},
    {15, stoa__duke_warp_elevator, EFFECTOR_WARP, HAND_INSIDE},
    {16, stoa__duke_lift, NO_EFFECTOR, HAND_EITHER},
    {17, stoa__duke_lift, NO_EFFECTOR, HAND_EITHER},
    {18, stoa__duke_elevator, NO_EFFECTOR, HAND_EITHER},
    {19, stoa__duke_elevator, NO_EFFECTOR, HAND_EITHER},
    {20, stoa__duke_ceiling_door, NO_EFFECTOR, HAND_OUTSIDE},
    {21, stoa__duke_floor_door, NO_EFFECTOR, HAND_OUTSIDE},
    {22, stoa__duke_split_door, NO_EFFECTOR, HAND_EITHER},
    {23, stoa__duke_swinging_door, 11, HAND_OUTSIDE},
    {25, stoa__duke_sliding_door, 15, HAND_OUTSIDE},
    {26, stoa__duke_four_way_door, NO_EFFECTOR, HAND_EITHER},
    {27, stoa__duke_stretch, 20, HAND_NONE},
    {28, stoa__duke_drop, 21, HAND_NONE},
    {29, stoa__duke_teeth_door, NO_EFFECTOR, HAND_OUTSIDE},
    {SECTOR_TURNING_BRIDGE, stoa__duke_turning_bridge, EFFECTOR_TURN, HAND_NONE},
    {31, stoa__duke_shuttle, 30, HAND_INSIDE},
    {SECRET_TAG, make_secret, NO_EFFECTOR, HAND_NONE},
    {LOTAG_EXIT - 1, make_exit, NO_EFFECTOR, HAND_NONE},
    {LOTAG_EXIT, make_exit, NO_EFFECTOR, HAND_NONE},
};

// An effector with a row and no maker serves another, or a sector's tag.
static const struct effector_row {
    bool is_known;
    duke_maker *make;
} effector_rows[EFFECTOR_POINT_LIGHT + 1] = {
    [EFFECTOR_TURN] = {true, stoa__duke_turn},
    [EFFECTOR_PIVOT] = {true, NULL},
    [3] = {true, stoa__duke_lamp},
    [4] = {true, stoa__duke_flicker},
    [EFFECTOR_ENGINE] = {true, stoa__duke_subway},
    [EFFECTOR_TELEPORT] = {true, stoa__duke_teleport},
    [EFFECTOR_OPEN_LIGHT] = {true, stoa__duke_door_lights},
    [EFFECTOR_SHUT_LIGHT] = {true, stoa__duke_door_lights},
    [EFFECTOR_AUTO_CLOSE] = {true, NULL},
    [11] = {true, NULL},
    [12] = {true, stoa__duke_switched_light},
    [14] = {true, stoa__duke_subway},
    [15] = {true, NULL},
    [EFFECTOR_WARP] = {true, NULL},
    [20] = {true, NULL},
    [21] = {true, NULL},
    [EFFECTOR_TOOTH] = {true, NULL},
    [EFFECTOR_LANDING] = {true, NULL},
    [24] = {true, stoa__duke_conveyor},
    [25] = {true, stoa__duke_piston},
    [30] = {true, NULL},
    [EFFECTOR_FLOOR] = {true, stoa__duke_two_heights},
    [32] = {true, stoa__duke_two_heights},
    [EFFECTOR_POINT_LIGHT] = {true, NULL},
};

static duke_sector settings_of(const duke_map *duke, uint32_t sector) {
    const build_sprite *speed = stoa__duke_sprite_in(duke, sector, TILE_SPEED, ANY_TAG);
    const build_sprite *closer =
        stoa__duke_sprite_in(duke, sector, TILE_EFFECTOR, EFFECTOR_AUTO_CLOSE);
    return (duke_sector){.key = KEY_SECTOR + sector,
                         .pace = speed && speed->lotag ? (float)speed->lotag / USUAL_SPEED : 1,
                         .wait = closer ? (float)(closer->hitag + 1) / DUKE_TICS_A_SECOND : 0};
}

static void apply_tag(duke_map *duke, uint32_t sector) {
    stoa_map *map = duke->build->map;
    uint16_t lotag = duke->build->sectors[sector].lotag;
    const struct sector_row *row = sector_rows, *end = row + sizeof sector_rows / sizeof *row;
    while (row < end && row->lotag != lotag) row++;
    if (row == end) {
        if (lotag >= FIRST_SOUND_TAG && lotag < SECRET_TAG)
            stoa_map_unsupported(map, "sector tags from %d (sounds)", FIRST_SOUND_TAG);
        else if (lotag)
            stoa_map_unsupported(map, "sector tag %u", lotag);
        return;
    }
    const build_sprite *effector = NULL;
    if (row->effector != NO_EFFECTOR) {
        effector = stoa__duke_sprite_in(duke, sector, TILE_EFFECTOR, (uint32_t)row->effector);
        if (!effector) {
            stoa_map_warn(map, "sector %u has tag %u, but no effector %d", sector, lotag,
                          row->effector);
            return;
        }
    }
    // What a channel works cannot be worked by hand.
    if (!stoa__duke_sprite_in(duke, sector, TILE_ACTIVATOR, ANY_TAG) &&
        !stoa__duke_sprite_in(duke, sector, TILE_MASTER_SWITCH, ANY_TAG))
        duke->sectors[sector].hand = row->hand;
    row->make(duke, sector, effector);
}

// Of a sector's effectors with one lotag, only the first counts.
static void apply_effectors(duke_map *duke, uint32_t sector) {
    enum {
        ROWS = sizeof effector_rows / sizeof *effector_rows
    };
    const build_sprite *sprites = duke->build->sprites;
    bool seen[ROWS] = {false};
    for (uint32_t i = duke->build->sectors[sector].first_sprite; i != STOA_NONE;
         i = sprites[i].next) {
        uint16_t lotag = sprites[i].lotag;
        if (sprites[i].tile == TILE_CYCLER) stoa__duke_cycler(duke, sector, &sprites[i]);
        if (sprites[i].tile != TILE_EFFECTOR) continue;
        if (lotag >= ROWS || !effector_rows[lotag].is_known) {
            stoa_map_unsupported(duke->build->map, "sector effector %u", lotag);
        } else if (!seen[lotag] && effector_rows[lotag].make) {
            seen[lotag] = true;
            effector_rows[lotag].make(duke, sector, &sprites[i]);
        }
    }
}

static void mark_usable_walls(duke_map *duke) {
    build_map *build = duke->build;
    for (uint32_t i = 0; i < build->wall_count; i++) {
        const build_wall *twin = stoa__build_twin(build, i);
        build->walls[i].is_usable = (twin && duke->sectors[twin->sector].hand & HAND_OUTSIDE) ||
                                    switch_on(&build->walls[i]);
    }
}

bool stoa__duke_make_machines(duke_map *duke) {
    build_map *build = duke->build;
    duke->sectors = stoa_arena_take(&build->scratch, build->sector_count, sizeof *duke->sectors);
    if (!duke->sectors || !stoa__duke_index_sprites(duke)) return stoa_fail_memory(build->err);
    for (uint32_t i = 0; i < build->sector_count; i++) duke->sectors[i] = settings_of(duke, i);
    for (uint32_t i = 0; i < build->sector_count; i++) apply_tag(duke, i);
    for (uint32_t i = 0; i < build->sector_count; i++) apply_effectors(duke, i);
    mark_usable_walls(duke);
    return !build->out_of_memory || stoa_fail_memory(build->err);
}
