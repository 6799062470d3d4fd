#include "save_folder.h"

#include <stoa/random.h>

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NUMBER_SAMPLE "-0123abcd"

// Adds the text in small letters, with a dash for whatever a file's name had better not hold.
static void add_words(game_name *name, const char *text) {
    size_t used = strlen(name->text);
    for (bool needs_dash = true; *text && used + 2 < sizeof name->text; text++) {
        unsigned char letter = (unsigned char)*text;
        bool is_plain = letter < 128 && isalnum(letter);
        if (is_plain && needs_dash && used) name->text[used++] = '-';
        if (is_plain) name->text[used++] = (char)tolower(letter);
        needs_dash = !is_plain;
    }
    name->text[used] = '\0';
}

static const char *real_path(const char *path, char room[PATH_MAX]) {
    return realpath(path, room) ? room : path;
}

// Without its folder or its extension.
static void add_file_name(game_name *name, const char *path) {
    char room[PATH_MAX], stem[NAME_MAX + 1];
    snprintf(stem, sizeof stem, "%s", basename(real_path(path, room)));
    char *dot = strrchr(stem, '.');
    if (dot) *dot = '\0';
    add_words(name, stem);
}

// NULL if it has none.
static const char *base_of(const options *given, const stoa_session *game, stoa_arena *arena) {
    if (game->stack.base == STOA_NONE) return NULL;
    const char *name = *game->start.base ? game->start.base : given->modules->base_pack;
    return stoa_packs_find_base(given->iwad ? given->iwad : name, arena, NULL);
}

game_name name_game(const options *given, const stoa_session *game) {
    game_name name = {""};
    stoa_arena scratch = {0};
    const char *base = base_of(given, game, &scratch);
    if (base) add_file_name(&name, base);
    stoa_arena_release(&scratch);
    add_words(&name, *game->start.kind ? game->start.kind : game->start.campaign);
    if (!*name.text) add_words(&name, "game");
    return name;
}

static game_name name_files(const options *given) {
    game_name name = {""};
    for (uint32_t i = 0; i < given->files.count; i++) add_file_name(&name, given->files.words[i]);
    if (!*name.text) add_words(&name, "default");
    return name;
}

static uint64_t mix(uint64_t hash, const char *text) {
    stoa_random stream = stoa_random_stream(hash, text, 0);
    return stoa_random_bits(&stream);
}

static uint32_t number_game(const options *given, const stoa_session *game) {
    char room[PATH_MAX];
    stoa_arena scratch = {0};
    const char *base = base_of(given, game, &scratch);
    uint64_t hash = mix(mix(0, game->start.campaign), base ? real_path(base, room) : "");
    stoa_arena_release(&scratch);
    for (uint32_t i = 0; i < given->files.count; i++)
        hash = mix(hash, real_path(given->files.words[i], room));
    return (uint32_t)hash;
}

folder_name name_folder(const options *given, const stoa_session *game) {
    folder_name name;
    snprintf(name.text, sizeof name.text, "%s-%08x", name_game(given, game).text,
             number_game(given, game));
    return name;
}

bool find_games_folder(const options *given, stoa_data_path *where, stoa_error *err) {
    char name[sizeof(game_name) + 8];
    snprintf(name, sizeof name, "saves/%s", name_files(given).text);
    return stoa_find_data_path(name, where, err);
}

bool find_game_folder(const options *given, const stoa_session *game, stoa_data_path *where,
                      stoa_error *err) {
    char name[2 * sizeof(game_name) + 24];
    snprintf(name, sizeof name, "saves/%s/%s", name_files(given).text,
             name_folder(given, game).text);
    return stoa_find_data_path(name, where, err);
}

bool is_folder_of_game(const char *folder, const game_name *game) {
    size_t length = strlen(game->text);
    return strlen(folder) == length + strlen(NUMBER_SAMPLE) && !strncmp(folder, game->text, length);
}
