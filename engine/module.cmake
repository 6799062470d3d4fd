# Holds a target to the project's dialect, warnings and floating-point rules.
function(stoa_compile_rules target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF)
    target_compile_definitions(${target} PRIVATE _GNU_SOURCE)
    # A fused multiply-add rounds differently, which would change simulation bits and pixels.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -ffp-contract=off)
endfunction()

# Makes the library stoa::NAME from every C file in and below the current folder. It sees the
# headers of the libraries that it names and no others, so an include against the layering fails.
function(stoa_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
    add_library(stoa_${name} STATIC ${sources})
    add_library(stoa::${name} ALIAS stoa_${name})
    stoa_compile_rules(stoa_${name})
    target_include_directories(stoa_${name}
        PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
        PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(stoa_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# Adds each folder below the current one that has a CMakeLists.txt.
function(stoa_add_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list ${lists})
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()
