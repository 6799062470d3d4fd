stoa_test(conventions LINK stoa::stoa)
