stoa_module(net PUBLIC stoa::components stoa::platform PRIVATE stoa::shared Threads::Threads m)
