stoa_module(asset PUBLIC stoa::base PRIVATE PkgConfig::stoa_stb Freetype::Freetype)
