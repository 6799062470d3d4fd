// UMAPINFO, ZMAPINFO and MAPINFO. They differ in braces and `=`, but in each a key is the first
// word of its line, and its values follow.
#include "info/reader.h"
#include "scanner.h"

#include <stoa/text.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_SKIPPED_BYTES = 1000 // Of the list of one map's keys.
};

typedef struct statement {
    const char *key;
    uint32_t line;
    STOA_ARRAY(const char *) values;
} statement;

typedef struct info_parser {
    info_reader *reader;
    scanner scan;
    stoa_level_info *level; // Whose block this is, or NULL.
    bool in_episode;        // The block is an episode's, which starts in that level.
    ambience *wanted;       // Where the block's go, or NULL.
    uint32_t depth;         // Of braces within that block, its own included.
} info_parser;

static const struct text_key {
    const char *name;
    size_t offset;
} text_keys[] = {
    {"levelname", offsetof(stoa_level_info, title)},
    {"levelpic", offsetof(stoa_level_info, title_picture)},
    {"titlepatch", offsetof(stoa_level_info, title_picture)},
    {"intertext", offsetof(stoa_level_info, story)},
    {"intertextsecret", offsetof(stoa_level_info, secret_story)},
    {"interbackdrop", offsetof(stoa_level_info, story_background)},
    {"intermusic", offsetof(stoa_level_info, story_music)},
};

static const char *value_of(const statement *said, uint32_t index) {
    return index < said->values.count ? said->values.items[index] : "";
}

static bool take_statement(info_parser *parser, statement *said) {
    scanner *scan = &parser->scan;
    said->key = stoa__info_text(parser->reader, scan->text);
    said->line = scan->line;
    said->values.count = 0;
    stoa__scan_next(scan);
    bool has_sign = stoa__scan_mark(scan, '=');
    // Without `=`, the values are the rest of the line. With it, they are joined by commas.
    for (bool more = has_sign;
         stoa__scan_at_name(scan) && (has_sign ? more : scan->line == said->line);
         more = stoa__scan_mark(scan, ',')) {
        bool clears = scan->kind == TOKEN_WORD && stoa_same_name(scan->text, "clear");
        const char *value = stoa__info_text(parser->reader, clears ? "" : scan->text);
        if (!value || !stoa_array_add(said->values, value))
            return stoa_fail_memory(parser->reader->err);
        stoa__scan_next(scan);
    }
    return said->key;
}

static const char *joined(stoa_arena *arena, const statement *said) {
    size_t size = 1;
    for (uint32_t i = 0; i < said->values.count; i++) size += strlen(value_of(said, i)) + 1;
    char *text = stoa_arena_zeroed(arena, size, 1), *end = text;
    for (uint32_t i = 0; text && i < said->values.count; i++)
        end = stpcpy(stpcpy(end, i ? "\n" : ""), value_of(said, i));
    return text;
}

static bool is_among(const char *word, const char *const words[]) {
    while (*words && !stoa_same_name(word, *words)) words++;
    return *words;
}
#define IS_AMONG(word, ...) is_among(word, (const char *const[]){__VA_ARGS__, NULL})

// Hexen writes `7` for MAP07.
static const char *map_name(stoa_arena *arena, const char *word) {
    if (!*word || word[strspn(word, "0123456789")]) return word;
    return stoa_arena_print(arena, "MAP%s%s", word[1] ? "" : "0", word);
}

// ZDoom names the end of the game in place of a map: EndGame1, EndGameC, EndPic and so on.
static bool is_ending(const char *word) {
    return !strncasecmp(word, "EndGame", 7) ||
           IS_AMONG(word, "EndPic", "EndTitle", "EndBunny", "EndCast", "EndDemon", "EndChess",
                    "EndUnderwater", "EndBuyStrife", "EndSequence");
}

