stoa_module(automap PUBLIC stoa::components stoa::formats PRIVATE stoa::shared stoa::widgets m)
