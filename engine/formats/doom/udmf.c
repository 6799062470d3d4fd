// UDMF, the text format: `key = value;` at the top level and in blocks such as `vertex { }`.
#include "doom/other_games.h"
#include "doom/udmf_meanings.h"
#include "scanner.h"

#include <stoa/text.h>

#include <math.h>

// With this before it, a key gives the fraction that an export rounded off a whole number.
#define REST_PREFIX "user_rest_"

#define LISTED (STOA_NONE - 1)
#define MOST_REMEMBERED 4096 // Of the keys that nothing reads. Any more are only slower.

static const char *const block_names[BLOCK_KINDS] = {"vertex", "linedef",  "sidedef", "sector",
                                                     "thing",  "user_sky", "global"};

typedef union udmf_record {
    doom_vertex vertex;
    doom_line line;
    doom_side side;
    doom_sector sector;
    doom_thing thing;
    doom_sky sky;
    udmf_globals globals;
} udmf_record;

typedef struct udmf_block {
    block_kind kind;
    udmf_record record;
    udmf_record rests; // Added to the record's floats at the end, as keys come in any order.
    bool has_rests;
} udmf_block;

typedef struct udmf_reader {
    doom_map *doom;
    name_table keys;    // Places in the lists of keys, by kind of block.
    name_table unknown; // The others that have been met: rows of meanings, or LISTED.
    scanner scan;
} udmf_reader;

static bool expected(udmf_reader *reader, const char *wanted) {
    return stoa__scan_fail(&reader->scan, wanted, reader->doom->err);
}

static bool read_number(udmf_reader *reader, const udmf_key *key, void *field) {
    double value;
    if (!stoa__scan_number(&reader->scan, &value)) return expected(reader, "a number");
    if (key->type == KEY_FLOAT) *(float *)field = (float)value;
    if (key->type == KEY_DOUBLE) *(double *)field = value;
    if (key->type == KEY_INTEGER)
        *(int32_t *)field = (int32_t)fmin(fmax(value, INT32_MIN), INT32_MAX);
    return true;
}

static bool read_text(udmf_reader *reader, const udmf_key *key, void *field) {
    doom_map *doom = reader->doom;
    const char *text = reader->scan.text;
    if (reader->scan.kind != TOKEN_STRING) return expected(reader, "a string");
    if (key->type == KEY_WALL_TEXTURE) *(uint32_t *)field = stoa__doom_wall_texture(doom, text);
    if (key->type == KEY_FLAT) *(uint32_t *)field = stoa__doom_flat(doom, text);
    if (key->type == KEY_TEXT &&
        !(*(const char **)field = stoa_arena_print(&doom->map->arena, "%s", text)))
        return stoa_fail_memory(doom->err);
    stoa__scan_next(&reader->scan);
    return true;
}

static bool read_flag(udmf_reader *reader, const udmf_key *key, uint32_t *field) {
    if (stoa__scan_word(&reader->scan, "false")) return true;
    if (!stoa__scan_word(&reader->scan, "true")) return expected(reader, "true or false");
    *field |= key->bit;
    return true;
}

// Passes a value, and tells whether it is the default. meaning may be the last row.
static bool skip_value(udmf_reader *reader, const udmf_meaning *meaning, bool *is_default) {
    scanner *scan = &reader->scan;
    double number;
    if (!stoa__scan_at_name(scan)) return expected(reader, "a value");
    if (scan->kind != TOKEN_STRING && stoa__scan_number(scan, &number)) {
        *is_default = meaning->keys && number == meaning->usual_number;
        return true;
    }
    const char *usual = scan->kind == TOKEN_STRING ? meaning->usual_text : "false";
    *is_default = !*scan->text || (usual && stoa_same_name(scan->text, usual));
    stoa__scan_next(scan);
    return true;
}

static bool read_value(udmf_reader *reader, const udmf_key *key, udmf_record *record) {
    void *field = (char *)record + key->offset;
    if (key->type == KEY_FLAG) return read_flag(reader, key, field);
    return (key->type < KEY_FLAG ? read_number : read_text)(reader, key, field);
}

static const udmf_key *find_key(const udmf_reader *reader, block_kind kind, const char *name) {
    uint32_t index = stoa__name_get(&reader->keys, kind, name);
    return index == STOA_NONE ? NULL : &stoa__udmf_keys[kind][index];
}

// BLOCK_GLOBAL for a word that names no block.
static block_kind kind_named(const char *word) {
    block_kind kind = BLOCK_VERTEX;
    while (kind < BLOCK_GLOBAL && !stoa_same_name(word, block_names[kind])) kind++;
    return kind;
}

