stoa_test(floors LINK stoa_game)
target_compile_definitions(floors_test PRIVATE MANUAL="${PROJECT_SOURCE_DIR}/docs/undercroft-floors.md")
