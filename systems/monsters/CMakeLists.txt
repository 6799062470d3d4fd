stoa_module(monsters PUBLIC stoa::weapons)
