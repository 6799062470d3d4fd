// What passes between the inspector's three threads: captures, frames and requests.
#include "state.h"
#include "view.h"

#include <stoa/scope_space.h>
#include <stoa/vector_math.h>
#include <stoa/widgets.h>

#include <stdio.h>

#define FAR_MOVE 64.0f // Map units that the eye goes before other paths may be the nearest.

stoa_inspector *stoa_inspector_create(stoa_error *err) {
    stoa_inspector *inspector = calloc(1, sizeof *inspector);
    if (!inspector) {
        stoa_fail_memory(err);
        return NULL;
    }
    pthread_mutex_init(&inspector->lock, NULL);
    for (stoa__overlay i = 0; i < STOA__OVERLAY_COUNT; i++) inspector->asked.overlays[i] = true;
    return inspector;
}

static void release_capture(stoa__capture *capture) {
    free(capture->matches.items);
    free(capture->rows.items);
    free(capture->paths.items);
    free(capture->sights.items);
}

void stoa_inspector_destroy(stoa_inspector *inspector) {
    if (!inspector) return;
    stoa__search_release(&inspector->search);
    release_capture(&inspector->spare);
    release_capture(&inspector->shown);
    pthread_mutex_destroy(&inspector->lock);
    free(inspector);
}

static void let_go(stoa_inspector *inspector) {
    inspector->typing.into.kind = inspector->drag.of.kind = STOA__CONTROL_NONE;
    inspector->has_click = false;
    inspector->control_count = 0;
    inspector->failure[0] = '\0';
    inspector->must_search_afresh = true;
    inspector->asked.version++;
}

void stoa__close_inspector(stoa_inspector *inspector) {
    let_go(inspector);
    inspector->has_pointer = inspector->is_looking = inspector->holds_shift = false;
    inspector->open = false;
}

void stoa_inspector_set_open(stoa_inspector *inspector, bool open) {
    pthread_mutex_lock(&inspector->lock);
    if (!open) stoa__close_inspector(inspector);
    inspector->open = open;
    pthread_mutex_unlock(&inspector->lock);
}

bool stoa_inspector_is_open(const stoa_inspector *inspector) {
    return inspector->open;
}

// The fields keep their place, so that a crowd can be gone through with an eye on one of them.
void stoa__select(stoa_inspector *inspector, const stoa__selection *what) {
    stoa__inquiry *asked = &inspector->asked;
    asked->wanted_match = 0;
    asked->version++;
    if (stoa__same_selection(&asked->selected, what)) return;
    if (inspector->history_count == STOA__MOST_REMEMBERED)
        memmove(inspector->history, inspector->history + 1,
                --inspector->history_count * sizeof *inspector->history);
    inspector->history[inspector->history_count++] = asked->selected;
    asked->selected = *what;
    inspector->failure[0] = '\0';
}

void stoa_inspector_select(stoa_inspector *inspector, stoa_entity entity) {
    pthread_mutex_lock(&inspector->lock);
    stoa__select(inspector, &(stoa__selection){.entity = entity});
    pthread_mutex_unlock(&inspector->lock);
}

void stoa_inspector_reset(stoa_inspector *inspector, stoa_entity entity) {
    pthread_mutex_lock(&inspector->lock);
    let_go(inspector);
    stoa__select(inspector, &(stoa__selection){.entity = entity});
    inspector->history_count = inspector->request_count = 0;
    pthread_mutex_unlock(&inspector->lock);
}

void stoa__set_search(stoa_inspector *inspector, const char *words) {
    stoa__copy_text(inspector->asked.search, words);
    for (stoa__pane i = 0; i < STOA__PANE_COUNT; i++) inspector->asked.scrolls[i].first = 0;
    inspector->match_cursor = 0;
    inspector->asked.version++;
}

void stoa_inspector_search(stoa_inspector *inspector, const char *words) {
    pthread_mutex_lock(&inspector->lock);
    stoa__set_search(inspector, words);
    pthread_mutex_unlock(&inspector->lock);
}

static bool fill_capture(stoa__search *search, const stoa_world *world, const stoa_level *level,
                         stoa__inquiry *asked, stoa__capture *into) {
    into->version = asked->version;
    into->paths.count = into->sights.count = 0;
    if (!stoa__capture_matches(search, world, asked, into)) return false;
    into->selected = stoa__label_of(world, &asked->selected);
    into->hovered = stoa__label_of(world, &(stoa__selection){.entity = asked->hovered});
    if (!stoa__capture_rows(world, asked, into)) return false;
    if (!level) return true;
    stoa_space space = stoa_space_of(world, level);
    return (!asked->overlays[STOA__OVERLAY_PATHS] ||
            stoa__capture_paths(world, space, asked, into)) &&
           (!asked->overlays[STOA__OVERLAY_SIGHT] ||
            stoa__capture_sights(world, space, asked, into));
}

// The world is read with the lock let go, so that frames never wait for it.
bool stoa_inspector_capture(stoa_inspector *inspector, const stoa_world *world,
                            const stoa_level *level, stoa_error *err) {
    if (!inspector->open) return true;
    pthread_mutex_lock(&inspector->lock);
    stoa__inquiry asked = inspector->asked;
    if (inspector->must_search_afresh) inspector->search.has_results = false;
    inspector->must_search_afresh = false;
    pthread_mutex_unlock(&inspector->lock);

    stoa__capture fresh = inspector->spare;
    bool filled = fill_capture(&inspector->search, world, level, &asked, &fresh);
    inspector->spare = fresh;
    if (!filled) return stoa_fail_memory(err);

    pthread_mutex_lock(&inspector->lock);
    inspector->spare = inspector->shown;
    inspector->shown = fresh;
    if (asked.wanted_match && asked.wanted_match == inspector->asked.wanted_match)
        stoa__select(inspector, &asked.selected);
    pthread_mutex_unlock(&inspector->lock);
    return true;
}

