stoa_module(asset PUBLIC stoa::base PRIVATE PkgConfig::stoa_stb PkgConfig::stoa_png Freetype::Freetype)
