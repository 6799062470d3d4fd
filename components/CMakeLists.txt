stoa_module(components PUBLIC stoa::ecs stoa::level)
