stoa_module(weapons PUBLIC stoa::actors)
