// Starting, moving and mixing sounds.
#include "state.h"

#include <math.h>

static float power_of(const stoa__voice *voice) {
    return voice->clip ? voice->wanted.left + voice->wanted.right : -1;
}

static stoa_loudness bounded(stoa_loudness loudness) {
    return (stoa_loudness){fminf(fmaxf(loudness.left, 0), 1), fminf(fmaxf(loudness.right, 0), 1)};
}

// A free voice or else the quietest, and of equals the oldest.
static stoa__voice *least_missed(stoa_mixer *mixer) {
    stoa__voice *least = mixer->voices;
    for (stoa__voice *voice = least + 1; voice < mixer->voices + STOA_MIXER_VOICES; voice++)
        if (power_of(voice) < power_of(least) ||
            (power_of(voice) == power_of(least) && voice->serial < least->serial))
            least = voice;
    return least;
}

static stoa_voice start(stoa_mixer *mixer, const stoa__clip *clip, stoa_loudness loudness) {
    stoa__voice fresh = {.clip = clip, .now = loudness, .wanted = loudness};
    pthread_mutex_lock(&mixer->voices_lock);
    stoa__voice *voice = least_missed(mixer);
    if (power_of(voice) <= power_of(&fresh)) {
        fresh.serial = ++mixer->last_serial;
        *voice = fresh;
    }
    pthread_mutex_unlock(&mixer->voices_lock);
    return (stoa_voice){fresh.serial};
}

stoa_voice stoa_mixer_play(stoa_mixer *mixer, const char *name, stoa_loudness loudness) {
    if (!mixer) return (stoa_voice){0};
    pthread_rwlock_rdlock(&mixer->packs_lock);
    const stoa__clip *clip = stoa__mixer_clip(mixer, name);
    stoa_voice voice = clip ? start(mixer, clip, bounded(loudness)) : (stoa_voice){0};
    pthread_rwlock_unlock(&mixer->packs_lock);
    return voice;
}

static bool steer(stoa_mixer *mixer, stoa_voice which, stoa_loudness wanted, bool stopping) {
    if (!mixer) return false;
    bool found = false;
    pthread_mutex_lock(&mixer->voices_lock);
    for (stoa__voice *voice = mixer->voices; voice < mixer->voices + STOA_MIXER_VOICES; voice++) {
        if (!voice->clip || voice->serial != which.serial || voice->stopping) continue;
        voice->wanted = wanted;
        voice->stopping = stopping;
        if (voice->position == 0) voice->now = wanted; // Nothing of it has been heard yet.
        found = true;
    }
    pthread_mutex_unlock(&mixer->voices_lock);
    return found;
}

bool stoa_mixer_adjust(stoa_mixer *mixer, stoa_voice voice, stoa_loudness loudness) {
    return steer(mixer, voice, bounded(loudness), false);
}

void stoa_mixer_stop(stoa_mixer *mixer, stoa_voice voice) {
    steer(mixer, voice, (stoa_loudness){0}, true);
}

static void mix_voice(const stoa_mixer *mixer, stoa__voice *voice, float *stereo, size_t frames) {
    const stoa__clip *clip = voice->clip;
    double step = (double)clip->rate / mixer->rate;
    stoa_loudness gain = voice->now, slope = {(voice->wanted.left - gain.left) / (float)frames,
                                              (voice->wanted.right - gain.right) / (float)frames};
    for (size_t i = 0; i < frames && voice->position < clip->count; i++) {
        uint32_t whole = (uint32_t)voice->position;
        float here = clip->samples[whole];
        float next = whole + 1 < clip->count ? clip->samples[whole + 1] : 0;
        float sample =
            mixer->sound_volume * (here + (next - here) * (float)(voice->position - whole));
        stereo[2 * i] += sample * (gain.left + slope.left * (float)i);
        stereo[2 * i + 1] += sample * (gain.right + slope.right * (float)i);
        voice->position += step;
    }
    voice->now = voice->wanted;
    if (voice->stopping || voice->position >= clip->count) voice->clip = NULL;
}

void stoa__mixer_mix_voices(stoa_mixer *mixer, float *stereo, size_t frames) {
    pthread_mutex_lock(&mixer->voices_lock);
    for (stoa__voice *voice = mixer->voices; voice < mixer->voices + STOA_MIXER_VOICES; voice++)
        if (voice->clip) mix_voice(mixer, voice, stereo, frames);
    pthread_mutex_unlock(&mixer->voices_lock);
}
