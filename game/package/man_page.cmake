# Usage: cmake -DPROGRAM=stoa -DOUT=stoa.6.gz -P man_page.cmake
# Writes the man page from the program's own help, so that the two cannot disagree.
cmake_minimum_required(VERSION 3.25)

function(ask result)
    execute_process(COMMAND ${PROGRAM} ${ARGN} OUTPUT_VARIABLE text
        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

ask(version --version)
ask(overview --help)
string(REGEX MATCHALL "\n  stoa [a-z]+" names "${overview}")
list(TRANSFORM names REPLACE "\n  stoa " "")

set(commands "")
foreach(name play ${names})
    ask(help ${name} --help)
    string(REGEX REPLACE "\n\nOther commands.*\n\nOptions:" "\n\nOptions:" help "${help}")
    string(REGEX REPLACE "\n\nOptions:(.*)\n\n.*" "\\1" help "${help}")
    string(REGEX REPLACE "^Usage: " ".SS " help "${help}")
    # An option's value is the rest of its form, which two spaces end.
    string(REGEX REPLACE "\n  (--[^ ]+)( [^ ]*)  +" "\n.TP\n\\\\fB\\1\\\\fI\\2\\\\fR\n" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    string(APPEND commands "${help}\n")
endforeach()
string(STRIP "${commands}" commands)

cmake_path(REMOVE_EXTENSION OUT LAST_ONLY OUTPUT_VARIABLE plain)
configure_file(${CMAKE_CURRENT_LIST_DIR}/stoa.6.in ${plain} @ONLY)
execute_process(COMMAND gzip -9nf ${plain} COMMAND_ERROR_IS_FATAL ANY)
