#include "audio_capture.h"

#include <SDL_mixer.h>
#include <complex.h>
#include <pthread.h>

enum {
    RATE = 44100,
    WINDOW = RATE / 10,
    SETTLING = 2 * 1024 + 64, // A buffer being mixed, one of sliding, and the limiter's delay.
};

stoa_mixer *mixer;
stoa_packs *packs;
stoa_arena arena;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t filled = PTHREAD_COND_INITIALIZER;
static float tape[SETTLING + WINDOW][2], highest;
static size_t taped = SETTLING + WINDOW;

static void tap(void *context, Uint8 *bytes, int size) {
    (void)context;
    float(*frames)[2] = (float(*)[2])bytes;
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < (size_t)size / sizeof *frames; i++) {
        highest = fmaxf(highest, fmaxf(fabsf(frames[i][0]), fabsf(frames[i][1])));
        if (taped < SETTLING + WINDOW) memcpy(tape[taped++], frames[i], sizeof *frames);
    }
    pthread_cond_signal(&filled);
    pthread_mutex_unlock(&lock);
}

void add_to_packs(const char *path, sample contents) {
    stoa_mixer_use_packs(mixer, NULL);
    stoa_pack_file file = {path, contents.data, contents.size};
    cr_assert(stoa_packs_add_memory(packs, "pack", &file, 1, NULL));
    stoa_mixer_use_packs(mixer, packs);
}

void capture_open(void) {
    setenv("SDL_AUDIODRIVER", "dummy", true);
    stoa_error err;
    cr_assert((packs = stoa_packs_create(&err)) && (mixer = stoa_mixer_open(&err)), "%s",
              err.message);
    Mix_SetPostMix(tap, NULL);
    add_to_packs("sounds/low", sample_dmx(&arena, 300, 30));
    add_to_packs("sounds/high", sample_dmx(&arena, 700, 30));
}

void capture_close(void) {
    stoa_mixer_close(mixer);
    stoa_packs_destroy(packs);
    stoa_arena_release(&arena);
}

heard hear(double hertz) {
    pthread_mutex_lock(&lock);
    for (taped = 0; taped < SETTLING + WINDOW;) pthread_cond_wait(&filled, &lock);
    pthread_mutex_unlock(&lock);
    heard found = {0};
    double complex left = 0, right = 0;
    double power = 0;
    for (size_t i = SETTLING; i < SETTLING + WINDOW; i++) {
        double complex turn = cexp(2 * I * M_PI * hertz * (double)i / RATE) * 2 / WINDOW;
        left += tape[i][0] * turn;
        right += tape[i][1] * turn;
        power += tape[i][0] * tape[i][0] / WINDOW;
        found.peak.left = fmaxf(found.peak.left, fabsf(tape[i][0]));
        found.peak.right = fmaxf(found.peak.right, fabsf(tape[i][1]));
    }
    found.tone = (stoa_loudness){(float)cabs(left), (float)cabs(right)};
    found.rest = (float)sqrt(fabs(power - cabs(left) * cabs(left) / 2));
    return found;
}

float highest_ever(void) {
    pthread_mutex_lock(&lock);
    float level = highest;
    pthread_mutex_unlock(&lock);
    return level;
}

bool is_near(float value, float wanted) {
    return fabsf(value - wanted) < 0.015f;
}
