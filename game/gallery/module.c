#include <stoa/gallery.h>

#include <stdio.h>
#include <stdlib.h>

static bool choose_level(const stoa_app *app, stoa_scenario *start, stoa_error *err) {
    const char *number = stoa_app_option(app, "level");
    if (!number) return true;
    if (*start->map) return stoa_fail(err, STOA_ERR_USAGE, "give --map or --level, not both");
    snprintf(start->map, sizeof start->map, "gallery%lu", strtoul(number, NULL, 10));
    start->gallery = true;
    return true;
}

stoa_module stoa_gallery_module(void) {
    static const stoa_cli_option options[] = {
        {.name = "level", .value = "N", .help = "A level of the gallery, 0 to 5", .high = 5}, {0}};
    return (stoa_module){.name = "gallery",
                         .stoa_campaigns = {"campaigns/gallery.yaml"},
                         .cli_options = options,
                         .choose_game = choose_level};
}
