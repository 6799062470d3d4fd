// Moves each actor through its state table.
#include "actors/living.h"

#include <stoa/sounds.h>

void actor_play_row(stoa_tick *tick, const actor_row *row, stoa_entity entity, uint8_t voice) {
    const stoa_position *position =
        row->sound_count ? stoa_read(tick, entity, stoa_position) : NULL;
    if (!position) return;
    uint32_t which = stoa_random_below(stoa_tick_random(tick), row->sound_count);
    stoa_sound_play(
        tick, row->sounds[which].text,
        (stoa_sound){
            .source = entity, .voice = voice, .at = position->at, .everywhere = row->loud});
}

static uint32_t duration(const actor_library *library, const actor_frame *frame) {
    if (frame->ticks == FOR_EVER) return 0;
    bool hurries = library->hurried && library->actors[frame->actor].hurries;
    return hurries ? (frame->ticks + 1) / 2 : frame->ticks;
}

static void enter(stoa_tick *tick, const actor_library *library, stoa_entity entity, uint32_t frame,
                  actor_state *state, stoa_sprite *sprite) {
    for (; frame; frame = library->frames[frame].next) {
        const actor_frame *entered = &library->frames[frame];
        actor_play_row(tick, entered->row, entity, 0);
        if (entered->row->action.kind) stoa_emit(tick, actor_cue, .entity = entity, .frame = frame);
        if (!entered->ticks) continue;
        *state = (actor_state){.frame = frame, .ticks_left = duration(library, entered)};
        sprite->pose = entered->pose;
        sprite->glows = entered->glows;
        return;
    }
    *state = (actor_state){0};
    stoa_destroy(tick, entity);
}

void actor_enter(stoa_tick *tick, const actor_library *library, stoa_entity entity,
                 uint32_t frame) {
    actor_state *state = stoa_write(tick, entity, actor_state);
    stoa_sprite *sprite = stoa_write(tick, entity, stoa_sprite);
    if (state && sprite) enter(tick, library, entity, frame, state, sprite);
}

bool actor_jump(stoa_tick *tick, const actor_library *library, stoa_entity entity,
                state_label label) {
    const actor *kind = actor_of(stoa_scope_of(tick), library, entity);
    if (!kind || !kind->labels[label]) return false;
    actor_enter(tick, library, entity, kind->labels[label]);
    return true;
}

bool cue_is_stale(const stoa_tick *tick, const actor_library *library, const actor_cue *cue) {
    const actor_state *state = stoa_read(tick, cue->entity, actor_state);
    return !state || (state->frame != cue->frame && library->frames[cue->frame].ticks);
}

static void advance_states(stoa_tick *tick) {
    const actor_library *library = stoa_tick_context(tick);
    for (stoa_query query = stoa_each(tick, actor_state); stoa_next_span(&query);) {
        actor_state *states = stoa_span_write(&query, actor_state);
        for (size_t i = 0; i < query.count; i++) {
            actor_state *state = &states[i];
            bool is_due = state->starting || (state->ticks_left && !--state->ticks_left);
            if (!is_due || !state->frame) continue;
            actor_enter(tick, library, query.ids[i],
                        state->starting ? state->frame : library->frames[state->frame].next);
        }
    }
}

stoa_system_desc actor_state_system(actor_library *library) {
    return (stoa_system_desc){.name = "actor_states",
                              .run = advance_states,
                              .context = library,
                              .reads = {STOA_TYPES(stoa_position, actor_kind)},
                              .writes = {ENTERS_STATES}};
}
