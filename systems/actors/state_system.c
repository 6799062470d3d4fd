// Moves each actor through its state table. Workers do that as far as the actions are `.parallel`;
// then the steps are committed, and the system's own thread does the rest.
#include "deferred.h"

#include <stoa/private/actors.h>
#include <stoa/sounds.h>
#include <stoa/text.h>

enum {
    MAX_DEPTH = 32,
    CHUNK = 128,
    BATCH = 32,            // Actors whose components are fetched from memory together,
    CACHED_ACTORS = 20000, // if there are more than this.
};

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

uint32_t stoa_actor_run_action(stoa_rules_context *ctx, stoa_entity entity, uint32_t frame) {
    const stoa_actor_row *row = ctx->actors->frames[frame].row;
    if (!row->action.def) return STOA_NONE;
    const stoa_actor *kind = &ctx->actors->actors[ctx->actors->frames[frame].actor];
    ctx->actor = kind;
    stoa_action_user user = kind->is_weapon ? STOA_FOR_WEAPONS : STOA_FOR_ACTORS;
    const char *result = stoa_action_run(
        row->action,
        (stoa_action_call){.tick = ctx->tick, .self = entity, .user = user, .ctx = ctx});
    if (!result) return STOA_NONE;
    const stoa_yaml_node *branch = stoa_yaml_find(row->branch, result);
    const char *state = branch ? branch->text : result;
    uint32_t next = stoa_actor_state_named(ctx->actors, kind, state);
    if (!next && stoa_same_name(state, "wake")) next = kind->labels[STOA_STATE_CHASE];
    return next || stoa_same_name(state, "gone") ? next : STOA_NONE;
}

// After a step, an action must see where the actor has come to.
static bool must_wait(const stoa_rules_context *ctx, const stoa_actor_frame *frame) {
    const stoa_action_def *action = frame->row->action.def;
    return ctx->parallel_self.bits && ((action && !action->parallel) ||
                                       (ctx->has_stepped && (action || frame->row->sound_count)));
}

// As stoa_actor_run_action, with the row's sound: once, even if the action is postponed.
static uint32_t begin_row(stoa_rules_context *ctx, stoa_entity entity, uint32_t frame) {
    const stoa_actor_row *row = ctx->actors->frames[frame].row;
    if (!row->sound_count) return stoa_actor_run_action(ctx, entity, frame);
    if (!ctx->parallel_self.bits) stoa_actor_play_row(ctx->tick, row, entity, STOA_VOICE_BODY);
    uint32_t branch = stoa_actor_run_action(ctx, entity, frame);
    if (ctx->parallel_self.bits && !ctx->is_postponed)
        stoa_actor_play_row(ctx->tick, row, entity, STOA_VOICE_BODY);
    return branch;
}

static void enter(stoa_rules_context *ctx, stoa_entity entity, uint32_t frame,
                  stoa_actor_state *state, stoa_sprite *sprite) {
    for (uint32_t branches = 0; frame;) {
        const stoa_actor_frame *entered = &ctx->actors->frames[frame];
        const stoa_actor_state waiting = {.frame = frame, .starting = true};
        if (must_wait(ctx, entered)) {
            *state = waiting;
            return;
        }
        *state = (stoa_actor_state){.frame = frame, .ticks_left = duration(ctx->actors, entered)};
        sprite->pose = entered->pose;
        sprite->glows = entered->glows;
        uint32_t branch = begin_row(ctx, entity, frame);
        if (ctx->is_postponed) *state = waiting;
        if (state->frame != frame || state->starting) return; // The action has entered another.
        if (branch != STOA_NONE && branches++ < STOA_MAX_BRANCHES)
            frame = branch;
        else if (entered->ticks)
            return;
        else
            frame = entered->next;
    }
    *state = (stoa_actor_state){0};
    stoa_destroy(ctx->tick, entity);
}