static bool remember(udmf_reader *reader, block_kind kind, const char *name, uint32_t row) {
    if (reader->unknown.count >= MOST_REMEMBERED) return true;
    const char *kept = stoa_arena_print(&reader->doom->scratch, "%s", name);
    return (kept && stoa__name_put(&reader->unknown, kind, kept, row)) ||
           stoa_fail_memory(reader->doom->err);
}

// Passes the value of a key that nothing reads. Unless that is the default, the key is listed.
static bool list_key(udmf_reader *reader, block_kind kind, const char *name) {
    stoa_map *map = reader->doom->map;
    uint32_t known = stoa__name_get(&reader->unknown, kind, name);
    bool is_default = false;
    if (known == LISTED) return skip_value(reader, &(udmf_meaning){0}, &is_default);
    uint32_t row = known == STOA_NONE ? stoa__udmf_meaning_of(kind, name) : known;
    const udmf_meaning *meaning = &stoa__udmf_meanings[row];
    if (!skip_value(reader, meaning, &is_default)) return false;
    if (is_default) return known == row || remember(reader, kind, name, row);
    if (meaning->feature)
        stoa_map_unsupported(map, "%s (%s key %s)", meaning->feature, block_names[kind], name);
    else if (!meaning->keys)
        stoa_map_note(map, &map->skipped, "the UDMF %s key \"%s\"", block_names[kind], name);
    return remember(reader, kind, name, LISTED);
}

// Goes on from the word, which is a key unless a '{' follows.
static bool read_assignment(udmf_reader *reader, udmf_block *block, bool *opens_block) {
    scanner *scan = &reader->scan;
    const udmf_key *key = find_key(reader, block->kind, scan->text);
    udmf_record *record = &block->record;
    if (!key && strncmp(scan->text, REST_PREFIX, strlen(REST_PREFIX)) == 0) {
        key = find_key(reader, block->kind, scan->text + strlen(REST_PREFIX));
        if (key && key->type != KEY_FLOAT) key = NULL;
        record = &block->rests;
        block->has_rests = true;
    }
    char name[64] = "";
    if (!key) memcpy(name, scan->text, strnlen(scan->text, sizeof name - 1));
    stoa__scan_next(scan);
    *opens_block = stoa__scan_mark(scan, '{');
    if (*opens_block && kind_named(name) == BLOCK_GLOBAL)
        stoa_map_note(reader->doom->map, &reader->doom->map->skipped, "UDMF blocks \"%s\"", name);
    if (*opens_block) return true;
    return (stoa__scan_mark(scan, '=') || expected(reader, "'='")) &&
           (key ? read_value(reader, key, record) : list_key(reader, block->kind, name)) &&
           (stoa__scan_mark(scan, ';') || expected(reader, "';'"));
}

static void add_rests(udmf_block *block) {
    for (const udmf_key *key = stoa__udmf_keys[block->kind]; key->name; key++) {
        if (key->type != KEY_FLOAT) continue;
        float *field = (void *)((char *)&block->record + key->offset);
        float *rest = (void *)((char *)&block->rests + key->offset);
        *field += fminf(fmaxf(*rest, -1), 1);
    }
}

static udmf_record default_record(block_kind kind) {
    switch (kind) {
    case BLOCK_VERTEX: return (udmf_record){.vertex = DOOM_VERTEX};
    case BLOCK_LINE: return (udmf_record){.line = DOOM_LINE};
    case BLOCK_SIDE: return (udmf_record){.side = DOOM_SIDE};
    case BLOCK_SECTOR: return (udmf_record){.sector = DOOM_SECTOR};
    case BLOCK_SKY: return (udmf_record){.sky.line = STOA_NONE};
    default: return (udmf_record){.thing = DOOM_THING};
    }
}

static bool keep_record(doom_map *doom, block_kind kind, const udmf_record *record) {
    switch (kind) {
    case BLOCK_VERTEX: return stoa_array_add(doom->vertices, record->vertex);
    case BLOCK_LINE: return stoa_array_add(doom->lines, record->line);
    case BLOCK_SIDE: return stoa_array_add(doom->sides, record->side);
    case BLOCK_SECTOR: return stoa_array_add(doom->sectors, record->sector);
    case BLOCK_SKY: return stoa_array_add(doom->skies, record->sky);
    default: return stoa_array_add(doom->things, record->thing);
    }
}

static bool skip_block(udmf_reader *reader) {
    return stoa__scan_skip_block(&reader->scan) || expected(reader, "'}'");
}

