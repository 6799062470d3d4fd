#include "rules.h"

#include <stoa/doom.h>
#include <stoa/hud.h>

#define NAME "doom"

extern const stoa_embedded_file stoa__doom_pack[];

typedef struct doom_state {
    stoa_status_bar *status_bar;
} doom_state;

static uint32_t weapon_key(const void *context, uint32_t weapon) {
    const stoa_actor_library *actors = context;
    return weapon < actors->actor_count ? actors->actors[weapon].weapon.slot : 0;
}

static void release_status_bar(stoa_play *play) {
    stoa_status_bar_destroy(((doom_state *)stoa_play_state(play, NAME))->status_bar);
}

static bool make_status_bar(stoa_play *play, stoa_error *err) {
    const stoa_session *game = stoa_play_session(play);
    stoa_status_bar_desc bar = {.art = stoa_session_art(game),
                                .slot = stoa_session_scenario(game)->slot,
                                .weapon_key = weapon_key,
                                .context = stoa_session_actors(game)};
    release_status_bar(play);
    doom_state *state = stoa_play_state(play, NAME);
    return (state->status_bar = stoa_status_bar_create(&bar, err));
}

static void draw_status_bar(const stoa_hud_frame *frame) {
    const doom_state *state = stoa_play_state(frame->play, NAME);
    const stoa_world *snapshot = stoa_tick_current(frame->tick);
    stoa_session *game = stoa_play_session(frame->play);
    stoa_error err;
    if (stoa_session_scenario(game)->tour && !stoa_session_rules(game)->player->carries) return;
    if (frame->caption)
        stoa_hud_describe(state->status_bar, snapshot, frame->caption, frame->caption_size);
    else if (!stoa_status_bar_draw(state->status_bar, snapshot, frame->list, &err))
        stoa_tick_fail(frame->tick, &err);
    else if (!frame->at_title)
        stoa_messages_draw(snapshot, frame->slot, frame->list);
}

stoa_module stoa_doom_module(void) {
    static const stoa_hud_layer layers[] = {{.name = "draw_status_bar", .draw = draw_status_bar},
                                            {0}};
    return (stoa_module){
        .name = NAME,
        .add_systems = doom_add_systems,
        .stock_pack = stoa__doom_pack,
        .base_pack = "freedoom2.wad",
        .base_pack_advice =
            "Freedoom is not installed; for its maps and art, install the package `freedoom`",
        .stoa_campaigns = {"campaigns/freedoom1.yaml", "campaigns/freedoom2.yaml"},
        .hud_layers = layers,
        .play = {.state_size = sizeof(doom_state),
                 .begin = make_status_bar,
                 .close = release_status_bar},
    };
}
