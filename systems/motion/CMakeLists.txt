stoa_module(motion PUBLIC stoa::components PRIVATE stoa::shared)
