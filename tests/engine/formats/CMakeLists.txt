stoa_test(formats LINK stoa::formats stoa::render)
