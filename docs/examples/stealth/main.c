#include "stealth.h"

int main(int argc, char **argv) {
    stoa_app_desc app = {.name = "stealth",
                         .modules = {stoa_doom_module(), thief_module(), guards_module()}};
    app.modules[0].stoa_campaigns[0] = NULL; // Keeps Freedoom's campaigns out of the menu.
    return stoa_app_main(argc, argv, &app);
}
