stoa_module(bot PUBLIC stoa::app)
