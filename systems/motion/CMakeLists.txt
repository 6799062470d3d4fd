stoa_module(motion PUBLIC stoa::components)