static bool read_block(udmf_reader *reader, block_kind kind) {
    udmf_block block;
    memset(&block, 0, sizeof block);
    block.kind = kind;
    block.record = default_record(kind);
    while (!stoa__scan_mark(&reader->scan, '}')) {
        bool nested;
        if (reader->scan.kind != TOKEN_WORD) return expected(reader, "a key or '}'");
        if (!read_assignment(reader, &block, &nested)) return false;
        if (nested) return expected(reader, "a '}' before this block");
    }
    if (block.has_rests) add_rests(&block);
    return keep_record(reader->doom, kind, &block.record) || stoa_fail_memory(reader->doom->err);
}

static bool read_blocks(udmf_reader *reader, udmf_block *globals) {
    uint32_t counts[BLOCK_KINDS] = {0};
    while (reader->scan.kind != TOKEN_END) {
        if (reader->scan.kind != TOKEN_WORD) return expected(reader, "a key or a block");
        block_kind kind = kind_named(reader->scan.text);
        bool opens;
        if (!read_assignment(reader, globals, &opens)) return false;
        if (!opens) continue;
        if (kind < BLOCK_GLOBAL && ++counts[kind] > DOOM_MAX_RECORDS)
            return stoa_fail(reader->doom->err, STOA_ERR_LIMIT, "more than %d %s blocks",
                             DOOM_MAX_RECORDS, block_names[kind]);
        if (!(kind == BLOCK_GLOBAL ? skip_block(reader) : read_block(reader, kind))) return false;
    }
    return true;
}

static void apply_namespace(doom_map *doom, const char *name) {
    static const struct {
        const char *name;
        bool hexen_numbers;
    } known[] = {{"doom", false}, {"zdoomtranslated", false},
                 {"zdoom", true}, {"dsda", true},
                 {"hexen", true}, {"vavoom", true}};
    if (name) stoa__list_other_game(doom->map, name);
    for (size_t i = 0; name && i < sizeof known / sizeof *known; i++) {
        doom->hexen_numbers = known[i].hexen_numbers;
        if (stoa_same_name(name, known[i].name)) return;
    }
    doom->hexen_numbers = true;
    if (!name) {
        stoa_map_warn(doom->map, "TEXTMAP names no namespace, and is read as zdoom");
        return;
    }
    stoa_map_unsupported(doom->map, "the specials of namespace \"%s\"", name);
    for (uint32_t i = 0; i < doom->lines.count; i++) doom->lines.items[i].special = 0;
    for (uint32_t i = 0; i < doom->sectors.count; i++) doom->sectors.items[i].special = 0;
}

static void apply_globals(doom_map *doom, const udmf_globals *globals) {
    stoa_map *map = doom->map;
    apply_namespace(doom, globals->name_space);
    // Under Doom's numbering, a line's tag may be written as either.
    for (uint32_t i = 0; !doom->hexen_numbers && i < doom->lines.count; i++) {
        doom_line *line = &doom->lines.items[i];
        if (!line->args[0] && line->id > 0) line->args[0] = line->id;
    }
    for (uint32_t i = 0; i < doom->lines.count; i++)
        if (doom->lines.items[i].back != STOA_NONE &&
            !(doom->lines.items[i].flags & LINE_TWO_SIDED))
            stoa_map_note(map, &map->skipped, "that a line with a back side is not twosided");
    doom->map_triggers = globals->triggers;
    map->ambient = globals->ambient;
    map->sun = globals->sun;
    map->has_doom_rules = globals->has_doom_rules;
    stoa_vec3 direction = globals->sun_direction;
    if (direction.x != 0 || direction.y != 0 || direction.z != 0) map->sun_direction = direction;
    int faces = 0;
    while (faces < 6 && globals->cube[faces]) faces++;
    if (faces == 6) memcpy(map->sky.cube, globals->cube, sizeof map->sky.cube);
}

static bool index_keys(name_table *table) {
    for (block_kind kind = BLOCK_VERTEX; kind < BLOCK_KINDS; kind++)
        for (uint32_t i = 0; stoa__udmf_keys[kind][i].name; i++)
            if (!stoa__name_put(table, kind, stoa__udmf_keys[kind][i].name, i)) return false;
    return true;
}

bool stoa__read_udmf(doom_map *doom, byte_span text) {
    udmf_reader reader = {.doom = doom};
    udmf_block globals = {.kind = BLOCK_GLOBAL, .record.globals = {0}};
    doom->map->format = "udmf";
    stoa__scan_begin(&reader.scan, text);
    bool read =
        (index_keys(&reader.keys) || stoa_fail_memory(doom->err)) && read_blocks(&reader, &globals);
    stoa__name_table_release(&reader.keys);
    stoa__name_table_release(&reader.unknown);
    if (!read) return stoa_fail_in(doom->err, "TEXTMAP");
    apply_globals(doom, &globals.record.globals);
    return true;
}
