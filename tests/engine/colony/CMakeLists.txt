add_library(test_colony STATIC caravan.c colony.c)
stoa_compile_rules(test_colony)
target_include_directories(test_colony PUBLIC .)
target_link_libraries(test_colony PUBLIC stoa::core test_support)

add_executable(colony main.c)
stoa_compile_rules(colony)
target_link_libraries(colony PRIVATE test_colony)
