stoa_module(hud PUBLIC stoa::components stoa::formats PRIVATE stoa::shared stoa::widgets m)
