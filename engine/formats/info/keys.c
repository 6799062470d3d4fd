#include "info/keys.h"

#include <stdio.h>
#include <stdlib.h>

typedef enum value_kind {
    VALUE_NAME,
    VALUE_MUSIC,
    VALUE_LINES, // Each value is a line.
    VALUE_STORY, // The same, with ZDoom's escapes; or `lookup, KEY`.
    VALUE_NUMBER,
    VALUE_SECONDS,
    VALUE_FLAG,   // True, unless it says false.
    VALUE_UNFLAG, // Makes it false.
    VALUE_BITS,   // Adds `bits`.
    VALUE_WAY,    // A map or an ending.
    VALUE_OTHER,  // For `read`.
} value_kind;

typedef struct info_key {
    const char *name;
    size_t offset;
    bool (*read)(info_reader *reader, stoa_level_info *level, const statement *said);
    value_kind kind;
    uint32_t bits;
    enum {
        IN_ALL,
        IN_UMAPINFO,
        IN_ZDOOMS
    } dialect;
} info_key;

bool stoa__info_number(const char *text, int32_t least, int32_t *number) {
    char *end;
    long long value = strtoll(text, &end, 10);
    if (end == text || *end || value < least || value > INT32_MAX) return false;
    *number = (int32_t)value;
    return true;
}

const char *stoa__info_map_name(info_reader *reader, const char *word) {
    if (!*word || word[strspn(word, "0123456789")]) return word;
    const char *name = stoa_arena_print(reader->arena, "MAP%s%s", word[1] ? "" : "0", word);
    if (!name) stoa_fail_memory(reader->err);
    return name;
}

static bool read_truth(info_reader *reader, const statement *said, bool *truth) {
    const char *value = value_of(said, 0);
    bool is_plain = !said->values.count || IS_AMONG(value, "true", "false", "1", "0");
    *truth = is_plain && !IS_AMONG(value, "false", "0");
    return is_plain || stoa__info_warn(reader, said->line,
                                       "expected true or false, but found \"%.60s\"", value);
}

// ZDoom's names for the ends of Doom's episodes. Those of other games have no screens here.
static const struct named_ending {
    const char *name;
    stoa_way_out way;
} endings[] = {
#define SCROLLER                                                                                   \
    { .picture = "PFUB2", .second_picture = "PFUB1", .music = "bunny" }
    {"EndGame1", {.picture = "CREDIT"}},
    {"EndGame2", {.picture = "VICTORY2"}},
    {"EndGame3", SCROLLER},
    {"EndBunny", SCROLLER},
    {"EndGame4", {.picture = "ENDPIC"}},
    {"EndGameC", {.has_cast = true, .music = "evil"}},
    {"EndCast", {.has_cast = true, .music = "evil"}},
    {"EndPic", {0}},
    {"EndTitle", {0}},
    {"EndGame", {0}},
};

static bool find_ending(const char *name, stoa_way_out *way) {
    *way = (stoa_way_out){0};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        if (!stoa_same_name(name, endings[i].name)) continue;
        *way = endings[i].way;
        way->ending = STOA_ENDING_OWN;
    }
    return way->ending;
}

// `endgame`, `endbunny` and `endcast`.
static bool read_end(info_reader *reader, stoa_level_info *level, const statement *said) {
    bool ends;
    if (!read_truth(reader, said, &ends)) return false;
    bool has_own = level->end.ending == STOA_ENDING_OWN;
    if (ends && !stoa_same_name(said->key, "endgame"))
        find_ending(said->key, &level->end);
    else if (!has_own)
        level->end.ending = ends ? STOA_ENDING_USUAL : STOA_ENDING_NONE;
    return true;
}

static bool read_end_picture(info_reader *reader, stoa_level_info *level, const statement *said) {
    (void)reader;
    level->end = (stoa_way_out){.ending = *value_of(said, 0) ? STOA_ENDING_OWN : STOA_ENDING_NONE,
                                .picture = value_of(said, 0)};
    return true;
}

