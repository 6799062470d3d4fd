stoa_test(run LINK stoa_game)
target_sources(run_test PRIVATE ../fight/ring.c)
target_include_directories(run_test PRIVATE ../fight)
