stoa_test(ecs LINK test_colony PkgConfig::stoa_xxhash)
add_dependencies(ecs_test colony)
target_compile_definitions(ecs_test PRIVATE
    COLONY_PROGRAM="$<TARGET_FILE:colony>" SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
# For the tests that write a save's stream by hand.
target_include_directories(ecs_test PRIVATE ${PROJECT_SOURCE_DIR}/engine/ecs)
