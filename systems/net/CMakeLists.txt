stoa_module(net PUBLIC stoa::components stoa::core stoa::platform PRIVATE stoa::shared stoa::machines Threads::Threads m)
