// A kind of campaign makes its levels by code. Maps in packs need none: a campaign file lists them.
// The game's flow, its saves and its servers are the same for every kind.
#pragma once

#include <stoa/game_menu.h>
#include <stoa/linkage.h>
#include <stoa/play.h>

STOA_BEGIN_DECLS

#define STOA_MAX_CARRIED 16
#define STOA_MAX_KIND_ATTACHMENTS 4

typedef struct stoa_campaign_menu {
    const char *title; // NULL leaves the kind out of the menu.
    bool featured;     // It heads the main page.
    // The rest may be NULL.
    void (*describe)(stoa_play *play, stoa_menu_campaign *entry); // May change the entry.
    void (*choose)(stoa_play *play, uint32_t skill); // In place of starting the first map.
    void (*add_items)(stoa_menu *menu);              // To the main page, if the kind is offered.
    stoa_menu_callback *end_page;                    // Opened when a game has ended.
} stoa_campaign_menu;

// For games that keep one save of their own, as for permadeath. In those the player cannot save,
// load or skip levels. Give all three functions or none.
typedef struct stoa_campaign_saving {
    bool (*applies)(const stoa_app *app, const stoa_scenario *start);
    // Begins such a game or takes it up, and calls stoa_session_set_saves_itself.
    stoa_session *(*open)(stoa_play *play, const stoa_scenario *start, stoa_error *err);
    // Brings the disk up to date: at each level, at a death, and before the game is left.
    bool (*keep)(stoa_play *play, stoa_error *err);
} stoa_campaign_saving;

typedef struct stoa_campaign_kind {
    const char *name;        // As in stoa_scenario.kind.
    const char *const *maps; // The names of its levels, in order, and then NULL.
    // Makes the level that the session's scenario names, and passes it to stoa_session_enter. save
    // is the one about to be restored, which may hold the level as an attachment, or NULL.
    bool (*open_level)(stoa_session *session, const stoa_save *save, stoa_error *err);

    // The rest may be zero.
    const stoa_type *carried[STOA_MAX_CARRIED]; // What a player takes to the next level.
    bool needs_base_pack;
    bool is_one_life;     // Nobody comes back within a level, and the game ends when all are dead.
    bool has_own_screens; // In place of the usual intermission and list of keys.

    bool (*add_systems)(stoa_session *session, stoa_error *err);  // After the modules'.
    bool (*set_up_level)(stoa_session *session, stoa_error *err); // Once the level's things are in.
    // For each player, and then for the whole game. `is_restart` means that both sessions are of
    // one level, which starts again because its files have changed.
    void (*carry_player)(const stoa_session *from, stoa_entity old, stoa_session *to,
                         stoa_entity player, bool is_restart);
    bool (*carry)(const stoa_session *from, stoa_session *to, bool is_restart, stoa_error *err);
    // After a hot reload that has changed neither the map nor its actors: may the world go on?
    bool (*is_same_level)(const stoa_session *old, const stoa_session *fresh);
    // Returns how many it has filled, for a save.
    size_t (*attach)(const stoa_session *session,
                     stoa_attachment attachments[STOA_MAX_KIND_ATTACHMENTS]);

    stoa_campaign_menu menu;
    stoa_campaign_saving saving;

    // Would open_level, given `start` and `save`, make the very map and chapter of `other`, which
    // has the same packs and map name? If so, they are shared and it is not called. May be NULL.
    bool (*has_level)(const stoa_session *other, const stoa_scenario *start, const stoa_save *save);
} stoa_campaign_kind;

// Starts a world in a map, which it takes over even if it fails. The chapter must live as long as
// the map.
bool stoa_session_enter(stoa_session *session, stoa_map *map, const stoa_chapter *chapter,
                        stoa_error *err);

void stoa_session_set_saves_itself(stoa_session *session, bool saves_itself);

STOA_END_DECLS
