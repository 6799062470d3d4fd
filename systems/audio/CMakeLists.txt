stoa_module(audio PUBLIC stoa::components stoa::core stoa::platform)
