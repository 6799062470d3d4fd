stoa_test(floors LINK stoa_game)
