#include "audio_capture.h"

#include <stoa/file.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static sample ogg_tone(void) {
    sample file = {.arena = &arena};
    size_t size;
    void *bytes = stoa_file_read(TEST_SOURCE_DIR "/tests/systems/audio/samples/tone_1000hz.ogg",
                                 1 << 20, &size, NULL);
    cr_assert_not_null(bytes);
    sample_append(&file, bytes, size);
    free(bytes);
    return file;
}

AUDIO_TEST(mixer, dmx_and_wav_keep_their_pitch_and_level_in_each_ear) {
    add_to_packs("sounds/chime.wav", sample_wav(&arena, 500, 5));
    stoa_voice low = stoa_mixer_play(mixer, "LOW", (stoa_loudness){1, 0});
    stoa_mixer_play(mixer, "chime", (stoa_loudness){0, 0.5f});
    heard dmx = hear(300), wav = hear(500);
    cr_expect(is_near(dmx.tone.left, 0.5f) && is_near(dmx.tone.right, 0) && dmx.rest < 0.01f);
    cr_expect(is_near(wav.tone.left, 0) && is_near(wav.tone.right, 0.25f));

    stoa_mixer_set_volumes(mixer, 0.5f, 1);
    cr_expect(is_near(hear(300).tone.left, 0.25f));
    stoa_mixer_stop(mixer, low);
    cr_expect_eq(hear(300).peak.left, 0);
    cr_expect_not(stoa_mixer_adjust(mixer, low, STOA_CENTERED));
}

AUDIO_TEST(mixer, an_ogg_sound_plays_once_and_ogg_music_loops) {
    add_to_packs("sounds/tone.ogg", ogg_tone());
    add_to_packs("music/tone.ogg", ogg_tone());
    stoa_voice voice = stoa_mixer_play(mixer, "tone", (stoa_loudness){1, 1});
    TEST_AWAIT(!stoa_mixer_adjust(mixer, voice, (stoa_loudness){1, 1}));
    cr_expect(highest_ever() > 0.45f && highest_ever() < 0.7f, "%f", highest_ever());

    stoa_mixer_play_music(mixer, "tone", true);
    for (int laps = 0; laps < 3; laps++) TEST_AWAIT(hear(1000).tone.right > 0.2f);
    stoa_mixer_set_volumes(mixer, 1, 0);
    cr_expect_eq(hear(1000).peak.left, 0);
}

AUDIO_TEST(mixer, every_voice_at_once_is_turned_down_and_not_clipped) {
    for (int i = 0; i < STOA_MIXER_VOICES; i++)
        stoa_mixer_play(mixer, "low", (stoa_loudness){1, 1});
    cr_expect_eq(stoa_mixer_play(mixer, "high", STOA_CENTERED).serial, 0, "a louder one gave way");
    heard all = hear(300);
    cr_expect_leq(highest_ever(), 0.951f);
    cr_expect_gt(all.tone.left, 0.9f);
    cr_expect_lt(all.rest, 0.03f, "the sine is distorted"); // Clipped, it would be about 0.37.
    cr_expect_neq(stoa_mixer_play(mixer, "high", (stoa_loudness){1, 1}).serial, 0);
}

AUDIO_TEST(mixer, a_mus_score_sounds_its_note_until_other_music_is_chosen) {
    // A flute holds the A above middle C.
    add_to_packs("music/d_flute", SAMPLE_MUS(&arena, 0x40, 0, 73, 0x90, 0xc5, 127, 0xc0, 0, 0x60));
    stoa_mixer_play_music(mixer, "flute", true);
    TEST_AWAIT(hear(440).tone.left > 0.005f);
    cr_expect_gt(hear(440).tone.left, 5 * hear(500).tone.left);
    stoa_mixer_play_music(mixer, "missing", true);
    TEST_AWAIT(hear(440).peak.left == 0);
    cr_expect_not(stoa_mixer_take_problem(mixer, NULL));
}

AUDIO_TEST(mixer, paused_music_is_silent_until_it_is_resumed_even_if_the_track_changes) {
    add_to_packs("music/first.wav", sample_wav(&arena, 400, 1));
    add_to_packs("music/second.wav", sample_wav(&arena, 900, 1));
    stoa_mixer_play_music(mixer, "first", true);
    TEST_AWAIT(hear(400).tone.left > 0.1f);
    stoa_mixer_pause_music(mixer, true);
    TEST_AWAIT(hear(400).peak.left == 0);
    stoa_mixer_play_music(mixer, "second", true);
    hear(900);
    TEST_AWAIT(hear(900).peak.left == 0);
    stoa_mixer_pause_music(mixer, false);
    TEST_AWAIT(hear(900).tone.left > 0.1f);
}

