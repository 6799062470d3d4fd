stoa_module(finale PUBLIC stoa::components stoa::formats PRIVATE stoa::shared stoa::widgets m)
