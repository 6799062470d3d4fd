stoa_module(app PUBLIC stoa::stoa PRIVATE PkgConfig::stoa_jansson)
set_source_files_properties(modules/registry.c PROPERTIES
    COMPILE_DEFINITIONS STOA_VERSION="${PROJECT_VERSION}")
