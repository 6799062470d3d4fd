// All that Undercroft adds to a game.
#include "effects/components.h"
#include "play/runs.h"

#include <stoa/undercroft.h>

#include <stdio.h>
#include <stdlib.h>

extern const stoa_embedded_file stoa__undercroft_pack[];

static const stoa_input_action keys[] = {
    {.name = "flare",
     .label = "Throw a flare",
     .keys = {"q", "mouse_middle", "pad_x"},
     .control = STOA_CONTROL_USE_ITEM},
    {0},
};

static const stoa_cli_option options[] = {
    {.name = "seed", .value = "N", .help = "An Undercroft run"},
    {.name = "floor", .value = "N", .help = "Its floor, 1 to 8 (1)", .low = 1, .high = FLOOR_COUNT},
    {0},
};

static bool choose_run(const stoa_app *app, stoa_scenario *start, stoa_error *err) {
    const char *seed = stoa_app_option(app, "seed"), *floor = stoa_app_option(app, "floor");
    if (!seed) return !floor || stoa_fail(err, STOA_ERR_USAGE, "--floor needs --seed");
    if (!(start->seed.given = seed_from_digits(seed, &start->seed.value)))
        return stoa_fail(err, STOA_ERR_USAGE, "--seed takes a whole number below 2^64, not \"%s\"",
                         seed);
    if (*start->map || stoa_app_option(app, "level"))
        return stoa_fail(err, STOA_ERR_USAGE, "--seed goes with neither --map nor --level");
    if (start->deathmatch) return stoa_fail(err, STOA_ERR_USAGE, "Undercroft is only for co-op");
    snprintf(start->kind, sizeof start->kind, UNDERCROFT_KIND);
    if (floor)
        snprintf(start->map, sizeof start->map, "%s", floor_names[strtoul(floor, NULL, 10) - 1]);
    return true;
}

static const stoa_campaign_kind kinds[] = {
    {.name = UNDERCROFT_KIND,
     .maps = floor_names,
     .open_level = open_floor,
     .has_level = has_saved_floor,
     .carried = {STOA_TYPES(stoa_armor, stoa_inventory)},
     .needs_base_pack = true,
     .is_one_life = true,
     .has_own_screens = true,
     .add_systems = add_run_systems,
     .set_up_level = set_up_floor,
     .carry_player = carry_delver,
     .carry = carry_run,
     .is_same_level = is_same_floor,
     .attach = attach_floor,
     .menu = {.title = "Enter the Undercroft",
              .featured = true,
              .describe = describe_first_entry,
              .choose = choose_first_entry,
              .add_items = add_run_items,
              .end_page = runs_page},
     .saving = {.applies = is_ranked_run, .open = open_run, .keep = save_current_run}},
    {0},
};

static void draw_run(const stoa_hud_frame *frame) {
    const run_view *view = &runs_of(frame->play)->view;
    run_snapshot now = {stoa_tick_current(frame->tick), stoa_tick_blend(frame->tick), frame->slot};
    if (!view->game ||
        stoa_read_singleton(now.snapshot, stoa_game)->state > STOA_STATE_INTERMISSION)
        return;
    if (frame->caption)
        run_describe(view, now, frame->caption, frame->caption_size);
    else
        run_draw(view, now, frame->list);
}

static const stoa_hud_layer layers[] = {{.name = "draw_run", .draw = draw_run, .always = true},
                                        {0}};

static const stoa_system_desc systems[] = {
    {.name = "relic_pointer",
     .run = follow_pointer,
     .presentation = true,
     .main_thread = true,
     .before = "watch"},
    {0},
};

stoa_module stoa_undercroft_module(void) {
    return (stoa_module){
        .name = UNDERCROFT_KIND,
        // Every world knows these, as any pack's actors may name them.
        .types = {STOA_TYPES(relic, elite, boss),
                  STOA_TYPES(vigor, regrowth, haste, leech, thorns, venom, spoils, fury, ward,
                             lantern, flares)},
        .systems = systems,
        .lint = lint_bosses,
        .stock_pack = stoa__undercroft_pack,
        .campaign_kinds = kinds,
        .input_actions = keys,
        .hud_layers = layers,
        .play = {.state_size = sizeof(play_runs),
                 .open = scan_runs,
                 .begin = begin_run,
                 .use_settings = write_run_notes,
                 .close = release_runs,
                 .respond = respond_to_offer,
                 .wants_pointer = wants_pointer},
        .cli_options = options,
        .choose_game = choose_run,
    };
}
