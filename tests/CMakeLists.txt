pkg_check_modules(criterion REQUIRED IMPORTED_TARGET criterion)

# Makes the Criterion program NAME_test from the C files of the current folder. THREADED marks
# one that also runs under ThreadSanitizer.
function(stoa_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "THREADED" "" "LINK")
    file(GLOB sources CONFIGURE_DEPENDS *.c)
    add_executable(${name}_test ${sources})
    stoa_compile_rules(${name}_test)
    target_link_libraries(${name}_test PRIVATE ${arg_LINK} test_support PkgConfig::criterion)
    add_test(NAME ${name} COMMAND ${name}_test)
    if(arg_THREADED)
        set_tests_properties(${name} PROPERTIES LABELS threaded)
    endif()
endfunction()

stoa_add_subfolders()
