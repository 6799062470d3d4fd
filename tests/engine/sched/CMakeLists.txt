stoa_test(sched THREADED LINK stoa::core)
