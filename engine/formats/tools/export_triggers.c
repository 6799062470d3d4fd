// Writes triggers as UDMF: as the nearest of ZDoom's specials and, unless that says it all, as
// YAML in a key of our own too.
#include "doom/hexen_table.h"
#include "tools/export.h"
#include "yaml/triggers.h"

#include <math.h>
#include <stdlib.h>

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
    default: return 0;
    }
}

// 0 if the line says the same as the trigger. Where a plane goes counts for more than how.
static int shortfall(const doom_line *line, const stoa_trigger *trigger) {
    stoa_trigger read = {0};
    stoa__hexen_action(line, &read);
    stoa_trigger_action a = stoa_trigger_action_in_full(read.action),
                        b = stoa_trigger_action_in_full(trigger->action);
    return 16 * (a.goal != b.goal) + 8 * (a.offset != b.offset) + 4 * (a.cycle != b.cycle) +
           (a.direction != b.direction) + (a.speed != b.speed) + (a.wait != b.wait) +
           (a.delay != b.delay) + (a.crush != b.crush) + (a.change != b.change) +
           (a.flags != b.flags) + (a.scroll.x != b.scroll.x) + (a.scroll.y != b.scroll.y) +
           (a.other != b.other) + (read.keys != trigger->keys) + (read.target != trigger->target);
}

// Returns whether the special says all that the trigger does.
static bool put_nearest_special(FILE *out, const stoa_trigger *trigger) {
    doom_line best = {0};
    for (const hexen_special *row = stoa__hexen_specials; row->number; row++) {
        if (row->action.kind != trigger->action.kind) continue;
        doom_line line = {.special = row->number, .lock = lock_number(trigger->keys)};
        for (int i = 0; i < DOOM_ARGS; i++) line.args[i] = argument(row, i, trigger);
        if (!best.special || shortfall(&line, trigger) < shortfall(&best, trigger)) best = line;
    }
    if (!best.special) return false;
    stoa__put_integer(out, "special", best.special, 0);
    for (int i = 0; i < DOOM_ARGS; i++)
        stoa__put_integer(out, (char[]){'a', 'r', 'g', (char)('0' + i), 0}, best.args[i], 0);
    uint32_t players = trigger->who == STOA_BY_MONSTERS ? 0 : trigger->when;
    uint32_t monsters = trigger->who == STOA_BY_PLAYERS ? 0 : trigger->when;
    stoa__put_integer(out, "locknumber", best.lock, 0);
    stoa__put_flag(out, "playercross", players & STOA_WHEN_CROSSED);
    stoa__put_flag(out, "playeruse", players & STOA_WHEN_USED);
    stoa__put_flag(out, "impact", players & STOA_WHEN_SHOT);
    stoa__put_flag(out, "playerpush", players & STOA_WHEN_BUMPED);
    stoa__put_flag(out, "monstercross", monsters & STOA_WHEN_CROSSED);
    stoa__put_flag(out, "monsteruse", monsters & STOA_WHEN_USED);
    stoa__put_flag(out, "monsterpush", monsters & STOA_WHEN_BUMPED);
    stoa__put_flag(out, "repeatspecial", trigger->repeats);
    bool by_flags =
        trigger->when && trigger->when < STOA_WHEN_STARTING && !(monsters & STOA_WHEN_SHOT);
    return shortfall(&best, trigger) == 0 &&
           (trigger->action.kind == STOA_DO_SCROLL_WALL ? trigger->when == STOA_WHEN_STARTING
                                                        : by_flags);
}

static void put_value(FILE *out, const trigger_key *key, const void *value) {
    const uint32_t *integer = value;
    const float *floats = value;
    switch (key->kind) {
    case TRIGGER_CHOICE: fputs(key->words[*integer], out); break;
    case TRIGGER_BOOL: fputs("true", out); break;
    case TRIGGER_INTEGER: fprintf(out, "%u", *integer); break;
    case TRIGGER_FLOAT: stoa__put_number(out, *floats, true); break;
    case TRIGGER_BITS:
        fputc('[', out);
        for (int bit = 0, written = 0; key->words[bit]; bit++)
            if (*integer >> bit & 1) fprintf(out, "%s%s", written++ ? ", " : "", key->words[bit]);
        fputc(']', out);
        break;
    case TRIGGER_VECTOR:
        for (int i = 0; i < 2; i++) {
            fputs(i ? ", " : "[", out);
            stoa__put_number(out, floats[i], true);
        }
        fputc(']', out);
    }
}

// The words need no quotes, so the YAML can stand in a UDMF string as it is.
static void put_yaml(FILE *out, const stoa_trigger *const *triggers, uint32_t count) {
    static const char zeros[sizeof(stoa_vec2)];
    fputs("user_triggers = \"[", out);
    for (uint32_t i = 0; i < count; i++) {
        for (const trigger_key *key = stoa__trigger_keys; key->name; key++) {
            const char *value = (const char *)triggers[i] + key->offset;
            size_t size = key->kind == TRIGGER_BOOL     ? sizeof(bool)
                          : key->kind == TRIGGER_VECTOR ? sizeof(stoa_vec2)
                                                        : sizeof(uint32_t);
            bool first = key == stoa__trigger_keys;
            if (!first && memcmp(value, zeros, size) == 0) continue;
            fprintf(out, "%s%s: ", !first ? ", " : i ? ", {" : "{", key->name);
            put_value(out, key, value);
        }
        fputc('}', out);
    }
    fputs("]\";\n", out);
}

static int by_line(const void *left, const void *right) {
    const stoa_trigger *a = *(const stoa_trigger *const *)left;
    const stoa_trigger *b = *(const stoa_trigger *const *)right;
    if (a->line != b->line) return a->line < b->line ? -1 : 1;
    return (a > b) - (a < b);
}

bool stoa__sort_triggers(exporter *export) {
    const stoa_map *map = export->map;
    export->triggers = stoa_arena_take(&export->scratch, map->trigger_count, sizeof(void *));
    if (!export->triggers) return stoa_fail_memory(export->err);
    for (uint32_t i = 0; i < map->trigger_count; i++) export->triggers[i] = &map->triggers[i];
    qsort(export->triggers, map->trigger_count, sizeof(void *), by_line);
    return true;
}

// The index of the first trigger of this line or a later one.
static uint32_t first_from(const exporter *export, uint32_t line) {
    uint32_t low = 0;
    for (uint32_t high = export->map->trigger_count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (export->triggers[middle]->line < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void stoa__export_triggers(const exporter *export, uint32_t line, bool has_special) {
    uint32_t first = first_from(export, line);
    uint32_t end = line == STOA_NONE ? export->map->trigger_count : first_from(export, line + 1);
    if (first == end && line != STOA_NONE) return;
    bool said = !has_special && put_nearest_special(export->out, export->triggers[first]);
    if (!said || end - first > 1) put_yaml(export->out, export->triggers + first, end - first);
}
