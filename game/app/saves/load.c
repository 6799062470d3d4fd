// Writes a session to a save, and opens one from it.
#include "campaign/kinds.h"
#include "cli/report.h"
#include "net/away_player.h"
#include "reload/reload.h"
#include "saves/hub.h"
#include "saves/saves.h"
#include "spawn/spawn.h"

#include <stoa/components.h>
#include <stoa/components/level_events.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SEEN_WALLS "seen_walls" // An attachment: a byte for each wall.

static bool is_of_a_module(const stoa_world *world, const char *path) {
    char name[256];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(path, ".["), path);
    const stoa_type *type = stoa_world_find_type(world, name);
    return type && type != stoa_type_of(away_player) &&
           strncmp(type->c_name, "stoa_", strlen("stoa_")) != 0;
}

// Stoa's own types gain fields with each version, and their defaults are made to suit old saves.
static void take_load_notes(stoa_session *game, const stoa_world *restored) {
    size_t count;
    const stoa_load_note *notes = stoa_world_load_notes(restored, &count);
    for (size_t i = 0; i < count; i++) {
        bool is_loss = notes[i].kind == STOA_LOAD_RESET || notes[i].kind == STOA_LOAD_DROPPED;
        if (!notes[i].migrated && (is_loss || is_of_a_module(restored, notes[i].path)))
            stoa_map_note(game->map, is_loss ? &game->losses : &game->guesses, "%s", notes[i].text);
    }
}

void session_report_load_notes(const stoa_session *game, const char *path) {
    for (uint32_t i = 0; i < game->losses.count; i++)
        report("warning: %s: %s", path, game->losses.lines[i]);
    for (uint32_t i = 0; i < game->guesses.count; i++)
        report("note: %s: %s", path, game->guesses.lines[i]);
}

static stoa_attachment seen_walls(const stoa_session *game) {
    return (stoa_attachment){SEEN_WALLS, stoa_automap_seen(game->automap),
                             stoa_level_wall_count(game->map->level)};
}

void *session_save_level(const stoa_session *game, size_t *size, stoa_error *err) {
    char *note = scenario_to_note(&game->start);
    if (!note) {
        stoa_fail_memory(err);
        return NULL;
    }
    stoa_attachment seen = seen_walls(game);
    stoa_save_desc desc = {.note = note, .attachments = &seen, .attachment_count = 1};
    void *bytes = stoa_world_save_bytes(game->world, &desc, size, err);
    free(note);
    return bytes;
}

bool stoa_session_save(const stoa_session *session, const char *path,
                       const stoa_attachment *attachments, size_t attachment_count,
                       stoa_error *err) {
    char *note = scenario_to_note(&session->start);
    stoa_attachment *all =
        calloc(attachment_count + session->hub.count + STOA_MAX_KIND_ATTACHMENTS + 1, sizeof *all);
    bool saved = (note && all) || stoa_fail_memory(err);
    if (note && all) {
        for (size_t i = 0; i < attachment_count; i++) all[i] = attachments[i];
        if (session->kind->attach)
            attachment_count += session->kind->attach(session, all + attachment_count);
        for (size_t i = 0; i < session->hub.count; i++)
            all[attachment_count++] = session->hub.levels[i];
        all[attachment_count] = seen_walls(session);
        saved = stoa_world_save(session->world, path,
                                &(stoa_save_desc){.note = note,
                                                  .attachments = all,
                                                  .attachment_count = attachment_count + 1},
                                err);
    }
    free(all);
    free(note);
    return saved;
}

// The fingerprint of version 0.1 leaves out the built-in levels, which may have been redrawn since.
static bool fits_map(const stoa_session *game) {
    size_t sectors, triggers, count;
    stoa_read_all(game->world, stoa_trigger_state, &triggers);
    stoa_read_all(game->world, stoa_sector_state, &sectors);
    const stoa_position *positions = stoa_read_all(game->world, stoa_position, &count);
    bool fits = sectors == stoa_level_sector_count(game->map->level) &&
                triggers == game->map->trigger_count;
    for (size_t i = 0; fits && i < count; i++)
        fits = positions[i].sector < sectors || positions[i].sector == STOA_NONE;
    return fits;
}

static void recall_seen_walls(stoa_session *game, const stoa_save *save) {
    stoa_attachment seen = stoa_save_attachment(save, SEEN_WALLS);
    if (seen.size != stoa_level_wall_count(game->map->level)) return;
    for (size_t i = 0; i < seen.size; i++)
        stoa_automap_seen(game->automap)[i] = ((const uint8_t *)seen.bytes)[i];
}

// An actor that stays in one frame would otherwise show its old sprite for ever.
static void renew_poses(stoa_session *game) {
    for (stoa_query query = stoa_each(game->world, stoa_actor_state, stoa_sprite);
         stoa_next_span(&query);) {
        const stoa_actor_state *states = stoa_span_read(&query, stoa_actor_state);
        stoa_sprite *sprites = stoa_span_write(&query, stoa_sprite);
        for (size_t i = 0; i < query.count; i++)
            if (states[i].frame && !states[i].starting)
                sprites[i].pose = game->actors.frames[states[i].frame].pose;
    }
}

typedef struct change_text {
    char text[544];
} change_text;

