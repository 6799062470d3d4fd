#include "doom/nearest_special.h"

#include "doom/hexen_table.h"
#include "doom/zdoom_names.h"

#include <stoa/private/trigger.h>

#include <math.h>
#include <stdio.h>

const activation_key stoa__activation_keys[] = {
    {"playercross", STOA_WHEN_CROSSED},
    {"playeruse", STOA_WHEN_USED},
    {"impact", STOA_WHEN_SHOT},
    {"playerpush", STOA_WHEN_BUMPED},
    {"monstercross", MONSTER_CROSSES},
    {"monsteruse", MONSTER_USES},
    {"monsterpush", MONSTER_BUMPS},
    {"monsteractivate", MONSTERS_TOO},
    {"repeatspecial", ACTIVATION_REPEATS},
    {"playeruseback", PLAYER_USES_BACK},
    {"missilecross", MISSILE_CROSSES},
    {"anycross", OBJECT_CROSSES},
    {"passuse", ACTIVATION_PASSES_USE},
    {"firstsideonly", ACTIVATION_FRONT_ONLY},
    {"checkswitchrange", ACTIVATION_CHECKS_HEIGHT},
    {0},
};

static uint32_t lock_number(uint32_t keys) {
    const struct hexen_lock *row = stoa__hexen_locks;
    while (row->number && row->keys != keys) row++;
    return row->number;
}

static int32_t rounded(float value) {
    return (int32_t)roundf(fminf(fmaxf(value, 0), INT16_MAX));
}

static int32_t argument(const hexen_special *row, int index, const stoa_trigger *trigger) {
    stoa_trigger_action action = stoa_trigger_action_in_full(trigger->action);
    float rise = action.offset - stoa_trigger_action_in_full(row->action).offset;
    bool is_signed = index + 1 < DOOM_ARGS && row->roles[index + 1] == NEGATES;
    switch (row->roles[index]) {
    case TAG: return (int32_t)trigger->target;
    case OTHER: return (int32_t)action.other;
    case LOCK: return (int32_t)lock_number(trigger->keys);
    case EIGHTHS_A_TIC: return rounded(action.speed / SPEED(1) * 8);
    case WAIT_TICS: return rounded(action.wait * TICS_A_SECOND);
    case WAIT_EIGHTHS: return rounded(action.wait * 8);
    case DELAY_TICS: return rounded(action.delay * TICS_A_SECOND);
    case CRUSH: return rounded((float)action.crush);
    case RISE: return rounded((is_signed ? fabsf(rise) : rise) / row->scale);
    case NEGATES: return rise < 0;
    case SCROLL_X: return rounded(action.scroll.x / row->scale);
    case SCROLL_Y: return rounded(action.scroll.y / row->scale);
    case LEVEL: return (int32_t)action.level;
    case ENTRANCE: return (int32_t)action.entrance;
    case SPAWN_ID: return stoa__zdoom_spawn_id(action.actor);
    case BYTE_ANGLE: return rounded(fmodf(fmodf(action.angle, 360) + 360, 360) * 256 / 360) % 256;
    case UNITS_A_TIC: return rounded(action.speed / SPEED(1));
    case SILENCES: return action.flags & STOA_DO_SILENT ? 1 : 0;
    case UNSILENCES: return !(action.flags & STOA_DO_SILENT);
    case ADDS: return action.to_things == STOA_THINGS_THRUST;
    default: return 0;
    }
}

// 0 if the line says the same as the trigger. Where a plane goes counts for more than how.
static int shortfall(const doom_line *line, const stoa_trigger *trigger) {
    stoa_trigger read = {0};
    stoa__hexen_action(line, &read);
    stoa_trigger_action a = stoa_trigger_action_in_full(read.action),
                        b = stoa_trigger_action_in_full(trigger->action);
    return 32 * (a.to_things != b.to_things) + (a.actor != b.actor) + (a.angle != b.angle) +
           (a.level != b.level) + (a.entrance != b.entrance) + 2 * (a.ends_game != b.ends_game) +
           16 * (a.goal != b.goal) + 8 * (a.offset != b.offset) + 4 * (a.cycle != b.cycle) +
           (a.direction != b.direction) + (a.speed != b.speed) + (a.wait != b.wait) +
           (a.delay != b.delay) + (a.crush != b.crush) + (a.change != b.change) +
           (a.flags != b.flags) + (a.scroll.x != b.scroll.x) + (a.scroll.y != b.scroll.y) +
           (a.other != b.other) + (read.keys != trigger->keys) + (read.target != trigger->target);
}

bool stoa__set_activation(const stoa_trigger *trigger, doom_line *line) {
    const uint32_t sided = STOA_WHEN_USED | STOA_WHEN_BUMPED, by_touch = sided | STOA_WHEN_CROSSED;
    uint32_t players = stoa_whens_for(trigger, false), monsters = stoa_whens_for(trigger, true);
    bool bumped_from_front =
        trigger->when & ~trigger->from_both_sides & STOA_WHEN_BUMPED && !(trigger->when & ~sided);
    line->lock = lock_number(trigger->keys);
    line->activation =
        (players & (by_touch | STOA_WHEN_SHOT)) | (monsters & by_touch) << MONSTER_SHIFT |
        (trigger->repeats ? ACTIVATION_REPEATS : 0) |
        (trigger->from_both_sides & STOA_WHEN_USED ? PLAYER_USES_BACK : 0) |
        (trigger->by_missiles ? MISSILE_CROSSES : 0) |
        (players & monsters & STOA_WHEN_CROSSED && trigger->by_objects ? OBJECT_CROSSES : 0) |
        (trigger->passes_use ? ACTIVATION_PASSES_USE : 0) |
        (trigger->front_only || bumped_from_front ? ACTIVATION_FRONT_ONLY : 0) |
        (trigger->checks_height ? ACTIVATION_CHECKS_HEIGHT : 0);
    stoa_trigger read = {0};
    stoa__read_activation(line->activation, &read);
    return trigger->when && stoa_whens_for(&read, false) == players &&
           stoa_whens_for(&read, true) == monsters &&
           read.from_both_sides == trigger->from_both_sides &&
           read.by_objects == trigger->by_objects;
}

bool stoa__nearest_special(const stoa_trigger *trigger, doom_line *line) {
    for (const hexen_special *row = stoa__hexen_specials; row->number; row++) {
        if (row->action.kind != trigger->action.kind) continue;
        doom_line tried = {.special = row->number, .lock = lock_number(trigger->keys)};
        for (int i = 0; i < DOOM_ARGS; i++) tried.args[i] = argument(row, i, trigger);
        if (!line->special || shortfall(&tried, trigger) < shortfall(line, trigger)) *line = tried;
    }
    if (!line->special) return false;
    bool by_flags = stoa__set_activation(trigger, line);
    return shortfall(line, trigger) == 0 &&
           (trigger->action.kind == STOA_DO_SCROLL_WALL ? trigger->when == STOA_WHEN_STARTING
                                                        : by_flags);
}

special_text stoa__special_text(const doom_line *line) {
    special_text out;
    const int32_t *args = line->args;
    int used = snprintf(out.text, sizeof out.text, "%d %d %d %d %d %d %u", line->special, args[0],
                        args[1], args[2], args[3], args[4], line->lock);
    for (const activation_key *key = stoa__activation_keys; key->name; key++)
        if (line->activation & key->bit)
            used += snprintf(out.text + used, sizeof out.text - (size_t)used, " %s", key->name);
    return out;
}
