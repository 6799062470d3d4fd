// Decoding sounds, once each.
#include "state.h"

#include <stoa/private/sound_files.h>
#include <stoa/text.h>

#include <SDL_mixer.h>
#include <math.h>

static bool take_dmx(stoa_mixer *mixer, const stoa_sound_file *file, stoa__clip *clip,
                     stoa_error *err) {
    clip->samples = stoa_arena_take(&mixer->clip_memory, file->sample_count, sizeof(float));
    if (!clip->samples) return stoa_fail_memory(err);
    clip->count = file->sample_count;
    clip->rate = file->rate;
    for (uint32_t i = 0; i < clip->count; i++)
        clip->samples[i] = (float)(file->samples[i] - 128) / 128;
    return true;
}

// A file of floats may hold any value at all.
static float within_full_scale(float sample) {
    return isnan(sample) ? 0 : fminf(fmaxf(sample, -1), 1);
}

static bool decode(stoa_mixer *mixer, const stoa_sound_file *file, stoa__clip *clip,
                   stoa_error *err) {
    Mix_Chunk *chunk =
        Mix_LoadWAV_RW(SDL_RWFromConstMem(file->encoded, (int)file->encoded_size), 1);
    if (!chunk) return stoa_fail(err, STOA_ERR_BAD_DATA, "%s: %s", file->path, Mix_GetError());
    const float *stereo = (const float *)chunk->abuf;
    uint32_t count = chunk->alen / (uint32_t)(2 * sizeof(float));
    clip->samples = stoa_arena_take(&mixer->clip_memory, count, sizeof(float));
    clip->count = clip->samples ? count : 0;
    clip->rate = (uint32_t)mixer->rate;
    for (uint32_t i = 0; i < clip->count; i++)
        clip->samples[i] = within_full_scale((stereo[2 * i] + stereo[2 * i + 1]) / 2);
    Mix_FreeChunk(chunk);
    return clip->samples || stoa_fail_memory(err);
}

static stoa__clip *load(stoa_mixer *mixer, const char *name) {
    stoa__clip *clip = stoa_arena_zeroed(&mixer->clip_memory, 1, sizeof *clip);
    if (!clip || !(clip->name = stoa_arena_print(&mixer->clip_memory, "%s", name))) return NULL;
    clip->next = mixer->clips;
    mixer->clips = clip;

    stoa_arena scratch = {0};
    stoa_sound_file file;
    stoa_error err;
    if (!stoa_sound_file_read(mixer->packs, name, &scratch, &file, &err) ||
        !(file.encoded ? decode : take_dmx)(mixer, &file, clip, &err))
        stoa__mixer_note_problem(mixer, &err);
    stoa_arena_release(&scratch);
    return clip;
}

const stoa__clip *stoa__mixer_clip(stoa_mixer *mixer, const char *name) {
    pthread_mutex_lock(&mixer->clips_lock);
    const stoa__clip *clip = mixer->clips;
    while (clip && !stoa_same_name(clip->name, name)) clip = clip->next;
    if (!clip && mixer->packs) clip = load(mixer, name);
    pthread_mutex_unlock(&mixer->clips_lock);
    return clip && clip->count ? clip : NULL;
}
