// Writing a map as a WAD: UDMF text, and the art that goes with it.
#pragma once

#include "tools/polyobject_plan.h"

#include <stoa/array.h>
#include <stoa/art.h>
#include <stoa/private/trigger.h>

#include <stdio.h>

typedef struct wad_lump {
    char name[9];
    uint32_t offset;
} wad_lump;

// A tag that the export gives a sector.
typedef struct added_tag {
    uint32_t sector, tag;
} added_tag;

typedef struct exporter {
    const stoa_map *map;
    stoa_art *art;
    uint32_t base;
    FILE *out; // The WAD, in memory. A lump is whatever is written until the next begins.
    STOA_ARRAY(wad_lump) lumps;
    bool out_of_memory;

    // What the WAD calls each picture.
    const char **texture_names;    // By the level's numbers.
    const char **decoration_names; // By thing.
    stoa_map_sky sky, *more_skies;

    const stoa_trigger **triggers; // In order of line.
    uint32_t trigger_count;

    polyobject_plan polyobjects;
    uint32_t vertex_count, line_count, side_count; // Written so far.
    STOA_ARRAY(added_tag) added_tags;

    stoa_arena scratch;
    stoa_error *err;
} exporter;

void stoa__begin_lump(exporter *export, const char *name);

// The art comes first, because it settles the names.
bool stoa__export_art(exporter *export);
bool stoa__export_lines(exporter *export);
bool stoa__export_storeys(exporter *export); // Adds lines, and tags in order of sector.
void stoa__export_sectors(exporter *export);
bool stoa__export_things(exporter *export);
void stoa__export_skies(const exporter *export);
void stoa__export_fog(FILE *out, const stoa_sector *sector);

// The keys of one part of a side. `rise` is the height of its anchor over the one that UDMF takes.
void stoa__put_part(const exporter *export, stoa_wall_part part, float rise, const char *name,
                    const char *suffix);

// The keys for the triggers of a line, or STOA_NONE, once they are sorted. A line has room for one
// special, which a portal or a mirror may have taken.
bool stoa__sort_triggers(exporter *export);
void stoa__export_triggers(const exporter *export, uint32_t line, bool has_special);

// UDMF's assignments. Each but the first writes nothing for a value that is the default.
void stoa__put_string(FILE *out, const char *key, const char *value);
void stoa__put_flag(FILE *out, const char *key, bool value);
void stoa__put_integer(FILE *out, const char *key, int64_t value, int64_t usual);
void stoa__put_float(FILE *out, const char *key, float value, float usual);
void stoa__put_double(FILE *out, const char *key, double value);
// For a key that UDMF holds to whole numbers. Any remainder goes in user_rest_KEY.
void stoa__put_rounded(FILE *out, const char *key, float value, float usual);
// As 0xRRGGBB. What that cannot say goes in user_EXTRA_red and so on.
void stoa__put_color(FILE *out, const char *key, const char *extra, stoa_rgb color, int64_t usual);

void stoa__put_quoted(FILE *out, const char *text);
// With a decimal point in every locale, no exponent, and no more digits than it takes.
void stoa__put_number(FILE *out, double value, bool single);

// Of the kinds that only Build's maps and C can give.
static inline bool stoa__is_for_build(const stoa_trigger *trigger) {
    return trigger->when & (STOA_WHENS_OF_SECTORS | STOA_WHENS_OF_THINGS) || trigger->from_behind ||
           trigger->action.kind == STOA_DO_LOCK || stoa_is_driven_light(trigger);
}

// UDMF has no place for those, nor for signals, sequences, conditions or a game's own actions, and
// moving walls are written where they rest.
static inline bool stoa__is_exported(const stoa_trigger *trigger) {
    return !trigger->signal && !trigger->call && !trigger->condition && !trigger->step_count &&
           !stoa_moves_walls(trigger->action.kind) && trigger->action.kind != STOA_DO_GRAVITY &&
           !stoa__is_for_build(trigger);
}