// Why the restored world cannot go on, or "" if it can. A kind's own level is in the save.
static change_text find_change(const stoa_session *game, origin_match match) {
    change_text change = {""};
    const char *map = game->map->name;
    if (match == ORIGIN_OTHER_MAP || !fits_map(game))
        snprintf(change.text, sizeof change.text, "%.200s has changed since this save", map);
    else if (match == ORIGIN_OTHER_BYTES && !game->kind->maps)
        snprintf(change.text, sizeof change.text, "%.200s may have changed since this save", map);
    else if (*game->actors.lost_name)
        snprintf(change.text, sizeof change.text,
                 "This save has \"%s\" in %.200s, which the packs no longer define",
                 game->actors.lost_name, map);
    return change;
}

static void write_notice(stoa_session *fresh, const stoa_session *old, const change_text *change) {
    const char *outcome = stoa_read_singleton(old->world, stoa_level_end)->reached
                              ? "You had finished the level, and go on with all that you carried"
                          : stoa_read_singleton(old->world, stoa_game)->ticks_dead
                              ? "The level starts again, without what you carried when you died"
                              : "The level starts again, with all that you carried";
    snprintf(fresh->notice, sizeof fresh->notice, "%s. %s", change->text, outcome);
}

// Only a pack of the same name is an update. With others, the content must be just the same.
static bool check_game(const stoa_scenario *made, const stoa_session *game, origin_match match,
                       stoa_error *err) {
    bool is_by_bytes = !made->map_digest;
    return has_same_packs(made, &game->stack) ||
           (match == ORIGIN_SAME && (is_by_bytes || has_every_pack(made, game))) ||
           refuse_other_packs(made, &game->stack, err);
}

// Readers make more of some files than they did in version 1, whose saves name a level by its
// bytes.
static bool is_version_1_of(const stoa_session *game, const stoa_save *save, origin_match match,
                            const char *format) {
    stoa_scenario made;
    return match == ORIGIN_SAME && !strcmp(game->map->format, format) &&
           scenario_from_note(game->given->modules, stoa_save_note(save), &made, NULL) &&
           !made.map_digest;
}

// If the restored world can go on, it is made ready to. Otherwise *change says why not.
static bool restore_world(stoa_session *game, const stoa_save *save, origin_match match,
                          change_text *change, stoa_error *err) {
    *game->actors.lost_name = '\0';
    if (!stoa_world_restore(game->world, save, err)) return false;
    size_t statuses;
    stoa_read_all(game->world, stoa_sector_status, &statuses);
    if (statuses &&
        (is_version_1_of(game, save, match, "doom") ||
         is_version_1_of(game, save, match, "hexen") || is_version_1_of(game, save, match, "udmf")))
        stoa_specials_catch_up(game->specials, game->world);
    *change = find_change(game, match);
    if (*change->text) return true;
    take_load_notes(game, game->world);
    complete_old_save(game);
    set_up_restored_players(game);
    recall_seen_walls(game, save);
    if (match != ORIGIN_SAME) renew_poses(game);
    return true;
}

static bool compare_with_save(const stoa_session *game, const stoa_save *save, origin_match *match,
                              stoa_error *err) {
    stoa_scenario made;
    return scenario_from_note(game->given->modules, stoa_save_note(save), &made, err) &&
           compare_origin(&made, game, match, err);
}

bool session_restore_level(stoa_session *game, const stoa_save *save, bool *fits, stoa_error *err) {
    origin_match match;
    change_text change;
    if (!compare_with_save(game, save, &match, err) ||
        !restore_world(game, save, match, &change, err))
        return false;
    *fits = !*change.text;
    if (*fits) return true;
    snprintf(game->notice, sizeof game->notice,
             "%.200s has changed since you left it, and starts again", game->map->name);
    return session_restart(game, err);
}

// It may put another session in the place of *game.
static bool resume(stoa_session **game, const stoa_save *save, origin_match match,
                   stoa_error *err) {
    stoa_session *old = *game;
    change_text change;
    if (!restore_world(old, save, match, &change, err) || !hub_load(old, save, err)) return false;
    if (!*change.text) return true;
    stoa_session *fresh = restart_saved_level(old, save, err);
    if (!fresh) return false;
    // Nothing but the player could change in a Build map then, so this loses nothing.
    if (!is_version_1_of(old, save, match, "build") || !carry_spot(old, fresh))
        write_notice(fresh, old, &change);
    take_load_notes(fresh, old->world);
    stoa_session_close(old);
    *game = fresh;
    return true;
}

bool session_resume(stoa_session **game, const stoa_save *save, stoa_error *err) {
    origin_match match;
    return compare_with_save(*game, save, &match, err) && resume(game, save, match, err);
}

static bool restore(const stoa_scenario *made, const stoa_save *save, stoa_session **game,
                    stoa_error *err) {
    origin_match match;
    return open_noted_level(*game, made, save, err) && compare_origin(made, *game, &match, err) &&
           check_game(made, *game, match, err) && resume(game, save, match, err);
}

stoa_session *stoa_session_load_beside(const options *app, stoa_session *other, const char *path,
                                       stoa_error *err) {
    stoa_save *save = stoa_save_open(path, err);
    if (!save) return NULL;
    stoa_scenario made;
    stoa_session *game = NULL;
    bool loaded = scenario_from_note(app->modules, stoa_save_note(save), &made, err);
    made.at.axes = 0; // It may be outside the level by now.
    loaded = loaded && (game = session_open_packs_beside(app, other, &made, err)) &&
             restore(&made, save, &game, err);
    stoa_save_close(save);
    if (loaded)
        game->has_more_packs = has_more_packs(&made, &game->stack);
    else
        stoa_fail_in(err, "cannot load %s", path);
    return session_end_opening(game, loaded);
}

stoa_session *stoa_session_load(const options *app, const char *path, stoa_error *err) {
    return stoa_session_load_beside(app, NULL, path, err);
}
