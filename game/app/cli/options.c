// Reads the command line. An option takes one dash or two, because map editors pass one.
#include "campaign/kinds.h"
#include "cli/editor_flags.h"
#include "identity.h"

#include <stoa/text.h>

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FREE_WORD = 1,      // What getopt returns for a word that belongs to no option.
    FIRST_OPTION = 256, // It returns this plus the index in the table for an option.
};

typedef struct parser {
    int argc;
    char **argv;
    options *out;
    option_list known;
    bool has_command;
    bool given[MAX_OPTIONS];
    stoa_error *err;
} parser;

static bool store(parser *in, const option_spec *spec, const char *text) {
    in->given[spec - in->known.specs] = true;
    if (spec->read(spec, text, (char *)in->out + spec->offset, in->err)) return true;
    return stoa_fail(in->err, STOA_ERR_USAGE, "--%s takes %s, not \"%s\"", spec->name,
                     in->err->message, text);
}

// Returns the next word, unless it is an option.
static const char *take_free_word(parser *in) {
    if (optind >= in->argc || is_flag_word(in->argv[optind])) return NULL;
    return in->argv[optind++];
}

static bool is_small_number(const char *text) {
    return *text && strlen(text) <= 3 && strspn(text, "0123456789") == strlen(text);
}

// "-warp 7" is MAP07, and "-warp 2 7" is E2M7. Editors give any other map by its name, and "-warp"
// alone means the first.
static bool read_warp(parser *in) {
    const char *first = optarg ? optarg : take_free_word(in);
    char *name = in->out->warp_map;
    in->out->skips_title = true;
    if (first && *first) in->out->map = is_small_number(first) ? name : first;
    if (in->out->map != name || !first) return true;
    int number = (int)strtol(first, NULL, 10) % 1000;
    if (optind < in->argc && is_small_number(in->argv[optind]))
        snprintf(name, sizeof in->out->warp_map, "E%dM%d", number,
                 (int)strtol(in->argv[optind++], NULL, 10) % 1000);
    else
        snprintf(name, sizeof in->out->warp_map, "MAP%02d", number);
    return true;
}

// Editors follow it with any number of files, and write "" for a list that is empty.
static bool read_files(parser *in, const option_spec *spec) {
    const char *file = optarg;
    if (is_flag_word(file)) {
        optind--;
        return true;
    }
    for (; file; file = take_free_word(in))
        if (*file && !store(in, spec, file)) return false;
    return true;
}

// Other users can read the arguments of a process.
static bool read_password(parser *in, const option_spec *spec, char *text) {
    options *out = in->out;
    size_t length = strlen(text);
    snprintf(out->password_text, sizeof out->password_text, "%s", text);
    explicit_bzero(text, length);
    if (length >= sizeof out->password_text)
        return stoa_fail(in->err, STOA_ERR_USAGE, "--password is too long");
    return store(in, spec, out->password_text);
}

static bool read_option(parser *in, const option_spec *spec, const char *spelling) {
    if (!strcmp(spec->name, "warp")) return read_warp(in);
    if (!strcmp(spelling, "-file")) return read_files(in, spec);
    if (!strcmp(spec->name, "password")) return read_password(in, spec, optarg);
    in->out->has_skill |= !strcmp(spec->name, "skill");
    return store(in, spec, optarg);
}

static bool read_free_word(parser *in, const char *word) {
    if (!*word) return true; // An editor's placeholder came to nothing.
    if (stoa_same_name(word, "+map"))
        return (in->out->map = take_free_word(in)) ||
               stoa_fail(in->err, STOA_ERR_USAGE, "+map needs a value: NAME");
    const stoa_cli_command *own = in->out->module_command;
    if (own && own->operand && !in->out->operand) return (in->out->operand = word);
    if (!strcmp(word, "help")) return in->out->help = true;
    for (command which = 0; which < COMMAND_OF_MODULE && !in->has_command; which++) {
        if (strcmp(word, command_table[which].name) != 0) continue;
        in->out->command = which;
        return in->has_command = true;
    }
    if (!in->has_command && (own = entry_named(&in->out->modules->cli_commands, word))) {
        in->out->command = COMMAND_OF_MODULE;
        in->out->module_command = own;
        return in->has_command = true;
    }
    return stoa_fail(in->err, STOA_ERR_USAGE, "%s \"%s\"%s",
                     in->has_command ? "unexpected word" : "unknown command", word,
                     strpbrk(word, "./") ? "; to open a file, put --file before it" : "");
}

static bool refuse_option(parser *in, const char *spelling) {
    if (optopt < FIRST_OPTION && spelling[1] != '-') { // Another engine's.
        optind += skip_unknown_flag(in->argv + optind - 1, in->has_command, in->out) - 1;
        return true;
    }
    if (optopt < FIRST_OPTION)
        return stoa_fail(in->err, STOA_ERR_USAGE, "unknown option \"%s\"", spelling);
    const option_spec *spec = &in->known.specs[optopt - FIRST_OPTION];
    if (!spec->value) return stoa_fail(in->err, STOA_ERR_USAGE, "--%s takes no value", spec->name);
    return stoa_fail(in->err, STOA_ERR_USAGE, "--%s needs a value: %s", spec->name, spec->value);
}

