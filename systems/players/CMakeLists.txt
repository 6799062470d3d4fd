stoa_module(players PUBLIC stoa::pickups)
