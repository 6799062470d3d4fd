#include "state.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <dlfcn.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    USUAL_RATE = 44100,
    BUFFER_FRAMES = 16 * STOA__LIMITER_BLOCK,
    FULL_MUSIC_VOLUME = 64, // Of SDL_mixer's 128: any more, and MIDI drowns the sounds.
};

// Samples are floats, so nothing before the limiter clips.
static void finish_mix(int channel, void *stream, int bytes, void *context) {
    (void)channel;
    stoa_mixer *mixer = context;
    size_t frames = (size_t)bytes / (2 * sizeof(float));
    stoa__mixer_mix_voices(mixer, stream, frames);
    stoa__limit(&mixer->limiter, stream, frames);
}

// FluidSynth, where SDL_mixer uses it, prints a line for each instrument that a sound font lacks,
// which would scroll a terminal's picture. A track that fails is reported by other means.
static void hush_synthesiser(void) {
    enum {
        FIRST_LEVEL = 1, // Errors; then warnings and remarks.
        LAST_LEVEL = 3,
    };
    void *(*set_log)(int level, void *function, void *context);
    void *found = dlsym(RTLD_DEFAULT, "fluid_set_log_function");
    memcpy((void *)&set_log, (const void *)&found, sizeof set_log);
    for (int level = FIRST_LEVEL; found && level <= LAST_LEVEL; level++) set_log(level, NULL, NULL);
}

static bool open_device(stoa_mixer *mixer, stoa_error *err) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) ||
        Mix_OpenAudioDevice(USUAL_RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL,
                            SDL_AUDIO_ALLOW_FREQUENCY_CHANGE))
        return stoa_fail(err, STOA_ERR_UNSUPPORTED, "no audio device: %s", SDL_GetError());
    Mix_Init(MIX_INIT_OGG | MIX_INIT_FLAC); // Now, or two threads could each load a decoder.
    hush_synthesiser();
    Mix_QuerySpec(&mixer->rate, NULL, NULL);
    Mix_AllocateChannels(0);
    Mix_VolumeMusic(FULL_MUSIC_VOLUME);
    return Mix_RegisterEffect(MIX_CHANNEL_POST, finish_mix, NULL, mixer) || stoa_fail_memory(err);
}

static void release(stoa_mixer *mixer) {
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    if (!SDL_WasInit(0)) SDL_Quit(); // Unless a window is still open.
    stoa_arena_release(&mixer->clip_memory);
    free(mixer);
}

stoa_mixer *stoa_mixer_open(stoa_error *err) {
    stoa_mixer *mixer = malloc(sizeof *mixer);
    if (!mixer) {
        stoa_fail_memory(err);
        return NULL;
    }
    *mixer = (stoa_mixer){.packs_lock = PTHREAD_RWLOCK_INITIALIZER,
                          .clips_lock = PTHREAD_MUTEX_INITIALIZER,
                          .voices_lock = PTHREAD_MUTEX_INITIALIZER,
                          .notes_lock = PTHREAD_MUTEX_INITIALIZER,
                          .music_changed = PTHREAD_COND_INITIALIZER,
                          .sound_volume = 1};
    if (open_device(mixer, err) &&
        (pthread_create(&mixer->music_thread, NULL, stoa__mixer_run_music, mixer) == 0 ||
         stoa_fail(err, STOA_ERR_IO, "cannot start a thread for music")))
        return mixer;
    release(mixer);
    return NULL;
}

void stoa_mixer_close(stoa_mixer *mixer) {
    if (!mixer) return;
    pthread_mutex_lock(&mixer->notes_lock);
    mixer->closing = true;
    pthread_cond_signal(&mixer->music_changed);
    pthread_mutex_unlock(&mixer->notes_lock);
    pthread_join(mixer->music_thread, NULL);
    release(mixer);
}

void stoa_mixer_use_packs(stoa_mixer *mixer, const stoa_packs *packs) {
    if (!mixer) return;
    pthread_rwlock_wrlock(&mixer->packs_lock);
    pthread_mutex_lock(&mixer->voices_lock);
    for (int i = 0; i < STOA_MIXER_VOICES; i++) mixer->voices[i].clip = NULL;
    pthread_mutex_unlock(&mixer->voices_lock);
    if (packs != mixer->packs) {
        mixer->packs = packs;
        mixer->clips = NULL;
        stoa_arena_reset(&mixer->clip_memory);
    }
    pthread_rwlock_unlock(&mixer->packs_lock);
}

void stoa_mixer_set_volumes(stoa_mixer *mixer, float sounds, float music) {
    if (!mixer) return;
    pthread_mutex_lock(&mixer->voices_lock);
    mixer->sound_volume = fminf(fmaxf(sounds, 0), 1);
    pthread_mutex_unlock(&mixer->voices_lock);
    Mix_VolumeMusic((int)ceilf(fminf(fmaxf(music, 0), 1) * FULL_MUSIC_VOLUME));
}

void stoa__mixer_note_problem(stoa_mixer *mixer, const stoa_error *problem) {
    if (problem->code == STOA_ERR_NOT_FOUND) return;
    pthread_mutex_lock(&mixer->notes_lock);
    mixer->problem = *problem;
    pthread_mutex_unlock(&mixer->notes_lock);
}

bool stoa_mixer_take_problem(stoa_mixer *mixer, stoa_error *problem) {
    if (!mixer) return false;
    pthread_mutex_lock(&mixer->notes_lock);
    bool waiting = mixer->problem.code != STOA_OK;
    if (waiting && problem) *problem = mixer->problem;
    mixer->problem.code = STOA_OK;
    pthread_mutex_unlock(&mixer->notes_lock);
    return waiting;
}
