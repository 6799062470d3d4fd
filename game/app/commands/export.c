#include "commands/commands.h"
#include "commands/notes.h"
#include "spawn/spawn.h"

#include <stoa/map_tools.h>
#include <stoa/private/actors.h>
#include <stoa/private/map_export.h>
#include <stoa/private/sound_files.h>
#include <stoa/text.h>

#include <string.h>

#define OMIT(game, list, ...) stoa_map_note((game)->map, list, __VA_ARGS__)

// A thing is written whether or not Stoa has an actor for it.
static bool is_written_anyway(const char *note) {
    return !strncmp(note, STOA_UNKNOWN_ACTOR, strlen(STOA_UNKNOWN_ACTOR)) ||
           !strncmp(note, STOA_UNKNOWN_THING, strlen(STOA_UNKNOWN_THING));
}

// The components are written, but not the art that they name.
static void list_component_art(const stoa_session *game, const stoa_yaml_node *components,
                               stoa_map_notes *list) {
    const stoa_yaml_node *model = stoa_yaml_find(stoa_yaml_find(components, "model"), "file");
    const stoa_yaml_node *pose = stoa_yaml_find(stoa_yaml_find(components, "sprite"), "pose");
    const stoa_yaml_node *children = stoa_yaml_find(components, "children");
    if (model) OMIT(game, list, "the file of the model %s", model->text);
    if (pose) OMIT(game, list, "the pictures of the sprite %s", pose->text);
    for (uint32_t i = 0; children && i < children->count; i++)
        list_component_art(game, &children->items[i], list);
}

static void list_files(const stoa_session *game, stoa_map_notes *list) {
    const stoa_map *map = game->map;
    for (const stoa_thing *thing = map->things; thing < map->things + map->thing_count; thing++) {
        const stoa_actor *kind = thing->kind != STOA_THING_ACTOR ? NULL
                                 : thing->name ? stoa_actors_named(&game->actors, thing->name)
                                               : stoa_actors_numbered(&game->actors, thing->number);
        if (kind && !kind->built_in) OMIT(game, list, "the files of the actor %s", kind->name);
        list_component_art(game, thing->components, list);
    }
    const char *track = map->music ? map->music : map->name;
    uint32_t holder = stoa_music_file_pack(game->stack.packs, track);
    if (holder != UINT32_MAX && holder != game->stack.base)
        OMIT(game, list, "the file of the music %s", track);
}

static bool is_same_way(stoa_way_out one, stoa_way_out other) {
    return one.map == other.map && one.ending == other.ending;
}

// What the base pack and its built-in campaign say of a map's name is no part of the map.
static void list_campaign(const stoa_session *game, stoa_map_notes *list) {
    static const stoa_level_info no_info = {0};
    static const campaign_level no_level = {0};
    const campaign_list *all = &game->stack.campaigns;
    const stoa_level_info *info = stoa_game_info_level(&all->info, game->map->name), *base = info;
    while (base && base->pack != game->stack.base) base = base->earlier;
    if (!info) info = &no_info;
    if (!base) base = &no_info;
    campaign_place listed = campaigns_find(all, game->map->name);
    bool in_file = listed.level && !listed.campaign->built_in;
    const campaign_level *level = in_file ? listed.level : &no_level;

    if ((in_file || info->title != base->title) &&
        !stoa_same_name(game->chapter->here.title, game->map->name))
        OMIT(game, list, "the title");
    if (level->par_seconds || info->par_seconds != base->par_seconds)
        OMIT(game, list, "the par time");
    if (level->story || level->secret_story || info->story != base->story ||
        info->secret_story != base->secret_story || info->cluster != base->cluster ||
        info->end.picture != base->end.picture || info->end.has_cast != base->end.has_cast)
        OMIT(game, list, "the story");
    if (level->next_origin || level->secret_origin || !is_same_way(info->next, base->next) ||
        !is_same_way(info->secret, base->secret) || !is_same_way(info->end, base->end))
        OMIT(game, list, "where the exits lead");
    if (info->label != base->label || info->author != base->author ||
        info->title_picture != base->title_picture || info->exit_picture != base->exit_picture ||
        info->enter_picture != base->enter_picture)
        OMIT(game, list, "the label, the author and the pictures of the intermission");
    if (in_file && *level->music && !game->map->music)
        OMIT(game, list, "the campaign's music %s", level->music);
}

static bool list_omissions(const stoa_session *game, stoa_map_notes *list, stoa_error *err) {
    if (!stoa_map_export_omissions(game->map, game->stack.art, game->stack.base, list, err))
        return false;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++)
        if (!is_written_anyway(list->lines[i])) list->lines[kept++] = list->lines[i];
    list->count = kept;
    list_files(game, list);
    list_campaign(game, list);
    return true;
}

bool run_export(const options *given, stoa_error *err) {
    stoa_session *game = session_open_chosen(given, NULL, err);
    if (!game) return false;
    stoa_map_notes omitted = {0};
    bool done = list_omissions(game, &omitted, err) &&
                stoa_map_export(game->map, game->stack.art, game->stack.base, given->out, err);
    for (uint32_t i = 0; done && i < omitted.count; i++) report("left out: %s", omitted.lines[i]);
    if (done && given->json)
        done = report_json(json_pack("{s:o, s:o, s:o}", "map", json_text(game->map->name), "out",
                                     json_text(given->out), "left_out", notes_json(&omitted)),
                           err);
    stoa_session_close(game);
    return done;
}
