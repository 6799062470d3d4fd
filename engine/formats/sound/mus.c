// MUS is Doom's compact form of MIDI. An event's first byte holds its channel, its kind and whether
// a delay follows, in 140ths of a second.
#include "sound/mus.h"

enum {
    MUS_HEADER_SIZE = 16,
    MUS_MAX_BYTES = 16 << 20,
    MUS_DRUMS = 15,
    MIDI_DRUMS = 9,
    MIDI_LONGEST_DELAY = 0x0fffffff,
    // The worst case is an event of two bytes that becomes three after a delay of one.
    MIDI_BYTES_PER_MUS_BYTE = 2,
};

typedef enum mus_event {
    MUS_RELEASE,
    MUS_PLAY,
    MUS_BEND,
    MUS_MODE,
    MUS_CONTROL,
    MUS_MEASURE_END,
    MUS_SCORE_END,
    MUS_UNUSED,
} mus_event;

typedef enum midi_event {
    MIDI_NOTE_OFF = 0x80,
    MIDI_NOTE_ON = 0x90,
    MIDI_CONTROL = 0xb0,
    MIDI_PROGRAM = 0xc0,
    MIDI_BEND = 0xe0,
    MIDI_META = 0xff,
    MIDI_TRACK_END = 0x2f,
} midi_event;

// One track, at 70 ticks to a beat of MIDI's default half second. The track's length follows.
static const uint8_t midi_header[] = {'M', 'T', 'h', 'd', 0,  0,   0,   6,   0,
                                      0,   0,   1,   0,   70, 'M', 'T', 'r', 'k'};

// MIDI's controller for each of MUS's. Number 0 is the instrument, and those from 10 take no value.
static const uint8_t controllers[] = {0, 0, 1, 7, 10, 11, 91, 93, 64, 67, 120, 123, 126, 127, 121};
#define FIRST_MODE 10

typedef struct converter {
    const uint8_t *next, *end;
    bool cut_short;
    uint8_t *out;
    uint32_t delay;      // Since the last event that was written.
    uint8_t volumes[16]; // A note without one repeats its channel's last.
} converter;

static uint8_t take(converter *score) {
    if (score->next < score->end) return *score->next++;
    score->cut_short = true;
    return 0;
}

static uint8_t take_level(converter *score) {
    uint8_t level = take(score);
    return level < 127 ? level : 127;
}

static void take_delay(converter *score) {
    uint64_t ticks = 0;
    for (uint8_t part = 0x80; part & 0x80;) {
        part = take(score);
        if (ticks <= MIDI_LONGEST_DELAY) ticks = ticks << 7 | (part & 0x7f);
    }
    ticks += score->delay;
    score->delay = ticks < MIDI_LONGEST_DELAY ? (uint32_t)ticks : MIDI_LONGEST_DELAY;
}

static void put_event(converter *score, int status, int first, int second) {
    for (int shift = 21; shift > 0; shift -= 7)
        if (score->delay >> shift) *score->out++ = (uint8_t)(score->delay >> shift | 0x80);
    *score->out++ = score->delay & 0x7f;
    score->delay = 0;
    *score->out++ = (uint8_t)status;
    *score->out++ = first & 0x7f;
    if ((status & 0xf0) != MIDI_PROGRAM) *score->out++ = second & 0x7f;
}

static void convert_event(converter *score, mus_event kind, int channel) {
    uint8_t first = kind == MUS_MEASURE_END ? 0 : take(score);
    switch (kind) {
    case MUS_RELEASE: put_event(score, MIDI_NOTE_OFF | channel, first, 0); break;
    case MUS_PLAY:
        if (first & 0x80) score->volumes[channel] = take_level(score);
        put_event(score, MIDI_NOTE_ON | channel, first, score->volumes[channel]);
        break;
    case MUS_BEND: put_event(score, MIDI_BEND | channel, first << 6, first >> 1); break;
    case MUS_MODE:
        if (first >= FIRST_MODE && first < sizeof controllers)
            put_event(score, MIDI_CONTROL | channel, controllers[first], 0);
        break;
    case MUS_CONTROL: {
        uint8_t level = take_level(score);
        if (first == 0)
            put_event(score, MIDI_PROGRAM | channel, level, 0);
        else if (first < sizeof controllers)
            put_event(score, MIDI_CONTROL | channel, controllers[first], level);
        break;
    }
    default: break;
    }
}

static int midi_channel(int channel) {
    return channel == MUS_DRUMS ? MIDI_DRUMS : channel + (channel >= MIDI_DRUMS);
}

// Returns false if the score stops in the middle of an event. It may lack its end mark.
static bool convert_score(converter *score) {
    while (score->next < score->end) {
        uint8_t head = take(score);
        mus_event kind = head >> 4 & 7;
        if (kind == MUS_SCORE_END) break;
        convert_event(score, kind, midi_channel(head & 15));
        if (head & 0x80) take_delay(score);
    }
    put_event(score, MIDI_META, MIDI_TRACK_END, 0);
    return !score->cut_short;
}

bool stoa__is_mus(byte_span bytes) {
    return span_starts(bytes, "MUS\x1a");
}

// The header's length of the score is ignored: it has 16 bits, and longer scores exist.
bool stoa__mus_to_midi(byte_span mus, stoa_arena *arena, byte_span *midi, stoa_error *err) {
    if (mus.size > MUS_MAX_BYTES)
        return stoa_fail(err, STOA_ERR_LIMIT, "is a MUS score of more than %d MB",
                         MUS_MAX_BYTES >> 20);
    size_t start = mus.size >= MUS_HEADER_SIZE ? u16_at(mus.data + 6) : 0;
    if (start < MUS_HEADER_SIZE || start >= mus.size)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "has a MUS header but no score");

    // The room of the MUS header covers the track's length and its end mark.
    uint8_t *file =
        stoa_arena_take(arena, sizeof midi_header + mus.size * MIDI_BYTES_PER_MUS_BYTE, 1);
    if (!file) return stoa_fail_memory(err);
    uint8_t *length = mempcpy(file, midi_header, sizeof midi_header), *track = length + 4;
    converter score = {.next = mus.data + start, .end = mus.data + mus.size, .out = track};
    memset(score.volumes, 127, sizeof score.volumes);
    if (!convert_score(&score))
        return stoa_fail(err, STOA_ERR_BAD_DATA, "ends in the middle of a MUS event, at byte %zu",
                         mus.size);
    for (int i = 0; i < 4; i++) length[i] = (uint8_t)((size_t)(score.out - track) >> (24 - 8 * i));
    *midi = (byte_span){file, (size_t)(score.out - file)};
    return true;
}
