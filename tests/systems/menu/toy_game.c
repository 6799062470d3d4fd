#include "toy_game.h"

#include <stoa/utf8.h>

#include <stdio.h>
#include <string.h>

toy_game toy;
stoa_game_menu toy_table;
stoa_menu *menu;

#define NOTE(context, ...) snprintf(((toy_game *)(context))->asked, sizeof toy.asked, __VA_ARGS__)

static stoa_menu_status status(void *context) {
    return ((toy_game *)context)->status;
}

static bool campaign(void *context, uint32_t index, stoa_menu_campaign *out) {
    static const stoa_menu_campaign campaigns[] = {
        {"Saga", 2, true, false}, {"Walk", 1, false, false}, {"Crypt", 1, true, true}};
    if (index >= ((toy_game *)context)->campaign_count) return false;
    *out = campaigns[index];
    return true;
}

static const char *episode(void *context, uint32_t campaign_index, uint32_t index) {
    (void)context, (void)campaign_index;
    return index ? "Dusk" : "Dawn";
}

static void new_game(void *context, uint32_t campaign_index, uint32_t index, uint32_t skill) {
    NOTE(context, "new %u %u %u", campaign_index, index, skill);
}

static bool slot(void *context, uint32_t index, stoa_menu_slot *out) {
    if (index >= 3) return false;
    *out = ((toy_game *)context)->slots[index];
    return true;
}

static void load(void *context, uint32_t index) {
    NOTE(context, "load %u", index);
}

static void save(void *context, uint32_t index, const char *name) {
    NOTE(context, "save %u %s", index, name);
}

static bool option(void *context, uint32_t index, stoa_menu_option *out) {
    const toy_game *game = context;
    const stoa_menu_option options[] = {
        {"Sound", "Volume", "", .is_slider = true, .fraction = (float)game->volume / 10},
        {"Sound", "Echo", .value = game->echo ? "On" : "Off"},
        {"Keys", "Jump", "", .is_binding = true}};
    if (index >= 3) return false;
    *out = options[index];
    return true;
}

static void step_option(void *context, uint32_t index, int direction) {
    toy_game *game = context;
    if (index == 0) game->volume += direction;
    if (index == 1) game->echo = !game->echo;
}

static void slide_option(void *context, uint32_t index, float fraction) {
    cr_expect_eq(index, 0);
    ((toy_game *)context)->volume = (int)(10 * fraction);
}

static void bind_key(void *context, uint32_t index, stoa_key key) {
    cr_expect_eq(index, 2);
    ((toy_game *)context)->jump = key;
}

static void reset_options(void *context) {
    NOTE(context, "reset");
}

static void end_game(void *context) {
    NOTE(context, "end");
}

static void quit(void *context) {
    NOTE(context, "quit");
}

void toy_open(void) {
    toy = (toy_game){
        .status.level = "The Cellar", .campaign_count = 2, .slots[0].automatic = true, .volume = 5};
    toy_table = (stoa_game_menu){.context = &toy,
                                 .title = "TOY",
                                 .status = status,
                                 .campaign = campaign,
                                 .episode = episode,
                                 .new_game = new_game,
                                 .slot = slot,
                                 .load = load,
                                 .save = save,
                                 .option = option,
                                 .step_option = step_option,
                                 .slide_option = slide_option,
                                 .bind = bind_key,
                                 .reset_options = reset_options,
                                 .end_game = end_game,
                                 .quit = quit};
    cr_assert(menu = stoa_game_menu_create(&toy_table, NULL));
    stoa_menu_push(menu, stoa_main_page, 0);
}

void toy_close(void) {
    stoa_menu_destroy(menu);
}

void tap(stoa_key key) {
    stoa_menu_respond(menu, &(stoa_display_event){STOA_DISPLAY_KEY_DOWN, .key = key});
    stoa_menu_respond(menu, &(stoa_display_event){STOA_DISPLAY_KEY_UP, .key = key});
}

void type_text(const char *text) {
    while (*text)
        stoa_menu_respond(
            menu, &(stoa_display_event){STOA_DISPLAY_TEXT, .character = stoa_utf8_next(&text)});
}

const char *page_text(void) {
    static char text[4096];
    stoa_menu_refresh(menu);
    stoa_menu_print(menu, 64, 24, text, sizeof text);
    return text;
}

bool page_says(const char *words) {
    return strstr(page_text(), words);
}

bool is_selected(const char *label) {
    const char *mark = strstr(page_text(), "\n > ");
    return mark && !strncmp(mark + 4, label, strlen(label));
}

void move_to(const char *label) {
    for (int i = 0; i < 16 && !is_selected(label); i++) tap(STOA_KEY_DOWN);
    cr_assert(is_selected(label), "there is no \"%s\" in:\n%s", label, page_text());
}

void pick(const char *label) {
    move_to(label);
    tap(STOA_KEY_ENTER);
}
