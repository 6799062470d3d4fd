add_compile_definitions(STOA__BORROWS_COMPONENTS) # See stoa/components.h.
foreach(folder app doom undercroft gallery bot starter lua)
    add_subdirectory(${folder})
    install(CODE "execute_process(COMMAND \"${CMAKE_COMMAND}\" -DNAME=${folder}
        \"-DNM=${CMAKE_NM}\" \"-DOBJCOPY=${CMAKE_OBJCOPY}\"
        \"-DPREFIX=\${CMAKE_INSTALL_PREFIX}\" \"-DLIBDIR=${CMAKE_INSTALL_LIBDIR}\"
        -P \"${CMAKE_CURRENT_SOURCE_DIR}/package/prefix_symbols.cmake\" COMMAND_ERROR_IS_FATAL ANY)")
endforeach()

add_executable(stoa main.c)
stoa_compile_rules(stoa)
set_target_properties(stoa PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(stoa PRIVATE stoa::doom stoa::undercroft stoa::gallery stoa::bot
    stoa::starter stoa::lua)
install(TARGETS stoa)
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(package)
endif()
