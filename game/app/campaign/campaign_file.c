#include "campaign/campaign.h"

#include <stoa/private/pack_files.h>
#include <stoa/text.h>
#include <stoa/yaml.h>

#include <math.h>

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct file_reader {
    campaign_list *all;
    campaign_def *into;
    const char *tour_formerly; // Or NULL.
    stoa_error *err;
} file_reader;

const char *campaign_text(const stoa_game_info *info, const char *text) {
    const char *found = *text == '$' ? stoa_game_info_string(info, text + 1) : text;
    return found ? found : "";
}

static void *take(file_reader *in, size_t count, size_t size) {
    void *room = stoa_arena_zeroed(&in->all->arena, count, size);
    if (!room) stoa_fail_memory(in->err);
    return room;
}

static bool copy_text(file_reader *in, const char *text, const char **copy) {
    *copy = stoa_arena_print(&in->all->arena, "%s", campaign_text(&in->all->info, text));
    return *copy || stoa_fail_memory(in->err);
}

// One that is left out is "".
static bool read_text(file_reader *in, const stoa_yaml_node *node, const char **value) {
    const char *text = "";
    return stoa_yaml_text(node, &text, in->err) && copy_text(in, text, value);
}

static bool read_key(file_reader *in, const stoa_yaml_node *map, const char *key,
                     const char **value) {
    return read_text(in, stoa_yaml_find(map, key), value);
}

static const stoa_yaml_node *require_list(file_reader *in, const stoa_yaml_node *map,
                                          const char *key) {
    const stoa_yaml_node *list = stoa_yaml_require(map, key, in->err);
    if (!list || !stoa_yaml_expect(list, STOA_YAML_LIST, in->err)) return NULL;
    return list->count || stoa_yaml_fail(list, in->err, "needs at least one") ? list : NULL;
}

static bool read_story(file_reader *in, const stoa_yaml_node *node, const stoa_story **out) {
    if (!node) return true;
    stoa_story *story = take(in, 1, sizeof *story);
    bool shows_cast = false;
    if (!story ||
        !stoa_yaml_check_keys(
            node,
            KEYS("text", "background", "music", "picture", "second_picture", "cast", "last_music"),
            in->err) ||
        !read_key(in, node, "text", &story->text) ||
        !read_key(in, node, "background", &story->background) ||
        !read_key(in, node, "music", &story->music) ||
        !read_key(in, node, "picture", &story->picture) ||
        !read_key(in, node, "second_picture", &story->second_picture) ||
        !read_key(in, node, "last_music", &story->last_music) ||
        !stoa_yaml_bool(stoa_yaml_find(node, "cast"), &shows_cast, in->err))
        return false;
    story->cast = in->into->cast;
    story->cast_count = shows_cast ? in->into->cast_count : 0;
    story->cast_background = in->into->cast_background;
    *out = story;
    return true;
}

static bool note_origin(file_reader *in, const stoa_yaml_node *node, const char **origin) {
    if (in->into->built_in) return true;
    *origin = stoa_arena_print(&in->all->arena, "%s:%u", node->file, node->line);
    return *origin || stoa_fail_memory(in->err);
}

static bool read_way_out(file_reader *in, const stoa_yaml_node *node, const char **map,
                         const char **origin) {
    if (!node) return true;
    if (!read_text(in, node, map)) return false;
    if (!stoa_same_name(*map, "none")) return note_origin(in, node, origin);
    *map = "";
    *origin = NULL;
    return true;
}

// level->next is already the one that follows it in the list.
static bool read_level(file_reader *in, const stoa_yaml_node *node, campaign_level *level) {
    stoa_location *location = &level->location;
    int64_t par = 0;
    float at[2] = {0};
    if (!stoa_yaml_check_keys(node,
                              KEYS("map", "title", "picture", "at", "music", "sky", "par", "next",
                                   "secret", "story", "secret_story"),
                              in->err) ||
        !stoa_yaml_require(node, "map", in->err) || !read_key(in, node, "map", &location->map) ||
        !read_key(in, node, "title", &location->title) ||
        !read_key(in, node, "picture", &location->picture) ||
        !stoa_yaml_floats(stoa_yaml_find(node, "at"), at, 2, in->err) ||
        !read_key(in, node, "music", &level->music) || !read_key(in, node, "sky", &level->sky) ||
        !stoa_yaml_integer(stoa_yaml_find(node, "par"), 0, INT32_MAX, &par, in->err) ||
        !read_way_out(in, stoa_yaml_find(node, "next"), &level->next, &level->next_origin))
        return false;
    if (fminf(at[0], at[1]) < 0 || fmaxf(at[0], at[1]) > 1)
        return stoa_yaml_fail(stoa_yaml_find(node, "at"), in->err, "expected numbers from 0 to 1");
    location->at = (stoa_vec2){at[0], at[1]};
    level->par_seconds = (uint32_t)par;
    return read_way_out(in, stoa_yaml_find(node, "secret"), &level->secret,
                        &level->secret_origin) &&
           read_story(in, stoa_yaml_find(node, "story"), &level->story) &&
           read_story(in, stoa_yaml_find(node, "secret_story"), &level->secret_story);
}

