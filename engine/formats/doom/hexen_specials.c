// Reads the line specials of Hexen and ZDoom, in which arguments give the action's figures and the
// line's flags give its trigger.
#include "doom/hexen_table.h"
#include "doom/polyobjects.h"
#include "doom/zdoom_names.h"

#include <stoa/private/trigger.h>

#include <math.h>

enum {
    THING_DAMAGE = 119,
    GENERIC_FLOOR = 200,
    GENERIC_CEILING = 201,
    GENERIC_DOOR = 202,
    GENERIC_LIFT = 203,
};

// A lock that is not in the table takes every key.
static uint32_t keys_of(uint32_t lock) {
    for (const struct hexen_lock *row = stoa__hexen_locks; row->number; row++)
        if (row->number == lock) return row->keys;
    return lock ? STOA_LOCK_ANY | STOA_LOCK_EACH_KEY : 0;
}

// Exact where each takes one key, or a key of one colour.
static uint32_t both_locks(uint32_t one, uint32_t other) {
    if (!one || !other || one == other) return one | other;
    bool by_colors = __builtin_popcount(one) > 1 || __builtin_popcount(other) > 1;
    return one | other | (by_colors ? STOA_LOCK_EACH_COLOR : STOA_LOCK_EACH_KEY);
}

static void read_argument(argument_role role, int32_t whole, float scale, stoa_trigger *trigger) {
    enum {
        LARGEST = 32767 // UDMF allows any number, but ZDoom's heights end here.
    };
    stoa_trigger_action *action = &trigger->action;
    float value = fminf(fmaxf((float)whole, -LARGEST), LARGEST), amount = fmaxf(value, 0);
    switch (role) {
    case TAG: trigger->target = (uint32_t)whole; break;
    case OTHER: action->other = (uint32_t)whole; break;
    case LOCK: trigger->keys = both_locks(trigger->keys, keys_of((uint32_t)whole)); break;
    case EIGHTHS_A_TIC: action->speed = SPEED(amount / 8); break;
    case WAIT_TICS: action->wait = TICS(fmaxf(amount, 1)); break;
    case WAIT_EIGHTHS: action->wait = fmaxf(amount / 8, TICS(1)); break;
    case DELAY_TICS: action->delay = TICS(amount); break;
    case CRUSH: action->crush = (uint32_t)amount; break;
    case RISE: action->offset += value * scale; break;
    case RISE_HUNDREDTHS: action->offset += fminf(amount, 99) / 100; break;
    case NEGATES: action->offset *= whole ? -1 : 1; break;
    case SCROLL_X: action->scroll.x = value * scale; break;
    case SCROLL_Y: action->scroll.y = value * scale; break;
    case LEVEL: action->level = (uint32_t)amount; break;
    case ENTRANCE: action->entrance = (uint32_t)amount; break;
    case SPAWN_ID: action->actor = stoa__zdoom_spawned_number(whole); break;
    case BYTE_ANGLE: action->angle = (float)((uint32_t)whole % 256) * 360 / 256; break;
    case UNITS_A_TIC: action->speed = SPEED(amount); break;
    case SILENCES: action->flags = whole ? STOA_DO_SILENT : 0; break;
    case UNSILENCES: action->flags = whole ? 0 : STOA_DO_SILENT; break;
    case ADDS: action->to_things = whole ? STOA_THINGS_THRUST : action->to_things; break;
    case UNUSED: break;
    }
}

static void read_row(const hexen_special *row, const doom_line *line, stoa_trigger *trigger) {
    trigger->action = row->action;
    for (int i = 0; i < DOOM_ARGS; i++)
        read_argument(row->roles[i], line->args[i], row->scale, trigger);
    if (row->roles[2] == WAIT_TICS && row->action.kind == STOA_DO_DOOR && !line->args[2])
        trigger->action.cycle = STOA_CYCLE_STAY;
}

