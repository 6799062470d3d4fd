#include "console/console.h"
#include "play/play.h"

#include <stoa/inspect.h>
#include <stoa/private/console.h>

#include <stdio.h>

// It sees through walls, so even looking would be cheating where anything is at stake.
static bool may_inspect(const stoa_play *state, stoa_error *err) {
    if (!state->given->terminal) return may_debug(state->game, "the inspector", err);
    return stoa_fail(err, STOA_ERR_USAGE,
                     "the inspector is off in a terminal; try `list`, `get` and `set`");
}

static void toggle_watch(stoa_play *state, const char *line) {
    stoa_words words;
    stoa_words_split(&words, line);
    stoa_error err;
    if (!unwatch_by_words(state->game, &words, &err) && !watch_by_words(state->game, &words, &err))
        stoa_inspector_show_failure(state->inspecting.inspector, err.message);
}

void inspecting_carry_out(stoa_play *state) {
    char *watch = state->inspecting.watch;
    stoa_error err;
    if (!may_inspect(state, &err))
        stoa_play_show_error(state, &err);
    else if (*watch)
        toggle_watch(state, watch);
    *watch = '\0';
}

// A reload or a load of the same level keeps its ids, and so the selection.
void inspecting_begin(stoa_play *state) {
    play_inspecting *own = &state->inspecting;
    const stoa_session *game = state->game;
    if (own->map_digest != game->start.map_digest)
        stoa_inspector_reset(own->inspector, stoa_find_player(game->world, game->start.slot));
    own->map_digest = game->start.map_digest;
}

static void capture(const stoa_play *state) {
    stoa_inspector *inspector = state->inspecting.inspector;
    stoa_error err;
    if (!stoa_inspector_capture(inspector, state->game->world, state->game->map->level, &err))
        stoa_inspector_show_failure(inspector, err.message);
}

static bool before_tick(stoa_world *world, void *context) {
    const stoa_run_desc *inner = &((stoa_play *)context)->inspecting.inner;
    return !inner->before_tick || inner->before_tick(world, inner->context);
}

static bool after_tick(stoa_world *world, void *context) {
    const stoa_play *state = context;
    const stoa_run_desc *inner = &state->inspecting.inner;
    bool goes_on = !inner->after_tick || inner->after_tick(world, inner->context);
    if (*stoa_read_all(world, stoa_input, NULL)->command) {
        char why[STOA_CONSOLE_LINE_SIZE] = "";
        if (state->game->command_failed) stoa_console_read(state->console, 0, why);
        stoa_inspector_show_failure(state->inspecting.inspector, why);
    }
    capture(state);
    return goes_on;
}

static bool is_on_screen(const stoa_play *state) {
    return stoa_inspector_is_open(state->inspecting.inspector) &&
           !stoa_menu_is_open(state->menu.pages);
}

void inspecting_direct(stoa_play *state, stoa_run_desc *run) {
    play_inspecting *own = &state->inspecting;
    if (!may_inspect(state, NULL)) stoa_inspector_set_open(own->inspector, false);
    if (!is_on_screen(state)) state->overlay.left_margin = 0;
    if (!stoa_inspector_is_open(own->inspector)) return;
    capture(state);
    own->inner = *run;
    run->before_tick = before_tick;
    run->after_tick = after_tick;
    run->context = state;
}

static void toggle(stoa_play *state) {
    stoa_inspector *inspector = state->inspecting.inspector;
    if (may_inspect(state, NULL))
        stoa_inspector_set_open(inspector, !stoa_inspector_is_open(inspector));
    else
        play_ask(state, ACTION_INSPECTOR);
}

bool inspecting_respond(stoa_play *state, const stoa_display_event *event) {
    stoa_inspector *inspector = state->inspecting.inspector;
    bool is_release = event->kind == STOA_DISPLAY_KEY_UP;
    if (!is_release && (state->title.showing || stoa_menu_is_open(state->menu.pages))) return false;
    bool was_open = stoa_inspector_is_open(inspector);
    bool wanted_pointer = stoa_inspector_wants_pointer(inspector);
    bool kept = (wanted_pointer && rewind_take_pointer(state, event)) ||
                stoa_inspector_respond(inspector, event);
    if (!kept && event->kind == STOA_DISPLAY_KEY_DOWN &&
        state->chosen.actions[event->key] == HOTKEY_INSPECTOR) {
        toggle(state);
        kept = true;
    }
    if (was_open != stoa_inspector_is_open(inspector) ||
        wanted_pointer != stoa_inspector_wants_pointer(inspector))
        play_ask(state, ACTION_NOTHING);
    return kept;
}