static bool read_next(info_reader *reader, stoa_level_info *level, const statement *said) {
    const char *word = value_of(said, 0);
    level->ends_game = is_ending(word);
    level->ends_with_cast = IS_AMONG(word, "EndGameC", "EndCast");
    if (stoa_same_name(word, "EndPic")) level->end_picture = value_of(said, 1);
    return level->ends_game || ((level->next = map_name(reader->arena, word)) &&
                                (level->next_origin = stoa__info_place(reader, said->line)));
}

static bool read_secret(info_reader *reader, stoa_level_info *level, const statement *said) {
    level->secret_ends_game = is_ending(value_of(said, 0));
    return level->secret_ends_game ||
           ((level->secret = map_name(reader->arena, value_of(said, 0))) &&
            (level->secret_origin = stoa__info_place(reader, said->line)));
}

static bool read_par(info_reader *reader, stoa_level_info *level, const statement *said) {
    const char *value = value_of(said, 0);
    char *end;
    unsigned long seconds = strtoul(value, &end, 10);
    level->par_seconds = seconds <= INT32_MAX ? (uint32_t)seconds : 0;
    return (end != value && !*end && seconds <= INT32_MAX) ||
           stoa__info_warn(reader, said->line, "expected whole seconds, but found \"%.60s\"",
                           value);
}

static bool read_ending(info_reader *reader, stoa_level_info *level, const statement *said) {
    const char *value = value_of(said, 0);
    level->ends_game = stoa_same_name(value, "true");
    if (stoa_same_name(said->key, "endcast")) level->ends_with_cast = level->ends_game;
    return IS_AMONG(value, "true", "false") ||
           stoa__info_warn(reader, said->line, "expected true or false, but found \"%.60s\"",
                           value);
}

static bool skip_key(stoa_arena *arena, stoa_level_info *level, const char *key) {
    const char *before = level->skipped_keys;
    if (before && strlen(before) > MAX_SKIPPED_BYTES) return true;
    level->skipped_keys =
        stoa_arena_print(arena, "%s%s%.60s", before ? before : "", before ? ", " : "", key);
    return level->skipped_keys;
}

// False only for want of memory.
static bool read_level_key(info_reader *reader, stoa_level_info *level, const statement *said) {
    const char *key = said->key;
    for (size_t i = 0; i < sizeof text_keys / sizeof *text_keys; i++)
        if (stoa_same_name(key, text_keys[i].name))
            return (*(const char **)((char *)level + text_keys[i].offset) =
                        joined(reader->arena, said));
    if (stoa_same_name(key, "next")) return read_next(reader, level, said);
    if (IS_AMONG(key, "nextsecret", "secretnext")) return read_secret(reader, level, said);
    if (IS_AMONG(key, "partime", "par")) return read_par(reader, level, said);
    if (IS_AMONG(key, "endgame", "endbunny", "endcast")) return read_ending(reader, level, said);
    if (!stoa_same_name(key, "endpic")) return skip_key(reader->arena, level, key);
    level->ends_game = true;
    level->end_picture = value_of(said, 0);
    return true;
}

static bool enter_block(info_parser *parser, const char *word, bool is_episode) {
    const char *map = map_name(parser->reader->arena, word);
    parser->in_episode = is_episode;
    parser->depth = 0;
    if (!map) return stoa_fail_memory(parser->reader->err);
    bool is_wanted = !is_episode && parser->reader->map && stoa_same_name(map, parser->reader->map);
    parser->wanted = is_wanted ? &parser->reader->own : NULL;
    return (parser->level = stoa__info_level(parser->reader, map));
}

// `map NAME`, `map NAME "Title"` or `map NAME lookup KEY`.
static bool enter_map(info_parser *parser, const statement *said) {
    if (!enter_block(parser, value_of(said, 0), false)) return false;
    if (said->values.count < 2) return true;
    bool looks_up = said->values.count > 2 && stoa_same_name(value_of(said, 1), "lookup");
    parser->level->title = looks_up
                               ? stoa_arena_print(parser->reader->arena, "$%s", value_of(said, 2))
                               : value_of(said, 1);
    return parser->level->title || stoa_fail_memory(parser->reader->err);
}

