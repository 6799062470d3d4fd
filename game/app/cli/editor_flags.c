#include "cli/editor_flags.h"

#include <stoa/text.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum value_count {
    NO_VALUE,
    ONE_VALUE,
    ANY_VALUES, // Up to the next flag.
} value_count;

// False if the flag has no effect after all. value is NULL for a flag that takes none.
typedef bool flag_effect(options *out, const char *value);

typedef struct editor_flag {
    const char *names; // With spaces between.
    value_count values;
    flag_effect *apply; // With neither this nor the next, it is ignored.
    size_t offset;      // Of a bool that it sets, or of a word_list that takes its values.
} editor_flag;

static bool read_side(const char *text, uint32_t *side) {
    option_spec range = {.low = 1, .high = STOA_FRAME_MAX_SIZE};
    return read_count(&range, text, side, NULL);
}

static bool set_width(options *out, const char *value) {
    return read_side(value, &out->size.width);
}

static bool set_height(options *out, const char *value) {
    return read_side(value, &out->size.height);
}

// "800x600", which "w" or "f" may follow for a window or the full screen.
static bool set_geometry(options *out, const char *value) {
    char size[32];
    int length = (int)strcspn(value, "wWfF");
    snprintf(size, sizeof size, "%.*s", length, value);
    if (!read_size(&(option_spec){.value = ""}, size, &out->size, NULL)) return false;
    out->windowed |= tolower((unsigned char)value[length]) == 'w';
    out->full_screen |= tolower((unsigned char)value[length]) == 'f';
    return true;
}

#define INTO(field) .offset = offsetof(options, field)

static const editor_flag flags[] = {
    {"merge", ANY_VALUES, INTO(merged)},
    {"deh bex", ANY_VALUES, INTO(patches)},
    {"fast", NO_VALUE, INTO(fast_monsters)},
    {"respawn", NO_VALUE, INTO(monsters_respawn)},
    {"nosound", NO_VALUE, INTO(no_sound)},
    {"nomusic", NO_VALUE, INTO(no_music)},
    {"nosfx", NO_VALUE, INTO(no_effects)},
    {"window windowed nofullscreen", NO_VALUE, INTO(windowed)},
    {"width", ONE_VALUE, .apply = set_width},
    {"height", ONE_VALUE, .apply = set_height},
    {"geom geometry", ONE_VALUE, .apply = set_geometry},
    // Any unknown flag is ignored too. These are here because their values are known, or because
    // they would pass for the start of an option of ours.
    {.names = "complevel cl gameversion config extraconfig save savedir shotdir loadgame episode "
              "playdemo timedemo fastdemo recordfrom viddump vidmode timer player port join "
              "net host dup game mod",
     .values = ONE_VALUE},
    {.names = "pistolstart deathmatch altdeath solo-net coop_spawns noautoload nodeh nomouse nojoy "
              "nogui nograbmouse noidle nostartup devparm stdout nodraw nomo fullscreen"},
};

bool is_flag_word(const char *word) {
    return (*word == '-' || *word == '+') && !isdigit((unsigned char)word[1]);
}

static const editor_flag *flag_named(const char *name) {
    size_t wanted = strlen(name);
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        for (const char *at = flags[i].names; *at; at += strspn(at, " ")) {
            size_t length = strcspn(at, " ");
            if (length == wanted && !strncasecmp(at, name, length)) return &flags[i];
            at += length;
        }
    return NULL;
}

static bool is_command(const options *out, const char *word) {
    return is_built_in_command(word) || entry_named(&out->modules->cli_commands, word);
}

static int count_values(char **words, value_count most, bool has_command, const options *out) {
    int count = 0;
    for (char *word; (word = words[count + 1]) && !is_flag_word(word); count++)
        if (most == ANY_VALUES ? !has_command && is_command(out, word)
                               : count == (most == ONE_VALUE))
            break;
    return count;
}

// An option such as -save is ours in some commands, and the command may come after it.
static bool may_be_ours(const option_spec *spec, char **words, bool has_command,
                        const options *out) {
    for (; !has_command && *words; words++)
        if (is_command(out, *words)) return true;
    return takes_option(out, spec);
}

// A console command's values are not shown, as they may be passwords.
static void ignore(options *out, char **words, int values) {
    for (int i = 0; i <= (**words == '+' ? 0 : values); i++) {
        size_t used = strlen(out->ignored);
        const char *gap = i ? " " : used ? ", " : "";
        snprintf(out->ignored + used, sizeof out->ignored - used, "%s%s", gap, words[i]);
    }
}

int skip_unknown_flag(char **words, bool has_command, options *out) {
    int values = count_values(words, ANY_VALUES, has_command, out);
    ignore(out, words, values);
    return 1 + values;
}

// Editors write "" for a list that is empty.
static bool add_files(char **words, int count, word_list *list, stoa_error *err) {
    for (int i = 1; i <= count; i++)
        if (*words[i] && !read_words(&(option_spec){.value = "FILE"}, words[i], list, err))
            return stoa_fail(err, STOA_ERR_USAGE, "%s takes %s", *words, err->message);
    return true;
}

bool take_editor_flag(const option_list *known, char **words, bool has_command, options *out,
                      int *taken, stoa_error *err) {
    *taken = 0;
    if (**words == '+' && is_flag_word(*words) && !stoa_same_name(*words, "+map"))
        *taken = skip_unknown_flag(words, has_command, out);
    if (**words != '-') return true;
    bool has_two_dashes = (*words)[1] == '-';
    char *name = *words + 1 + has_two_dashes;
    for (const option_spec *spec = known->specs; spec->name; spec++) {
        if (!stoa_same_name(spec->name, name)) continue;
        // Doom reads -IWAD as -iwad.
        if (!has_two_dashes && strcmp(name, spec->name) != 0)
            memcpy(name, spec->name, strlen(spec->name));
        if (has_two_dashes || may_be_ours(spec, words, has_command, out)) return true;
    }
    const editor_flag *flag = flag_named(name);
    if (!flag) return true;
    int values = count_values(words, flag->values, has_command, out);
    *taken = 1 + values;
    void *field = (char *)out + flag->offset;
    if (flag->offset && flag->values == NO_VALUE) return *(bool *)field = true;
    if (flag->offset && values) return add_files(words, values, field, err);
    if (!flag->apply || !values || !flag->apply(out, words[1])) ignore(out, words, values);
    return true;
}

void finish_editor_flags(options *out) {
    picture_size *size = &out->size;
    if (!size->height) size->height = (size->width * 9 + 15) / 16;
    if (!size->width) size->width = size->height * 16 / 9;
    if (size->width > STOA_FRAME_MAX_SIZE) size->width = STOA_FRAME_MAX_SIZE;
}
