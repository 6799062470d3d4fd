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
    install(DIRECTORY include/ TYPE INCLUDE)
endfunction()

# Adds each folder below the current one that has a CMakeLists.txt.
function(stoa_add_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list ${lists})
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# Adds to the target an array of stoa_embedded_file, sorted by path and ended by a NULL path. The
# other arguments are paths below the folder. The assembler reads the files, which is quick at any
# size.
function(stoa_embed target array folder)
    set(paths ${ARGN})
    list(SORT paths)
    set(text "#include <stoa/embedded.h>\n")
    set(rows "")
    set(files "")
    foreach(path IN LISTS paths)
        list(LENGTH files number)
        list(APPEND files "${folder}/${path}")
        file(SIZE "${folder}/${path}" size)
        set(label ${array}_${number})
        string(APPEND text "extern const char ${label}[];
__asm__(\".pushsection .rodata; .balign 16; ${label}: .incbin \\\"${folder}/${path}\\\";\"
        \".byte 0; .popsection\");\n")
        string(APPEND rows "    {\"${path}\", ${label}, ${size}},\n")
    endforeach()
    string(APPEND text "const stoa_embedded_file ${array}[] = {\n${rows}    {0},\n};\n")
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${array}.c)
    file(GENERATE OUTPUT ${source} CONTENT "${text}")
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${files}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files}) # For the sizes.
endfunction()
