stoa_test(physics LINK stoa::physics)
