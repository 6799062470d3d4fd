// The blocks of UMAPINFO, ZMAPINFO and MAPINFO. They differ in braces and `=`, but in each a key is
// the first word of its line, and its values follow.
#include "info/keys.h"
#include "scanner.h"

#include <stoa/utf8.h>

#include <ctype.h>
#include <stdlib.h>

enum {
    MAX_NESTING = 16, // Of files that include each other.
    MAX_INCLUDES = 1024,
    MAX_INCLUDED_BYTES = 64 << 20,
};

// What one lump and all that it includes have used.
typedef struct include_budget {
    uint32_t files;
    size_t bytes;
} include_budget;

typedef struct info_parser {
    info_reader *reader;
    const pack_entry *file;
    const struct info_parser *outer; // That of the file that includes this one, or NULL.
    include_budget *used;
    scanner scan;
    info_block block;
    info_block inner;     // In braces within that one.
    uint32_t depth;       // Of braces within the block, its own included.
    uint32_t inner_depth; // At which `inner` begins, or 0.
    cluster_block cluster;
} info_parser;

static bool parse(info_parser *parser, byte_span text);

// Without `=`, the values are the rest of the line. In braces a word is the next key, as in
// `{ nojump nocrouch }`.
static bool is_at_bare_value(const info_parser *parser, const statement *said) {
    const scanner *scan = &parser->scan;
    return scan->line == said->line &&
           (!parser->depth || scan->kind == TOKEN_STRING || !isalpha((uint8_t)*scan->text) ||
            stoa_same_name(said->key, "map"));
}

static bool take_statement(info_parser *parser, statement *said) {
    scanner *scan = &parser->scan;
    if (!(said->key = stoa__info_text(parser->reader, scan->text))) return false;
    said->line = scan->line;
    said->values.count = 0;
    stoa__scan_next(scan);
    said->has_sign = stoa__scan_mark(scan, '=');
    for (bool more = said->has_sign;
         stoa__scan_at_name(scan) && (more || (!said->has_sign && is_at_bare_value(parser, said)));
         more = stoa__scan_mark(scan, ',')) {
        bool clears = scan->kind == TOKEN_WORD && stoa_same_name(scan->text, "clear");
        const char *value = stoa__info_text(parser->reader, clears ? "" : scan->text);
        if (!value || !stoa_array_add(said->values, value))
            return stoa_fail_memory(parser->reader->err);
        stoa__scan_next(scan);
    }
    return true;
}

// By its path or its name; in the pack that is being read, or else in the last that has it.
static const pack_entry *find_file(const info_reader *reader, const char *name) {
    char path[PACK_MAX_PATH];
    if (!stoa__tidy_path(name, path)) return NULL;
    const pack *own = reader->packs->all.items[reader->lump->pack];
    const pack_entry *found = stoa__pack_find(own, SPACE_PATH, path);
    if (!found) found = stoa__pack_find(own, SPACE_GLOBAL, path);
    if (!found) found = stoa__packs_find(reader->packs, SPACE_PATH, path);
    return found ? found : stoa__packs_find(reader->packs, SPACE_GLOBAL, path);
}

// Returns why a file cannot be read, or NULL once it is counted.
static const char *charge_for(info_parser *parser, const pack_entry *file) {
    if (!file) return "is missing";
    if (++parser->used->files > MAX_INCLUDES) return "is one more than the 1024 that are read";
    parser->used->bytes += file->bytes.size;
    return parser->used->bytes > MAX_INCLUDED_BYTES ? "would make more than 64 MB in all" : NULL;
}

// Puts the text of a lump in the place of its name.
static bool read_text_lump(info_parser *parser, const char **text) {
    info_reader *reader = parser->reader;
    const char *name = *text ? *text : "";
    const pack_entry *lump = find_file(reader, name);
    const char *fault = charge_for(parser, lump);
    if (!fault && lump->bytes.size >= SCANNER_MAX_TOKEN) fault = "has over 16383 bytes";
    *text = NULL;
    if (fault)
        return stoa__info_warn(reader, parser->cluster.line, "the text \"%.60s\" %s", name, fault);
    byte_span bytes;
    if (!stoa__packs_bytes(reader->packs, lump, reader->arena, &bytes, reader->err)) return false;
    if (stoa__is_utf16(bytes))
        return stoa__info_warn(reader, parser->cluster.line, "\"%.60s\" is " UTF16_ADVICE, name);
    const char *plain = stoa_arena_print(reader->arena, "%.*s", (int)bytes.size,
                                         bytes.size ? (const char *)bytes.data : "");
    if (!plain) return stoa_fail_memory(reader->err);
    return (*text = stoa__info_text(reader, plain + stoa_utf8_bom_size(plain, strlen(plain))));
}

