stoa_module(perception PUBLIC stoa::components stoa::formats PRIVATE stoa::shared)
