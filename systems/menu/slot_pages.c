// Loading and saving.
#include "pages.h"
#include "state.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

uint32_t stoa__latest_slot(const stoa_menu *menu) {
    const stoa_game_menu *game = game_of(menu);
    uint32_t latest = UINT32_MAX;
    int64_t when = INT64_MIN;
    stoa_menu_slot slot;
    for (uint32_t i = 0; game->slot(game->context, i, &slot); i++) {
        if (!slot.name || slot.damaged || slot.is_foreign || slot.saved_at < when) continue;
        latest = i;
        when = slot.saved_at;
    }
    return latest;
}

static void add_slot(stoa_menu *menu, const stoa_menu_slot *slot, stoa_menu_item item) {
    char detail[256] = "", date[32] = "";
    struct tm local;
    uint64_t seconds = slot->seconds_played;
    if (slot->name && !slot->damaged) {
        snprintf(detail, sizeof detail, "%.200s  %" PRIu64 ":%02u:%02u", slot->level,
                 seconds / 3600, (unsigned)(seconds / 60 % 60), (unsigned)(seconds % 60));
        if (slot->saved_at && localtime_r(&(time_t){slot->saved_at / 1000}, &local))
            strftime(date, sizeof date, "%d %b %H:%M", &local);
    }
    item.label = slot->name ? slot->name : "Empty slot";
    item.detail = slot->damaged ? "This save cannot be read" : detail;
    item.value = date;
    item.has_picture = true;
    item.picture = slot->picture;
    stoa_menu_add(menu, &item);
}

static void load(stoa_menu *menu, uint32_t slot) {
    game_of(menu)->load(game_of(menu)->context, slot);
}

static void load_question(stoa_menu *menu, uint32_t slot) {
    stoa__list_question(menu, "Load this game?", LOSS_WARNING, load, slot);
}

void stoa__ask_to_load(stoa_menu *menu, uint32_t slot) {
    stoa__ask_if_it_loses(menu, load_question, load, slot);
}

// A damaged slot can be chosen, for the game to say what is wrong with it.
void stoa__load_page(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    const stoa_game_menu *game = game_of(menu);
    uint32_t latest = stoa__latest_slot(menu);
    stoa_menu_slot slot;
    for (uint32_t i = 0; game->slot(game->context, i, &slot); i++)
        if (slot.name)
            add_slot(menu, &slot,
                     (stoa_menu_item){
                         .choose = stoa__ask_to_load, .argument = i, .preferred = i == latest});
    stoa_menu_set_title(menu, "Load", menu->count ? NULL : "No game has been saved yet.");
}

// The name stays in menu->typed while the question is asked.
static void save(stoa_menu *menu, uint32_t slot) {
    game_of(menu)->save(game_of(menu)->context, slot, menu->typed);
}

static void replace_question(stoa_menu *menu, uint32_t index) {
    stoa_menu_slot slot;
    if (game_of(menu)->slot(game_of(menu)->context, index, &slot))
        stoa__list_question(menu, "Replace this save?", slot.name, save, index);
}

static void take_name(stoa_menu *menu, uint32_t index, const char *name) {
    (void)name;
    stoa_menu_slot slot;
    if (game_of(menu)->slot(game_of(menu)->context, index, &slot) && slot.name)
        stoa_menu_push(menu, replace_question, index);
    else
        save(menu, index);
}

void stoa__save_page(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    const stoa_game_menu *game = game_of(menu);
    stoa_menu_set_title(menu, "Save", NULL);
    bool found_room = false;
    stoa_menu_slot slot;
    for (uint32_t i = 0; game->slot(game->context, i, &slot); i++) {
        if (slot.automatic) continue;
        bool keeps_name = slot.name && !slot.damaged;
        add_slot(menu, &slot,
                 (stoa_menu_item){.take_text = take_name,
                                  .suggestion =
                                      keeps_name ? slot.name : game->status(game->context).level,
                                  .argument = i,
                                  .preferred = !slot.name && !found_room});
        found_room |= !slot.name;
    }
}
