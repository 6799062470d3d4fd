// Copies out the animations, with their times in seconds.
#include "reader.h"

#define DEFAULT_TICKS_A_SECOND 25 // For a file that does not say.

static double key_of(const struct aiNodeAnim *from, stoa__path path, size_t index, vec4 *value) {
    if (path == STOA__ROTATION) {
        const struct aiQuatKey *key = &from->mRotationKeys[index];
        *value = (vec4){key->mValue.x, key->mValue.y, key->mValue.z, key->mValue.w};
        return key->mTime;
    }
    const struct aiVectorKey *key =
        &(path == STOA__SCALE ? from->mScalingKeys : from->mPositionKeys)[index];
    *value = (vec4){key->mValue.x, key->mValue.y, key->mValue.z, 0};
    return key->mTime;
}

static bool copy_channels(assimp_reader *reader, const struct aiNodeAnim *from, double rate,
                          stoa__motion *motion) {
    stoa_arena *arena = &reader->import->stored->arena;
    uint32_t node = stoa__assimp_find_node(reader, from->mNodeName.data);
    const unsigned counts[] = {from->mNumPositionKeys, from->mNumRotationKeys,
                               from->mNumScalingKeys};
    for (stoa__path path = 0; node != STOA_MODEL_NO_NODE && path < STOA__WEIGHTS; path++) {
        float *seconds = stoa_arena_take(arena, counts[path], sizeof *seconds);
        vec4 *values = stoa_arena_take(arena, counts[path], sizeof *values);
        if (!seconds || !values) return false;
        for (size_t i = 0; i < counts[path]; i++)
            seconds[i] = (float)(key_of(from, path, i, &values[i]) / rate);
        if (counts[path])
            motion->channels[motion->channel_count++] =
                (stoa__channel){.node = node,
                                .path = path,
                                .key_count = counts[path],
                                .width = 4,
                                .seconds = seconds,
                                .values = (const float *)values};
    }
    return true;
}

bool stoa__assimp_clips(assimp_reader *reader) {
    stoa__import *import = reader->import;
    stoa_model_clip *clips = stoa__import_begin_clips(import, reader->scene->mNumAnimations);
    for (unsigned i = 0; clips && i < reader->scene->mNumAnimations; i++) {
        const struct aiAnimation *source = reader->scene->mAnimations[i];
        double rate =
            source->mTicksPerSecond > 0 ? source->mTicksPerSecond : DEFAULT_TICKS_A_SECOND;
        clips[i].seconds = (float)(source->mDuration / rate);
        stoa__motion *motion = &import->stored->motions[i];
        motion->channels = stoa_arena_take(&import->stored->arena, source->mNumChannels,
                                           STOA__WEIGHTS * sizeof *motion->channels);
        if (!motion->channels) return stoa_fail_memory(import->err);
        for (unsigned k = 0; k < source->mNumChannels; k++)
            if (!copy_channels(reader, source->mChannels[k], rate, motion))
                return stoa_fail_memory(import->err);
        if (!stoa__import_finish_clip(import, &clips[i], source->mName.data)) return false;
    }
    return clips;
}
