stoa_module(base PUBLIC m PRIVATE PkgConfig::stoa_yaml)
# Other projects' systems, too, must give the same bits on every machine.
target_compile_options(stoa_base INTERFACE -ffp-contract=off)
