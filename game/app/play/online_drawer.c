#include "net/net.h"
#include "play/play.h"

#include <stoa/utf8.h>

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

#define LINE_TIME (10 * STOA_SECOND)
#define LONG_SILENCE STOA_SECOND
#define BACKING STOA_RGBA(0, 0, 0, 170)
#define OWN_ROW STOA_RGBA(215, 185, 70, 70)

// Lines, each ended by a line feed. What does not fit is left out.
typedef struct lines {
    char text[3072];
    uint32_t count, own; // `own` is the viewer's line, or 0.
} lines;

__attribute__((format(printf, 2, 3))) static void add_line(lines *to, const char *format, ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    safe_text safe = harmless(line);
    size_t used = strlen(to->text), length = strlen(safe.text);
    if (used + length + 2 > sizeof to->text) return;
    memcpy(to->text + used, safe.text, length);
    memcpy(to->text + used + length, "\n", 2);
    to->count++;
}

static int padding_of(const char *name) {
    int padding = STOA_GUEST_NAME_SIZE;
    for (; *name; padding--) stoa_utf8_next(&name);
    return padding;
}

static void list_scores(const play *state, const stoa_world *world, lines *table) {
    const scenario *start = &state->game->start;
    standing rows[MAX_PLAYERS];
    uint32_t count = list_standings(world, rows);
    const standing *own = NULL;
    for (uint32_t i = 0; i < count; i++)
        if (rows[i].slot == state->game->start.slot) own = &rows[i];
    bool shows_summary = is_run(state->game) && stoa_read_singleton(world, stoa_game)->ticks_dead;
    if (!own || !(state->online.shows_scores || (own->dead && !shows_summary))) return;
    char title[32] = "";
    if (start->frag_limit) snprintf(title, sizeof title, "First to %u", start->frag_limit);
    add_line(table, "%-*s %5s %5s", STOA_GUEST_NAME_SIZE, title,
             start->deathmatch ? "Frags" : "Kills", "Ping");
    for (const standing *row = rows; row < rows + count; row++) {
        if (row == own) table->own = table->count;
        add_line(table, "%s%*s %5" PRId64 " %5u", row->guest.name, padding_of(row->guest.name), "",
                 start->deathmatch ? row->frags : row->kills, row->guest.round_trip);
    }
    if (own->dead && state->game->field.respawns)
        add_line(table, "Press use (%.16s) to come back", state->overlay.use_key.text);
}

static void add_rank(const play *state, const stoa_world *world, lines *chat) {
    standing rows[MAX_PLAYERS];
    uint32_t count = list_standings(world, rows);
    for (uint32_t i = 0; i < count; i++)
        if (rows[i].slot == state->game->start.slot)
            add_line(chat, "Frags %" PRId64 ", place %u of %u", rows[i].frags, i + 1, count);
}

static void list_chat(play_online *online, const stoa_world *world, lines *chat) {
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

// `at` is where `anchor`, a share of its size, comes to lie. It shrinks to fit the frame's width.
static void draw_lines(stoa_draw_list *list, lines *shown, stoa_vec2 at, stoa_vec2 anchor) {
    if (!shown->count) return;
    shown->text[strlen(shown->text) - 1] = '\0';
    stoa_vec2 frame = stoa_draw_list_size(list);
    float size = fmaxf(roundf(fminf(frame.y / 40, frame.x / 50)), 9);
    size = fminf(size,
                 floorf(0.95f * size * frame.x /
                        stoa_measure_text(list, (stoa_text_style){.size = size}, shown->text).x));
    stoa_vec2 box = stoa_measure_text(list, (stoa_text_style){.size = size}, shown->text);
    at = (stoa_vec2){roundf(at.x * frame.x - anchor.x * box.x),
                     roundf(at.y * frame.y - anchor.y * box.y)};
    float margin = roundf(size / 3), row = box.y / (float)shown->count;
    stoa_rect panel = {at.x - margin, at.y - margin, box.x + 2 * margin, box.y + 2 * margin};
    stoa_draw_rect(list, panel, BACKING);
    if (shown->own)
        stoa_draw_rect(list, (stoa_rect){panel.x, at.y + row * (float)shown->own, panel.width, row},
                       OWN_ROW);
    stoa_draw_text(list, at, (stoa_text_style){.size = size}, "%s", shown->text);
}

static void draw(stoa_tick *tick) {
    play *state = stoa_tick_context(tick);
    const stoa_world *world = stoa_tick_current(tick);
    lines table = {0}, chat = {0};
    list_chat(&state->online, world, &chat);
    if (stoa_read_singleton(world, stoa_game)->state == STOA_STATE_LEVEL) {
        list_scores(state, world, &table);
        const char *awaited = state->game->field.respawns ? NULL : awaited_name(world);
        if (awaited && stoa_read_singleton(world, stoa_game)->ticks_dead)
            add_line(&chat, "Waiting for %s, who is still alive", awaited);
        if (state->game->start.deathmatch) add_rank(state, world, &chat);
    }
    screens *shown = &state->shown;
    if (shown->caption) {
        size_t used = strlen(shown->caption);
        snprintf(shown->caption + used, shown->caption_size - used, "%s%s", chat.text, table.text);
        return;
    }
    stoa_draw_list *list = stoa_screen_draw_list(state->screen);
    draw_lines(list, &table, (stoa_vec2){0.5f, 0.17f}, (stoa_vec2){0.5f, 0});
    draw_lines(list, &chat, (stoa_vec2){0.015f, 0.81f}, (stoa_vec2){0, 1});
}

static bool is_online(const stoa_tick *tick) {
    const play *state = stoa_tick_context(tick);
    return state->game->is_replica && !state->shown.hides_status;
}

stoa_system_desc online_drawer_system(play *state) {
    return (stoa_system_desc){.name = "draw_online",
                              .run = draw,
                              .when = is_online,
                              .context = state,
                              .presentation = true,
                              .beside = "render"};
}
