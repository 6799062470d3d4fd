stoa_test(screen OPENGL LINK stoa::screen stoa::shared)
