stoa_test(base LINK stoa::base)
