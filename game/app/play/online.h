// Playing on a server: joining it, following it from level to level, and what only then shows.
#pragma once

#include "net/player_key.h"
#include "session.h"

#include <stoa/client.h>
#include <stoa/menu.h>
#include <stoa/runner.h>

#include <pthread.h>
#include <stdatomic.h>

enum {
    JOIN_FIELD_SIZE = 256,
    CHAT_LINES = 6,
};

typedef enum join_field {
    JOIN_ADDRESS,
    JOIN_NAME,
    JOIN_PASSWORD,
    JOIN_FIELDS,
} join_field;

typedef struct play_online {
    // These change only between runs.
    stoa_client *client; // From the wish to join until the game has ended.
    player_key key;      // For as long.
    uint32_t game_state; // The stoa_game_state that the run began in.

    char fields[JOIN_FIELDS][JOIN_FIELD_SIZE]; // For the main thread.
    char progress[STOA_NOTICE_SIZE]; // Likewise: why joining takes time, until that is shown.
    bool opening_chat;               // Likewise: the key's own character is to come.

    atomic_bool shows_scores, chatting;
    pthread_mutex_t mutex; // For `typed`.
    char typed[STOA_CHAT_SIZE];

    // For the renderer's engine. Times are by stoa_clock_now.
    struct chat_line {
        char text[STOA_NOTICE_SIZE];
        uint64_t until;
    } lines[CHAT_LINES];
    uint64_t last_tick, last_news;
} play_online;

// online.c
void online_prepare(stoa_play *state);
void online_release(play_online *online);

// Begins to connect, as the fields say. The title goes on meanwhile.
void join_server(stoa_play *state);

// Call it before state->game is replaced. Any game but the server's ends the visit.
void online_change_game(stoa_play *state, const stoa_session *next);

// Between runs, acts on what the server has said. Fails only if play cannot go on.
bool follow_server(stoa_play *state, stoa_error *err);

// Has a run feed the replica, and end when there is something to follow.
void online_direct(stoa_play *state, stoa_run_desc *run);

// Listens until a level is offered, as no world of the server's does yet.
stoa_system_desc joining_system(stoa_play *state);

// join_page.c: for the main page of the menu, whose table has the play as its context.
void add_join_item(stoa_menu *menu);

// chat.c: takes the keys of the chat and the scores. `action` is what the event's key is bound to.
bool online_respond(stoa_play *state, const stoa_display_event *event, uint8_t action);

// online_drawer.c: the chat, the scores, and word of a server that has fallen silent.
stoa_system_desc online_drawer_system(stoa_play *state);
