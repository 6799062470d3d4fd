#pragma once

#include <stoa/game_menu.h>

static inline const stoa_game_menu *game_of(const stoa_menu *menu) {
    return stoa_menu_context(menu);
}

#define ADD_ITEM(menu, ...) stoa_menu_add(menu, &(stoa_menu_item){__VA_ARGS__})

stoa_menu_callback stoa__load_page, stoa__save_page, stoa__options_page;
stoa_menu_callback stoa__open_new_game, stoa__ask_to_load;

// Lists a question: its title and its two answers. Either pops it.
void stoa__list_question(stoa_menu *menu, const char *title, const char *remark,
                         stoa_menu_callback *yes, uint32_t argument);

// Pushes the question if there is progress to lose, and otherwise goes ahead.
void stoa__ask_if_it_loses(stoa_menu *menu, stoa_menu_callback *question, stoa_menu_callback *go,
                           uint32_t argument);
#define LOSS_WARNING "What you have not saved will be lost."

// The sound slot that was saved last, or UINT32_MAX.
uint32_t stoa__latest_slot(const stoa_menu *menu);

void stoa__list_featured_games(stoa_menu *menu);
