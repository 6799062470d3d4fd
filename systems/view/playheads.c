// From an entity's animation to the layers of its model's pose.
#include <stoa/private/posing.h>

#include <stoa/components/model.h>
#include <stoa/vector_math.h>

#include <stdio.h>
#include <string.h>

const stoa_model *stoa__model_of(const stoa__pose_time *at, stoa_entity entity) {
    const stoa_model_instance *instance = stoa_read(at->scope, entity, stoa_model_instance);
    return instance ? stoa_catalog_model(at->catalog, instance->file) : NULL;
}

uint32_t stoa__clip_named(const stoa_model *model, const char *name) {
    if (!model || !model->clip_count) return STOA_MODEL_REST;
    return *name ? stoa_model_find_clip(model, name) : 0;
}

static double length_of(const stoa_model *model, uint32_t clip) {
    return clip == STOA_MODEL_REST ? 0 : model->clips[clip].seconds;
}

double stoa__clip_seconds(const stoa_model *model, const char *name) {
    return length_of(model, stoa__clip_named(model, name));
}

stoa_playhead stoa__begin_clip(const stoa_animation *animation, const stoa_model *model,
                               uint64_t tick) {
    stoa_playhead head = {.seconds = animation->start,
                          .speed = animation->speed,
                          .weight = animation->weight,
                          .once = animation->once,
                          .own_clock = animation->once || animation->restart ||
                                       animation->fade > 0 || animation->events.count};
    snprintf(head.clip, sizeof head.clip, "%s", animation->clip);
    snprintf(head.mix, sizeof head.mix, "%s", animation->mix);
    if (head.own_clock) head.began = head.tick = tick;
    if (head.once && head.speed < 0)
        head.seconds = stoa__clip_seconds(model, head.clip) - head.seconds;
    return head;
}

double stoa__playhead_seconds(const stoa_playhead *head, double tick, uint32_t tick_rate) {
    return head->seconds + head->speed * (fmax(tick - (double)head->tick, 0) / tick_rate);
}

float stoa__faded_in(const stoa_playhead *head, double tick, uint32_t tick_rate) {
    if (!(head->fade > 0)) return 1;
    return stoa_clamp((float)((tick - (double)head->began) / tick_rate) / head->fade, 0, 1);
}

// `share` is the playhead's of the whole pose, and `weight` the second clip's of that.
static uint32_t add_layers(const stoa__pose_time *at, const stoa_model *model,
                           const stoa_playhead *head, float share, float weight,
                           stoa_model_layer *layers) {
    layers[0] = (stoa_model_layer){.clip = stoa__clip_named(model, head->clip),
                                   .seconds = stoa__playhead_seconds(head, at->tick, at->tick_rate),
                                   .weight = share,
                                   .once = head->once};
    if (!head->mix[0] || !(weight > 0)) return 1;
    layers[1] = layers[0];
    layers[1].clip = stoa__clip_named(model, head->mix);
    double first = length_of(model, layers[0].clip);
    if (first > 0) layers[1].seconds *= length_of(model, layers[1].clip) / first;
    layers[1].weight = share * stoa_min(weight, 1);
    layers[0].weight -= layers[1].weight;
    return 2;
}

static float weight_now(const stoa__pose_time *at, stoa_entity entity, const stoa_playhead *head) {
    const stoa_playback *before = at->before ? stoa_read(at->before, entity, stoa_playback) : NULL;
    if (!before || before->heads->began != head->began ||
        strcmp(before->heads->mix, head->mix) != 0)
        return head->weight;
    return stoa_lerp(before->heads->weight, head->weight, at->blend);
}

uint32_t stoa__layers_of(const stoa__pose_time *at, stoa_entity entity, const stoa_model *model,
                         stoa_model_layer layers[STOA__MAX_LAYERS]) {
    const stoa_animation *animation = stoa_read(at->scope, entity, stoa_animation);
    if (!animation) return 0;
    const stoa_playback *playback = stoa_read(at->scope, entity, stoa_playback);
    if (!playback) { // The system has yet to see it.
        stoa_playhead head = stoa__begin_clip(animation, model, (uint64_t)ceil(at->tick));
        return add_layers(at, model, &head, 1, head.weight, layers);
    }
    uint32_t count = 0;
    float left = 1;
    for (int i = 0; i < STOA_MAX_PLAYHEADS && left > 0; i++) {
        const stoa_playhead *head = &playback->heads[i];
        float share = left * stoa__faded_in(head, at->tick, at->tick_rate);
        count += add_layers(at, model, head, share, i ? head->weight : weight_now(at, entity, head),
                            layers + count);
        left -= share;
    }
    return count;
}
