// What a player reads over the level: the status bar and messages.
#pragma once

#include <stoa/art.h>
#include <stoa/components/face.h>
#include <stoa/components/message.h>
#include <stoa/draw_list.h>
#include <stoa/linkage.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

// Two simulation systems, which run in STOA_STATE_LEVEL. "status_bar" gives each player a
// stoa_face, and "messages" keeps each one's stoa_message events in a stoa_inbox for a while.
stoa_system_desc stoa_status_bar_system(void);
stoa_system_desc stoa_messages_system(void);

typedef struct stoa_status_bar stoa_status_bar;

typedef struct stoa_status_bar_desc {
    stoa_art *art; // Borrowed. With no STBAR picture, the bar is plain.
    uint32_t slot; // The player's.
    // The key, from 1, that selects a weapon of a stoa_inventory. May be NULL.
    uint32_t (*weapon_key)(const void *context, uint32_t weapon);
    const void *context;
} stoa_status_bar_desc;

// On failure, fills err and returns NULL.
stoa_status_bar *stoa_status_bar_create(const stoa_status_bar_desc *desc, stoa_error *err);
void stoa_status_bar_destroy(stoa_status_bar *bar);

// Draws nothing for a player with no stoa_health. The list borrows from the bar until it is reset.
// Fails only for want of memory.
bool stoa_status_bar_draw(stoa_status_bar *bar, const stoa_world *snapshot, stoa_draw_list *list,
                          stoa_error *err);

void stoa_messages_draw(const stoa_world *snapshot, uint32_t slot, stoa_draw_list *list);

// The status bar and the messages as lines of text, for a terminal.
void stoa_hud_describe(const stoa_status_bar *bar, const stoa_world *snapshot, char *text,
                       size_t size);

STOA_END_DECLS
