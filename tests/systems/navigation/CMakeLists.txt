stoa_test(navigation THREADED_SUITES sharing LINK stoa::core stoa::motion stoa::navigation stoa::physics)
