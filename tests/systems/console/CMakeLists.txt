stoa_test(console LINK stoa::console)
