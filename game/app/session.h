// The inside of a stoa_session.
#pragma once

#include "buttons.h"
#include "content.h"
#include "modules/loaded.h"
#include "rewind/rewind.h"
#include "shared_level.h"

#include <stoa/automap.h>
#include <stoa/demo.h>
#include <stoa/finale.h>
#include <stoa/machines.h>
#include <stoa/navigation.h>
#include <stoa/players.h>
#include <stoa/save.h>
#include <stoa/view.h>

struct stoa_session {
    const options *given;
    const registry *modules; // The program's, with any that were loaded for the level.
    loaded_modules *loaded;  // Or NULL.
    stoa_scenario start;
    const stoa_campaign_kind *kind;
    content stack;
    stoa_session *beside; // While it is being opened: one with the same packs, or NULL.
    shared_level *shared;
    stoa_map *map; // Its own copy of the shared one.
    const stoa_chapter *chapter;
    stoa_catalog *catalog;
    stoa_actor_library actors;
    stoa_action_registry actions;
    stoa_rules rules;
    stoa_stage stage;
    stoa_specials *specials;
    stoa_navigation *navigation; // NULL in a game that has no path followers.
    stoa_world *world;
    bool is_replica;           // Of a server's world.
    button_map server_buttons; // For a replica.
    stoa_finale_desc finale;
    stoa_automap *automap;
    struct {
        stoa_attachment *levels; // Those that have been visited, in the map's arena.
        size_t count;
    } hub;

    stoa_console *console;    // Hears what commands did. May be NULL.
    stoa_entity last_spawned; // By a command.
    bool command_failed;      // The last that a tick ran.
    session_rewind rewind;

    // Pictures and models that are there but cannot be read, and why the last could not.
    uint32_t broken_art_count;
    stoa_error broken_art;

    // For the player, if the level has started again because a save no longer fits it; or empty.
    char notice[1024];
    // Where its save differed from today's types: what was lost, and what was filled in.
    stoa_map_notes losses, guesses;
    bool has_more_packs; // Than its save was made with.
};

// Each of these fills err and returns NULL on failure.

// A level of the same kind, from the packs as the other session read them, even if they have
// changed since. save may be NULL; see stoa_campaign_kind.open_level.
stoa_session *session_open_in_same_packs(stoa_session *other, const stoa_scenario *start,
                                         const stoa_save *save, stoa_error *err);

// Opens only the packs, for session_enter_map.
stoa_session *session_open_packs(const options *given, const stoa_scenario *start, stoa_error *err);

// The same, but shares those of the other session, which may be NULL, if nothing has changed in
// them. Call session_end_opening before the other is closed.
stoa_session *session_open_packs_beside(const options *given, stoa_session *other,
                                        const stoa_scenario *start, stoa_error *err);

// Returns the session if it has opened. Otherwise it closes it, which may be NULL.
stoa_session *session_end_opening(stoa_session *game, bool has_opened);

// Opens what the command line asks for: --load, the start of the demo, or a new game. Prints the
// map's warnings. demo may be NULL.
stoa_session *session_open_chosen(const options *given, const stoa_demo *demo, stoa_error *err);

// Opens the level that its scenario names. save may be NULL.
bool session_open_level(stoa_session *game, const stoa_save *save, stoa_error *err);

// Replaces the map with another of the same packs, and starts a new world in it.
bool session_enter_map(stoa_session *game, uint32_t index, stoa_error *err);

// Replaces the world with a new one, at tick 0.
bool session_restart(stoa_session *game, stoa_error *err);
