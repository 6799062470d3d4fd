// Keeps each entity's playheads in step with its animation, and carries out the events of clips.
#include "animation.h"

#include <stoa/names.h>
#include <stoa/sounds.h>
#include <stoa/text.h>

#include <math.h>
#include <string.h>

#define USUAL_FRAME_RATE 24

// Seconds. A moment this near counts as reached, so that 0.2 as a float is no later than 7 ticks.
#define NEAR_ENOUGH 1e-5

// What a clip plays in one tick: after `from`, up to `to`.
typedef struct stretch {
    double from, to, length;
    bool once, is_backward;
    bool is_first; // It begins in this tick, so `from` counts too.
} stretch;

stoa__pose_time stoa__end_of_tick(stoa_tick *tick, const stoa_rules *rules) {
    return (stoa__pose_time){.scope = stoa_scope_of(tick),
                             .catalog = rules->actors->catalog,
                             .tick = (double)stoa_tick_number(tick) + 1,
                             .tick_rate = (uint32_t)lroundf(1 / stoa_tick_seconds(tick))};
}

double stoa__event_seconds(const stoa_animation *animation, const stoa_clip_event *event) {
    return event->at + event->frame / (double)(animation->frame_rate > 0 ? animation->frame_rate
                                                                         : USUAL_FRAME_RATE);
}

// Where a fade is still going on, the older clips stay in it.
static void begin(stoa_playback *playback, stoa_playhead head, float fade) {
    stoa_playhead *heads = playback->heads;
    memmove(heads + 1, heads, (STOA_MAX_PLAYHEADS - 1) * sizeof *heads);
    heads[STOA_MAX_PLAYHEADS - 1].fade = 0;
    heads[0] = head;
    heads[0].fade = fade;
}

static void forget_faded(stoa_playback *playback, uint64_t now, uint32_t tick_rate) {
    stoa_playhead *head = playback->heads, *last = head + STOA_MAX_PLAYHEADS - 1;
    while (head < last && stoa__faded_in(head, (double)now, tick_rate) < 1) head++;
    head->fade = 0;
    while (head++ < last) *head = (stoa_playhead){0};
}

static void follow(const stoa_animation *animation, const stoa_model *model, uint64_t now,
                   uint32_t tick_rate, stoa_playback *playback) {
    stoa_playhead *head = playback->heads, fresh = stoa__begin_clip(animation, model, now);
    if (animation->restart || head->once != fresh.once || !stoa_same_name(head->clip, fresh.clip)) {
        begin(playback, fresh, animation->fade);
    } else if (!head->own_clock) {
        head->seconds = animation->start;
    } else if (head->speed != fresh.speed) { // It goes on from where it is.
        head->seconds = stoa__playhead_seconds(head, (double)now, tick_rate);
        if (head->once)
            head->seconds = fmin(fmax(head->seconds, 0), stoa__clip_seconds(model, head->clip));
        head->tick = now;
    }
    head->speed = fresh.speed;
    head->weight = fresh.weight;
    memcpy(head->mix, fresh.mix, sizeof head->mix);
    forget_faded(playback, now, tick_rate);
}

static double end_of(const stretch *played) {
    return played->is_backward ? 0 : played->length;
}

// How far a playhead is beyond a moment, the way that it is going.
static double beyond(const stretch *played, double seconds, double moment) {
    return (played->is_backward ? moment - seconds : seconds - moment) + NEAR_ENOUGH;
}

static bool reaches(const stretch *played, const stoa_animation *animation,
                    const stoa_clip_event *event) {
    double moment =
        event->end ? end_of(played) : fmin(stoa__event_seconds(animation, event), played->length);
    double before = beyond(played, played->from, moment),
           after = beyond(played, played->to, moment);
    // A loop's end is also its start, but is not reached as it begins.
    if (played->is_first && (played->once || (!event->end && moment < played->length)))
        before = event->end ? -1 : before - 2 * NEAR_ENOUGH;
    if (played->once) return before < 0 && after >= 0;
    return played->length > 0 && floor(after / played->length) > floor(before / played->length);
}

static bool is_of_clip(const stoa_clip_event *event, const stoa_model *model, const char *clip) {
    if (!event->clip[0] || stoa_same_name(event->clip, clip)) return true;
    uint32_t number = stoa__clip_named(model, clip);
    return number != STOA_MODEL_REST && number == stoa__clip_named(model, event->clip);
}

static void carry_out(stoa_rules_context *ctx, stoa_entity entity, const stoa_clip_event *event) {
    if (event->signal[0]) stoa_send_signal(ctx->tick, event->signal, entity);
    if (event->sound[0]) stoa_sound_play_from(ctx->tick, event->sound, entity);
    const stoa_health *health = stoa_read(ctx->tick, entity, stoa_health);
    if (event->state[0] && (!health || health->points > 0))
        stoa_actor_goto(ctx, entity, event->state);
}

static void advance(stoa_rules_context *ctx, const stoa__pose_time *at, stoa_entity entity,
                    stoa_animation *animation) {
    uint64_t now = stoa_tick_number(ctx->tick);
    const stoa_model *model = stoa__model_of(at, entity);
    stoa_playback *playback = stoa_write(ctx->tick, entity, stoa_playback), first;
    if (playback) {
        follow(animation, model, now, at->tick_rate, playback);
    } else {
        first = (stoa_playback){.heads = {stoa__begin_clip(animation, model, now)}};
        playback = &first;
        stoa_scope_add(stoa_scope_of(ctx->tick), entity, stoa_type_of(stoa_playback), playback);
    }
    animation->restart = animation->ended = false;
    if (!animation->once && !animation->events.count) return;

    const stoa_playhead *head = playback->heads;
    stretch played = {.from = stoa__playhead_seconds(head, (double)now, at->tick_rate),
                      .to = stoa__playhead_seconds(head, at->tick, at->tick_rate),
                      .length = stoa__clip_seconds(model, head->clip),
                      .once = head->once,
                      .is_backward = head->speed < 0,
                      .is_first = head->began == now};
    animation->ended = head->once && beyond(&played, played.to, end_of(&played)) >= 0;
    const stoa_animation given = *animation; // A state that an event enters may change it.
    for (uint32_t i = 0; i < given.events.count; i++) {
        const stoa_clip_event *event = &given.events.items[i];
        if (reaches(&played, &given, event) && is_of_clip(event, model, given.clip))
            carry_out(ctx, entity, event);
    }
}

static void animate(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    stoa__pose_time at = stoa__end_of_tick(tick, ctx.rules);
    for (stoa_query each = stoa_each(tick, stoa_playback, stoa_without(stoa_animation));
         stoa_next(&each);)
        stoa_remove(tick, each.entity, stoa_playback);
    for (stoa_query each = stoa_each(tick, stoa_animation); stoa_next(&each);)
        advance(&ctx, &at, each.entity, stoa_row_write(&each, stoa_animation));
}

stoa_system_desc stoa_animation_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "animation",
        .run = animate,
        .context = rules,
        .reads = {STOA_TYPES(stoa_model_instance, stoa_position, stoa_health)},
        .writes = {STOA_TYPES(stoa_animation, stoa_playback, stoa_level_signal, stoa_sound)},
        .exclusive = true};
}
