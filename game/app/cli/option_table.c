#include "cli/option_table.h"

#include <stoa/pool.h>
#include <stoa/text.h>

#include <string.h>

const char *const simd_names[] = {"auto", "scalar", "avx2", "avx512", NULL};
const char *const view_names[] = {"color", "wire", "clip", "depth", "strips", NULL};
const char *const color_names[] = {"auto", "24bit", "256", "ascii", NULL};
const char *const mode_names[] = {"coop", "deathmatch", NULL};

const command_spec command_table[COMMAND_OF_MODULE] = {
    {"play", "[OPTIONS]", "Play, in a window or in the terminal"},
    {"check", "check [OPTIONS]", "Load maps and report their counts and faults"},
    {"shot", "shot --out FILE.png [OPTIONS]", "Draw one frame from the player's start"},
    {"bench", "bench [OPTIONS]", "Time frames: a full turn at the start, or real play"},
    {"sim", "sim --until TICK [OPTIONS]", "Run the game flat out, with no window"},
    {"profile", "profile --until TICK [OPTIONS]", "Show where the time goes, and compare layouts"},
    {"export", "export --out FILE.wad [OPTIONS]", "Write the level as UDMF for a map editor"},
    {"dump", "dump --load FILE", "Print a save as YAML"},
    {"serve", "serve [OPTIONS]", "Host a game for others to join, with no window"},
};

enum {
    PLAY = 1 << COMMAND_PLAY,
    CHECK = 1 << COMMAND_CHECK,
    SHOT = 1 << COMMAND_SHOT,
    BENCH = 1 << COMMAND_BENCH,
    SIM = 1 << COMMAND_SIM,
    PROFILE = 1 << COMMAND_PROFILE,
    EXPORT = 1 << COMMAND_EXPORT,
    DUMP = 1 << COMMAND_DUMP,
    SERVE = 1 << COMMAND_SERVE,
    OF_MODULE = 1 << COMMAND_OF_MODULE,
    DRAWING = PLAY | SHOT | BENCH,
    RUNNING = SIM | PROFILE,
    IN_LEVEL = DRAWING | RUNNING | CHECK | EXPORT | SERVE | OF_MODULE,
};

#define INTO(reader, field) .read = (reader), .offset = offsetof(options, field)
#define FLAG(field) INTO(read_flag, field)
#define WORD(field) INTO(read_word, field)
#define COUNT(field, from, to) INTO(read_count, field), .low = (from), .high = (to)
#define NUMBER(reader, field, from, to) INTO(reader, field), .low = (from), .high = (to)
#define CHOICE(field, names) INTO(read_choice, field), .choices = (names)

