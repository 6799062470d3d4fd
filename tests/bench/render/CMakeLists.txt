add_executable(render_bench render_bench.c)
stoa_compile_rules(render_bench)
target_link_libraries(render_bench PRIVATE stoa::render stoa::components stoa::embedded m test_support)
set_target_properties(render_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
