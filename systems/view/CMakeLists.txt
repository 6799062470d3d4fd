stoa_module(view PUBLIC stoa::components stoa::formats stoa::render)
