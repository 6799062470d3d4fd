stoa_module(undercroft PUBLIC stoa::app PRIVATE PkgConfig::stoa_jansson)
