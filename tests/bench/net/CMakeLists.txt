add_executable(bad_relay bad_relay.c)
stoa_compile_rules(bad_relay)
target_link_libraries(bad_relay PRIVATE test_support)

add_executable(flooder flooder.c)
stoa_compile_rules(flooder)
target_link_libraries(flooder PRIVATE stoa::platform)

set_target_properties(bad_relay flooder PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
