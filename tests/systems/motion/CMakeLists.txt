stoa_test(motion LINK stoa::motion)
