// The finale after an exit: the campaign's, under what MAPINFO says of the map and its cluster.
#include "campaign/describer.h"

#include <stoa/private/sound_files.h>

#include <string.h>

static const stoa_story no_story = {"", "", "", "", "", NULL, 0, "", ""};

static uint32_t given_cluster(const describer *in, const char *map) {
    const stoa_level_info *info = stoa_game_info_level(&in->all->info, map);
    return info ? info->cluster : 0;
}

// ZDoom has a cluster for each of Doom's episodes, and for each run of maps between two stories.
static uint32_t cluster_of(const describer *in, const char *map) {
    static const uint32_t last_maps[] = {6, 11, 20, 30, 31, 32};
    const uint32_t first_run = 5;
    uint32_t given = given_cluster(in, map), number = usual_level_number(map), run = 0;
    if (given || !number) return given;
    if (strncasecmp(map, "MAP", 3) != 0) return number / 10 + 1;
    while (run < sizeof last_maps / sizeof *last_maps && number > last_maps[run]) run++;
    return run < sizeof last_maps / sizeof *last_maps ? first_run + run : 0;
}

// The text for entering the next cluster comes before that for leaving this one.
static void tell_by_cluster(const describer *in, const char *to, stoa_story *story) {
    const stoa_game_info *info = &in->all->info;
    uint32_t here = cluster_of(in, in->map), next = cluster_of(in, to);
    if (*to && here == next) {
        if (given_cluster(in, in->map) || given_cluster(in, to)) story->text = "";
        return;
    }
    const stoa_cluster_info *entered = *to ? stoa_game_info_cluster(info, next) : NULL;
    bool enters = entered && entered->enter_text;
    const stoa_cluster_info *teller = enters ? entered : stoa_game_info_cluster(info, here);
    if (!teller) return;
    story->text = either(in, enters ? teller->enter_text : teller->exit_text, "");
    story->background = either(in, teller->background, "");
    story->music = either(in, teller->music, "");
}

static void add_cast(const campaign_list *all, stoa_story *story) {
    for (const campaign_def *campaign = all->campaigns; campaign < all->campaigns + all->count;
         campaign++) {
        if (!campaign->cast_count) continue;
        story->cast = campaign->cast;
        story->cast_count = campaign->cast_count;
        story->cast_background = campaign->cast_background;
    }
}

// A map that no campaign lists ends as the first episode of the base pack does.
static const stoa_story *usual_ending(const describer *in) {
    const episode *part = in->episode;
    if (!part)
        part = campaigns_find(in->all, strncasecmp(in->map, "MAP", 3) ? "E1M1" : "MAP01").episode;
    for (uint32_t i = 0; part && i < part->level_count; i++)
        if (!*part->levels[i].next && part->levels[i].story) return part->levels[i].story;
    return &no_story;
}

// What follows the text.
static void choose_ending(const describer *in, stoa_way_out way, stoa_story *story) {
    stoa_story ending = way.ending == STOA_ENDING_USUAL ? *usual_ending(in) : no_story;
    if (way.has_cast) add_cast(in->all, &ending);
    ending.picture = either(in, way.picture, ending.picture);
    ending.second_picture = either(in, way.second_picture, ending.second_picture);
    ending.last_music = either(in, way.music, ending.last_music);
    ending.text = story->text;
    ending.background = story->background;
    ending.music = story->music;
    *story = ending;
}

// As UMAPINFO has them.
static void fill_in_defaults(const describer *in, stoa_story *story) {
    static const char *const tracks[] = {"read_m", "victor"};
    if (!*story->background) story->background = "FLOOR4_8";
    for (size_t i = 0; i < sizeof tracks / sizeof *tracks && !*story->music; i++)
        if (stoa_music_file_exists(in->packs, tracks[i])) story->music = tracks[i];
}

const stoa_story *describe_story(describer *in, story_request wanted) {
    const stoa_story *usual = wanted.usual ? wanted.usual : &no_story;
    stoa_story story = *usual;
    if (!wanted.text) tell_by_cluster(in, wanted.to, &story);
    story.text = either(in, wanted.text, story.text);
    story.background = either(in, in->info->story_background, story.background);
    story.music = either(in, in->info->story_music, story.music);
    if (wanted.way.map || wanted.way.ending) choose_ending(in, wanted.way, &story);
    if (!*story.text && !*story.picture && !story.cast_count) return NULL;
    if (story.text != usual->text || !wanted.usual) fill_in_defaults(in, &story);
    const stoa_story *kept = stoa_arena_copy(in->arena, &story, 1, sizeof story);
    in->out_of_memory |= !kept;
    return kept;
}