bool stoa_inspector_is_stale(stoa_inspector *inspector) {
    if (!inspector->open) return false;
    pthread_mutex_lock(&inspector->lock);
    bool is_stale =
        inspector->shown.is_behind || inspector->shown.version != inspector->asked.version;
    pthread_mutex_unlock(&inspector->lock);
    return is_stale;
}

// What the next two need of the state. They go through every thing, so they run without the lock.
typedef struct pointing {
    stoa_vec2 at;
    bool is_in_view, clicks, shows_bodies;
    float thickness;
} pointing;

static pointing take_pointing(stoa_inspector *inspector) {
    pthread_mutex_lock(&inspector->lock);
    pointing taken = {.at = inspector->has_click ? inspector->clicked_at : inspector->pointer,
                      .clicks = inspector->has_click,
                      .shows_bodies = inspector->asked.overlays[STOA__OVERLAY_BODIES],
                      .thickness = fmaxf(inspector->em / 14, 1)};
    taken.is_in_view = taken.clicks || (inspector->has_pointer && !inspector->drag.of.kind &&
                                        taken.at.x >= inspector->panel_width);
    inspector->has_click = false;
    pthread_mutex_unlock(&inspector->lock);
    return taken;
}

static void draw_view(stoa_inspector *inspector, const stoa_inspector_frame *frame,
                      float thickness) {
    stoa__inquiry *asked = &inspector->asked;
    stoa_vec3 eye = frame->scene->camera.position;
    if (stoa_distance(stoa_xy(eye), stoa_xy(asked->eye)) > FAR_MOVE) {
        asked->eye = eye;
        asked->version++;
    }
    stoa__draw_paths_and_sight(frame, thickness, &inspector->shown);
    const stoa__control *under = stoa__control_under_pointer(inspector);
    stoa_entity pointed = !under                                ? asked->hovered
                          : under->kind == STOA__CONTROL_SELECT ? under->subject.entity
                                                                : under->cell.entity;
    stoa__draw_highlight(frame, 1.5f * thickness, pointed, stoa_fade(STOA_WHITE, 0.7f));
    stoa__draw_highlight(frame, 2 * thickness, asked->selected.entity, STOA_UI_GOLD);
}

float stoa_inspector_draw(stoa_inspector *inspector, const stoa_inspector_frame *frame) {
    if (!inspector->open) return 0;
    pointing pointer = take_pointing(inspector);
    stoa_entity hovered = {0};
    if (frame->scene && pointer.shows_bodies) stoa__draw_bodies(frame, pointer.thickness);
    if (frame->scene && pointer.is_in_view)
        hovered = stoa__pick(frame, pointer.at, pointer.shows_bodies);

    pthread_mutex_lock(&inspector->lock);
    if (pointer.clicks && hovered.bits)
        stoa__select(inspector, &(stoa__selection){.entity = hovered});
    inspector->asked.version += !stoa_same_entity(hovered, inspector->asked.hovered);
    inspector->asked.hovered = hovered;
    inspector->paused = frame->paused;
    if (frame->scene) draw_view(inspector, frame, pointer.thickness);
    stoa__draw_panel(inspector, frame);
    float width = inspector->panel_width;
    pthread_mutex_unlock(&inspector->lock);
    return width;
}

void stoa__request(stoa_inspector *inspector, stoa_inspector_request_kind kind,
                   const stoa__control *from, const char *value) {
    stoa_inspector_request request = {.kind = kind, .entity = from->subject.entity};
    memcpy(request.path, from->cell.path, sizeof request.path);
    snprintf(request.value, sizeof request.value, "%s", value);
    const stoa_inspector_request *last =
        inspector->request_count ? &inspector->requests[inspector->request_count - 1] : NULL;
    if (last && kind == STOA_INSPECTOR_SET && last->kind == kind &&
        stoa_same_entity(last->entity, request.entity) && !strcmp(last->path, request.path))
        inspector->request_count--;
    if (inspector->request_count < STOA__MOST_REQUESTS)
        inspector->requests[inspector->request_count++] = request;
}

bool stoa_inspector_take_request(stoa_inspector *inspector, stoa_inspector_request *request) {
    pthread_mutex_lock(&inspector->lock);
    bool waits = inspector->request_count;
    if (waits) {
        *request = inspector->requests[0];
        memmove(inspector->requests, inspector->requests + 1,
                --inspector->request_count * sizeof *request);
    }
    pthread_mutex_unlock(&inspector->lock);
    return waits;
}

void stoa_inspector_show_failure(stoa_inspector *inspector, const char *why) {
    pthread_mutex_lock(&inspector->lock);
    stoa__copy_text(inspector->failure, why);
    pthread_mutex_unlock(&inspector->lock);
}

bool stoa_inspector_control_at(stoa_inspector *inspector, uint32_t index,
                               stoa_inspector_control *control) {
    pthread_mutex_lock(&inspector->lock);
    bool exists = index < inspector->control_count;
    if (exists) *control = inspector->controls[index].shown;
    pthread_mutex_unlock(&inspector->lock);
    return exists;
}