// clang-format off
const option_spec option_table[] = {
    {"terminal", NULL, PLAY, FLAG(terminal), .help = "Play in this terminal, with no display"},
    {"colors", "KIND", PLAY, CHOICE(colors, color_names), .help = "Terminal colours"},
    {"fullscreen", NULL, PLAY, FLAG(full_screen), .help = "Start in full screen (also -f)"},
    {"f", NULL, PLAY, FLAG(full_screen)},
    {"scale", "N", PLAY, COUNT(pixel_scale, 1, 64), .help = "Draw each pixel N wide (also -s)"},
    {"s", "N", PLAY, COUNT(pixel_scale, 1, 64)},
    {"max-fps", "N", PLAY, COUNT(max_fps, 1, 10000), .help = "Draw at most N frames a second"},
    {"connect", "HOST:PORT", PLAY | SIM, WORD(connect), .help = "Join a server"},
    {"name", "NAME", PLAY | SIM, WORD(name), .help = "What other players call you"},
    {"listen", "HOST:PORT", SERVE, WORD(listen), .help = "127.0.0.1:7860; 0.0.0.0 lets other machines in"},
    {"mode", "MODE", SERVE, CHOICE(mode, mode_names), .help = "The game"},
    {"frag-limit", "N", SERVE, COUNT(frag_limit, 0, 999), .help = "Ends a deathmatch's level (20); 0 is none"},
    {"players", "N", SERVE, COUNT(players, 2, 16), .help = "The most who can join (16)"},
    {"password", "TEXT", PLAY | SIM | SERVE, WORD(password), .help = "The server's. Other users may glimpse a command line"},
    {"password-file", "FILE", PLAY | SIM | SERVE, WORD(password_file), .help = "The same, from a file of one line"},
    {"timeout", "SECONDS", PLAY | SIM | SERVE, COUNT(timeout, 1, 600), .help = "Of silence, that ends a connection (15)"},
    {"plot", "FILE.png", CHECK, WORD(plot), .help = "Draw the map with its faults marked"},
    {"out", "FILE", SHOT | EXPORT, WORD(out), .help = "The file to write"},
    {"frames", "N", BENCH, COUNT(frames, 1, 100000), .help = "Directions in a lap (64)"},
    {"laps", "N", BENCH, COUNT(laps, 1, 100000), .help = "Timed laps after the warm-up (16)"},
    {"until", "TICK", RUNNING | SHOT | BENCH | SERVE, COUNT(until, 0, INT32_MAX), .help = "Stop at this tick; 35 make a second"},
    {"input", "SOURCE", PLAY | RUNNING | BENCH, INTO(read_input, input), .help = "Who plays: bot, random:SEED or idle"},
    {"go-on", NULL, SIM | BENCH, FLAG(goes_on), .help = "Go on past exits and deaths, as in play"},
    {"console", "LINE", SIM, INTO(read_words, console_lines), .help = "At the end, run get, watch, rewind or the like"},
    {"god", NULL, DRAWING | RUNNING | SERVE, FLAG(god), .help = "The player takes no damage"},
    {"load", "FILE", DRAWING | SIM | DUMP, WORD(load), .help = "The save to start from"},
    {"save", "FILE", SIM, WORD(save), .help = "Save at the end"},
    {"record", "FILE", PLAY | SIM, WORD(record), .help = "Record a demo"},
    {"replay", "FILE", PLAY | SIM | BENCH, WORD(replay), .help = "Play a demo back and verify it"},
    {"hashes", "FILE", SIM | SERVE, WORD(hashes), .help = "Write each tick's state hash, one to a line"},
    {"trace", "FILE.json", PROFILE, WORD(trace), .help = "Write a trace for Chrome or Perfetto"},
    {"plot", "FILE.svg", PROFILE, WORD(plot), .help = "Draw the threads' timeline, with the critical path"},
    {"no-render", NULL, PROFILE, FLAG(no_render), .help = "Run the ticks alone, and draw no frames"},
    {"all-systems", NULL, PROFILE, FLAG(all_systems), .help = "List the systems that cost next to nothing too"},
    {"at", "X,Y[,Z]", DRAWING, INTO(read_place, at), .help = "Start here; Z is the height of the feet"},
    {"angle", "DEG", DRAWING, NUMBER(read_optional_number, angle, -1e6, 1e6), .help = "Face this way: 0 is east, 90 north"},
    {"pitch", "DEG", DRAWING, NUMBER(read_optional_number, pitch, -60, 60), .help = "Look up, or down if negative"},
    {"lights", "N", DRAWING, COUNT(lights, 0, MAX_ADDED_LIGHTS), .help = "Add N moving lights around the start"},
    {"effect-lights", NULL, SHOT | BENCH, FLAG(effect_lights), .help = "Let lamps, fireballs and flashes shine, as in play"},
    {"no-lights", NULL, SHOT | BENCH, FLAG(no_lights), .help = "Draw no point lights"},
    {"view", "MODE", DRAWING, CHOICE(view, view_names), .help = "What to show"},
    {"mipmaps", NULL, DRAWING, FLAG(mipmaps), .help = "Calm distant textures (the default with fine art)"},
    {"no-mipmaps", NULL, DRAWING, FLAG(no_mipmaps), .help = "Keep them sharp (the default with Doom's art)"},
    {"mirror-depth", "N", DRAWING, COUNT(mirror_depth, 1, 32), .help = "Reflections until a mirror fades (8)"},

    {"iwad", "FILE", IN_LEVEL, WORD(iwad), .help = "Base pack, by path or name"},
    {"file", "FILE", IN_LEVEL, INTO(read_words, files), .help = "A pack or level on top; later ones win"},
    {"map", "NAME", IN_LEVEL, WORD(map), .help = "The map, in any letter case"},
    {"warp", "[E] M", IN_LEVEL, WORD(map)},
    {"skill", "N", IN_LEVEL, COUNT(skill, 1, 5), .help = "1 to 5 (3)"},
    {"no-monsters", NULL, IN_LEVEL, FLAG(no_monsters), .help = "Leave the monsters out"},
    {"nomonsters", NULL, IN_LEVEL, FLAG(no_monsters)},
    {"layout", "NAME|FILE", IN_LEVEL, INTO(read_words, layouts), .help = "Threads: single, dual (default), wide or a YAML file"},
    {"threads", "N", IN_LEVEL, COUNT(threads, 1, STOA_POOL_MAX_WORKERS), .help = "Workers for ticks and frames (one for each processor)"},
    {"simd", "KIND", IN_LEVEL, CHOICE(simd, simd_names), .help = "Render kernels"},
    {"size", "WxH", IN_LEVEL, INTO(read_size, size), .help = "Picture size"},
    {"fov", "DEG", IN_LEVEL, NUMBER(read_number, fov, 10, 170), .help = "Angle across the central 4:3 of the picture (90)"},
    {"json", NULL, IN_LEVEL & ~(PLAY | OF_MODULE), FLAG(json), .help = "Print the result as one JSON object"},
    {"help", NULL, IN_LEVEL | DUMP, FLAG(help), .help = "Show this help"},
    {"h", NULL, IN_LEVEL | DUMP, FLAG(help)},
    {"version", NULL, IN_LEVEL, FLAG(version), .help = "Show the version"},
    {0},
};
// clang-format on