static bool keep_cluster(info_parser *parser) {
    cluster_block *read = &parser->cluster;
    if ((read->enter_text_is_lump && !read_text_lump(parser, &read->info.enter_text)) ||
        (read->exit_text_is_lump && !read_text_lump(parser, &read->info.exit_text)))
        return false;
    stoa_cluster_info *kept = stoa__info_cluster(parser->reader, read->info.number);
    if (kept) *kept = read->info;
    return kept;
}

static bool leave_block(info_parser *parser) {
    bool was_cluster = parser->block.kind == IN_CLUSTER;
    parser->block = (info_block){.kind = IN_NOTHING};
    parser->depth = parser->inner_depth = 0;
    return !was_cluster || keep_cluster(parser);
}

// `map NAME`, `map NAME "Title"` or `map NAME lookup KEY`.
static bool enter_map(info_parser *parser, const statement *said) {
    info_reader *reader = parser->reader;
    const char *map = stoa__info_map_name(reader, value_of(said, 0));
    stoa_level_info *level = map ? stoa__info_level(reader, map) : NULL;
    if (!level) return false;
    parser->block = (info_block){IN_LEVEL, level, .is_hexens = map != value_of(said, 0)};
    stoa__apply_defaults(&reader->defaults, level);
    level->is_in_umapinfo = reader->is_umapinfo;
    level->has_own_bosses |= !reader->is_umapinfo; // ZDoom forgets those of a map that it is given.
    if (said->values.count < 2) return true;
    bool looks_up = said->values.count > 2 && stoa_same_name(value_of(said, 1), "lookup");
    level->title =
        looks_up ? stoa_arena_print(reader->arena, "$%s", value_of(said, 2)) : value_of(said, 1);
    return level->title || stoa_fail_memory(reader->err);
}

static bool enter_defaults(info_parser *parser, const statement *said) {
    if (stoa_same_name(said->key, "defaultmap")) parser->reader->defaults = (stoa_level_info){0};
    parser->block = (info_block){IN_DEFAULTS, .record = &parser->reader->defaults};
    return true;
}

static bool enter_cluster(info_parser *parser, const statement *said) {
    int32_t number;
    parser->block.kind = IN_UNKNOWN;
    if (!stoa__info_number(value_of(said, 0), 0, &number))
        return stoa__info_warn(parser->reader, said->line, "expected the number of a cluster");
    parser->cluster = (cluster_block){.info.number = (uint32_t)number, .line = said->line};
    parser->block = (info_block){IN_CLUSTER, .record = &parser->cluster};
    return true;
}

static bool enter_episode(info_parser *parser, const statement *said) {
    const char *map = stoa__info_map_name(parser->reader, value_of(said, 0));
    stoa_episode_info *episode = map ? stoa__info_episode(parser->reader, map) : NULL;
    if (episode) parser->block = (info_block){IN_EPISODE, .record = episode};
    return episode;
}

static bool clear_episodes(info_parser *parser, const statement *said) {
    (void)said;
    parser->reader->episodes.count = 0;
    parser->reader->clears_episodes = true;
    return true;
}

static bool enter_unknown(info_parser *parser, const statement *said) {
    parser->block.kind = IN_UNKNOWN;
    return stoa__list_info_key(parser->reader, &(info_block){.kind = IN_NOTHING}, said->key, "");
}

static const char *fault_of_include(info_parser *parser, const pack_entry *file) {
    uint32_t nesting = 0;
    for (const info_parser *at = parser; at; at = at->outer, nesting++)
        if (at->file == file) return "includes itself";
    return nesting > MAX_NESTING ? "is more than 16 deep" : charge_for(parser, file);
}

