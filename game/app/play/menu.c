#include "flow/flow.h"
#include "play/play.h"

#include <stoa/clock.h>

#include <ctype.h>
#include <string.h>

static stoa_menu_status tell_status(void *context) {
    const stoa_play *state = context;
    return (stoa_menu_status){.playing = !state->title.showing,
                              .has_progress =
                                  state->menu.has_progress && !state->game->is_replica &&
                                  (!state->game->start.saves_itself || !state->menu.saves_on_quit),
                              .is_online = state->game->is_replica,
                              .saves_itself = state->game->start.saves_itself,
                              .level = state->game->chapter->here.title,
                              .saves_on_quit = state->menu.saves_on_quit,
                              .offers_continue = state->menu.offers_continue};
}

static bool tell_campaign(void *context, uint32_t index, stoa_menu_campaign *out) {
    const offer_list *offers = &((const stoa_play *)context)->menu.offers;
    if (index >= offers->count) return false;
    const offer *game = &offers->items[index];
    *out = (stoa_menu_campaign){game->title, game->episode_count, !game->start.tour,
                                game->menu->featured};
    if (game->menu->describe) game->menu->describe(context, out);
    return true;
}

static const char *tell_episode(void *context, uint32_t campaign_index, uint32_t index) {
    return ((const stoa_play *)context)->menu.offers.items[campaign_index].episodes[index].title;
}

static stoa_menu_episode detail_episode(void *context, uint32_t campaign_index, uint32_t index) {
    const offered_episode *part =
        &((const stoa_play *)context)->menu.offers.items[campaign_index].episodes[index];
    return (stoa_menu_episode){
        .picture = part->picture, .shortcut = part->shortcut, .skips_skill = part->skips_skill};
}

static void ask_new_game(void *context, uint32_t campaign_index, uint32_t episode_index,
                         uint32_t skill) {
    stoa_play *state = context;
    const offer *game = &state->menu.offers.items[campaign_index];
    if (game->menu->choose) {
        game->menu->choose(state, skill);
        return;
    }
    stoa_scenario start = game->start;
    start.skill = skill;
    snprintf(start.map, sizeof start.map, "%s", game->episodes[episode_index].map);
    stoa_play_start(state, &start);
}

static bool tell_slot(void *context, uint32_t index, stoa_menu_slot *out) {
    const save_slots *saves = &((const stoa_play *)context)->menu.saves;
    if (index >= saves->count) return false;
    const save_slot *slot = &saves->slots[index];
    *out = (stoa_menu_slot){.name = slot->stamp ? slot->name : NULL,
                            .level = slot->level,
                            .seconds_played = slot->ticks / STOA_TICK_RATE,
                            .saved_at = slot->saved_at,
                            .picture = slot->picture,
                            .damaged = slot->damaged,
                            .automatic = slot->kind != SLOT_NAMED,
                            .is_foreign = slot->is_passed_over};
    return true;
}

static void ask_load(void *context, uint32_t slot) {
    stoa_play *state = context;
    state->menu.slot = slot;
    play_ask(state, ACTION_LOAD);
}

static void ask_save(void *context, uint32_t slot, const char *name) {
    stoa_play *state = context;
    state->menu.slot = slot;
    snprintf(state->menu.save_name, sizeof state->menu.save_name, "%s", name);
    play_ask(state, ACTION_SAVE);
}

static void add_items(void *context, stoa_menu *menu) {
    const offer_list *offers = &((const stoa_play *)context)->menu.offers;
    for (const offer *game = offers->items; game < offers->items + offers->count; game++)
        if (game->menu->add_items) game->menu->add_items(menu);
    modules_add_menu_items(context, menu);
    add_join_item(menu);
}

static void ask_end_game(void *context) {
    play_ask(context, ACTION_END_GAME);
}

static void ask_quit(void *context) {
    play_ask(context, ACTION_SAVE_AND_QUIT);
}

static void play_cue(void *context, const char *cue) {
    static const char *const sounds[][2] = {{"open", "swtchn"},   {"close", "swtchx"},
                                            {"move", "pstop"},    {"choose", "pistol"},
                                            {"adjust", "stnmov"}, {"refuse", "oof"}};
    for (size_t i = 0; i < sizeof sounds / sizeof *sounds; i++)
        if (!strcmp(sounds[i][0], cue))
            stoa_mixer_play(((stoa_play *)context)->mixer, sounds[i][1], STOA_CENTERED);
}

