stoa_test(no_memory LINK test_colony)
# The engine's calls then go to the test's __wrap_ functions, and those to any sanitizer's.
target_link_options(no_memory_test PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
