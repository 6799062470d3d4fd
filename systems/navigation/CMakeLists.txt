stoa_module(navigation PUBLIC stoa::machines stoa::shared)
