stoa_module(base PUBLIC m PRIVATE PkgConfig::stoa_yaml)
