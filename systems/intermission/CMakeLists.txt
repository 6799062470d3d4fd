stoa_module(intermission PUBLIC stoa::components stoa::formats PRIVATE stoa::shared stoa::widgets m)
