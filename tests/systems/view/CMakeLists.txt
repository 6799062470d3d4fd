stoa_test(view LINK stoa::shared stoa::view)
