stoa_test(sharing LINK stoa_game)
