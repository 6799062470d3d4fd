// A run of Undercroft: what goes with the players from floor to floor, and what each floor adds to
// the level that the generator wrote.
#pragma once

#include "run/components.h"

#include <stoa/app.h>
#include <stoa/list.h>
#include <stoa/monsters.h>
#include <stoa/players.h>

#define UNDERCROFT_KIND "undercroft"

enum {
    LEAVING_TICKS = 56, // From the last choice of a relic to the next floor.
};

// One floor's entry in undercroft/run.yaml.
typedef struct floor_rules {
    float elites, guards; // The chance that a monster is an elite, and that a room's guard is.
    float might, vigor;   // Shares added to monsters' damage and health.
    float rest;           // The share of full health that a player arrives with, at least.
    STOA_LIST(stoa_string) prizes; // An elite leaves one.
    stoa_string rock;              // Its texture on the map of the descent.
} floor_rules;
STOA_STRUCT(floor_rules,
            STOA_FIELDS(STOA_FIELD(floor_rules, elites, .range = {0, 1}),
                        STOA_FIELD(floor_rules, guards, .range = {0, 1}),
                        STOA_FIELD(floor_rules, might, .range = {-1, 100}),
                        STOA_FIELD(floor_rules, vigor, .range = {-1, 100}),
                        STOA_FIELD(floor_rules, rest, .range = {0, 1}),
                        STOA_LIST_FIELD(floor_rules, prizes), STOA_FIELD(floor_rules, rock)));

// It lives in the arena of its map.
typedef struct run_chapter {
    stoa_chapter chapter; // First, so that a session's chapter leads here.
    floor_text text;
    floor_rules floors[FLOOR_COUNT];
    stoa_story ending;
} run_chapter;

bool is_run(const stoa_session *game);

static inline const run_chapter *run_chapter_of(const stoa_session *game) {
    return (const run_chapter *)stoa_session_chapter(game);
}

// As maps, and then NULL.
extern const char *const floor_names[FLOOR_COUNT + 1];

// From 1.
static inline uint32_t run_depth(const stoa_session *game) {
    return stoa_session_chapter(game)->here.number + 1;
}

// Fills `floors` and `ending`.
bool read_run_file(stoa_packs *packs, stoa_arena *arena, run_chapter *into, stoa_error *err);

// The steps of stoa_campaign_kind, in the order that they come.
bool open_floor(stoa_session *game, const stoa_save *save, stoa_error *err);
bool has_saved_floor(const stoa_session *other, const stoa_scenario *start, const stoa_save *save);
bool add_run_systems(stoa_session *game, stoa_error *err);
bool set_up_floor(stoa_session *game, stoa_error *err);
void carry_delver(const stoa_session *from, stoa_entity old, stoa_session *to, stoa_entity player,
                  bool is_restart);
bool carry_run(const stoa_session *from, stoa_session *to, bool is_restart, stoa_error *err);
bool is_same_floor(const stoa_session *old, const stoa_session *fresh);
size_t attach_floor(const stoa_session *game,
                    stoa_attachment attachments[STOA_MAX_KIND_ATTACHMENTS]);

// Passes an actor's components to an entity. Where it has one already, each number changes by as
// much as the actor's differs from the default, so that upgrades add up.
void grant(stoa_world *world, const stoa_actor *upgrade, stoa_entity entity);

// Call it once, after the last grant.
void settle_upgrades(stoa_world *world, stoa_entity entity);

bool harden_monsters(stoa_session *game, stoa_error *err);

// On this floor and those above, in a world or a snapshot.
uint32_t secrets_found(const stoa_world *world);

// Whether an actor's file has that component, and no later file has taken its name.
bool actor_is(const stoa_actor_library *library, const stoa_actor *kind, const char *component);

// NULL unless the index is that of a relic.
const relic *relic_of(const stoa_actor_library *library, uint32_t index);

typedef struct foe_name {
    char text[2 * TITLE_SIZE];
} foe_name;

// Such as "Blazing flesh worm". It reads actor_kind, elite and boss.
foe_name name_foe(const stoa_scope *scope, const stoa_actor_library *library, stoa_entity foe);

stoa_system_desc newcomer_system(stoa_rules *rules);
stoa_system_desc elite_system(stoa_rules *rules);
stoa_system_desc boss_phase_system(stoa_rules *rules);
stoa_system_desc stats_system(stoa_rules *rules);
stoa_system_desc relic_choice_system(const stoa_session *game);

// Warns of likely mistakes in the `boss` of users' actors.
void lint_bosses(const stoa_session *game, stoa_map *map);
