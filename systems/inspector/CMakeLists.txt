stoa_module(inspector PUBLIC stoa::view stoa::platform
    PRIVATE stoa::shared stoa::widgets Threads::Threads)
