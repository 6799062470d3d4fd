stoa_test(machines LINK stoa::machines stoa::physics stoa::view)
