// Moves each actor through its state table.
#include <stoa/actors.h>
#include <stoa/sounds.h>

void stoa_actor_play_row(stoa_tick *tick, const stoa_actor_row *row, stoa_entity entity,
                         uint8_t voice) {
    const stoa_position *position =
        row->sound_count ? stoa_read(tick, entity, stoa_position) : NULL;
    if (!position) return;
    uint32_t which = stoa_random_below(stoa_tick_random(tick), row->sound_count);
    stoa_sound_play(
        tick, row->sounds[which].text,
        (stoa_sound){
            .source = entity, .voice = voice, .at = position->at, .everywhere = row->loud});
}

static uint32_t duration(const stoa_actor_library *library, const stoa_actor_frame *frame) {
    if (frame->ticks == STOA_FOR_EVER) return 0;
    bool hurries = library->hurried && library->actors[frame->actor].hurries;
    return hurries ? (frame->ticks + 1) / 2 : frame->ticks;
}

static void enter(stoa_tick *tick, const stoa_actor_library *library, stoa_entity entity,
                  uint32_t frame, stoa_actor_state *state, stoa_sprite *sprite) {
    for (; frame; frame = library->frames[frame].next) {
        const stoa_actor_frame *entered = &library->frames[frame];
        stoa_actor_play_row(tick, entered->row, entity, 0);
        if (entered->row->action.kind)
            stoa_emit(tick, stoa_actor_cue, .entity = entity, .frame = frame);
        if (!entered->ticks) continue;
        *state = (stoa_actor_state){.frame = frame, .ticks_left = duration(library, entered)};
        sprite->pose = entered->pose;
        sprite->glows = entered->glows;
        return;
    }
    *state = (stoa_actor_state){0};
    stoa_destroy(tick, entity);
}

void stoa_actor_enter(stoa_tick *tick, const stoa_actor_library *library, stoa_entity entity,
                      uint32_t frame) {
    stoa_actor_state *state = stoa_write(tick, entity, stoa_actor_state);
    stoa_sprite *sprite = stoa_write(tick, entity, stoa_sprite);
    if (state && sprite) enter(tick, library, entity, frame, state, sprite);
}

bool stoa_actor_jump(stoa_tick *tick, const stoa_actor_library *library, stoa_entity entity,
                     stoa_state_label label) {
    const stoa_actor *kind = stoa_actor_of(stoa_scope_of(tick), library, entity);
    if (!kind || !kind->labels[label]) return false;
    stoa_actor_enter(tick, library, entity, kind->labels[label]);
    return true;
}

bool stoa_cue_is_stale(const stoa_tick *tick, const stoa_actor_library *library,
                       const stoa_actor_cue *cue) {
    const stoa_actor_state *state = stoa_read(tick, cue->entity, stoa_actor_state);
    return !state || (state->frame != cue->frame && library->frames[cue->frame].ticks);
}

static void advance_states(stoa_tick *tick) {
    const stoa_actor_library *library = stoa_tick_context(tick);
    for (stoa_query query = stoa_each(tick, stoa_actor_state); stoa_next_span(&query);) {
        stoa_actor_state *states = stoa_span_write(&query, stoa_actor_state);
        for (size_t i = 0; i < query.count; i++) {
            stoa_actor_state *state = &states[i];
            bool is_due = state->starting || (state->ticks_left && !--state->ticks_left);
            if (!is_due || !state->frame) continue;
            stoa_actor_enter(tick, library, query.ids[i],
                             state->starting ? state->frame : library->frames[state->frame].next);
        }
    }
}

stoa_system_desc stoa_actor_state_system(stoa_actor_library *library) {
    return (stoa_system_desc){.name = "actor_states",
                              .run = advance_states,
                              .context = library,
                              .reads = {STOA_TYPES(stoa_position, stoa_actor_kind)},
                              .writes = {STOA_ENTERS_STATES}};
}
