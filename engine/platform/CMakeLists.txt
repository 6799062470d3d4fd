stoa_module(platform PUBLIC stoa::asset stoa::formats
    PRIVATE stoa::embedded Threads::Threads SDL2::SDL2 SDL2_mixer::SDL2_mixer GLEW::GLEW OpenGL::GL
    PkgConfig::stoa_x11
    PkgConfig::stoa_enet PkgConfig::stoa_sodium ${CMAKE_DL_LIBS})
