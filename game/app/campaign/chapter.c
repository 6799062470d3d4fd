// One level's record: its campaign's entry, with the packs' MAPINFO over it.
#include "campaign/describer.h"

#include <stoa/array.h>
#include <stoa/text.h>

#include <stdlib.h>
#include <string.h>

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
    location.author = info->title_picture ? "" : either(in, info->author, "");
    location.enter_picture = either(in, info->enter_picture, "");
    if (!*location.title) location.title = location.map;
    return location;
}

static const char *next_in_pack(const stoa_packs *packs, uint32_t index) {
    if (index + 1 == stoa_packs_map_count(packs)) return "";
    stoa_map_listing next = stoa_packs_map(packs, index + 1);
    return next.pack == stoa_packs_map(packs, index).pack ? next.name : "";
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

static bool ends_game(stoa_way_out way) {
    return way.ending > STOA_ENDING_NONE;
}

// UMAPINFO's keys for the end come before `next`.
static stoa_way_out way_of_exit(const stoa_level_info *info) {
    bool has_next = info->next.map || info->next.ending;
    return ends_game(info->end) || !has_next ? info->end : info->next;
}

static const char *next_by_number(const describer *in, uint32_t index) {
    uint32_t number = usual_level_number(in->map);
    const char *map = number ? campaigns_map_numbered(in->all, in->packs, number + 1) : NULL;
    return map ? map : next_in_pack(in->packs, index);
}

static stoa_route find_exit(const describer *in, const campaign_level *level, stoa_way_out way,
                            uint32_t index) {
    if (ends_game(way)) return route_to(in, "", NULL);
    if (way.map) return route_to(in, campaigns_map_of_way(in->all, way), way.origin);
    if (way.ending == STOA_ENDING_NONE && !*level->next)
        return route_to(in, next_by_number(in, index), NULL);
    bool guessed_wrong = *level->next && !level->next_origin && !has_map(in, level->next);
    return route_to(in, guessed_wrong ? next_in_pack(in->packs, index) : level->next,
                    level->next_origin);
}

// A map that is given a `next` has only the secret level that it is given too. To be in UMAPINFO at
// all is enough to lose that of a built-in campaign.
static const char *usual_secret_level(const describer *in, const campaign_level *level) {
    bool is_built_in = level->secret && *level->secret && !level->secret_origin;
    return in->info->next.map || (in->info->is_in_umapinfo && is_built_in) ? NULL : level->secret;
}

// False where it is the same as the other. As in Doom, that is also where the secret level is
// missing, unless the game would then be won.
static bool find_secret_exit(const describer *in, const campaign_level *level,
                             stoa_chapter *chapter) {
    stoa_way_out way = in->info->secret;
    const char *map = ends_game(way) ? ""
                      : way.map      ? campaigns_map_of_way(in->all, way)
                                     : usual_secret_level(in, level);
    const char *origin = way.map || way.ending ? way.origin : level->secret_origin;
    bool ends = map && !*map && !origin;
    if (!map || (!ends && !has_map(in, map) && (!origin || *chapter->exit.to.map))) return false;
    chapter->secret_exit = route_to(in, map, origin);
    return true;
}

static void finish_route(describer *in, story_request story, stoa_route *route) {
    const stoa_level_info *info = in->info;
    const stoa_cluster_info *cluster = stoa_game_info_cluster(&in->all->info, info->cluster);
    story.to = route->to.map;
    route->story = describe_story(in, story);
    route->skips_intermission = info->skips_intermission ||
                                (info->skips_last_intermission && !*story.to) ||
                                (cluster && cluster->is_hub && !cluster->allows_intermission &&
                                 info_of(in, story.to)->cluster == info->cluster);
}

static void find_routes(describer *in, const campaign_level *level, uint32_t index,
                        stoa_chapter *chapter) {
    story_request plain = {level->story, in->info->story, .way = way_of_exit(in->info)};
    story_request secret = {level->secret_story, in->info->secret_story, .way = in->info->secret};
    chapter->secret_exit = chapter->exit = find_exit(in, level, plain.way, index);
    if (!find_secret_exit(in, level, chapter)) {
        secret.way = plain.way;
        if (!secret.usual || level->secret) secret.usual = plain.usual;
    }
    finish_route(in, plain, &chapter->exit);
    finish_route(in, secret, &chapter->secret_exit);
}

// False if there is no such level, and the exit is then a plain one.
static bool find_other_exit(describer *in, const stoa_chapter *chapter, uint32_t number,
                            stoa_route *route) {
    const char *map = number ? campaigns_map_numbered(in->all, in->packs, number) : "";
    if (!map) return false;
    if (stoa_same_name(map, chapter->exit.to.map)) {
        *route = chapter->exit;
    } else {
        *route = route_to(in, map, NULL);
        story_request story = {.text = in->info->story,
                               .way.ending = number ? STOA_ENDING_NONE : STOA_ENDING_USUAL};
        finish_route(in, story, route);
    }
    route->level = number;
    return true;
}

static void find_other_exits(describer *in, stoa_map *map, stoa_chapter *chapter) {
    STOA_ARRAY(stoa_route) routes = {0};
    for (uint32_t i = 0; i < map->trigger_count && !in->out_of_memory; i++) {
        const stoa_trigger_action *action = &map->triggers[i].action;
        uint32_t number = action->ends_game ? 0 : action->level;
        bool is_known = !number && !action->ends_game;
        for (uint32_t k = 0; k < routes.count; k++) is_known |= routes.items[k].level == number;
        stoa_route route;
        if (is_known) continue;
        if (find_other_exit(in, chapter, number, &route))
            in->out_of_memory |= !stoa_array_add(routes, route);
        else
            stoa_map_warn(map, "an exit leads to level %u, and no map has that number", number);
    }
    chapter->other_exits =
        stoa_arena_copy(in->arena, routes.items, routes.count, sizeof(stoa_route));
    chapter->other_exit_count = routes.count;
    in->out_of_memory |= !chapter->other_exits;
    free(routes.items);
}

// A Doom map that MAPINFO names has its own name for a label.
static const char *title_on_automap(describer *in, const stoa_map *map, const char *title) {
    bool is_labelled = in->info->title && strcmp(map->format, "yaml") != 0;
    const char *label = either(in, in->info->label, is_labelled ? in->map : "");
    const char *whole = *label && !stoa_same_name(label, title)
                            ? stoa_arena_print(in->arena, "%s: %s", label, title)
                            : title;
    in->out_of_memory |= !whole;
    return whole;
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
    chapter->intermission_music =
        either(in, in->info->intermission_music, part->intermission_music);
    chapter->exit_picture = either(in, in->info->exit_picture, "");
}

const stoa_chapter *campaigns_describe(const campaign_list *all, const stoa_packs *packs,
                                       uint32_t index, stoa_map *map) {
    const char *name = stoa_packs_map(packs, index).name;
    campaign_place place = campaigns_find(all, name);
    describer in = {all, packs, &map->arena, name, .episode = place.episode};
    in.info = info_of(&in, name);
    campaign_level alone = {.location.map = name, .next = next_in_pack(packs, index)};
    const campaign_level *level = place.level ? place.level : &alone;
    episode unlisted = {"", "INTERPIC", "", &alone, 1, false};
    stoa_chapter chapter = {.here = locate(&in, name)};
    if (place.level) chapter.episode = (uint32_t)(place.episode - place.campaign->episodes);
    chapter.par_seconds = in.info->par_seconds ? in.info->par_seconds : level->par_seconds;
    chapter.automap_title = title_on_automap(&in, map, chapter.here.title);
    find_routes(&in, level, index, &chapter);
    find_other_exits(&in, map, &chapter);
    list_episode(&in, place.level ? place.episode : &unlisted, &chapter);
    return in.out_of_memory ? NULL : stoa_arena_copy(in.arena, &chapter, 1, sizeof chapter);
}
