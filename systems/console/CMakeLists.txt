stoa_module(console PUBLIC stoa::screen PRIVATE Threads::Threads)