bool run_inspect(void *context, const stoa_words *words, stoa_error *err) {
    stoa_play *state = context;
    stoa_inspector *inspector = state->inspecting.inspector;
    if (!may_inspect(state, err)) return false;
    stoa_entity entity;
    if (words->count == 2 && find_entity(state->game, words->word[1], &entity, NULL))
        stoa_inspector_select(inspector, entity);
    else if (words->count > 1)
        stoa_inspector_search(inspector, words->rest[1]);
    stoa_inspector_set_open(inspector, true);
    stoa_console_close(state->console);
    return true;
}

static bool is_wanted(const stoa_tick *tick) {
    return is_on_screen(stoa_tick_context(tick));
}

static void draw(stoa_tick *tick) {
    stoa_play *state = stoa_tick_context(tick);
    bool shows_map = stoa_automap_takes(state->game->automap, STOA_AUTOMAP_ZOOM_IN);
    stoa_inspector_frame frame = {
        .list = stoa_screen_draw_list(state->screen),
        .scene = shows_map ? NULL : stoa_screen_scene(state->screen),
        .snapshots = {stoa_tick_previous(tick), stoa_tick_current(tick), stoa_tick_blend(tick)},
        .catalog = state->game->catalog,
        .paused = stoa_runner_paused(stoa_tick_runner(tick))};
    state->overlay.left_margin = stoa_inspector_draw(state->inspecting.inspector, &frame);
}

stoa_system_desc inspector_drawer_system(stoa_play *state) {
    return (stoa_system_desc){.name = "draw_inspector",
                              .run = draw,
                              .context = state,
                              .when = is_wanted,
                              .presentation = true,
                              .beside = "render"};
}

static void serve(stoa_play *state, stoa_tick *tick, const stoa_inspector_request *request) {
    play_inspecting *own = &state->inspecting;
    stoa_entity_text id = stoa_entity_name(request->entity);
    const char *entity = request->entity.bits ? id.text : "world";
    char line[STOA_CONSOLE_LINE_SIZE];
    stoa_error err;
    switch (request->kind) {
    case STOA_INSPECTOR_SET:
        snprintf(line, sizeof line, "set %s %s %s", entity, request->path, request->value);
        if (!send_to_world(state, line, &err))
            stoa_inspector_show_failure(own->inspector, err.message);
        break;
    case STOA_INSPECTOR_WATCH:
        snprintf(own->watch, sizeof own->watch, "watch %s %s", entity, request->path);
        play_request(state, tick, ACTION_INSPECTOR);
        break;
    case STOA_INSPECTOR_PAUSE: play_press(state, tick, HOTKEY_PAUSE); break;
    case STOA_INSPECTOR_STEP:
    case STOA_INSPECTOR_STEP_BACK:
        if (!state->paused) play_press(state, tick, HOTKEY_PAUSE);
        play_press(state, tick,
                   request->kind == STOA_INSPECTOR_STEP ? HOTKEY_STEP : HOTKEY_STEP_BACK);
        break;
    }
}

// With no ticks to look after, it ends the run, as the world is also free between runs.
static void serve_requests(stoa_tick *tick) {
    stoa_play *state = stoa_tick_context(tick);
    stoa_inspector *inspector = state->inspecting.inspector;
    stoa_inspector_request request;
    while (!*state->inspecting.watch && !command_waits(state) &&
           stoa_inspector_take_request(inspector, &request))
        serve(state, tick, &request);
    if (stoa_runner_paused(state->runner) && stoa_inspector_is_stale(inspector))
        play_request(state, tick, ACTION_NOTHING);
}

stoa_system_desc inspector_requests_system(stoa_play *state) {
    return (stoa_system_desc){.name = "inspector_requests",
                              .run = serve_requests,
                              .context = state,
                              .presentation = true,
                              .main_thread = true};
}
