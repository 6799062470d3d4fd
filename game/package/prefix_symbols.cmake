# Gives the private symbols of the installed library stoa_NAME a prefix, so that a game may have a
# `report` or a `reload` of its own. The build's copy keeps the short names, for the tests.
cmake_minimum_required(VERSION 3.25)

cmake_path(ABSOLUTE_PATH PREFIX)
cmake_path(APPEND PREFIX ${LIBDIR} libstoa_${NAME}.a OUTPUT_VARIABLE library)
set(library $ENV{DESTDIR}${library})
execute_process(COMMAND ${NM} --defined-only --extern-only --format=just-symbols ${library}
    OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" symbols "${symbols}")
list(FILTER symbols INCLUDE REGEX "^[a-z][a-z0-9_]*$")
list(FILTER symbols EXCLUDE REGEX "^stoa_")
list(REMOVE_DUPLICATES symbols)
if(symbols)
    list(TRANSFORM symbols REPLACE "(.+)" "--redefine-sym=\\1=stoa__${NAME}_\\1")
    execute_process(COMMAND ${OBJCOPY} ${symbols} ${library} COMMAND_ERROR_IS_FATAL ANY)
endif()
