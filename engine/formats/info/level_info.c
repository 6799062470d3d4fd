// UMAPINFO, ZMAPINFO and MAPINFO. They differ in braces and `=`, but in each a key is the first
// word of its line, and its values follow.
#include "info/reader.h"
#include "scanner.h"

#include <stoa/text.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_VALUES = 64 // Of one key: the lines of a story.
};

typedef struct statement {
    const char *key;
    const char *values[MAX_VALUES]; // The first is "" if there is none.
    uint32_t count;
} statement;

typedef struct info_parser {
    info_reader *reader;
    scanner scan;
    stoa_level_info *level; // Whose block this is, or NULL.
    bool in_episode;        // The block is an episode's, which starts in that level.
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

static bool take_statement(info_parser *parser, statement *said) {
    scanner *scan = &parser->scan;
    *said = (statement){.key = stoa__info_text(parser->reader, scan->text), .values = {""}};
    uint32_t line = scan->line;
    stoa__scan_next(scan);
    bool has_sign = stoa__scan_mark(scan, '=');
    // Without `=`, the values are the rest of the line. With it, they are joined by commas.
    for (bool more = has_sign; stoa__scan_at_name(scan) && (has_sign ? more : scan->line == line);
         more = stoa__scan_mark(scan, ',')) {
        bool clears = scan->kind == TOKEN_WORD && stoa_same_name(scan->text, "clear");
        const char *value = stoa__info_text(parser->reader, clears ? "" : scan->text);
        if (!value) return false;
        if (said->count < MAX_VALUES) said->values[said->count++] = value;
        stoa__scan_next(scan);
    }
    return said->key;
}

static const char *joined(stoa_arena *arena, const statement *said) {
    size_t size = 1;
    for (uint32_t i = 0; i < said->count; i++) size += strlen(said->values[i]) + 1;
    char *text = stoa_arena_zeroed(arena, size, 1), *end = text;
    for (uint32_t i = 0; text && i < said->count; i++)
        end = stpcpy(stpcpy(end, i ? "\n" : ""), said->values[i]);
    return text;
}

// Hexen writes `7` for MAP07.
static const char *map_name(stoa_arena *arena, const char *word) {
    if (!*word || word[strspn(word, "0123456789")]) return word;
    return stoa_arena_print(arena, "MAP%s%s", word[1] ? "" : "0", word);
}

// ZDoom names the end of the game in place of a map: EndGame1, EndGameC, EndPic and so on.
static bool read_next(stoa_arena *arena, stoa_level_info *level, const statement *said) {
    const char *word = said->values[0];
    level->ends_game = !strncasecmp(word, "EndGame", 7) || stoa_same_name(word, "EndPic") ||
                       stoa_same_name(word, "EndTitle") || stoa_same_name(word, "EndBunny");
    level->ends_with_cast = stoa_same_name(word, "EndGameC");
    if (stoa_same_name(word, "EndPic")) level->end_picture = said->values[1];
    return level->ends_game || (level->next = map_name(arena, word));
}

// False only for want of memory.
static bool read_level_key(info_reader *reader, stoa_level_info *level, const statement *said) {
    const char *key = said->key, *value = said->values[0];
    for (size_t i = 0; i < sizeof text_keys / sizeof *text_keys; i++)
        if (stoa_same_name(key, text_keys[i].name))
            return (*(const char **)((char *)level + text_keys[i].offset) =
                        joined(reader->arena, said));
    if (stoa_same_name(key, "next")) return read_next(reader->arena, level, said);
    if (stoa_same_name(key, "nextsecret") || stoa_same_name(key, "secretnext"))
        return (level->secret = map_name(reader->arena, value));
    bool is_true = stoa_same_name(value, "true");
    if (stoa_same_name(key, "partime") || stoa_same_name(key, "par")) {
        unsigned long seconds = strtoul(value, NULL, 10);
        level->par_seconds = seconds <= INT32_MAX ? (uint32_t)seconds : 0;
    } else if (stoa_same_name(key, "endgame") || stoa_same_name(key, "endbunny")) {
        level->ends_game = is_true;
    } else if (stoa_same_name(key, "endcast")) {
        level->ends_game = level->ends_with_cast = is_true;
    } else if (stoa_same_name(key, "endpic")) {
        level->ends_game = true;
        level->end_picture = value;
    }
    return true;
}

static bool enter_block(info_parser *parser, const char *word, bool is_episode) {
    const char *map = map_name(parser->reader->arena, word);
    parser->in_episode = is_episode;
    if (!map) return stoa_fail_memory(parser->reader->err);
    return (parser->level = stoa__info_level(parser->reader, map));
}

// `map NAME`, `map NAME "Title"` or `map NAME lookup KEY`.
static bool enter_map(info_parser *parser, const statement *said) {
    if (!enter_block(parser, said->values[0], false)) return false;
    if (said->count < 2) return true;
    bool looks_up = said->count > 2 && stoa_same_name(said->values[1], "lookup");
    parser->level->title = looks_up
                               ? stoa_arena_print(parser->reader->arena, "$%s", said->values[2])
                               : said->values[1];
    return parser->level->title || stoa_fail_memory(parser->reader->err);
}

// UMAPINFO's is a key of its first map: `episode = PICTURE, TITLE, KEY`. ZDoom's is a block.
static bool read_episode(info_parser *parser, const statement *said) {
    if (!*said->values[0]) {
        parser->reader->clears_episodes = true;
    } else if (parser->level && said->count == 3) {
        parser->level->episode = said->values[1];
    } else {
        if (!enter_block(parser, said->values[0], true)) return false;
        parser->level->episode = parser->level->map;
    }
    return true;
}

static bool obey(info_parser *parser, const statement *said) {
    const char *key = said->key;
    if (stoa_same_name(key, "map")) return enter_map(parser, said);
    if (stoa_same_name(key, "episode")) return read_episode(parser, said);
    if (stoa_same_name(key, "clearepisodes")) parser->reader->clears_episodes = true;
    if (stoa_same_name(key, "clusterdef") || stoa_same_name(key, "defaultmap") ||
        stoa_same_name(key, "skill"))
        parser->level = NULL;
    if (!parser->level) return true;
    if (parser->in_episode && stoa_same_name(key, "name")) parser->level->episode = said->values[0];
    return parser->in_episode || read_level_key(parser->reader, parser->level, said) ||
           stoa_fail_memory(parser->reader->err);
}

bool stoa__read_level_info(info_reader *reader, byte_span text) {
    info_parser parser = {.reader = reader};
    scanner *scan = &parser.scan;
    for (stoa__scan_begin(scan, text); scan->kind != TOKEN_END && scan->kind != TOKEN_BAD;) {
        statement said;
        uint32_t line = scan->line;
        if (scan->kind == TOKEN_WORD) {
            if (!take_statement(&parser, &said) || !obey(&parser, &said)) return false;
        } else if (stoa__scan_mark(scan, '}')) {
            parser.level = NULL;
        } else if (stoa__scan_mark(scan, ';')) { // Hexen's comments.
            while (scan->line == line && scan->kind != TOKEN_END && scan->kind != TOKEN_BAD)
                stoa__scan_next(scan);
        } else {
            stoa__scan_next(scan);
        }
    }
    return true;
}
