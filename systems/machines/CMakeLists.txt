stoa_module(machines PUBLIC stoa::components stoa::formats stoa::shared)