static bool include(info_parser *parser, const statement *said) {
    info_reader *reader = parser->reader;
    const pack_entry *file = find_file(reader, value_of(said, 0));
    const char *fault = fault_of_include(parser, file);
    if (fault)
        return stoa__info_warn(reader, said->line, "an included file, \"%.60s\", %s",
                               value_of(said, 0), fault);
    byte_span text;
    if (!leave_block(parser) ||
        !stoa__packs_bytes(reader->packs, file, reader->arena, &text, reader->err))
        return false;
    info_parser inner = {.reader = reader, .file = file, .outer = parser, .used = parser->used};
    reader->lump = file;
    bool read = (stoa__lint_level_info(reader, text) && parse(&inner, text)) ||
                stoa__fail_in_entry(reader->packs, file, reader->err);
    reader->lump = parser->file;
    return read;
}

typedef bool block_reader(info_parser *parser, const statement *said);

// NULL for a key. Those that need no braces begin a block even if the last was never closed.
static block_reader *block_begun_by(const info_parser *parser, const statement *said) {
    const char *word = said->key;
    if (stoa_same_name(word, "map")) return enter_map;
    if (said->has_sign) return NULL;
    if (IS_AMONG(word, "defaultmap", "adddefaultmap", "gamedefaults")) return enter_defaults;
    if (stoa_same_name(word, "clusterdef")) return enter_cluster;
    if (stoa_same_name(word, "episode")) return enter_episode;
    if (stoa_same_name(word, "clearepisodes")) return clear_episodes;
    if (parser->depth) return NULL;
    bool has_brace = parser->scan.kind == TOKEN_MARK && *parser->scan.text == '{';
    if (has_brace && stoa_same_name(word, "cluster")) return enter_cluster;
    bool is_ending = stoa_same_name(value_of(said, 0), "endgame");
    return (has_brace && !is_ending) || IS_AMONG(word, "skill", "clearskills") ? enter_unknown
                                                                               : NULL;
}

static bool obey(info_parser *parser, const statement *said) {
    if (stoa_same_name(said->key, "include")) return include(parser, said);
    block_reader *enter = block_begun_by(parser, said);
    if (enter) return leave_block(parser) && enter(parser, said);
    return stoa__read_info_key(parser->reader,
                               parser->inner_depth ? &parser->inner : &parser->block, said);
}

static void open_brace(info_parser *parser) {
    stoa_way_out *ending = parser->block.ending;
    parser->block.ending = NULL;
    parser->depth++;
    if (parser->inner_depth || (!ending && parser->depth == 1)) return;
    parser->inner_depth = parser->depth;
    parser->inner = (info_block){ending ? IN_ENDING : IN_UNKNOWN, .record = ending};
}

static bool close_brace(info_parser *parser) {
    if (!parser->inner_depth) return leave_block(parser);
    if (parser->depth-- == parser->inner_depth) parser->inner_depth = 0;
    return true;
}

// Passes a token that begins no statement.
static bool pass_token(info_parser *parser) {
    scanner *scan = &parser->scan;
    bool passed = true;
    if (scan->kind == TOKEN_STRING && parser->block.kind != IN_UNKNOWN)
        passed = stoa__info_warn(parser->reader, scan->line,
                                 "\"%.60s\" belongs to no key: is a comma or a quote missing?",
                                 scan->text);
    if (scan->kind == TOKEN_MARK && *scan->text == '{') open_brace(parser);
    if (scan->kind == TOKEN_MARK && *scan->text == '}') passed = close_brace(parser);
    stoa__scan_next(scan);
    return passed;
}

static bool parse(info_parser *parser, byte_span text) {
    scanner *scan = &parser->scan;
    statement said = {0};
    bool read = true;
    stoa__scan_begin_lenient(scan, text);
    while (read && scan->kind != TOKEN_END && scan->kind != TOKEN_BAD)
        read = scan->kind == TOKEN_WORD ? take_statement(parser, &said) && obey(parser, &said)
                                        : pass_token(parser);
    free((void *)said.values.items);
    return read && leave_block(parser);
}

bool stoa__read_level_info(info_reader *reader, byte_span text) {
    info_parser parser = {.reader = reader, .file = reader->lump, .used = &(include_budget){0}};
    return parse(&parser, text);
}
