stoa_module(ecs PUBLIC stoa::base PRIVATE PkgConfig::stoa_xxhash zstd::libzstd_shared)

# A game's own systems need the same bits everywhere too, which a fused multiply-add would change.
target_compile_options(stoa_ecs INTERFACE -ffp-contract=off)