void stoa_actor_enter(stoa_rules_context *ctx, stoa_entity entity, uint32_t frame) {
    stoa_actor_state *state = stoa_write(ctx->tick, entity, stoa_actor_state);
    stoa_sprite *sprite = stoa_write(ctx->tick, entity, stoa_sprite);
    if (!state || !sprite) return;
    if (ctx->depth == MAX_DEPTH) { // The rest waits for the next tick.
        *state = (stoa_actor_state){.frame = frame, .starting = true};
        return;
    }
    ctx->depth++;
    enter(ctx, entity, frame, state, sprite);
    ctx->depth--;
}

bool stoa_actor_jump(stoa_rules_context *ctx, stoa_entity entity, stoa_state_label label) {
    const stoa_actor *kind = stoa_actor_of(ctx->tick, ctx->actors, entity);
    uint32_t frame = kind ? kind->labels[label] : 0;
    if (frame) stoa_actor_enter(ctx, entity, frame);
    return frame;
}

bool stoa_actor_goto(stoa_rules_context *ctx, stoa_entity entity, const char *state) {
    const stoa_actor *kind = stoa_actor_of(ctx->tick, ctx->actors, entity);
    uint32_t frame = kind ? stoa_actor_state_named(ctx->actors, kind, state) : 0;
    if (frame) stoa_actor_enter(ctx, entity, frame);
    return frame;
}

// What most actions read. The loads of a loop of these overlap, and those of actions do not.
static void prefetch(const stoa_rules_context *ctx, stoa_entity actor) {
    const stoa_position *position = stoa_read(ctx->tick, actor, stoa_position);
    __builtin_prefetch(stoa_read(ctx->tick, actor, stoa_body));
    __builtin_prefetch(stoa_read(ctx->tick, actor, stoa_orientation));
    const stoa_hunter *hunter = stoa_read(ctx->tick, actor, stoa_hunter);
    if (!hunter || !position) return;
    __builtin_prefetch(&hunter->target);
    stoa_broad_phase_prefetch(ctx->broad_phase, &position->at);
}

static void advance_span(stoa_tick *tick, const stoa_query *span, void *system_context) {
    stoa_rules_context ctx = context_for_chunk(tick, system_context);
    stoa_actor_state *states = stoa_span_write(span, stoa_actor_state);
    stoa_sprite *sprites = stoa_span_write(span, stoa_sprite);
    size_t actors;
    stoa_read_all(tick, stoa_actor_state, &actors);
    bool is_crowded = actors > CACHED_ACTORS;
    // Which are due cannot be predicted, so they are listed first, with no branch.
    uint16_t due[CHUNK];
    size_t count = 0;
    for (size_t i = 0; i < span->count; i++) {
        stoa_actor_state *state = &states[i];
        due[count] = (uint16_t)i;
        count += (state->starting | (state->ticks_left == 1)) & (state->frame != 0);
        state->ticks_left -= state->ticks_left != 0;
    }
    for (size_t k = 0; k < count; k++) {
        for (size_t i = k; is_crowded && k % BATCH == 0 && i < k + BATCH && i < count; i++)
            prefetch(&ctx, span->ids[due[i]]);
        stoa_actor_state *state = &states[due[k]];
        ctx.parallel_self = span->ids[due[k]];
        ctx.has_stepped = ctx.is_postponed = false;
        enter(&ctx, ctx.parallel_self,
              state->starting ? state->frame : ctx.actors->frames[state->frame].next, state,
              &sprites[due[k]]);
        if (state->starting) stoa__defer_frame(tick, ctx.parallel_self);
    }
}

static void advance_states(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    // Workers cannot bring these up to date.
    stoa_rules_broad_phase(&ctx);
    stoa_rules_corpses(&ctx);
    stoa_query actors = stoa_each(tick, stoa_actor_state, stoa_sprite);
    stoa__finish_deferred(&ctx, stoa_parallel_each(tick, actors, CHUNK, advance_span, &ctx));
}

stoa_system_desc stoa_actor_state_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "actor_states",
                              .run = advance_states,
                              .context = rules,
                              .exclusive = true,
                              .formerly = "looking revival chasing monster_attacks explosions"};
}
