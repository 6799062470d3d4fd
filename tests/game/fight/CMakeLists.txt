stoa_test(fight THREADED_SUITES sweep LINK stoa_game)
