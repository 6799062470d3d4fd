#include "net/net.h"
#include "play/play.h"

#include <string.h>

void online_prepare(stoa_play *state) {
    const options *given = state->given;
    const char *const values[JOIN_FIELDS] = {given->connect ? given->connect : "127.0.0.1",
                                             given->name, given->password};
    for (size_t i = 0; i < JOIN_FIELDS; i++)
        snprintf(state->online.fields[i], JOIN_FIELD_SIZE, "%s", values[i] ? values[i] : "");
    pthread_mutex_init(&state->online.mutex, NULL);
}

static void leave_server(play_online *online) {
    stoa_client_destroy(online->client);
    online->client = NULL;
    player_key_release(&online->key);
    online->chatting = online->shows_scores = false;
    *online->typed = '\0';
    for (size_t i = 0; i < CHAT_LINES; i++) online->lines[i].until = 0;
}

void online_release(play_online *online) {
    leave_server(online);
    explicit_bzero(online->fields[JOIN_PASSWORD], JOIN_FIELD_SIZE);
    pthread_mutex_destroy(&online->mutex);
}

// A wish to join, and word of how it went, outlast the turning of the title's pages.
void online_change_game(stoa_play *state, const stoa_session *next) {
    if (next->is_replica || !state->game || (state->title.showing && !state->game->is_replica))
        return;
    leave_server(&state->online);
    if (state->overlay.message_until == UINT64_MAX) state->overlay.message_until = 0;
}

// The message stays until the next, for the player may have been away.
static void show_ending(stoa_play *state, const stoa_error *why) {
    stoa_play_show_error(state, why);
    state->overlay.message_until = UINT64_MAX;
    if (!stoa_menu_is_open(state->menu.pages)) stoa_menu_push(state->menu.pages, stoa_main_page, 0);
}

void join_server(stoa_play *state) {
    play_online *online = &state->online;
    if (!state->title.showing) return;
    leave_server(online);
    stoa_client_desc desc = chosen_client(state->given);
    desc.address = online->fields[JOIN_ADDRESS];
    desc.name = online->fields[JOIN_NAME];
    desc.password = online->fields[JOIN_PASSWORD];
    desc.key = online->key.text;
    stoa_error why;
    if (!player_key_take(&online->key, desc.name, &why)) stoa_play_show_error(state, &why);
    if (!(online->client = stoa_client_create(&desc, &why))) {
        show_ending(state, &why);
        return;
    }
    hud_say(&state->overlay, "Connecting to %s", desc.address);
    state->overlay.message_until = UINT64_MAX;
}

static bool end_visit(stoa_play *state, const stoa_error *why, stoa_error *err) {
    if (state->game->is_replica && !title_begin(state, NULL, err)) return false;
    leave_server(&state->online);
    show_ending(state, why);
    return true;
}

static bool enter_offer(stoa_play *state, stoa_error *err) {
    stoa_error why;
    stoa_session *game = join_level(state->given, state->online.client, &why);
    if (!game) return end_visit(state, &why, err);
    if (!state->game->is_replica)
        hud_say(&state->overlay, "Joined. Chat: %s. Scores: %s.",
                settings_keys_text(&state->chosen, HOTKEY_CHAT).text,
                settings_keys_text(&state->chosen, HOTKEY_SCORES).text);
    state->paused = false;
    state->online.game_state = STOA_STATE_LEVEL;
    state->online.last_news = stoa_clock_now();
    return play_enter(state, game, err);
}

bool follow_server(stoa_play *state, stoa_error *err) {
    play_online *online = &state->online;
    if (!online->client) return true;
    if (*online->progress) {
        hud_say(&state->overlay, "%s", online->progress);
        state->overlay.message_until = UINT64_MAX;
        *online->progress = '\0';
    }
    stoa_error why;
    stoa_client_status status = stoa_client_status_of(online->client, &why);
    if (status == STOA_CLIENT_ENDED) return end_visit(state, &why, err);
    if (status == STOA_CLIENT_OFFERED) return enter_offer(state, err);
    uint32_t game_state = stoa_read_singleton(state->game->world, stoa_game)->state;
    if (!state->game->is_replica || game_state == online->game_state) return true;
    online->game_state = game_state;
    stoa_screen_wipe(state->screen);
    play_music(state);
    return true;
}

static bool feed(stoa_world *world, void *context) {
    (void)world;
    stoa_play *state = context;
    return feed_server(state->online.client, state->game);
}

static bool is_same_scene(stoa_world *world, void *state) {
    return stoa_read_singleton(world, stoa_game)->state == ((stoa_play *)state)->online.game_state;
}

void online_direct(stoa_play *state, stoa_run_desc *run) {
    run->before_tick = feed;
    run->after_tick = is_same_scene;
    run->context = state;
}

static bool is_joining(const stoa_tick *tick) {
    const stoa_play *state = stoa_tick_context(tick);
    return state->online.client && !state->game->is_replica;
}

static void await_offer(stoa_tick *tick) {
    stoa_play *state = stoa_tick_context(tick);
    stoa_client_receive(state->online.client);
    if (stoa_client_status_of(state->online.client, NULL) != STOA_CLIENT_CONNECTING ||
        stoa_client_next_notice(state->online.client, state->online.progress))
        play_request(state, tick, ACTION_NOTHING);
}

stoa_system_desc joining_system(stoa_play *state) {
    return (stoa_system_desc){.name = "joining",
                              .run = await_offer,
                              .when = is_joining,
                              .context = state,
                              .presentation = true,
                              .main_thread = true};
}
