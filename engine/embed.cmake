# Builds files into a program. It is installed, for games to use.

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

# The same for every file below a folder, but what editors leave behind. The array is for
# stoa_module.pack.
function(stoa_embed_pack target array folder)
    cmake_path(ABSOLUTE_PATH folder)
    file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
    list(FILTER paths EXCLUDE REGEX "(^|/)[.#]|~$")
    if(NOT paths)
        message(FATAL_ERROR "There is no file to embed in ${folder}")
    endif()
    stoa_embed(${target} ${array} ${folder} ${paths})
endfunction()