// UMAPINFO's is a key of its first map: `episode = PICTURE, TITLE, KEY`.
static bool read_episode(info_reader *reader, stoa_level_info *level, const statement *said) {
    if (said->values.count == 1 && !*value_of(said, 0)) {
        reader->episodes.count = 0;
        reader->clears_episodes = true;
        return true;
    }
    if (!level->map || !said->values.count)
        return stoa__info_warn(reader, said->line, "expected a map's PICTURE, TITLE, KEY");
    stoa_episode_info *episode = stoa__info_episode(reader, level->map);
    if (!episode) return false;
    episode->picture = value_of(said, 0);
    episode->title = value_of(said, 1);
    episode->key = value_of(said, 2);
    return true;
}

// A member's name cannot go in parentheses. NOLINTBEGIN(bugprone-macro-parentheses)
#define KEY(key, value, member)                                                                    \
    .name = (key), .kind = VALUE_##value, .offset = offsetof(RECORD, member)
#define OTHER(key, reader) .name = (key), .kind = VALUE_OTHER, .read = (reader)
#define BOSS(key, flags) KEY(key, BITS, boss_flags), .bits = (flags)

#define RECORD stoa_level_info
static const info_key level_keys[] = {
    {KEY("levelname", LINES, title)},
    {KEY("label", NAME, label)},
    {KEY("author", NAME, author)},
    {KEY("levelpic", NAME, title_picture)},
    {KEY("titlepatch", NAME, title_picture)},
    {KEY("skytexture", NAME, sky)},
    {KEY("sky1", NAME, sky)},
    {KEY("music", MUSIC, music)},
    {KEY("fade", NAME, fog)},
    {KEY("outsidefog", NAME, outside_fog)},
    {KEY("exitpic", NAME, exit_picture)},
    {KEY("enterpic", NAME, enter_picture)},
    {KEY("partime", SECONDS, par_seconds)},
    {KEY("par", SECONDS, par_seconds)},
    {KEY("levelnum", NUMBER, number)},
    {KEY("warptrans", NUMBER, warp)},
    {KEY("cluster", NUMBER, cluster)},
    {KEY("next", WAY, next)},
    {KEY("nextsecret", WAY, secret)},
    {KEY("secretnext", WAY, secret)},
    {KEY("secret", WAY, secret)},
    {OTHER("endgame", read_end)},
    {OTHER("endbunny", read_end)},
    {OTHER("endcast", read_end)},
    {OTHER("endpic", read_end_picture)},
    {KEY("nointermission", FLAG, skips_last_intermission), .dialect = IN_UMAPINFO},
    {KEY("nointermission", FLAG, skips_intermission), .dialect = IN_ZDOOMS},
    {KEY("intermission", UNFLAG, skips_intermission)},
    {KEY("intertext", LINES, story)},
    {KEY("intertextsecret", LINES, secret_story)},
    {KEY("interbackdrop", NAME, story_background)},
    {KEY("intermusic", MUSIC, story_music), .dialect = IN_UMAPINFO},
    {KEY("intermusic", MUSIC, intermission_music), .dialect = IN_ZDOOMS},
    {OTHER("episode", read_episode)},
    {OTHER("bossaction", stoa__read_boss_action)},
    {OTHER("bossactionednum", stoa__read_boss_action)},
    {OTHER("specialaction", stoa__read_special_action)},
    {BOSS("map07special", STOA_BOSS_MAP07)},
    {BOSS("baronspecial", STOA_BOSS_BARON)},
    {BOSS("cyberdemonspecial", STOA_BOSS_CYBERDEMON)},
    {BOSS("spidermastermindspecial", STOA_BOSS_SPIDER)},
    {BOSS("e1m8special", STOA_BOSS_BARON | STOA_BOSS_LOWERS_FLOOR)},
    {BOSS("e2m8special", STOA_BOSS_CYBERDEMON)},
    {BOSS("e3m8special", STOA_BOSS_SPIDER)},
    {BOSS("e4m6special", STOA_BOSS_CYBERDEMON | STOA_BOSS_OPENS_DOOR)},
    {BOSS("e4m8special", STOA_BOSS_SPIDER | STOA_BOSS_LOWERS_FLOOR)},
    {BOSS("specialaction_exitlevel", 0)},
    {BOSS("specialaction_lowerfloor", STOA_BOSS_LOWERS_FLOOR)},
    {BOSS("specialaction_lowerfloortohighest", STOA_BOSS_LOWERS_TO_HIGHEST)},
    {BOSS("specialaction_opendoor", STOA_BOSS_OPENS_DOOR)},
    {BOSS("specialaction_killmonsters", STOA_BOSS_KILLS_MONSTERS)},
    {0},
};

