stoa_module(menu PUBLIC stoa::core stoa::platform PRIVATE stoa::widgets)
