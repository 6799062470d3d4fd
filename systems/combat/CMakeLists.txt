stoa_module(combat PUBLIC stoa::components PRIVATE stoa::shared)
