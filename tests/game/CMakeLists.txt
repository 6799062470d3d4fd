stoa_test(game THREADED_SUITES profile window inspecting terminal network resuming rewind sim LINK stoa_game)
target_compile_definitions(game_test PRIVATE STOA_PROGRAM="$<TARGET_FILE:stoa>"
    TOY_PROGRAM="$<TARGET_FILE:toy>")
add_dependencies(game_test stoa toy)
stoa_add_subfolders()