bool menu_create(stoa_play *state, const stoa_session *first, stoa_error *err) {
    play_menu *menu = &state->menu;
    snprintf(menu->title, sizeof menu->title, "%s", state->given->modules->title);
    for (char *at = menu->title; *at; at++) *at = (char)toupper((unsigned char)*at);
    menu->table = (stoa_game_menu){.context = state,
                                   .title = menu->title,
                                   .status = tell_status,
                                   .campaign = tell_campaign,
                                   .episode = tell_episode,
                                   .episode_details = detail_episode,
                                   .new_game = ask_new_game,
                                   .slot = tell_slot,
                                   .load = ask_load,
                                   .save = ask_save,
                                   .add_items = add_items,
                                   .end_game = ask_end_game,
                                   .quit = ask_quit,
                                   .play_sound = play_cue};
    menu_offer_options(&menu->table);
    return list_offers(state->given, &first->stack, &menu->offers, err) &&
           (menu->pages = stoa_game_menu_create(&menu->table, err));
}

void menu_release(play_menu *menu) {
    stoa_menu_destroy(menu->pages);
    slots_release(&menu->saves);
    stoa_arena_release(&menu->offers.arena);
}

// Escape opens it whatever is bound, so that no binding can shut the player out. At the title, so
// does nearly any key.
static bool opens_menu(const stoa_play *state, const stoa_display_event *event) {
    if (event->kind != STOA_DISPLAY_KEY_DOWN) return false;
    uint8_t action = state->chosen.actions[event->key];
    bool works_at_title = action == HOTKEY_QUICK_LOAD || action == HOTKEY_SCREENSHOT ||
                          action == HOTKEY_FULL_SCREEN || action == HOTKEY_CONSOLE ||
                          event->key == STOA_KEY_LEFT_ALT;
    return event->key == STOA_KEY_ESCAPE || action == HOTKEY_MENU ||
           (state->title.showing && !works_at_title);
}

// Trying a save takes as long as loading it, so that waits until the menu is open.
static void choose_save_to_continue(stoa_play *state, stoa_session *at_rest) {
    if (state->title.showing || state->menu.offers_continue)
        slots_try_latest(&state->menu.saves, state->given, at_rest);
}

bool menu_respond(stoa_play *state, const stoa_display_event *event) {
    play_menu *menu = &state->menu;
    if (stoa_menu_respond(menu->pages, event)) {
        if (!stoa_menu_is_open(menu->pages)) play_ask(state, ACTION_NOTHING);
        return true;
    }
    if (!opens_menu(state, event)) return false;
    menu->has_progress |= !state->title.showing && !stoa_runner_paused(state->runner);
    stoa_controls_let_go(state->controls);
    play_ask(state, ACTION_NOTHING);
    // The next key may be here already. A first scan frees no picture that could be in use.
    if (!menu->saves.count) slots_scan(&menu->saves, state->given);
    choose_save_to_continue(state, NULL); // Other threads are still using the game.
    stoa_menu_push(menu->pages, stoa_main_page, 0);
    return true;
}

void menu_catch_up(stoa_play *state) {
    play_menu *menu = &state->menu;
    menu->has_progress = has_unsaved_progress(state);
    menu->saves_on_quit = saves_on_quit(state);
    menu->offers_continue = state->saves.offers_continue;
    bool is_open = stoa_menu_is_open(menu->pages);
    if (is_open || menu->saves.count) slots_scan(&menu->saves, state->given);
    if (is_open) choose_save_to_continue(state, state->game);
    stoa_menu_refresh(menu->pages);
}

static void tick_menu(stoa_tick *tick) {
    stoa_play *state = stoa_tick_context(tick);
    stoa_menu_tick(state->menu.pages, stoa_clock_now());
}

stoa_system_desc menu_ticker_system(stoa_play *state) {
    return (stoa_system_desc){.name = "menu_ticker",
                              .run = tick_menu,
                              .context = state,
                              .presentation = true,
                              .main_thread = true};
}

// In a terminal, the hud prints it instead.
static void draw_menu(stoa_tick *tick) {
    stoa_play *state = stoa_tick_context(tick);
    if (!state->given->terminal)
        stoa_menu_draw(state->menu.pages, stoa_screen_draw_list(state->screen));
}

stoa_system_desc menu_drawer_system(stoa_play *state) {
    return (stoa_system_desc){.name = "menu",
                              .run = draw_menu,
                              .context = state,
                              .presentation = true,
                              .beside = "render"};
}
