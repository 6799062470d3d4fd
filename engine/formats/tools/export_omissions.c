// Lists what an export leaves out.
#include "art/library.h"
#include "doom/specials.h"
#include "tools/export.h"

#include <stoa/map_tools.h>
#include <stoa/private/map_export.h>

typedef struct survey {
    stoa_map *map;
    stoa_art *art;
    uint32_t base;
    stoa_map_notes *list;
} survey;

#define OMIT(work, ...) stoa_map_note((work)->map, (work)->list, __VA_ARGS__)

static void survey_lines(const survey *work) {
    const stoa_level_desc *source = &work->map->source;
    for (uint32_t i = 0; i < source->line_count; i++) {
        const stoa_line_desc *line = &source->lines[i];
        if (line->portal && line->flags & STOA_WALL_MIRROR)
            OMIT(work, "mirrors that are portals too");
        if (line->flags & STOA_WALL_SELF_REFERENCING)
            OMIT(work, "that sight and bullets pass the edges of self-referencing sectors");
        if (line->two_sided && line->front.look.middle.texture && line->back.look.middle.texture &&
            line->front.look.translucency != line->back.look.translucency)
            OMIT(work, "translucency that differs between the sides of a line");
    }
}

static void survey_sectors(const survey *work) {
    const stoa_map *map = work->map;
    for (uint32_t i = 0; i < map->special_count; i++) {
        const stoa_sector_special *at = &map->specials[i];
        stoa_sector_special plain = {.secret = at->secret};
        if ((at->light || at->ends_level) &&
            stoa__hexen_sector_special_for(at) == stoa__hexen_sector_special_for(&plain))
            OMIT(work, "the light pattern and the end of the level in sector %u", at->sector);
        else if (at->ends_level && !at->damage)
            OMIT(work, "that sector %u ends the level without doing damage", at->sector);
        if (at->effects & (STOA_EFFECT_KILLS_PLAYERS | STOA_EFFECT_KILLS_MONSTERS))
            OMIT(work, "floors that kill at once");
    }
    for (uint32_t i = 0; i < map->force_count; i++)
        if (map->forces[i].kind != STOA_FORCE_FRICTION) OMIT(work, "winds, currents and pushers");
}

static void survey_things(const survey *work) {
    enum {
        NUMBERED_STARTS = 8
    };
    const stoa_map *map = work->map;
    for (const stoa_thing *thing = map->things; thing < map->things + map->thing_count; thing++)
        if (thing->kind == STOA_THING_PLAYER_START && thing->number > NUMBERED_STARTS)
            OMIT(work, "the starts of players after the first %d", NUMBERED_STARTS);
}

static void survey_scripting(const survey *work) {
    const stoa_map *map = work->map;
    for (uint32_t i = 0; i < map->trigger_count; i++)
        if (map->triggers[i].action.kind == STOA_DO_GRAVITY)
            OMIT(work, "changes of gravity");
        else if (map->triggers[i].when >= STOA_WHEN_THING_VISITED)
            OMIT(work, "specials on things");
        else if (stoa__is_for_build(&map->triggers[i]))
            OMIT(work, "the triggers of sectors, things and the backs of lines, and their locks "
                       "and lights");
        else if (!stoa__is_exported(&map->triggers[i]) &&
                 !stoa_moves_walls(map->triggers[i].action.kind))
            OMIT(work, "triggers with `steps`, `signal`, `needs`, `if` or an action of the game's");
}

static bool survey_motion(const survey *work, stoa_error *err) {
    stoa_arena scratch = {0};
    polyobject_plan plan;
    bool planned = stoa__plan_polyobjects(work->map, &scratch, &plan);
    stoa_arena_release(&scratch);
    if (plan.loses_motion) OMIT(work, "the motion of walls that polyobjects cannot have");
    if (plan.rounds_motion)
        OMIT(work, "the exact speeds, angles, flags and handles of polyobjects");
    return planned || stoa_fail_memory(err);
}

static bool is_exported(const survey *work, stoa_texture_name name) {
    uint32_t from =
        stoa__source_pack(stoa__art_find(work->art, name.flat ? USE_FLAT : USE_WALL, name.name));
    return from != STOA_NONE && from != work->base;
}

// Only the pictures that the level names are written, and not those that take their places.
static bool survey_art(const survey *work, stoa_error *err) {
    static const char *const lumps[] = {"ANIMATED", "SWITCHES", "ANIMDEFS", "COLORMAP"};
    const stoa_level *level = work->map->level;
    stoa_map_art shown;
    if (!stoa_art_for_map(work->art, work->map, &shown, err)) return false;
    for (uint32_t i = 0; i < shown.animation_count; i++) {
        stoa_texture_name name = stoa_level_texture(level, shown.animations[i].texture);
        if (is_exported(work, name)) OMIT(work, "the animation of %s", name.name);
    }
    for (uint32_t i = 1; i <= stoa_level_texture_count(level); i++) {
        stoa_texture_name name = stoa_level_texture(level, i);
        if (shown.pressed[i] && is_exported(work, name))
            OMIT(work, "the other face of the switch %s", name.name);
    }
    for (size_t i = 0; i < sizeof lumps / sizeof *lumps; i++) {
        const pack_entry *entry = stoa__packs_find(work->art->packs, SPACE_GLOBAL, lumps[i]);
        if (entry && entry->pack != work->base) OMIT(work, "%s", lumps[i]);
    }
    return true;
}

bool stoa_map_export_omissions(stoa_map *map, stoa_art *art, uint32_t base, stoa_map_notes *list,
                               stoa_error *err) {
    survey work = {map, art, base, list};
    if (!survey_art(&work, err)) return false;
    for (uint32_t i = 0; i < map->unsupported.count; i++)
        OMIT(&work, "%s", map->unsupported.lines[i]);
    for (uint32_t i = 0; i < map->skipped.count; i++) OMIT(&work, "%s", map->skipped.lines[i]);
    if (map->light_transfer_count) OMIT(&work, "that planes follow the light of other sectors");
    if (map->color_map_count) OMIT(&work, "the colour maps of deep water");
    if (map->monitor_count) OMIT(&work, "monitors");
    for (uint32_t i = 0; i < map->source.slab_count; i++)
        if (map->source.slabs[i].line_count) OMIT(&work, "open moving shapes that cross edges");
    survey_lines(&work);
    survey_sectors(&work);
    survey_things(&work);
    survey_scripting(&work);
    return survey_motion(&work, err);
}
