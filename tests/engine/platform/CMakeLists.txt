add_executable(display_probe probe/display_probe.c)
stoa_compile_rules(display_probe)
target_link_libraries(display_probe PRIVATE stoa::platform test_support Threads::Threads)

stoa_test(platform THREADED LINK stoa::platform)
target_compile_definitions(platform_test PRIVATE DISPLAY_PROBE="$<TARGET_FILE:display_probe>")
add_dependencies(platform_test display_probe)
