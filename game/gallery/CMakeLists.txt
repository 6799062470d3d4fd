stoa_module(gallery PUBLIC stoa::app)
