// Writes triggers as UDMF: as the nearest of ZDoom's specials and, unless that says it all, as
// YAML in a key of our own too.
#include "doom/nearest_special.h"
#include "tools/export.h"
#include "yaml/triggers.h"

#include <stdlib.h>

static void put_special(FILE *out, const doom_line *line) {
    stoa__put_integer(out, "special", line->special, 0);
    for (int i = 0; i < DOOM_ARGS; i++)
        stoa__put_integer(out, (char[]){'a', 'r', 'g', (char)('0' + i), 0}, line->args[i], 0);
    stoa__put_integer(out, "locknumber", line->lock, 0);
    for (const activation_key *key = stoa__activation_keys; key->name; key++)
        stoa__put_flag(out, key->name, line->activation & key->bit);
}

static void put_value(FILE *out, const trigger_key *key, const void *value) {
    const uint32_t *integer = value;
    const float *floats = value;
    switch (key->kind) {
    case TRIGGER_CHOICE:
        fputs(key == stoa__trigger_keys && *integer == STOA_DO_THINGS ? THINGS_WORD
                                                                      : key->words[*integer],
              out);
        break;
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
        if (triggers[i]->shape) fprintf(out, ", shape: %u", triggers[i]->shape);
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
    for (uint32_t i = 0; i < map->trigger_count; i++)
        if (stoa__is_exported(&map->triggers[i]))
            export->triggers[export->trigger_count++] = &map->triggers[i];
    qsort(export->triggers, export->trigger_count, sizeof(void *), by_line);
    return true;
}

// The index of the first trigger of this line or a later one.
static uint32_t first_from(const exporter *export, uint32_t line) {
    uint32_t low = 0;
    for (uint32_t high = export->trigger_count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (export->triggers[middle]->line < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// A special with no tag would move the sector behind the line instead.
static bool acts_on_own_slab(const exporter *export, const stoa_trigger *trigger) {
    return trigger->shape && !trigger->target &&
           export->map->source.sectors[trigger->shape - 1].flags & STOA_SECTOR_SLAB;
}

void stoa__export_triggers(const exporter *export, uint32_t line, bool has_special) {
    uint32_t first = first_from(export, line);
    uint32_t end = line == STOA_NONE ? export->trigger_count : first_from(export, line + 1);
    const doom_line *moving = line != STOA_NONE && export->polyobjects.specials
                                  ? &export->polyobjects.specials[line]
                                  : NULL;
    if (moving && moving->special) {
        put_special(export->out, moving);
        if (first == end) return;
        put_yaml(export->out, export->triggers + first, end - first);
        stoa__put_string(export->out, "user_special", stoa__special_text(moving).text);
        return;
    }
    if (first == end && line != STOA_NONE) return;
    doom_line nearest = {0};
    bool said = first < end && !has_special && !acts_on_own_slab(export, export->triggers[first]) &&
                stoa__nearest_special(export->triggers[first], &nearest) &&
                !export->triggers[first]->shape && !export->triggers[first]->action.stretches;
    put_special(export->out, &nearest);
    if (said && end - first == 1) return;
    put_yaml(export->out, export->triggers + first, end - first);
    if (line != STOA_NONE)
        stoa__put_string(export->out, "user_special", stoa__special_text(&nearest).text);
}
