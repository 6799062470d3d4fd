// The menu's page for joining a server.
#include "play/play.h"

static stoa_play *play_of(const stoa_menu *menu) {
    return ((const stoa_game_menu *)stoa_menu_context(menu))->context;
}

static void take_field(stoa_menu *menu, uint32_t field, const char *text) {
    snprintf(play_of(menu)->online.fields[field], JOIN_FIELD_SIZE, "%s", text);
}

static void ask_to_join(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    play_ask(play_of(menu), ACTION_JOIN);
}

static void join_page(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    static const char *const labels[JOIN_FIELDS] = {"Address", "Name", "Password"};
    static const char *const details[JOIN_FIELDS] = {
        "HOST or HOST:PORT", "What the other players call you", "The server's, if it has one"};
    stoa_menu_set_title(menu, "Join", "A game that `stoa serve` is hosting");
    for (join_field field = 0; field < JOIN_FIELDS; field++) {
        const char *text = play_of(menu)->online.fields[field];
        bool hidden = field == JOIN_PASSWORD;
        stoa_menu_add(menu, &(stoa_menu_item){.label = labels[field],
                                              .value = hidden && *text ? "******" : text,
                                              .detail = details[field],
                                              .argument = field,
                                              .take_text = take_field,
                                              .suggestion = hidden ? "" : text});
    }
    stoa_menu_add(menu,
                  &(stoa_menu_item){.label = "Connect", .shortcut = 'c', .choose = ask_to_join});
}

static void open_join_page(stoa_menu *menu, uint32_t unused) {
    stoa_menu_push(menu, join_page, unused);
}

void add_join_item(stoa_menu *menu) {
    if (play_of(menu)->title.showing)
        stoa_menu_add(
            menu, &(stoa_menu_item){.label = "Join", .shortcut = 'j', .choose = open_join_page});
}
