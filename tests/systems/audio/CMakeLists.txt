stoa_test(audio THREADED LINK stoa::audio SDL2::SDL2 SDL2_mixer::SDL2_mixer)
