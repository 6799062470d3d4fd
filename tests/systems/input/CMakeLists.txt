stoa_test(input LINK stoa::input SDL2::SDL2)
# No screen here is of high density, so the test makes the window's pixels seem so.
target_link_options(input_test PRIVATE LINKER:--wrap=SDL_GL_GetDrawableSize)
set_property(TEST input APPEND PROPERTY ENVIRONMENT LSAN_OPTIONS=detect_leaks=0) # OpenGL leaks.
