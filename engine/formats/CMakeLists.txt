stoa_module(formats PUBLIC stoa::level stoa::asset
    PRIVATE stoa::embedded Threads::Threads PkgConfig::stoa_zip PkgConfig::stoa_xxhash PkgConfig::stoa_png)
