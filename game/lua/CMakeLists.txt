stoa_module(lua PUBLIC stoa::app)
