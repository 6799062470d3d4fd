stoa_test(sched THREADED LINK test_colony stoa::embedded PkgConfig::stoa_jansson)
