#include "flow/flow.h"
#include "identity.h"
#include "play/play.h"
#include "saves/saves.h"

#include <stoa/components.h>
#include <stoa/file.h>

#define TURN_RATE 5.0f // Degrees a second.

enum {
    LOOK_TICKS = 14 * STOA_TICK_RATE,
    BOT_TICKS = 30 * STOA_TICK_RATE,
    DEMO_TICKS = 60 * STOA_TICK_RATE, // At most.
};

void title_end(title_pages *title) {
    stoa_demo_destroy(title->demo);
    pilot_release(&title->player);
    *title = (title_pages){0};
}

static stoa_demo *open_demo(const options *given, uint32_t number) {
    stoa_data_path where;
    stoa_arena scratch = {0};
    size_t count = 0;
    const stoa_folder_entry *files = stoa_find_data_path("demos", &where, NULL)
                                         ? stoa_folder_list(where.file, &scratch, &count, NULL)
                                         : NULL;
    const stoa_folder_entry *file = files && count ? &files[number % count] : NULL;
    const char *path = file && file->kind == STOA_FILE_REGULAR
                           ? stoa_arena_print(&scratch, "%s/%s", where.file, file->name)
                           : NULL;
    stoa_demo *demo = path ? open_replay(given, path, NULL) : NULL;
    stoa_arena_release(&scratch);
    return demo;
}

// NULL if there is no demo that these packs and rules can play.
static stoa_session *open_attract_demo(stoa_play *state, uint32_t number) {
    stoa_demo *demo = open_demo(state->given, number);
    stoa_session *attract = demo ? session_open_demo(state->given, demo, &(stoa_error){0}) : NULL;
    if (attract && stoa_demo_verifiable(demo, attract->world)) {
        state->title.demo = demo;
        state->title.last_tick = DEMO_TICKS;
        return attract;
    }
    stoa_session_close(attract);
    stoa_demo_destroy(demo);
    return NULL;
}

// NULL if the level cannot be had.
static stoa_session *open_attract_level(stoa_play *state, stoa_session *home,
                                        const campaign_def *campaign, uint32_t number) {
    if (!campaign) return NULL;
    const episode *part = &campaign->episodes[number % campaign->episode_count];
    stoa_scenario start = {.skill = 3};
    snprintf(start.map, sizeof start.map, "%s",
             part->levels[number / campaign->episode_count % part->level_count].location.map);
    stoa_session *attract = stoa_session_open_beside(state->given, home, &start, &(stoa_error){0});
    if (!attract) return NULL;
    title_pages *title = &state->title;
    if (state->given->modules->bot && stoa_read_singleton(attract->world, stoa_totals)->kills &&
        pilot_begin(&title->player, attract, 0, NULL))
        title->last_tick = BOT_TICKS;
    else
        stoa_remove(attract->world, stoa_find_player(attract->world, 0), stoa_view_model);
    return attract;
}

// Returns home, or else another session, having closed it.
static stoa_session *open_page(stoa_play *state, stoa_session *home, uint32_t page) {
    title_pages *title = &state->title;
    const campaign_def *campaign = campaigns_find(&home->stack.campaigns, home->map->name).campaign;
    uint32_t pictures = campaign ? campaign->title_picture_count : 0;
    if (pictures && page % 2 == 0) {
        stoa_texture_name name = {.name = campaign->title_pictures[page / 2 % pictures]};
        title->picture = stoa_art_texture(home->stack.art, name, NULL);
    }
    if (title->picture) {
        title->music = campaign->title_music;
        stoa_enter_state(home->world, STOA_STATE_TITLE);
        return home;
    }
    uint32_t number = pictures ? page / 2 : page;
    stoa_session *attract = open_attract_demo(state, number);
    if (!attract) attract = open_attract_level(state, home, campaign, number);
    if (!attract) return home;
    stoa_session_close(home);
    return attract;
}

static bool show_page(stoa_play *state, stoa_session *home, uint32_t page, stoa_error *err) {
    stoa_scenario start = {.skill = 3, .no_monsters = true};
    if (!home && !(home = stoa_session_open_beside(state->given, state->game, &start, err)))
        return false;
    title_end(&state->title);
    state->title = (title_pages){.showing = true, .next_page = page + 1, .last_tick = LOOK_TICKS};
    state->paused = false;
    stoa_screen_wipe(state->screen);
    stoa_session *shown = open_page(state, home, page);
    state->title.looks_around = !state->title.demo && !state->title.player.bot;
    return play_begin(state, shown, err);
}

bool title_begin(stoa_play *state, stoa_session *home, stoa_error *err) {
    stoa_menu_close(state->menu.pages);
    return show_page(state, home, 0, err);
}

bool title_turn_page(stoa_play *state, stoa_error *err) {
    return show_page(state, NULL, state->title.next_page, err);
}

static bool look_around(stoa_world *world, void *context) {
    (void)context;
    float seconds = (float)stoa_world_tick(world) / STOA_TICK_RATE;
    *stoa_write_all(world, stoa_input, NULL) = (stoa_input){.yaw = TURN_RATE * (seconds - 5)};
    return true;
}

static bool let_bot_play(stoa_world *world, void *player) {
    *stoa_write_all(world, stoa_input, NULL) = pilot_play(player, world);
    return true;
}

void title_direct(title_pages *title, const stoa_world *world, stoa_run_desc *run) {
    run->replay = title->demo;
    run->before_tick = title->demo ? NULL : title->player.bot ? let_bot_play : look_around;
    run->context = &title->player;
    run->ticks = title->last_tick - stoa_world_tick(world);
}

bool title_page_is_over(const title_pages *title, stoa_world *world) {
    return !stoa_game_goes_on(world, NULL) || stoa_world_tick(world) >= title->last_tick ||
           (title->demo && !stoa_demo_ticks_left(title->demo));
}
