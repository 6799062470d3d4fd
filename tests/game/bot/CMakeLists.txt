stoa_test(bot LINK stoa_game)
target_sources(bot_test PRIVATE ../fight/ring.c)
target_include_directories(bot_test PRIVATE ../fight)
