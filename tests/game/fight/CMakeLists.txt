stoa_test(fight THREADED LINK stoa_game)
