stoa_module(actors PUBLIC stoa::shared stoa::view)
