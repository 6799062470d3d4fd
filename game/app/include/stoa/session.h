// A session is one level, loaded and alive: its packs, its map and its world. A change of level, a
// loaded save and a reloaded file each open a new one, so a failure leaves the old one as it was.
#pragma once

#include <stoa/art.h>
#include <stoa/chapter.h>
#include <stoa/components/input.h>
#include <stoa/console.h>
#include <stoa/linkage.h>
#include <stoa/machines.h>
#include <stoa/navigation.h>
#include <stoa/rules.h>
#include <stoa/save.h>

STOA_BEGIN_DECLS

#define STOA_TICK_RATE 35 // Ticks a second.

typedef struct stoa_app stoa_app; // The running program: its modules and its command line.
typedef struct stoa_session stoa_session;

typedef struct stoa_optional_number {
    bool given;
    float value;
} stoa_optional_number;

typedef struct stoa_optional_seed {
    bool given;
    uint64_t value;
} stoa_optional_seed;

typedef struct stoa_optional_point {
    uint32_t axes; // How many are given: 0, 2 or 3.
    stoa_vec3 point;
} stoa_optional_point;

// All that decides how a level begins. Saves, demos and servers carry one.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): it grows only at its end.
typedef struct stoa_scenario {
    char map[256]; // Empty means the default of --map.
    bool tour;     // Levels only to look at. It needs no base pack, and is not autosaved.
    char base[64]; // The name of the base pack, where --iwad gives none. Empty means the default.
    char kind[32]; // A stoa_campaign_kind's name. Empty is for the maps of the packs.
    char variant[64];        // One line, for a module's own choice of rules.
    char campaign[64];       // The title of the last one that listed a map of this game, or empty.
    uint32_t ticks_before;   // Played in earlier levels.
    stoa_optional_seed seed; // Of the world.
    bool saves_itself;       // See stoa_campaign_saving. No save or demo keeps this.
    uint32_t skill;          // 1 to 5.
    bool no_monsters;
    bool god;         // The players take no damage.
    uint32_t players; // Slots, each with a player; 0 means 1.
    uint32_t vacant;  // Bit n: but slot n has none yet.
    bool deathmatch;
    uint32_t frag_limit; // 0 is none.
    uint32_t slot;       // Of the player at this machine. No save or demo keeps this.
    uint32_t lights;
    stoa_optional_point at; // In place of the start.
    stoa_optional_number angle, pitch;

    // What the level was made from. A session fills these in, and a save tells what they were.
    char pack_names[512];
    uint64_t map_digest, actors_digest;
    // Of the packs' bytes, in a game that version 0.1 began. Its saves have no digests.
    char fingerprint[17];

    bool fast_monsters, monsters_respawn; // As at the hardest skill, whatever the skill.

    uint32_t entrance; // As in the stoa_exit that led here.
} stoa_scenario;

// The parts of a session. Each lasts as long as it does.
const stoa_scenario *stoa_session_scenario(const stoa_session *session);
stoa_world *stoa_session_world(const stoa_session *session);
const stoa_map *stoa_session_map(const stoa_session *session);
const stoa_chapter *stoa_session_chapter(const stoa_session *session);
stoa_packs *stoa_session_packs(const stoa_session *session);
stoa_art *stoa_session_art(const stoa_session *session);
stoa_catalog *stoa_session_catalog(const stoa_session *session);
const stoa_specials *stoa_session_specials(const stoa_session *session);
stoa_actor_library *stoa_session_actors(const stoa_session *session);
stoa_rules *stoa_session_rules(const stoa_session *session);
const stoa_action_registry *stoa_session_actions(const stoa_session *session);
stoa_console *stoa_session_console(const stoa_session *session); // NULL but in play.

// Shows a line in the console and on standard error, from any thread.
void stoa_session_print(const stoa_session *session, const char *line);

// For stoa_find_path, from `set_up_level` on. It is NULL unless a module names stoa_path_follower,
// in its `types` or in a system.
const stoa_navigation *stoa_session_navigation(const stoa_session *session);

// Whether its world is a copy of a server's, in which no simulation system runs.
bool stoa_session_is_replica(const stoa_session *session);

// Whether every player is dead, in a level that nobody has finished.
bool stoa_session_is_lost(const stoa_session *session);

// Adds a simulation system. Unless it has a run condition, it runs only during the level, and
// unless it has a context, its context is the session.
bool stoa_session_add_system(stoa_session *session, const stoa_system_desc *desc, stoa_error *err);

// Whether a player holds the stoa_input_action of that name in this tick. One that no module has
// fails the tick.
bool stoa_session_is_held(const stoa_session *session, stoa_tick *tick, uint32_t slot,
                          const char *action);

// The entity of a player's slot, in a world or a snapshot; {0} if there is none.
stoa_entity stoa_find_player(const stoa_world *world, uint32_t slot);

// For a command of a module's own, or a campaign that saves itself. On failure, the first two fill
// err and return NULL.
stoa_session *stoa_session_open(const stoa_app *app, const stoa_scenario *start, stoa_error *err);
stoa_session *stoa_session_load(const stoa_app *app, const char *path, stoa_error *err);
void stoa_session_close(stoa_session *session);

// The same two, many times as quick: they share with another session, which may be NULL, whatever
// has not changed on disk. The result is the same, and either session may be closed first. But use
// both on one thread, and call these only while the other's world is not running.
stoa_session *stoa_session_open_beside(const stoa_app *app, stoa_session *other,
                                       const stoa_scenario *start, stoa_error *err);
stoa_session *stoa_session_load_beside(const stoa_app *app, stoa_session *other, const char *path,
                                       stoa_error *err);

// attachments may be NULL; see stoa_save_desc.
bool stoa_session_save(const stoa_session *session, const char *path,
                       const stoa_attachment *attachments, size_t attachment_count,
                       stoa_error *err);

// For the player, if the level has started again because the save no longer fits it; or "".
const char *stoa_session_notice(const stoa_session *session);

// Call it before playing a session that was loaded from `path`. If that has a notice, and the
// program might write over the file, it makes a copy. It adds to the notice where the old save is.
bool stoa_session_keep_old_save(stoa_session *session, const char *path, stoa_error *err);

STOA_END_DECLS
