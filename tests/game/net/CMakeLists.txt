stoa_test(net LINK stoa_game)
