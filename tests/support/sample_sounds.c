#include "samples.h"

#include <math.h>

static double wave(double hertz, int index, int rate) {
    return sin(2 * M_PI * hertz * index / rate) / 2;
}

sample sample_dmx(stoa_arena *arena, double hertz, double seconds) {
    const int rate = 11025, count = (int)(rate * seconds);
    sample lump = {.arena = arena};
    sample_put(&lump, "hhi", 3, rate, count);
    for (int i = 0; i < count; i++)
        sample_put(&lump, "b", (int)lround(128 + 128 * wave(hertz, i, rate)));
    return lump;
}

sample sample_wav(stoa_arena *arena, double hertz, double seconds) {
    const int rate = 22050, count = (int)(rate * seconds);
    sample file = sample_text(arena, "RIFF");
    sample_put(&file, "inihhiihh", 36 + 2 * count, "WAVEfmt ", 16, 1, 1, rate, 2 * rate, 2, 16);
    sample_append(&file, "data", 4);
    sample_put(&file, "i", 2 * count);
    for (int i = 0; i < count; i++) sample_put(&file, "h", (int)(32767 * wave(hertz, i, rate)));
    return file;
}

sample sample_mus(stoa_arena *arena, const void *score, size_t size) {
    sample lump = sample_text(arena, "MUS\x1a");
    sample_put(&lump, "hhhhhhh", (int)size, 18, 1, 0, 1, 0, 0);
    sample_append(&lump, score, size);
    return lump;
}