AUDIO_TEST(mixer, midi_loops) {
    // Half a second of A, and half of E.
    add_to_packs("music/pair", SAMPLE_MUS(&arena, 0x40, 0, 73, 0x90, 0xc5, 127, 70, 0x00, 0x45,
                                          0x90, 76, 70, 0x00, 76));
    stoa_mixer_play_music(mixer, "pair", true);
    for (int note = 0; note < 3; note++) TEST_AWAIT(hear(note % 2 ? 660 : 440).tone.left > 0.005f);
}

AUDIO_TEST(mixer, the_same_track_goes_on_across_a_change_of_packs) {
    sample song = sample_wav(&arena, 400, 30), overture = sample_wav(&arena, 900, 0.3);
    memcpy(song.data + 44, overture.data + 44, overture.size - 44);
    add_to_packs("music/song.wav", song);
    stoa_mixer_play_music(mixer, "song", true);
    TEST_AWAIT(hear(400).tone.left > 0.2f);
    add_to_packs("music/song.wav", song);
    stoa_mixer_play_music(mixer, "song", true);
    for (int i = 0; i < 2; i++) cr_expect_gt(hear(400).tone.left, 0.2f);
    add_to_packs("music/song.wav", overture);
    stoa_mixer_play_music(mixer, "song", true);
    TEST_AWAIT(hear(900).tone.left > 0.2f);
}

AUDIO_TEST(mixer, a_broken_file_is_reported_once_and_the_rest_play) {
    add_to_packs("sounds/bad.ogg", sample_text(&arena, "OggS but no more"));
    add_to_packs("music/bad.mid", sample_text(&arena, "MThd but no more"));
    stoa_error why;
    cr_expect_eq(stoa_mixer_play(mixer, "bad", STOA_CENTERED).serial, 0);
    cr_expect(stoa_mixer_take_problem(mixer, &why) && strstr(why.message, "sounds/bad.ogg"));
    stoa_mixer_play(mixer, "bad", STOA_CENTERED);
    cr_expect_not(stoa_mixer_take_problem(mixer, &why));
    stoa_mixer_play_music(mixer, "bad", true);
    TEST_AWAIT(stoa_mixer_take_problem(mixer, &why));
    cr_expect(strstr(why.message, "music/bad.mid"), "%s", why.message);
    cr_expect_neq(stoa_mixer_play(mixer, "low", STOA_CENTERED).serial, 0);
}

AUDIO_TEST(mixer, the_synthesiser_prints_nothing_over_a_terminal) {
    FILE *printed = tmpfile();
    int usual = dup(STDERR_FILENO);
    dup2(fileno(printed), STDERR_FILENO);
    add_to_packs("music/bad.mid", sample_text(&arena, "MThd but no more"));
    stoa_mixer_play_music(mixer, "bad", true);
    TEST_AWAIT(stoa_mixer_take_problem(mixer, NULL));
    dup2(usual, STDERR_FILENO);
    cr_expect_eq(lseek(fileno(printed), 0, SEEK_END), 0);
    close(usual);
    fclose(printed);
}

AUDIO_TEST(mixer, freedoom_plays_its_music_under_gunfire) {
    stoa_mixer_use_packs(mixer, NULL);
    if (!stoa_packs_add_base(packs, "freedoom1.wad", NULL))
        cr_skip_test("Freedoom is not installed");
    stoa_mixer_use_packs(mixer, packs);
    stoa_mixer_play_music(mixer, "e1m1", true);
    TEST_AWAIT(hear(100).rest > 0.02f);
    for (int i = 0; i < 8; i++)
        cr_expect_neq(stoa_mixer_play(mixer, "shotgn", STOA_CENTERED).serial, 0);
    TEST_AWAIT(highest_ever() > 0.9f);
    hear(100);
    cr_expect_leq(highest_ever(), 0.951f);
}

Test(mixer, with_no_device_there_is_a_reason_and_silence) {
    setenv("SDL_AUDIODRIVER", "none", true);
    stoa_error err;
    cr_assert_null(stoa_mixer_open(&err));
    cr_expect(strstr(err.message, "no audio device"), "%s", err.message);
    stoa_mixer_play_music(NULL, "song", true);
    cr_expect_eq(stoa_mixer_play(NULL, "low", STOA_CENTERED).serial, 0);
}
