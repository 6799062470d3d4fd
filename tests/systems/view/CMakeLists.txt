stoa_test(view LINK stoa::view)
