#include "app.h"

#include <stoa/file.h>

static void ask(stoa_menu *menu, uint32_t wanted) {
    app *self = stoa_menu_context(menu);
    self->wish = (wish)wanted;
    stoa_menu_close(menu);
}

static void offer(stoa_menu *menu, const char *label, wish wanted) {
    stoa_menu_add(menu, &(stoa_menu_item){.label = label, .choose = ask, .argument = wanted});
}

void main_page(stoa_menu *menu, uint32_t unused) {
    (void)unused;
    const app *self = stoa_menu_context(menu);
    stoa_menu_set_title(menu, "Shooting Range", self->problem.code ? self->problem.message : NULL);
    offer(menu, "Play", WISH_RESUME);
    offer(menu, "New game", WISH_NEW_GAME);
    offer(menu, "Save", WISH_SAVE);
    if (stoa_file_kind_of(SAVE_FILE) == STOA_FILE_REGULAR) offer(menu, "Load", WISH_LOAD);
    offer(menu, "Quit", WISH_QUIT);
}

bool respond(stoa_tick *tick, const stoa_display_event *event, void *context) {
    app *self = context;
    bool was_open = stoa_menu_is_open(self->menu);
    bool kept = stoa_menu_respond(self->menu, event);
    if (!kept && event->kind == STOA_DISPLAY_KEY_DOWN && event->key == STOA_KEY_ESCAPE)
        stoa_menu_push(self->menu, main_page, 0);
    if (event->kind == STOA_DISPLAY_QUIT) self->wish = WISH_QUIT;
    if (self->wish != WISH_RESUME || stoa_menu_is_open(self->menu) != was_open)
        stoa_tick_stop(tick);
    return kept;
}
