stoa_test(machines LINK stoa::shared stoa::machines stoa::physics stoa::view)
