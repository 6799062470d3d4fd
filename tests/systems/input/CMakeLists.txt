stoa_test(input OPENGL LINK stoa::input stoa::menu SDL2::SDL2)
# No screen here is of high density, so the test makes the window's pixels seem so.
target_link_options(input_test PRIVATE LINKER:--wrap=SDL_GL_GetDrawableSize)
# Nor has SDL's offscreen driver a pointer to hold.
target_link_options(input_test PRIVATE LINKER:--wrap=SDL_SetRelativeMouseMode)
