stoa_module(widgets PUBLIC stoa::asset stoa::formats PRIVATE stoa::core stoa::platform m)
