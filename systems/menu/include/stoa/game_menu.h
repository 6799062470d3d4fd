// The usual pages of a game: new game, load, save, options and quit. They reach the game only
// through this table. The game closes the menu itself once a game has begun, loaded or been saved.
#pragma once

#include <stoa/linkage.h>
#include <stoa/menu.h>

STOA_BEGIN_DECLS

#define STOA_SKILL_COUNT 5

typedef struct stoa_menu_status {
    bool playing;         // A game is going on, and can be saved.
    bool has_progress;    // Leaving it would lose something.
    bool is_online;       // It is a server's, and cannot be saved.
    bool saves_itself;    // On leaving; the menu then offers no saving or loading.
    const char *level;    // The name to suggest for a save.
    bool saves_on_quit;   // Quitting loses nothing, so the menu does not ask.
    bool offers_continue; // Though a game is going on.
} stoa_menu_status;

typedef struct stoa_menu_campaign {
    const char *title;
    uint32_t episode_count;
    bool has_skills;
    bool featured; // It heads the main page, and is left out of "New game".
} stoa_menu_campaign;

typedef struct stoa_menu_episode {
    const stoa_texture *picture; // Shown in place of its title, or NULL.
    uint32_t shortcut;           // As in stoa_menu_item.
    bool skips_skill;            // It is played at skill 3.
} stoa_menu_episode;

typedef struct stoa_menu_slot {
    const char *name; // NULL if it is empty.
    const char *level;
    uint64_t seconds_played;
    int64_t saved_at; // Milliseconds since 1970.
    const stoa_texture *picture;
    bool damaged;
    bool automatic;  // Only the game saves in it.
    bool is_foreign; // It cannot load into this game, so "Continue" passes it over.
} stoa_menu_slot;

typedef struct stoa_menu_option {
    const char *group, *label;
    const char *value;
    bool is_slider;
    float fraction;
    bool is_binding; // Its value is a list of keys.
} stoa_menu_option;

// Those that take an index return false past the end of their list. What they give need last only
// until the next call, but for a picture: call stoa_menu_refresh when one is freed.
typedef struct stoa_game_menu {
    void *context;
    const char *title;
    stoa_menu_status (*status)(void *context);
    // Only the skill counts from 1.
    void (*new_game)(void *context, uint32_t campaign, uint32_t episode, uint32_t skill);
    void (*quit)(void *context);

    // The rest may be NULL, and the menu then leaves out what needs them.
    bool (*campaign)(void *context, uint32_t index, stoa_menu_campaign *out);
    const char *(*episode)(void *context, uint32_t campaign, uint32_t episode);
    bool (*slot)(void *context, uint32_t index, stoa_menu_slot *out); // Needs load and save.
    void (*load)(void *context, uint32_t slot);
    void (*save)(void *context, uint32_t slot, const char *name);
    bool (*option)(void *context, uint32_t index, stoa_menu_option *out); // Group by group.
    void (*step_option)(void *context, uint32_t option, int direction);
    void (*slide_option)(void *context, uint32_t option, float fraction);
    void (*bind)(void *context, uint32_t option, stoa_key key); // STOA_KEY_NONE clears it.
    void (*reset_options)(void *context);
    void (*add_items)(void *context, stoa_menu *menu); // To the main page, above "Options".
    void (*end_game)(void *context);
    void (*play_sound)(void *context, const char *cue); // As in stoa_menu_desc.
    stoa_menu_episode (*episode_details)(void *context, uint32_t campaign, uint32_t episode);
} stoa_game_menu;

// Borrows the table. On failure, fills err and returns NULL.
stoa_menu *stoa_game_menu_create(stoa_game_menu *game, stoa_error *err);

// For stoa_menu_push, on such a menu.
void stoa_main_page(stoa_menu *menu, uint32_t unused);

STOA_END_DECLS