static bool read_episode(file_reader *in, const stoa_yaml_node *node, episode *part) {
    const stoa_yaml_node *between = stoa_yaml_find(node, "intermission"), *levels;
    if (!stoa_yaml_check_keys(node, KEYS("title", "intermission", "levels", "hub"), in->err) ||
        !stoa_yaml_bool(stoa_yaml_find(node, "hub"), &part->is_hub, in->err) ||
        !stoa_yaml_check_keys(between, KEYS("picture", "music"), in->err) ||
        !read_key(in, node, "title", &part->title) ||
        !read_key(in, between, "picture", &part->intermission_picture) ||
        !read_key(in, between, "music", &part->intermission_music) ||
        !(levels = require_list(in, node, "levels")) ||
        !(part->levels = take(in, levels->count, sizeof *part->levels)))
        return false;
    part->level_count = levels->count;
    for (uint32_t i = levels->count; i--;) {
        campaign_level *level = &part->levels[i];
        level->location.number = i;
        level->next = i + 1 < levels->count ? level[1].location.map : "";
        if ((i + 1 < levels->count &&
             !note_origin(in, &levels->items[i + 1], &level->next_origin)) ||
            !read_level(in, &levels->items[i], level))
            return false;
    }
    return true;
}

static bool read_cast(file_reader *in, const stoa_yaml_node *node) {
    if (!node) return true;
    stoa_cast_member *cast = take(in, node->count, sizeof *cast);
    if (!cast || !stoa_yaml_expect(node, STOA_YAML_MAP, in->err)) return false;
    for (uint32_t i = 0; i < node->count; i++)
        if (!copy_text(in, node->items[i].key, &cast[i].actor) ||
            !read_text(in, &node->items[i], &cast[i].title))
            return false;
    in->into->cast = cast;
    in->into->cast_count = node->count;
    return true;
}

static bool read_title_pictures(file_reader *in, const stoa_yaml_node *node) {
    if (!node) return true;
    const char **pictures = (const char **)take(in, node->count, sizeof *pictures);
    if (!pictures || !stoa_yaml_expect(node, STOA_YAML_LIST, in->err)) return false;
    for (uint32_t i = 0; i < node->count; i++)
        if (!read_text(in, &node->items[i], &pictures[i])) return false;
    in->into->title_pictures = pictures;
    in->into->title_picture_count = node->count;
    return true;
}

static bool read_campaign(file_reader *in, const stoa_yaml_node *root) {
    campaign_def *into = in->into;
    const stoa_yaml_node *episodes, *tour = stoa_yaml_find(root, "tour");
    if (!tour && in->tour_formerly) tour = stoa_yaml_find(root, in->tour_formerly);
    if (!stoa_yaml_check_version(root, 1, in->err) ||
        !stoa_yaml_check_keys(root,
                              KEYS("version", "title", "base", "tour", "title_music",
                                   "title_pictures", "episodes", "cast", "cast_background",
                                   in->tour_formerly),
                              in->err) ||
        !stoa_yaml_require(root, "title", in->err) || !read_key(in, root, "title", &into->title) ||
        !read_key(in, root, "base", &into->base) || !stoa_yaml_bool(tour, &into->tour, in->err) ||
        !read_key(in, root, "title_music", &into->title_music) ||
        !read_title_pictures(in, stoa_yaml_find(root, "title_pictures")) ||
        !read_key(in, root, "cast_background", &into->cast_background) ||
        !read_cast(in, stoa_yaml_find(root, "cast")) ||
        !(episodes = require_list(in, root, "episodes")) ||
        !(into->episodes = take(in, episodes->count, sizeof *into->episodes)))
        return false;
    into->episode_count = episodes->count;
    for (uint32_t i = 0; i < episodes->count; i++)
        if (!read_episode(in, &episodes->items[i], &into->episodes[i])) return false;
    return true;
}

static bool read_file(file_reader *in, stoa_packs *packs, stoa_art *art, const char *path) {
    stoa_pack_file file;
    if (!stoa_packs_read(packs, path, &in->all->arena, &file, in->err)) return false;
    stoa_yaml *document = stoa_yaml_parse(file.path, file.data, file.size, in->err);
    in->into->built_in = stoa_is_built_in(packs, path, &file);
    bool read = document && read_campaign(in, stoa_yaml_root(document)) &&
                (in->into->built_in ||
                 campaign_lint(in->all, packs, art, stoa_yaml_root(document), in->err));
    stoa_yaml_destroy(document);
    return read;
}

bool campaigns_load(campaign_list *all, stoa_packs *packs, stoa_art *art, const char *tour_formerly,
                    stoa_error *err) {
    file_reader in = {.all = all, .tour_formerly = tour_formerly, .err = err};
    const char **paths;
    size_t count;
    if (!stoa_game_info_read(packs, &all->arena, &all->info, err) ||
        !campaigns_make_hubs(all, err) ||
        !stoa_packs_list(packs, "campaigns", &all->arena, &paths, &count, err) ||
        !(all->campaigns = take(&in, count, sizeof *all->campaigns)))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (!stoa_is_yaml_path(paths[i])) continue;
        in.into = &all->campaigns[all->count++];
        in.into->path = paths[i];
        if (!read_file(&in, packs, art, paths[i])) return false;
    }
    return true;
}
