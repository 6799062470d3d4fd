option(STOA_CRITERION_STAND_IN "Run tests without Criterion, which ThreadSanitizer breaks" OFF)

if(STOA_CRITERION_STAND_IN)
    add_library(test_framework STATIC support/tsan/runner.c)
    stoa_compile_rules(test_framework)
    target_include_directories(test_framework PUBLIC support/tsan)
else()
    pkg_check_modules(criterion REQUIRED IMPORTED_TARGET criterion)
    add_library(test_framework ALIAS PkgConfig::criterion)
    # Built only to be checked along with everything else.
    add_library(test_stand_in OBJECT support/tsan/runner.c)
    stoa_compile_rules(test_stand_in)
endif()
add_custom_target(threaded_tests)

# Makes the Criterion program NAME_test from the C files of the current folder. THREADED marks
# one that also runs under ThreadSanitizer, and THREADED_SUITES names the only suites that do.
# OPENGL marks one that loads the driver, whose leaks would fail it.
function(stoa_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "THREADED;OPENGL" "" "THREADED_SUITES;LINK")
    file(GLOB sources CONFIGURE_DEPENDS *.c)
    add_executable(${name}_test ${sources})
    stoa_compile_rules(${name}_test)
    # Assertions expand to much code, which takes longer to optimise fully than to run.
    target_compile_options(${name}_test PRIVATE $<$<CONFIG:Release>:-O1>)
    target_link_libraries(${name}_test PRIVATE ${arg_LINK} test_support test_framework)
    if(NOT STOA_CRITERION_STAND_IN)
        add_test(NAME ${name}
                 COMMAND ${name}_test --tap=${PROJECT_BINARY_DIR}/tests/reports/${name}.tap)
        if(arg_OPENGL)
            set_tests_properties(${name} PROPERTIES ENVIRONMENT LSAN_OPTIONS=detect_leaks=0)
        endif()
    elseif(arg_THREADED OR arg_THREADED_SUITES)
        add_dependencies(threaded_tests ${name}_test)
        if(arg_THREADED)
            add_test(NAME ${name} COMMAND ${name}_test)
        endif()
        foreach(suite IN LISTS arg_THREADED_SUITES)
            add_test(NAME ${name}/${suite} COMMAND ${name}_test ${suite}/)
        endforeach()
    endif()
endfunction()

file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/reports)
stoa_add_subfolders()

# Tells clang-tidy how the examples are compiled. .ci/package links and runs them.
file(GLOB tutorial CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/examples/*/*.c
    ${PROJECT_SOURCE_DIR}/docs/examples/*/test/*.c)
add_library(tutorial OBJECT EXCLUDE_FROM_ALL ${tutorial})
stoa_compile_rules(tutorial)
target_link_libraries(tutorial PRIVATE stoa::doom stoa::bot)
