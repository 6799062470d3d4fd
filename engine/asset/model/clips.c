// Copies out the animations, with their times in seconds.
#include "import.h"

#define DEFAULT_TICKS_A_SECOND 25 // For a file that does not say.

static stoa__track copy_vectors(stoa_arena *arena, const struct aiVectorKey *from, unsigned count,
                                double rate) {
    stoa__key *keys = stoa_arena_take(arena, count, sizeof *keys);
    for (unsigned i = 0; keys && i < count; i++) {
        struct aiVector3D value = from[i].mValue;
        keys[i] = (stoa__key){(float)(from[i].mTime / rate), {value.x, value.y, value.z, 0}};
    }
    return (stoa__track){keys, count};
}

static stoa__track copy_turns(stoa_arena *arena, const struct aiQuatKey *from, unsigned count,
                              double rate) {
    stoa__key *keys = stoa_arena_take(arena, count, sizeof *keys);
    for (unsigned i = 0; keys && i < count; i++) {
        struct aiQuaternion value = from[i].mValue;
        keys[i] = (stoa__key){(float)(from[i].mTime / rate), {value.x, value.y, value.z, value.w}};
    }
    return (stoa__track){keys, count};
}

static bool copy_clip(stoa__import *import, const struct aiAnimation *source, stoa_model_clip *clip,
                      stoa__motion *motion) {
    stoa_arena *arena = &import->stored->arena;
    double rate = source->mTicksPerSecond > 0 ? source->mTicksPerSecond : DEFAULT_TICKS_A_SECOND;
    float seconds = (float)(source->mDuration / rate);
    clip->seconds = seconds > 0 && isfinite(seconds) ? seconds : 0;
    clip->name = stoa_arena_print(arena, "%s", source->mName.data);
    motion->channels = stoa_arena_take(arena, source->mNumChannels, sizeof *motion->channels);
    if (!clip->name || !motion->channels) return false;

    for (unsigned i = 0; i < source->mNumChannels; i++) {
        const struct aiNodeAnim *from = source->mChannels[i];
        stoa__channel channel = {
            stoa__import_find_node(import, from->mNodeName.data),
            copy_vectors(arena, from->mPositionKeys, from->mNumPositionKeys, rate),
            copy_turns(arena, from->mRotationKeys, from->mNumRotationKeys, rate),
            copy_vectors(arena, from->mScalingKeys, from->mNumScalingKeys, rate)};
        if (!channel.position.keys || !channel.rotation.keys || !channel.scale.keys) return false;
        // assimp gives a track that the file lacks one key, from the node at rest.
        if (channel.node != STOA_MODEL_NO_NODE && channel.position.count &&
            channel.rotation.count && channel.scale.count)
            motion->channels[motion->channel_count++] = channel;
    }
    return true;
}

bool stoa__import_clips(stoa__import *import) {
    stoa__stored_model *stored = import->stored;
    unsigned count = import->scene->mNumAnimations;
    stoa_model_clip *clips = stoa_arena_take(&stored->arena, count, sizeof *clips);
    stored->motions = stoa_arena_zeroed(&stored->arena, count, sizeof *stored->motions);
    if (!clips || !stored->motions) return stoa_fail_memory(import->err);
    for (unsigned i = 0; i < count; i++)
        if (!copy_clip(import, import->scene->mAnimations[i], &clips[i], &stored->motions[i]))
            return stoa_fail_memory(import->err);
    stored->model.clips = clips;
    stored->model.clip_count = count;
    return true;
}