static bool read_all(parser *in) {
    const option_spec *table = in->known.specs;
    struct option known[MAX_OPTIONS] = {0};
    for (int i = 0; table[i].name; i++) {
        int value = !strcmp(table[i].name, "warp") ? optional_argument
                    : table[i].value               ? required_argument
                                                   : no_argument;
        known[i] = (struct option){table[i].name, value, NULL, FIRST_OPTION + i};
    }
    for (int taken = 0;; optind += taken) {
        const char *spelling = optind < in->argc ? in->argv[optind] : "";
        taken = 0;
        if (*spelling && !take_editor_flag(&in->known, in->argv + optind, in->has_command, in->out,
                                           &taken, in->err))
            return false;
        if (taken) continue;
        int found = getopt_long_only(in->argc, in->argv, "-:", known, NULL);
        if (found == -1) break;
        bool understood = found == FREE_WORD ? read_free_word(in, optarg)
                          : found >= FIRST_OPTION
                              ? read_option(in, &table[found - FIRST_OPTION], spelling)
                              : refuse_option(in, spelling);
        if (!understood) return false;
    }
    while (optind < in->argc) // What follows "--".
        if (!read_free_word(in, in->argv[optind++])) return false;
    return true;
}

static const char *find_network_conflict(const options *given) {
    bool chooses_game = names_level(given) || *given->chosen.variant || given->god ||
                        given->no_monsters || given->fast_monsters || given->monsters_respawn ||
                        given->at.axes || given->lights;
    if (given->connect && chooses_game) return "with --connect, the server chooses the game";
    if (given->connect && (given->load || given->save || given->record || given->replay))
        return "--connect goes with neither saves nor demos";
    if (given->connect && given->command == COMMAND_PLAY &&
        (given->input.bot || given->input.random))
        return "--input joins a server only in `sim`";
    if (given->connect && given->console_lines.count) return "--connect does not go with --console";
    if (given->password && given->password_file)
        return "give --password or --password-file, not both";
    if (given->frag_limit != STOA_NONE && given->mode != MODE_DEATHMATCH)
        return "--frag-limit needs --mode deathmatch";
    return NULL;
}

static bool has_one_life(const options *given) {
    const stoa_campaign_kind *kind = campaign_kind_named(given->modules, given->chosen.kind, NULL);
    return kind && kind->is_one_life;
}

// Returns what is wrong with the options taken together, or NULL.
static const char *find_conflict(const options *given) {
    command which = given->command;
    if ((which == COMMAND_SHOT || which == COMMAND_EXPORT) && !given->out)
        return "--out FILE is missing";
    if (which == COMMAND_DUMP && !given->load) return "--load FILE is missing";
    if ((which == COMMAND_SIM || which == COMMAND_PROFILE) && given->until == STOA_NONE &&
        !given->replay && !given->load &&
        !(which == COMMAND_SIM && given->input.bot && has_one_life(given)))
        return "--until TICK is missing";
    if (which != COMMAND_PROFILE && given->layouts.count > 1)
        return "only `profile` takes more than one --layout";
    if (given->replay && (given->input.random || given->input.bot))
        return "give --replay or --input, not both";
    if (given->input.bot && !given->modules->bot) return "this game has no bot";
    if (given->replay && given->record) return "give --replay or --record, not both";
    if (given->mipmaps && given->no_mipmaps) return "give --mipmaps or --no-mipmaps, not both";
    if ((given->load || given->replay) &&
        (given->at.axes || given->angle.given || given->pitch.given || given->lights))
        return "--at, --angle, --pitch and --lights are for a new game, not a save or a demo";
    return find_network_conflict(given);
}

static bool let_modules_choose(options *out, stoa_error *err) {
    stoa_scenario start = stoa_app_scenario(out);
    start.deathmatch = out->mode == MODE_DEATHMATCH;
    FOR_EACH_MODULE (module, out->modules) {
        if (module->choose_game && !module->choose_game(out, &start, err)) return false;
    }
    out->chosen = start;
    return !strpbrk(start.variant, "\r\n") ||
           stoa_fail(err, STOA_ERR_USAGE, "the variant of the rules must be one line");
}

// An option is listed twice if its help differs between commands.
static bool takes_option_named(const parser *in, const char *name) {
    for (const option_spec *spec = in->known.specs; spec->name; spec++)
        if (!strcmp(spec->name, name) && takes_option(in->out, spec)) return true;
    return false;
}

bool options_parse(const registry *modules, int argc, char **argv, options *out, stoa_error *err) {
    *out = (options){.modules = modules,
                     .skill = 3,
                     .frames = 64,
                     .laps = 16,
                     .until = STOA_NONE,
                     .frag_limit = STOA_NONE};
    parser in = {
        .argc = argc, .argv = argv, .out = out, .known = list_options(modules), .err = err};
    if (!read_all(&in)) return false;
    finish_editor_flags(out);
    if (out->help || out->version) return true;
    for (size_t i = 0; in.known.specs[i].name; i++)
        if (in.given[i] && !takes_option_named(&in, in.known.specs[i].name))
            return stoa_fail(err, STOA_ERR_USAGE, "`%s %s` does not take --%s", program_name(),
                             command_name(out), in.known.specs[i].name);
    if (out->module_command && out->module_command->operand && !out->operand)
        return stoa_fail(err, STOA_ERR_USAGE, "%s is missing", out->module_command->operand);
    if (!let_modules_choose(out, err)) return false;
    const char *conflict = find_conflict(out);
    return !conflict || stoa_fail(err, STOA_ERR_USAGE, "%s", conflict);
}

bool names_level(const options *given) {
    return given->map || *given->chosen.map || *given->chosen.kind;
}

const char *stoa_app_option(const stoa_app *app, const char *name) {
    uint32_t index = entry_index(&app->modules->cli_options, name);
    return index == STOA_NONE ? NULL : app->module_values[index];
}

bool stoa_app_is_played_by_hand(const stoa_app *app) {
    return !app->record && !app->replay && !app->input.bot && !app->input.random;
}

picture_size options_size(const options *given, uint32_t width, uint32_t height) {
    return given->size.width ? given->size : (picture_size){width, height};
}
