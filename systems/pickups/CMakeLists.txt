stoa_module(pickups PUBLIC stoa::weapons)
