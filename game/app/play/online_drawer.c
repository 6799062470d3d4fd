#include "net/net.h"
#include "play/play.h"

#include <stoa/widgets.h>

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

#define LINE_TIME (10 * STOA_SECOND)
#define LONG_SILENCE STOA_SECOND
#define BACKING STOA_RGBA(0, 0, 0, 170)
#define PADDING 0.33f // Ems.

static const stoa_ui_style overlay_text = {.size = 1, .color = STOA_WHITE, .no_shadow = true};

__attribute__((format(printf, 2, 3))) static void add_line(stoa_printer to, const char *format,
                                                           ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    stoa_print(to, "%s\n", stoa_escape_text(line).text);
}

// The table, which has no rows while it is hidden, and the texts that it points to.
typedef struct scores {
    stoa_table table;
    const char *headings[3], *cells[STOA_PLAYER_SLOTS * 3];
    char title[32], texts[STOA_PLAYER_SLOTS][3][4 * STOA_PLAYER_NAME_SIZE];
    char advice[96];
} scores;

static void list_scores(const stoa_play *state, const stoa_world *world, scores *shown) {
    const stoa_scenario *start = &state->game->start;
    standing rows[STOA_PLAYER_SLOTS];
    uint32_t count = list_standings(world, rows), own = 0;
    while (own < count && rows[own].slot != start->slot) own++;
    bool shows_summary =
        state->game->kind->has_own_screens && stoa_read_singleton(world, stoa_game)->ticks_dead;
    if (own == count || !(state->online.shows_scores || (rows[own].dead && !shows_summary))) return;
    if (start->frag_limit)
        snprintf(shown->title, sizeof shown->title, "First to %u", start->frag_limit);
    shown->headings[0] = shown->title;
    shown->headings[1] = start->deathmatch ? "Frags" : "Kills";
    shown->headings[2] = "Ping";
    for (size_t i = 0; i < count; i++) {
        const size_t size = sizeof shown->texts[i][0];
        snprintf(shown->texts[i][0], size, "%.*s", (int)size - 1,
                 stoa_escape_text(rows[i].net_player.name).text);
        snprintf(shown->texts[i][1], size, "%" PRId64,
                 start->deathmatch ? rows[i].frags : rows[i].kills);
        snprintf(shown->texts[i][2], size, "%u", rows[i].net_player.round_trip);
        for (size_t column = 0; column < 3; column++)
            shown->cells[3 * i + column] = shown->texts[i][column];
    }
    shown->table = (stoa_table){.cells = shown->cells,
                                .rows = count,
                                .columns = 3,
                                .headings = shown->headings,
                                .align = {0, 1, 1},
                                .selected = own + 1,
                                .style = overlay_text};
    if (rows[own].dead && state->game->rules.respawns)
        add_line((stoa_printer){.text = shown->advice, .size = sizeof shown->advice},
                 "Press use (%.16s) to come back", state->overlay.use_key.text);
}

static void add_rank(const stoa_play *state, const stoa_world *world, stoa_printer chat) {
    standing rows[STOA_PLAYER_SLOTS];
    uint32_t count = list_standings(world, rows);
    for (uint32_t i = 0; i < count; i++)
        if (rows[i].slot == state->game->start.slot)
            add_line(chat, "Frags %" PRId64 ", place %u of %u", rows[i].frags, i + 1, count);
}

static void list_chat(play_online *online, const stoa_world *world, stoa_printer chat) {
    uint64_t now = stoa_clock_now();
    for (struct chat_line next = {.until = now + LINE_TIME};
         stoa_client_next_notice(online->client, next.text);) {
        memmove(online->lines, online->lines + 1, sizeof online->lines - sizeof next);
        online->lines[CHAT_LINES - 1] = next;
    }
    for (size_t i = 0; i < CHAT_LINES; i++)
        if (now < online->lines[i].until) add_line(chat, "%s", online->lines[i].text);
    pthread_mutex_lock(&online->mutex);
    if (online->chatting) add_line(chat, "Say: %s_", online->typed);
    pthread_mutex_unlock(&online->mutex);
    if (online->last_tick != stoa_world_tick(world)) online->last_news = now;
    online->last_tick = stoa_world_tick(world);
    if (now - online->last_news > LONG_SILENCE) add_line(chat, "Waiting for the server");
}

static void draw_scores(stoa_ui ui, const scores *shown) {
    stoa_ui_row(&ui, 0.17f * ui.height - PADDING);
    stoa_vec2 size = stoa_ui_table_size(ui, &shown->table);
    stoa_vec2 advice = stoa_ui_text_size(ui, overlay_text, shown->advice);
    size = (stoa_vec2){fmaxf(fmaxf(size.x, advice.x), 22), size.y + advice.y};
    stoa_ui inside = stoa_ui_backing(ui, (stoa_vec2){0.5f, 0}, size, PADDING, BACKING);
    stoa_ui_style centred = overlay_text;
    centred.align = 0.5f;
    stoa_ui_text(stoa_ui_row(&inside, -advice.y), centred, shown->advice);
    stoa_ui_table(inside, &shown->table);
}

static void draw_chat(stoa_ui ui, const char *chat) {
    ui = stoa_ui_row(&ui, 0.81f * ui.height + PADDING);
    stoa_vec2 size = stoa_ui_text_size(stoa_ui_pad(ui, PADDING, PADDING), overlay_text, chat);
    stoa_ui_text(stoa_ui_backing(ui, (stoa_vec2){0, 1}, size, PADDING, BACKING), overlay_text,
                 chat);
}

static void draw(stoa_tick *tick) {
    stoa_play *state = stoa_tick_context(tick);
    const stoa_world *world = stoa_tick_current(tick);
    scores standings = {0};
    stoa_printer chat = {.text = (char[3072]){""}, .size = 3072};
    list_chat(&state->online, world, chat);
    if (stoa_read_singleton(world, stoa_game)->state == STOA_STATE_LEVEL) {
        list_scores(state, world, &standings);
        const char *awaited = state->game->rules.respawns ? NULL : awaited_name(world);
        if (awaited && stoa_read_singleton(world, stoa_game)->ticks_dead)
            add_line(chat, "Waiting for %s, who is still alive", awaited);
        if (state->game->start.deathmatch) add_rank(state, world, chat);
    }
    stoa_draw_list *list = stoa_screen_draw_list(state->screen);
    if (state->shown.caption) {
        stoa_printer out = {.text = state->shown.caption,
                            .size = state->shown.caption_size,
                            .columns = (uint32_t)stoa_draw_list_size(list).x};
        stoa_print_text(out, chat.text);
        stoa_print_table(out, &standings.table);
        stoa_print_text(out, standings.advice);
        return;
    }
    stoa_ui ui = stoa_ui_pad(stoa_ui_snap(stoa_ui_begin(list, 50, 40), 9), 0.5f, 0); // In ems.
    if (standings.table.rows) draw_scores(ui, &standings);
    if (*chat.text) draw_chat(ui, chat.text);
}

static bool is_online(const stoa_tick *tick) {
    const stoa_play *state = stoa_tick_context(tick);
    return state->game->is_replica && !state->shown.hides_status;
}

stoa_system_desc online_drawer_system(stoa_play *state) {
    return (stoa_system_desc){.name = "draw_online",
                              .run = draw,
                              .when = is_online,
                              .context = state,
                              .presentation = true,
                              .beside = "render"};
}