#undef RECORD
#define RECORD cluster_block
static const info_key cluster_keys[] = {
    {KEY("entertext", STORY, info.enter_text)},
    {KEY("exittext", STORY, info.exit_text)},
    {KEY("entertextislump", FLAG, enter_text_is_lump)},
    {KEY("exittextislump", FLAG, exit_text_is_lump)},
    {KEY("flat", NAME, info.background)},
    {KEY("pic", NAME, info.background)},
    {KEY("music", MUSIC, info.music)},
    {KEY("hub", FLAG, info.is_hub)},
    {KEY("allowintermission", FLAG, info.allows_intermission)},
    {0},
};

#undef RECORD
#define RECORD stoa_episode_info
static const info_key episode_keys[] = {
    {KEY("name", NAME, title)},
    {KEY("picname", NAME, picture)},
    {KEY("key", NAME, key)},
    {KEY("noskillmenu", FLAG, skips_skill)},
    {KEY("optional", FLAG, is_optional)},
    {0},
};

#undef RECORD
#define RECORD stoa_way_out
static const info_key ending_keys[] = {
    {KEY("pic", NAME, picture)},
    {KEY("cast", FLAG, has_cast)},
    {KEY("music", MUSIC, music)},
    {0},
};
// NOLINTEND(bugprone-macro-parentheses)

static const struct block_table {
    const info_key *keys;
    const char *prefix; // Of a key that is listed.
} tables[] = {
    [IN_NOTHING] = {&(const info_key){0}, ""},   [IN_LEVEL] = {level_keys, ""},
    [IN_DEFAULTS] = {level_keys, "defaultmap."}, [IN_CLUSTER] = {cluster_keys, "cluster."},
    [IN_EPISODE] = {episode_keys, "episode."},   [IN_ENDING] = {ending_keys, "endgame."},
};

// Without these, a map plays or looks other than it was meant to. The rest are only skipped.
static bool is_needed(const char *key) {
    return IS_AMONG(key, "gravity", "aircontrol", "skybox", "sky2", "doublesky", "lightning",
                    "noinfighting", "totalinfighting", "fallingdamage", "oldfallingdamage",
                    "monsterfallingdamage", "resetinventory", "resethealth", "redirect",
                    "allowmonstertelefrags", "activateowndeathspecials", "checkswitchrange",
                    "filterstarts", "laxmonsteractivation", "translator", "eventhandlers",
                    "doomednums", "spawnnums", "skill");
}

bool stoa__list_info_key(info_reader *reader, const info_block *block, const char *key,
                         const char *more) {
    stoa_unread_keys *unread =
        block->kind == IN_LEVEL ? &((stoa_level_info *)block->record)->unread : &reader->unread;
    char name[64];
    snprintf(name, sizeof name, "%s%.32s%s", tables[block->kind].prefix, key, more);
    return stoa__info_list(reader, is_needed(key) ? &unread->needed : &unread->skipped, name);
}

static bool read_lines(info_reader *reader, const statement *said, bool is_story,
                       const char **field) {
    if (is_story && said->values.count == 2 && stoa_same_name(value_of(said, 0), "lookup"))
        return (*field = stoa_arena_print(reader->arena, "$%s", value_of(said, 1))) ||
               stoa_fail_memory(reader->err);
    size_t size = 1;
    for (uint32_t i = 0; i < said->values.count; i++) size += strlen(value_of(said, i)) + 1;
    char *text = stoa_arena_zeroed(reader->arena, size, 1), *end = text;
    if (!text) return stoa_fail_memory(reader->err);
    for (uint32_t i = 0; i < said->values.count; i++)
        end = stpcpy(stpcpy(end, i ? "\n" : ""), value_of(said, i));
    if (is_story) stoa__info_unescape(text);
    *field = text;
    return true;
}

static bool read_number(info_reader *reader, const statement *said, bool is_time, uint32_t *field) {
    int32_t number = 0;
    bool is_whole = stoa__info_number(value_of(said, 0), 0, &number);
    *field = (uint32_t)number;
    return is_whole ||
           stoa__info_warn(reader, said->line, "expected %s, but found \"%.60s\"",
                           is_time ? "whole seconds" : "a whole number", value_of(said, 0));
}

