stoa_module(physics PUBLIC stoa::components PRIVATE stoa::shared)
