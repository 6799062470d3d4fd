stoa_module(console PUBLIC stoa::screen PRIVATE stoa::widgets Threads::Threads)
