#include "play/presentation.h"

#include "console/console.h"
#include "play/play.h"

#include <string.h>

// Returns the one at an index in the order of drawing; past the last, one with no name.
static stoa_system_desc presenter(stoa_play *state, size_t index) {
    const stoa_system_desc systems[] = {
        stoa_controls_system(state->controls),
        file_watcher_system(state),
        joining_system(state),
        stoa_render_system(state->screen),
        first_person_system(&state->view_model),
        automap_drawer(&state->shown),
        intermission_drawer(&state->shown),
        finale_drawer(&state->shown),
        online_drawer_system(state),
        title_drawer_system(state),
        inspector_drawer_system(state),
        rewind_bar_system(state),
        menu_ticker_system(state),
        menu_drawer_system(state),
        hud_system(&state->overlay),
        stoa_console_system(state->console),
        stoa_present_system(state->screen),
        inspector_requests_system(state),
        console_prompter_system(state),
        scrubbing_system(state),
        stoa_audio_system(state->audio),
    };
    return index < sizeof systems / sizeof *systems ? systems[index] : (stoa_system_desc){0};
}

bool add_presentation(stoa_play *state, stoa_error *err) {
    state->view_model = (first_person){state->screen, &state->view};
    for (size_t i = 0;; i++) {
        stoa_system_desc system = presenter(state, i);
        if (!system.name) return true;
        if (!strcmp(system.name, "draw_finale") && !modules_add_presentation(state, err))
            return false;
        if (!stoa_world_add_system(state->game->world, &system, err)) return false;
    }
}

system_names presentation_names(const registry *modules) {
    stoa_play unused = {0};
    system_names list = {{NULL}};
    size_t count = 0;
    for (; presenter(&unused, count).name; count++)
        list.names[count] = presenter(&unused, count).name;
    for (uint32_t i = 0; i < modules->hud_layers.count; i++)
        list.names[count++] = ((const stoa_hud_layer *)modules->hud_layers.items[i])->name;
    FOR_EACH_MODULE (module, modules) {
        for (const stoa_system_desc *desc = module->systems; desc && desc->name; desc++)
            if (desc->presentation && count < MOST_PRESENTERS) list.names[count++] = desc->name;
    }
    return list;
}
