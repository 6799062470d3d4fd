// Animations, and their channels and samplers.
#include "reader.h"

typedef struct clip_reader {
    gltf_reader *gltf;
    const float **kept; // By accessor: its copy in the model, which channels share.
} clip_reader;

static bool keep_rows(clip_reader *reader, const json_t *number, stoa__rows *rows) {
    stoa__import *import = reader->gltf->import;
    size_t index;
    if (!stoa__gltf_item(reader->gltf, "accessors", number, &index) ||
        !stoa__gltf_accessor(reader->gltf, number, rows))
        return false;
    if (!reader->kept[index])
        reader->kept[index] = stoa_arena_copy(&import->stored->arena, rows->numbers, rows->count,
                                              rows->width * sizeof(float));
    rows->numbers = reader->kept[index];
    return rows->numbers || stoa_fail_memory(import->err);
}

static bool read_keys(clip_reader *reader, const json_t *sampler, stoa__channel *to) {
    stoa__rows times, values;
    if (!keep_rows(reader, json_object_get(sampler, "input"), &times) ||
        !keep_rows(reader, json_object_get(sampler, "output"), &values))
        return false;
    const char *mode = gltf_text(sampler, "interpolation");
    to->interpolation = !strcmp(mode, "STEP")          ? STOA__STEP
                        : !strcmp(mode, "CUBICSPLINE") ? STOA__CUBIC
                                                       : STOA__LINEAR;
    to->key_count = times.count;
    to->seconds = times.numbers;
    to->values = values.numbers;
    size_t wanted = (size_t)times.count * (to->interpolation == STOA__CUBIC ? 3 : 1);
    to->width = to->path == STOA__ROTATION ? 4 : 3;
    if (to->path == STOA__WEIGHTS && wanted)
        to->width = (uint32_t)((size_t)values.count * values.width / wanted);
    else if (values.width != to->width || values.count < wanted)
        return stoa_fail(reader->gltf->import->err, STOA_ERR_BAD_DATA,
                         "its keys need %zu values of %u numbers, and have %u of %u", wanted,
                         to->width, values.count, values.width);
    return true;
}

// A channel of anything but a node's own parts is passed over: it belongs to an extension.
static bool add_channel(clip_reader *reader, const json_t *from, const json_t *samplers,
                        stoa_model_clip *clip, stoa__motion *motion) {
    static const char *const paths[] = {"translation", "rotation", "scale", "weights"};
    gltf_reader *gltf = reader->gltf;
    const json_t *target = json_object_get(from, "target"), *node = json_object_get(target, "node");
    stoa__channel channel = {0};
    while (channel.path <= STOA__WEIGHTS &&
           strcmp(paths[channel.path], gltf_text(target, "path")) != 0)
        channel.path++;
    if (!node || channel.path > STOA__WEIGHTS) {
        stoa__import_leave_out(gltf->import, "animation of anything but nodes");
        return true;
    }
    size_t index, sampler = SIZE_MAX;
    if (!stoa__gltf_item(gltf, "nodes", node, &index) ||
        !stoa__gltf_size(gltf, from, "sampler", &sampler))
        return false;
    if (sampler >= json_array_size(samplers))
        return stoa_fail(gltf->import->err, STOA_ERR_BAD_DATA, "its sampler is not there");
    channel.node = gltf->nodes[index];
    if (!read_keys(reader, json_array_get(samplers, sampler), &channel)) return false;
    if (!channel.key_count) return true;
    clip->seconds = fmaxf(clip->seconds, channel.seconds[channel.key_count - 1]);
    motion->channels[motion->channel_count++] = channel;
    return true;
}

bool stoa__gltf_clips(gltf_reader *gltf) {
    stoa__import *import = gltf->import;
    const json_t *list = json_object_get(gltf->root, "animations");
    clip_reader reader = {gltf, stoa__gltf_take_for(gltf, "accessors", sizeof(void *))};
    stoa_model_clip *clips =
        reader.kept ? stoa__import_begin_clips(import, json_array_size(list)) : NULL;
    for (size_t i = 0; clips && i < json_array_size(list); i++) {
        const json_t *from = json_array_get(list, i), *channels = json_object_get(from, "channels");
        stoa__motion *motion = &import->stored->motions[i];
        motion->channels = stoa_arena_take(&import->stored->arena, json_array_size(channels),
                                           sizeof *motion->channels);
        if (!motion->channels) return stoa_fail_memory(import->err);
        for (size_t k = 0; k < json_array_size(channels); k++)
            if (!add_channel(&reader, json_array_get(channels, k),
                             json_object_get(from, "samplers"), &clips[i], motion))
                return stoa_fail_in(import->err, "animation %zu, channel %zu", i, k);
        if (!stoa__import_finish_clip(import, &clips[i], gltf_text(from, "name"))) return false;
    }
    return clips;
}