_Static_assert(sizeof option_table / sizeof *option_table + MOST_ENTRIES <= MAX_OPTIONS,
               "raise MAX_OPTIONS");

static option_spec spec_of(const stoa_cli_option *option, size_t index) {
    return (option_spec){option->name,
                         option->value,
                         IN_LEVEL,
                         read_module_value,
                         .offset = offsetof(options, module_values) + index * sizeof(char *),
                         .help = option->help,
                         .low = option->low,
                         .high = option->high};
}

option_list list_options(const registry *modules) {
    option_list list = {0};
    option_spec *next = list.specs;
    for (const option_spec *spec = option_table; spec->name; spec++) {
        *next++ = *spec;
        for (size_t i = 0; !strcmp(spec->name, "warp") && i < modules->cli_options.count; i++)
            *next++ = spec_of(modules->cli_options.items[i], i);
    }
    return list;
}

bool takes_option(const options *given, const option_spec *spec) {
    if (given->module_command && !given->module_command->takes_game_options)
        return spec->offset == offsetof(options, help);
    return spec->commands >> given->command & 1;
}

bool is_built_in_command(const char *name) {
    for (command which = 0; which < COMMAND_OF_MODULE; which++)
        if (stoa_same_name(command_table[which].name, name)) return true;
    return stoa_same_name(name, "help");
}

bool is_built_in_option(const char *name) {
    const option_spec *spec = option_table;
    while (spec->name && !stoa_same_name(spec->name, name)) spec++;
    return spec->name;
}

const char *command_name(const options *given) {
    return given->module_command ? given->module_command->name : command_table[given->command].name;
}
