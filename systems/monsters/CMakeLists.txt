stoa_module(monsters PUBLIC stoa::weapons PRIVATE stoa::perception)
