stoa_module(doom PUBLIC stoa::app)
