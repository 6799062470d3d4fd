#include <stoa/components/game.h>
#include <stoa/components/player.h>
#include <stoa/hud.h>
#include <stoa/scope_players.h>
#include <stoa/widgets.h>

#include <stdio.h>
#include <string.h>

enum {
    SHOWN_TICKS = 4 * 35,
    FADING_TICKS = 15,
    SMALLEST_TEXT = 10, // Pixels.
};

typedef struct stoa_inbox_line line;

static void drop_oldest(stoa_inbox *inbox) {
    memmove(inbox->lines, inbox->lines + 1, sizeof inbox->lines - sizeof(line));
    inbox->lines[STOA_INBOX_LINES - 1] = (line){0};
}

static void receive(stoa_inbox *inbox, const char *text) {
    size_t used = 0;
    while (used < STOA_INBOX_LINES && inbox->lines[used].ticks_left) used++;
    line added = {.times = 1, .ticks_left = SHOWN_TICKS};
    snprintf(added.text, sizeof added.text, "%.*s", STOA_MESSAGE_SIZE - 1, text);
    if (used && !strcmp(inbox->lines[used - 1].text, added.text)) {
        added.times += inbox->lines[--used].times;
    } else if (used == STOA_INBOX_LINES) {
        drop_oldest(inbox);
        used--;
    }
    inbox->lines[used] = added;
}

static void update(const stoa_tick *tick, stoa_entity player, stoa_inbox *inbox) {
    while (inbox->lines[0].ticks_left == 1) drop_oldest(inbox);
    for (size_t i = 0; i < STOA_INBOX_LINES; i++)
        if (inbox->lines[i].ticks_left) inbox->lines[i].ticks_left--;
    size_t count;
    const stoa_message *messages = stoa_events(tick, stoa_message, &count);
    for (size_t i = 0; i < count; i++)
        if (*messages[i].text && (!messages[i].to.bits || stoa_same_entity(messages[i].to, player)))
            receive(inbox, messages[i].text);
}

static void run(stoa_tick *tick) {
    for (stoa_query query = stoa_each(tick, stoa_player); stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            stoa_inbox first = {0}, *inbox = stoa_write(tick, query.ids[i], stoa_inbox);
            update(tick, query.ids[i], inbox ? inbox : &first);
            if (!inbox)
                stoa_scope_add(stoa_scope_of(tick), query.ids[i], stoa_type_of(stoa_inbox), &first);
        }
    }
}

static bool in_level(const stoa_tick *tick) {
    return stoa_read_singleton(tick, stoa_game)->state == STOA_STATE_LEVEL;
}

stoa_system_desc stoa_messages_system(void) {
    return (stoa_system_desc){.name = "messages",
                              .run = run,
                              .when = in_level,
                              .reads = {STOA_TYPES(stoa_game, stoa_player, stoa_message)},
                              .writes = {STOA_TYPES(stoa_inbox)}};
}

void stoa_messages_draw(const stoa_world *snapshot, uint32_t slot, stoa_draw_list *list) {
    const stoa_inbox *inbox = stoa_read(snapshot, stoa_player_in_slot(snapshot, slot), stoa_inbox);
    if (!inbox || !inbox->lines[0].ticks_left) return;
    stoa_ui ui = stoa_ui_snap(stoa_ui_begin(list, 32, 42), SMALLEST_TEXT);
    ui = stoa_ui_pad(ui, 0.025f * ui.width, 2);
    for (const line *next = inbox->lines; next < inbox->lines + STOA_INBOX_LINES; next++) {
        if (!next->ticks_left) break;
        char text[STOA_MESSAGE_SIZE + 16];
        int used = snprintf(text, sizeof text, "%.*s", STOA_MESSAGE_SIZE - 1, next->text);
        if (next->times > 1) snprintf(text + used, sizeof text - (size_t)used, " ×%u", next->times);
        ui.opacity = (float)next->ticks_left / FADING_TICKS;
        stoa_ui_style style = {.size = 1, .color = STOA_UI_GOLD, .align = 0.5f};
        stoa_ui_row(&ui, stoa_ui_text(ui, style, text));
    }
}
