stoa_test(fields LINK test_colony)
target_compile_definitions(fields_test PRIVATE
    COMPILER="${CMAKE_C_COMPILER}" ENGINE="${PROJECT_SOURCE_DIR}/engine")
# For the tests that write a version 1 save, or a server's lies, by hand.
target_include_directories(fields_test PRIVATE ${PROJECT_SOURCE_DIR}/engine/ecs)
