#include <stoa/gallery.h>

#include <stdio.h>
#include <stdlib.h>

extern const stoa_embedded_file stoa__gallery_pack[];

static bool choose_level(const stoa_app *app, stoa_scenario *start, stoa_error *err) {
    const char *number = stoa_app_option(app, "level");
    if (!number) return true;
    if (*start->map) return stoa_fail(err, STOA_ERR_USAGE, "give --map or --level, not both");
    snprintf(start->map, sizeof start->map, "gallery%lu", strtoul(number, NULL, 10));
    start->tour = true;
    return true;
}

stoa_module stoa_gallery_module(void) {
    static const stoa_cli_option options[] = {
        {.name = "level", .value = "N", .help = "A level of the gallery, 0 to 6", .high = 6}, {0}};
    static const stoa_input_action keys[] = {{.name = "noclip",
                                              .label = "Gallery: noclip",
                                              .keys = {"n"},
                                              .control = STOA_CONTROL_NOCLIP},
                                             {.name = "previous_map",
                                              .label = "Gallery: previous map",
                                              .keys = {"left_bracket"},
                                              .control = STOA_CONTROL_PREVIOUS_MAP},
                                             {.name = "next_map",
                                              .label = "Gallery: next map",
                                              .keys = {"right_bracket"},
                                              .control = STOA_CONTROL_NEXT_MAP},
                                             {.name = "mipmaps",
                                              .label = "Gallery: mipmaps",
                                              .keys = {"m"},
                                              .control = STOA_CONTROL_MIPMAPS},
                                             {.name = "next_view",
                                              .label = "Gallery: view mode",
                                              .keys = {"v"},
                                              .control = STOA_CONTROL_NEXT_VIEW},
                                             {0}};
    return (stoa_module){.name = "gallery",
                         .stock_pack = stoa__gallery_pack,
                         .tour_formerly = "gallery",
                         .input_actions = keys,
                         .stoa_campaigns = {"campaigns/gallery.yaml"},
                         .cli_options = options,
                         .choose_game = choose_level};
}
