// Reads the keys of clips at a moment, and mixes them.
#include "storage.h"

#include <stoa/vector_math.h>

// Where a moment lies among the keys of a channel.
typedef struct key_pair {
    size_t before, after;
    float share, seconds; // Of the way between them, and how far apart they are.
} key_pair;

static float seconds_into(const stoa_model *model, const stoa_model_layer *layer) {
    double length = model->clips[layer->clip].seconds;
    if (!(length > 0) || !isfinite(layer->seconds)) return 0;
    if (layer->once) return (float)fmin(fmax(layer->seconds, 0), length);
    double within = fmod(layer->seconds, length);
    return (float)(within < 0 ? within + length : within);
}

static key_pair keys_around(const stoa__channel *channel, float seconds) {
    const float *times = channel->seconds;
    size_t low = 0, high = channel->key_count - 1;
    if (seconds >= times[high]) return (key_pair){.before = high, .after = high};
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(times[middle] <= seconds ? &low : &high) = middle;
    }
    if (channel->interpolation == STOA__STEP || !(seconds > times[low]))
        return (key_pair){.before = low, .after = low};
    float gap = times[high] - times[low];
    return (key_pair){low, high, (seconds - times[low]) / gap, gap};
}

static float number_at(const stoa__channel *channel, key_pair keys, size_t index) {
    const float *values = channel->values + index;
    size_t width = channel->width;
    float t = keys.share;
    if (channel->interpolation != STOA__CUBIC)
        return stoa_lerp(values[keys.before * width], values[keys.after * width], t);
    // A Hermite spline, whose slopes are for each second.
    const float *from = values + 3 * keys.before * width, *to = values + 3 * keys.after * width;
    return stoa_lerp(from[width], to[width], t * t * (3 - 2 * t)) +
           keys.seconds * t * (1 - t) * ((1 - t) * from[2 * width] - t * to[0]);
}

static vec4 value_at(const stoa__channel *channel, key_pair keys) {
    vec4 value = {0};
    for (size_t i = 0; i < channel->width; i++) value[i] = number_at(channel, keys, i);
    return value;
}

static vec4 sample_part(const stoa__channel *channel, float seconds) {
    key_pair keys = keys_around(channel, seconds);
    if (channel->path != STOA__ROTATION || channel->interpolation != STOA__LINEAR)
        return value_at(channel, keys);
    return stoa__slerp(value_at(channel, (key_pair){.before = keys.before, .after = keys.before}),
                       value_at(channel, (key_pair){.before = keys.after, .after = keys.after}),
                       keys.share);
}

// The channels of a layer's clip that move a node.
static stoa__motion channels_of(const stoa__mix *mix, const stoa_model_layer *layer,
                                uint32_t node) {
    if (layer->clip >= mix->stored->model.clip_count) return (stoa__motion){0};
    const stoa__motion *all = &mix->stored->motions[layer->clip];
    uint32_t low = 0, count = 0;
    for (uint32_t high = all->channel_count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (all->channels[middle].node < node)
            low = middle + 1;
        else
            high = middle;
    }
    while (low + count < all->channel_count && all->channels[low + count].node == node) count++;
    return (stoa__motion){all->channels + low, count};
}

static void mix_in(trs *sum, const trs *more, float share) {
    for (int path = 0; path < STOA__WEIGHTS; path++) {
        vec4 from = sum->parts[path], to = more->parts[path];
        sum->parts[path] = share == 1               ? to
                           : path == STOA__ROTATION ? stoa__slerp(from, to, share)
                                                    : from + (to - from) * share;
    }
}

matrix stoa__sample_node(const stoa__mix *mix, uint32_t node) {
    const stoa__node *own = &mix->stored->nodes[node];
    trs sum = own->rest;
    float total = 0;
    bool moves = false;
    for (uint32_t i = 0; i < mix->count; i++) {
        const stoa_model_layer *layer = &mix->layers[i];
        if (!(layer->weight > 0)) continue;
        stoa__motion found = channels_of(mix, layer, node);
        float seconds = found.channel_count ? seconds_into(&mix->stored->model, layer) : 0;
        trs sampled = own->rest;
        for (uint32_t k = 0; k < found.channel_count; k++) {
            const stoa__channel *channel = &found.channels[k];
            if (channel->path == STOA__WEIGHTS) continue;
            sampled.parts[channel->path] = sample_part(channel, seconds);
            moves = true;
        }
        total += layer->weight;
        mix_in(&sum, &sampled, layer->weight / total);
    }
    return moves ? stoa__compose(&sum) : own->local;
}

float stoa__sample_weight(const stoa__mix *mix, const stoa__morph *morph, uint32_t target) {
    float sum = 0, total = 0;
    for (uint32_t i = 0; i < mix->count; i++) {
        const stoa_model_layer *layer = &mix->layers[i];
        if (!(layer->weight > 0)) continue;
        stoa__motion found = channels_of(mix, layer, morph->node);
        float sampled = morph->weights[target];
        for (uint32_t k = 0; k < found.channel_count; k++) {
            const stoa__channel *channel = &found.channels[k];
            if (channel->path == STOA__WEIGHTS && target < channel->width)
                sampled = number_at(channel,
                                    keys_around(channel, seconds_into(&mix->stored->model, layer)),
                                    target);
        }
        sum += sampled * layer->weight;
        total += layer->weight;
    }
    return total > 0 ? sum / total : morph->weights[target];
}
