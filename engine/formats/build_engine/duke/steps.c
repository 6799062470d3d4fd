// Gathers what the rows of the tables make.
#include "build_engine/duke/duke.h"

bool stoa__duke_has_room(duke_map *duke, uint64_t count) {
    duke->is_too_large |= count >= DUKE_MAX_PARTS;
    return !duke->is_too_large;
}

stoa_sector_special *stoa__duke_special(duke_map *duke, uint32_t sector) {
    build_map *build = duke->build;
    if (!stoa_array_extend(build->specials, sector + 1)) {
        build->out_of_memory = true;
        return &duke->lost_special;
    }
    build->specials.items[sector].sector = sector;
    return &build->specials.items[sector];
}

static uint32_t tag_of(duke_map *duke, uint32_t sector) {
    return sector == STOA_NONE ? 0 : (stoa__duke_special(duke, sector)->tag = sector + 1);
}

void stoa__duke_add_step(duke_map *duke, uint32_t key, uint32_t sector,
                         stoa_trigger_action action) {
    duke_steps *steps = key < KEY_SECTOR ? &duke->channels : &duke->machines;
    duke_step step = {
        .key = key, .order = steps->count, .target = tag_of(duke, sector), .action = action};
    if (action.kind == STOA_DO_FLOOR || action.kind == STOA_DO_LIFT ||
        action.kind == STOA_DO_ELEVATOR)
        duke->build->sectors[sector].floor_moves = true;
    if (stoa__duke_has_room(duke, steps->count)) BUILD_ADD(duke->build, *steps, step);
}

void stoa__duke_add_move(duke_map *duke, uint32_t machine, uint32_t control,
                         stoa_trigger_action action) {
    const duke_sector *own = &duke->sectors[machine];
    action.cycle = own->wait > 0 ? STOA_CYCLE_RETURN : STOA_CYCLE_TOGGLE;
    action.wait = own->wait;
    action.flags |= STOA_DO_REVERSIBLE;
    stoa__duke_add_step(duke, own->key, control, action);
}

void stoa__duke_add_trigger(duke_map *duke, stoa_trigger trigger, uint32_t sector) {
    trigger.line = STOA_NONE;
    trigger.target = tag_of(duke, sector);
    if (stoa__duke_has_room(duke, duke->build->triggers.count))
        BUILD_ADD(duke->build, duke->build->triggers, trigger);
}

void stoa__duke_drop_idle_specials(duke_map *duke) {
    stoa_sector_special *specials = duke->build->specials.items;
    uint32_t count = 0;
    for (uint32_t i = 0; i < duke->build->specials.count; i++)
        if (specials[i].tag || specials[i].light || specials[i].secret)
            specials[count++] = specials[i];
    duke->build->specials.count = count;
}

void stoa__duke_release(duke_map *duke) {
    free(duke->machines.items);
    free(duke->channels.items);
}
