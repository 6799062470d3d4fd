// What movers and switches sound like.
#include "actions/actions.h"

#include <stoa/sounds.h>
#include <stoa/vector_math.h>

static const struct voice {
    const char *going_up, *going_down, *on_the_way, *arriving;
} voices[] = {
    [STOA_MOVER_DOOR] = {"doropn", "dorcls", NULL, NULL},
    [STOA_MOVER_FAST_DOOR] = {"bdopn", "bdcls", NULL, NULL},
    [STOA_MOVER_LIFT] = {"pstart", "pstart", NULL, "pstop"},
    [STOA_MOVER_FLOOR] = {NULL, NULL, "stnmov", "pstop"},
    [STOA_MOVER_CEILING] = {NULL, NULL, "stnmov", NULL},
    [STOA_MOVER_QUIET_CRUSHER] = {NULL, NULL, NULL, "pstop"},
};

static const struct voice *voice_of(const stoa_mover *mover) {
    return &voices[(size_t)mover->voice < sizeof voices / sizeof *voices ? mover->voice : 0];
}

// A control sector that has walls is heard where they are, as maps from editors expect.
static stoa_box heard_box(const stoa_level *level, uint32_t sector) {
    return is_slab(level, sector) || stoa_pieces_of(level, sector).end > sector + 1
               ? stoa_moved_box(level, sector)
               : stoa_sector_box(level, sector);
}

static void sound_at_sector(stoa_tick *tick, stoa_space space, const char *name, stoa_entity entity,
                            uint32_t sector) {
    stoa_box box = heard_box(space.level, sector);
    stoa_vec3 middle = {(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2,
                        space.sectors[sector].floor};
    if (box.low.x <= box.high.x)
        stoa_sound_play(tick, name, (stoa_sound){.source = entity, .at = middle});
}

void stoa__sound_setting_off(stoa_tick *tick, stoa_space space, stoa_entity entity,
                             const stoa_mover *mover) {
    const struct voice *voice = voice_of(mover);
    sound_at_sector(tick, space, is_going_up(mover) ? voice->going_up : voice->going_down, entity,
                    mover->sector);
}

void stoa__sound_on_the_way(stoa_tick *tick, stoa_entity entity, const stoa_mover *mover) {
    if (is_due(tick, TICS(8)))
        sound_at_sector(tick, space_of(tick), voice_of(mover)->on_the_way, entity, mover->sector);
}

void stoa__sound_arriving(stoa_tick *tick, stoa_entity entity, const stoa_mover *mover) {
    sound_at_sector(tick, space_of(tick), voice_of(mover)->arriving, entity, mover->sector);
}

static stoa_vec3 middle_of_wall(stoa_space space, uint32_t index) {
    stoa_wall wall = stoa_space_wall(space, index);
    return stoa_with_z(stoa_midpoint(wall.start, wall.end), space.sectors[wall.sector].floor);
}

void stoa__sound_walls(stoa_tick *tick, stoa_space space, stoa_entity entity,
                       const stoa_wall_mover *mover, bool is_setting_off) {
    uint32_t count;
    const uint32_t *walls = stoa_level_group_walls(space.level, mover->group, &count);
    if (!count || mover->flags & STOA_DO_SILENT) return;
    bool is_door = mover->kind == STOA_DO_SLIDE || mover->kind == STOA_DO_SWING;
    const struct voice *voice = &voices[!is_door                    ? STOA_MOVER_LIFT
                                        : mover->speed >= FAST_DOOR ? STOA_MOVER_FAST_DOOR
                                                                    : STOA_MOVER_DOOR];
    const char *name = !is_setting_off    ? voice->arriving
                       : mover->returning ? voice->going_down
                                          : voice->going_up;
    stoa_sound_play(tick, name,
                    (stoa_sound){.source = entity, .at = middle_of_wall(space, walls[0])});
}

void stoa__sound_switch(stoa_tick *tick, uint32_t line, bool is_pressed, const char *usual) {
    const stoa_map *map = specials_of(tick)->map;
    uint32_t wall = stoa_level_front_wall(map->level, line);
    if (wall == STOA_NONE) return;
    const stoa_wall_look *look = &stoa_level_wall_looks(map->level)[wall];
    const uint32_t textures[] = {look->upper.texture, look->middle.texture, look->lower.texture};
    const char *own = NULL;
    for (int i = 0; map->switch_sounds && !own && i < 3; i++) {
        stoa_switch_sounds sounds = map->switch_sounds[textures[i]];
        own = is_pressed ? sounds.pressed : sounds.released;
    }
    stoa_sound_play(tick, own ? own : usual,
                    (stoa_sound){.at = middle_of_wall(space_of(tick), wall)});
}
