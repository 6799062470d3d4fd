stoa_test(level LINK stoa::level)
