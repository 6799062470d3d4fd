stoa_module(widgets PUBLIC stoa::components stoa::formats stoa::asset PRIVATE m)
