add_executable(navigation_bench navigation_bench.c)
stoa_compile_rules(navigation_bench)
target_link_libraries(navigation_bench PRIVATE stoa::navigation stoa::perception stoa::physics
                      test_support)
set_target_properties(navigation_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
