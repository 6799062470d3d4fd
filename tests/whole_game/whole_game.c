#include "whole_game.h"

#include <stoa/bot.h>
#include <stoa/doom.h>
#include <stoa/gallery.h>
#include <stoa/lua.h>
#include <stoa/undercroft.h>

#include <stdlib.h>

registry whole_game;

__attribute__((constructor)) static void fill(void) {
    static stoa_app_desc desc;
    desc =
        (stoa_app_desc){.name = "stoa",
                        .modules = {stoa_doom_module(), stoa_undercroft_module(),
                                    stoa_gallery_module(), stoa_bot_module(), stoa_lua_module()}};
    if (!registry_fill(&whole_game, &desc, NULL)) abort();
}
