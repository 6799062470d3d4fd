# The game with a scripted player, for compare.py.
add_executable(scripted_stoa scripted_stoa.c)
stoa_compile_rules(scripted_stoa)
target_link_libraries(scripted_stoa PRIVATE stoa::doom)

if(NOT STOA_CRITERION_STAND_IN)
    add_test(NAME differential
             COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/compare.py
                     --program $<TARGET_FILE:scripted_stoa>
                     --tap ${PROJECT_BINARY_DIR}/tests/reports/differential.tap)
endif()
