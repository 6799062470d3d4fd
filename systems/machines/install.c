// Gives a world the state of its machines as the level begins.
#include "pieces.h"

#include <stoa/vector_math.h>

static void spawn_sectors(const stoa_specials *specials, stoa_world *world, uint32_t first) {
    for (uint32_t i = first; i < specials->sector_count; i++) {
        const stoa_sector *sector = &stoa_level_sectors(specials->level)[i];
        stoa_entity entity = stoa_spawn(world);
        stoa_add(world, entity, stoa_sector_status, .damage = 0);
        stoa_add(world, entity, stoa_sector_look, {sector->floor.texture, sector->ceiling.texture});
    }
}

static void apply_specials(const stoa_map *map, stoa_world *world) {
    stoa_sector_status *statuses = stoa_write_all(world, stoa_sector_status, NULL);
    for (uint32_t i = 0; i < map->special_count; i++) {
        const stoa_sector_special *at = &map->specials[i];
        stoa_pieces all = stoa_pieces_of(map->level, at->sector);
        if (at->secret && !statuses[all.first].secret)
            stoa_write_singleton(world, stoa_totals)->secrets++;
        statuses[all.first].secret |= at->secret;
        for (stoa_sector_status *status = &statuses[all.first]; status < &statuses[all.end];
             status++) {
            if (at->damage) status->damage = at->damage;
            status->ends_level |= at->ends_level;
        }
    }
}

static void apply_effects(const stoa_map *map, stoa_world *world) {
    stoa_sector_status *statuses = stoa_write_all(world, stoa_sector_status, NULL);
    for (uint32_t i = 0; i < map->special_count; i++)
        for (stoa_pieces all = stoa_pieces_of(map->level, map->specials[i].sector);
             all.first < all.end; all.first++)
            statuses[all.first].effects |= (uint8_t)map->specials[i].effects;
}

// Version 1 did not mark dolls as players, and left what stood in a self-referencing sector to the
// one around it.
static void catch_up_bodies(const stoa_specials *specials, stoa_world *world) {
    stoa_space space = stoa_space_of(world, specials->level);
    for (stoa_query each = stoa_each(world, stoa_body, stoa_position); stoa_next(&each);) {
        stoa_body *body = stoa_row_write(&each, stoa_body);
        stoa_position *position = stoa_row_write(&each, stoa_position);
        body->player |= stoa_read(world, each.entity, stoa_voodoo_doll) != NULL;
        if (position->sector >= specials->sector_count ||
            stoa_sector_contains(space, position->sector, stoa_xy(position->at)))
            continue;
        position->sector = stoa_space_sector_at(space, position->at);
        body->resting = false;
    }
}

static void spawn_triggers(const stoa_map *map, stoa_world *world, uint32_t first) {
    for (uint32_t i = first; i < map->trigger_count; i++) {
        stoa_add(world, stoa_spawn(world), stoa_trigger_state, .spent = false);
        if (starts_with_level(&map->triggers[i]) && !scrolls_from_start(&map->triggers[i]))
            stoa_emit(world, stoa_activation, i, .when = STOA_WHEN_STARTING);
    }
}

void stoa_specials_spawn(const stoa_specials *specials, stoa_world *world) {
    spawn_sectors(specials, world, 0);
    if (!stoa_world_check(world, NULL)) return;
    apply_specials(specials->map, world);
    apply_effects(specials->map, world);
    spawn_triggers(specials->map, world, 0);
    stoa__spawn_light_effects(specials, world);
    stoa__spawn_scrollers(specials, world, 0);
}

void stoa_specials_catch_up(const stoa_specials *specials, stoa_world *world) {
    size_t sectors, triggers;
    stoa_read_all(world, stoa_sector_status, &sectors);
    stoa_read_all(world, stoa_trigger_state, &triggers);
    const stoa_sector_state *at_rest = stoa_level_at_rest(specials->level).sectors;
    for (size_t i = sectors; i < specials->sector_count; i++)
        stoa_scope_add(stoa_scope_of(world), stoa_spawn(world), stoa_type_of(stoa_sector_state),
                       &at_rest[i]);
    spawn_sectors(specials, world, (uint32_t)sectors);
    spawn_triggers(specials->map, world, (uint32_t)triggers);
    stoa__spawn_scrollers(specials, world, (uint32_t)triggers);
    if (!stoa_world_check(world, NULL)) return;
    apply_effects(specials->map, world);
    catch_up_bodies(specials, world);
}

bool stoa__check_world(stoa_tick *tick) {
    const stoa_specials *specials = specials_of(tick);
    size_t states, statuses, looks, triggers;
    stoa_read_all(tick, stoa_sector_state, &states);
    stoa_read_all(tick, stoa_sector_status, &statuses);
    stoa_read_all(tick, stoa_sector_look, &looks);
    stoa_read_all(tick, stoa_trigger_state, &triggers);
    const stoa_map *map = specials->map;
    if (states == specials->sector_count && statuses == states && looks == states &&
        triggers == map->trigger_count)
        return true;
    const char *advice =
        !states ? "call stoa_spawn_sectors and stoa_machinery_spawn before the first tick"
        : !statuses && !triggers
            ? "call stoa_machinery_spawn before the first tick"
            : "spawn the level once, and load only saves of this version of it";
    stoa_error why;
    stoa_fail(&why, STOA_ERR_USAGE,
              "the world does not match %s, which has %u sectors and %u triggers: it holds %zu "
              "sector_state, %zu sector_status, %zu sector_look and %zu trigger_state; %s",
              map->name, specials->sector_count, map->trigger_count, states, statuses, looks,
              triggers, advice);
    stoa_tick_fail(tick, &why);
    return false;
}