// ZDoom's generic specials spell out Boom's generalised ones, argument by argument.
static bool read_generic(const doom_line *line, stoa_trigger *trigger) {
    hexen_special row = {.roles = {TAG, EIGHTHS_A_TIC}};
    int32_t kind = line->args[2], target = line->args[3], flags = line->args[4];
    int32_t boom;
    if (line->special == GENERIC_DOOR) {
        boom = 0x3c00 | (kind & 3) << 5;
        row.roles[3] = WAIT_EIGHTHS;
        row.roles[4] = LOCK;
    } else if (line->special == GENERIC_LIFT && target >= 1 && target <= 4) {
        boom = 0x3400 | (target - 1) << 8;
        row.roles[2] = WAIT_EIGHTHS;
    } else if (line->special == GENERIC_FLOOR || line->special == GENERIC_CEILING) {
        boom = (line->special == GENERIC_FLOOR ? 0x6000 : 0x4000) | (flags & 3) << 10 |
               (flags & 12) << 3 | (flags & 16) << 8 | (target ? ((target & 7) - 1) & 7 : 7) << 7;
        row.roles[2] = target ? UNUSED : RISE;
        row.scale = flags & 8 ? 1 : -1;
    } else {
        return false;
    }
    stoa_trigger spelt = {0};
    stoa__generalized_action(boom, &spelt);
    row.action = spelt.action;
    if (row.roles[2] == RISE) row.action.offset = 0;
    read_row(&row, line, trigger);
    return true;
}

// Gives some values the meanings that they have in ZDoom. False for those that are not supported.
static bool finish_thing_action(const doom_line *line, stoa_trigger_action *action) {
    const float most_health = 200;
    int32_t damage = line->args[line->special == THING_DAMAGE];
    switch (action->to_things) {
    case STOA_THINGS_HURT:
        if (damage > 0 || (!damage && line->special != THING_DAMAGE)) return true;
        action->to_things = STOA_THINGS_HEAL;
        action->crush = damage < -INT16_MAX ? INT16_MAX : (uint32_t)-damage;
        return true;
    case STOA_THINGS_HEAL:
        if (action->offset == 1) action->offset = most_health;
        return true;
    case STOA_THINGS_SPAWN:
    case STOA_THINGS_SPAWN_FACING: return action->actor;
    case STOA_THINGS_KILL: return !line->args[2]; // The tag of a sector.
    default: return true;
    }
}

bool stoa__hexen_action(const doom_line *line, stoa_trigger *trigger) {
    trigger->keys = keys_of(line->lock);
    for (const hexen_special *row = stoa__hexen_specials; row->number; row++) {
        if (row->number != line->special) continue;
        read_row(row, line, trigger);
        return row->action.kind != STOA_DO_THINGS || finish_thing_action(line, &trigger->action);
    }
    return read_generic(line, trigger);
}

void stoa__read_activation(uint32_t activation, stoa_trigger *trigger) {
    const uint32_t ways = (1 << MONSTER_SHIFT) - 1;
    uint32_t players = activation & ways;
    uint32_t monsters =
        (activation >> MONSTER_SHIFT & ways) | (activation & MONSTERS_TOO ? players : 0);
    trigger->repeats = activation & ACTIVATION_REPEATS;
    trigger->by_missiles = activation & MISSILE_CROSSES;
    trigger->when = players | monsters | (trigger->by_missiles ? STOA_WHEN_CROSSED : 0);
    trigger->who = !monsters ? STOA_BY_PLAYERS : players ? STOA_BY_ANYONE : STOA_BY_MONSTERS;
    trigger->not_by_players = trigger->who == STOA_BY_MONSTERS ? 0 : trigger->when & ~players;
    trigger->not_by_monsters = trigger->who == STOA_BY_PLAYERS ? 0 : trigger->when & ~monsters;
    trigger->by_objects = activation & OBJECT_CROSSES;
    trigger->passes_use = activation & ACTIVATION_PASSES_USE;
    trigger->checks_height = activation & ACTIVATION_CHECKS_HEIGHT;
    if (activation & ACTIVATION_FRONT_ONLY)
        trigger->front_only = trigger->when & (STOA_WHEN_CROSSED | STOA_WHEN_SHOT);
    else
        trigger->from_both_sides = (trigger->when & STOA_WHEN_BUMPED) |
                                   (activation & PLAYER_USES_BACK ? players & STOA_WHEN_USED : 0);
}