// UMAPINFO's is a key of its first map: `episode = PICTURE, TITLE, KEY`. ZDoom's is a block.
static bool read_episode(info_parser *parser, const statement *said) {
    if (!*value_of(said, 0)) {
        parser->reader->clears_episodes = true;
    } else if (parser->level && said->values.count == 3) {
        parser->level->episode = value_of(said, 1);
    } else {
        if (!enter_block(parser, value_of(said, 0), true)) return false;
        parser->level->episode = parser->level->map;
    }
    return true;
}

static void leave_block(info_parser *parser) {
    parser->level = NULL;
    parser->wanted = NULL;
    parser->depth = 0;
}

// False if the key is another.
static bool read_ambience(ambience *wanted, const statement *said) {
    static const char alias[] = "$MUSIC_"; // ZDoom's way to name a track of Doom's.
    if (!IS_AMONG(said->key, "sky1", "skytexture", "music", "fade", "outsidefog")) return false;
    const char *name = value_of(said, 0);
    if (!wanted || !*name) return true;
    if (stoa_same_name(said->key, "music"))
        wanted->music = name + (strncasecmp(name, alias, strlen(alias)) ? 0 : strlen(alias));
    else if (stoa_same_name(said->key, "fade"))
        wanted->fog = name;
    else if (stoa_same_name(said->key, "outsidefog"))
        wanted->outside_fog = name;
    else
        wanted->sky = name;
    return true;
}

static bool obey(info_parser *parser, const statement *said) {
    const char *key = said->key;
    if (stoa_same_name(key, "map")) return enter_map(parser, said);
    if (stoa_same_name(key, "episode")) return read_episode(parser, said);
    if (stoa_same_name(key, "include"))
        return stoa__info_warn(parser->reader, said->line, "an included file is not read");
    if (stoa_same_name(key, "clearepisodes")) parser->reader->clears_episodes = true;
    if (IS_AMONG(key, "clusterdef", "defaultmap", "adddefaultmap", "skill", "clearepisodes"))
        leave_block(parser);
    if (IS_AMONG(key, "defaultmap", "adddefaultmap")) parser->wanted = &parser->reader->defaults;
    if (parser->depth > 1 || read_ambience(parser->wanted, said) || !parser->level) return true;
    if (parser->in_episode && stoa_same_name(key, "name"))
        parser->level->episode = value_of(said, 0);
    return parser->in_episode || read_level_key(parser->reader, parser->level, said) ||
           stoa_fail_memory(parser->reader->err);
}

// Passes a token that begins no statement.
static bool pass_token(info_parser *parser) {
    scanner *scan = &parser->scan;
    if (scan->kind == TOKEN_STRING && parser->level &&
        !stoa__info_warn(parser->reader, scan->line,
                         "\"%.60s\" belongs to no key: is a comma or a quote missing?", scan->text))
        return false;
    if (scan->kind == TOKEN_MARK && *scan->text == '{') parser->depth++;
    if (scan->kind == TOKEN_MARK && *scan->text == '}' && (!parser->depth || !--parser->depth))
        leave_block(parser);
    stoa__scan_next(scan);
    return true;
}

bool stoa__read_level_info(info_reader *reader, byte_span text) {
    info_parser parser = {.reader = reader};
    scanner *scan = &parser.scan;
    statement said = {0};
    bool read = true;
    stoa__scan_begin_lenient(scan, text);
    while (read && scan->kind != TOKEN_END && scan->kind != TOKEN_BAD)
        read = scan->kind == TOKEN_WORD ? take_statement(&parser, &said) && obey(&parser, &said)
                                        : pass_token(&parser);
    free((void *)said.values.items);
    return read;
}
