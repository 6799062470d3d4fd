// One map, loaded and alive: its packs, its art and its world. A change of level, a loaded save
// and a reloaded file each open a new session, so a failure leaves the old one as it was.
#pragma once

#include "content.h"

#include <stoa/automap.h>
#include <stoa/demo.h>
#include <stoa/finale.h>
#include <stoa/machines.h>
#include <stoa/players.h>
#include <stoa/save.h>
#include <stoa/view.h>

typedef struct session {
    scenario start;
    const struct campaign_kind *kind;
    content stack;
    bool finds_every_fault; // Also in the maps of the base pack and the gallery.
    stoa_map *map;
    const stoa_chapter *chapter;
    stoa_catalog *catalog;
    stoa_actor_library actors;
    stoa_rules rules;
    stoa_stage stage;
    stoa_machinery *machinery;
    stoa_world *world;
    bool is_replica; // Of a server's world.
    stoa_finale_desc finale;
    stoa_automap *automap;

    struct stoa_console *console; // Hears what commands did. May be NULL.
    stoa_entity last_spawned;     // By a command.

    // Pictures and models that are there but cannot be read, and why the last could not.
    uint32_t broken_art_count;
    stoa_error broken_art;

    // For the player, if the level has started again because a save no longer fits it; or empty.
    char notice[1024];
    bool has_more_packs; // Than its save was made with.
} session;

// Each of these fills err and returns NULL on failure.
session *session_open(const options *given, const scenario *start, stoa_error *err);

// A level of the same kind, from the packs as the other session read them. save may be NULL;
// see campaign_kind.open_level.
session *session_open_beside(session *other, const scenario *start, const stoa_save *save,
                             stoa_error *err);

// Opens only the packs, for session_enter_map.
session *session_open_packs(const options *given, const scenario *start, stoa_error *err);

// Opens what the command line asks for: --load, the start of the demo, or a new game. Prints the
// map's warnings. demo may be NULL.
session *session_open_chosen(const options *given, const stoa_demo *demo, stoa_error *err);

void session_close(session *game);

// Replaces the map with another of the same packs, and starts a new world in it.
bool session_enter_map(session *game, uint32_t index, stoa_error *err);

// The same for any map, which it takes over. The chapter must live as long as that does.
bool session_enter(session *game, stoa_map *map, const stoa_chapter *chapter, stoa_error *err);

// Replaces the world with a new one, at tick 0.
bool session_restart(session *game, stoa_error *err);

// The entity of player slot 0, in a world or a snapshot; {0} if there is none.
stoa_entity find_player(const stoa_world *world);
stoa_entity find_player_in_slot(const stoa_world *world, uint32_t slot);
