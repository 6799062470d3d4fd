// Warnings of what campaign files and MAPINFO name in vain. None is an error: packs often list maps
// that they do not ship.
#include "campaign/campaign.h"

#include <stoa/private/sound_files.h>
#include <stoa/text.h>

typedef struct linter {
    campaign_list *all;
    const stoa_packs *packs;
    stoa_art *art;
    bool has_cast, out_of_memory;
} linter;

static bool has_map(const stoa_packs *packs, const char *name) {
    uint32_t index;
    return stoa_packs_find_map(packs, name, &index, NULL);
}

static void keep(linter *file, const stoa_error *placed) {
    campaign_list *all = file->all;
    if (all->warning_count > STOA_MAP_MAX_NOTES) return;
    if (!all->warnings)
        all->warnings = (const char **)stoa_arena_take(&all->arena, STOA_MAP_MAX_NOTES + 1,
                                                       sizeof *all->warnings);
    const char *text = stoa_arena_print(&all->arena, "%s", placed->message);
    if (all->warnings && text)
        all->warnings[all->warning_count++] = text;
    else
        file->out_of_memory = true;
}

#define WARN(file, node, ...)                                                                      \
    do {                                                                                           \
        stoa_error placed;                                                                         \
        stoa_yaml_fail(node, &placed, __VA_ARGS__);                                                \
        keep(file, &placed);                                                                       \
    } while (0)

static const char *text_of(const linter *file, const stoa_yaml_node *node) {
    return node ? campaign_text(&file->all->info, node->text) : "";
}

static bool lacks_picture(stoa_art *art, const char *name, stoa_error *why) {
    return *name && !stoa_art_texture(art, (stoa_texture_name){name, false}, why) &&
           !stoa_art_texture(art, (stoa_texture_name){name, true}, NULL);
}

static void check_picture(linter *file, const stoa_yaml_node *node) {
    stoa_error why;
    if (lacks_picture(file->art, text_of(file, node), &why)) WARN(file, node, "%s", why.message);
}

static bool is_among(const char *key, const char *const keys[]) {
    while (*keys && !stoa_same_name(key, *keys)) keys++;
    return *keys;
}

// A key means the same kind of thing wherever it stands.
static void check_names(linter *file, const stoa_yaml_node *node) {
    static const char *const maps[] = {"map", "next", "secret", NULL};
    static const char *const tracks[] = {"music", "title_music", "last_music", NULL};
    static const char *const pictures[] = {"picture", "second_picture",  "background",
                                           "sky",     "cast_background", NULL};
    const char *key = node->key ? node->key : "", *name = text_of(file, node);
    if (*node->text == '$' && !stoa_game_info_string(&file->all->info, node->text + 1))
        WARN(file, node, "no DEHACKED has the string %s", node->text + 1);
    else if (is_among(key, maps) && !stoa_same_name(name, "none") && !has_map(file->packs, name))
        WARN(file, node, "there is no map \"%s\"", name);
    else if (is_among(key, tracks) && *name && !stoa_music_file_exists(file->packs, name))
        WARN(file, node, "there is no music \"%s\"", name);
    else if (is_among(key, pictures))
        check_picture(file, node);
    for (uint32_t i = 0; i < node->count && !stoa_same_name(key, "cast"); i++) {
        if (stoa_same_name(key, "title_pictures")) check_picture(file, &node->items[i]);
        check_names(file, &node->items[i]);
    }
}

static void check_story(linter *file, const stoa_yaml_node *story) {
    const stoa_yaml_node *cast = stoa_yaml_find(story, "cast");
    const stoa_yaml_node *second = stoa_yaml_find(story, "second_picture");
    const stoa_yaml_node *music = stoa_yaml_find(story, "last_music");
    bool has_picture = stoa_yaml_find(story, "picture"), shows_cast = false;
    stoa_yaml_bool(cast, &shows_cast, NULL);
    if (shows_cast && !file->has_cast) WARN(file, cast, "is not used, as the file has no `cast`");
    if (second && !has_picture) WARN(file, second, "is not used without a `picture`");
    if (music && !has_picture && !shows_cast)
        WARN(file, music, "is not used without a `picture` or `cast`");
}

static void check_episode(linter *file, const campaign_def *campaign, uint32_t index,
                          const stoa_yaml_node *node) {
    const stoa_yaml_node *levels = stoa_yaml_find(node, "levels");
    if (index == MOST_EPISODES) WARN(file, node, "a menu offers only %d episodes", MOST_EPISODES);
    for (uint32_t i = 0; i < levels->count; i++) {
        const campaign_level *level = &campaign->episodes[index].levels[i];
        if (campaign_find(campaign, level->location.map).level != level)
            WARN(file, &levels->items[i], "is not used: %s is listed above", level->location.map);
        check_story(file, stoa_yaml_find(&levels->items[i], "story"));
        check_story(file, stoa_yaml_find(&levels->items[i], "secret_story"));
    }
}

