// Choosing the music.
#include "flow/flow.h"
#include "play/play.h"

#include <stoa/private/sound_files.h>

static const char *map_music(const stoa_session *game) {
    const stoa_map *map = game->map;
    if (map->music) return map->music;
    if (stoa_music_file_exists(game->stack.packs, map->name)) return map->name;
    const campaign_level *listed = campaigns_find(&game->stack.campaigns, map->name).level;
    return listed ? listed->music : NULL;
}

void play_music(stoa_play *state) {
    const stoa_session *game = state->game;
    const stoa_story *story = flow_route(game)->story;
    switch (stoa_read_singleton(game->world, stoa_game)->state) {
    case STOA_STATE_TITLE: stoa_mixer_play_music(state->mixer, state->title.music, false); break;
    case STOA_STATE_INTERMISSION:
        stoa_mixer_play_music(state->mixer, game->chapter->intermission_music, true);
        break;
    case STOA_STATE_FINALE:
        stoa_mixer_play_music(state->mixer, story ? story->music : NULL, true);
        break;
    default: stoa_mixer_play_music(state->mixer, map_music(game), true); break;
    }
}
