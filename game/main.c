#include <stoa/bot.h>
#include <stoa/doom.h>
#include <stoa/gallery.h>
#include <stoa/lua.h>
#include <stoa/starter.h>
#include <stoa/undercroft.h>

int main(int argc, char **argv) {
    stoa_app_desc app = {.name = "stoa",
                         .title = "Stoa",
                         .modules = {stoa_doom_module(), stoa_undercroft_module(),
                                     stoa_gallery_module(), stoa_bot_module(),
                                     stoa_starter_module(), stoa_lua_module()}};
    return stoa_app_main(argc, argv, &app);
}
