stoa_test(conventions OPENGL LINK stoa::stoa)
