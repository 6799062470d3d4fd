stoa_test(navigation THREADED_SUITES sharing LINK stoa::core stoa::navigation stoa::physics)
