// The command line, once it has been read.
#pragma once

#include "modules/registry.h"

#include <stoa/renderer.h>

#include <stddef.h>

enum {
    MAX_ADDED_LIGHTS = 1024,
    DEFAULT_FRAG_LIMIT = 20,
};

typedef enum server_mode {
    MODE_COOP,
    MODE_DEATHMATCH,
} server_mode;

typedef enum command {
    COMMAND_PLAY,
    COMMAND_CHECK,
    COMMAND_SHOT,
    COMMAND_BENCH,
    COMMAND_SIM,
    COMMAND_PROFILE,
    COMMAND_EXPORT,
    COMMAND_DUMP,
    COMMAND_SERVE,
    COMMAND_OF_MODULE,
    COMMAND_COUNT,
} command;

typedef struct word_list {
    const char *words[64];
    uint32_t count;
} word_list;

typedef struct picture_size {
    uint32_t width, height; // 0 if not given.
} picture_size;

typedef struct input_source {
    bool random, bot; // With neither, it is idle.
    uint64_t seed;
} input_source;

// Text points into argv, or is NULL if not given. To a module, this is the opaque stoa_app.
typedef struct stoa_app {
    const registry *modules;
    const stoa_cli_command *module_command; // With COMMAND_OF_MODULE, like the next.
    const char *operand;
    const char *module_values[MOST_ENTRIES]; // Of the modules' options, in their order.
    stoa_scenario chosen;                    // What the modules have made of those.
    command command;
    bool help, version, json;
    bool no_sound, no_music, no_effects;

    const char *iwad, *map;
    word_list files;
    word_list merged, patches; // Of -merge and -deh, until find_files puts them among those.
    char ignored[512];         // Editors' flags that have no effect, with commas between.
    uint32_t skill;
    bool has_skill; // It is given, and not the default.
    bool skips_title;
    bool no_monsters, god, fast_monsters, monsters_respawn;
    char warp_map[16]; // What -warp came to; map points here.

    word_list layouts;
    uint32_t threads;
    uint32_t simd; // stoa_simd
    picture_size size;
    float fov;
    uint32_t view; // stoa_view_mode
    uint32_t mirror_depth;
    uint32_t lights;
    bool mipmaps, no_mipmaps, effect_lights, no_lights;
    stoa_optional_point at;
    stoa_optional_number angle, pitch;

    bool terminal, full_screen, windowed;
    uint32_t colors; // An index in color_names.
    uint32_t pixel_scale;
    uint32_t max_fps;

    const char *out, *plot, *trace;
    uint32_t frames, laps;
    bool no_render, all_systems, goes_on;

    uint32_t until; // STOA_NONE if not given.
    input_source input;
    word_list console_lines;
    const char *save, *load, *record, *replay, *hashes;

    const char *listen, *connect, *name, *password, *password_file;
    char password_text[256]; // Where password points, as it is wiped from argv.
    uint32_t mode;           // server_mode
    uint32_t frag_limit;     // STOA_NONE if not given.
    uint32_t players, timeout;
} options;

// Each ends in NULL, and is in the order of its enumeration.
extern const char *const simd_names[], *const view_names[], *const color_names[],
                                                                *const mode_names[];

// On bad usage, fills err and returns false; `command` is then still fit to suggest help.
bool options_parse(const registry *modules, int argc, char **argv, options *out, stoa_error *err);

// Prints the help of the command on standard output.
void options_print_help(const options *given);

const char *command_name(const options *given);

// Whether they say where to play.
bool names_level(const options *given);

// The size given, or else the default.
picture_size options_size(const options *given, uint32_t width, uint32_t height);
