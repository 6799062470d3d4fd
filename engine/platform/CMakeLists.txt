stoa_module(platform PUBLIC stoa::asset
    PRIVATE stoa::embedded Threads::Threads SDL2::SDL2 GLEW::GLEW OpenGL::GL)