static void add_to_line(doom_map *doom, uint32_t activation, stoa_trigger trigger) {
    bool only_back = (activation & (PLAYER_USES_BACK | STOA_WHEN_USED | ACTIVATION_FRONT_ONLY)) ==
                     PLAYER_USES_BACK;
    if (only_back) {
        stoa_trigger back = trigger;
        stoa__read_activation(
            STOA_WHEN_USED | (activation & ACTIVATION_MODIFIERS & ~(uint32_t)MONSTERS_TOO), &back);
        back.from_behind = true;
        stoa__add_late_trigger(doom, back);
    }
    stoa__read_activation(activation, &trigger);
    if (activation & (MONSTERS_TOO - 1))
        stoa__add_trigger(doom, trigger);
    else if (trigger.when)
        stoa__add_late_trigger(doom, trigger);
    else if (!only_back)
        stoa_map_unsupported(doom->map, "line specials that no player or monster can set off");
}

void stoa__add_hexen_trigger(doom_map *doom, stoa_trigger trigger) {
    if (trigger.line == STOA_NONE) {
        stoa__add_trigger(doom, trigger);
        return;
    }
    const doom_line *line = &doom->lines.items[trigger.line];
    if (!trigger.keys) trigger.keys = keys_of(line->lock);
    if (trigger.action.kind != STOA_DO_SCROLL_WALL) {
        add_to_line(doom, line->activation, trigger);
        return;
    }
    trigger.repeats = line->activation & ACTIVATION_REPEATS;
    trigger.when = STOA_WHEN_STARTING;
    stoa__add_trigger(doom, trigger);
}

static void list_unused_arguments(stoa_map *map, const doom_line *special) {
    const hexen_special *row = stoa__hexen_specials;
    while (row->number && row->number != special->special) row++;
    for (int i = 0; row->number && i < DOOM_ARGS; i++)
        if (special->args[i] && row->roles[i] == UNUSED)
            stoa_map_note(map, &map->skipped, "arg%d of special %d", i, row->number);
}

bool stoa__add_hexen_special(doom_map *doom, const doom_line *special, stoa_trigger trigger) {
    stoa_trigger read = trigger;
    uint32_t lock;
    if (stoa__script_action(doom, special, &read, &lock)) {
        read.keys = both_locks(keys_of(special->lock), keys_of(lock));
        stoa__add_hexen_trigger(doom, read);
        return true;
    }
    if (!stoa__hexen_action(special, &read))
        return stoa__add_polyobject_triggers(doom, special, trigger);
    stoa_trigger_action_kind kind = read.action.kind;
    // With no tag, one that acts on sectors has the one behind its line.
    bool needs_line = kind == STOA_DO_SCROLL_WALL ||
                      (!read.target && kind != STOA_DO_EXIT && kind != STOA_DO_SECRET_EXIT &&
                       kind != STOA_DO_TELEPORT && kind != STOA_DO_THINGS);
    if (needs_line && trigger.line == STOA_NONE) return false;
    list_unused_arguments(doom->map, special);
    stoa__add_hexen_trigger(doom, read);
    return true;
}

bool stoa__add_hexen_triggers(doom_map *doom, uint32_t index) {
    const doom_line *line = &doom->lines.items[index];
    stoa_trigger trigger = {.line = index};
    if (line->special != TELEPORT_LINE) return stoa__add_hexen_special(doom, line, trigger);
    trigger.action =
        (stoa_trigger_action){ACT(LINE_TELEPORT), .flags = line->args[2] ? STOA_DO_REVERSED : 0};
    if (stoa__aim_at_line(doom, line->args[1], &trigger)) stoa__add_hexen_trigger(doom, trigger);
    return true;
}

const char *stoa__hexen_feature(int32_t special) {
    if (is_listed(NUMBERS(80, 81, 82, 83, 84, 85, 158, 226), special)) return "scripts";
    switch (special) {
    case SECTOR_SET_PORTAL: return "floor and ceiling portals to skyboxes, planes and horizons";
    case SECTOR_SET_3D_FLOOR: return "3D floors of type 4";
    case 134:
    case 136: return "missiles that specials fire";
    case 213: return "fog that changes in play";
    default: return NULL;
    }
}