static bool read_way(info_reader *reader, info_block *block, const statement *said,
                     stoa_way_out *way) {
    const char *word = value_of(said, 0);
    if (find_ending(word, way)) {
        if (stoa_same_name(word, "EndPic")) way->picture = value_of(said, 1);
        block->ending = way;
        return true;
    }
    if (!strncasecmp(word, "EndGame", strlen("EndGame")) ||
        IS_AMONG(word, "EndDemon", "EndChess", "EndUnderwater", "EndBuyStrife", "EndSequence")) {
        way->ending = STOA_ENDING_OWN;
        return stoa__list_info_key(reader, block, word, "");
    }
    int32_t warp = 0;
    if (block->is_hexens) stoa__info_number(word, 0, &warp);
    way->warp = (uint32_t)warp;
    return (way->map = stoa__info_map_name(reader, word)) &&
           (way->origin = stoa__info_place(reader, said->line));
}

static bool read_value(info_reader *reader, info_block *block, const info_key *key,
                       const statement *said) {
    static const char alias[] = "$MUSIC_"; // ZDoom's way to name a track of Doom's.
    void *field = (char *)block->record + key->offset;
    const char *value = value_of(said, 0);
    switch (key->kind) {
    case VALUE_NAME: *(const char **)field = value; return true;
    case VALUE_MUSIC:
        *(const char **)field =
            value + (strncasecmp(value, alias, strlen(alias)) ? 0 : strlen(alias));
        return true;
    case VALUE_LINES:
    case VALUE_STORY:
        return read_lines(reader, said, key->kind == VALUE_STORY, (const char **)field);
    case VALUE_NUMBER:
    case VALUE_SECONDS: return read_number(reader, said, key->kind == VALUE_SECONDS, field);
    case VALUE_FLAG: return read_truth(reader, said, field);
    case VALUE_UNFLAG: *(bool *)field = false; return true;
    case VALUE_BITS: *(uint32_t *)field |= key->bits; return true;
    case VALUE_WAY: return read_way(reader, block, said, field);
    default: return key->read(reader, block->record, said);
    }
}

// Such as the speed of a sky, unless that is 0.
static bool has_unused_values(const info_key *key, const statement *said) {
    if (key->kind != VALUE_NAME && key->kind != VALUE_MUSIC) return false;
    for (uint32_t i = 1; i < said->values.count; i++)
        if (value_of(said, i)[strspn(value_of(said, i), "0.")]) return true;
    return false;
}

bool stoa__read_info_key(info_reader *reader, info_block *block, const statement *said) {
    block->ending = NULL;
    if (block->kind == IN_UNKNOWN) return true;
    const info_key *key = tables[block->kind].keys;
    while (key->name && (!stoa_same_name(key->name, said->key) ||
                         key->dialect == (reader->is_umapinfo ? IN_ZDOOMS : IN_UMAPINFO)))
        key++;
    if (!key->name) return stoa__list_info_key(reader, block, said->key, "");
    return read_value(reader, block, key, said) &&
           (!has_unused_values(key, said) ||
            stoa__list_info_key(reader, block, said->key, " (second value)"));
}

static bool is_zero(const char *bytes, size_t size) {
    while (size && !bytes[size - 1]) size--;
    return !size;
}

void stoa__apply_defaults(const stoa_level_info *defaults, stoa_level_info *level) {
    for (const info_key *key = level_keys; key->name; key++) {
        size_t size = key->kind <= VALUE_STORY     ? sizeof(const char *)
                      : key->kind <= VALUE_SECONDS ? sizeof(uint32_t)
                      : key->kind == VALUE_FLAG    ? sizeof(bool)
                                                   : 0;
        const char *given = (const char *)defaults + key->offset;
        if (!is_zero(given, size)) memcpy((char *)level + key->offset, given, size);
    }
    if (defaults->next.map || defaults->next.ending) level->next = defaults->next;
    if (defaults->secret.map || defaults->secret.ending) level->secret = defaults->secret;
    if (defaults->end.ending) level->end = defaults->end;
    level->has_own_bosses = defaults->has_own_bosses;
    level->boss_flags = defaults->boss_flags;
    level->last_boss_action = defaults->last_boss_action;
}
