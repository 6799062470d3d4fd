stoa_module(input PUBLIC stoa::components stoa::core stoa::platform PRIVATE stoa::shared)
