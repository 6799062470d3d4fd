// Music loads on a thread of its own, as a MIDI track's instruments take several frames to read.
#include "state.h"

#include <stoa/clock.h>
#include <stoa/private/sound_files.h>

#include <SDL.h>
#include <SDL_mixer.h>

#define WATCH_INTERVAL (10 * STOA_MILLISECOND)
#define SHORTEST_MIDI (250 * STOA_MILLISECOND) // One that ends sooner is taken to be broken.

typedef struct record_player {
    stoa__track track;
    stoa_pack_file file; // The music streams from it.
    stoa_arena memory;
    Mix_Music *music;
    // MIDI is restarted from here: told to loop a broken file, FluidSynth never returns.
    bool watched;
    bool paused;
    uint64_t started;
} record_player;

void stoa_mixer_play_music(stoa_mixer *mixer, const char *name, bool loops) {
    if (!mixer) return;
    pthread_mutex_lock(&mixer->notes_lock);
    snprintf(mixer->wanted_track.name, sizeof mixer->wanted_track.name, "%s", name ? name : "");
    mixer->wanted_track.loops = loops;
    mixer->track_is_new = true;
    pthread_cond_signal(&mixer->music_changed);
    pthread_mutex_unlock(&mixer->notes_lock);
}

void stoa_mixer_pause_music(stoa_mixer *mixer, bool paused) {
    if (!mixer) return;
    pthread_mutex_lock(&mixer->notes_lock);
    mixer->wants_pause = paused;
    pthread_cond_signal(&mixer->music_changed);
    pthread_mutex_unlock(&mixer->notes_lock);
}

static void read_track(stoa_mixer *mixer, record_player *player) {
    stoa_error err;
    pthread_rwlock_rdlock(&mixer->packs_lock);
    if (mixer->packs && *player->track.name &&
        !stoa_music_file_read(mixer->packs, player->track.name, &player->memory, &player->file,
                              &err))
        stoa__mixer_note_problem(mixer, &err);
    pthread_rwlock_unlock(&mixer->packs_lock);
}

// By content, as other packs may hold other music under the same name.
static bool goes_on(const record_player *playing, const record_player *next) {
    return playing->music && playing->track.loops && next->track.loops &&
           playing->file.size == next->file.size &&
           memcmp(playing->file.data, next->file.data, next->file.size) == 0;
}

static void complain(stoa_mixer *mixer, record_player *player, const char *why) {
    stoa_error err;
    stoa_fail(&err, STOA_ERR_BAD_DATA, "cannot play %s: %s", player->file.path, why);
    stoa__mixer_note_problem(mixer, &err);
    player->watched = false;
}

static void play(stoa_mixer *mixer, record_player *player) {
    if (!player->music ||
        Mix_PlayMusic(player->music, player->track.loops && !player->watched ? -1 : 1))
        complain(mixer, player, Mix_GetError());
    player->started = stoa_clock_now();
    player->paused = false;
}

static void start(stoa_mixer *mixer, record_player *player) {
    if (!player->file.size) return;
    player->music =
        Mix_LoadMUS_RW(SDL_RWFromConstMem(player->file.data, (int)player->file.size), 1);
    player->watched = player->music && Mix_GetMusicType(player->music) == MUS_MID;
    play(mixer, player);
}

static void watch(stoa_mixer *mixer, record_player *player) {
    stoa_clock_sleep(WATCH_INTERVAL);
    if (Mix_PlayingMusic()) return;
    if (stoa_clock_now() - player->started < SHORTEST_MIDI)
        complain(mixer, player, "the MIDI is empty or damaged");
    else if (player->track.loops)
        play(mixer, player);
    else
        player->watched = false;
}

// Returns false when the mixer closes.
static bool await_track(stoa_mixer *mixer, record_player *playing, stoa__track *track) {
    pthread_mutex_lock(&mixer->notes_lock);
    while (!mixer->track_is_new && !mixer->closing) {
        if (playing->paused != mixer->wants_pause) {
            playing->paused = mixer->wants_pause;
            pthread_mutex_unlock(&mixer->notes_lock);
            (playing->paused ? Mix_PauseMusic : Mix_ResumeMusic)();
            pthread_mutex_lock(&mixer->notes_lock);
        } else if (playing->watched && !playing->paused) {
            pthread_mutex_unlock(&mixer->notes_lock);
            watch(mixer, playing);
            pthread_mutex_lock(&mixer->notes_lock);
        } else {
            pthread_cond_wait(&mixer->music_changed, &mixer->notes_lock);
        }
    }
    *track = mixer->wanted_track;
    mixer->track_is_new = false;
    bool open = !mixer->closing;
    pthread_mutex_unlock(&mixer->notes_lock);
    return open;
}

static void put_away(record_player *player) {
    Mix_FreeMusic(player->music);
    stoa_arena_release(&player->memory);
    *player = (record_player){0};
}

void *stoa__mixer_run_music(void *argument) {
    stoa_mixer *mixer = argument;
    record_player playing = {0};
    for (record_player next = {0}; await_track(mixer, &playing, &next.track);
         next = (record_player){0}) {
        read_track(mixer, &next);
        if (goes_on(&playing, &next)) {
            put_away(&next);
        } else {
            put_away(&playing);
            playing = next;
            start(mixer, &playing);
        }
    }
    put_away(&playing);
    SDL_TLSCleanup(); // SDL keeps an error buffer for each thread.
    return NULL;
}
