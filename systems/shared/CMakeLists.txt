stoa_module(shared PUBLIC stoa::components)