bool campaign_lint(campaign_list *all, const stoa_packs *packs, stoa_art *art,
                   const stoa_yaml_node *root, stoa_error *err) {
    const campaign_def *campaign = &all->campaigns[all->count - 1];
    linter file = {.all = all, .packs = packs, .art = art, .has_cast = campaign->cast_count};
    const stoa_yaml_node *episodes = stoa_yaml_find(root, "episodes");
    // The names of a campaign for another base pack are not to be found here.
    if (!*campaign->base || has_map(packs, campaign->episodes->levels->location.map))
        check_names(&file, root);
    for (uint32_t i = 0; i < episodes->count; i++)
        check_episode(&file, campaign, i, &episodes->items[i]);
    if (all->count > MOST_CAMPAIGNS)
        WARN(&file, root, "a menu offers only %d campaigns", MOST_CAMPAIGNS);
    return !file.out_of_memory || stoa_fail_memory(err);
}

static void check_way_out(const campaign_list *all, const stoa_packs *packs, stoa_map *map,
                          stoa_way_out way) {
    if (way.origin && !has_map(packs, campaigns_map_of_way(all, way)))
        stoa_map_warn(map, "%s: there is no map \"%s\"", way.origin, way.map);
}

// Only the reader of Doom's formats takes these.
static bool has_keys_for_doom_maps(const stoa_level_info *info) {
    return info->sky || info->music || info->fog || info->outside_fog || info->boss_flags ||
           info->last_boss_action;
}

static void list_keys(stoa_map *map, stoa_unread_keys keys) {
    if (keys.needed) stoa_map_unsupported(map, "the MAPINFO keys %s", keys.needed);
    if (keys.skipped) stoa_map_note(map, &map->skipped, "the MAPINFO keys %s", keys.skipped);
}

void campaigns_note_faults(const campaign_list *all, const stoa_packs *packs, stoa_map *map) {
    const stoa_game_info *info = &all->info;
    for (uint32_t i = 0; i < info->warning_count; i++) stoa_map_warn(map, "%s", info->warnings[i]);
    for (const stoa_level_info *at = info->levels; at < info->levels + info->level_count; at++) {
        if (!has_map(packs, at->map)) continue;
        if (at->end.ending <= STOA_ENDING_NONE) check_way_out(all, packs, map, at->next);
        check_way_out(all, packs, map, at->secret);
    }
    for (uint32_t i = 0; i < all->warning_count; i++) stoa_map_warn(map, "%s", all->warnings[i]);
    const stoa_level_info *own = stoa_game_info_level(info, map->name);
    if (own) list_keys(map, own->unread);
    list_keys(map, info->unread);
    if (info->has_language)
        stoa_map_note(map, &map->skipped, "any strings of LANGUAGE but titles and stories");
    if (own && has_keys_for_doom_maps(own) &&
        is_among(map->format, (const char *const[]){"yaml", "build", NULL}))
        stoa_map_note(map, &map->skipped, "MAPINFO's sky, music, fog and bosses in this format");
}

// "" if it is not given, or is a string that is missing.
static const char *look_up(const stoa_game_info *info, stoa_map *map, const char *text) {
    if (text && *text == '$' && !stoa_game_info_string(info, text + 1))
        stoa_map_warn(map, "MAPINFO: no DEHACKED or LANGUAGE has the string %s", text + 1);
    return text ? campaign_text(info, text) : "";
}

void campaigns_note_missing_names(const campaign_list *all, const stoa_packs *packs, stoa_art *art,
                                  stoa_map *map) {
    const stoa_level_info *own = stoa_game_info_level(&all->info, map->name);
    if (!own) return;
    const stoa_cluster_info *given = stoa_game_info_cluster(&all->info, own->cluster);
    stoa_cluster_info cluster = given ? *given : (stoa_cluster_info){0};
    const char *const texts[] = {own->title, own->story, own->secret_story, cluster.enter_text,
                                 cluster.exit_text};
    const char *const pictures[] = {own->title_picture,    own->exit_picture, own->enter_picture,
                                    own->story_background, own->end.picture,  own->next.picture,
                                    cluster.background};
    const char *const tracks[] = {own->story_music, own->intermission_music, cluster.music};
    stoa_error why;
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) look_up(&all->info, map, texts[i]);
    for (size_t i = 0; i < sizeof pictures / sizeof *pictures; i++)
        if (lacks_picture(art, look_up(&all->info, map, pictures[i]), &why))
            stoa_map_warn(map, "MAPINFO: %s", why.message);
    for (size_t i = 0; i < sizeof tracks / sizeof *tracks; i++) {
        const char *name = look_up(&all->info, map, tracks[i]);
        if (*name && !stoa_music_file_exists(packs, name))
            stoa_map_warn(map, "MAPINFO: there is no music \"%s\"", name);
    }
}
