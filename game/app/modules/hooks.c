#include "play/play.h"

#include <stoa/components/game.h>

#include <stdlib.h>

bool modules_prepare(stoa_play *state, stoa_error *err) {
    const registry *all = state->given->modules;
    for (uint32_t i = 0; i < all->module_count; i++)
        if (!(state->modules.states[i] = calloc(1, all->modules[i].play.state_size + 1)))
            return stoa_fail_memory(err);
    return true;
}

void modules_open(stoa_play *state) {
    FOR_EACH_MODULE (module, state->given->modules) {
        if (module->play.open) module->play.open(state);
    }
}

bool modules_begin(stoa_play *state, stoa_error *err) {
    FOR_EACH_MODULE (module, state->given->modules) {
        if (module->play.begin && !module->play.begin(state, err)) return false;
    }
    return true;
}

void modules_use_settings(stoa_play *state) {
    FOR_EACH_MODULE (module, state->given->modules) {
        if (module->play.use_settings) module->play.use_settings(state);
    }
}

void modules_close(stoa_play *state) {
    const registry *all = state->given->modules;
    for (uint32_t i = all->module_count; i--;) {
        if (state->modules.states[i] && all->modules[i].play.close)
            all->modules[i].play.close(state);
        free(state->modules.states[i]);
        state->modules.states[i] = NULL;
    }
}

void modules_add_menu_items(stoa_play *state, stoa_menu *menu) {
    FOR_EACH_MODULE (module, state->given->modules) {
        if (module->play.add_menu_items) module->play.add_menu_items(state, menu);
    }
}

bool modules_respond(stoa_play *state, const stoa_tick *tick, const stoa_display_event *event) {
    FOR_EACH_MODULE (module, state->given->modules) {
        if (module->play.respond && module->play.respond(state, tick, event)) return true;
    }
    return false;
}

bool modules_want_pointer(stoa_play *state) {
    FOR_EACH_MODULE (module, state->given->modules) {
        if (module->play.wants_pointer && module->play.wants_pointer(state)) return true;
    }
    return false;
}

static bool layer_shows(const stoa_tick *tick) {
    const struct layer_binding *bound = stoa_tick_context(tick);
    return bound->layer->always ||
           (!bound->state->shown.hides_status &&
            stoa_read_singleton(stoa_tick_current(tick), stoa_game)->state == STOA_STATE_LEVEL);
}

static void draw_layer(stoa_tick *tick) {
    const struct layer_binding *bound = stoa_tick_context(tick);
    const screens *shown = &bound->state->shown;
    uint32_t slot = shown->game->start.slot;
    bound->layer->draw(
        &(stoa_hud_frame){.play = bound->state,
                          .tick = tick,
                          .slot = slot,
                          .context = bound->layer->context,
                          .at_title = shown->at_title,
                          .list = stoa_screen_draw_list(shown->screen),
                          .caption = shown->caption,
                          .caption_size = shown->caption_size,
                          .player = stoa_find_player(stoa_tick_current(tick), slot)});
}

static bool add_layers(stoa_play *state, stoa_error *err) {
    const entry_list *layers = &state->game->modules->hud_layers;
    for (uint32_t i = 0; i < layers->count; i++) {
        struct layer_binding *bound = &state->modules.layers[i];
        *bound = (struct layer_binding){state, layers->items[i]};
        stoa_system_desc system = {.name = bound->layer->name,
                                   .run = draw_layer,
                                   .when = layer_shows,
                                   .context = bound,
                                   .presentation = true,
                                   .beside = "render"};
        if (!stoa_world_add_system(state->game->world, &system, err)) return false;
    }
    return true;
}

bool modules_add_presentation(stoa_play *state, stoa_error *err) {
    if (!add_layers(state, err)) return false;
    FOR_EACH_MODULE (module, state->given->modules) {
        for (const stoa_system_desc *desc = module->systems; desc && desc->name; desc++) {
            stoa_system_desc system = *desc;
            if (!system.context) system.context = state;
            if (system.presentation && !stoa_world_add_system(state->game->world, &system, err))
                return false;
        }
    }
    return true;
}
