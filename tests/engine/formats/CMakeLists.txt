stoa_test(formats LINK stoa::formats)
stoa_add_subfolders()
