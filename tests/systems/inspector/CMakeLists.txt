stoa_test(inspector LINK stoa::inspector stoa::shared)
