stoa_module(machines PUBLIC stoa::components stoa::formats PRIVATE stoa::shared)
