set(STOA_CORE_MODULES base embedded ecs sched)

# Holds a target to the project's dialect, warnings and floating-point rules.
function(stoa_compile_rules target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF)
    target_compile_definitions(${target} PRIVATE _GNU_SOURCE)
    # A fused multiply-add rounds differently, which would change simulation bits and pixels.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -ffp-contract=off)
endfunction()

# Offers the target stoa_NAME as stoa::NAME, here and once installed.
function(stoa_export name)
    add_library(stoa::${name} ALIAS stoa_${name})
    set_target_properties(stoa_${name} PROPERTIES EXPORT_NAME ${name})
    if(name STREQUAL "core" OR name IN_LIST STOA_CORE_MODULES)
        install(TARGETS stoa_${name} EXPORT stoa-core-targets)
    else()
        install(TARGETS stoa_${name} EXPORT stoa-targets)
    endif()
endfunction()

# Makes the library stoa::NAME from every C file in and below the current folder. It sees the
# headers of the libraries that it names and no others, so an include against the layering fails.
function(stoa_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
    add_library(stoa_${name} STATIC ${sources})
    stoa_compile_rules(stoa_${name})
    target_include_directories(stoa_${name}
        PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
        PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(stoa_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    stoa_export(${name})
    install(DIRECTORY include/ TYPE INCLUDE PATTERN private EXCLUDE) # Those are for Stoa alone.
endfunction()

# Adds each folder below the current one that has a CMakeLists.txt.
function(stoa_add_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list ${lists})
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()
