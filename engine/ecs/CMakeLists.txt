stoa_module(ecs PUBLIC stoa::base PRIVATE PkgConfig::stoa_xxhash zstd::libzstd_shared)
