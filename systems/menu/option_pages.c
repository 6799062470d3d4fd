// A page for each group of the game's options.
#include "pages.h"

#include <stdio.h>
#include <string.h>

static void step(stoa_menu *menu, uint32_t option, int direction) {
    game_of(menu)->step_option(game_of(menu)->context, option, direction);
}

static void slide(stoa_menu *menu, uint32_t option, float fraction) {
    game_of(menu)->slide_option(game_of(menu)->context, option, fraction);
}

static void bind_key(stoa_menu *menu, uint32_t option, stoa_key key) {
    game_of(menu)->bind(game_of(menu)->context, option, key);
}

typedef struct group_name {
    char text[64];
} group_name;

// Returns whether the option is the first of a group other than *group, which becomes its own.
static bool starts_group(const stoa_menu_option *option, group_name *group) {
    if (!strncmp(option->group, group->text, sizeof group->text - 1)) return false;
    snprintf(group->text, sizeof group->text, "%s", option->group);
    return true;
}

static void group_page(stoa_menu *menu, uint32_t first) {
    const stoa_game_menu *game = game_of(menu);
    group_name group = {""};
    stoa_menu_option option;
    for (uint32_t i = first; game->option(game->context, i, &option); i++) {
        if (starts_group(&option, &group) && i > first) break;
        if (i == first) stoa_menu_set_title(menu, option.group, NULL);
        ADD_ITEM(menu, option.label, option.value, .fraction = option.fraction, .argument = i,
                 .adjust = !option.is_binding && game->step_option ? step : NULL,
                 .slide = option.is_slider && game->slide_option ? slide : NULL,
                 .take_key = option.is_binding && game->bind ? bind_key : NULL);
    }
}

static void open_group(stoa_menu *menu, uint32_t first) {
    stoa_menu_push(menu, group_page, first);
}

static void reset(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    game_of(menu)->reset_options(game_of(menu)->context);
}

static void reset_question(stoa_menu *menu, uint32_t unused) {
    stoa__list_question(menu, "Restore the defaults?", "Your options and keys will be lost.", reset,
                        unused);
}

static void ask_to_reset(stoa_menu *menu, uint32_t unused) {
    stoa_menu_push(menu, reset_question, unused);
}

void stoa__options_page(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    const stoa_game_menu *game = game_of(menu);
    stoa_menu_set_title(menu, "Options", NULL);
    group_name group = {""};
    stoa_menu_option option;
    for (uint32_t i = 0; game->option(game->context, i, &option); i++)
        if (starts_group(&option, &group))
            ADD_ITEM(menu, option.group, .choose = open_group, .argument = i);
    if (game->reset_options) ADD_ITEM(menu, "Restore defaults", .choose = ask_to_reset);
}
