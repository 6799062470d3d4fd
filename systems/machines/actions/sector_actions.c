// The actions that move or light a sector, as the states of actors and weapons call them.
#include "actions/actions.h"

#include <stoa/private/trigger.h>
#include <stoa/text.h>

static bool set_gravity(const order *order, uint32_t sector) {
    stoa_sector_state *states = stoa_write_all(order->tick, stoa_sector_state, NULL);
    states[sector].gravity =
        fminf(fmaxf(order->action.offset, STOA_LEAST_GRAVITY), STOA_MOST_GRAVITY);
    stoa__share_state(order->specials->level, states, sector);
    return true;
}

bool stoa__act_on_sector(const order *order, uint32_t sector) {
    sector = first_piece(order->specials->level, sector);
    switch (order->action.kind) {
    case STOA_DO_STAIRS: return stoa__build_stairs(order, sector);
    case STOA_DO_DONUT: return stoa__level_donut(order, sector);
    case STOA_DO_STOP_FLOOR:
    case STOA_DO_STOP_CEILING: return stoa__stop_plane(order, sector);
    case STOA_DO_LIGHT: return stoa__set_light(order, sector);
    case STOA_DO_GRAVITY: return set_gravity(order, sector);
    case STOA_DO_STROBE: return stoa__start_strobe(order, sector);
    default:
        return (stoa_moves_walls(order->action.kind) ? stoa__start_walls
                                                     : stoa__move_plane)(order, sector);
    }
}

typedef struct sector_args {
    stoa_trigger trigger;
    bool has_target; // Otherwise it is the sector that the caller is in.
    uint32_t shape;  // The sector that the target names, or STOA_NONE.
} sector_args;

// An actor serves every level, so a target that this one lacks is no error.
static const void *read_args(void *context, const stoa_bind_desc *desc, stoa_error *err) {
    const stoa_map *map = ((const stoa_specials *)context)->map;
    const stoa_yaml_node *target = stoa_yaml_find(desc->mapping, "target");
    sector_args args = {.has_target = target, .shape = STOA_NONE};
    if (!stoa_trigger_read_action(desc->mapping, desc->other_keys, &args.trigger, err)) return NULL;
    for (uint32_t i = 0; target && i < map->shape_count; i++)
        if (stoa_same_name(map->shapes[i].name, target->text) && !map->shapes[i].is_solid)
            args.shape = map->shapes[i].slab ? map->shapes[i].slab - 1 : map->shapes[i].sector;
    const void *kept = stoa_arena_copy(desc->arena, &args, 1, sizeof args);
    if (!kept) stoa_fail_memory(err);
    return kept;
}

static const char *run(const stoa_action_call *call) {
    const sector_args *args = call->args;
    const stoa_specials *specials = call->context;
    size_t sectors;
    stoa_read_all(call->tick, stoa_sector_status, &sectors);
    if (sectors != specials->sector_count) return "no";
    order order = {.tick = call->tick,
                   .specials = specials,
                   .trigger = &args->trigger,
                   .action = stoa_trigger_action_in_full(args->trigger.action),
                   .by = call->self};
    const stoa_position *position = stoa_read(call->tick, call->self, stoa_position);
    uint32_t sector = args->has_target || !position ? args->shape : position->sector;
    bool acted = sector < sectors && stoa__act_on_sector(&order, sector);
    pair_run tagged = stoa__look_up(specials->by_tag, args->trigger.target);
    for (const pair *at = tagged.first; args->trigger.target && at < tagged.end; at++)
        acted |= stoa__act_on_sector(&order, at->value);
    return acted ? "yes" : "no";
}

bool stoa__add_sector_actions(stoa_action_registry *registry, const stoa_specials *specials,
                              stoa_error *err) {
    static const char *const names[] = {"door",       "lift",         "floor",  "ceiling",
                                        "crusher",    "elevator",     "stairs", "donut",
                                        "stop_floor", "stop_ceiling", "light",  "strobe"};
    stoa_action_def def = {.run = run,
                           .read_args = read_args,
                           .users = STOA_FOR_ACTORS | STOA_FOR_WEAPONS,
                           .any_caller = true,
                           .context = (void *)specials,
                           .results = {"yes", "no"}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        def.name = names[i];
        if (!stoa_actions_add(registry, &def, err)) return false;
    }
    return true;
}
