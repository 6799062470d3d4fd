cmake_minimum_required(VERSION 3.25)
project(aura C)
find_package(stoa 0.1 REQUIRED)

# The same game three times, each with its own version of one system.
foreach(version pairs near parallel)
    add_executable(${version} main.c ${version}.c)
    target_link_libraries(${version} PRIVATE stoa::doom)
endforeach()
