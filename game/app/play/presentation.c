#include "play/presentation.h"

#include "console/console.h"
#include "play/play.h"

// Returns the one at an index in the order of drawing; past the last, one with no name.
static stoa_system_desc presenter(play *state, size_t index) {
    const stoa_system_desc systems[] = {
        stoa_controls_system(state->controls),
        relic_pointer_system(state),
        watch_system(state),
        joining_system(state),
        stoa_render_system(state->screen),
        first_person_system(&state->hands),
        automap_drawer(&state->shown),
        status_bar_drawer(&state->shown),
        intermission_drawer(&state->shown),
        run_drawer(&state->shown),
        finale_drawer(&state->shown),
        online_drawer_system(state),
        title_drawer_system(state),
        menu_ticker_system(state),
        menu_drawer_system(state),
        hud_system(&state->overlay),
        stoa_console_system(state->console),
        stoa_present_system(state->screen),
        console_prompter_system(state),
        stoa_audio_system(state->audio),
    };
    return index < sizeof systems / sizeof *systems ? systems[index] : (stoa_system_desc){0};
}

bool add_presentation(play *state, stoa_error *err) {
    state->hands = (first_person){state->screen, &state->view};
    for (size_t i = 0;; i++) {
        stoa_system_desc system = presenter(state, i);
        if (!system.name) return true;
        if (!stoa_world_add_system(state->game->world, &system, err)) return false;
    }
}

system_names presentation_names(void) {
    play unused = {0};
    system_names list = {{NULL}};
    for (size_t i = 0; i < MOST_PRESENTERS && presenter(&unused, i).name; i++)
        list.names[i] = presenter(&unused, i).name;
    return list;
}
