stoa_module(level PUBLIC stoa::base PRIVATE GEOS::geos_c PkgConfig::stoa_xxhash)
