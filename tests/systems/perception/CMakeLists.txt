stoa_test(perception LINK stoa::perception stoa::shared stoa::view)
