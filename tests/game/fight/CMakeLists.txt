stoa_test(fight THREADED_SUITES sweep horde LINK stoa_game)
