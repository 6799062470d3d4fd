// Choosing the music.
#include "flow/flow.h"
#include "play/play.h"

#include <stoa/sound_files.h>

// NULL if the table does not list the map.
static const char *look_up(session *game, stoa_arena *arena, stoa_error *err) {
    stoa_pack_file file;
    if (!stoa_packs_read(game->stack.packs, "soundtrack.yaml", arena, &file, err)) return NULL;
    stoa_yaml *document = stoa_yaml_parse(file.path, file.data, file.size, err);
    if (!document) return NULL;
    const stoa_yaml_node *root = stoa_yaml_root(document), *maps = stoa_yaml_find(root, "maps");
    const char *track = NULL;
    if (stoa_yaml_check_version(root, 1, err) &&
        stoa_yaml_check_keys(root, (const char *const[]){"version", "maps", NULL}, err) &&
        stoa_yaml_expect(maps, STOA_YAML_MAP, err) &&
        stoa_yaml_text(stoa_yaml_find(maps, game->map->name), &track, err) && track)
        track = stoa_arena_print(arena, "%s", track);
    stoa_yaml_destroy(document);
    return track;
}

static void play_map_music(play *state) {
    session *game = state->game;
    stoa_arena scratch = {0};
    stoa_error err = {0};
    const char *track = game->map->music;
    if (!track && stoa_music_file_exists(game->stack.packs, game->map->name))
        track = game->map->name;
    if (!track) track = look_up(game, &scratch, &err);
    if (err.code != STOA_OK) play_complain(state, &err);
    stoa_mixer_play_music(state->mixer, track, true);
    stoa_arena_release(&scratch);
}

void play_music(play *state) {
    const session *game = state->game;
    const stoa_story *story = flow_route(game)->story;
    switch (stoa_read_singleton(game->world, stoa_game)->state) {
    case STOA_STATE_TITLE: stoa_mixer_play_music(state->mixer, state->title.music, false); break;
    case STOA_STATE_INTERMISSION:
        stoa_mixer_play_music(state->mixer, game->chapter->intermission_music, true);
        break;
    case STOA_STATE_FINALE:
        stoa_mixer_play_music(state->mixer, story ? story->music : NULL, true);
        break;
    default: play_map_music(state); break;
    }
}
