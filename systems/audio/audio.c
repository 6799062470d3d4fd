#include <stoa/audio.h>

#include <stoa/components.h>
#include <stoa/portals.h>
#include <stoa/trig.h>
#include <stoa/vector_math.h>

#include <math.h>
#include <stdlib.h>

#define FULL_VOLUME_RANGE 160.0f // Map units.
#define HEARING_RANGE 1200.0f
#define HEAD_RADIUS 32.0f  // Nearer than this, a sound moves to the middle.
#define STEREO_SWING 0.85f // Below 1, so that the far ear still hears a little.

// One more than the mixer plays, so that a new sound has a place before it is known which one it
// has put out.
#define PLACES (STOA_MIXER_VOICES + 1)

typedef struct listener {
    stoa_entity entity, player;
    stoa_vec3 at; // Of its feet, as sounds come from their sources'.
    uint32_t sector;
    float yaw;
    const stoa_level *level; // NULL unless it has portals.
} listener;

typedef struct playing_sound {
    stoa_voice voice; // {0} if this place is free.
    stoa_sound sound;
} playing_sound;

struct stoa_audio {
    stoa_audio_desc desc;
    const stoa_level *level;
    playing_sound playing[PLACES];
};

static listener find_listener(const stoa_audio *audio, const stoa_world *world) {
    uint32_t slot = audio->desc.slot;
    listener ears = {0};
    for (stoa_query query = stoa_each(world, stoa_camera, stoa_position); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            if (stoa_span_read(&query, stoa_camera)[i].slot == slot)
                ears = (listener){query.ids[i], .at = stoa_span_read(&query, stoa_position)[i].at};
    for (stoa_query query = stoa_each(world, stoa_player); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            if (stoa_span_read(&query, stoa_player)[i].slot == slot) ears.player = query.ids[i];
    const stoa_orientation *facing = stoa_read(world, ears.entity, stoa_orientation);
    if (facing) ears.yaw = facing->yaw;
    const stoa_position *position = stoa_read(world, ears.entity, stoa_position);
    ears.sector = position ? position->sector : STOA_NONE;
    if (audio->level && stoa_level_has_portals(audio->level)) ears.level = audio->level;
    return ears;
}

static stoa_vec3 apparent_source(const listener *ears, const stoa_position *source, stoa_vec3 at) {
    if (!ears->level) return at;
    uint32_t sector =
        source ? source->sector : stoa_space_sector_at(stoa_level_at_rest(ears->level), at);
    stoa_apparent_place heard = stoa_appears_nearest(
        ears->level, (stoa_place){ears->at, ears->sector}, (stoa_place){at, sector}, HEARING_RANGE);
    if (heard.is_straight || !heard.route) return heard.position;
    stoa_vec2 way = stoa_with_length(stoa_delta(stoa_xy(ears->at), heard.toward), heard.distance);
    return stoa_with_z(stoa_add_scaled(stoa_xy(ears->at), way, 1), ears->at.z);
}

// Moves the sound to its source first. Panning keeps the power constant.
static stoa_loudness follow(const stoa_world *world, const listener *ears, stoa_sound *sound) {
    const stoa_position *source = stoa_read(world, sound->source, stoa_position);
    if (source) sound->at = source->at;
    if (sound->everywhere) return STOA_CENTERED;
    stoa_vec3 at = apparent_source(ears, source, sound->at);
    float east = at.x - ears->at.x, north = at.y - ears->at.y;
    float distance = hypotf(hypotf(east, north), at.z - ears->at.z);
    float volume = fminf((HEARING_RANGE - distance) / (HEARING_RANGE - FULL_VOLUME_RANGE), 1);
    if (!(distance < HEARING_RANGE)) return (stoa_loudness){0};
    float rightward = east * (float)stoa_sin(ears->yaw) - north * (float)stoa_cos(ears->yaw);
    float pan = STEREO_SWING * rightward / fmaxf(distance, HEAD_RADIUS);
    return (stoa_loudness){volume * sqrtf((1 - pan) / 2), volume * sqrtf((1 + pan) / 2)};
}

static void update_playing(stoa_audio *audio, const stoa_world *world, const listener *ears) {
    for (playing_sound *item = audio->playing; item < audio->playing + PLACES; item++) {
        if (item->voice.serial &&
            !stoa_mixer_adjust(audio->desc.mixer, item->voice, follow(world, ears, &item->sound)))
            item->voice = (stoa_voice){0};
    }
}

static playing_sound *free_place(stoa_audio *audio) {
    for (playing_sound *item = audio->playing; item < audio->playing + PLACES; item++) {
        if (!item->voice.serial) return item;
    }
    return NULL;
}

static void cut_off(stoa_audio *audio, const stoa_sound *successor) {
    for (playing_sound *item = audio->playing; item < audio->playing + PLACES; item++) {
        if (!item->voice.serial || !stoa_same_entity(item->sound.source, successor->source) ||
            item->sound.voice != successor->voice)
            continue;
        stoa_mixer_stop(audio->desc.mixer, item->voice);
        item->voice = (stoa_voice){0};
    }
}

static void start(stoa_audio *audio, const stoa_world *world, const listener *ears,
                  stoa_sound sound) {
    if (sound.only_for.bits && !stoa_same_entity(sound.only_for, ears->player)) return;
    if (sound.source.bits) cut_off(audio, &sound);
    stoa_loudness loudness = follow(world, ears, &sound);
    sound.name[sizeof sound.name - 1] = '\0';
    if (!*sound.name || loudness.left + loudness.right == 0) return;
    if (!free_place(audio)) update_playing(audio, world, ears);
    playing_sound *place = free_place(audio);
    if (place)
        *place = (playing_sound){stoa_mixer_play(audio->desc.mixer, sound.name, loudness), sound};
}

static void play_sounds(stoa_tick *tick) {
    stoa_audio *audio = stoa_tick_context(tick);
    const stoa_world *world = stoa_tick_current(tick);
    listener ears = find_listener(audio, world);
    update_playing(audio, world, &ears);
    size_t count;
    const stoa_sound *sounds = stoa_events(tick, stoa_sound, &count);
    for (size_t i = 0; i < count; i++) start(audio, world, &ears, sounds[i]);
}

stoa_audio *stoa_audio_create(const stoa_audio_desc *desc, stoa_error *err) {
    stoa_audio *audio = calloc(1, sizeof *audio);
    if (!audio) stoa_fail_memory(err);
    if (audio && desc) audio->desc = *desc;
    return audio;
}

void stoa_audio_destroy(stoa_audio *audio) {
    free(audio);
}

void stoa_audio_set_slot(stoa_audio *audio, uint32_t slot) {
    audio->desc.slot = slot;
}

void stoa_audio_set_level(stoa_audio *audio, const stoa_level *level) {
    audio->level = level;
}

void stoa_audio_stop_sounds(stoa_audio *audio) {
    for (playing_sound *item = audio->playing; item < audio->playing + PLACES; item++) {
        if (item->voice.serial) stoa_mixer_stop(audio->desc.mixer, item->voice);
        item->voice = (stoa_voice){0};
    }
}

stoa_system_desc stoa_audio_system(stoa_audio *audio) {
    return (stoa_system_desc){.name = "audio",
                              .run = play_sounds,
                              .context = audio,
                              .reads = {STOA_TYPES(stoa_sound, stoa_camera, stoa_position,
                                                   stoa_orientation, stoa_player)},
                              .presentation = true,
                              .main_thread = true};
}
