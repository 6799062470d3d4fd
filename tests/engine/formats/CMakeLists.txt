stoa_test(formats LINK stoa::formats stoa::render)
stoa_add_subfolders()
