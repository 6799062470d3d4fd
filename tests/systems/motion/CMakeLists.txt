stoa_test(motion LINK stoa::shared stoa::motion)
