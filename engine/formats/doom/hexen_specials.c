// Reads the line specials of Hexen and ZDoom, in which arguments give the action's figures and the
// line's flags give its trigger.
#include "doom/hexen_table.h"
#include "doom/polyobjects.h"

#include <stoa/private/trigger.h>

#include <math.h>

enum {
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

static void read_argument(argument_role role, int32_t whole, float scale, stoa_trigger *trigger) {
    enum {
        LARGEST = 32767 // UDMF allows any number, but ZDoom's heights end here.
    };
    stoa_trigger_action *action = &trigger->action;
    float value = fminf(fmaxf((float)whole, -LARGEST), LARGEST), amount = fmaxf(value, 0);
    switch (role) {
    case TAG: trigger->target = (uint32_t)whole; break;
    case OTHER: action->other = (uint32_t)whole; break;
    case LOCK: trigger->keys = keys_of((uint32_t)whole); break;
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

bool stoa__hexen_action(const doom_line *line, stoa_trigger *trigger) {
    trigger->keys = keys_of(line->lock);
    for (const hexen_special *row = stoa__hexen_specials; row->number; row++) {
        if (row->number != line->special) continue;
        read_row(row, line, trigger);
        return true;
    }
    return read_generic(line, trigger);
}

void stoa__add_hexen_trigger(doom_map *doom, stoa_trigger trigger) {
    const doom_line *line = &doom->lines.items[trigger.line];
    trigger.repeats = line->activation & ACTIVATION_REPEATS;
    if (stoa_moves_walls(trigger.action.kind)) trigger.keys = keys_of(line->lock);
    uint32_t players = line->activation & ((1 << MONSTER_SHIFT) - 1);
    uint32_t monsters = line->activation >> MONSTER_SHIFT & ((1 << MONSTER_SHIFT) - 1);
    trigger.when =
        trigger.action.kind == STOA_DO_SCROLL_WALL ? STOA_WHEN_STARTING : players | monsters;
    if (monsters || line->activation & MONSTERS_TOO)
        trigger.who = players ? STOA_BY_ANYONE : STOA_BY_MONSTERS;
    if (trigger.when)
        stoa__add_trigger(doom, trigger);
    else
        stoa_map_unsupported(doom->map, "line specials that no player or monster can set off");
}

bool stoa__add_hexen_triggers(doom_map *doom, uint32_t index) {
    const doom_line *line = &doom->lines.items[index];
    stoa_trigger trigger = {.line = index};
    if (line->special == TELEPORT_LINE) {
        trigger.action = (stoa_trigger_action){ACT(LINE_TELEPORT),
                                               .flags = line->args[2] ? STOA_DO_REVERSED : 0};
        if (!stoa__aim_at_line(doom, line->args[1], &trigger)) return true;
    } else if (!stoa__hexen_action(line, &trigger)) {
        return stoa__add_polyobject_triggers(doom, index);
    }
    stoa__add_hexen_trigger(doom, trigger);
    return true;
}

const char *stoa__hexen_feature(int32_t special) {
    if (is_listed(NUMBERS(80, 81, 82, 83, 84, 85, 158, 226), special)) return "scripts";
    switch (special) {
    case SECTOR_SET_PORTAL: return "floor and ceiling portals to skyboxes, planes and horizons";
    case SECTOR_SET_3D_FLOOR: return "3D floors of type 4";
    case 213: return "fog that changes in play";
    case 218:
    case 220:
    case 227: return "wind and currents";
    case 219: return "friction";
    default: return NULL;
    }
}
