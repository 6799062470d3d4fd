stoa_test(menu LINK stoa::menu)
