// One level's record: its campaign's entry, with the packs' MAPINFO over it.
#include "campaign/campaign.h"

#include <stoa/text.h>

#include <string.h>

typedef struct describer {
    const campaign_list *all;
    const stoa_packs *packs;
    stoa_arena *arena;
    bool out_of_memory;
} describer;

static const stoa_story no_story = {"", "", "", "", "", NULL, 0, "", ""};

campaign_place campaign_find(const campaign_def *campaign, const char *map) {
    for (const episode *part = campaign->episodes;
         part < campaign->episodes + campaign->episode_count; part++)
        for (uint32_t i = 0; i < part->level_count; i++)
            if (stoa_same_name(part->levels[i].location.map, map))
                return (campaign_place){campaign, part, &part->levels[i]};
    return (campaign_place){0};
}

// A pack's own campaign comes before that of a base pack whose map names it reuses.
campaign_place campaigns_find(const campaign_list *all, const char *map) {
    campaign_place best = {0};
    for (uint32_t i = 0; i < all->count; i++) {
        campaign_place found = campaign_find(&all->campaigns[i], map);
        if (found.level && (!best.level || *best.campaign->base)) best = found;
    }
    return best;
}

static const stoa_level_info *info_of(const describer *in, const char *map) {
    static const stoa_level_info nothing;
    const stoa_level_info *info = stoa_game_info_level(&in->all->info, map);
    return info ? info : &nothing;
}

static const char *either(const describer *in, const char *given, const char *usual) {
    return given ? campaign_text(&in->all->info, given) : usual;
}

// "MAP01: Hydroelectric Plant" is just "Hydroelectric Plant".
static const char *without_number(const char *title) {
    size_t length = strcspn(title, ": ");
    bool numbered = length && title[length] == ':' && strchr("0123456789", title[length - 1]);
    return numbered ? title + length + 1 + strspn(title + length + 1, " ") : title;
}

static stoa_location locate(const describer *in, const char *map) {
    uint32_t index;
    if (!*map || !stoa_packs_find_map(in->packs, map, &index, NULL))
        return (stoa_location){"", "", "", .number = 0};
    const campaign_level *level = campaigns_find(in->all, map).level;
    stoa_location location = level ? level->location : (stoa_location){map, "", "", .number = 0};
    const stoa_level_info *info = info_of(in, map);
    location.picture = either(in, info->title_picture, info->title ? "" : location.picture);
    location.title = without_number(either(in, info->title, location.title));
    if (!*location.title) location.title = location.map;
    return location;
}

static const char *next_in_pack(const stoa_packs *packs, uint32_t index) {
    if (index + 1 == stoa_packs_map_count(packs)) return "";
    stoa_map_listing next = stoa_packs_map(packs, index + 1);
    return next.pack == stoa_packs_map(packs, index).pack ? next.name : "";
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

// NULL if there is nothing to tell.
static const stoa_story *tell(describer *in, const stoa_story *usual, const char *text,
                              const stoa_level_info *info) {
    stoa_story story = usual ? *usual : no_story;
    story.text = either(in, text, story.text);
    story.background = either(in, info->story_background, story.background);
    story.music = either(in, info->story_music, story.music);
    if (info->next || info->end_picture || info->ends_with_cast) {
        story.picture = either(in, info->end_picture, "");
        story.second_picture = "";
        story.cast_count = 0;
    }
    if (info->ends_with_cast) add_cast(in->all, &story);
    if (!*story.text && !*story.picture && !story.cast_count) return NULL;
    const stoa_story *kept = stoa_arena_copy(in->arena, &story, 1, sizeof story);
    in->out_of_memory |= !kept;
    return kept;
}

// A map that a user names and the packs lack keeps its name, so that going there fails and is not
// taken for the end.
static stoa_route route_to(const describer *in, const char *map, const char *origin) {
    stoa_location to = locate(in, map);
    if (origin && !*to.map) to.map = to.title = *map ? map : "\"\"";
    return (stoa_route){.to = to, .origin = origin};
}

static bool has_map(const describer *in, const char *map) {
    return *locate(in, map).map;
}

static stoa_route find_exit(const describer *in, const campaign_level *level,
                            const stoa_level_info *info, uint32_t index) {
    if (info->ends_game) return route_to(in, "", NULL);
    if (info->next) return route_to(in, info->next, info->next_origin);
    bool guessed_wrong = *level->next && !level->next_origin && !has_map(in, level->next);
    return route_to(in, guessed_wrong ? next_in_pack(in->packs, index) : level->next,
                    level->next_origin);
}

// False where it is the same as the other. As in Doom, that is also where the secret level is
// missing, unless the game would then be won.
static bool find_secret_exit(const describer *in, const campaign_level *level,
                             const stoa_level_info *info, stoa_chapter *chapter) {
    const char *map = info->secret_ends_game ? "" : info->secret ? info->secret : level->secret;
    const char *origin = info->secret_ends_game ? NULL
                         : info->secret         ? info->secret_origin
                                                : level->secret_origin;
    bool ends = map && !*map && !origin;
    if (!map || (!ends && !has_map(in, map) && (!origin || *chapter->exit.to.map))) return false;
    chapter->secret_exit = route_to(in, map, origin);
    return true;
}

static void find_routes(describer *in, const campaign_level *level, uint32_t index,
                        stoa_chapter *chapter) {
    const stoa_level_info *info = info_of(in, chapter->here.map);
    chapter->exit = find_exit(in, level, info, index);
    chapter->exit.story = tell(in, level->story, info->story, info);
    chapter->secret_exit = chapter->exit;
    bool has_own_story = info->secret_story || (level->secret_story && !level->secret);
    if (find_secret_exit(in, level, info, chapter) || has_own_story)
        chapter->secret_exit.story = tell(in, level->secret_story, info->secret_story, info);
    chapter->par_seconds = info->par_seconds ? info->par_seconds : level->par_seconds;
}

static void list_episode(describer *in, const episode *part, stoa_chapter *chapter) {
    stoa_location *levels = stoa_arena_take(in->arena, part->level_count, sizeof *levels);
    in->out_of_memory |= !levels;
    for (uint32_t i = 0; levels && i < part->level_count; i++) {
        levels[i] = locate(in, part->levels[i].location.map);
        levels[i].number = i;
    }
    chapter->episode_levels = levels;
    chapter->episode_level_count = part->level_count;
    chapter->intermission_picture = part->intermission_picture;
    chapter->intermission_music = part->intermission_music;
}

const stoa_chapter *campaigns_describe(const campaign_list *all, const stoa_packs *packs,
                                       uint32_t index, stoa_arena *arena) {
    describer in = {all, packs, arena, false};
    const char *map = stoa_packs_map(packs, index).name;
    campaign_place place = campaigns_find(all, map);
    campaign_level alone = {.location.map = map, .next = next_in_pack(packs, index)};
    episode unlisted = {"", "INTERPIC", "", &alone, 1, false};
    stoa_chapter chapter = {.here = locate(&in, map)};
    if (place.level) chapter.episode = (uint32_t)(place.episode - place.campaign->episodes);
    find_routes(&in, place.level ? place.level : &alone, index, &chapter);
    list_episode(&in, place.level ? place.episode : &unlisted, &chapter);
    return in.out_of_memory ? NULL : stoa_arena_copy(arena, &chapter, 1, sizeof chapter);
}
