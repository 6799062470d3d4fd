#include "pages.h"

static void play_sound(void *context, const char *cue) {
    const stoa_game_menu *game = context;
    game->play_sound(game->context, cue);
}

static const char *missing_function(const stoa_game_menu *game) {
    if (!game->status) return "status";
    if (!game->new_game) return "new_game";
    if (!game->quit) return "quit";
    if (game->slot && !game->load) return "load";
    return game->slot && !game->save ? "save" : NULL;
}

stoa_menu *stoa_game_menu_create(stoa_game_menu *game, stoa_error *err) {
    const char *missing = missing_function(game);
    if (missing) {
        stoa_fail(err, STOA_ERR_USAGE, "stoa_game_menu.%s is NULL", missing);
        return NULL;
    }
    return stoa_menu_create(
        &(stoa_menu_desc){.context = game, .play_sound = game->play_sound ? play_sound : NULL},
        err);
}

static void go_back(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    stoa_menu_pop(menu);
}

void stoa__list_question(stoa_menu *menu, const char *title, const char *remark,
                         stoa_menu_callback *yes, uint32_t argument) {
    stoa_menu_set_title(menu, title, remark);
    ADD_ITEM(menu, "Yes", .shortcut = 'y', .choose = yes, .argument = argument, .goes_back = true);
    ADD_ITEM(menu, "No", .shortcut = 'n', .choose = go_back, .preferred = true);
}

void stoa__ask_if_it_loses(stoa_menu *menu, stoa_menu_callback *question, stoa_menu_callback *go,
                           uint32_t argument) {
    if (game_of(menu)->status(game_of(menu)->context).has_progress)
        stoa_menu_push(menu, question, argument);
    else
        go(menu, argument);
}

typedef enum departure {
    END_GAME,
    QUIT,
} departure;

static void leave(stoa_menu *menu, uint32_t how) {
    const stoa_game_menu *game = game_of(menu);
    (how == QUIT ? game->quit : game->end_game)(game->context);
}

static void leave_question(stoa_menu *menu, uint32_t how) {
    stoa__list_question(menu, how == QUIT ? "Quit?" : "End this game?", LOSS_WARNING, leave, how);
}

static void ask_to_leave(stoa_menu *menu, uint32_t how) {
    if (how == QUIT && game_of(menu)->status(game_of(menu)->context).saves_on_quit)
        leave(menu, how);
    else
        stoa__ask_if_it_loses(menu, leave_question, leave, how);
}

static void open_page_number(stoa_menu *menu, uint32_t number) {
    static stoa_menu_callback *const pages[] = {stoa__load_page, stoa__save_page,
                                                stoa__options_page};
    stoa_menu_push(menu, pages[number], 0);
}

void stoa_main_page(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    const stoa_game_menu *game = game_of(menu);
    stoa_menu_status status = game->status(game->context);
    bool playing = status.playing;
    bool offers_slots = game->slot && !status.saves_itself;
    uint32_t latest = game->slot ? stoa__latest_slot(menu) : UINT32_MAX;
    stoa_menu_slot slot;
    stoa_menu_set_title(menu, game->title, NULL);
    if (playing) ADD_ITEM(menu, "Resume", .shortcut = 'r', .choose = go_back);
    if (!status.saves_itself) stoa__list_featured_games(menu);
    ADD_ITEM(menu, "New game", .shortcut = 'n', .choose = stoa__open_new_game);
    if ((!playing || status.offers_continue) && latest != UINT32_MAX &&
        game->slot(game->context, latest, &slot))
        ADD_ITEM(menu, "Continue", .detail = slot.level, .shortcut = 'c', .preferred = !playing,
                 .choose = stoa__ask_to_load, .argument = latest);
    if (offers_slots)
        ADD_ITEM(menu, "Load", .shortcut = 'l', .choose = open_page_number, .argument = 0);
    if (playing && offers_slots && !status.is_online)
        ADD_ITEM(menu, "Save", .shortcut = 's', .choose = open_page_number, .argument = 1);
    if (game->add_items) game->add_items(game->context, menu);
    if (game->option)
        ADD_ITEM(menu, "Options", .shortcut = 'o', .choose = open_page_number, .argument = 2);
    if (playing && game->end_game)
        ADD_ITEM(menu,
                 status.saves_itself ? "Suspend"
                 : status.is_online  ? "Leave game"
                                     : "End game",
                 .shortcut = 'e', .choose = ask_to_leave, .argument = END_GAME);
    ADD_ITEM(menu, "Quit", .shortcut = 'q', .choose = ask_to_leave, .argument = QUIT);
}
