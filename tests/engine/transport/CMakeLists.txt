include_directories(${PROJECT_SOURCE_DIR}/engine/platform)
stoa_test(transport LINK stoa::platform PkgConfig::stoa_enet PkgConfig::stoa_sodium)
