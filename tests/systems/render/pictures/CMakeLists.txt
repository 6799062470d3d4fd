stoa_test(render LINK render_support)
