stoa_module(screen PUBLIC stoa::view stoa::core stoa::platform)
